"""Names that are nearly right: American spellings, and arguments that do not exist."""

import inspect
import re
import sys
import traceback
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from automata.errors import BadTypeError, NoAttributeError, suggestion
from automata.hints import signature_of

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
T = TypeVar("T", bound=type)

_WRONG_NAME = re.compile(r"(\w+)\.(\w+)\(\) got an unexpected keyword argument '(\w+)'")
_BRITISH = {"neighbor": "neighbour", "color": "colour", "randomize": "randomise"}


def british(name: str) -> str:
    """Return a name as this package spells it."""
    for american, ours in _BRITISH.items():
        name = name.replace(american, ours)
    return name


class American:
    """A class attribute that cannot be read, and says how its name is spelt here.

    One __getattr__ method could do the job of all of these, but it would slow down the
    reading of every attribute of every cell.
    """

    def __set_name__(self, owner: type, name: str) -> None:
        self._owner, self._name = owner, name

    def __get__(self, instance: object, cls: type) -> object:
        # A mixin that comes later among the parents may have that very name.
        later = super(self._owner, cls if instance is None else instance)
        if hasattr(later, self._name):
            return getattr(later, self._name)
        # A loop over dir(cls) reads every name without spelling any, and must not fail.
        caller = sys._getframe(1).f_code  # noqa: SLF001
        if instance is None and self._name not in caller.co_names + caller.co_consts:
            return self
        ours = british(self._name)
        hint = f" The spelling here is {ours}." if hasattr(cls, ours) else ""
        raise NoAttributeError(f"{cls.__name__} has no attribute {self._name!r}.{hint}")


def without_american(thing: object) -> list[str]:
    """Return the names that an object or a class really has."""
    return [
        name
        for name in (dir(thing) if isinstance(thing, type) else object.__dir__(thing))
        if not isinstance(inspect.getattr_static(thing, name, None), American)
    ]


def names_its_arguments(
    function: Callable[Arguments, Result],
) -> Callable[Arguments, Result]:
    """Return a function that answers a wrong argument name with the right ones."""

    @wraps(function)
    def checked(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        __tracebackhide__ = True
        try:
            return function(*args, **kwargs)
        except TypeError as error:
            # If the traceback ends here, then the function was never entered.
            if error.__traceback__ and not error.__traceback__.tb_next:
                _check_names(function, args, kwargs)
            raise

    return checked


def methods_name_their_arguments(cls: T) -> T:
    """Put `names_its_arguments` on __init__ and on each public method of a class."""
    for name, member in list(vars(cls).items()):
        function = getattr(member, "__func__", member)
        if inspect.isfunction(function) and (name[0] != "_" or name == "__init__"):
            checked: Any = names_its_arguments(function)
            setattr(cls, name, checked if function is member else type(member)(checked))
    return cls


def add_argument_names(error: BaseException, cls: type) -> None:
    """Add the right names to Python's own error for a wrong one in a rule of `cls`.

    What a rule calls is called too often to be wrapped in `names_its_arguments`.
    """
    if isinstance(error, TypeError) and (wrong := _WRONG_NAME.match(str(error))):
        owner, method, name = wrong.groups()
        *_, (caller, _) = traceback.walk_tb(error.__traceback__)
        classes = caller.f_globals | {parent.__name__: parent for parent in cls.__mro__}
        if inspect.isfunction(function := getattr(classes.get(owner), method, None)):
            hint = suggestion(british(name), _arguments_of(function))
            error.args = (f"{wrong[0]}. {hint}",)


def _arguments_of(*functions: Any) -> dict[str, None]:
    return {
        name: None
        for function in functions
        for name, parameter in signature_of(function).parameters.items()
        if parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY)
        if name not in ("self", "cls")
    }


def _check_names(function: Any, args: tuple[Any, ...], given: Iterable[str]) -> None:
    functions, title = [function], function.__name__
    if title == "__init__":  # A subclass passes its other arguments on to its parent.
        cls = type(args[0])
        functions = [vars(c)[title] for c in cls.__mro__[:-1] if title in vars(c)]
        title = cls.__name__
    known = _arguments_of(*functions)
    for name in given:
        if name not in known:
            hint = suggestion(british(name), known)
            raise BadTypeError(f"{title}() has no argument {name!r}. {hint}") from None
