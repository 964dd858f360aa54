"""Sweeps: the same experiment for many parameters and seeds, on every core."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import Any, Literal

from automata import environment
from automata.analysis.sweeps import one_run
from automata.analysis.sweeps.cases import Case, cases_of, usual_values
from automata.analysis.sweeps.one_run import Plan, Result
from automata.analysis.sweeps.table import Sweep
from automata.board.running import check_until, keep_on_error
from automata.controller import Controller
from automata.errors import (
    AutomataError,
    BadTypeError,
    BadValueError,
    brief,
    whole_number,
)
from automata.mistakes.whose_code import quote, warn

_CRASHED = Result([{"error": "The run crashed the process that it was in."}], [])


def sweep(
    build: Callable[..., Controller[Any]],
    parameters: Mapping[str, Iterable[Any]] | Sequence[Mapping[str, Any]],
    seeds: int | Iterable[int],
    generations: int,
    *,
    until: Callable[[Any], object] | Literal["settled"] | None = None,
    measure: Mapping[str, Callable[[Any], object]] | None = None,
    every: int | None = None,
    workers: int | None = None,
) -> Sweep:
    """Run each combination of parameters with each seed, and return a table of the runs.

    No run can affect another, so the table is the same for any number of workers. A run
    that fails is reported in a warning and in the table, and the others are kept.

    >>> def soup(density, seed):
    ...     return Life(8, 8, seed=seed).randomise(density)
    >>> table = sweep(soup, {"density": [0, 1]}, seeds=2, generations=1, workers=1)
    >>> table["density"], table["seed"], table["alive"]
    ([0, 0, 1, 1], [0, 1, 0, 1], [0, 0, 4, 4])
    >>> table = sweep(soup, [{"density": 1}], seeds=1, generations=3, every=2, workers=1)
    >>> table["generation"], table["alive"]
    ([0, 2, 3], [64, 0, 0])

    Args:
        build: Makes a controller. It is called with each parameter, and `seed`, by name.
        parameters: ``{name: values}`` for every combination of them, or a list of
            ``{name: value}`` for just those combinations.
        seeds: The seeds, or how many to use, from 0.
        generations: The most steps in each run.
        until: As for `Controller.run`.
        measure: ``{name: function(game)}``, taken for each row.
        every: Give a run a row at its start and then this many generations apart, as
            well as at its end.
        workers: How many processes to use. The default is one for each core.
    """
    if not callable(build):
        raise BadTypeError(
            f"sweep() takes a function that makes a controller, not {brief(build)}."
        )
    generations = whole_number(generations, "The number of generations", least=0)
    if every is not None:
        every = whole_number(every, "every", least=1)
    if workers is not None:
        workers = whole_number(workers, "The number of workers", least=1)
    check_until(until)
    plan = Plan(build, generations, until, measure or {}, every)
    cases, results = cases_of(parameters, seeds), dict[int, Result]()
    try:
        _run_all(plan, cases, workers, results)
    except BaseException as error:  # Unlike Exception, this includes Ctrl-C.
        if not isinstance(error, AutomataError):
            what = f"The table of the {len(results):,} runs that had ended"
            keep_on_error(error, _table(plan, cases, results), what if results else "")
        raise
    _warn_of(results)
    table = _table(plan, cases, results)
    if table.failures:
        warn(
            f"{len(table.failures)} of {len(cases)} runs failed. The first: {table.failures[0]}"
        )
    return table


def _run_all(
    plan: Plan, cases: list[Case], workers: int | None, results: dict[int, Result]
) -> None:
    """Fill in the result of each case. Stop at once if the seeds would be a pretence."""
    from automata.analysis.sweeps.processes import run_all  # It needs more than attrs.

    seed_that_gave: dict[tuple[int, bytes], object] = {}
    with closing(run_all(partial(one_run.run, plan), cases, workers or -1)) as runs:
        for index, result in _with_progress(runs, len(cases)):
            case, result = cases[index], result or _CRASHED
            if not result.repeats:
                raise _does_not_repeat(plan.build, case.seed)
            if result.fingerprint:
                outcome = case.place[0], result.fingerprint
                if seed_that_gave.setdefault(outcome, case.seed) != case.seed:
                    raise _ignores_its_seed(plan.build)
            results[index] = result


def _does_not_repeat(build: object, seed: object) -> BadValueError:
    return BadValueError(
        f"build() was called twice with seed={seed!r}, and made two different runs. So the "
        "table's seeds would not repeat its rows. Give `seed` to each generator that it "
        f"makes, as in numpy.random.default_rng(seed), or use game.rng.{_see(build)}"
    )


def _ignores_its_seed(build: object) -> BadValueError:
    return BadValueError(
        "build() made the very same run for two seeds, so the table would count one run "
        "many times. Make a new controller in it, and give that seed=seed. If there is "
        f"no chance in the model, give the sweep seeds=1.{_see(build)}"
    )


def _see(build: object) -> str:
    code = getattr(build, "__code__", None)
    return f" See {quote(code.co_filename, code.co_firstlineno)}" if code else ""


def _warn_of(results: Mapping[int, Result]) -> None:
    """Give each warning that the runs gave, but only once."""
    said = (warning for index in sorted(results) for warning in results[index].warnings)
    for text, category in dict.fromkeys(said):
        warn(text, category)


def _table(plan: Plan, cases: list[Case], results: Mapping[int, Result]) -> Sweep:
    runs = [(cases[index], results[index]) for index in sorted(results)]
    return Sweep(usual_values(plan.build, cases), runs, plan.every)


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
