"""Parameters: the classes that one board uses, and its values for their parameters."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any, Self, TypeVar

from automata.core.cell_classes import CheckedCell, as_cell_type
from automata.core.parameters.assignments import ClassRecord
from automata.core.parameters.descriptor import (
    INHERITED,
    RUNNING,
    Parameter,
    are_equal,
    as_written,
    make_changeable,
)
from automata.core.parameters.in_force import context_for
from automata.core.parameters.of_a_class import members, parameters
from automata.core.parameters.variants import kind_of, recipe_of, variant
from automata.mistakes.in_parameters import check_no_cache_reads
from automata.mistakes.whose_code import owner_of

T = TypeVar("T")
Values = Mapping[str, object]


class Parameters:
    """It never changes. A board takes a new one, so that undoing can put the old back."""

    def __init__(
        self, classes: Mapping[type[Any], type[Any]], settings: Mapping[type, Values]
    ) -> None:
        #: Each of the board's classes, and the one that brought it: itself, or a variant.
        #: The kinds of agent are in the order in which they came, the background first.
        self.classes = classes
        #: What set_params has set. It acts as if it had been assigned to those classes.
        self.settings = settings
        #: The answers that have been worked out, for as long as `_record` holds.
        self.known: dict[type, dict[Parameter, object]] = {}
        #: For each kind that an agent has asked about, the classes here that are of it.
        self.families: dict[object, frozenset[type]] = {}
        self._values: dict[type, Values] = {}
        self._record: ClassRecord | None = None

    @classmethod
    def of(cls, *classes: type) -> Self:
        """Return the parameters of a new board that is given those classes."""
        return cls({kind_of(given): given for given in classes}, {}).checked(*classes)

    def checked(self, *classes: type) -> Self:
        """Return these parameters, once each cell class has accepted its values."""
        record = self.catch_up()
        for cls in map(self.kind_for, classes):
            if issubclass(cls, CheckedCell):  # The controller's class is here too.
                self.run(as_cell_type(cls).check_params)
                self.variant_of(cls)  # Any __init_subclass__ must accept them too.
        if changed := self._changed_names():
            record.check_unchanged()
            check_no_cache_reads(changed, self.classes)
        return self

    def _changed_names(self) -> set[str]:
        owners = [*self.classes, *self.settings]
        return {name for cls in owners for name in self.values_for(cls)}

    def kind_for(self, cls: type[Any]) -> type[Any]:
        """Return the class of the cells that a class stands for on this board.

        A saved run can hold two sorts of one kind. Each then stays a class of its own.
        """
        return cls if cls in self.classes else kind_of(cls)

    # Reading the values.

    def values_for(self, cls: type) -> Values:
        """Return the values that this board has for a class, in place of its own."""
        values = self._values.get(cls)
        if values is None:
            values = self._values[cls] = self.values_if_given(
                self.classes.get(cls, cls)
            )
        return values

    def values_if_given(self, cls: type) -> Values:
        """Return the values that a kind would have here, if `cls` had brought it."""
        values: dict[str, object] = {}
        for owner in reversed(cls.__mro__):  # From `object` down to the class itself.
            values = {n: value for n, value in values.items() if _inherits(owner, n)}
            if owner is cls and self.kind_for(cls) is not cls:
                values |= recipe_of(cls).values
            values |= self.settings.get(owner, {})
        return values

    def all_values_for(self, cls: type) -> dict[str, Any]:
        """Return every parameter of a class, with the value that it has on this board."""
        return {**parameters(cls), **self.values_for(cls)}

    def values_by_kind(self, cls: type, name: str, own: object) -> dict[type, object]:
        """Return what a name such as ``Animal.speed`` means, to each kind that may ask.

        A parent that is not on the board itself stands for the kinds that inherit it.
        """
        kinds = [kind for kind in self.classes if issubclass(kind, CheckedCell)]
        kinds = [kind for kind in kinds if cls in kind.__mro__]
        if cls in kinds or name in self.values_for(cls) or not kinds:
            return {cls: self.values_for(cls).get(name, own)}
        heirs = [kind for kind in kinds if owner_of(kind, name) is owner_of(cls, name)]
        values = {kind: self.values_for(kind).get(name, own) for kind in heirs}
        return dict.fromkeys(kinds, own) | values

    def variant_of(self, kind: type[Any]) -> type[Any]:
        """Return a class that has this board's values for a kind, even outside a run."""
        given, values = self.classes.get(kind, kind), self.values_for(kind)
        # Another board may be running, and then the class alone would give its values.
        if (running := RUNNING.get(None)) is not None:
            own, theirs = members(given), running.parameters.values_for(kind)
            values = {**{name: own[name] for name in theirs}, **values}
        brought = recipe_of(given).values
        if all(name in brought and brought[name] is values[name] for name in values):
            return given
        return variant(given, values)

    # Keeping them in force.

    def run(self, function: Callable[..., T], *arguments: object) -> T:
        """Call a function with these values in force, before any grid has taken them."""
        return context_for(SimpleNamespace(parameters=self)).run(function, *arguments)

    def catch_up(self) -> ClassRecord:
        """Make the values readable, and return a record of the classes as they are now.

        That must be done again after ``Fish.breed_age = 3``, which replaces a Parameter.
        """
        if self._record is None or self._record.has_changed():
            self.known, self._values = {}, {}
            for cls in [*self.classes, *self.settings]:
                for name in self.values_for(cls):
                    make_changeable(cls, name)
            self._record = ClassRecord(
                [*self.classes.values(), *self.settings],
                with_private_names=bool(self._changed_names()),
            )
        return self._record

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Parameters) and are_equal(
            (self.classes, self.settings), (other.classes, other.settings)
        )

    def __reduce__(self) -> tuple[object, ...]:
        return Parameters, (self.classes, self.settings)

    def __deepcopy__(self, memo: object) -> Self:
        return self  # A copy of a board shares its values, as it shares its classes.


def _inherits(cls: type, name: str) -> bool:
    return as_written(vars(cls).get(name, INHERITED)) is INHERITED
