"""The comments in which a saved board says what its cells alone cannot.

Other programs skip them, as they do any comment.
"""

import re
from collections.abc import Iterable

#: Without this, the rows under an elementary rule are one row's history, as in Golly.
SEPARATE_ROWS = "Rows: each runs on its own"


def is_elementary(rule: str) -> bool:
    """Say whether a rule string is such as ``W30``, with no board after it."""
    return rule[:1] in ("W", "w") and rule[1:].isdigit()


def about_kinds(names: Iterable[str]) -> str:
    """Return a comment such as ``Kinds: 0=Water, 1=Fish``."""
    return "Kinds: " + ", ".join(f"{n}={name}" for n, name in enumerate(names))


def kinds_in(comments: Iterable[str]) -> dict[int, str]:
    """Return the name of the kind that each state number stands for, if any is given."""
    for comment in comments:
        if comment.startswith("Kinds: 0="):
            pairs = re.findall(r"(\d{1,9})=([^,]+)", comment)
            return {int(number): name.strip() for number, name in pairs}
    return {}
