"""Names of a learner's that are also ours, where inheritance would not do what was meant.

A name in the body of a subclass overrides ours, as in any Python. But a parent that is
listed after ours does not, and nor does an assignment in `__init__`.
"""

import inspect

from automata.errors import BadTypeError, ReadOnlyError
from automata.mistakes.finding_the_line import see
from automata.mistakes.whose_code import is_library, is_ours, owner_of

#: The package never uses these members itself, so a learner may override one.
CONVENIENCES = ("controller", "ground", "here", "occupant", "position", "unique_id")


def check_nothing_is_hidden(cls: type) -> None:
    """Refuse a mixin whose member is hidden by a method or a property of ours."""
    for mixin in cls.__mro__:
        if is_library(mixin.__module__) or vars(mixin).get("_is_protocol"):
            continue
        for name, member in vars(mixin).items():
            if name.startswith("_") or getattr(member, "__isabstractmethod__", False):
                continue
            owner = owner_of(cls, name)
            ours = vars(owner)[name] if is_ours(owner) else None
            if inspect.isfunction(ours) or isinstance(ours, property):
                raise BadTypeError(
                    f"{mixin.__name__}.{name} is hidden by {owner.__name__}'s. "
                    f"Put {mixin.__name__} first among the parents.{see(mixin, name)}"
                )


def check_is_not_our_property(cls: type, name: str) -> None:
    """Explain an assignment that has failed, if the name is one of our properties."""
    owner = owner_of(cls, name)
    if is_ours(owner) and isinstance(vars(owner)[name], property):
        fix = "Give your own attribute another name"
        if name in CONVENIENCES:
            fix += (
                f", or override ours by writing {name} = None in the body of the class"
            )
        raise ReadOnlyError(
            f"{cls.__name__} cannot assign to {name}, because that is a read-only "
            f"property of {owner.__name__}. {fix}."
        ) from None
