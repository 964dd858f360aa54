"""A slider for each numeric parameter, and how its range is chosen."""

from bisect import bisect
from functools import lru_cache
from math import floor, log10
from typing import Any, Self

from attrs import evolve, frozen

from automata.controller import Controller
from automata.core.agent_cell import AgentCell
from automata.core.base_controller import grid_of
from automata.core.cell import Cell
from automata.core.parameters.of_a_class import is_number, parameters
from automata.mistakes.whose_code import owner_of
from automata.pictures.palette import FAR

#: If check_params allows a whole number to be no more than this, a slider has all of them.
MOST_NOTCHES = 1024


@frozen
class Slider:
    """A numeric parameter of one kind of cell, and a sensible range for it."""

    kind: type[Any]
    name: str
    value: float
    low: float
    high: float
    whole: bool

    @property
    def label(self) -> str:
        return f"{self.kind.__name__}.{self.name}"

    def as_wide_as(self, other: Self) -> Self:
        """Return this slider, with a range that takes in another's too."""
        low, high = min(self.low, other.low), max(self.high, other.high)
        return evolve(self, low=low, high=high, whole=self.whole and other.whole)


def sliders_of(game: Controller[Any]) -> list[Slider]:
    """Return a slider for each numeric parameter, of the agents and of the ground."""
    grid = grid_of(game)
    has_agents = issubclass(grid.cell_type, AgentCell)
    kinds = list(grid.catalogue.values) if has_agents else [grid.cell_type]
    kinds += [ground.cell_type for ground in grid.layers[1:]]
    return [
        _slider(kind, name, value, grid.parameters.classes.get(kind, kind))
        for kind in kinds
        for name, value in grid.parameters.all_values_for(kind).items()
        if _suits_a_slider(value) and name != "blank"
    ]


def _suits_a_slider(value: Any) -> bool:
    return is_number(value) and abs(value) < FAR


def _slider(kind: type[Any], name: str, value: float, given: type[Any]) -> Slider:
    """Return a slider whose range comes from the class, and so is the same at any value.

    It is wider only if with_params, or code that set the value, has gone outside that.
    """
    values: list[Any] = [parameters(kind).get(name), parameters(given).get(name), value]
    first, *others = filter(_suits_a_slider, values)
    slider = _around(kind, name, first)
    for other in others:
        is_a_new_sort = slider.whole and not isinstance(other, int)
        if is_a_new_sort or not slider.low <= other <= slider.high:
            slider = slider.as_wide_as(_around(kind, name, other))
    return evolve(slider, value=value)


def _around(kind: Any, name: str, value: Any) -> Slider:
    whole = isinstance(value, int)
    if whole:
        lowest, highest = _allowed(kind, name, value)
        reach = highest or max(3 * abs(value), 10)
        return Slider(kind, name, value, -reach if value < 0 else lowest, reach, whole)
    is_a_probability = 0 <= value <= 1  # That is the most likely.
    reach = _round_up(min(10 * value or 1, 1) if is_a_probability else 3 * abs(value))
    return Slider(kind, name, value, -reach if value < 0 else 0, reach, whole)


def _round_up(reach: float) -> float:
    """Return 1, 2 or 5 times a power of ten, so that the notches are round numbers too."""
    power = floor(log10(reach))
    return min(
        r for n in (1, 2, 5, 10) if (r := float(f"{n}e{power}")) >= reach * 0.999
    )


@lru_cache(maxsize=100)
def _allowed(kind: Any, name: str, value: int) -> tuple[int, int | None]:
    """Return the lowest whole number from 0 that a class accepts, and any low limit on it."""

    def is_refused(number: int) -> bool:
        try:
            kind.with_params(**{name: number})
        except Exception:  # check_params is the learner's code, and may raise anything.
            return True
        return False

    if owner_of(kind, "check_params") is Cell or not 0 <= value < MOST_NOTCHES:
        return 0, None
    lowest = bisect(range(value), False, key=lambda number: not is_refused(number))
    if not is_refused(MOST_NOTCHES + 1):
        return lowest, None
    return lowest, bisect(range(MOST_NOTCHES + 1), False, lo=value, key=is_refused) - 1
