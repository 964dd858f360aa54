"""What a tick result may ask for. Each is checked before any of it is carried out.

It may name only agents that are on this board, and put no agent in two places.
"""

from collections.abc import Mapping
from typing import Any, cast

from automata.core.agent_cell import AgentCell
from automata.core.cell_classes import check_made
from automata.core.fields import is_placed
from automata.core.places import Place
from automata.core.state_cell import StateCell
from automata.core.tick import Die, Move, Stay, TickResult
from automata.mistakes import in_results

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
    if move.others is not None:
        _check_others(move.others, here, there, [cell, leave])
    if to._id_on_board is not None and there is not here:  # The background has no id.
        _check_is_meant(move, here)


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


def check_arrivals(arrivals: Mapping[Place, AgentCell]) -> None:
    """Refuse to put agents on those places between steps, if one would then be in two."""
    seen = set()
    for place, agent in arrivals.items():
        if id(agent) in seen or (is_placed(agent) and place.occupant is not agent):
            raise in_results.in_two_places(agent)
        seen.add(id(agent))
