"""Tick results: what an agent asks for on its turn. Its grid carries them out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, final

from attrs import define, field, fields

if TYPE_CHECKING:
    from automata.core.agent_cell import AgentCell

Others: TypeAlias = "Mapping[AgentCell, AgentCell | None]"

# One of these is made on every turn, and a frozen class takes twice as long to make.
# So they are not frozen, and need unsafe_hash to be usable in a set, as values are.


@define(unsafe_hash=True, repr=False, kw_only=True)
class Effects:
    """What any tick result may also do. Each is given by name, and is optional."""

    #: The new state of the ground where the agent ends its turn.
    ground: Any = None
    #: What else changes, as ``{agent on the board: what replaces it}``. None takes it away.
    others: Mapping[Any, AgentCell | None] | None = field(default=None, hash=False)
    #: Newborn agents, for the position where the turn ends. There must be room for them.
    born: Sequence[AgentCell] | None = field(default=None, hash=False)

    def __repr__(self) -> str:
        """Show every field, but these three only if they were given."""
        names = [each.name for each in fields(type(self)) if not each.inherited]
        names += [
            n for n in ("ground", "others", "born") if getattr(self, n) is not None
        ]
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in names)
        return f"{type(self).__name__}({shown})"


@final
@define(unsafe_hash=True, repr=False)
class Stay(Effects):
    """Stay here as `cell`: the same agent, a changed copy, or another kind.

    Like `Move` and `Die`, it can also change the `ground` and some `others`, and have
    agents `born`.

    >>> Stay(Fish(age=1))
    Stay(cell=<Fish: age=1>)
    >>> class Spawner(Fish):
    ...     def tick(self) -> TickResult:
    ...         return Stay(self, others={w: Fish() for w in self.neighbours_of(Water)})
    >>> print(WaTor(5, 1, {}).place([[Spawner]]).step())
    . f f f .
    """

    #: What this position holds afterwards.
    cell: AgentCell


@final
@define(unsafe_hash=True, repr=False)
class Move(Effects):
    """Go to the position of `to` as `cell`, and leave `leave` behind.

    Whoever was there is destroyed, unless they are what is left: ``leave=to`` is a swap.
    To destroy one of the mover's own kind, say so with ``others={to: None}``.
    A `ground` is for the position that it goes to. On a board with another `capacity`
    than 1, the mover joins whoever is there, and destroys nobody.

    >>> ocean = WaTor(2, 1, {}).place("f .")
    >>> ocean[0, 0].tick().to
    <Water at (1, 0)>
    """

    #: A cell at the position to go to.
    to: AgentCell
    #: What arrives there.
    cell: AgentCell
    #: What takes the mover's old position. None means the background kind.
    leave: AgentCell | None = None


@final
@define(unsafe_hash=True, repr=False)
class Die(Effects):
    """Leave the board. The background kind takes this position.

    >>> WaTor(3, 2, {}).scatter(Shark(energy=1), 1).step().population
    0
    """


#: What `AgentCell.tick` returns. Take one apart with ``match``.
TickResult: TypeAlias = Stay | Move | Die
