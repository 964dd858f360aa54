"""Packing a job so that another process runs the very code and values that this one has.

Pickle sends a class or a function as its name, and the worker imports its own copy.
That copy knows nothing of ``Fish.breed_age = 99``, of a changed global or of a reloaded
module. So a learner's code is sent whole, and the parameters of ours are sent with it.
"""

import importlib.util
import inspect
import io
import pickle
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, ModuleType
from typing import Any

import cloudpickle

from automata.core.cell import Cell
from automata.guards.bytecode import names_in
from automata.origins import is_library, is_ours, package_of
from automata.parameters import Variant, own_parameters

#: Each class or module, with the values that it has by name.
Settings = dict[Any, dict[str, object]]


def cell_classes(parent: type[Cell] = Cell) -> Iterator[type[Cell]]:
    """Yield a class and all of its subclasses, except those that with_params made."""
    yield parent
    for subclass in parent.__subclasses__():
        for cls in cell_classes(subclass):
            if type(cls) is not Variant:
                yield cls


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
        if name.startswith("automata.models.") and name.count(".") == 2:
            settings[module] = {k: v for k, v in vars(module).items() if k.isupper()}
    return settings


def _can_be_imported(cls: type) -> bool:
    """attrs makes each class twice, and the first may linger under the same name."""
    return getattr(sys.modules[cls.__module__], cls.__name__, None) is cls


def apply(settings: Settings) -> None:
    """Give each class and module just those values."""
    for owner, values in settings.items():
        if isinstance(owner, type):
            for name in own_parameters(owner).keys() - values.keys():
                delattr(owner, name)
        for name, value in values.items():
            if name not in vars(owner) or vars(owner)[name] is not value:
                setattr(owner, name, value)


@contextmanager
def learners_modules_sent_whole() -> Iterator[None]:
    """Have cloudpickle treat every module of the learner's as it treats __main__."""
    already = cloudpickle.list_registry_pickle_by_value()
    modules = [
        module
        for name, module in list(sys.modules.items())
        if isinstance(module, ModuleType) and vars(module).get("__name__") == name
        if vars(module).get("__file__") and not is_library(name) and name not in already
    ]
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        yield
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    """Keeps a list of the learner's classes that it has packed."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.classes: list[type] = []

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, type) and value.__module__ != "builtins":
            if not is_library(value.__module__) or type(value) is Variant:
                self.classes.append(value)
        elif isinstance(value, CodeType):
            _check_imports(value)
        return super().reducer_override(value)


def _check_imports(code: CodeType) -> None:
    """Refuse a function that would import the worker's own copy of a learner's module."""
    for name in map(package_of, names_in(code, "import")):
        spec = importlib.util.find_spec(name) if name not in ("", "__main__") else None
        if not is_library(name) and "-packages" not in str(spec and spec.origin):
            raise pickle.PicklingError(f"{code.co_name}() imports {name} as it runs")


def pack(job: object) -> tuple[bytes, list[type]]:
    """Return a job as bytes, and the learner's classes that are in it."""
    packer = _Packer(file := io.BytesIO())
    packer.dump(job)
    classes = list(packer.classes)
    packer.dump(classes)
    return file.getvalue(), classes


def unpack(parcel: bytes) -> tuple[Any, list[type]]:
    """Return what `pack` was given, and this process's copies of its classes."""
    reader = pickle.Unpickler(io.BytesIO(parcel))
    return reader.load(), reader.load()


# A result may hold a learner's class, such as the Enum of a state. It goes back as its
# place in the list, for if it went back whole it would overwrite the original.


def pack_result(result: object, classes: list[type]) -> bytes:
    places = {id(cls): place for place, cls in enumerate(classes)}

    class Packer(cloudpickle.Pickler):  # type: ignore[misc]
        def persistent_id(self, value: object) -> int | None:
            return places.get(id(value))

    Packer(file := io.BytesIO()).dump(result)
    return file.getvalue()


def unpack_result(parcel: bytes, classes: list[type]) -> Any:
    class Reader(pickle.Unpickler):
        def persistent_load(self, place: int) -> type:
            return classes[place]

    return Reader(io.BytesIO(parcel)).load()
