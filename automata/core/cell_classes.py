"""Getting a learner's cell class ready for use, and making cells of it."""

from typing import Any, ClassVar, Self, TypeVar, cast

import attrs

from automata.core.fields import Setters, declared_fields, note_fields
from automata.errors import ReadOnlyError
from automata.mistakes.in_classes import (
    check_arguments,
    check_class,
    needs_arguments,
    no_super_init,
    not_a_cell_class,
)
from automata.mistakes.whose_code import is_generated

T = TypeVar("T")


class CheckedCell:
    """The parent of `Cell`. It has each subclass checked when that is first used."""

    __slots__ = ()
    #: The class that was checked. A subclass inherits its parent's, and so differs.
    _prepared: ClassVar[type | None] = None
    #: The names of the declared fields, and whether a cell can have others too.
    _fields: ClassVar[tuple[str, ...]]
    _has_dict: ClassVar[bool]
    #: The names that its __init__ is sure to take.
    _arguments: ClassVar[set[str]]
    #: None if replace() has more to do than to store the fields.
    _setters: ClassVar[Setters | None]

    def __new__(cls, *args: object, **fields: object) -> Self:
        """Check the class on its first use, and explain a wrong argument."""
        if cls._prepared is not cls:
            cast("Any", cls).check_params()
            _prepare(cls)
        if args or (fields and not fields.keys() <= cls._arguments):
            check_arguments(cls, args, fields)
        return object.__new__(cls)

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        """Remove the methods that a plain ``@define`` adds. attrs calls this.

        Its __eq__ and __repr__ would follow the neighbours for ever, and its
        __setattr__ would take the place of ours.
        """
        for name in ("__eq__", "__ne__", "__hash__", "__repr__", "__setattr__"):
            if name in vars(cls) and _is_from_attrs(vars(cls)[name]):
                delattr(cls, name)


def _is_from_attrs(method: object) -> bool:
    if method is None:  # attrs sets __hash__ to None when it adds __eq__.
        return True
    code = getattr(method, "__code__", None)
    return code is not None and (
        is_generated(code) or code.co_filename == attrs.fields.__code__.co_filename
    )


def _prepare(cls: type[Any]) -> None:
    if "_recipe" in vars(cls):  # with_params made it, so the code is all in its parent.
        as_cell_type(cls.__mro__[1])
    check_class(cls, declared_fields(cls))
    note_fields(cls)
    cls._arguments = {field.alias for field in attrs.fields(cls) if field.init}
    cls._prepared = cls


def as_cell_type(value: object) -> type[Any]:
    """Return `value` if it is a sound cell class, or say what is wrong with it."""
    if not (isinstance(value, type) and issubclass(value, CheckedCell)):
        raise not_a_cell_class(value, is_a_cell=isinstance(value, CheckedCell))
    if value._prepared is not value:
        _prepare(value)
    return value


def make_cell(cls: type[T]) -> T:
    """Return ``cls()``, or explain why a board cannot make its cells that way."""
    try:
        cell = cls()
    except ReadOnlyError:
        raise  # It is a TypeError too, but it has nothing to do with arguments.
    except TypeError as error:
        raise needs_arguments(cls, error) from error
    check_made(cell)
    return cell


def check_made(cell: object) -> None:
    """Refuse a cell whose own `__init__` left out its parent's."""
    if not hasattr(cell, "_grid"):
        raise no_super_init(type(cell))
