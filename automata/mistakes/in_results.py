"""Mistakes in what tick() returns.

`mover` is the agent whose turn it is, or None for what a user asks for between steps.
"""

from automata.errors import BadTypeError, BadValueError, brief
from automata.mistakes.with_ground import no_ground


def _tick_of(mover: object) -> str:
    return "update()" if mover is None else f"{type(mover).__name__}.tick()"


def not_a_tick_result(mover: object, result: object) -> BadTypeError:
    return BadTypeError(
        f"{_tick_of(mover)} returned {brief(result)}. Every way through it must "
        "return Stay(cell), Move(to, cell) or Die()."
    )


def not_a_target(mover: object, to: object, *, is_a_state_cell: bool) -> BadValueError:
    if is_a_state_cell:
        why = "is a state cell. Move to the agent's own neighbour, whose ground that is"
    else:
        why = "is not a cell of this board. Move to one that is, such as a neighbour"
    return BadValueError(
        f"{_tick_of(mover)} returned a Move to {brief(to)}, which {why}."
    )


def not_an_agent(mover: object, given: object, background: type) -> BadTypeError:
    example = (
        "agent.replace(...)" if mover is None else f"self or {type(mover).__name__}()"
    )
    return BadTypeError(
        f"{_tick_of(mover)} asked to put {brief(given)} on the board. Give an agent, such "
        f"as {example}, or {background.__name__}() for nobody."
    )


def ground_for_an_agent(mover: object, given: object) -> BadTypeError:
    return BadTypeError(
        f"{_tick_of(mover)} gave {brief(given)} in place of an agent. A state of the "
        f"ground is given by name, as in Move(to, self, ground={brief(given)})."
    )


def in_two_places(agent: object) -> BadValueError:
    name = type(agent).__name__
    return BadValueError(
        f"One {name} object cannot be in two places. Make a new {name}() for each, "
        "or copy this one with its replace() method."
    )


def onto_its_own_kind(mover: object, to: object, background: type) -> BadValueError:
    return BadValueError(
        f"{_tick_of(mover)} returned a Move onto {brief(to)}, which is of its own kind "
        "and would be destroyed. To keep everyone, choose an empty cell from "
        f"self.neighbours_of({background.__name__}), or change places with "
        "leave=to or leave=to.replace(...). If you mean it, add others={to: None}."
    )


def no_room(mover: object, position: object, capacity: int | None) -> BadValueError:
    full = f"{brief(position)} is full: a position of this board holds {capacity}"
    if mover is None:
        fix = "Choose another position"
    else:
        full = f"{_tick_of(mover)} asked for too many agents in one place. {full}"
        fix = "Ask neighbours_of for the background kind, which gives those with room"
    if mover is not None and capacity == 1:
        fix = "Give birth with leave= or others="
    return BadValueError(f"{full}. {fix}, or give the controller a higher capacity=.")


def background_cannot_move(mover: object) -> BadValueError:
    return BadValueError(
        f"{_tick_of(mover)} returned a Move, but on a board with crowds the background "
        "stays at every position. Return a Stay, or make what moves a kind of its own."
    )


def born_not_a_list(mover: object, born: object) -> BadTypeError:
    return BadTypeError(
        f"{_tick_of(mover)} returned born={brief(born)}. Give a list of agents, as in "
        f"born=[{type(mover).__name__}()]."
    )


def not_to_be_added(background: type) -> BadValueError:
    return BadValueError(
        f"{background.__name__} is this board's background, which is there already. Give "
        "another kind of agent."
    )


def others_not_a_dictionary(mover: object, others: object) -> BadTypeError:
    if mover is None:
        return BadTypeError(
            "update() takes a dictionary, as in {agent: agent.replace(...)}, "
            f"not {brief(others)}."
        )
    return BadTypeError(
        f"{_tick_of(mover)} returned others={brief(others)}. Give a dictionary, as in "
        "others={neighbour: neighbour.replace(...)}."
    )


def swap_through_others(mover: object) -> BadValueError:
    return BadValueError(
        f"{_tick_of(mover)} changes places with another through others=. "
        "For that, return Move(other, self, leave=other)."
    )


# Why a cell may not be named in others=. Each completes "but that ...".
IS_GROUND = "is ground. An agent changes only the ground where it ends up, with ground="
IS_THE_MOVER = (
    "is the agent itself. Give what it becomes as the cell of its Stay or Move"
)
IS_THE_TARGET = "is where it moves to. To keep whoever is there, give them as leave="
IS_NOT_HERE = "is not a cell of this board. Name one that is, such as a neighbour"


def not_an_other(mover: object, other: object, why: str) -> BadValueError:
    if mover is None and why == IS_NOT_HERE:
        return BadValueError(
            f"update() was given {brief(other)}, which is not on this board. A step "
            "replaces an agent that changes, so take it afresh from game.agents() or "
            "game.agent(unique_id)."
        )
    return BadValueError(
        f"{_tick_of(mover)} has {brief(other)} among its others, but that {why}."
    )


def no_ground_to_change(mover: object, given: object) -> BadValueError:
    return BadValueError(
        f"{_tick_of(mover)} returned ground={brief(given)}. {no_ground('board')}"
    )


def not_a_ground_state(
    mover: object, given: object, ground: str, allowed: str
) -> BadValueError:
    return BadValueError(
        f"{_tick_of(mover)} returned ground={brief(given)}, which is not a state of "
        f"{ground}. Give {allowed}."
    )
