"""The attributes that a subclass of Controller keeps for itself. They are part of its run."""

from collections.abc import Mapping
from copy import deepcopy
from enum import Enum
from types import MappingProxyType
from typing import Any

from automata.core.base_controller import BaseController, grid_of
from automata.core.cell import Cell
from automata.core.copying.contents import Gap
from automata.core.copying.holders import look_inside, storages_of
from automata.core.fields import attributes_of, set_field
from automata.core.grid import Grid
from automata.core.immutable import PLAIN
from automata.core.records import CACHED_HASH, fields_of


def take_apart(thing: Any) -> dict[str, Any]:
    """Return the fields and attributes of anything but a cell."""
    cls: type = type(thing)
    if isinstance(thing, tuple):
        return dict(zip(fields_of(cls), thing, strict=True))
    values = dict.fromkeys(fields_of(cls), Gap.UNSET) | attributes_of(thing)
    for name in ("_grid", CACHED_HASH, "__orig_class__"):
        values.pop(name, None)
    return values


def equipment_of(game: BaseController) -> dict[str, object]:
    """Return the attributes that are no part of the model, such as an open file."""
    return {n: value for n, value in take_apart(game).items() if is_equipment(value)}


def is_equipment(value: object) -> bool:
    """Say whether we can neither look inside nor copy an object that equals only itself."""
    cls: Any = type(value)
    is_known = cls in PLAIN or callable(value) or isinstance(value, Cell | Enum)
    return not (is_known or can_be_copied(value)) and cls.__eq__ is object.__eq__


def can_be_copied(value: object) -> bool:
    cls: type = type(value)
    has_a_copy = hasattr(cls, "copy") and cls is not MappingProxyType
    return bool(storages_of(cls)) or has_a_copy or isinstance(value, Grid)


class KeptAttributes:
    """A copy of a controller's attributes, which any number of controllers can be given."""

    def __init__(self, game: BaseController) -> None:
        self._class_name = type(game).__name__
        #: An attribute may lead back to the controller or its grids. These stand for them.
        self._links = [object() for _ in _links_of(game)]
        self._values = _copied(_model_of(game), _links_of(game), self._links)

    def give_to(self, game: BaseController) -> None:
        """Set those attributes. A controller of the same class loses any that are newer."""
        values = _copied(self._values, self._links, _links_of(game))
        if type(game).__name__ == self._class_name:
            for name in _model_of(game).keys() - values.keys():
                object.__delattr__(game, name)
        for name, value in (values | equipment_of(game)).items():
            set_field(game, name, value)


def _model_of(game: BaseController) -> dict[str, object]:
    return {
        name: value
        for name, value in take_apart(game).items()
        if value is not Gap.UNSET and not is_equipment(value)
    }


def _links_of(game: BaseController) -> list[object]:
    return [game, *grid_of(game).layers]


def _copied(
    values: Mapping[str, object], old: list[object], new: list[object]
) -> dict[str, object]:
    """Return a deep copy in which each of `old` gives way to the one in `new`."""
    met = {id(link): link for link in old}
    look_inside(list(values.values()), met)
    # deepcopy takes whatever is in this dictionary to have been copied already.
    copies = {key: thing for key, thing in met.items() if not can_be_copied(thing)}
    copies.update(zip(map(id, old), new, strict=False))
    return deepcopy(dict(values), copies)
