"""The grid of a FastController for states that are numbers, or records of numbers."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

import numpy as np

from automata.board.amounts import array_of
from automata.board.counting import count, tally
from automata.core.catalogues.states import Unlimited
from automata.core.copying.contents import States, check_same_states, dump, load
from automata.core.copying.packed import PackedStates
from automata.core.grid import Change
from automata.errors import BadValueError
from automata.fast.formulas.ask_one_cell import TooNarrow
from automata.fast.formulas.codings import ByParts, kind_of_number
from automata.fast.formulas.engine import FormulaEngine
from automata.fast.rule_grid import RuleGrid, Window
from automata.fast.tools import Array
from automata.rules.watch import Watch


class NumberGrid(RuleGrid):
    """Keeps an array for each part of the states. Ints become floats when one comes."""

    catalogue: Unlimited
    engine: FormulaEngine
    #: Whether even a long sum is rounded just as Python would, which is slower.
    is_exact = False
    #: While the arrays are being changed, whether each must hold bools, ints or floats.
    _kinds: Sequence[type] = ()

    @property
    def coding(self) -> ByParts:
        assert isinstance(self.engine.coding, ByParts)
        return self.engine.coding

    def _engine_for(
        self, cell_type: type[Any], catalogue: Unlimited, stage: str
    ) -> tuple[FormulaEngine, Watch]:
        self._check_limit(FormulaEngine.MAX_CELLS)
        kinds = self._kinds or (self.coding.kinds if hasattr(self, "engine") else ())
        coding = ByParts(catalogue, kinds)
        coding.is_exact = self.is_exact
        geometry = self.geometry.with_no_edge()
        engine = FormulaEngine(cell_type, coding, geometry, self.order, stage)
        return engine, engine.recording.watch

    def _copy_cells_to(self, engine: FormulaEngine) -> None:
        _check_nothing_is_lost(self.engine.parts, engine.parts)
        for new, old in zip(engine.parts, self.engine.parts, strict=True):
            if np.can_cast(old.dtype, new.dtype):  # Or else a snapshot will fill it.
                new[:] = old

    def copy_from(self, other: Self, source: Window, target: Window) -> None:
        self.set_parts(target, [part[source] for part in other.engine.parts])

    def hold(self, kinds: Sequence[Any]) -> None:
        """Move to arrays of those kinds of number, unless that is what they are."""
        if kinds != self.coding.kinds:
            try:
                self._kinds = kinds
                self._compile(self.parameters)
            finally:
                self._kinds = ()

    def _calculate(self, seed: int) -> None:
        """If an answer does not fit in the arrays, widen them and start the step again."""
        undo = self.checkpoint()
        try:
            return self.engine.step(self, seed)
        except TooNarrow as need:
            kinds = need.kinds
        undo()
        self.hold(kinds)
        return self._calculate(seed)

    def state_at(self, index: int) -> object:
        return self.engine.state_at(index)

    def in_parts(self) -> tuple[ByParts, list[Array]]:
        return self.coding, self.engine.parts

    def set_parts(
        self, where: Any, parts: Sequence[Array], cells: Iterable[int] | None = None
    ) -> None:
        """Put some numbers in each array at `where`, which is at `cells` if it is known."""
        self.hold(self.coding.widened(_kinds_in(parts)))
        _check_nothing_is_lost(parts, self.engine.parts)
        for array, part in zip(self.engine.parts, parts, strict=True):
            array[where] = part
        self.in_use.catch_up(cells)

    def as_parts(self, states: Iterable[object]) -> list[Array]:
        """Return an array for each part of some states."""
        states = list(states)
        are_floats = self.catalogue.are_numbers and set(map(type, states)) == {float}
        if are_floats and not np.isnan(floats := np.array(states)).any():
            return [floats]  # They need no checking one by one.
        rows = [
            self.coding.numbers_of(self.catalogue.accept(state)) for state in states
        ]
        return [array_of(column) for column in zip(*rows, strict=True)]

    def write(self, changes: Iterable[Change]) -> None:
        if states := dict(changes):
            where = np.divmod(list(states), self.geometry.width)
            self.set_parts(where, self.as_parts(states.values()), states)

    def paint(self, top: int, choices: Array, values: Sequence[Any]) -> None:
        ys, xs = np.nonzero(choices >= 0)
        parts = [part[choices[ys, xs]] for part in self.as_parts(values)]
        self.set_parts((top + ys, xs), parts)

    def rows(self, top: int, bottom: int) -> Array:
        """Return 1 for each cell that is not blank, and 0 for the others."""
        pairs = zip(self.engine.parts, self.coding.nothing, strict=True)
        differences = [part[top:bottom] != blank for part, blank in pairs]
        found: Array = np.logical_or.reduce(differences).view(np.uint8)
        return found

    def numbers(self) -> Any:
        is_numeric = self.catalogue.are_numbers
        return self.engine.parts[0].flatten() if is_numeric else super().numbers()

    def counts(self) -> Mapping[Any, int]:
        """This makes an object for each different state. `tally` is far quicker."""
        table = np.rec.fromarrays([part.ravel() for part in self.engine.parts])
        rows, counts = np.unique(table, return_counts=True)
        states = map(self.coding.state_of, rows.tolist())
        return dict(zip(states, counts.tolist(), strict=True))


def _kinds_in(parts: Sequence[Array]) -> list[Any]:
    return [kind_of_number(part.dtype.type()) for part in parts]


def _check_nothing_is_lost(parts: Sequence[Array], arrays: Sequence[Array]) -> None:
    for part, array in zip(parts, arrays, strict=True):
        is_rounded = part.dtype.kind == "i" and array.dtype.kind == "f"
        if is_rounded and (abs(part) > 2**53).any():
            raise BadValueError(
                "On a FastController, a board that holds floats cannot also hold a whole "
                "number above 2**53, because it would be rounded. Use Controller instead."
            )


@count.register
def _count(grid: NumberGrid, given: object) -> int:
    wanted = grid.as_parts([given])
    same = [part == n for part, n in zip(grid.engine.parts, wanted, strict=True)]
    return int(np.count_nonzero(np.logical_and.reduce(same)))


@tally.register
def _tally(grid: NumberGrid) -> Mapping[Any, int]:
    """The states that the census calls "other" are counted as the most extreme one."""
    named = [grid.catalogue.blank, *(range(10) if grid.catalogue.whole else ())]
    counts = {state: n for state in named if (n := _count(grid, state))}
    if rest := grid.geometry.area - sum(counts.values()):
        pairs = zip(grid.engine.parts, grid.coding.nothing, strict=True)
        distances: Any = sum(abs(part - float(blank)) for part, blank in pairs)
        if grid.catalogue.whole:
            distances[np.isin(grid.engine.parts[0], named)] = 0
        furthest = int(np.argmax(distances))
        counts[grid.state_at(furthest)] = rest
    return counts


@dump.register
def _dump(grid: NumberGrid) -> States:
    parts = tuple((part.dtype.char, part.tobytes()) for part in grid.engine.parts)
    return States(grid.catalogue.states, PackedStates(grid.catalogue.blank, parts))


@load.register
def _load(grid: NumberGrid, contents: States) -> None:
    check_same_states(grid, contents)
    if isinstance(contents.cells, PackedStates):
        parts = [np.frombuffer(data, code) for code, data in contents.cells.parts]
    else:
        parts = grid.as_parts(contents.cells)
    grid.hold(ByParts(grid.catalogue, _kinds_in(parts)).kinds)
    grid.set_parts(..., [part.reshape(grid.geometry.height, -1) for part in parts])
