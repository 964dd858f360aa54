"""The grid of a FastController: state numbers in an engine, and cells on demand."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from automata.core.boundary import BOUNDARIES, Fixed
from automata.core.cell import rebuild, set_grid, set_index
from automata.core.grid import Change
from automata.core.legend import Listed
from automata.core.neighbourhood import moore
from automata.core.state_grid import StateGrid
from automata.errors import BadValueError
from automata.fast.banded import BandedGrid, OnDemand
from automata.fast.crew import Crew
from automata.fast.lookup import LookupEngine
from automata.fast.packed import PackedEngine
from automata.fast.table import tabulate
from automata.fast.tools import Array, thread_count
from automata.lab.influences import influences
from automata.lab.probe import listed_legend, probe, refusing
from automata.lab.situation import Refusal


class ArrayGrid(BandedGrid, StateGrid):
    """Runs a class's answers, which were all asked for in advance."""

    legend: Listed
    engine: PackedEngine | LookupEngine
    built = (*StateGrid.built, "engine", "depends_on", "view_type")

    def check_size(self) -> None:
        self._check_limit(PackedEngine.MAX_CELLS)

    def _check_limit(self, limit: int) -> None:
        size = self.geometry
        if size.area > limit or max(size.width, size.height) > 2**24:
            raise BadValueError(
                f"A {size.width}x{size.height} board is past the limit for this rule on "
                f"a FastController: {limit:,} cells, and {2**24:,} on a side."
            )

    def build(self) -> None:
        self._compile(self.cell_type)
        self.cells = OnDemand(self.geometry.area, self._view)

    def _compile(self, cell_type: type[Any]) -> None:
        """Ask the class about every situation, and move the cells to a new engine."""
        with refusing(
            f"FastController cannot run {cell_type.__name__}", "Use Controller instead."
        ):
            legend, engine = listed_legend(cell_type), self._engine_for(cell_type)
            depends_on = influences(cell_type)
        if hasattr(self, "engine"):
            for top, bottom in self.bands():
                engine.set_rows(top, self.rows(top, bottom))
        self.cell_type, self.legend, self.view_type = (
            cell_type,
            legend,
            _view_type(cell_type),
        )
        self.engine, self.depends_on = engine, depends_on

    def _engine_for(self, cell_type: type[Any]) -> PackedEngine | LookupEngine:
        size = self.geometry
        if self.order != "synchronous":
            raise Refusal(f"the order is {self.order!r}, and tables update all at once")
        if size.boundary not in BOUNDARIES.values():
            raise Refusal("it has a boundary of your own")
        fixed = (size.width, size.height) if isinstance(size.boundary, Fixed) else None
        behaviour = probe(cell_type, size.neighbourhood, fixed)
        for name in cell_type()._values().keys() - {"state"}:
            raise Refusal(
                f"each cell has a field, {name}, and here there is only the state"
            )
        near = set(size.neighbourhood.offsets) <= set(moore().offsets)
        simple = near and behaviour.world.states == 2 and not behaviour.uses_chance
        if simple and (by_count := behaviour.by_count(1)):
            return PackedEngine(size, by_count)
        self._check_limit(LookupEngine.MAX_CELLS)
        return LookupEngine(size, tabulate(behaviour))

    def advance(self, generations: int) -> None:
        try:
            changed = influences(self.cell_type) != self.depends_on
        except Refusal:
            changed = True
        if changed:  # Someone has assigned to a parameter, or to a global.
            self._compile(self.cell_type)
        end = self.generation + generations
        with Crew(thread_count(self.threads)) as crew:

            def leap() -> None:
                most = end - self.generation
                self.engine.data, done = self.engine.later(most, self.rng, crew)
                self.generation += done - 1

            while self.generation < end:
                self.all_or_nothing(
                    leap, undo=partial(setattr, self.engine, "data", self.engine.data)
                )

    def retune(self, kind: type[Any], values: Mapping[str, object]) -> None:
        self._compile(self.retuned(kind, values))

    def _view(self, index: int) -> Any:
        cell = object.__new__(self.view_type)
        set_grid(cell, self)
        set_index(cell, index)
        return cell

    def _specimen(self, state: Any) -> Any:
        links = {"_grid": self, "neighbours": self.cells[0].neighbours}
        return rebuild(self.cell_type, {**links, "state": state})

    def rows(self, top: int, bottom: int) -> Array:
        return self.engine.rows(top, bottom)

    def paint(self, top: int, choices: Array, values: Sequence[Any]) -> None:
        rows = self.rows(top, top + len(choices))
        numbers = np.array([self.legend.numbers[value] for value in values], rows.dtype)
        self.engine.set_rows(top, np.where(choices < 0, rows, numbers[choices]))

    def write(self, changes: Iterable[Change]) -> None:
        by_row: dict[int, dict[int, int]] = {}
        for index, value in changes:
            x, y = self.geometry.position(index)
            by_row.setdefault(y, {})[x] = self.legend.numbers[self.accept(value)]
        for y, numbers in by_row.items():
            row = self.rows(y, y + 1)
            row[0, list(numbers)] = list(numbers.values())
            self.engine.set_rows(y, row)

    def counts(self) -> Mapping[Any, int]:
        return dict(zip(self.legend.states, self.engine.counts(), strict=True))

    def dump(self) -> Any:
        return (
            self.legend.states,
            self.numbers().astype(self.legend.typecode, copy=False).tobytes(),
            (),
        )

    def load(self, dumped: Any) -> None:
        self.check_states(dumped[0])
        numbers = np.frombuffer(dumped[1], self.legend.typecode).reshape(
            self.geometry.height, -1
        )
        for top, bottom in self.bands():
            self.engine.set_rows(top, numbers[top:bottom])


def _view_type(cell_type: type[Any]) -> type[Any]:
    """Return a subclass whose cells hold nothing, and read the array when asked."""

    def state(cell: Any) -> Any:
        return cell._grid.legend.states[cell._grid.engine.get(cell.x, cell.y)]

    def place(cell: Any) -> object:
        return getattr(cell, "_grid", None), getattr(cell, "_index", None)

    body = {
        "state": property(state),
        "neighbours": property(
            lambda cell: cell.neighbours_in(cell._grid.geometry.neighbourhood)
        ),
        "__eq__": lambda cell, other: place(cell) == place(other),
        "__hash__": lambda cell: hash(place(cell)),
        "__reduce__": lambda cell: (rebuild, (cell_type, cell._values())),
    }
    return type(cell_type.__name__, (cell_type,), body)
