"""AgentCell: a cell that takes turns and may move."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from attrs import define

from automata.core import palette
from automata.core.cell import Cell, Colour, force, set_grid, set_index
from automata.core.neighbourhood import Neighbourhood
from automata.core.tick import Stay, TickResult
from automata.errors import BadTypeError, ReadOnlyError, brief, suggestion

if TYPE_CHECKING:
    from automata.core.agent_grid import AgentGrid

A = TypeVar("A", bound="AgentCell")


@define(eq=False, repr=False, kw_only=True)
class AgentCell(Cell):
    """A cell that takes turns and may move. Write `tick`.

    An agent is a value: its fields never change. To grow older, it asks to be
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

    if TYPE_CHECKING:  # Agents live on agent grids, among other agents.

        @property
        def _board(self) -> AgentGrid: ...
        def neighbour(self, dx: int, dy: int) -> AgentCell | None: ...
        def neighbours_in(
            self, neighbourhood: Neighbourhood
        ) -> tuple[AgentCell, ...]: ...

    def tick(self) -> TickResult:
        """Return what should happen on this agent's turn, and change nothing.

        The answer is a `Stay`, a `Move` or a `Die`. By default it stays as it is.
        """
        return Stay(self)

    @property
    def neighbours(self) -> tuple[AgentCell, ...]:
        """Whoever is around this agent now, row by row from the north-west."""
        grid: Any = self._grid or self._board
        neighbours: tuple[AgentCell, ...] = grid.nearby[self._index](grid.cells)
        return neighbours

    def neighbours_of(self, kind: type[A] | tuple[type[A], ...]) -> list[A]:
        """Return the neighbours of a kind, or of several, subclasses included.

        >>> WaTor(5, 3, {}).place("f S f")[2, 1].neighbours_of(Fish)
        [<Fish at (1, 1): age=0>, <Fish at (3, 1): age=0>]
        """
        # As isinstance() over self.neighbours, but in half the time.
        grid: Any = self._grid or self._board
        family = grid.families.get(kind) or grid.family_of(kind)
        return [c for c in grid.nearby[self._index](grid.cells) if type(c) in family]

    def pick(self, kind: type[A]) -> A | None:
        """Return a cell of a kind from anywhere on the board, at random, if any.

        >>> WaTor(9, 7, {}).place("S")[0, 0].pick(Shark)
        <Shark at (4, 3): age=0, energy=3>
        """
        cells, rng = self._board.cells, self.rng
        for _ in range(30):  # Guessing is quicker than listing, unless they are rare.
            if isinstance(cell := rng.choice(cells), kind):
                return cell
        found = [cell for cell in cells if isinstance(cell, kind)]
        return rng.choice(found) if found else None

    def replace(self, **changes: object) -> Self:
        """Return a copy with new values for some fields. The rest are kept.

        >>> Shark(age=4, energy=2).replace(age=5)
        <Shark: age=5, energy=2>
        """
        # Nearly every turn makes a copy, so this goes round __init__ for speed.
        twin = object.__new__(type(self))
        set_grid(twin, self._grid)
        set_index(twin, self._index)
        for name in self._fields:
            force(
                twin,
                name,
                changes.pop(name) if name in changes else getattr(self, name),
            )
        if self._has_dict:
            for name, value in vars(self).items():
                force(twin, name, changes.pop(name, value))
        if changes:
            name = changes.popitem()[0]
            raise BadTypeError(
                f"{type(self).__name__} has no field {name!r}. "
                f"{suggestion(name, self._values())} A new field needs a type, "
                "and @attrs.define above the class."
            )
        return twin

    @property
    def symbol(self) -> str:
        """How the agent is printed. By default it is the first letter of its class."""
        return "." if self._number() == 0 else type(self).__name__[0]

    @property
    def colour(self) -> Colour:
        """How the agent is drawn. By default it has a colour of its kind's own."""
        number = self._number()
        return (
            palette.DISTINCT[(number - 1) % len(palette.DISTINCT)]
            if number
            else palette.BLANK
        )

    def _number(self) -> int:
        return cast("AgentGrid", self._grid).number_of(type(self)) if self._grid else 1

    def _assign(self, name: str, value: Any) -> None:
        """Let `__init__` set each attribute once, and refuse everything else."""
        if getattr(self, "_grid", None) is None and not (
            name in self._fields and hasattr(self, name)
        ):
            return force(self, name, value)
        raise ReadOnlyError(
            f"A {type(self).__name__} is a value, so its {name} cannot be assigned to. "
            f"Make a changed copy with self.replace({name}=...), and return that "
            "from tick() inside a Stay or a Move."
        )

    if not TYPE_CHECKING:  # Or a type checker would accept any name at all.
        __setattr__ = _assign

    def _is_placed(self) -> bool:
        """Say whether this very object is on a board, and is not just a copy."""
        return self._grid is not None and self._grid.cells[self._index] is self

    def __repr__(self) -> str:
        values = ", ".join(f"{k}={brief(v)}" for k, v in self._values().items())
        return self._describe(values)
