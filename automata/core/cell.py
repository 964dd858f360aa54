"""Cell: one square of a board, which knows its position and its neighbours."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, cast, overload

from attrs import define

from automata.core import clues, fields
from automata.core.cell_classes import CheckedCell
from automata.core.neighbourhood import UNSAID, Neighbourhood
from automata.core.parameters.checks import as_values
from automata.core.parameters.of_a_class import parameters
from automata.core.parameters.variants import variant
from automata.errors import brief
from automata.mistakes.in_rules import check_not_percentage
from automata.mistakes.slips import check_subclass_is_kept
from automata.mistakes.with_ground import check_can_be_here
from automata.pictures.palette import Colour

if TYPE_CHECKING:
    from automata.core.agent_cell import AgentCell
    from automata.core.grid import Grid

A = TypeVar("A", bound="AgentCell")  # A kind of agent, such as Fish.


@define(eq=False, repr=False, kw_only=True)
class Cell(CheckedCell):
    """One square of a board. Subclass `StateCell` or `AgentCell`, not this.

    A controller's grid makes the cells, and tells each who its neighbours are.

    >>> cell = Life(5, 4)[0, 2]
    >>> cell.x, cell.y, len(cell.neighbours)
    (0, 2, 5)
    """

    #: Which cells are neighbours, unless the controller is given another shape.
    #: A kind of agent that has its own keeps that on any board.
    neighbourhood: ClassVar[Neighbourhood] = UNSAID

    @property
    def neighbours(self) -> tuple[Cell, ...]:
        """The cells around this one, row by row from the north-west.

        Past a fixed edge there is no entry, so a corner has only three. In a network
        they come in the order of the links.
        """
        return self.neighbours_in(self._grid.geometry.neighbourhood)

    def neighbours_in(self, neighbourhood: Neighbourhood) -> tuple[Cell, ...]:
        """Return the cells in a second neighbourhood. They are worked out when first asked for.

        >>> len(Life(9, 7)[4, 3].neighbours_in(moore(2)))
        24
        """
        return self._grid.neighbours_in(self._index, neighbourhood)

    def neighbour(self, dx: int, dy: int) -> Cell | None:
        """Return the cell dx to the right and dy down, or None past a fixed edge.

        >>> corner = Life(5, 4)[0, 0]
        >>> corner.neighbour(3, 1), corner.neighbour(-1, 0)
        (<LifeCell at (3, 1): dead>, None)
        """
        grid = self._grid
        index = grid.geometry.rectangle("neighbour(dx, dy)").beside(self._index, dx, dy)
        if index is None:
            grid.note_the_edge()
            return None
        return grid.cell_at(index)

    @overload
    def here(self, kind: None = None) -> list[AgentCell]: ...
    @overload
    def here(self, kind: type[A] | tuple[type[A], ...]) -> list[A]: ...

    def here(self, kind: Any = None) -> list[Any]:
        """Return the agents at this cell's position, all or of one kind, in order of arrival.

        The background and this cell itself are left out.

        >>> pond = WaTor(3, 1, {}, capacity=None).add(Fish, (1, 0)).add(Shark, (1, 0))
        >>> pond[1, 0].here(Fish)
        [<Fish at (1, 0): age=0>]
        >>> pond[1, 0].here(Fish)[0].here()
        [<Shark at (1, 0): age=0, energy=3>]
        """
        agents = self._grid.agents_at(self._index)
        if kind is None:
            return [agent for agent in agents if agent is not self]
        check_can_be_here(kind)
        return [a for a in agents if issubclass(type(a), kind) and a is not self]

    @property
    def controller(self) -> Any:
        """The controller of this cell's board, for reading what the whole model shares.

        >>> Life(5, 4)[0, 0].controller.width
        5
        """
        return self._grid.controller_for_a_cell()

    @property
    def position(self) -> Any:
        """Its (x, y), its (x, y, z) or its node. ``game[position]`` finds it.

        >>> Life(5, 4)[3, 1].position
        (3, 1)
        """
        return fields.position_of(self)

    @property
    def x(self) -> int:
        """The column, from 0 at the left."""
        return self._grid.geometry.coordinates(self._index)[0]

    @property
    def y(self) -> int:
        """The row, from 0 at the top."""
        return self._grid.geometry.coordinates(self._index)[1]

    @property
    def generation(self) -> int:
        """The number of steps that the board has finished."""
        self._grid.note(clues.GENERATION)
        return self._grid.generation

    @property
    def rng(self) -> Random:
        """The board's random numbers. Use these, and a seed will repeat the run."""
        grid = self._grid
        return grid.rng if grid.stepping or grid.finishing else grid.spare_rng

    def chance(self, p: float) -> bool:
        """Return True with probability `p`: never at 0, always at 1."""
        if p > 1:
            check_not_percentage(self, p)
        return self.rng.random() < p

    @classmethod
    def with_params(cls, **values: object) -> type[Self]:
        """Return a class that gives other values to the board that it is given to.

        The cells there are of this class, and this class itself is not changed.

        >>> fish = WaTor(1, 1, {Fish.with_params(breed_age=5): 1})[0, 0]
        >>> type(fish) is Fish, fish.breed_age, Fish.breed_age
        (True, 5, 2)
        """
        subclass = variant(cls, as_values(cls, parameters(cls), values))
        subclass.check_params()
        check_subclass_is_kept(cls)
        return subclass

    @classmethod
    def check_params(cls) -> None:
        """Raise an error if a parameter makes no sense. Override it to add checks."""

    @property
    def symbol(self) -> str:
        """How the cell is printed. Override it with a text or a property."""
        return "?"

    @property
    def colour(self) -> Colour:
        """How the cell is drawn. Override it with a colour or a property."""
        return "grey"

    # Each subclass has its own way to answer these two. A cell that is on no board has
    # NOWHERE for its grid, which raises an error if it is asked anything.

    @property
    def _grid(self) -> Grid[Cell]:
        """The grid that holds this cell."""
        return cast("Grid[Cell]", fields.NOWHERE)

    @property
    def _index(self) -> int:
        """Where this cell comes in its grid's list of cells, counting from 0."""
        return 0

    @property
    def _nowhere(self) -> object:
        """Where a copy of this cell is. One from a history remembers its position."""
        grid = fields.grid_under(self)
        return grid if isinstance(grid, fields.Nowhere) else fields.NOWHERE

    def __repr__(self) -> str:
        """Return a text such as ``<Shark at (4, 3): age=0, energy=3>``."""
        values = fields.values_of(self).items()
        details = ", ".join(self._field_as_text(name, value) for name, value in values)
        has_a_position = fields.is_placed(self) or self._nowhere is not fields.NOWHERE
        where = f" at {brief(fields.position_of(self))}" if has_a_position else ""
        return f"<{type(self).__name__}{where}{': ' if details else ''}{details}>"

    def _field_as_text(self, name: str, value: object) -> str:
        return f"{name}={brief(value)}"

    def __reduce__(self) -> tuple[object, ...]:
        """Copy or pickle the cell alone, not the whole board through it."""
        return fields.rebuild, (type(self), fields.values_of(self), self._nowhere)
