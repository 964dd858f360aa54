"""Tick results: what an agent asks for on its turn. Its grid carries them out."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias, final

from attrs import define

if TYPE_CHECKING:
    from automata.core.agent_cell import AgentCell

# One of these is made on every turn, and a frozen class takes twice as long to make.
# So they are not frozen, and need unsafe_hash to be usable in a set, as values are.


@final
@define(unsafe_hash=True)
class Stay:
    """Stay here as `cell`: the same agent, a changed copy, or another kind.

    >>> Stay(Fish(age=1))
    Stay(cell=<Fish: age=1>)
    """

    #: What this position holds afterwards.
    cell: AgentCell


@final
@define(unsafe_hash=True)
class Move:
    """Go to the position of `to` as `cell`, and leave `leave` behind.

    Whoever was there is gone, unless they are what is left: ``leave=to`` is a swap.

    >>> ocean = WaTor(2, 1, {}).place("f .")
    >>> ocean[0, 0].tick().to
    <Water at (1, 0)>
    """

    #: The cell on the board that is replaced.
    to: AgentCell
    #: What arrives there.
    cell: AgentCell
    #: What takes the mover's old position. None means the background kind.
    leave: AgentCell | None = None


@final
@define(unsafe_hash=True)
class Die:
    """Leave the board. The background kind takes this position.

    >>> WaTor(3, 2, {}).scatter(Shark(energy=1), 1).step().population
    0
    """


#: What `AgentCell.tick` returns. Take one apart with ``match``.
TickResult: TypeAlias = Stay | Move | Die
