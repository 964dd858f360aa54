"""Cell: what every cell knows about its place on the board."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Self

import attrs
from attrs import define, field

from automata.core import mistakes, parameters
from automata.core.neighbourhood import Neighbourhood, moore
from automata.errors import BadTypeError, BadValueError, brief

if TYPE_CHECKING:
    from automata.core.grid import Grid

#: A name such as "teal", a text such as "#008080", or red, green and blue to 255.
Colour = str | tuple[int, int, int]

#: Sets an attribute past the guards in `__setattr__`. Only a grid may.
force = object.__setattr__


@define(eq=False, repr=False, kw_only=True)
class Cell:
    """One square of a board. Subclass `StateCell` or `AgentCell`, not this.

    A controller makes the cells and tells each who its neighbours are.

    >>> cell = Life(5, 4)[0, 2]
    >>> cell.x, cell.y, len(cell.neighbours)
    (0, 2, 5)
    """

    #: Which cells are neighbours, unless the controller is given another shape.
    neighbourhood: ClassVar[Neighbourhood] = moore()
    #: The names of the fields that make up a cell's value, set on first use.
    _fields: ClassVar[tuple[str, ...]]
    _has_dict: ClassVar[bool]
    _prepared: ClassVar[type | None] = None

    _grid: Grid | None = field(default=None, init=False)
    _index: int = field(default=0, init=False)

    def __new__(cls, *args: Any, **fields: Any) -> Self:
        """Check the class on its first use, and explain a wrong argument."""
        if cls._prepared is not cls:
            prepare(cls)
        if args or fields:
            mistakes.check_arguments(cls, args, fields)
        return object.__new__(cls)

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        """Undo what a plain ``@define`` adds: it would follow neighbours for ever."""
        for name in ("__eq__", "__ne__", "__hash__", "__repr__", "__setattr__"):
            method = vars(cls).get(name, cls)
            source = getattr(getattr(method, "__code__", None), "co_filename", "")
            by_attrs = source.startswith("<attrs") or source == _ATTRS_SOURCE
            if method is None or by_attrs:
                delattr(cls, name)

    @classmethod
    def with_params(cls, **values: object) -> type[Self]:
        """Return a subclass with other values for some class attributes.

        It keeps its parent's name, and the parent is not changed.

        >>> LifeCell.with_params(neighbourhood=von_neumann()).neighbourhood
        von_neumann(1)
        """
        parameters.check_values(cls, values)
        variant = parameters.variant(cls, values)
        variant.check_params()
        return variant

    @classmethod
    def check_params(cls) -> None:
        """Raise an error if a parameter makes no sense. Override it to add checks."""

    @property
    def x(self) -> int:
        """The column, from 0 at the left."""
        return self._index % self._board.geometry.width

    @property
    def y(self) -> int:
        """The row, from 0 at the top."""
        return self._index // self._board.geometry.width

    @property
    def generation(self) -> int:
        """The number of steps that the board has finished."""
        return self._board.generation

    @property
    def neighbours(self) -> tuple[Cell, ...]:
        """The cells around this one, row by row from the north-west.

        Past a fixed edge there is no entry, so a corner has only three.
        """
        return self.neighbours_in(self._board.geometry.neighbourhood)

    def neighbours_in(self, neighbourhood: Neighbourhood) -> tuple[Cell, ...]:
        """Return the cells in a second neighbourhood. It too is worked out only once.

        >>> len(Life(9, 7)[4, 3].neighbours_in(moore(2)))
        24
        """
        return self._board.around(self._index, neighbourhood)

    def neighbour(self, dx: int, dy: int) -> Cell | None:
        """Return the cell dx to the right and dy down, or None past a fixed edge.

        >>> corner = Life(5, 4)[0, 0]
        >>> corner.neighbour(3, 1), corner.neighbour(-1, 0)
        (<LifeCell at (3, 1): dead>, None)
        """
        found: Cell | None = self._board.beside(self._index, dx, dy)
        return found

    @property
    def rng(self) -> Random:
        """The board's random numbers. Use these, and a seed will repeat the run."""
        grid = self._grid or self._board
        return grid.rng if grid.busy else grid.spare_rng

    def chance(self, p: float) -> bool:
        """Return True with probability `p`: never at 0, always at 1."""
        if p > 1:  # Rules call this for every cell, so spare them the call below.
            mistakes.check_not_percentage(self, p)
        return self.rng.random() < p

    @property
    def symbol(self) -> str:
        """How the cell is printed. Override it with a text or a property."""
        return "?"

    @property
    def colour(self) -> Colour:
        """How the cell is drawn. Override it with a colour or a property."""
        return "grey"

    @property
    def _board(self) -> Grid:
        if self._grid is None:
            raise BadValueError(
                f"This {type(self).__name__} is not on a board, so it has no position "
                "or neighbours. Take a cell from a controller, as in game[0, 0]."
            )
        return self._grid

    def _values(self) -> dict[str, Any]:
        """Return all that the cell holds, apart from its links to a board."""
        values = {name: getattr(self, name) for name in self._fields}
        return values | vars(self) if self._has_dict else values

    def _is_placed(self) -> bool:
        return self._grid is not None

    def _describe(self, detail: str) -> str:
        where = f" at ({self.x}, {self.y})" if self._is_placed() else ""
        return f"<{type(self).__name__}{where}{': ' * bool(detail)}{detail}>"

    def __reduce__(self) -> tuple[Any, ...]:
        """Copy or pickle the cell alone, not the whole board through it."""
        return rebuild, (type(self), self._values())


# The same as force(cell, "_grid", grid), in half the time: agents move often.
set_grid, set_index = vars(Cell)["_grid"].__set__, vars(Cell)["_index"].__set__

_ATTRS_SOURCE = attrs.fields.__code__.co_filename
_LINKS = ("_grid", "_index", "neighbours")


def prepare(cls: type[Cell]) -> None:
    """Check a cell class for mistakes, and note its fields."""
    mistakes.check_class(cls)
    cls.check_params()
    cls._fields = tuple(f.name for f in attrs.fields(cls) if f.name not in _LINKS)
    cls._has_dict = bool(cls.__dictoffset__)
    cls._prepared = cls


def rebuild(cls: type[Cell], values: dict[str, Any]) -> Any:
    """Return a cell that holds `values` and is on no board."""
    cell = Cell.__new__(cls)
    for name, value in {"_grid": None, "_index": 0, **values}.items():
        force(cell, name, value)
    return cell


def as_cell_type(value: object) -> type[Any]:
    """Return `value` if it is a sound cell class, or say what is wrong with it."""
    if isinstance(value, Cell):
        name = type(value).__name__
        raise BadTypeError(
            f"Give the class {name}, with no brackets, not one {name}()."
        )
    if not (isinstance(value, type) and issubclass(value, Cell)):
        hint = " For a rule string, use parse_rule()." * isinstance(value, str)
        raise BadTypeError(
            "Expected a subclass of LifeCell, StateCell or AgentCell, "
            f"not {brief(value)}.{hint}"
        )
    if value._prepared is not value:
        prepare(value)
    return value
