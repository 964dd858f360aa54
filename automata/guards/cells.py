"""The base classes that guard every cell, from its making to its assignments."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

import attrs

from automata.errors import BadTypeError, ReadOnlyError, brief, suggestion
from automata.fields import (
    NOWHERE,
    Setters,
    field_names,
    grid_under,
    note_fields,
    set_field,
)
from automata.guards.classes import check_arguments, check_class
from automata.guards.slips import check_comparison
from automata.origins import is_generated
from automata.spelling import American, without_american

if TYPE_CHECKING:
    from automata.core.cell import Cell

C = TypeVar("C", bound="Cell")


class GuardedCell:
    """Checks a cell class when it is first used, and repairs what attrs adds to it."""

    __slots__ = ()
    #: The class that was checked. A subclass inherits its parent's, and so differs.
    _prepared: ClassVar[type | None] = None
    #: The names of the declared fields, and whether a cell can have others too.
    _fields: ClassVar[tuple[str, ...]]
    _has_dict: ClassVar[bool]
    _setters: ClassVar[Setters]

    def __new__(cls, *args: object, **fields: object) -> Self:
        """Check the class on its first use, and explain a wrong argument."""
        if cls._prepared is not cls:
            _check_once(cls)
        if args or fields:
            check_arguments(cls, args, fields)
        return object.__new__(cls)

    def __eq__(self, other: object) -> bool:
        """A cell equals only itself. Comparing it with a state is a common slip."""
        if not isinstance(other, GuardedCell):
            check_comparison(self, other)
        return True if self is other else NotImplemented

    __hash__ = object.__hash__
    __dir__ = without_american

    if not TYPE_CHECKING:  # A type checker should go on refusing these.
        color, colors, neighborhood = American(), American(), American()
        neighbor, neighbors, neighbors_in = American(), American(), American()
        neighbors_of, live_neighbors = American(), American()

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        """Remove the methods that a plain ``@define`` adds. attrs calls this.

        Its __eq__ and __repr__ would follow the neighbours for ever, and its
        __setattr__ would replace the guards below.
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


def _check_once(cls: type[Any]) -> None:
    if cls._prepared is not cls:
        check_class(cls)
        cls.check_params()
        note_fields(cls)
        cls._prepared = cls


def _assign_to_state_cell(cell: Cell, name: str, value: object) -> None:
    """Set an attribute, unless that would spoil the board."""
    grid = getattr(cell, "_grid", NOWHERE)  # While __init__ runs, it may not be set.
    if grid is NOWHERE:
        set_field(cell, name, value)
    elif grid.stepping:
        raise no_assignment(cell, name)
    elif name == "state":
        grid.write([(cell._index, value)])
    elif name in field_names(cell) or _has_setter(cell, name):
        set_field(cell, name, value)
    else:
        raise ReadOnlyError(
            f"A {type(cell).__name__} has no field {name!r} to set. "
            + suggestion(name, field_names(cell))
        )


def no_assignment(cell: object, name: str) -> ReadOnlyError:
    """Return the error for a rule that assigns to a state cell."""
    if (agent := _whose_turn()) is not None:
        return ReadOnlyError(
            f"{type(agent).__name__}.tick() assigned to the {name} of a "
            f"{type(cell).__name__}. An agent can change only the state of the ground "
            "where it ends its turn, as in Move(to, self, ground=...). Keep all that "
            "changes in that state."
        )
    return ReadOnlyError(
        f"{type(cell).__name__}.next_state() assigned to a cell's {name}, but other "
        "cells still need to see this generation. Return the new state instead, "
        "and keep everything that changes in the state."
    )


def _has_setter(cell: Cell, name: str) -> bool:
    return getattr(getattr(type(cell), name, None), "fset", None) is not None


def _assign_to_agent(agent: Cell, name: str, value: object) -> None:
    """Let `__init__` set each field once, and refuse everything else."""
    if name not in ("_standing_on", "_id_on_board"):
        is_set = name in agent._fields and hasattr(agent, name)
        if is_set or grid_under(agent) is not None:
            raise ReadOnlyError(
                f"A {type(agent).__name__} is immutable, so its {name} cannot be "
                f"assigned to. {_way_to_change(agent, name)}"
            )
    set_field(agent, name, value)


def _way_to_change(agent: Cell, name: str) -> str:
    """Return what to write in place of an assignment to an agent."""
    grid, mover = grid_under(agent), _whose_turn()
    if name == "ground" and name not in field_names(agent):
        return "To change the ground, give ground=... to a Stay or a Move."
    if grid is not None and mover is None and not grid.stepping:
        return (
            f"Put a changed copy in its place: game[x, y] = agent.replace({name}=...)."
        )
    if grid is not None and mover is None:
        return "Only an agent's own turn can change it, or another's with others=."
    if grid is not None and agent._index != getattr(mover, "_index", None):
        return (
            "It is not the agent whose turn it is, so name it in the result, as in "
            f"Stay(self, others={{other: other.replace({name}=...)}})."
        )
    return (
        f"Make a changed copy with self.replace({name}=...), and return that "
        "from tick() inside a Stay or a Move."
    )


def _whose_turn() -> object:
    """Return the agent whose tick() is running, if any."""
    for frame, _ in traceback.walk_stack(sys._getframe()):
        if frame.f_code.co_name == "tick" and frame.f_code.co_argcount:
            agent = frame.f_locals.get(frame.f_code.co_varnames[0])
            if isinstance(agent, GuardedAgent):
                return agent
    return None


# A type checker must not see __setattr__, or it would accept any name at all.


class GuardedStateCell(GuardedCell):
    """Can be assigned to between steps, but not during one."""

    __slots__ = ()
    if not TYPE_CHECKING:
        __setattr__ = _assign_to_state_cell


class GuardedAgent(GuardedCell):
    """Cannot be assigned to once it has been made."""

    __slots__ = ()
    if not TYPE_CHECKING:
        __setattr__ = _assign_to_agent


def as_cell_type(value: object) -> type[Any]:
    """Return `value` if it is a sound cell class, or say what is wrong with it."""
    if isinstance(value, GuardedCell):
        name = type(value).__name__
        raise BadTypeError(
            f"Give the class {name}, with no brackets, not one {name}()."
        )
    if not (isinstance(value, type) and issubclass(value, GuardedCell)):
        hint = " For a rule string, use parse_rule()." if isinstance(value, str) else ""
        raise BadTypeError(
            "Expected a subclass of LifeCell, StateCell or AgentCell, "
            f"not {brief(value)}.{hint}"
        )
    _check_once(value)
    return value


def make_cell(cls: type[C]) -> C:
    """Return ``cls()``, or explain why a board cannot make its cells that way."""
    try:
        cell = cls()
    except TypeError as error:
        other_way = ", or give an agent in place of the class"
        raise BadTypeError(
            f"The controller makes each cell with {cls.__name__}(), so every field needs "
            f"a default{other_way if issubclass(cls, GuardedAgent) else ''}. "
            f"That failed with: {error}"
        ) from error
    check_made(cell)
    return cell


def check_made(cell: Cell) -> None:
    """Refuse a cell whose own `__init__` left out its parent's."""
    if not hasattr(cell, "_grid"):
        raise BadTypeError(
            f"{type(cell).__name__}.__init__ must begin with super().__init__(). Or "
            "leave __init__ out, and declare fields under @attrs.define."
        )


def no_such_field(agent: Cell, names: Iterable[str]) -> BadTypeError:
    """Return the error for names that were given to replace(), and are not fields."""
    name, grid = max(names), grid_under(agent)
    if name == "ground" and grid is not None and grid.ground is not None:
        return BadTypeError(
            f"{type(agent).__name__} has no field 'ground'. To change the ground, give it "
            "to the tick result, as in Stay(self, ground=...)."
        )
    return BadTypeError(
        f"{type(agent).__name__} has no field {name!r}. "
        f"{suggestion(name, field_names(agent))} A new field needs a type, "
        "and @attrs.define above the class."
    )
