"""The kinds in a FastWaTor, which must all behave as the compiled rules do."""

import inspect
from typing import Any

import attrs
import numpy as np

from automata import looks
from automata.core.agent_cell import AgentCell
from automata.core.grid import Grid
from automata.errors import BadValueError
from automata.fast.ocean_kernel import SPECIES
from automata.fast.tools import Array
from automata.fields import declared_fields, field_names
from automata.legends.kinds import KindLegend
from automata.models.wator import Fish, Shark, Water
from automata.parameters import is_number, parameters

_ROLES = (Water, Fish, Shark)


class OceanLegend(KindLegend):
    """Takes only fish and sharks, with one set of parameters for each name."""

    def __init__(self, background: type[AgentCell], grid: Grid[AgentCell]) -> None:
        self._grid = grid
        super().__init__(background)

    def register(self, cls: type[AgentCell]) -> type[AgentCell]:
        if cls not in self.classes:
            _check_species(cls)
            if cls.__name__ in self.by_name:
                self._share_a_name(cls)
            elif len(self.by_name) > 255:
                raise BadValueError("FastWaTor holds at most 255 species. Use WaTor.")
        return super().register(cls)

    def _share_a_name(self, cls: type[AgentCell]) -> None:
        """Take a second class with one name, if it is alike or the first is extinct."""
        name = cls.__name__
        if parameters(cls) != parameters(self.by_name[name]):
            if looks.census(self._grid)[name]:
                raise BadValueError(
                    f"FastWaTor already has a {name} with other parameters. Make this "
                    "one a subclass with a name of its own, or use WaTor."
                )
            self.by_name[name] = cls
        self.classes[cls] = self.by_name[name]

    def species(self) -> Array:
        """Return a row of parameters for each kind, as the classes are now."""
        for cls in self.values:
            _check_species(cls)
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
    elif overridden := [
        name
        for name in [*dir(bases[0]), "__attrs_post_init__"]
        if (name[0] != "_" or "post_init" in name)
        and name not in ("symbol", "colour", "check_params")
        if (own := inspect.getattr_static(cls, name, None))
        is not inspect.getattr_static(bases[0], name, None)
        and not is_number(own)
    ]:
        reason = f"it overrides {overridden[0]}"
    else:
        return
    raise BadValueError(
        f"FastWaTor cannot run {cls.__name__}: {reason}. Use WaTor instead."
    )
