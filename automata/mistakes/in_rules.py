"""Mistakes that a rule makes as it runs, in next_state() or in tick()."""

import re
import traceback
from collections.abc import Iterable, Iterator, Mapping, Set
from random import Random
from typing import Any

from automata.errors import (
    AutomataError,
    BadTypeError,
    BadValueError,
    NoAttributeError,
    ReadOnlyError,
    brief,
    suggestion,
)
from automata.mistakes.finding_the_line import (
    line_that_answered,
    method_without_self,
    see,
)
from automata.mistakes.spelling import add_spelling
from automata.mistakes.whose_code import learners_line, owner_of


def add_context(
    error: BaseException,
    cls: type,
    position: object,
    generation: int,
    stage: str,
) -> None:
    """Add notes to an error about whose turn it was, and about how to mend it."""
    add_spelling(error)
    if isinstance(error, TypeError) and re.match(
        r"(Stay|Move|Die)\.__init__\(\) takes", str(error)
    ):
        error.add_note("Give ground=, others= and born= by name.")
    when = ""
    if stage not in ("next_state", "tick"):
        when = f", in the stage {stage}"
        if isinstance(error, AutomataError):  # Our messages name the usual method.
            error.args = (re.sub(r"\b(next_state|tick)(?=\(\))", stage, str(error)),)
    error.add_note(
        f"It was the turn of the {cls.__name__} at {brief(position)}{when}. "
        f"The board is still at generation {generation}."
    )
    if selfless := method_without_self(error, cls):
        owner, name = selfless
        fix = f"A method needs self first, as in 'def {name}(self, ...):'."
        error.add_note(fix + see(owner, name))
    elif not learners_line(error):  # The traceback does not lead to the rule.
        said = re.search(r"returned (.+?)(, which|\. )", str(error))
        if line := line_that_answered(
            getattr(cls, stage, None), said[1] if said else ""
        ):
            error.add_note(f"See {line}")


def check_not_percentage(cell: object, p: float) -> None:
    """Refuse chance(30), which would always be True."""
    if p > 1 and isinstance(p, int):
        raise BadValueError(
            f"{type(cell).__name__} asked for chance({p}), but a probability is "
            f"from 0 to 1. For {p}%, write {p / 100}."
        )


def no_rule(cell: object) -> BadTypeError:
    """Return the error for a state cell class that has no next_state."""
    return BadTypeError(
        f"{type(cell).__name__} has no rule. Give it a method "
        "'def next_state(self):' that returns the new state."
    )


def not_a_state(rule: str, answer: object, allowed: str) -> Exception:
    """Return the error for a next_state() that answered with something else."""
    if answer is None:
        return BadTypeError(
            f"{rule}.next_state() returned None. Make sure that every way "
            f"through it ends with a return of {allowed}."
        )
    return BadValueError(
        f"{rule}.next_state() returned {brief(answer)}, which is not one of "
        f"its states. Return {allowed}."
    )


def no_id(agent: object) -> NoAttributeError:
    """Return the error for the unique_id of an agent that is on no board."""
    return NoAttributeError(
        f"This {type(agent).__name__} has no unique_id: it is not on a board yet. "
        "Take it from one, as in game[0, 0]."
    )


# Changing what must not be changed.


def whose_turn() -> Any:
    """Return the agent whose tick(), or one of whose stages, is running, if any."""
    for frame, _ in traceback.walk_stack(None):
        code = frame.f_code
        agent = frame.f_locals.get(code.co_varnames[0]) if code.co_argcount else None
        if hasattr(type(agent), "neighbours_of"):  # Other things have a tick too.
            grid = getattr(agent, "_grid", None)
            if code.co_name in ("tick", vars(grid).get("stage") if grid else None):
                return agent
    return None


def no_change_in_a_step(cell_type: type) -> ReadOnlyError:
    """Return the error for a rule that calls place(), step() or the like."""
    return ReadOnlyError(
        f"A rule tried to change the {cell_type.__name__} board in the "
        "middle of a step. Return what should happen, and the controller does it."
    )


def no_assignment(cell: object, name: str) -> ReadOnlyError:
    """Return the error for a rule that assigns to a state cell."""
    if (agent := whose_turn()) is not None:
        return ReadOnlyError(
            f"{type(agent).__name__}.tick() assigned to the {name} of a "
            f"{type(cell).__name__}. An agent can change only the state of the ground "
            "where it ends its turn, as in Move(to, self, ground=...). Keep all that "
            "changes in that state."
        )
    return ReadOnlyError(
        f"{type(cell).__name__}.next_state() assigned to a cell's {name}, but other "
        "cells still need to see this generation. Return the new state instead, "
        "and keep everything that changes in the state."
    )


def no_field_to_set(cell: object, name: str, fields: Iterable[str]) -> ReadOnlyError:
    """Return the error for assigning to a name that a state cell does not have."""
    return ReadOnlyError(
        f"A {type(cell).__name__} has no field {name!r} to set. "
        + suggestion(name, fields)
    )


#: What to write in place of an assignment to an agent, by when it was tried.
_WAYS_TO_CHANGE = {
    "between steps": (
        "Put a changed copy in its place: game[x, y] = agent.replace({name}=...)."
    ),
    "its own turn": (
        "Make a changed copy with self.replace({name}=...), and return that "
        "from tick() inside a Stay or a Move."
    ),
    "another's turn": (
        "It is not the agent whose turn it is, so name it in the result, as in "
        "Stay(self, others={{other: other.replace({name}=...)}})."
    ),
    "the ground's step": (
        "Only an agent's own turn can change it, or another's with others=."
    ),
}


def is_immutable(
    agent: object, name: str, fields: Iterable[str], when: str
) -> ReadOnlyError:
    """Return the error for assigning to an agent."""
    way = _WAYS_TO_CHANGE[when].format(name=name)
    if name == "ground" and name not in fields:
        way = "To change the ground, give ground=... to a Stay or a Move."
    return ReadOnlyError(
        f"A {type(agent).__name__} is immutable, so its {name} cannot be "
        f"assigned to. {way}"
    )


#: What to write in place of each sort of mutable value.
_WAYS_TO_FREEZE: dict[Any, str] = {
    Set: "a frozenset, as in '{name}: frozenset = frozenset()'. Add to it with "
    "replace({name}=self.{name} | {{item}})",
    Mapping: "a tuple of (key, value) pairs, as in '{name}: tuple = ()', and read it "
    "with dict(self.{name})",
    Random | Iterator: "self.rng for chance, and a number to count with",
    Iterable: "a tuple, as in '{name}: tuple = ()'. Add to it with "
    "replace({name}=(*self.{name}, item))",
    object: "a tuple, or put @attrs.frozen above its class",
}


def mutable_field(cls: type, name: str, value: object) -> BadTypeError:
    """Return the error for a field that is, or holds, a value such as a list."""
    way = next(way for sort, way in _WAYS_TO_FREEZE.items() if isinstance(value, sort))
    return BadTypeError(
        f"{cls.__name__}.{name} holds a {type(value).__name__}, which can be changed in "
        "place. Every copy of the cell would share it, and no change could be undone. "
        f"Use {way.format(name=name)}.{see(owner_of(cls, name), name)}"
    )


def no_such_field(
    agent: object, name: str, fields: Iterable[str], *, on_ground: bool
) -> BadTypeError:
    """Return the error for a name that was given to replace(), and is not a field."""
    if name == "ground" and on_ground:
        fix = (
            "To change the ground, give it to the tick result, as in "
            "Stay(self, ground=...)."
        )
    else:
        fix = (
            f"{suggestion(name, fields)} A new field needs a type, "
            "and @attrs.define above the class."
        )
    return BadTypeError(f"{type(agent).__name__} has no field {name!r}. {fix}")
