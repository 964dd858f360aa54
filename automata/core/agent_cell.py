"""AgentCell: a cell that takes turns, and says on each what it wants to do."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from attrs import define, field

from automata.core.cell import Cell
from automata.core.clues import UNIQUE_IDS
from automata.core.fields import (
    NOWHERE,
    Nowhere,
    blank_object,
    field_names,
    grid_under,
    set_attribute,
    set_field,
)
from automata.core.immutable import PLAIN, check_field
from automata.core.neighbourhood import UNSAID, Neighbourhood, as_neighbourhood
from automata.core.picking import pick
from automata.core.replacing import made_afresh, set_fields
from automata.core.tick import Stay, TickResult
from automata.mistakes.in_parameters import check_is_a_kind
from automata.mistakes.in_rules import is_immutable, no_id, whose_turn
from automata.mistakes.slips import compared_with_a_class
from automata.mistakes.with_ground import no_ground_under
from automata.pictures import palette
from automata.pictures.palette import Colour

if TYPE_CHECKING:
    from automata.core.agent_grid import AgentGrid
    from automata.core.crowds import Crowds
    from automata.core.grid import Grid
    from automata.core.places import Place
    from automata.core.state_cell import StateCell

A = TypeVar("A", bound="AgentCell")  # A kind of agent, such as Fish.


@define(eq=False, repr=False, kw_only=True)
class AgentCell(Cell):
    """A cell that takes turns and may move. Write `tick`.

    An agent is immutable: its fields never change. To grow older, it asks to be
    replaced by an older copy of itself.

    >>> class Floor(AgentCell):
    ...     symbol = "."
    >>> class Walker(AgentCell):
    ...     def tick(self) -> TickResult:
    ...         ahead = self.neighbour(1, 0)
    ...         return Move(ahead, self) if ahead else Die()
    >>> room = Controller(Floor, 5, 1)
    >>> room[0, 0] = Walker()
    >>> print(room.step(3))
    . . . W .
    """

    _standing_on: Place = field(default=NOWHERE, init=False)
    _id_on_board: int | None = field(default=None, init=False)

    def tick(self) -> TickResult:
        """Return what should happen on this agent's turn, and change nothing.

        The answer is a `Stay`, a `Move` or a `Die`. By default it stays as it is. For a
        turn in several parts, write a method like this for each, and list their names,
        as in ``stages = ("look", "move")``.
        """
        return Stay(self)

    @property
    def neighbours(self) -> tuple[AgentCell, ...]:
        """Whoever is around this agent now, row by row from the north-west.

        On a board with crowds these are the backgrounds. Ask one who is `here`.
        """
        if self.neighbourhood is not UNSAID:
            return self._grid.neighbours_in(self._index, neighbourhood_of(self))
        return tuple([place.occupant for place in self._standing_on.neighbours])

    def neighbours_of(self, kind: type[A] | tuple[type[A], ...]) -> list[A]:
        """Return the neighbours of a kind, or of several, subclasses included.

        On a board with crowds, the background kind gives the positions that have room.

        >>> WaTor(5, 3, {}).place("f S f")[2, 1].neighbours_of(Fish)
        [<Fish at (1, 1): age=0>, <Fish at (3, 1): age=0>]
        """
        here = self._standing_on
        grid = here.grid
        try:
            classes = grid.parameters.families[kind]
        except (AttributeError, KeyError, TypeError):
            classes = _family_of(grid, kind)
        if grid.has_crowds:
            return cast("Crowds", grid.places).among(self.neighbours, classes)
        if self.neighbourhood is not UNSAID:
            return [a for a in self.neighbours if type(a) in classes]  # type: ignore[misc]
        return [p.occupant for p in here.neighbours if p.kind in classes]  # type: ignore[misc]

    def pick(self, kind: type[A]) -> A | None:
        """Return a cell of a kind from anywhere on the board, at random, if any.

        >>> WaTor(9, 7, {}).place("S")[0, 0].pick(Shark)
        <Shark at (4, 3): age=0, energy=3>
        """
        grid = self._standing_on.grid
        found = pick(grid, _family_of(grid, kind), self.rng)
        return cast("A | None", found)

    @property
    def ground(self) -> StateCell[Any]:
        """The state cell under this agent, on a board that was given a ground.

        >>> WaTor(3, 1, {}, ground=LifeCell)[2, 0].ground
        <LifeCell at (2, 0): dead>
        """
        ground = self._standing_on.ground
        if ground is None:
            raise no_ground_under(self, is_on_a_board=self._grid is not NOWHERE)
        return ground

    @property
    def unique_id(self) -> int | None:
        """A number that stays with this agent as it moves and changes.

        A newborn gets one that nobody on this board has had. The background has None.

        >>> [cell.unique_id for cell in WaTor(3, 1, {}).place("f . S")]
        [1, None, 2]
        """
        if self._grid is NOWHERE:
            raise no_id(self)
        self._grid.note(UNIQUE_IDS)
        return self._standing_on.id_of(self)

    def replace(self, **changes: object) -> Self:
        """Return a copy with new values for some fields. The rest are kept.

        As when an agent is made, its converters and validators are run, and whatever is
        worked out from its fields is worked out again.

        >>> Shark(age=4, energy=2).replace(age=5)
        <Shark: age=5, energy=2>
        """
        setters = self._setters
        if setters is None:
            return made_afresh(self, changes)
        # Most classes only store their fields. To copy those is much quicker.
        copy = blank_object(type(self))
        stand_on(copy, self._standing_on)
        set_id(copy, self._id_on_board)
        if self._has_dict and self.__dict__:  # Its class may keep more in a dictionary.
            vars(copy).update(vars(self))
        for name, setter in setters:  # See fields.py.
            if name in changes:
                setter(copy, value := changes.pop(name))
                if type(value) not in PLAIN:
                    check_field(type(self), name, value)
            else:
                setter(copy, getattr(self, name))
        if changes:
            set_fields(copy, changes)
        return copy

    @property
    def symbol(self) -> str:
        """How the agent is printed. By default it is the first letter of its class."""
        return "." if self._kind_number == 0 else type(self).__name__[0]

    @property
    def colour(self) -> Colour:
        """How the agent is drawn. By default it has a colour of its kind's own."""
        on_ground = self._standing_on.ground is not None
        return palette.for_kind(self._kind_number, on_ground=on_ground)

    @property
    def _kind_number(self) -> int:
        """Where its kind comes in the census. The background is number 0."""
        grid = self._grid
        return (
            1 if isinstance(grid, Nowhere) else int(grid.catalogue.number(type(self)))
        )

    @property
    def _grid(self) -> Grid[AgentCell]:
        return self._standing_on.grid

    @property
    def _index(self) -> int:
        return self._standing_on.index

    def __eq__(self, other: object) -> bool:
        """An agent equals only itself. Comparing it with a class is a common slip."""
        if isinstance(other, type) and issubclass(other, Cell):
            raise compared_with_a_class(self, other)
        return True if self is other else NotImplemented

    __hash__ = Cell.__hash__

    if TYPE_CHECKING:  # This tells a type checker that the neighbours are agents.

        def neighbour(self, dx: int, dy: int) -> AgentCell | None: ...
        def neighbours_in(
            self, neighbourhood: Neighbourhood
        ) -> tuple[AgentCell, ...]: ...

    else:  # A type checker that saw this would accept any name at all.

        def __setattr__(self, name: str, value: object) -> None:
            """Let `__init__` set each field once, and refuse everything else."""
            if name in ("_standing_on", "_id_on_board"):
                set_field(self, name, value)
            elif grid_under(self) or (name in self._fields and hasattr(self, name)):
                raise is_immutable(self, name, field_names(self), _moment_for(self))
            else:
                set_attribute(self, name, value)


def neighbourhood_of(agent: AgentCell) -> Neighbourhood:
    """Return its kind's own neighbourhood or, if that is the background's, the board's."""
    grid, shape = agent._grid, agent.neighbourhood
    backgrounds = grid.parameters.values_for(grid.cell_type).get("neighbourhood")
    if shape is UNSAID or shape is backgrounds or shape is grid.cell_type.neighbourhood:
        return grid.geometry.neighbourhood
    return as_neighbourhood(shape, type(agent))


def _family_of(grid: AgentGrid, kind: Any) -> frozenset[type]:
    """Return the board's classes that are of a kind. To test for one of those is quick."""
    check_is_a_kind(kind)
    catalogue, families = grid.catalogue, grid.parameters.families
    if kind not in families:
        families[kind] = frozenset(catalogue.classes_of(kind))
    return families[kind]


def _moment_for(agent: AgentCell) -> str:
    """Return what is going on, from one agent's point of view."""
    grid, mover = grid_under(agent), whose_turn()
    if grid is None:
        return "its own turn"
    if mover is None:
        return "the ground's step" if grid.stepping else "between steps"
    return "its own turn" if mover._index == agent._index else "another's turn"


#: ``stand_on(agent, place)`` tells an agent where it is. It is Python's own setter for
#: that one field: quicker than set_field, and Wa-Tor needs it twice on most turns.
stand_on: Callable[[AgentCell, Place], None] = vars(AgentCell)["_standing_on"].__set__
#: The same, for its unique id.
set_id = vars(AgentCell)["_id_on_board"].__set__
