"""Spies: cells of a learner's class that are on no board, and ask a Walk instead."""

from typing import Any, NoReturn

from automata.core.cell import Cell
from automata.core.neighbourhood import Neighbourhood, Offset
from automata.core.state_cell import StateCell
from automata.fields import set_field, values_of
from automata.guards import check_not_percentage
from automata.lab.situation import Question, Refusal, Walk
from automata.legends.states import Listed
from automata.models.life_cell import LifeCell


def _refuses(reason: str) -> property:
    def refuse(cell: object) -> NoReturn:
        raise Refusal(reason)

    return property(refuse)


def _check_central(offset: Offset) -> None:
    if offset != (0, 0):
        raise Refusal("it looks at a neighbour's neighbours")


class Spy:
    """The members that take the place of the framework's own, in a learner's class."""

    _walk: Walk
    _legend: Listed
    _own_shape: Neighbourhood
    _family: dict[Offset, Any]
    _offset: Offset

    x = y = _refuses("it reads its position")
    generation = _refuses("it reads the generation")
    rng = _refuses("it uses rng, where only chance(p) can be followed")
    _grid = _refuses("it reaches the board in a way that cannot be followed")

    @property
    def state(self) -> Any:
        return self._legend.states[self._walk.ask(Question("state", self._offset))]

    @property
    def neighbours(self) -> tuple[Any, ...]:
        return Spy.neighbours_in(self, self._own_shape)

    def neighbours_in(self, neighbourhood: Neighbourhood) -> tuple[Any, ...]:
        found = (Spy.neighbour(self, dx, dy) for dx, dy in neighbourhood.offsets)
        return tuple(cell for cell in found if cell is not None)

    def neighbour(self, dx: int, dy: int) -> Any:
        _check_central(self._offset)
        if self._walk.world.size:
            for sort, step in (("column", dx), ("row", dy)):
                if step and not self._walk.ask(Question(sort, step)):
                    return None
        return self._family.get((dx, dy)) or _member(type(self), self._family, (dx, dy))

    def count(self, state: Any) -> int:
        _check_central(self._offset)
        walk, state = self._walk, self._legend.as_state(state)
        if self._own_shape != walk.world.neighbourhood:
            return sum(cell.state == state for cell in self.neighbours)
        question = Question("count", self._legend.numbers[state])
        counted = {q for q in walk.answers if q.sort == "count"} | {question}
        if len(counted) == len(self._legend.states):
            _ = self.neighbours  # The last count depends on how many there are.
        return walk.ask(question)

    def live_neighbours(self) -> int:
        return sum(Spy.count(self, state) for state in self._legend.states if state)

    def chance(self, p: float) -> bool:
        check_not_percentage(self, p)
        if not 0 < p < 1:
            return p >= 1
        serial = sum(question.sort == "chance" for question in self._walk.answers)
        return bool(self._walk.ask(Question("chance", (p, serial))))

    def __setattr__(self, name: str, value: object) -> None:
        raise Refusal(f"it assigns to {name}, a field that changes")


def spy_on(
    cell_type: type[Any], legend: Listed, shape: Neighbourhood, walk: Walk
) -> Any:
    """Return a cell that runs the class's own code, and asks `walk` for its facts."""
    body: dict[str, Any] = {
        name: member
        for name, member in vars(Spy).items()
        if name in ("state", "neighbours", "__setattr__") or _is_ours(cell_type, name)
    }
    for name in values_of(cell_type()).keys() - {"state"}:
        body[name] = _refuses(
            f"it reads {name}, a field that can change from cell to cell "
            "(if it never does, declare it as a ClassVar)"
        )
    family: dict[Offset, Any] = {}
    body |= {"_walk": walk, "_legend": legend, "_own_shape": shape, "_family": family}
    return _member(type(cell_type.__name__, (cell_type,), body), family, (0, 0))


def _is_ours(cell_type: type, name: str) -> bool:
    """Say whether a member is the framework's, and has not been overridden."""
    owner = next((cls for cls in cell_type.__mro__ if name in vars(cls)), None)
    return owner in (Cell, StateCell, LifeCell) and not name.startswith("__")


def _member(spy_type: type[Any], family: dict[Offset, Any], offset: Offset) -> Any:
    spy = family[offset] = object.__new__(spy_type)
    set_field(spy, "_offset", offset)
    return spy
