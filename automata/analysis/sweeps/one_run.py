"""One run of a sweep, from building its board to its last row."""

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from enum import Enum
from itertools import chain
from typing import Any, NamedTuple

from automata.analysis.sweeps.cases import Case
from automata.analysis.sweeps.isolation import isolated
from automata.board.readings import Question, check_measures, read
from automata.board.running import steps_until
from automata.controller import Controller
from automata.core.base_controller import grid_of
from automata.core.copying.attributes import can_be_copied, take_apart
from automata.core.copying.contents import dump
from automata.core.copying.fingerprints import fingerprint
from automata.core.copying.holders import storages_of
from automata.core.immutable import PLAIN
from automata.core.parameters.in_force import in_force
from automata.errors import BadTypeError, BadValueError, brief


class Plan(NamedTuple):
    """What all the runs of a sweep have in common."""

    build: Callable[..., Any]
    generations: int
    until: Question | str | None
    measure: Mapping[str, Question]
    every: int | None


class Result(NamedTuple):
    """What one run gave."""

    rows: list[dict[str, Any]]
    #: The names in the rows that are worth plotting.
    usual: list[str]
    #: The text and the class of each warning. A worker's own would never be seen.
    warnings: Sequence[tuple[str, type[Warning]]] = ()
    #: A fingerprint of how it began and of its rows, or None if it failed.
    fingerprint: bytes | None = None
    #: False if it was built twice, and began differently each time.
    repeats: bool = True


def run(plan: Plan, case: Case) -> Result:
    """Return the rows of one run, even if it ends in an error or a call of sys.exit()."""
    result, starts = Result([], []), []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        try:
            # The first is built twice, to see that it repeats.
            if case.place == (0, 0):
                with isolated(plan, case):
                    starts.append(_start_of(_built(plan, case)))
            with isolated(plan, case):
                game = _built(plan, case)
                starts.append(_start_of(game))
                _add_rows(game, plan, case, result)
            digest = fingerprint([starts[-1], result.rows], _name_of).digest
            result = result._replace(fingerprint=digest)
        except (Exception, SystemExit) as error:
            result.rows.append({"error": f"{type(error).__name__}: {error}"})
    said = [(str(warning.message), warning.category) for warning in caught]
    return result._replace(warnings=said, repeats=len(set(starts)) <= 1)


def _built(plan: Plan, case: Case) -> Controller[Any]:
    values = {name: _for_one_run(value) for name, value in case.values.items()}
    game = plan.build(**values, seed=case.seed)
    if not isinstance(game, Controller):
        raise BadTypeError(f"build() must return a controller, not {brief(game)}.")
    return game


def _for_one_run(value: object) -> object:
    """Copy another library's object, such as a graph, since it cannot be put back."""
    cls: type = type(value)
    return deepcopy(value) if can_be_copied(value) and not storages_of(cls) else value


def _start_of(game: Controller[Any]) -> bytes:
    """Return a fingerprint of a run. A plain attribute is left out: it may be the time."""
    grid = grid_of(game)
    parameters = list(map(grid.parameters.values_for, grid.parameters.classes))
    held = [value for value in take_apart(game).values() if type(value) not in PLAIN]
    links = hash(getattr(grid.geometry.space, "links", ()))
    return fingerprint(
        [grid.seed, dump(grid), links, parameters, held], _name_of
    ).digest


def _name_of(thing: object) -> str:
    """Return a name that is the same in every process."""
    if isinstance(thing, Enum):
        return str(thing)
    return str(getattr(thing, "__qualname__", type(thing).__qualname__))


@in_force
def _add_rows(game: Controller[Any], plan: Plan, case: Case, result: Result) -> None:
    check_measures(game, plan.measure)
    for generation in _stops(game, plan):
        reading = read(game, plan.measure, taken=case.values)
        if taken := reading.row.keys() & {*case.values, "seed", "generation", "error"}:
            raise BadValueError(
                f"Two columns would be called {min(taken)!r}. Rename one."
            )
        result.rows.append({"generation": generation, **reading.row, "error": None})
        result.usual[:] = reading.usual


def _stops(game: Controller[Any], plan: Plan) -> Iterator[int]:
    """Run a game, and stop to yield each generation that is to have a row."""
    steps, end = steps_until(game, plan.until), game.generation + plan.generations
    on_the_way = range(game.generation, end, plan.every) if plan.every else ()
    latest = None
    for stop in chain(on_the_way, [end]):
        if plan.until is None and stop > game.generation:
            game.step(stop - game.generation)  # This is quicker than many short calls.
        while game.generation < stop and next(steps, False):
            pass
        if game.generation != latest:
            yield (latest := game.generation)
        if game.generation < stop:
            return
