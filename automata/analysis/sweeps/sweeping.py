"""Sweeps: the same experiment for many parameters and seeds, on every core."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice, product
from math import prod
from typing import Any, Literal, NamedTuple
from weakref import WeakValueDictionary

from automata import environment
from automata.board import running
from automata.board.columns import Columns, PlotHints
from automata.board.counting import census
from automata.board.layers import ground_census, worth_naming
from automata.controller import Controller
from automata.core.base_controller import grid_of
from automata.core.parameters.in_force import in_force
from automata.errors import (
    BadTypeError,
    BadValueError,
    brief,
    whole_number,
)
from automata.mistakes.whose_code import warn

MAX_RUNS = 1_000_000
Row = dict[str, Any]


class Sweep(Columns):
    """What `sweep` returns: a table with a row for each run, and a list for each column.

    The columns are the parameters, "seed", "generation", the census of each layer and the
    measures at the end of the run, and "error", which is None unless the run failed.
    """

    def __init__(
        self, parameters: Sequence[str], rows: Sequence[Row], usual: Sequence[str]
    ) -> None:
        #: The names of the parameters that were varied.
        self.parameters = tuple(parameters)
        #: A line for each run that failed, with its parameters and its error.
        self.failures = [
            ", ".join(f"{name}={brief(row[name])}" for name in [*parameters, "seed"])
            + f": {row['error']}"
            for row in rows
            if row["error"]
        ]
        self._hints = PlotHints(usual)
        names = [
            *dict.fromkeys(name for row in rows for name in row if name != "error"),
            "error",
        ]
        # A kind that never appeared in one run is missing from its census.
        self._columns = {
            name: [row.get(name, None if row["error"] else 0) for row in rows]
            for name in names
        }

    def __repr__(self) -> str:
        failed = f", {len(self.failures)} failed" if self.failures else ""
        return (
            f"<Sweep of {len(self['seed'])} runs{failed}: {', '.join(list(self)[:12])}>"
        )


def sweep(
    build: Callable[..., Controller[Any]],
    parameters: Mapping[str, Iterable[Any]],
    seeds: int | Iterable[int],
    generations: int,
    *,
    until: Callable[[Any], object] | Literal["settled"] | None = None,
    measure: Mapping[str, Callable[[Any], object]] | None = None,
    workers: int | None = None,
) -> Sweep:
    """Run every combination of parameters with every seed, and return how each ended.

    The table is the same for any number of workers. A run that fails is reported
    in a warning and in the table, and the others are kept.

    >>> def soup(density, seed):
    ...     return Life(8, 8, seed=seed).randomise(density)
    >>> table = sweep(soup, {"density": [0, 1]}, seeds=2, generations=1, workers=1)
    >>> table["density"], table["seed"], table["alive"]
    ([0, 0, 1, 1], [0, 1, 0, 1], [0, 0, 4, 4])

    Args:
        build: Makes a controller. It is called with each parameter, and `seed`, by name.
        parameters: ``{name: values}``.
        seeds: The seeds, or how many to use, from 0.
        generations: The most steps in each run.
        until: As for `Controller.run`.
        measure: ``{name: function(game)}``, taken at the end of each run.
        workers: How many processes to use. The default is one for each core.
    """
    from automata.analysis.sweeps.processes import run_all  # It needs more than attrs.

    if not callable(build):
        raise BadTypeError(
            f"sweep() takes a function that makes a controller, not {brief(build)}."
        )
    generations = whole_number(generations, "The number of generations", least=0)
    jobs = (
        -1
        if workers is None
        else whole_number(workers, "The number of workers", least=1)
    )
    cases = _cases(parameters, seeds)
    running.check_until(until)
    job = partial(_run, build, generations, until, measure or {})
    outcomes = dict(_with_progress(run_all(job, cases, jobs), len(cases)))
    results = [outcomes[index] or _CRASHED for index in range(len(cases))]
    for said in dict.fromkeys(said for result in results for said in result.warnings):
        warn(*said)
    usual = dict.fromkeys(name for result in results for name in result.usual)
    table = Sweep(
        list(parameters),
        [case | result.row for case, result in zip(cases, results, strict=True)],
        list(usual),
    )
    if table.failures:
        warn(
            f"{len(table.failures)} of {len(cases)} runs failed. The first: {table.failures[0]}"
        )
    return table


def _cases(
    parameters: Mapping[str, Iterable[Any]], seeds: int | Iterable[int]
) -> list[Row]:
    if not isinstance(parameters, Mapping) or not all(
        isinstance(name, str)
        and isinstance(values, Iterable)
        and not isinstance(values, str)
        for name, values in parameters.items()
    ):
        raise BadTypeError(
            f'The parameters are {{name: values}}, as in {{"density": [0.1, 0.2]}}, '
            f"not {brief(parameters)}."
        )
    if taken := parameters.keys() & {"seed", "generation", "error"}:
        raise BadValueError(
            f"The table has its own {min(taken)!r} column. Rename that parameter."
        )
    if not isinstance(seeds, Iterable):
        seeds = range(whole_number(seeds, "The number of seeds", least=1))
    axes = {
        name: list(islice(values, MAX_RUNS + 1))
        for name, values in {**parameters, "seed": seeds}.items()
    }
    if not 0 < prod(map(len, axes.values())) <= MAX_RUNS:
        sizes = brief({name: len(values) for name, values in axes.items()})
        raise BadValueError(
            f"A sweep has from 1 to {MAX_RUNS:,} runs, and this has {sizes}."
        )
    return [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]


class _Result(NamedTuple):
    """How one run ended."""

    row: Row
    #: The names in the row that are worth plotting.
    usual: Sequence[str] = ()
    #: The text and the class of each warning. A worker's own would never be seen.
    warnings: Sequence[tuple[str, type[Warning]]] = ()


_CRASHED = _Result({"error": "The run crashed the process that it was in."})
#: The controllers that sweeps have stepped, by id, for as long as anything else holds them.
_has_been_run: WeakValueDictionary[int, object] = WeakValueDictionary()


def _run(
    build: Callable[..., Any],
    generations: int,
    until: Any,
    measure: Mapping[str, Any],
    case: Row,
) -> _Result:
    """Return the end of one run, even if that is an error or a call of sys.exit()."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        try:
            result = _to_the_end(build(**case), generations, until, measure, case)
        except (Exception, SystemExit) as error:
            result = _Result({"error": f"{type(error).__name__}: {error}"})
    return result._replace(warnings=[(str(w.message), w.category) for w in caught])


@in_force
def _to_the_end(
    game: object, generations: int, until: Any, measure: Mapping[str, Any], case: Row
) -> _Result:
    if not isinstance(game, Controller):
        raise BadTypeError(f"build() must return a controller, not {brief(game)}.")
    if _has_been_run.get(id(game)) is game:
        raise BadValueError(
            "build() returned a controller that an earlier run has stepped. "
            "Make a new one, or return game.copy()."
        )
    _has_been_run[id(game)] = game
    running.check_measures(game, measure)
    steps, end = running.steps_until(game, until), game.generation + generations
    if until is None and generations:
        game.step(generations)  # One long call is quicker than many short ones.
    while game.generation < end and next(steps, False):
        pass
    above, below = census(grid_of(game)), ground_census(grid_of(game))
    row = above | below | {name: function(game) for name, function in measure.items()}
    if taken := row.keys() & {*case, "generation", "error"}:
        raise BadValueError(f"Two columns would be called {min(taken)!r}. Rename one.")
    usual = list(measure) or list(above)[1:] + worth_naming(below)
    return _Result({"generation": game.generation, **row, "error": None}, usual)


def _with_progress(results: Iterable[Any], total: int) -> Iterator[Any]:
    """Yield the results, with a progress bar that goes away at the end."""
    if environment.page:
        for done, result in enumerate(results, 1):
            environment.page.show_progress(done, total)
            yield result
        return
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    if console.is_jupyter:
        yield from _with_a_notebooks_bar(results, total)
    elif console.is_terminal:
        yield from track(results, "Sweeping", total, console=console, transient=True)
    else:
        yield from results


def _with_a_notebooks_bar(results: Iterable[Any], total: int) -> Iterator[Any]:
    from IPython.display import ProgressBar, display

    bar = ProgressBar(total)
    output = display(bar, display_id=True)
    try:
        for done, result in enumerate(results, 1):
            bar.progress = done
            output.update(bar)
            yield result
    finally:
        output.update({"text/plain": ""}, raw=True)
