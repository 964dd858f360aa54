"""Packing a job so that another process runs the very code and values that this one has.

Pickle sends a class or a function as its name, and the worker imports its own copy.
That copy knows nothing of ``Fish.breed_age = 99``, of a changed global or of a reloaded
module. So a learner's code is sent whole, and the parameters of ours are sent with it.
"""

import inspect
import io
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from random import Random
from types import ModuleType
from typing import Any

import cloudpickle

from automata.analysis.sweeps.isolation import cell_classes
from automata.core.parameters.of_a_class import own_parameters
from automata.core.parameters.variants import recipe_of, variant
from automata.errors import brief
from automata.mistakes.whose_code import holds_rules, is_library, is_ours

#: Each class or module, with the values that it has by name.
Settings = dict[Any, dict[str, object]]


def our_settings() -> Settings:
    """Return the parameters of this package's classes, and its models' constants."""
    settings: Settings = {}
    for cls in filter(_can_be_imported, filter(is_ours, cell_classes())):
        settings[cls] = own_parameters(cls)
        for name, member in vars(cls).items():
            function = getattr(member, "fget", getattr(member, "__func__", member))
            is_public = not name.startswith("_")
            if is_public and inspect.isfunction(function) and not is_ours(function):
                raise pickle.PicklingError(f"{cls.__name__}.{name} has been replaced")
    for name, module in list(sys.modules.items()):
        if holds_rules(name):
            settings[module] = {k: v for k, v in vars(module).items() if k.isupper()}
    return settings


def _can_be_imported(cls: type) -> bool:
    """attrs makes each class twice, and the first may linger under the same name."""
    return getattr(sys.modules[cls.__module__], cls.__name__, None) is cls


def apply(settings: Settings) -> None:
    """Give each class and module just those values."""
    for owner, values in settings.items():
        now = dict(vars(owner))
        if isinstance(owner, type):
            now = own_parameters(owner)
            for name in now.keys() - values.keys():
                delattr(owner, name)
        for name, value in values.items():
            if name not in now or now[name] is not value:
                setattr(owner, name, value)


def learners_modules() -> set[str]:
    """Return the names of the learner's own files that have been imported."""
    return {
        name
        for name, module in list(sys.modules.items())
        if isinstance(module, ModuleType) and vars(module).get("__name__") == name
        if vars(module).get("__file__") and not is_library(name)
    }


@contextmanager
def learners_modules_sent_whole() -> Iterator[None]:
    """Have cloudpickle treat every module of the learner's as it treats __main__."""
    already = cloudpickle.list_registry_pickle_by_value()
    modules = [sys.modules[name] for name in learners_modules() - already]
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        yield
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)


class _Made:
    """Is unpickled as whatever a function returns."""

    def __init__(self, function: Callable[..., object], *arguments: object) -> None:
        self._recipe = function, arguments

    def __reduce__(self) -> Any:
        return self._recipe


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Sends a class that with_params made as the way to make it again."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, type) and recipe_of(value).parent is not value:
            return variant, tuple(recipe_of(value))
        return super().reducer_override(value)


class _Packer(_Pickler):
    """Keeps a list of the learner's classes that it has packed."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.classes: list[type] = []
        # cloudpickle would give a module and its functions separate variables, and then
        # a function would not see ``module.LIMIT = 5``. So both get one new module's.
        self._modules: dict[int, _Made] = {}
        for name in cloudpickle.list_registry_pickle_by_value() & sys.modules.keys():
            module = sys.modules[name]
            self._modules[id(module)] = empty = _Made(ModuleType, name)
            self.globals_ref[id(vars(module))] = _Made(vars, empty)

    def reducer_override(self, value: Any) -> Any:
        if id(value) in self._modules:
            variables = {k: v for k, v in vars(value).items() if k != "__builtins__"}
            return _itself, (self._modules[id(value)],), variables
        if isinstance(value, Random) or type(value).__name__ == "RandomState":
            # ``from random import random`` must go on using the shared generator.
            for module in ("random", "numpy.random"):
                if module in sys.modules and value is _generator_of(module):
                    return _generator_of, (module,)
        if isinstance(value, Iterator):  # Here it cannot be put back after each run.
            raise pickle.PicklingError(f"the runs share an iterator, {brief(value)}")
        is_class = isinstance(value, type) and value.__module__ != "builtins"
        is_learners = is_class and not is_library(value.__module__)
        if is_learners and recipe_of(value).parent is value:
            self.classes.append(value)
        return super().reducer_override(value)


def _itself(value: object) -> object:
    return value


def _generator_of(module: str) -> object:
    return import_module(module).random.__self__


def pack(job: object) -> tuple[bytes, list[type]]:
    """Return a job as bytes, and the learner's classes that are in it."""
    packer = _Packer(file := io.BytesIO())
    packer.dump(job)
    classes = list(packer.classes)
    packer.dump([(cls, _same_as_a_parents(cls)) for cls in classes])
    return file.getvalue(), classes


def unpack(pickled: bytes) -> tuple[Any, list[type]]:
    """Return what `pack` was given, and this process's copies of its classes."""
    reader = pickle.Unpickler(io.BytesIO(pickled))
    job, classes = reader.load(), reader.load()
    for cls, members in classes:
        for name, member in members.items():
            setattr(cls, name, member)
    return job, [cls for cls, _ in classes]


def _same_as_a_parents(cls: type) -> dict[str, object]:
    """Return the members that cloudpickle leaves out, though a run may change the parent's."""
    return {
        name: member
        for name, member in vars(cls).items()
        if not name.endswith("_")
        if any(name in vars(p) and vars(p)[name] is member for p in cls.__bases__)
    }


# A result may hold a learner's class, such as the Enum of a state. It goes back as its
# place in the list, for if it went back whole it would overwrite the original.


def pack_result(result: object, classes: list[type]) -> bytes:
    places = {id(cls): place for place, cls in enumerate(classes)}

    class Packer(_Pickler):
        def persistent_id(self, value: object) -> int | None:
            return places.get(id(value))

    Packer(file := io.BytesIO()).dump(result)
    return file.getvalue()


def unpack_result(pickled: bytes, classes: list[type]) -> Any:
    class Reader(pickle.Unpickler):
        def persistent_load(self, place: int) -> type:
            return classes[place]

    return Reader(io.BytesIO(pickled)).load()
