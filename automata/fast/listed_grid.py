"""The grid of a FastController for a rule that lists its states: it keeps their numbers."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Self

import numpy as np

from automata.core.catalogues.states import Listed
from automata.core.copying.contents import States, check_same_states, dump, load
from automata.core.copying.packed import Packed
from automata.core.geometry import Geometry
from automata.core.grid import Change
from automata.core.neighbourhood import moore
from automata.fast.array_grid import as_array
from automata.fast.formulas.codings import ByNumber
from automata.fast.formulas.engine import FormulaEngine
from automata.fast.rule_grid import Engine, RuleGrid, Window
from automata.fast.tables.lookup import LookupEngine
from automata.fast.tables.packed import PackedEngine
from automata.fast.tables.table import layouts_for, tabulate
from automata.fast.tools import Array
from automata.rules.probing.behaviour import Behaviour
from automata.rules.probing.probe import probe
from automata.rules.probing.situation import BeyondTables
from automata.rules.watch import Watch


class ListedGrid(RuleGrid):
    """Runs a rule from a table of its answers if it can, and else from its arithmetic."""

    catalogue: Listed

    def _engine_for(
        self, cell_type: type[Any], catalogue: Listed, stage: str
    ) -> tuple[Engine, Watch]:
        geometry = self.geometry.with_no_edge()
        if self.order == "synchronous":
            with suppress(BeyondTables):
                behaviour = probe(cell_type, geometry, _check_fits, stage)
                return self._table_engine(behaviour, geometry), behaviour.watch
        self._check_limit(FormulaEngine.MAX_CELLS)
        engine = FormulaEngine(
            cell_type, ByNumber(catalogue), geometry, self.order, stage
        )
        return engine, engine.recording.watch

    def _table_engine(
        self, behaviour: Behaviour, size: Geometry
    ) -> PackedEngine | LookupEngine:
        near = set(size.neighbourhood.offsets) <= set(moore().offsets)
        simple = near and behaviour.world.states == 2 and not behaviour.uses_chance
        if simple and (by_count := behaviour.by_count(1)):
            return PackedEngine(size, by_count)
        self._check_limit(LookupEngine.MAX_CELLS)
        return LookupEngine(size, tabulate(behaviour))

    def _copy_cells_to(self, engine: Engine) -> None:
        for top, bottom in self.bands():
            engine.set_rows(top, self.rows(top, bottom))

    def copy_from(self, other: Self, source: Window, target: Window) -> None:
        shift = source[0].start - target[0].start
        for top, bottom in self.bands():
            top, bottom = max(top, target[0].start), min(bottom, target[0].stop)
            if top < bottom:
                rows, old = (
                    self.rows(top, bottom),
                    other.rows(top + shift, bottom + shift),
                )
                rows[:, target[1]] = old[:, source[1]]
                self.engine.set_rows(top, rows)

    def state_at(self, index: int) -> object:
        y, x = divmod(index, self.geometry.width)
        return self.catalogue.states[self.engine.get(x, y)]

    def in_parts(self) -> tuple[ByNumber, list[Array]]:
        return ByNumber(self.catalogue), [
            self.numbers().reshape(self.geometry.height, -1)
        ]

    def rows(self, top: int, bottom: int) -> Array:
        return self.engine.rows(top, bottom)

    def paint(self, top: int, choices: Array, values: Sequence[Any]) -> None:
        rows = self.rows(top, top + len(choices))
        numbers = np.array(
            [self.catalogue.numbers[value] for value in values], rows.dtype
        )
        self.engine.set_rows(top, np.where(choices < 0, rows, numbers[choices]))
        self.in_use.catch_up()

    def write(self, changes: Iterable[Change]) -> None:
        by_row: dict[int, dict[int, int]] = {}
        for index, value in changes:
            y, x = divmod(index, self.geometry.width)
            by_row.setdefault(y, {})[x] = self.catalogue.numbers[
                self.catalogue.accept(value)
            ]
        for y, numbers in by_row.items():
            row = self.rows(y, y + 1)
            row[0, list(numbers)] = list(numbers.values())
            self.engine.set_rows(y, row)
            self.in_use.catch_up(y * self.geometry.width + x for x in numbers)

    def counts(self) -> Mapping[Any, int]:
        return dict(zip(self.catalogue.states, self.engine.counts(), strict=True))


def _check_fits(behaviour: Behaviour) -> None:
    if behaviour.world.states > 2 or behaviour.reach > 1:  # Or it may need no table.
        layouts_for(behaviour)


@dump.register
def _dump(grid: ListedGrid) -> States:
    numbers = grid.numbers().astype(grid.catalogue.typecode, copy=False)
    return States(
        grid.catalogue.states, Packed(grid.catalogue.typecode, numbers.tobytes())
    )


@load.register
def _load(grid: ListedGrid, contents: States) -> None:
    check_same_states(grid, contents)
    rows = as_array(contents.cells).reshape(grid.geometry.height, -1)
    for top, bottom in grid.bands():
        grid.engine.set_rows(top, rows[top:bottom])
    grid.in_use.catch_up()
