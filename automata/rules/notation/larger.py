"""Larger than Life: rule strings for a neighbourhood that reaches further than one cell.

Golly has three spellings. These are the same rule, in which a cell survives with 33 to 57
live neighbours. In the first, M1 says that the cell counts itself too. The last is Kellie
Evans's: the range, the limits for birth, and those for survival with the cell counted.

    R5,C0,M1,S34..58,B34..45,NM
    R5,C2,S33-57,B34-45
    5,34,45,34,58
"""

import re
from collections.abc import Collection
from itertools import groupby

from automata.core.neighbourhood import Neighbourhood, moore, von_neumann
from automata.errors import BadValueError

#: Every neighbour is looked at, so a step takes time in proportion to this squared.
MAX_RANGE = 50
_SHAPES = {"m": moore, "n": von_neumann}

_COUNTS = r"\d{1,9}(?:(?:-|\.\.)\d{1,9})?"
_SIDE = rf"(?:{_COUNTS}(?:,{_COUNTS}){{0,999}})?"
_SPELLING = re.compile(
    r"r(?P<range>\d{1,9}),c(?P<states>\d{1,9})(?:,m(?P<middle>[01]))?"
    rf",s(?P<survives>{_SIDE}),b(?P<born>{_SIDE})(?:,n(?P<shape>.*))?"
)
_FIVE_NUMBERS = re.compile(r"(\d+),(\d+),(\d+),(\d+),(\d+)")


def is_larger(text: str) -> bool:
    """Say whether a text is meant to be in one of these spellings."""
    return bool(re.match(r"(?i)r\d+ *,|\d+ *,[\d, ]+$", text))


def read(text: str) -> tuple[Collection[int], Collection[int], int, Neighbourhood]:
    """Return the counts for birth and survival, without the cell; the states; the shape."""
    if numbers := _FIVE_NUMBERS.fullmatch(text):
        text = numbers.expand(r"r\1,c0,m1,s\4..\5,b\2..\3")
    if not (match := _SPELLING.fullmatch(text)):
        raise BadValueError(
            "Larger than Life is written as R5,C0,M1,S34..58,B34..45,NM, as "
            "R5,C2,S33-57,B34-45 or as 5,34,45,34,58"
        )
    radius, letter = int(match["range"]), match["shape"] or "m"
    if not 1 <= radius <= MAX_RANGE:
        raise BadValueError(f"the range may be from 1 to {MAX_RANGE}, not {radius}")
    if letter not in _SHAPES:
        raise BadValueError(
            "the neighbourhood may be NM (Moore) or NN (von Neumann), not "
            f"N{letter[:20].upper()}"
        )
    shape, itself = _SHAPES[letter](radius), int(match["middle"] or 0)
    born = _counts(match["born"], len(shape) + itself)
    survives = {n - itself for n in _counts(match["survives"], len(shape) + itself)}
    possible = frozenset(range(len(shape) + 1))
    states = max(int(match["states"]), 2)  # C0, C1 and C2 all mean two states.
    return possible & born, possible & survives, states, shape


def _counts(side: str, most: int) -> set[int]:
    counts: set[int] = set()
    for part in set(filter(None, side.split(","))):
        ends = list(map(int, re.findall(r"\d+", part)))
        if max(ends) > most:
            raise BadValueError(
                f"a cell counts {most} cells, so it cannot count {max(ends)}"
            )
        if ends[0] > ends[-1]:
            raise BadValueError(f"the range {part} must have its lower end first")
        counts.update(range(ends[0], ends[-1] + 1))
    return counts


def letter_for(shape: Neighbourhood) -> str:
    """Return the M or the N by which a string names a shape, or "" if none does."""
    radius = shape.radius
    shapes = _SHAPES.items() if 1 <= radius <= MAX_RANGE else []
    return next((key.upper() for key, make in shapes if make(radius) == shape), "")


def spell(
    born: Collection[int], survives: Collection[int], states: int, shape: Neighbourhood
) -> str:
    """Return a rule's string, in the older spelling if it can be: every Golly reads that."""
    radius, letter = shape.radius, letter_for(shape)
    births, survivals = _runs(born), _runs(survives)
    if len(births) == len(survivals) == 1:
        (b1, b2), (s1, s2) = births[0], survivals[0]
        states = 0 if states == 2 else states
        return f"R{radius},C{states},M1,S{s1 + 1}..{s2 + 1},B{b1}..{b2},N{letter}"
    s, b = (
        ",".join(str(low) if low == high else f"{low}-{high}" for low, high in side)
        for side in (survivals, births)
    )
    return f"R{radius},C{states},S{s},B{b}{',NN' if letter == 'N' else ''}"


def _runs(counts: Collection[int]) -> list[tuple[int, int]]:
    """Return the first and the last of each unbroken run of numbers."""
    groups = groupby(enumerate(sorted(counts)), key=lambda pair: pair[1] - pair[0])
    runs = [[count for _, count in group] for _, group in groups]
    return [(run[0], run[-1]) for run in runs]
