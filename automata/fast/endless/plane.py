"""Patterns on the endless plane: where they get to, and what they are."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import attrs
from attrs import frozen

from automata.core.garbage_collector import collector_paused
from automata.errors import BadTypeError, BadValueError, brief, whole_number
from automata.fast.endless.hashlife import Universe
from automata.fast.endless.quadtree import TreeCells
from automata.patterns.named import is_named
from automata.patterns.pattern import Pattern, cells_of
from automata.rules.naming import rule_name
from automata.rules.notation.golly import interpret
from automata.rules.probing.probe import (
    check_is_synchronous,
    listed_catalogue,
    refusing,
)
from automata.rules.probing.rule_function import RuleFunction
from automata.rules.probing.situation import Refusal

MAX_GENERATIONS = 10**30
#: `classify` gives up when the generations that it has seen hold this many cells.
MAX_EFFORT = 1_500_000
_BLOCK = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]


def evolve(
    pattern: Pattern | str, n: int, rule: type[Any] | str | None = None
) -> Pattern:
    """Return a pattern after `n` generations on the endless plane.

    It uses HashLife, so a regular pattern can go very far. The rule is the
    pattern's own, or Life, unless you give a class or a rule string. It may look
    one cell away, and must leave empty space empty.

    >>> evolve(Pattern.named("gosper-glider-gun"), 1_000_000_000).population
    166666713
    """
    n = whole_number(n, "The number of generations", least=0)
    if n > MAX_GENERATIONS:
        raise BadValueError("The number of generations is past the limit of 10**30.")
    with _plane(pattern, rule) as (start, universe):
        return _advanced(start, universe, n)


@frozen
class Classification:
    """What a pattern is, or becomes. `classify` returns it."""

    #: "still life", "oscillator", "spaceship", "dies out" or "unsettled".
    kind: str
    #: The generations that it takes to repeat, if it does.
    period: int | None = None
    #: How far it moves in that time, as (right, down).
    shift: tuple[int, int] | None = None
    #: The steps before it settles or is gone. If it is unsettled, the steps tried.
    start: int = 0

    def __str__(self) -> str:
        if self.period is None:
            unit = "generation" if self.start == 1 else "generations"
            return f"{self.kind} after {self.start:,} {unit}"
        parts = [self.kind, f"period {self.period}"]
        if self.shift != (0, 0):
            parts.append(f"shift {self.shift}")
        if self.start:
            parts.append(f"from generation {self.start}")
        return ", ".join(parts)


def classify(
    pattern: Pattern | str, rule: type[Any] | str | None = None, limit: int = 1000
) -> Classification:
    """Return what a pattern is, or becomes, on the endless plane.

    It is "unsettled" if the whole of it has not repeated after `limit` generations,
    or sooner if it is huge. So are guns, and whatever throws off a glider.

    >>> classify(Pattern.named("glider"))
    Classification(kind='spaceship', period=4, shift=(1, 1), start=0)
    >>> print(classify(Pattern.named("diehard")))
    dies out after 130 generations
    """
    limit = whole_number(limit, "The limit", least=1)
    with _plane(pattern, rule) as (now, universe):
        seen: dict[Pattern, tuple[int, tuple[int, int]]] = {}
        effort = 0
        for steps in range(limit + 1):
            if not now.population:
                return Classification("dies out", start=steps)
            start, (x, y) = seen.setdefault(now, (steps, now.origin))
            if start < steps:
                period, shift = steps - start, (now.origin[0] - x, now.origin[1] - y)
                still = "still life" if period == 1 else "oscillator"
                return Classification(
                    "spaceship" if any(shift) else still, period, shift, start
                )
            effort += now.population
            if effort > MAX_EFFORT * max(limit // 1000, 1) and steps > 1:
                break
            now = _advanced(now, universe, 1)
    return Classification("unsettled", start=steps)


@contextmanager
def _plane(
    pattern: Pattern | str, rule: type[Any] | str | None
) -> Iterator[tuple[Pattern, Universe]]:
    """Yield the pattern as its rule sees it, and a universe that runs that rule."""
    if isinstance(pattern, str):
        pattern = (
            Pattern.named(pattern) if is_named(pattern) else Pattern.parse(pattern)
        )
    if not isinstance(pattern, Pattern):
        raise BadTypeError(
            f"Expected a Pattern, such as game.to_pattern(), not {brief(pattern)}."
        )
    if rule is not None:
        pattern = attrs.evolve(
            pattern, rule=pattern.rule and pattern.rule.partition(":")[0]
        )
    pattern, cell_type, board = interpret(pattern, rule)
    name = rule_name(cell_type)
    if board:
        raise BadValueError(
            f"The rule names the board {board}, and this is the endless plane. Use load() "
            f"to run it on that board, or give rule={name!r} to leave the board behind."
        )
    with refusing(
        f"Cannot run {cell_type.__name__} on the endless plane", "Use a Controller."
    ):
        states = len(listed_catalogue(cell_type).states)
        check_is_synchronous(cell_type)
        respond = RuleFunction(cell_type, cell_type.neighbourhood)
        if respond(dict.fromkeys(_BLOCK, 0)):
            raise Refusal("it fills empty space, of which there is no end")
        next_state = lru_cache(maxsize=100_000)(
            lambda block: respond(dict(zip(_BLOCK, block, strict=True)))
        )
        highest = cells_of(pattern).highest_state()
        if highest >= states:
            raise Refusal(
                f"the pattern has state {highest}, and the rule stops at {states - 1}"
            )
        yield attrs.evolve(pattern, rule=name), Universe(next_state, states)


@collector_paused
def _advanced(pattern: Pattern, universe: Universe, n: int) -> Pattern:
    cells, (x, y) = cells_of(pattern), pattern.origin
    if max(cells.width, cells.height) > 2**200:
        raise BadValueError("The pattern is past the limit of 2**200 cells across.")
    if isinstance(cells, TreeCells):
        square, x, y = cells.square, x - cells.left, y - cells.top
    else:
        square = universe.build(cells.listed(), cells.left, cells.top)
    later = TreeCells(universe.advance(square, n))
    growth = 2 ** (later.square.level - 1) - 2 ** (square.level - 1)  # On every side.
    origin = (x - growth + later.left, y - growth + later.top)
    generation = pattern.generation + n
    return attrs.evolve(
        pattern, cells=later, origin=origin, generation=generation, _sheet=None
    )
