"""The values of --set, such as ``Shark.breed_age=10``."""

import ast
from collections.abc import Iterator, Sequence
from typing import Any

from automata.errors import BadValueError, suggestion


def tuned(kinds: Sequence[type[Any]], settings: Sequence[str]) -> list[type[Any]]:
    """Return `kinds` with the settings applied."""
    kinds = list(kinds)
    for index, values in changes_for(kinds, settings):
        kinds[index] = kinds[index].with_params(**values)
    return kinds


def changes_for(
    kinds: Sequence[type], settings: Sequence[str]
) -> Iterator[tuple[int, dict[str, object]]]:
    """Yield, for each setting, the index of its kind and the value by name."""
    names = [kind.__name__ for kind in kinds]
    for setting in settings:
        target, equals, text = setting.partition("=")
        owner, _, parameter = target.strip().rpartition(".")
        if not equals or (not owner and len(names) > 1):
            raise BadValueError(
                f"--set takes Class.parameter=value, as in {names[-1]}.name=10, not {setting!r}."
            )
        if owner and owner not in names:
            raise BadValueError(
                f"--set names no class here: {owner!r}. {suggestion(owner, names)}"
            )
        yield names.index(owner) if owner else 0, {parameter: _value(text.strip())}


def _value(text: str) -> object:
    try:
        return ast.literal_eval(text.title() if text in ("true", "false") else text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return text
