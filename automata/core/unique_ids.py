"""Unique ids: how an agent stays the same individual, though its object is replaced.

replace() copies an agent's id along with its fields. So a changed copy *claims* to be
the agent that it came from, and so does a child that was made in the same way. When
agents are put on the board, the functions here decide whose claim holds.
"""

from collections.abc import Mapping

from automata.core.agent_cell import AgentCell
from automata.core.places import Place

#: An agent's id. It is None for the background, and for one that has yet to get an id.
Id = int | None


def after_a_move(
    mover: AgentCell, target: AgentCell, cell: AgentCell, leave: AgentCell
) -> tuple[Id, Id, Id]:
    """Return the ids for `cell` and for `leave`, and the target's if neither gets it."""
    mine, theirs = mover._id_on_board, target._id_on_board
    if theirs == mine:  # It has moved to where it already was.
        theirs = None
    if leave._id_on_board == mine != cell._id_on_board:
        # The mover has stayed behind, and has sent something else ahead.
        if cell._id_on_board == theirs:
            return theirs, mine, None
        return None, mine, theirs
    if leave._id_on_board == theirs:  # The two have changed places.
        return mine, theirs, None
    return mine, None, theirs


def claimed(arrivals: Mapping[Place, AgentCell], free: set[Id]) -> dict[Place, Id]:
    """Return the claims that hold, and take their ids out of `free`.

    `free` has the ids of the agents that are losing their places. If two arrivals claim
    one id, then the one that takes the very place of its original comes first.
    """
    claims = [
        (place, agent._id_on_board)
        for place, agent in arrivals.items()
        if agent._id_on_board is not None and agent._grid is place.grid
    ]
    claims.sort(key=lambda claim: claim[0].occupant._id_on_board != claim[1])
    ids: dict[Place, Id] = {}
    for place, unique_id in claims:
        if unique_id in free:
            free.remove(unique_id)
            ids[place] = unique_id
    return ids


def after_others(arrivals: Mapping[Place, AgentCell], free: set[Id]) -> dict[Place, Id]:
    """As `claimed`, but an arrival with no claim takes the id of the one it replaces."""
    ids = claimed(arrivals, free)
    for place in arrivals:
        if place.occupant._id_on_board in free:
            ids.setdefault(place, place.occupant._id_on_board)
    return ids
