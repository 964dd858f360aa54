"""The cases of a sweep: each combination of parameters, with each seed."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice, product
from typing import Any, NamedTuple

from automata.errors import BadTypeError, BadValueError, brief, whole_number

MAX_RUNS = 1_000_000
#: Some values for each name, or else the combinations themselves.
Parameters = Mapping[str, Iterable[Any]] | Iterable[Mapping[str, Any]]


class Case(NamedTuple):
    """What one run is given."""

    #: Which combination it has, and which of the seeds, each counted from 0.
    place: tuple[int, int]
    values: dict[str, Any]
    seed: Any


def cases_of(parameters: Parameters, seeds: int | Iterable[int]) -> list[Case]:
    """Return every case, with the seeds of one combination side by side."""
    if not isinstance(seeds, Iterable):
        seeds = range(whole_number(seeds, "The number of seeds", least=1))
    seeds = list(islice(seeds, MAX_RUNS + 1))
    most = MAX_RUNS // max(len(seeds), 1)
    combinations = list(islice(_combinations(parameters), most + 1))
    if not (seeds and 0 < len(combinations) <= most):
        raise BadValueError(
            f"A sweep has from 1 to {MAX_RUNS:,} runs: one for each combination with "
            f"each seed. This has {'more' if seeds and combinations else 'none'}."
        )
    for values in combinations:
        _check(values)
    return [
        Case((row, column), values, seed)
        for row, values in enumerate(combinations)
        for column, seed in enumerate(seeds)
    ]


def _combinations(parameters: Parameters) -> Iterator[dict[str, Any]]:
    if isinstance(parameters, Mapping) and all(map(_is_a_list, parameters.values())):
        axes = [islice(values, MAX_RUNS + 1) for values in parameters.values()]
        for values in product(*axes):
            yield dict(zip(parameters, values, strict=True))
        return
    for each in parameters if _is_a_list(parameters) else [None]:
        if not isinstance(each, Mapping):
            raise BadTypeError(
                'The parameters are {name: values}, as in {"density": [0.1, 0.2]}, or a '
                'list of combinations, as in [{"density": 0.1}, {"density": 0.2}], '
                f"not {brief(parameters)}."
            )
        yield dict(each)


def _is_a_list(values: object) -> bool:
    return isinstance(values, Iterable) and not isinstance(values, str)


def _check(combination: dict[str, Any]) -> None:
    for name, value in combination.items():
        if not isinstance(name, str):
            raise BadTypeError(f"A parameter's name is a text, not {brief(name)}.")
        if name in ("seed", "generation", "error"):
            fix = (
                "Give the seeds as seeds="
                if name == "seed"
                else "Rename that parameter"
            )
            raise BadValueError(f"The table has its own {name!r} column. {fix}.")
        if isinstance(value, Iterator):
            raise BadTypeError(
                f"The parameter {name!r} is {brief(value)}, which the first run would "
                "use up. Make it a list."
            )


def usual_values(build: Callable[..., Any], cases: list[Case]) -> dict[str, Any]:
    """Return each parameter's name, with its value in a combination that leaves it out."""
    names = dict.fromkeys(name for case in cases for name in case.values)
    for name, argument in inspect.signature(build).parameters.items():
        if name in names and argument.default is not argument.empty:
            names[name] = argument.default
    return names
