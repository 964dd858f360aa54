"""Carrying out a tick result: the only way in which an agent changes the board."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from automata.core.agent_cell import AgentCell
from automata.core.places import Place
from automata.core.result_checks import (
    as_ground_state,
    check_die,
    check_move,
    check_room,
    check_stay,
    target_of,
)
from automata.core.tick import Die, Move, Others, Stay, TickResult
from automata.core.unique_ids import Id, after_a_move, after_others
from automata.mistakes.in_results import not_a_tick_result

if TYPE_CHECKING:
    from automata.core.agent_grid import AgentGrid
    from automata.core.ground_grid import GroundGrid

#: The agents that others have changed, as they now are. Each is under its id or, if it is
#: background and has none, under the place where it was.
Changed = dict[int | Place, AgentCell]


def carry_out(result: TickResult, here: Place, changed: Changed) -> None:
    """Change the board as the agent that is `here` asks, and add to `changed`."""
    grid, mover, displaced = here.grid, here.occupant, None
    end = here  # This is where the agent ends its turn.
    if isinstance(result, Stay):  # A match statement would slow an ocean by 4%.
        check_stay(result, here)
        grid.places.put(here, result.cell, mover._id_on_board)
    elif isinstance(result, Move):
        check_move(result, here)
        target = target_of(result) if grid.has_crowds else result.to
        cell, end = result.cell, target._standing_on
        leave = grid.places.nobody() if result.leave is None else result.leave
        cell_id, leave_id, displaced = after_a_move(mover, target, cell, leave)
        if leave is not target and displaced is None:
            for copy in cell, leave:
                if copy._standing_on is end:  # The target lives on, as a changed copy.
                    changed[target._id_on_board or end] = copy
        grid.places.put(here, leave, leave_id)
        grid.places.put(end, cell, cell_id)
    elif isinstance(result, Die):
        check_die(result, here)
        grid.places.put(here, grid.places.nobody(), None)
    else:
        raise not_a_tick_result(mover, result)
    if result.ground is not None:
        _change_ground(result.ground, end, mover)
    if result.others:
        change_others(grid, result.others, displaced, changed)
    if result.born:
        grid.places.put_newborns(end.index, result.born)


def carry_out_if_plain(result: Any, here: Place) -> bool:
    """Do as `carry_out` would and return True, if the turn is of the commonest sort.

    In that, an agent stays or steps onto the background, as itself or as a changed copy.
    Nobody's id is then in question, and few checks are needed.
    """
    grid, mover, sort = here.grid, here.occupant, type(result)
    if (sort is not Stay and sort is not Move) or result.others is not None:
        return False
    cell, end = result.cell, here
    if type(cell) is not here.kind or cell._standing_on is not here:
        return False
    if cell._id_on_board != mover._id_on_board or here.kind is grid.cell_type:
        return False
    if sort is Move:
        to, leave = result.to, result.leave
        if type(to) is not grid.cell_type or not (leave is None or leave is to):
            return False
        end = to._standing_on
        if end.occupant is not to or end.grid is not grid:
            return False
        if grid.has_crowds and (leave is not None or grid.geometry.capacity):
            return False
    if result.born is not None:
        check_room(result, here)
    if end is here:
        grid.places.log.changes += here, mover
        here.occupant = cell
    else:
        grid.places.move(here, end, cell, leave)
    if result.ground is not None:
        _change_ground(result.ground, end, mover)
    if result.born:
        grid.places.put_newborns(end.index, result.born)
    return True


def _change_ground(given: object, end: Place, mover: AgentCell) -> None:
    state = as_ground_state(given, mover)
    cast("GroundGrid", end.grid.ground).change(end.index, state)


def change_others(
    grid: AgentGrid, others: Others, displaced: Id, changed: Changed
) -> None:
    """Replace some agents. One that the turn has `displaced` may come back as well."""
    arrivals = {
        old._standing_on: grid.places.nobody() if new is None else new
        for old, new in others.items()
        if old._standing_on.occupant is old  # The target of a Move has gone already.
    }
    free = {displaced, *(old._id_on_board for old in others)}
    ids = after_others(arrivals, free)
    for place, agent in arrivals.items():
        grid.places.put(place, agent, ids.get(place))
        changed[agent._id_on_board or place] = agent
