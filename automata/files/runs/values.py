"""One value as JSON, and back: a state, a field, a parameter or a class."""

import json
import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, Flag
from functools import reduce
from operator import or_
from typing import Any

from automata.core.cell import Cell
from automata.core.cell_classes import as_cell_type
from automata.core.copying.attributes import take_apart
from automata.core.copying.contents import Gap
from automata.core.parameters.checks import check_parameters
from automata.core.parameters.of_a_class import parameters
from automata.core.parameters.variants import variant, whole_recipe_of
from automata.core.records import is_record
from automata.errors import BadValueError, brief
from automata.files.runs import objects
from automata.files.runs.document import Entry
from automata.files.runs.forms import (
    FORMS,
    FORMS_BY_NAME,
    NUMPY_NUMBER,
    as_tuples,
    holds_numpy_numbers,
)
from automata.files.runs.names import Classes, Finder, Namer

#: How many tuples and records may be inside one another.
MAX_DEPTH = 40
#: The keys that name a class.
CLASS_KEYS = ("class", "with_params", "called")
#: The ids of the lists and the like that have been met, or None where none is allowed.
Seen = set[int] | None


@contextmanager
def storing(cls: type, name: str) -> Iterator[None]:
    """Put the class and the field before a complaint about a value."""
    try:
        yield
    except BadValueError as error:
        raise BadValueError(f"in {cls.__name__}.{name}, {error}") from None


def is_plain(value: Any) -> bool:
    """Say whether JSON can hold a value just as it is."""
    if type(value) is float:
        return math.isfinite(value)
    if type(value) is int:
        return value.bit_length() <= 1000  # Python will not read a very long decimal.
    return value is None or type(value) in (bool, str)


class Encoder:
    """Turns the values of one run into what the json module can write."""

    def __init__(self) -> None:
        self.name_of = Namer().name_of

    def value(self, value: Any, seen: Seen = None, depth: int = 0) -> Any:
        """Return one value. Lists and the like are allowed only if `seen` is a set."""
        cls = type(value)
        if is_plain(value):
            return value
        if depth > MAX_DEPTH:
            raise BadValueError(f"the values are nested more than {MAX_DEPTH} deep.")
        if cls is tuple:
            return [self.value(item, seen, depth + 1) for item in value]
        if form := FORMS.get(cls):
            if form.can_change:
                _check_may_change(value, seen)
            return {form.name: self.value(tuple(form.parts_of(value)), seen, depth)}
        if value is Gap.UNSET:
            return {"unset": True}
        if isinstance(value, Enum) and value.name in cls.__members__:
            return {"enum": self.name_of(cls), "name": value.name}
        if isinstance(value, Flag) and reduce(or_, value, cls(0)) == value:
            return {"flags": self.name_of(cls), "names": [flag.name for flag in value]}
        if isinstance(value, type):
            return self.class_(value, depth)
        if is_record(cls):
            return {"record": self.name_of(cls), **self.insides(value, seen, depth)}
        if cls.__module__ == "numpy" and holds_numpy_numbers(value):
            if value.ndim:
                _check_may_change(value, seen)
            numbers = self.value(as_tuples(value.tolist()), depth=depth)
            return {"numpy": value.dtype.name, "value": numbers}
        raise _cannot_be_stored(value, seen)

    def insides(self, thing: object, seen: Seen, depth: int = 0) -> dict[str, Any]:
        """Return the fields and the attributes of an object."""
        cls, encoded = type(thing), {}
        for name, value in take_apart(thing).items():
            with storing(cls, name):
                encoded[name] = self.value(value, seen, depth + 1)
        return objects.fields_and_attributes(cls, encoded)

    def class_(self, cls: type[Any], depth: int = 0) -> dict[str, Any]:
        """Return a class's name, with whatever with_params() has given to it."""
        parent, values, called = whole_recipe_of(cls)
        encoded: dict[str, Any] = {"class": self.name_of(parent)}
        if parent is not cls:
            encoded["with_params"] = self.parameters(parent, values, depth)
        if called:
            encoded["called"] = called
        return encoded

    def parameters(
        self, cls: type, values: Mapping[str, object], depth: int = 0
    ) -> dict[str, Any]:
        """Return a class's parameters. Each may hold lists and the like."""
        encoded = {}
        for name, value in values.items():
            with storing(cls, name):
                encoded[name] = self.value(value, set(), depth + 1)
        return encoded


def _check_may_change(value: object, seen: Seen) -> None:
    """A file has each value once for each place that it is in, so none can be shared."""
    if seen is not None and id(value) not in seen:
        seen.add(id(value))
        return
    what = f"{brief(value)} is a {type(value).__name__}"
    if seen is None:
        raise BadValueError(
            f"{what}, which can be changed in place and shared between cells. "
            "Use a tuple, or an @attrs.frozen class."
        )
    raise BadValueError(
        f"{what} that is also kept in another place, and the two would come back "
        "as separate copies. Keep it in one place only."
    )


def _cannot_be_stored(value: object, seen: Seen) -> BadValueError:
    name = type(value).__name__
    if isinstance(value, Cell):
        return BadValueError(
            f"there is a cell ({name}), which a file can hold only on the board. "
            "Keep its position or its unique_id instead."
        )
    more = "" if seen is None else ", lists, dictionaries, sets, arrays of numbers"
    return BadValueError(
        f"{brief(value)} cannot be stored. A file can hold numbers, texts, None, Enums, "
        f"tuples{more} and @attrs.frozen records here, but not a value of type {name}."
    )


class Decoder:
    """Turns the JSON of one file back into values."""

    def __init__(self, classes: Classes) -> None:
        self._finder = Finder(classes)
        self._variants: dict[str, type] = {}

    def value(self, entry: Entry) -> Any:
        with entry.in_use():
            return self._value(entry.value, entry.path)

    def _value(self, data: Any, path: str) -> Any:
        if type(data) is list:
            return tuple([self._value(item, path) for item in data])
        if type(data) is not dict:
            return data
        entry = Entry(data, path)
        match data:
            case {"unset": True}:
                return Gap.UNSET
            case {"enum": _, "name": str(name)}:
                return _member(self.subclass(entry["enum"], Enum), name)
            case {"flags": _, "names": list(names)}:
                cls = self.subclass(entry["flags"], Flag)
                return reduce(or_, [_member(cls, name) for name in names], cls(0))
            case {"record": _}:
                entry.check_keys("record", "fields", "attributes")
                return self.instance(self.record_class(entry["record"]), entry)
            case {"class": _}:
                entry.check_keys(*CLASS_KEYS)
                return self.class_(entry, object)
            case {"numpy": str(name), "value": _} if NUMPY_NUMBER.fullmatch(name):
                import numpy as np

                return np.array(self.value(entry["value"]), name)[()]
        for name, parts in data.items():
            if len(data) == 1 and name in FORMS_BY_NAME and type(parts) is list:
                return FORMS_BY_NAME[name].make(list(self._value(parts, path)))
        raise entry.wrong(f"{brief(data)} is not a value that a saved run can hold.")

    def values(self, entry: Entry) -> dict[str, Any]:
        return {name: self.value(item) for name, item in entry.items()}

    def instance(self, cls: type, entry: Entry) -> Any:
        """Return an object of a class, with the fields and attributes in an entry."""
        fields, attributes = parts_for(cls, entry)
        with entry.in_use():
            return objects.put_together(
                cls, self.values(attributes) | self.values(fields)
            )

    def subclass(self, entry: Entry, parent: type) -> Any:
        """Return the class that an entry names. It must be of the sort that is needed."""
        cls = self._finder.find(entry.of(str))
        if not issubclass(cls, parent):
            raise BadValueError(
                f"The saved run needs {cls.__name__} to be a subclass of "
                f"{parent.__name__}, at {entry.path}, and it is not one."
            )
        return cls

    def record_class(self, entry: Entry) -> type:
        cls = self._finder.find(entry.of(str))
        if not is_record(cls):
            raise BadValueError(
                f"The saved run needs {cls.__name__} to be a frozen record, at "
                f"{entry.path}, and it is not one."
            )
        return cls

    def class_(self, entry: Entry, parent: type) -> Any:
        """Return the class that an entry names, with its parameters."""
        cls = self.subclass(entry["class"], parent)
        if "with_params" not in entry and "called" not in entry:
            return cls
        with entry.in_use():
            # A variant whose values include a list would be a new class at each mention.
            key = json.dumps([entry.value.get(key) for key in CLASS_KEYS])
            if key not in self._variants:
                cls = as_cell_type(cls)
                values = self.values(entry.get("with_params", {}))
                check_parameters(cls, parameters(cls), values)
                made = variant(cls, values, entry.get("called", "").of(str))
                made.check_params()
                self._variants[key] = as_cell_type(made)
        return self._variants[key]


def parts_for(cls: type, entry: Entry) -> tuple[Entry, Entry]:
    """Return the fields and the attributes in an entry, if the class can take them."""
    fields, attributes = entry.get("fields", {}), entry.get("attributes", {})
    objects.check_fits(cls, fields.of(dict), attributes.of(dict))
    return fields, attributes


def _member(cls: type[Enum], name: str) -> Enum:
    if name not in cls.__members__:
        raise BadValueError(
            f"{cls.__name__} had the member {brief(name)} when the run was saved, and has "
            "none now. Put it back, or give the class as it was."
        )
    return cls[name]
