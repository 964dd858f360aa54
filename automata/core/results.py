"""Carrying out a tick result: the only way in which an agent changes the board."""

from collections.abc import Mapping
from typing import cast

from automata.core.agent_cell import AgentCell
from automata.core.ground_grid import GroundGrid
from automata.core.places import Place, Places
from automata.core.result_checks import (
    as_ground_state,
    check_die,
    check_move,
    check_stay,
)
from automata.core.tick import Die, Move, Stay, TickResult
from automata.core.unique_ids import Id, after_a_move, after_others
from automata.mistakes.in_results import not_a_tick_result


def carry_out(result: TickResult, here: Place) -> None:
    """Change the board as the agent that is `here` asks."""
    grid, mover, displaced = here.grid, here.occupant, None
    end = here  # This is where the agent ends its turn.
    if isinstance(result, Stay):  # A match statement would slow an ocean by 4%.
        check_stay(result, here)
        grid.places.put(here, result.cell, mover._id_on_board)
    elif isinstance(result, Move):
        check_move(result, here)
        target, cell, end = result.to, result.cell, result.to._standing_on
        leave = grid.cell_type() if result.leave is None else result.leave
        cell_id, leave_id, displaced = after_a_move(mover, target, cell, leave)
        grid.places.put(here, leave, leave_id)
        grid.places.put(end, cell, cell_id)
    elif isinstance(result, Die):
        check_die(result, here)
        grid.places.put(here, grid.cell_type(), None)
    else:
        raise not_a_tick_result(mover, result)
    if result.ground is not None:
        state = as_ground_state(result.ground, mover)
        cast("GroundGrid", grid.ground).change(end.index, state)
    if result.others:
        _change_others(grid.places, result.others, displaced)


def _change_others(
    places: Places, others: Mapping[AgentCell, AgentCell], displaced: Id
) -> None:
    """Replace some agents. One that the turn has `displaced` may come back as well."""
    arrivals = {old._standing_on: new for old, new in others.items()}
    free = {displaced, *(old._id_on_board for old in others)}
    ids = after_others(arrivals, free)
    for place, agent in arrivals.items():
        places.put(place, agent, ids.get(place))
