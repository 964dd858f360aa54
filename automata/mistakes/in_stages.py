"""Mistakes in the `stages` of a class."""

import inspect
from collections.abc import Iterable, Sequence, Set

from automata.errors import BadTypeError, BadValueError, brief, suggestion
from automata.mistakes.finding_the_line import see
from automata.mistakes.whose_code import is_engine, owner_of


def check_not_meant_for_stages(cls: type, value: object) -> None:
    """Refuse methods, or their names, that are not given as a tuple of names."""
    items = value if isinstance(value, tuple | list | Set) else [value]
    methods = [getattr(cls, x, None) if isinstance(x, str) else x for x in items]
    if not inspect.isfunction(value) and any(map(inspect.isfunction, methods)):
        owner = owner_of(cls, "stages")
        raise BadTypeError(
            f"{owner.__name__}.stages is {brief(value)}. Give a tuple of the methods' "
            'names, as in ("move", "eat"), or ("move",) for just one.'
            + see(owner, "stages")
        )


def unknown_stage(owner: type, stage: str, classes: Iterable[type]) -> BadValueError:
    methods = {
        name
        for cls in classes
        for name, member in inspect.getmembers_static(cls, inspect.isfunction)
        if not (name.startswith("_") or is_engine(member.__module__))
    }
    return BadValueError(
        f"{owner.__name__}.stages has {brief(stage)}, but there is no method of that name "
        f"for a generation to run. {suggestion(stage, sorted(methods))} If `stages` means "
        f"something else in this class, rename it.{see(owner, 'stages')}"
    )


def in_another_order(
    kind: type, its_own: Sequence[str], others: Sequence[str]
) -> BadValueError:
    return BadValueError(
        f"{kind.__name__} has the stages {tuple(its_own)}, and the other kinds here have "
        f"{tuple(others)}. A board runs them in one order, so make them agree."
        + see(owner_of(kind, "stages"), "stages")
    )
