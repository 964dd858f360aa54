"""A misspelt name overrides nothing, so the class would run with its parent's member."""

import difflib
import inspect
from collections.abc import Iterable
from types import MemberDescriptorType

from automata.errors import BadTypeError
from automata.mistakes.finding_the_line import see
from automata.mistakes.spelling import british
from automata.mistakes.whose_code import holds_rules, is_ours, owner_of

RULE_METHODS = ("next_state", "tick")
#: What other frameworks call the method that ours calls next_state or tick.
_OTHER_NAMES = "step update next rule newstate nextgeneration getnextstate"
#: How alike two names must be, from 0 to 1, for one to be taken as a slip for the other.
_NEAR = 0.84


def check_spelling(cls: type, owner: type, used: set[str]) -> None:
    """Refuse a name in `owner` that is not `used`, and was surely meant for another."""
    parents = [parent for parent in cls.__mro__ if owner not in parent.__mro__]
    inherited = {name for parent in parents for name in vars(parent)}
    # The class still has these from its parents, so it may have meant to override one.
    others = [n for n in inherited if n[0] != "_" and owner_of(cls, n) in parents]
    for name, member in vars(owner).items():
        is_a_field = isinstance(member, MemberDescriptorType)
        if name[0] == "_" or name in inherited or name in used or is_a_field:
            continue
        is_a_rule_string = name == "rule" and isinstance(member, str)
        if is_a_rule_string and _is_not_written(cls, "next_state"):
            raise BadTypeError(
                f"{owner.__name__}.rule is not used. Write a next_state method, or give "
                "the rule string to the controller, as in Life(40, 20, rule=...)."
                + see(owner, name)
            )
        if meant := _meant(cls, name, member, sorted(others)):
            raise BadTypeError(
                f"{owner.__name__} defines {name}, which its rule does not use. Did you "
                f"mean {meant}? If not, start its name with an underscore."
                + see(owner, name)
            )


def _meant(cls: type, name: str, member: object, others: list[str]) -> str | None:
    """Return the one of `others` that a name stands for, if there is one."""
    is_a_method = inspect.isfunction(member)
    alike = [n for n in others if _is_to_override(cls, n, by_a_method=is_a_method)]
    rules = [method for method in RULE_METHODS if method in alike]
    if rules and _is_not_written(cls, rules[0]) and not hasattr(cls, "stages"):
        is_an_alias = _plain(name) in {
            *_OTHER_NAMES.split(),
            *map(_plain, RULE_METHODS),
        }
        if is_an_alias or _nearest(name, rules, _NEAR):
            return rules[0]
    if _plain(name) == "stage" and isinstance(member, tuple):
        return "stages" if all(hasattr(cls, str(each)) for each in member) else None
    # A near miss counts only for our own names. A learner's may well be near each other.
    ours = [n for n in alike if any(is_ours(c) and n in vars(c) for c in cls.__mro__)]
    near = None if isinstance(member, property) else _nearest(name, ours, _NEAR)
    return _nearest(name, alike, 1) or near


def _is_to_override(cls: type, name: str, *, by_a_method: bool) -> bool:
    """Say whether a member is there to be overridden, by a method or else by a value."""
    owner, member = owner_of(cls, name), inspect.getattr_static(cls, name)
    if name in (*RULE_METHODS, "check_params"):
        return by_a_method
    if name in ("symbol", "colour") or not hasattr(member, "__get__"):
        return not by_a_method
    is_a_hook = holds_rules(owner.__module__) or not is_ours(owner)
    return is_a_hook and inspect.isfunction(member) == by_a_method


def _is_not_written(cls: type, rule: str) -> bool:
    """Say whether a class has only the rule of LifeCell, StateCell or AgentCell."""
    owner = owner_of(cls, rule)
    return is_ours(owner) and owner.__name__.endswith("Cell")


def _nearest(name: str, names: Iterable[str], likeness: float) -> str | None:
    by_spelling = {
        _plain(each): each for each in names if abs(len(each) - len(name)) < 4
    }
    near = difflib.get_close_matches(_plain(name), by_spelling, 1, likeness)
    return by_spelling[near[0]] if near else None


def _plain(name: str) -> str:
    return british(name.lower()).replace("_", "")
