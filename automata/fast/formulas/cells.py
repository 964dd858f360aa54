"""Stand-in cells: of a learner's class, but with stand-ins for their states."""

from collections.abc import Callable
from operator import index
from types import FunctionType
from typing import Any

from automata.core.boundary import BlankBeyond, Fixed, Mirror, Torus
from automata.core.fields import set_field
from automata.core.geometry import Geometry
from automata.core.neighbourhood import Neighbourhood, Offset, as_neighbourhood
from automata.core.parameters.of_a_class import members
from automata.core.parameters.variants import kind_of
from automata.core.stages import named_stages
from automata.core.state_cell import StateCell
from automata.fast.formulas import terms
from automata.fast.formulas.codings import ByNumber, Coding
from automata.fast.formulas.dice import Dice
from automata.fast.formulas.functions import STAND_INS
from automata.fast.formulas.joining import joined, joining
from automata.fast.formulas.loops import Neighbours
from automata.fast.formulas.numbers import Number
from automata.fast.formulas.paths import current
from automata.mistakes.in_geometry import MAX_RADIUS
from automata.rules.probing.stand_in_cells import (
    OutOfReach,
    check_unchanged,
    held_by,
    is_inherited,
)


class Around:
    """The stand-ins for one recording: one at each offset from the cell that is asked.

    With `near_edges`, a path forks wherever an edge could make a difference. Without,
    the cell is taken to be far from any edge, and `edges_matter` says if that mattered.
    """

    def __init__(
        self, cell_type: type, coding: Coding, geometry: Geometry, *, near_edges: bool
    ) -> None:
        self.coding, self.geometry, self._near_edges = coding, geometry, near_edges
        self.edges_matter, self.reach = False, 0
        self._sizes = geometry.width, geometry.height
        self._position = [
            terms.given(terms.VARIABLE, int, name, (0, size - 1))
            for name, size in zip("xy", self._sizes, strict=True)
        ]
        self.grid = OutOfReach(cell_type, lambda why: current.get().refuse(why))
        self._type = _stand_in_type(cell_type, self)
        self._made: dict[Offset, tuple[Any, list[object]]] = {}
        self.centre = self.beside((0, 0), 0, 0)

    def beside(self, start: Offset, dx: int, dy: int) -> Any:
        """Return the stand-in that is a step away from an offset, or None if none is."""
        if start != (0, 0):
            self.note_which_cell_matters()
        x, y = self._locate(0, start[0] + dx), self._locate(1, start[1] + dy)
        if x is None or y is None:
            return None
        if (x, y) not in self._made:
            cell = object.__new__(self._type)
            set_field(cell, "_offset", (x, y))
            self._made[x, y] = cell, held_by(cell)
        return self._made[x, y][0]

    def _locate(self, axis: int, step: int) -> int | None:
        """Return where a step along one axis really leads, or None if off the board."""
        size, boundary = self._sizes[axis], self.geometry.boundary
        if type(boundary) is Torus:
            step = (step + size // 2) % size - size // 2
        self._reach_to(step)
        self.edges_matter |= step != 0 and isinstance(boundary, Fixed)
        if step == 0 or isinstance(boundary, Torus) or not self._near_edges:
            return step
        path, here = current.get(), self._position[axis]
        if not path.is_below(here, -step) and path.is_below(here, size - step):
            return step
        if isinstance(boundary, Mirror):
            start = path.choose(here)
            return boundary.locate(start + step, 0, size, 1)[0] - start
        return None

    def _reach_to(self, step: int) -> None:
        if abs(step) > MAX_RADIUS:
            current.get().refuse(f"it looks more than {MAX_RADIUS} cells away")
        self.reach = max(self.reach, abs(step))

    def note_which_cell_matters(self) -> None:
        """Beside a mirror, two offsets can lead to the same cell."""
        self.edges_matter |= isinstance(self.geometry.boundary, Mirror)

    def coordinate(self, axis: int, offset: Offset) -> Any:
        along = Number(self._position[axis])
        first = self.geometry.lattice().origin[axis]
        if offset != (0, 0):
            self.note_which_cell_matters()
            along = along + offset[axis]
            if not isinstance(self.geometry.boundary, BlankBeyond):
                along = along % self._sizes[axis]
        return along + first if first else along

    def count(self, cell: Any, state: Any) -> Any:
        coding, (x, y) = self.coding, cell._offset  # noqa: SLF001
        if not isinstance(coding, ByNumber):
            return sum(joining(_is_in)(other, state) for other in cell.neighbours)
        # Past a fixed edge there is a number that no state has, so no path need fork.
        wanted = joined(lambda: Number(coding.terms_of(state)[0]))
        if (x, y) != (0, 0):
            self.note_which_cell_matters()
        shape = self.geometry.neighbourhood
        self._reach_to(max(abs(x), abs(y)) + shape.radius)
        places = (coding.number_at((x + dx, y + dy)) for dx, dy in shape.offsets)
        return sum(place == wanted for place in places)

    def draw(self) -> Number:
        path, (x, y) = current.get(), map(Number, self._position)
        place = terms.as_kind(int, (y * self.geometry.width + x).term)
        result = terms.term(terms.DRAW, float, place, path.draws)
        if path.draws.is_constant:
            path.draws = terms.constant(path.draws.about + 1)
        else:
            path.draws = terms.term(terms.ADD, int, path.draws, terms.constant(1))
        return Number(result)

    def check_unchanged(self) -> None:
        check_unchanged(self._made.values())


def _is_in(cell: Any, state: object) -> Any:
    return cell.state == state


class _RecordedDice(Dice):
    def __getattr__(self, name: str) -> Any:
        current.get().refuse(f"it uses rng.{name}, which cannot be recorded")


class StandIn:
    """The members that take the place of the framework's own, in a learner's class."""

    _around: Around
    _offset: Offset

    @property
    def state(self) -> Any:
        return self._around.coding.read(self._offset)

    @property
    def neighbours(self) -> tuple[Any, ...]:
        return StandIn.neighbours_in(self, self._around.geometry.neighbourhood)

    def neighbours_in(self, neighbourhood: Neighbourhood) -> tuple[Any, ...]:
        offsets = as_neighbourhood(neighbourhood, type(self)).offsets
        cells = [self._around.beside(self._offset, dx, dy) for dx, dy in offsets]
        return Neighbours([cell for cell in cells if cell is not None])

    def neighbour(self, dx: int, dy: int) -> Any:
        return self._around.beside(self._offset, index(dx), index(dy))

    def count(self, state: Any) -> Any:
        return self._around.count(self, state)

    def live_neighbours(self) -> Any:
        states = self._around.coding.catalogue.states
        counts = [self._around.count(self, state) for state in states if state]
        return sum(counts[1:], counts[0])

    @property
    def x(self) -> Any:
        return self._around.coordinate(0, self._offset)

    @property
    def y(self) -> Any:
        return self._around.coordinate(1, self._offset)

    @property
    def position(self) -> Any:
        return tuple([self._around.coordinate(axis, self._offset) for axis in (0, 1)])

    @property
    def generation(self) -> Number:
        return Number(terms.given(terms.VARIABLE, int, "generation", (0, 2**48)))

    @property
    def rng(self) -> Dice:
        return _RecordedDice(self._around.draw)

    @property
    def _index(self) -> Any:
        current.get().refuse("it reaches the board in a way that cannot be followed")

    def __eq__(self, other: object) -> bool:
        self._around.note_which_cell_matters()
        return StateCell.__eq__(self, other)  # type: ignore[operator]

    def __hash__(self) -> int:
        self._around.note_which_cell_matters()
        return hash(self._offset)

    def __setattr__(self, name: str, value: object) -> None:
        current.get().refuse(f"it assigns to {name}, and a rule may change nothing")

    def __repr__(self) -> str:
        return f"<a stand-in for a {type(self).__name__}>"


#: A recording starts from a stage or from colour, so there is no caller to join them for.
_NEVER_JOINED = ("next_state", "colour")
_ALWAYS = ("state", "neighbours", "__eq__", "__hash__", "__setattr__", "__repr__")


def _stand_in_type(cell_type: type[Any], around: Around) -> type[Any]:
    """Return a subclass that runs the class's own code, with its helpers joined."""
    never_joined = *_NEVER_JOINED, *named_stages(cell_type)
    body: dict[str, Any] = {
        name: replaced
        for name, member in members(cell_type).items()
        if not name.startswith("__") and name not in never_joined
        if (replaced := _replacement(member))
    }
    for name, member in vars(StandIn).items():
        if name in _ALWAYS or is_inherited(cell_type, name):
            body[name] = member
    body |= {"_around": around, "_catalogue": around.coding.catalogue}
    body["_grid"] = around.grid
    body["__class__"] = property(lambda cell: kind_of(cell_type))
    return type(cell_type.__name__, (cell_type,), body)


def _replacement(member: object) -> Callable[..., Any] | property | None:
    if isinstance(member, FunctionType):
        return joining(member)
    if type(member) is property and member.fget:
        return property(joining(member.fget))
    if isinstance(member, staticmethod):
        return staticmethod(STAND_INS.get(id(member.__func__)) or joining(member))
    return staticmethod(found) if (found := STAND_INS.get(id(member))) else None
