"""The kinds in a FastWaTor, which must all behave as the compiled rules do."""

from collections.abc import Container, Iterable
from typing import Any

import attrs
import numpy as np

from automata.core.catalogues.kinds import KindCatalogue
from automata.core.fields import declared_fields, field_names, values_of
from automata.core.parameters.in_force import in_force
from automata.core.parameters.of_a_class import is_number, members
from automata.errors import BadValueError
from automata.fast.tools import Array
from automata.mistakes.whose_code import is_generated, owner_of
from automata.models.fast_wator.kernel import SPECIES
from automata.models.wator import Fish, Shark, Water

_ROLES = (Water, Fish, Shark)


class OceanCatalogue(KindCatalogue):
    """Takes only fish and sharks."""

    def admit(self, arriving: Iterable[type], leaving: Container[int] = ()) -> None:
        board, arriving = self._grid.parameters, list(arriving)
        new = [cls for cls in arriving if cls not in board.classes.values()]
        for cls in new:
            _check_species(cls)
        if len({*self.by_name, *(cls.__name__ for cls in new)}) > 256:
            raise BadValueError("FastWaTor holds at most 255 species. Use WaTor.")
        super().admit(arriving, leaving)

    @in_force
    def species(self) -> Array:
        """Return a row of parameters for each kind, as the classes are now."""
        for cls in self.values:
            _check_species(self.as_given(cls))
        return np.array([_row(cls) for cls in self.values], SPECIES)


def _row(cls: type[Any]) -> tuple[Any, ...]:
    role = next(number for number, base in enumerate(_ROLES) if issubclass(cls, base))
    return role, *(getattr(cls, name, 0) for name in SPECIES.names[1:])  # type: ignore[index]


def _check_species(cls: type[Any]) -> None:
    """Refuse a class that would not behave as the compiled rules do."""
    bases = [base for base in _ROLES if issubclass(cls, base)]
    if len(bases) != 1 or (bases == [Water] and cls.__name__ != "Water"):
        reason = "it is neither a Fish nor a Shark"
    elif attrs.fields(cls) != attrs.fields(bases[0]) or (
        field_names(cls()) != declared_fields(cls)
    ):
        reason = "it has fields of its own"
    elif overridden := _overridden(cls, bases[0]):
        reason = f"it overrides {overridden[0]}"
    elif not _is_born_as_usual(cls):
        reason = "its __init__ gives the newborn another age or energy"
    else:
        return
    raise BadValueError(
        f"FastWaTor cannot run {cls.__name__}: {reason}. Use WaTor instead."
    )


def _overridden(cls: type, base: type) -> list[str]:
    """Return the members that are not as wator.py wrote them, apart from numbers."""
    found, theirs, ours = [], members(cls), members(base)
    public = [name for name in dir(base) if name[0] != "_"]
    for name in [*public, "order", "stages", "__attrs_post_init__"]:
        if name in ("symbol", "colour", "check_params"):
            continue
        owner = owner_of(cls, name)
        if owner is object or (
            name in (SPECIES.names or ()) and is_number(getattr(cls, name))
        ):
            continue
        member = theirs[name]
        # Assigning to Shark.eats changes the rules as surely as overriding it does.
        home = getattr(getattr(member, "fget", member), "__qualname__", None)
        was_assigned = home != f"{owner.__name__}.{name}" and (
            callable(member) or isinstance(member, property)
        )
        if was_assigned or member is not ours.get(name):
            found.append(name)
    return found


def _is_born_as_usual(cls: type[Any]) -> bool:
    if is_generated(cls.__init__.__code__):
        return True
    usual = {"age": 0, "energy": getattr(cls, "birth_energy", 0)}
    # It may choose at random, so one newborn is not enough to go by.
    return all(values_of(cls()).items() <= usual.items() for _ in range(50))
