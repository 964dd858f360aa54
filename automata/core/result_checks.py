"""What a tick result may ask for. Each is checked before any of it is carried out.

It may name only agents that are on this board, put no agent in two places, and leave
no position with more agents than it can hold.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, cast

from automata.core.agent_cell import AgentCell
from automata.core.cell_classes import check_made
from automata.core.crowds import Spot
from automata.core.fields import is_placed
from automata.core.places import Place
from automata.core.state_cell import StateCell
from automata.core.tick import Die, Move, Stay, TickResult
from automata.mistakes import in_results

if TYPE_CHECKING:
    from automata.core.agent_grid import AgentGrid

# The first two run on every turn. So they look only for what is wrong with an agent, and
# learn from an AttributeError if they were given something else.


def check_stay(stay: Stay, here: Place) -> None:
    """Refuse a Stay that could not be carried out."""
    cell = stay.cell
    if stay.others is not None:
        _check_others(stay.others, here, here, [cell])
    try:
        if cell._standing_on.occupant is cell and cell is not here.occupant:
            raise in_results.in_two_places(cell)
    except AttributeError:
        raise _not_an_agent(cell, here) from None
    if stay.born is not None or here.grid.has_crowds:
        check_room(stay, here)


def check_move(move: Move, here: Place) -> None:
    """Refuse a Move that could not be carried out."""
    to, cell, leave = move.to, move.cell, move.leave
    try:
        there = to._standing_on
        is_on_this_board = there.occupant is to and there.grid is here.grid
    except AttributeError:
        is_on_this_board = False
    if not is_on_this_board:
        is_a_state_cell = isinstance(to, StateCell)
        raise in_results.not_a_target(
            here.occupant, to, is_a_state_cell=is_a_state_cell
        )
    for agent in (cell,) if leave is None or leave is to else (cell, leave):
        try:
            place = agent._standing_on
            # The mover and its target both lose their places, so either may be reused.
            if place.occupant is agent and place not in (here, there):
                raise in_results.in_two_places(agent)
        except AttributeError:
            raise _not_an_agent(agent, here) from None
    if cell is leave and there is not here:
        raise in_results.in_two_places(cell)
    has_crowds = here.grid.has_crowds
    if has_crowds and type(here) is not Spot:
        raise in_results.background_cannot_move(here.occupant)
    if has_crowds and type(target_of(move)._standing_on) is not Spot:
        there = here  # It joins the others there, so `others` may name any of them.
    if move.others is not None:
        _check_others(move.others, here, there, [cell, leave])
    if to._id_on_board is not None and there is not here:  # The background has no id.
        _check_is_meant(move, here)
    if move.born is not None or has_crowds:
        check_room(move, here)


def target_of(move: Move) -> AgentCell:
    """In a crowd, return the background that a mover joins, unless it is changing places."""
    there = move.to._standing_on
    if move.cell._standing_on is there or (
        move.leave is not None and move.leave._standing_on is there
    ):
        return move.to
    return there.grid.cell_at(there.index)


def _check_is_meant(move: Move, here: Place) -> None:
    """Refuse a Move that would destroy one of the mover's own kind without saying so."""
    to, others = move.to, move.others or {}
    if not issubclass(type(to), type(here.occupant)):
        return
    arriving = [move.cell, move.leave, *others.values()]
    is_kept = any(a is not None and a._standing_on is to._standing_on for a in arriving)
    if not (is_kept or to in others):
        raise in_results.onto_its_own_kind(here.occupant, to, here.grid.cell_type)


def check_die(die: Die, here: Place) -> None:
    """Refuse a Die that could not be carried out."""
    if die.others is not None:
        _check_others(die.others, here, here, [])
    if die.born is not None or here.grid.has_crowds:
        check_room(die, here)


def check_update(changes: Any, grid: AgentGrid) -> None:
    """Refuse what was given to update(). It is as if nobody, nowhere, had asked for it."""
    nowhere = Place(grid, -1, cast("AgentCell", None))
    _check_others(changes, nowhere, nowhere, [])
    if grid.has_crowds:
        check_room(Die(others=changes), nowhere)


def check_room(result: TickResult, here: Place) -> None:
    """Refuse a result that would leave too many agents at some position."""
    grid, capacity = here.grid, here.grid.geometry.capacity
    if result.born is not None:
        _check_born(result, here)
    if capacity is None:
        return
    gains: Counter[int] = Counter()
    for index, agent, change in _comings_and_goings(result, here):
        if agent is not None and not grid.catalogue.is_blank(type(agent)):
            gains[index] += change
    for index, gain in gains.items():
        if gain > grid.room_at(index):
            position = grid.geometry.position(index)
            raise in_results.no_room(here.occupant, position, capacity)


def _comings_and_goings(
    result: TickResult, here: Place
) -> Iterator[tuple[int, Any, int]]:
    """Yield a position and an agent, with 1 if the agent comes there and -1 if it goes."""
    end, target = here.index, None
    yield here.index, here.occupant, -1
    if isinstance(result, Move):
        target = target_of(result) if here.grid.has_crowds else result.to
        end = target._standing_on.index
        if target is not here.occupant:
            yield end, target, -1
            yield here.index, result.leave, 1
    if not isinstance(result, Die):
        yield end, result.cell, 1
    for old, new in (result.others or {}).items():
        if old is not target:
            yield old._standing_on.index, old, -1
        yield old._standing_on.index, new, 1
    for child in result.born or ():
        yield end, child, 1


def _check_born(result: TickResult, here: Place) -> None:
    """Refuse newborns that are not a list of agents that are nowhere else."""
    if not isinstance(result.born, list | tuple):
        raise in_results.born_not_a_list(here.occupant, result.born)
    arriving = [getattr(result, name, None) for name in ("cell", "leave")]
    seen = set(map(id, [*arriving, *(result.others or {}).values()]))
    for child in result.born:
        if not (isinstance(child, AgentCell) and hasattr(child, "_standing_on")):
            raise _not_an_agent(child, here)
        if here.grid.catalogue.is_blank(type(child)):
            raise in_results.not_to_be_added(type(child))
        if id(child) in seen or is_placed(child):
            raise in_results.in_two_places(child)
        seen.add(id(child))


def check_result(result: TickResult, agent: AgentCell) -> None:
    """Refuse a tick result of any class, as a step would."""
    checks: Any = {Stay: check_stay, Move: check_move}
    checks.get(type(result), check_die)(result, agent._standing_on)


def _check_others(
    others: object, here: Place, there: Place, arriving: list[AgentCell | None]
) -> None:
    """Refuse what was given as others=. `arriving` is what the result itself puts down."""
    if not isinstance(others, Mapping):
        raise in_results.others_not_a_dictionary(here.occupant, others)
    target = there.occupant
    is_destroyed = there is not here and all(agent is not target for agent in arriving)
    if is_destroyed and others.get(target, target) is None:  # That only says so.
        others = {old: new for old, new in others.items() if old is not target}
    vacated = {here, there, *(_place_of_other(old, here, there) for old in others)}
    seen = set(map(id, arriving))
    cell_came_from = getattr(arriving[0], "_standing_on", None) if arriving else None
    for old, new in others.items():
        if new is None:
            continue
        if not (isinstance(new, AgentCell) and hasattr(new, "_standing_on")):
            raise _not_an_agent(new, here)
        place = new._standing_on
        if place is here is there and old._standing_on is cell_came_from:
            raise in_results.swap_through_others(here.occupant)
        if id(new) in seen or (place.occupant is new and place not in vacated):
            raise in_results.in_two_places(new)
        seen.add(id(new))


def _place_of_other(other: Any, here: Place, there: Place) -> Place:
    """Return where a key of others= stands, if it is an agent that may be named there."""
    place = getattr(other, "_standing_on", None)
    if isinstance(other, StateCell):
        why = in_results.IS_GROUND
    elif place is here:
        why = in_results.IS_THE_MOVER
    elif place is there:
        why = in_results.IS_THE_TARGET
    elif place is None or place.occupant is not other or place.grid is not here.grid:
        why = in_results.IS_NOT_HERE
    else:
        return cast("Place", place)
    raise in_results.not_an_other(here.occupant, other, why)


def _not_an_agent(given: object, here: Place) -> Exception:
    if isinstance(given, AgentCell):
        check_made(given)
    ground = here.grid.ground
    if ground is not None and ground.catalogue.find(given) is not None:
        return in_results.ground_for_an_agent(here.occupant, given)
    return in_results.not_an_agent(here.occupant, given, here.grid.cell_type)


def as_ground_state(given: object, mover: AgentCell) -> object:
    """Return the state that a tick result has as its ground=, or say why it is none."""
    ground = mover._grid.ground
    if ground is None:
        raise in_results.no_ground_to_change(mover, given)
    states = ground.catalogue
    if (state := states.find(given)) is None:
        raise in_results.not_a_ground_state(mover, given, states.owner, states.allowed)
    return state


def check_arrivals(arrivals: Mapping[Any, AgentCell]) -> None:
    """Refuse to put agents on those places between steps, if one would then be in two."""
    seen = set()
    for place, agent in arrivals.items():
        if id(agent) in seen or (is_placed(agent) and agent._standing_on is not place):
            raise in_results.in_two_places(agent)
        seen.add(id(agent))
