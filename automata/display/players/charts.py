"""What a player charts: the counts or the means of a whole run, and a user's measures."""

from collections.abc import Iterator, Mapping
from itertools import compress, cycle, groupby
from statistics import StatisticsError
from typing import Any, NamedTuple

from attrs import frozen

from automata.board.amounts import colours_of_means, means
from automata.board.counting import census
from automata.board.layers import ground_census, worth_naming
from automata.board.readings import Question, check_measures
from automata.board.showing.figures import as_number, in_figures
from automata.board.showing.specimens import colours_by_name
from automata.controller import Controller
from automata.core.base_controller import grid_of
from automata.core.parameters.in_force import in_force
from automata.pictures.colours import for_a_line
from automata.pictures.palette import DISTINCT, Colour
from automata.pictures.theme import Theme

#: The fewest generations along the bottom.
LEAST_SPAN = 40
#: This many of the latest readings are all kept. Before them, a long run is cut into so
#: many stretches, and each keeps only the highest and the lowest point of each line.
RECENT, STRETCHES = 100, 100
#: A line that never reaches this share of a chart's height gets a chart of its own.
LEAST_SHARE = 0.2


class Line(NamedTuple):
    name: str
    colour: Colour
    #: None stands where a measure gave something other than a number.
    values: list[Any]

    @property
    def peak(self) -> float:
        return float(max(map(abs, filter(None, self.values)), default=0))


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
    def inks(self) -> list[str]:
        """For each line, the colour to draw it in. A white one could not be seen."""
        return [for_a_line(line.colour, line.name) for line in self.lines]

    @property
    def dashed(self) -> list[bool]:
        """For each line, whether it needs dashes because an earlier one has its colour."""
        inks = self.inks
        return [ink in inks[:n] for n, ink in enumerate(inks)]


class Reading(NamedTuple):
    generation: int
    #: The counts or the means, and then the measures.
    values: dict[str, Any]


class Readings:
    """The counts and measures of a game, in the generations that have been shown."""

    def __init__(
        self, game: Controller[Any], theme: Theme, measure: Mapping[str, Question]
    ) -> None:
        check_measures(game, measure)
        self._game, self._theme, self._measure = game, theme, dict(measure)
        self._grid = grid_of(game)
        self._readings: list[Reading] = []
        self._room = RECENT + 4 * STRETCHES
        self._counts: Mapping[str, float] = {}
        #: The latest value of each line, in words.
        self._figures: dict[str, str] = {}

    @in_force
    def take(self) -> None:
        """Read the board as it is now. A measure that fails leaves a gap, and raises."""
        game, grid, readings = self._game, self._grid, self._readings
        while readings and readings[-1].generation >= game.generation:
            readings.pop()
        if len(readings) >= self._room:
            readings[:-RECENT] = _thinned(readings[:-RECENT])
            self._room = len(readings) + 2 * STRETCHES
        self._counts = means(grid) or census(grid) | ground_census(grid)
        values = {name: self._counts[name] for name in self._names()}
        self._figures = {name: in_figures(value) for name, value in values.items()}
        self._figures |= dict.fromkeys(self._measure, "has no value")
        latest = Reading(game.generation, values | dict.fromkeys(self._measure))
        readings.append(latest)
        for name, function in self._measure.items():
            try:
                value = function(game)
            except (ZeroDivisionError, ValueError) as error:
                if not _is_about_nobody(error):
                    raise
            else:
                latest.values[name] = as_number(value)
                self._figures[name] = in_figures(value)

    def populations(self) -> list[Line]:
        return self._lines(self._colours())

    def charts(self) -> list[Chart]:
        """Return the charts of the population, and then those of the measures."""
        measures = self._lines(dict(zip(self._measure, cycle(DISTINCT), strict=False)))
        generations = [reading.generation for reading in self._readings]
        return [
            Chart(generations, lines, [self._label(line.name) for line in lines])
            for lines in [*_by_size(self.populations()), *_by_size(measures)]
        ]

    def _label(self, name: str) -> str:
        colon = ":" if name[-1:].isdigit() else ""  # "3 20" would look like one number.
        return f"{name}{colon} {self._figures[name]}"

    def _lines(self, colours: Mapping[str, Colour]) -> list[Line]:
        return [
            Line(name, colour, [values.get(name, 0) for _, values in self._readings])
            for name, colour in colours.items()
        ]

    def _names(self) -> list[str]:
        """Return the first few things to chart: means, or counts other than the blank."""
        if self._has_means:
            return list(self._counts)[:9]
        below = ground_census(self._grid)
        return [n for n in self._counts if n not in below][1:9] + worth_naming(below)

    @property
    def _has_means(self) -> bool:
        return any(isinstance(value, float) for value in self._counts.values())

    def _colours(self) -> dict[str, Colour]:
        names = [name for name in self._readings[-1].values if name in self._counts]
        if self._has_means:
            return colours_of_means(names)
        colours = colours_by_name(self._grid)
        return {n: self._theme.apply(colours[n]) for n in names if n in colours}


def _is_about_nobody(error: Exception) -> bool:
    """Say whether a measure took the mean or the largest of nothing, as after Clear."""
    is_a_mean = isinstance(error, ZeroDivisionError | StatisticsError)
    return is_a_mean or "empty" in str(error)


def _by_size(lines: list[Line]) -> Iterator[list[Line]]:
    """Yield groups of lines that can share an axis, with none of them flattened."""
    while lines:
        least = LEAST_SHARE * max(line.peak for line in lines)
        is_small = [0 < line.peak < least for line in lines]
        yield [line for line, small in zip(lines, is_small, strict=True) if not small]
        lines = list(compress(lines, is_small))


def _thinned(readings: list[Reading]) -> list[Reading]:
    """Return the first reading, and those at which a line is highest or lowest."""
    length = (readings[-1].generation - readings[0].generation) // STRETCHES + 1
    kept = {readings[0].generation}
    for _, group in groupby(readings, lambda reading: reading.generation // length):
        stretch = list(group)
        for name in stretch[-1].values:
            points = [(v[name], g) for g, v in stretch if v.get(name) is not None]
            kept |= (
                {min(points)[1], max(points)[1]} if points else {stretch[0].generation}
            )
    return [reading for reading in readings if reading.generation in kept]
