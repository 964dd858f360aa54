"""StateCell: a cell that stays put, and works out its next state from its neighbours."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from attrs import define, field

from automata import guards
from automata.core.cell import Cell
from automata.core.neighbourhood import Neighbourhood
from automata.fields import NOWHERE
from automata.giving_way import gives_way
from automata.legends.palette import Colour
from automata.legends.states import StateLegend, legend_of

if TYPE_CHECKING:
    from automata.core.agent_cell import AgentCell
    from automata.core.state_grid import StateGrid

S = TypeVar("S")  # The type of the states, such as bool for Life.


@gives_way("occupant")
@define(eq=False, repr=False, kw_only=True)
class StateCell(Cell, guards.GuardedStateCell, Generic[S]):
    """A cell that stays put and changes state. List `states`; write `next_state`.

    >>> class Rumour(StateCell[str]):
    ...     states = ("unaware", "telling", "bored")
    ...     symbols = ".!z"
    ...
    ...     def next_state(self) -> str:
    ...         if self.state == "unaware":
    ...             return "telling" if self.count("telling") else "unaware"
    ...         return "bored"
    >>> Controller(Rumour, 7, 1).place("!").step(2)
    Rumour 7x1, generation 2, 2 telling, 3 bored
    . ! z z z ! .
    """

    #: The state now. You may set it between steps, but a rule may not.
    state: S = field()
    #: The cells around this one, row by row from the north-west.
    neighbours: tuple[Self, ...] = field(default=(), init=False)
    _grid: StateGrid[S] = field(default=NOWHERE, init=False)
    _index: int = field(default=0, init=False)

    #: Every state, as a sequence or an Enum. The first is the blank one.
    states: ClassVar[Sequence[Any] | type[Enum] | None] = None
    #: The blank state, in place of `states`, when there are too many to list.
    blank: ClassVar[Any] = None
    #: How each of `states` is printed.
    symbols: ClassVar[Sequence[str] | None] = None
    #: How each of `states` is drawn.
    colours: ClassVar[Sequence[Colour] | None] = None

    def next_state(self) -> S:
        """Return the state that this cell should have next. This is the rule.

        Look at `state` and at the neighbours, and change nothing: every answer is
        collected before any is applied.
        """
        raise guards.no_rule(self)

    def count(self, state: S) -> int:
        """Return the number of neighbours that are in `state`."""
        total = 0
        for neighbour in self.neighbours:
            if neighbour.state == state:
                total += 1
        if total == 0:
            self._legend.as_state(state)  # A misspelt state would count 0 for ever.
        return total

    @property
    def occupant(self) -> AgentCell | None:
        """The agent that stands on this cell of ground, or None over the background.

        >>> ocean = WaTor(3, 1, {}, ground=LifeCell).place("f")
        >>> [cell.occupant for cell in ocean.ground]
        [None, <Fish at (1, 0): age=0>, None]
        """
        above = self._grid.above
        if above is None:
            raise guards.no_occupant(self)
        agent = above.cell_at(self._index)
        return None if above.legend.is_blank(type(agent)) else agent

    @property
    def symbol(self) -> str:
        """How the cell is printed. By default it is its state's entry in `symbols`."""
        return self._legend.symbol(self.state)

    @property
    def colour(self) -> Colour:
        """How the cell is drawn. By default it is its state's entry in `colours`."""
        return self._legend.colour(self.state)

    @property
    def _legend(self) -> StateLegend:
        """The table of this rule's states, with a symbol and a colour for each."""
        return legend_of(type(self)) if self._grid is NOWHERE else self._grid.legend

    @state.default
    def _blank_state(self) -> object:
        return next(iter(self.states)) if self.states else self.blank

    # These tell a type checker that the neighbours are of this class.
    if TYPE_CHECKING:

        def neighbour(self, dx: int, dy: int) -> Self | None: ...
        def neighbours_in(self, neighbourhood: Neighbourhood) -> tuple[Self, ...]: ...
