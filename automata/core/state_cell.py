"""StateCell: a cell that stays put, and works out its next state from its neighbours."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from attrs import define, field

from automata.core.catalogues.states import StateCatalogue, catalogue_of, name_of_state
from automata.core.cell import Cell
from automata.core.fields import (
    NOWHERE,
    Nowhere,
    field_names,
    grid_under,
    set_attribute,
    set_field,
)
from automata.core.immutable import check_field
from automata.core.neighbourhood import Neighbourhood
from automata.mistakes.in_rules import no_assignment, no_field_to_set, no_rule
from automata.mistakes.slips import compared_with_a_state
from automata.mistakes.with_ground import no_occupant
from automata.pictures.palette import Colour

if TYPE_CHECKING:
    from automata.core.agent_cell import AgentCell
    from automata.core.state_grid import StateGrid

S = TypeVar("S")  # The type of the states, such as bool for Life.


@define(eq=False, repr=False, kw_only=True)
class StateCell(Cell, Generic[S]):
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
        collected before any is applied. For a rule in several parts, write a method like
        this for each, and list their names, as in ``stages = ("east", "south")``.
        """
        raise no_rule(self)

    def count(self, state: S) -> int:
        """Return the number of neighbours that are in `state`."""
        total = 0
        for neighbour in self.neighbours:
            if neighbour.state == state:
                total += 1
        if total == 0:
            self._catalogue.as_state(state)  # A misspelt state would count 0 for ever.
        return total

    @property
    def occupant(self) -> AgentCell | None:
        """The agent that stands on this cell of ground, or None over the background.

        If there are several, it is the last to have come. `here` gives them all.

        >>> ocean = WaTor(3, 1, {}, ground=LifeCell).place("f")
        >>> [cell.occupant for cell in ocean.ground]
        [None, <Fish at (1, 0): age=0>, None]
        """
        above = self._grid.above
        if above is None:
            raise no_occupant(self)
        agents = above.agents_at(self._index)
        return agents[-1] if agents else None

    @property
    def symbol(self) -> str:
        """How the cell is printed. By default it is its state's entry in `symbols`."""
        return self._catalogue.symbol(self.state)

    @property
    def colour(self) -> Colour:
        """How the cell is drawn. By default it is its state's entry in `colours`."""
        return self._catalogue.colour(self.state)

    @property
    def _catalogue(self) -> StateCatalogue:
        """The table of this rule's states, with a symbol and a colour for each."""
        grid = self._grid
        return catalogue_of(type(self)) if isinstance(grid, Nowhere) else grid.catalogue

    @state.default
    def _blank_state(self) -> object:
        return next(iter(self.states)) if self.states else self.blank

    def _field_as_text(self, name: str, value: object) -> str:
        if name == "state":
            return name_of_state(value)
        return super()._field_as_text(name, value)

    def __eq__(self, other: object) -> bool:
        """A cell equals only itself. Comparing it with a state is a common slip."""
        if not isinstance(other, Cell) and self._catalogue.find(other) is not None:
            raise compared_with_a_state(self, other)
        return True if self is other else NotImplemented

    __hash__ = Cell.__hash__

    if TYPE_CHECKING:  # These say that the neighbours are of this class.

        def neighbour(self, dx: int, dy: int) -> Self | None: ...
        def neighbours_in(self, neighbourhood: Neighbourhood) -> tuple[Self, ...]: ...

    else:  # A type checker that saw this would accept any name at all.

        def __setattr__(self, name: str, value: object) -> None:
            """Allow an assignment between steps, but not during one."""
            grid = grid_under(self)
            if grid is None:
                set_attribute(self, name, value)
            elif grid.stepping:
                raise no_assignment(self, name)
            elif name == "state":
                grid.write([(self._index, value)])
            elif name in field_names(self):
                check_field(type(self), name, value)
                set_field(self, name, value)
            elif _has_setter(type(self), name):
                set_field(self, name, value)
            else:
                raise no_field_to_set(self, name, field_names(self))


def _has_setter(cls: type, name: str) -> bool:
    return getattr(getattr(cls, name, None), "fset", None) is not None
