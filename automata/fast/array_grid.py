"""The grid of a FastController: state numbers in an engine, and cells on demand."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any

import numpy as np

from automata import guards
from automata.core.boundary import BOUNDARIES
from automata.core.cell import Cell
from automata.core.controller import Controller
from automata.core.geometry import Geometry
from automata.core.grid import Change, Order
from automata.core.neighbourhood import moore
from automata.core.state_cell import StateCell
from automata.errors import BadValueError
from automata.fast.banded import SMALL_CELLS, BandedGrid
from automata.fast.lookup import LookupEngine
from automata.fast.packed import PackedEngine
from automata.fast.table import layouts_for, tabulate
from automata.fast.tools import Array
from automata.fields import link, rebuild, values_of
from automata.lab.behaviour import Behaviour
from automata.lab.probe import listed_legend, probe, refusing
from automata.lab.settling import USES_CHANCE, Verdict, judge
from automata.lab.situation import Refusal
from automata.legends.states import Listed
from automata.records.contents import States, check_same_states, dump, load


class ArrayGrid(BandedGrid[StateCell[Any]]):
    """Runs a class's answers, which were all asked for in advance."""

    legend: Listed
    engine: PackedEngine | LookupEngine
    storage_kind = "states"

    def __init__(
        self, cell_type: type[Any], geometry: Geometry, order: Order, seed: int
    ) -> None:
        super().__init__(cell_type, geometry, order, seed)
        self._check_limit(PackedEngine.MAX_CELLS)
        self._compile(cell_type)

    def advance(self, max_generations: int) -> int:
        self.engine.data, generations = self.engine.later(
            max_generations, self.rng, self.pool
        )
        return generations

    def checkpoint(self) -> Callable[[], None]:
        """An engine makes a new array for each generation, so keep the old one."""
        return partial(setattr, self.engine, "data", self.engine.data)

    def checkpoint_rng(self) -> Callable[[], None]:
        """That would be a fifth of a small board's step, so do it only if it is needed."""
        return super().checkpoint_rng() if self._uses_chance else lambda: None

    def running(self) -> AbstractContextManager[object]:
        if self.geometry.area > SMALL_CELLS:
            return super().running()
        self.catch_up()
        return nullcontext()

    def catch_up(self) -> None:
        """Make the table again if someone has assigned to a parameter or a global."""
        if self._watch.has_changed():
            self._compile(self.cell_type)

    def set_params(self, kind: type[Cell], values: Mapping[str, object]) -> None:
        self.adopt(guards.as_new_rule(self, kind, values), self.legend)

    def adopt(self, cell_type: type[Any], legend: Listed) -> None:
        if cell_type is not self.cell_type:
            self._compile(cell_type)

    def _compile(self, cell_type: type[Any]) -> None:
        """Ask the class about every situation, and move the cells to a new engine."""
        with refusing(
            f"FastController cannot run {cell_type.__name__}", "Use Controller instead."
        ):
            legend, behaviour = listed_legend(cell_type), self._probe(cell_type)
            engine = self._engine_for(behaviour)
        if hasattr(self, "engine"):
            for top, bottom in self.bands():
                engine.set_rows(top, self.rows(top, bottom))
        self.cell_type, self.legend, self.engine = cell_type, legend, engine
        self._view_type, self._watch = _view_type(cell_type), behaviour.watch
        self._uses_chance = behaviour.uses_chance

    def _check_limit(self, limit: int) -> None:
        size = self.geometry
        if size.area > limit or max(size.width, size.height) > 2**24:
            raise BadValueError(
                f"A {size.width}x{size.height} board is past the limit for this rule on "
                f"a FastController: {limit:,} cells, and {2**24:,} on a side."
            )

    def _probe(self, cell_type: type[Any]) -> Behaviour:
        if self.order != "synchronous":
            raise Refusal(f"the order is {self.order!r}, and tables update all at once")
        if self.geometry.boundary not in BOUNDARIES.values():
            raise Refusal("it has a boundary of your own")
        if others := values_of(guards.make_cell(cell_type)).keys() - {"state"}:
            raise Refusal(
                f"each cell has a field, {min(others)}, and here there is only the state"
            )
        return probe(cell_type, self.geometry, check=_check_fits)

    def _engine_for(self, behaviour: Behaviour) -> PackedEngine | LookupEngine:
        size = self.geometry
        near = set(size.neighbourhood.offsets) <= set(moore().offsets)
        simple = near and behaviour.world.states == 2 and not behaviour.uses_chance
        if simple and (by_count := behaviour.by_count(1)):
            return PackedEngine(size, by_count)
        self._check_limit(LookupEngine.MAX_CELLS)
        return LookupEngine(size, tabulate(behaviour))

    def cell_at(self, index: int) -> StateCell[Any]:
        cell: StateCell[Any] = object.__new__(self._view_type)
        link(cell, self, index)
        return cell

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
            by_row.setdefault(y, {})[x] = self.legend.numbers[self.legend.accept(value)]
        for y, numbers in by_row.items():
            row = self.rows(y, y + 1)
            row[0, list(numbers)] = list(numbers.values())
            self.engine.set_rows(y, row)

    def counts(self) -> Mapping[Any, int]:
        return dict(zip(self.legend.states, self.engine.counts(), strict=True))


def _check_fits(behaviour: Behaviour) -> None:
    if behaviour.world.states > 2 or behaviour.reach > 1:  # Or it may need no table.
        layouts_for(behaviour)


@dump.register
def _dump(grid: ArrayGrid) -> States:
    numbers = grid.numbers().astype(grid.legend.typecode, copy=False)
    return States(grid.legend.states, numbers.tobytes())


@load.register
def _load(grid: ArrayGrid, contents: States) -> None:
    check_same_states(grid, contents)
    numbers = np.frombuffer(contents.cells, grid.legend.typecode)
    rows = numbers.reshape(grid.geometry.height, -1)
    for top, bottom in grid.bands():
        grid.engine.set_rows(top, rows[top:bottom])


@judge.register
def _judge(grid: ArrayGrid, game: Controller[Any], period: int) -> Verdict:
    """A table holds nothing but states and chances, so there is no need for a copy."""
    has_own_step = type(game).step is not Controller.step
    if has_own_step or guards.overrides_after_generation(game):  # It may do anything.
        return judge.dispatch(object)(grid, game, period)
    engine = grid.engine
    if isinstance(engine, LookupEngine) and engine.meets_chance_within(period):
        return Verdict(False, USES_CHANCE)
    return Verdict(True)


def _view_type(cell_type: type[Any]) -> type[Any]:
    """Return a subclass whose cells hold nothing, and read the array when asked."""

    def state(self: Any) -> object:
        return self._grid.legend.states[self._grid.engine.get(self.x, self.y)]

    def place(self: object) -> object:
        return getattr(self, "_grid", None), getattr(self, "_index", None)

    body = {
        "state": property(state),
        "neighbours": Cell.neighbours,
        "__eq__": lambda self, other: (
            place(self) == place(other) or Cell.__eq__(self, other)
        ),
        "__hash__": lambda self: hash(place(self)),
        "__reduce__": lambda self: (rebuild, (cell_type, values_of(self))),
    }
    return type(cell_type.__name__, (cell_type,), body)
