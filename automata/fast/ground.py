"""Ground on arrays: the agents are objects, and arrays work out the ground's next states.

Agents read the ground one cell at a time, which is quickest from a cell object. So the
ground keeps its objects, and a grid of arrays beside them. In each generation the arrays
take in what the agents have changed, run the rule, and hand the new states back.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from itertools import starmap
from typing import Any

import numpy as np

from automata.core.agent_cell import AgentCell
from automata.core.agent_grid import AgentGrid
from automata.core.catalogues.states import Listed
from automata.core.fields import index_of
from automata.core.grid import Change
from automata.core.ground_grid import GroundGrid
from automata.core.state_cell import StateCell
from automata.fast.array_grid import ThreadedGrid
from automata.fast.formulas.codings import ByParts
from automata.fast.listed_grid import ListedGrid
from automata.fast.number_grid import NumberGrid
from automata.fast.rule_grid import RuleGrid
from automata.fast.tools import Array

_set_state = vars(StateCell)["state"].__set__


class ExactGrid(NumberGrid):
    """Rounds every sum as Python does. One bit could send an agent another way."""

    is_exact = True


class GroundOnArrays(GroundGrid):
    """It differs from any other ground only in how it finds the next generation."""

    above: "AgentsOverArrays"

    def __init__(self, cell_type: type[StateCell[Any]], above: AgentGrid) -> None:
        super().__init__(cell_type, above)
        self._arrays: RuleGrid | None = None
        #: The indices of the cells that have changed since the arrays were last right.
        self._newer: set[int] = set()
        #: What will undo this generation's step of the ground, once that has been taken.
        self._undo_step: list[Callable[[], None]] = []
        if self.has_a_rule:
            self._caught_up()  # This refuses a rule that arrays cannot run.

    def _caught_up(self) -> RuleGrid:
        """Return the arrays, with the same size, rule and states as the cells."""
        arrays, cells = self._arrays, self._cells
        self._arrays = None  # If this is cut short, they are made afresh.
        if arrays is None or arrays.geometry != self.geometry:
            sort = ListedGrid if isinstance(self.catalogue, Listed) else ExactGrid
            arrays = sort(self.cell_type, self.parameters, self.geometry, self.order, 0)
            self._newer = set(self.indices_in_use())
        arrays.adopt(self.parameters)
        newer = self._newer.union([index_of(cell) for cell, _, _ in self._changes])
        arrays.write([(index, cells[index].state) for index in newer])
        self._arrays, self._newer = arrays, set()
        return arrays

    def advance(self, max_generations: int) -> int:
        arrays = self._caught_up()
        arrays.rng, arrays.clues = self.rng, self.clues
        arrays.threads = self.above.threads
        arrays.generation, arrays.stepping = self.generation, True
        coding, before = arrays.in_parts()
        try:
            with arrays.running():
                arrays.advance(1)
        finally:
            self.has_met_the_edge |= arrays.has_met_the_edge
        new_coding, after = arrays.in_parts()
        pairs = zip(before, after, strict=True)
        changed = np.logical_or.reduce([old != new for old, new in pairs])
        self._undo_step.append(lambda: self._hand_over(coding, before, changed))
        self._hand_over(new_coding, after, changed)
        self._changes = []
        return 1

    def _hand_over(self, coding: Any, parts: Sequence[Array], where: Array) -> None:
        """Give some cells the states that are in the arrays, with no loop in Python."""
        cells: Iterable[Any] = self._cells
        if 2 * np.count_nonzero(where) < where.size:
            cells = map(self._cells.__getitem__, np.flatnonzero(where).tolist())
            parts = [part[where] for part in parts]
        columns = [part.ravel().data for part in parts]
        states: Iterable[Any]
        if not isinstance(coding, ByParts):
            states = map(coding.catalogue.states.__getitem__, columns[0])
        elif coding.catalogue.are_numbers:
            states = columns[0]
        else:
            states = map(coding.state_of, zip(*columns, strict=True))
        deque(starmap(_set_state, zip(cells, states, strict=True)), maxlen=0)

    def checkpoint(self) -> Callable[[], None]:
        undo_changes = super().checkpoint()
        before = self._undo_step = []

        def undo() -> None:
            self._arrays = None
            for hand_back in before:
                hand_back()
            undo_changes()

        return undo

    def write(self, changes: Iterable[Change]) -> None:
        changes = list(changes)
        self._newer.update([index for index, _ in changes])
        super().write(changes)

    @property
    def reach(self) -> int:
        return self._caught_up().reach if self.has_a_rule else 0


class AgentsOverArrays(AgentGrid, ThreadedGrid[AgentCell]):
    """The grid of a FastController whose cells are agents."""

    ground_type = GroundOnArrays

    @property
    def reach(self) -> int:
        return self.ground.reach if self.ground else 0
