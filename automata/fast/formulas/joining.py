"""Joining the paths of a helper where it returns, so that its caller has just one.

A helper with one ``if``, called for eight neighbours, would otherwise give 256 paths.
"""

from collections.abc import Callable, Hashable, Iterator
from enum import Enum
from typing import Any, cast

import numpy as np

from automata.core.cell import Cell
from automata.core.neighbourhood import Neighbourhood
from automata.core.records import is_made_of_parts, parts_of, with_parts
from automata.fast.formulas import terms
from automata.fast.formulas.dice import Dice
from automata.fast.formulas.numbers import Number, number, term_of
from automata.fast.formulas.paths import Path, Results, current, every_path
from automata.fast.formulas.terms import Term

_NUMBERS = (Number, bool, int, float, np.bool_, np.int64, np.float64)


class Outcomes:
    """Takes apart the value from each of some paths, and puts together the joined one.

    Only numbers can be joined. For values that differ in another way, such as two
    texts, the caller gets one path for each.
    """

    def __init__(self) -> None:
        self._shapes: dict[Hashable, int] = {}
        self._examples: list[object] = []
        self._starts = [0]  # Each shape has places of its own for its numbers.

    def results_for(self, value: object) -> Results:
        inside: list[Term] = []
        shape = self._shapes.setdefault(_shape_of(value, inside), len(self._shapes))
        if shape == len(self._examples):
            self._examples.append(value)
            self._starts.append(self._starts[-1] + len(inside))
        return [terms.constant(shape), *[None] * self._starts[shape], *inside]

    def value_for(self, joined_results: Results, path: Path) -> Any:
        doubt, path.draws, *results = cast("list[Term]", joined_results)
        path.doubt_if(doubt)
        if not results:  # Every path has failed.
            raise cast("Exception", path.notes.last_error)
        shape = path.choose(results[0]) if len(self._examples) > 1 else 0
        return _filled(self._examples[shape], iter(results[1 + self._starts[shape] :]))


def joined(function: Callable[[], Any]) -> Any:
    """Return what a function gives, as one value that is right on all of its paths."""
    path, outcomes = current.get(), Outcomes()
    results = every_path(lambda: outcomes.results_for(function()), path)
    return outcomes.value_for(results, path)


def _shape_of(value: Any, numbers: list[Term]) -> Hashable:
    """Return all about a value except its numbers, which are added to the list."""
    if type(value) in _NUMBERS:
        numbers.append(cast("Term", term_of(value)))
        return Number
    if is_made_of_parts(value):
        return type(value), *[_shape_of(part, numbers) for part in parts_of(value)]
    return (value,) if type(value) is str else id(value)


def _filled(example: Any, numbers: Iterator[Term]) -> Any:
    """Return a value of the same shape as `example`, with other numbers in it."""
    if type(example) in _NUMBERS:
        return number(next(numbers))
    if is_made_of_parts(example):
        return with_parts(example, [_filled(p, numbers) for p in parts_of(example)])
    return example


def cannot_change(value: object) -> bool:
    """Say whether a value is safe to give to a function that will be run many times."""
    if is_made_of_parts(value):
        is_frozen = type(value).__setattr__ is not object.__setattr__
        is_fixed = is_frozen or isinstance(value, tuple)
        return is_fixed and all(map(cannot_change, parts_of(value)))
    if isinstance(value, tuple):
        return all(map(cannot_change, value))
    fixed = float | int | str | range | type | Enum | Cell | Neighbourhood | Dice | None
    return type(value) in _NUMBERS or isinstance(value, fixed)


def joining(function: Callable[..., Any]) -> Callable[..., Any]:
    """Return a function like this one, whose paths are joined while it is recorded."""

    def helper(*arguments: Any, **named: Any) -> Any:
        if current.get(None) and cannot_change((*arguments, *named.values())):
            return joined(lambda: function(*arguments, **named))
        return function(*arguments, **named)

    return helper
