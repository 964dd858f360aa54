"""Mistakes that a rule makes as it runs, in next_state() or in tick()."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, cast

from automata.errors import BadTypeError, BadValueError, brief
from automata.fields import is_placed
from automata.guards.cells import GuardedAgent, GuardedStateCell, check_made
from automata.guards.pointing import line_that_answered, method_without_self, see
from automata.origins import learners_line
from automata.spelling import add_argument_names

if TYPE_CHECKING:
    from automata.core.agent_cell import AgentCell
    from automata.core.cell import Cell
    from automata.core.place import Place
    from automata.core.tick import Die, Move, Stay
    from automata.legends.states import StateLegend


def add_context(error: BaseException, cell: Cell) -> None:
    """Add a note to an error about whose turn it was."""
    grid = cell._grid
    x, y = grid.geometry.position(cell._index)
    add_argument_names(error, type(cell))
    if isinstance(error, TypeError) and re.match(
        r"(Stay|Move|Die)\.__init__\(\) takes", str(error)
    ):
        error.add_note("Give ground= and others= by name.")
    error.add_note(
        f"It was the turn of the {type(cell).__name__} at ({x}, {y}). "
        f"The board is still at generation {grid.generation}."
    )
    _point_at_the_rule(error, type(cell))


def _point_at_the_rule(error: BaseException, cls: type[Cell]) -> None:
    """Add a note with the learner's line, where the traceback does not lead to it."""
    if selfless := method_without_self(error, cls):
        owner, name = selfless
        fix = f"A method needs self first, as in 'def {name}(self, ...):'."
        error.add_note(fix + see(owner, name))
    elif not learners_line(error):
        rule = getattr(cls, "tick" if issubclass(cls, GuardedAgent) else "next_state")
        if line := line_that_answered(rule, with_none="returned None" in str(error)):
            error.add_note(f"See {line}")


def check_not_percentage(cell: object, p: float) -> None:
    """Refuse chance(30), which would always be True."""
    if p > 1 and isinstance(p, int):
        raise BadValueError(
            f"{type(cell).__name__} asked for chance({p}), but a probability is "
            f"from 0 to 1. For {p}%, write {p / 100}."
        )


def no_rule(cell: Cell) -> BadTypeError:
    """Return the error for a state cell class that has no next_state."""
    return BadTypeError(
        f"{type(cell).__name__} has no rule. Give it a method "
        "'def next_state(self):' that returns the new state."
    )


def as_answer(answer: object, legend: StateLegend) -> object:
    """Return the state that next_state() answered with, or say why it is not one."""
    state = legend.find(answer)
    if state is not None:
        return state
    if answer is None:
        raise BadTypeError(
            f"{legend.owner}.next_state() returned None. Make sure that every way "
            f"through it ends with a return of {legend.allowed}."
        )
    raise BadValueError(
        f"{legend.owner}.next_state() returned {brief(answer)}, which is not one of "
        f"its states. Return {legend.allowed}."
    )


def not_a_tick_result(here: Place, result: object) -> BadTypeError:
    """Return the error for a tick() that returned anything else."""
    return BadTypeError(
        f"{type(here.occupant).__name__}.tick() returned {brief(result)}. Every way "
        "through it must return Stay(cell), Move(to, cell) or Die()."
    )


# The next two run on every turn. So they look only for what is wrong with an agent, and
# learn from an AttributeError if they were given something else.


def check_stay(here: Place, stay: Stay) -> None:
    """Refuse a Stay that could not be carried out."""
    cell = stay.cell
    if stay.others is not None:
        _check_others(here, here, stay.others, [cell])
    try:
        if cell._standing_on.occupant is cell and cell is not here.occupant:
            raise _in_two_places(cell)
    except AttributeError:
        raise _not_an_agent(here, cell) from None


def check_move(here: Place, move: Move) -> None:
    """Refuse a Move that could not be carried out."""
    to, cell, leave = move.to, move.cell, move.leave
    try:
        there = to._standing_on
        is_on_this_board = there.occupant is to and there.grid is here.grid
    except AttributeError:
        is_on_this_board = False
    if not is_on_this_board and isinstance(to, GuardedStateCell):
        raise BadValueError(
            f"{type(here.occupant).__name__}.tick() returned a Move to {brief(to)}, which "
            "is a state cell. Move to the agent's own neighbour, whose ground that is."
        )
    if not is_on_this_board:
        raise BadValueError(
            f"{type(here.occupant).__name__}.tick() returned a Move to {brief(to)}, which "
            "is not a cell of this board. Move to one that is, such as a neighbour."
        )
    for agent in (cell,) if leave is None or leave is to else (cell, leave):
        try:
            place = agent._standing_on
            # The mover and its target both lose their places, so either may be reused.
            if place.occupant is agent and place not in (here, there):
                raise _in_two_places(agent)
        except AttributeError:
            raise _not_an_agent(here, agent) from None
    if cell is leave and there is not here:
        raise _in_two_places(cell)
    if move.others is not None:
        _check_others(here, there, move.others, [cell, leave])


def check_die(here: Place, die: Die) -> None:
    """Refuse a Die that could not be carried out."""
    if die.others is not None:
        _check_others(here, here, die.others, [])


def check_result(agent: AgentCell, result: Any) -> None:
    """Refuse a tick result of any class, as the grid would."""
    checks: Any = {"Stay": check_stay, "Move": check_move}
    checks.get(type(result).__name__, check_die)(agent._standing_on, result)


def _check_others(
    here: Place, there: Place, others: object, arriving: list[AgentCell | None]
) -> None:
    """Refuse what was given as others=. `arriving` is what the result itself puts down."""
    if not isinstance(others, Mapping):
        raise BadTypeError(
            f"{type(here.occupant).__name__}.tick() returned others={brief(others)}. Give "
            "a dictionary, as in others={neighbour: neighbour.replace(...)}."
        )
    vacated = {here, there, *(_place_of_other(here, there, old) for old in others)}
    seen = set(map(id, arriving))
    cell_came_from = getattr(arriving[0], "_standing_on", None) if arriving else None
    for old, new in others.items():
        if not (isinstance(new, GuardedAgent) and hasattr(new, "_standing_on")):
            raise _not_an_agent(here, new)
        place = new._standing_on
        if place is here is there and old._standing_on is cell_came_from:
            raise BadValueError(
                f"{type(here.occupant).__name__}.tick() changes places with another "
                "through others=. For that, return Move(other, self, leave=other)."
            )
        if id(new) in seen or (place.occupant is new and place not in vacated):
            raise _in_two_places(new)
        seen.add(id(new))


def _place_of_other(here: Place, there: Place, other: Any) -> Place:
    """Return where a key of others= stands, if it is an agent that may be named there."""
    place = getattr(other, "_standing_on", None)
    if isinstance(other, GuardedStateCell):
        why = (
            "is ground. An agent changes only the ground where it ends up, with ground="
        )
    elif place is here:
        why = (
            "is the agent itself. Give what it becomes as the cell of its Stay or Move"
        )
    elif place is there:
        why = "is where it moves to. To keep whoever is there, give them as leave="
    elif place is None or place.occupant is not other or place.grid is not here.grid:
        why = "is not a cell of this board. Name one that is, such as a neighbour"
    else:
        return cast("Place", place)
    raise BadValueError(
        f"{type(here.occupant).__name__}.tick() has {brief(other)} among its others, "
        f"but that {why}."
    )


def _not_an_agent(here: Place, given: Any) -> BadTypeError:
    if issubclass(type(given), GuardedAgent):
        check_made(given)
    name, background = type(here.occupant).__name__, here.grid.cell_type.__name__
    ground = here.grid.ground
    if ground is not None and ground.legend.find(given) is not None:
        return BadTypeError(
            f"{name}.tick() gave {brief(given)} in place of an agent. A state of the "
            f"ground is given by name, as in Move(to, self, ground={brief(given)})."
        )
    return BadTypeError(
        f"{name}.tick() asked to put {brief(given)} on the "
        f"board. Give an agent, such as self or {name}(), or {background}() for nobody."
    )


def check_arrivals(arrivals: Mapping[Place, AgentCell]) -> None:
    """Refuse to put agents on those places, if one would then be in two."""
    seen = set()
    for place, agent in arrivals.items():
        if id(agent) in seen or (is_placed(agent) and place.occupant is not agent):
            raise _in_two_places(agent)
        seen.add(id(agent))


def _in_two_places(agent: object) -> BadValueError:
    name = type(agent).__name__
    return BadValueError(
        f"One {name} object cannot be in two places. Make a new {name}() for each, "
        "or copy this one with its replace() method."
    )
