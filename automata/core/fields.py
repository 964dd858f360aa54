"""A cell's fields, for the code that must read or set them past its __setattr__.

Besides the fields that make up its value, a cell has *links* to its board. A state
cell has its grid, its index and its neighbours, and an agent has its place and its id.
"""

from __future__ import annotations

from functools import cached_property, partial
from types import MemberDescriptorType
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

import attrs

from automata.errors import BadValueError
from automata.mistakes.name_clashes import check_is_not_our_property

if TYPE_CHECKING:
    from automata.core.agent_cell import AgentCell
    from automata.core.cell import Cell
    from automata.core.grid import Grid
    from automata.core.places import Place

C = TypeVar("C", bound="Cell")

#: ``set_field(cell, "state", value)`` is ``cell.state = value``, without the check
#: that stops a rule from doing the same.
set_field = object.__setattr__
#: ``blank_object(Fish)`` is a Fish with no fields set yet. Its __init__ is not called.
blank_object = object.__new__

LINKS = ("_grid", "_index", "neighbours", "_standing_on", "_id_on_board")


class Nowhere:
    """The grid and the place of a cell that is on no board.

    Asking it about anything on the board is an error, so no cell has to check first.
    """

    _why_not = (
        "This cell is not on a board, so it has no position or neighbours. "
        "Take a cell from a controller, as in game[0, 0]."
    )
    #: The `neighbours` of a state cell that is here.
    no_neighbours: Any = ()
    unique_id: int | None = None

    def __init__(self) -> None:
        self.grid, self.index, self.occupant = self, 0, self
        self.ground = self.above = self.parameters = None

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_"):  # Python and its tools try such names on any object.
            raise AttributeError(name)
        raise BadValueError(self._why_not)

    def __reduce__(self) -> Any:
        return "NOWHERE"  # There is only one, so a copy of it is itself.


NOWHERE: Any = Nowhere()


def set_attribute(cell: Cell, name: str, value: object) -> None:
    """As `set_field`, but for a name that a learner chose, which may clash with ours."""
    try:
        set_field(cell, name, value)
    except AttributeError:
        check_is_not_our_property(type(cell), name)
        raise


def link(cell: Cell, grid: Grid[Cell], index: int) -> None:
    """Tell a state cell where it is."""
    set_field(cell, "_grid", grid)
    set_field(cell, "_index", index)


def stand_beside(agent: Cell, other: Cell) -> None:
    """Give an agent the position and the neighbours of another, as replace() does."""
    set_field(agent, "_standing_on", getattr(other, "_standing_on", NOWHERE))


def grid_under(cell: Cell) -> Grid[Cell] | None:
    """Return the grid that a cell is on, or was copied from, if there is one."""
    grid = getattr(cell, "_grid", NOWHERE)  # While __init__ runs, it may not be set.
    return None if grid is NOWHERE else grid


def is_placed(cell: Cell) -> bool:
    """Say whether this very cell is on a board. A copy that replace() made is not."""
    place = getattr(cell, "_standing_on", None)
    return grid_under(cell) is not None if place is None else place.occupant is cell


def id_of(agent: AgentCell) -> int | None:
    """Return the id that the board gave to an agent. Its class may override `unique_id`."""
    return agent._id_on_board


def place_of(agent: AgentCell) -> Place:
    """Return where an agent stands. Its class may override `x` and `y`."""
    return agent._standing_on


def index_of(cell: Cell) -> int:
    return cell._index


def position_of(cell: Cell) -> Any:
    """Return a cell's position. Its class may override `position`."""
    return cell._grid.geometry.position(cell._index)


def ground_under(agent: Any) -> Any:
    """Return the ground under an agent. Its class may override `ground`."""
    return agent._standing_on.ground


def note_fields(cls: type[Cell]) -> None:
    """Work out, once for a class, what replace() needs to know on every turn."""
    if "_fields" not in vars(cls):
        cls._has_dict = bool(cls.__dictoffset__)
        members = {name: getattr(cls, name, None) for name in declared_fields(cls)}
        setters = Setters(
            (name, slot.__set__)
            for name, slot in members.items()
            if isinstance(slot, MemberDescriptorType)
        )
        cls._setters = None if _has_more_to_do(cls) else setters
        cls._fields = declared_fields(cls)


def _has_more_to_do(cls: type[Cell]) -> bool:
    """Say whether a class checks or converts its fields, or works things out from them."""
    return (
        hasattr(cls, "__attrs_post_init__")
        or has_cached_property(cls)
        or any(
            f.converter or f.validator or (not f.init and f.name not in LINKS)
            for f in attrs.fields(cls)
        )
    )


def has_cached_property(cls: type) -> bool:
    members = [member for parent in cls.__mro__ for member in vars(parent).values()]
    return any(isinstance(member, cached_property) for member in members)


class Setters(tuple[tuple[str, Any], ...]):
    """The fields that have a *slot* in each cell, with the function that sets each slot.

    Those functions are quicker than set_field.
    """

    def __reduce__(self) -> tuple[object, ...]:
        """A class that is sent whole to another process has no slots of its own there."""
        return tuple, ([(name, partial(_set, name)) for name, _ in self],)


def _set(name: str, cell: Cell, value: object) -> None:
    set_field(cell, name, value)


def declared_fields(cls: type) -> tuple[str, ...]:
    """Return the names of the attrs fields that make up the value of a class's cells."""
    return tuple(field.name for field in attrs.fields(cls) if field.name not in LINKS)


def field_names(cell: Cell) -> tuple[str, ...]:
    """Return the declared fields, and any attributes that a learner's __init__ set."""
    declared = cell._fields
    if cell._has_dict and vars(cell):
        return (*declared, *(name for name in vars(cell) if name not in declared))
    return declared


def values_of(cell: Cell) -> dict[str, Any]:
    """Return all that a cell holds, apart from its links."""
    return {name: getattr(cell, name) for name in field_names(cell)}


def attributes_of(thing: object) -> dict[str, Any]:
    """Return what any object keeps in its dictionary and its slots."""
    state: Any = object.__getstate__(thing)  # Its dictionary, or that and its slots.
    tables = state if isinstance(state, tuple) else [state]
    return {name: value for table in tables if table for name, value in table.items()}


def rebuild(cls: type[C], values: dict[str, object], where: Any = NOWHERE) -> C:
    """Return a cell that holds `values` and is on no board, without calling __init__."""
    note_fields(cls)
    cell = blank_object(cls)
    if hasattr(cls, "_standing_on"):
        set_field(cell, "_standing_on", where)
        set_field(cell, "_id_on_board", where.unique_id)
    elif hasattr(cls, "state"):
        link(cell, where, where.index)
        set_field(cell, "neighbours", where.no_neighbours)
    for name, value in values.items():
        set_field(cell, name, value)
    return cell
