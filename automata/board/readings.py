"""Reading a board for one row of a history or a sweep: its counts, means and measures."""

from collections.abc import Callable, Collection, Mapping
from math import nan
from typing import Any, NamedTuple

from automata.board.amounts import mean_names, means
from automata.board.counting import census
from automata.board.layers import ground_census, worth_naming
from automata.core.base_controller import BaseController, grid_of
from automata.core.copying.remembering import remembered
from automata.errors import BadTypeError, BadValueError, brief

#: A function that is given the controller, as `until` and each measure are.
Question = Callable[[Any], object]


class Reading(NamedTuple):
    """What a board was like in one generation. No later step can change it."""

    above: dict[str, int]
    #: The census of the ground, if there is any.
    below: dict[str, int]
    measures: dict[str, object]
    #: On a board of numbers, the mean of each field. It is NaN if there is none.
    means: dict[str, float]

    @property
    def row(self) -> dict[str, Any]:
        return {**self.above, **self.below, **self.measures, **self.means}

    @property
    def usual(self) -> list[str]:
        """The names that are most worth plotting."""
        counts = list(self.above)[1:] + worth_naming(self.below)
        known_means = [name for name, mean in self.means.items() if mean == mean]
        return list(self.measures) or known_means or counts


def read(
    game: BaseController, measure: Mapping[str, Question], taken: Collection[str] = ()
) -> Reading:
    """Read the board as it is now. A mean gives way to a measure or a name that is `taken`."""
    grid, measures = grid_of(game), {}
    above, below, found = census(grid), ground_census(grid), means(grid)
    for name, function in measure.items():
        try:
            measures[name] = remembered(function(game))
        except Exception as error:
            error.add_note(
                f"It happened in the measure {name!r}, in generation {grid.generation}."
            )
            raise
    names = [n for n in mean_names(grid) if n not in measure and n not in taken]
    return Reading(above, below, measures, {n: found.get(n, nan) for n in names})


def check_measures(game: BaseController, measure: Mapping[str, Question]) -> None:
    """Refuse measures that are not functions, or whose names are already in use."""
    check_functions(measure, "measure", '{"left": lambda game: game[0, 0].state}')
    grid = grid_of(game)
    if taken := measure.keys() & {"generation", *census(grid), *ground_census(grid)}:
        raise BadValueError(
            f"The history already has {min(taken)!r}. Rename that measure."
        )


def check_functions(given: object, argument: str, example: str) -> None:
    """Refuse an argument that is not a dictionary of functions."""
    if not isinstance(given, Mapping) or not all(
        isinstance(name, str) and callable(function) for name, function in given.items()
    ):
        raise BadTypeError(
            f"{argument} takes {{name: function}}, such as {example}, not {brief(given)}."
        )
