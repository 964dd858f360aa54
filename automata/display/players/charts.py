"""What a player charts: the recent counts or means, and a user's own measures."""

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any, NamedTuple, SupportsFloat

from attrs import frozen

from automata.board.amounts import colours_of_means, means
from automata.board.counting import census
from automata.board.layers import ground_census, worth_naming
from automata.board.readings import Question, check_measures
from automata.board.showing.specimens import colours_by_name
from automata.controller import Controller
from automata.core.base_controller import grid_of
from automata.core.parameters.in_force import in_force
from automata.errors import brief
from automata.pictures.palette import DISTINCT, FAR, Colour
from automata.pictures.theme import Theme

#: The most points on a line, and the fewest generations along the bottom.
LENGTH, LEAST_SPAN = 200, 40


class Line(NamedTuple):
    name: str
    colour: Colour
    #: None stands where a measure gave something other than a number.
    values: list[Any]


@frozen
class Chart:
    """Lines on one pair of axes, with all that a view needs to draw them."""

    generations: list[int]
    lines: list[Line]
    #: The name and the latest value of each line, in words.
    labels: list[str]

    @property
    def across(self) -> tuple[int, int]:
        """The generations at the left and the right."""
        first, last = self.generations[0], self.generations[-1]
        return first, max(last, first + LEAST_SPAN)

    @property
    def up(self) -> tuple[float, float]:
        """The values at the bottom and the top."""
        numbers = [0, *(v for line in self.lines for v in line.values if v is not None)]
        low, high = min(numbers), max(numbers)
        return low, high if high > low else 1

    @property
    def dashed(self) -> list[bool]:
        """For each line, whether it needs dashes because an earlier one has its colour."""
        colours = [line.colour for line in self.lines]
        return [colour in colours[:n] for n, colour in enumerate(colours)]


class Readings:
    """The counts and measures of a game, in the generations that were lately shown."""

    def __init__(
        self, game: Controller[Any], theme: Theme, measure: Mapping[str, Question]
    ) -> None:
        check_measures(game, measure)
        self._game, self._theme, self._measure = game, theme, dict(measure)
        self._grid = grid_of(game)
        self._counts: deque[tuple[int, Mapping[str, float]]] = deque(maxlen=LENGTH)
        self._measured: deque[tuple[int, dict[str, object]]] = deque(maxlen=LENGTH)

    @in_force
    def take(self) -> None:
        """Read the board as it is now. A measure that fails leaves a gap, and raises."""
        game, grid = self._game, self._grid
        counts: Mapping[str, float] = means(grid) or census(grid) | ground_census(grid)
        keep(self._counts, game.generation, counts)
        measured: dict[str, object] = dict.fromkeys(self._measure)
        keep(self._measured, game.generation, measured)
        for name, function in self._measure.items():
            measured[name] = function(game)

    def charts(self) -> list[Chart]:
        """Return the population's chart, and one for the measures if there are any."""
        populations = [
            Line(name, colour, [counts.get(name, 0) for _, counts in self._counts])
            for name, colour in self._colours().items()
        ]
        measures = [
            Line(name, colour, [_number(row[name]) for _, row in self._measured])
            for name, colour in zip(self._measure, cycle(DISTINCT), strict=False)
        ]
        charts = [_chart(self._counts, populations), _chart(self._measured, measures)]
        return charts if measures else charts[:1]

    def _colours(self) -> dict[str, Colour]:
        """Return the first few things to chart: means, or counts other than the blank."""
        grid, (_, latest) = self._grid, self._counts[-1]
        if any(isinstance(value, float) for value in latest.values()):
            return colours_of_means(list(latest)[:9])
        colours, below = colours_by_name(grid), ground_census(grid)
        above = [name for name in latest if name not in below]
        names = above[1:9] + worth_naming(below)
        return {n: self._theme.apply(colours[n]) for n in names if n in colours}


def _chart(
    rows: Sequence[tuple[int, Mapping[str, object]]], lines: list[Line]
) -> Chart:
    _, latest = rows[-1]
    labels = [f"{line.name} {in_figures(latest[line.name])}" for line in lines]
    return Chart([generation for generation, _ in rows], lines, labels)


def _number(value: object) -> float | None:
    """Return a measure as a number that a chart has room for, or else None."""
    try:
        number = float(value) if isinstance(value, SupportsFloat) else FAR
    except (TypeError, ValueError, OverflowError):
        return None
    return number if abs(number) < FAR else None


def in_figures(value: object) -> str:
    """Return a value in a few characters: a whole number in full, a float to 3 figures."""
    if (number := _number(value)) is None:
        return brief(value)
    return f"{number:.0f}" if 100 <= abs(number) < 1e10 else f"{number:.3g}"


def keep(recent: deque[tuple[int, Any]], generation: int, item: object) -> None:
    """Add an item for this generation, and forget any that it overtakes."""
    while recent and recent[-1][0] >= generation:
        recent.pop()
    recent.append((generation, item))
