"""The names of classes. A file holds no code, so a name can only choose from a list.

Our classes are named like "automata.Fish", and a learner's like "my_rules.Fish". So one
is never taken for the other.
"""

import builtins
import sys
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from types import ModuleType
from typing import Any, get_args

import attrs

import automata
from automata.core.fields import LINKS
from automata.core.parameters.of_a_class import parameters
from automata.core.parameters.variants import kind_of
from automata.errors import BadTypeError, BadValueError, brief
from automata.mistakes.whose_code import holds_rules, is_library, is_ours, package_of

#: What load() takes: classes, modules that hold them, or a dictionary such as globals().
Classes = type | ModuleType | Mapping[str, object] | Iterable[type | ModuleType]

_PUBLIC = (
    "Controller Life Elementary WaTor FastController FastWaTor "
    "Cell StateCell LifeCell AgentCell Water Creature Fish Shark"
)
#: What the file format calls each of these modules.
_MODULES_IN_FILES = {
    "automata.rules.families.elementary": "automata.models.elementary",
    "automata.rules.families.life_like": "automata.models.notation.families",
    "automata.rules.families.wireworld": "automata.models.wireworld",
}


def _full_name(cls: type) -> str:
    return f"{cls.__module__}.{cls.__qualname__}"


@cache
def our_classes() -> dict[str, type]:
    """Return the package's own classes by name. Files rely on these names for ever."""
    from automata.models import floor, gallery  # noqa: F401  They import the rest.

    public = {f"automata.{name}": getattr(automata, name) for name in _PUBLIC.split()}
    return public | {
        f"{_MODULES_IN_FILES.get(name, name)}.{cls.__qualname__}": cls
        for name, module in list(sys.modules.items())
        if holds_rules(name)
        for cls in vars(module).values()
        if isinstance(cls, type) and cls.__module__ == name
        if kind_of(cls) is cls and cls not in (*public.values(), gallery.Model)
    }


class Namer:
    """Gives names to the classes of one run, as it is saved."""

    def __init__(self) -> None:
        self._names = {cls: name for name, cls in our_classes().items()}

    def name_of(self, cls: type) -> str:
        if cls not in self._names:
            name = _full_name(cls)
            if is_ours(cls) or getattr(builtins, cls.__name__, None) is cls:
                raise BadValueError(f"the class {cls.__name__} cannot be stored.")
            if name in self._names.values():
                raise BadValueError(
                    f"two different classes are called {cls.__name__}, and a file could "
                    "not tell them apart. Rename one or, if you have run its definition "
                    "again, make the board again too."
                )
            self._names[cls] = name
        return self._names[cls]


class Finder:
    """Finds the classes that one file names, among those that were given and our own."""

    def __init__(self, classes: Classes) -> None:
        things = _listed(classes)
        imported = [
            m
            for m in things
            if isinstance(m, ModuleType) and not is_library(m.__name__)
        ]
        #: Where two classes have one name, these come first.
        self._given = {t for t in things if isinstance(t, type)}
        self._related = set(_learners([*things, *_listed(imported)]))
        waiting = list(self._related)
        while waiting:
            new = set(_learners(_related_to(waiting.pop()))) - self._related
            self._related |= new
            waiting += new
        self._found: dict[str, type] = {}

    def find(self, name: str) -> type[Any]:
        if name not in self._found:
            self._found[name] = our_classes().get(name) or self._learners_class(name)
        return self._found[name]

    def _learners_class(self, name: str) -> type:
        """Go by the class's own name. Its module's may have changed, as __main__ does."""
        module, _, own_name = name.rpartition(".")
        if package_of(name) == "automata":
            raise BadValueError(
                f"This release has no class {brief(name)}. If a later one saved the "
                "run, upgrade automata."
            )
        alike = {c for c in self._related if _full_name(c).endswith("." + own_name)}
        exact = {cls for cls in alike if _full_name(cls) == name}
        best = (exact & self._given) or exact or (alike & self._given) or alike
        own_name = own_name[:60]
        if not best:
            raise BadValueError(
                f"It needs the class {own_name}, which was in {brief(module)}. Add it, or "
                "the module that holds it, to load(..., classes=[...]). For 'automata run' "
                "or 'automata play', add --classes and the name of its Python file. In "
                "the playground, paste the class into the box."
            )
        if len(best) > 1:
            raise BadValueError(
                f"It needs one class called {own_name}, and {len(best)} were given. "
                "Leave out all but the one that the run was made with."
            )
        if (cls := best.pop()) in self._found.values():
            raise BadValueError(
                f"It needs two different classes called {own_name}. One is {brief(name)}. "
                "Give both, from the modules that they were in."
            )
        return cls


def _listed(classes: object) -> list[object]:
    """Return all that is in what a user gave as `classes`."""
    if isinstance(classes, type):
        return [classes]
    if isinstance(classes, ModuleType):
        return list(vars(classes).values())
    if isinstance(classes, Mapping):
        return list(classes.values())
    if isinstance(classes, Iterable) and not isinstance(classes, str | bytes):
        return [thing for item in classes for thing in _listed(item)]
    raise BadTypeError(
        "classes is a list of classes, with no brackets or quotes round their names, "
        f"or a module that you have imported. It cannot hold {brief(classes)}."
    )


def _learners(things: Iterable[object]) -> Iterator[type]:
    for thing in things:
        if isinstance(thing, type) and not is_ours(thing):
            yield kind_of(thing)


def _related_to(cls: type) -> Iterator[object]:
    """Yield a class's parents and the classes of its values, such as an Enum of states."""
    yield from cls.__mro__
    values = list(parameters(cls).values())
    for field in attrs.fields(cls) if attrs.has(cls) else ():
        if field.name not in LINKS:
            values += [field.type, getattr(field.default, "factory", field.default)]
    for _ in range(4):  # Look that many levels into tuples, tables and annotations.
        yield from values
        yield from map(type, values)
        values = [part for value in values for part in _parts_of(value)]


def _parts_of(value: object) -> Iterable[object]:
    if isinstance(value, dict):
        return [*value, *value.values()]
    if isinstance(value, tuple | list | set | frozenset):
        return value
    return get_args(value)
