"""Mistakes about the ground that lies under the agents."""

from typing import Any

from automata.errors import BadTypeError, BadValueError, NoAttributeError, ReadOnlyError
from automata.mistakes.functions import functions_of
from automata.mistakes.in_parameters import check_is_a_kind
from automata.mistakes.whose_code import is_ours, owner_of


def ground_under_state_cells(above: type) -> BadTypeError:
    return BadTypeError(
        f"Only agents stand on ground, and {above.__name__} is a state cell. Give the "
        "background kind of agent first, as in "
        f"Controller(Empty, ..., ground={above.__name__})."
    )


def ground_of_agents(ground: type) -> BadTypeError:
    return BadTypeError(
        f"The ground is made of state cells, and {ground.__name__} is not one. Give a "
        "subclass of StateCell, and put agents on the board with scatter()."
    )


def ground_in_the_order(ground: type) -> BadValueError:
    return BadValueError(
        f"The order is for kinds of agent. Leave {ground.__name__} out of it: the ground "
        "always steps after them."
    )


def ground_is_not_a_kind(ground: type) -> BadTypeError:
    """Return the error for looking for the ground among the agents."""
    return BadTypeError(
        f"{ground.__name__} is ground, and not a kind of agent. Look under each "
        "agent, as in cell.ground.state, or ask game.ground."
    )


def check_can_be_here(kind: Any) -> None:
    """Refuse to ask here() for what is not a kind of agent, and so would never be found."""
    if type(kind) is not type:  # An ordinary class needs no checking.
        check_is_a_kind(kind)
    classes: tuple[type, ...] = kind if isinstance(kind, tuple) else (kind,)
    for cls in classes:
        if hasattr(cls, "next_state") and not hasattr(cls, "neighbours_of"):
            raise ground_is_not_a_kind(cls)


def no_ground(asker: str) -> NoAttributeError:
    """Return the error for asking about the ground of a board that has none."""
    return NoAttributeError(
        f"This {asker} has no ground. Give its controller a StateCell class for that, "
        "as in Controller(Empty, 40, 20, ground=Grass)."
    )


def no_ground_under(agent: object, *, is_on_a_board: bool) -> NoAttributeError:
    """Return the error for ``agent.ground``, where there is none."""
    name = type(agent).__name__
    if is_on_a_board:
        return no_ground(f"{name}'s board")
    return NoAttributeError(
        f"This {name} is not on a board, so there is no ground under it. "
        "Take an agent from a controller, as in game[0, 0]."
    )


def no_occupant(cell: object) -> NoAttributeError:
    """Return the error for ``cell.occupant``, on a state cell that is not ground."""
    name = type(cell).__name__
    return NoAttributeError(
        f"This {name} is not the ground of a board of agents, so it has no occupant. "
        f"Make it one, as in Controller(Empty, 40, 20, ground={name})."
    )


def not_on_its_own(ground: type, method: str) -> ReadOnlyError:
    """Return the error for stepping or restoring the ground without its agents."""
    return ReadOnlyError(
        f"The {ground.__name__} is the ground of a board, and keeps time with "
        f"its agents. Write game.{method}(), not game.ground.{method}()."
    )


def check_ground_is_not_tested(kind: type) -> None:
    """Refuse ``if self.ground:`` in a kind of agent that has come to a board with ground."""
    if not is_ours(owner_of(kind, "ground")):
        return  # The learner has overridden it.
    for function in functions_of([kind]):
        code, steps = function.code, function.steps
        is_a_method = function.code.co_name in dir(kind) and code.co_argcount
        me = code.co_varnames[0] if is_a_method else "self"
        # Other things have a ground too, as a tick result does. These are surely cells.
        finds_cells = any(
            name.startswith(("neighbour", "pick")) for name in code.co_names
        )
        has_only_cells = "tick" not in code.co_names and (
            finds_cells or code.co_name[0] == "<"
        )
        for before, step, after in zip(steps, steps[1:], steps[2:], strict=False):
            is_tested = step[:2] == ("attribute", "ground") and after.does == "test"
            is_a_cells = before[:2] == ("variable", me) or (
                has_only_cells and before.does not in ("attribute", "global")
            )
            # It does no harm in "self.ground and self.ground.state".
            if is_tested and is_a_cells and ".ground." not in function.quote(step):
                raise BadTypeError(
                    f"{kind.__name__} tests ground, which is a cell and so always true. "
                    f"Test ground.state. See {function.quote(step)}"
                )
