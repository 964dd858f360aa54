"""Macrocell: a quadtree, with one square on each line and the whole pattern last.

A line is an 8x8 picture, or ``level nw ne sw se`` with the numbers of earlier lines.
Squares are shared, so a short file can hold far more cells than could be listed.
"""

import re
from typing import NamedTuple

from automata.errors import BadValueError
from automata.patterns.cells import check_population
from automata.patterns.sketch import Sketch, broken, numbered_lines

MAX_LEVEL = 200
_BRANCH = re.compile(r"\d{1,9}(\s+\d{1,9}){4}")


class Square(NamedTuple):
    level: int  # Its side is 2 ** level.
    population: int
    quarters: tuple["Square | None", ...] = ()
    cells: tuple[tuple[int, int, int], ...] = ()  # x, y and state.


def read(text: str) -> Sketch:
    """Return what a macrocell file holds."""
    sketch = Sketch()
    squares: list[Square | None] = [None]  # Number 0 is an empty square of any size.
    for number, line in numbered_lines(text):
        line = line.strip()
        if line.startswith("#R"):
            sketch.rule = line[2:].strip() or None
        elif generation := re.fullmatch(r"#G\s*(\d{1,100})", line):
            sketch.generation = int(generation[1])
        elif line.startswith("#"):
            sketch.comments.append(line[2:].strip())
        elif _BRANCH.fullmatch(line):
            squares.append(_branch(number, line, squares))
        elif line and not line.startswith("[M2]"):
            squares.append(_leaf(number, line))
    if root := squares[-1]:
        check_population(root.population)
        half = 2 ** (root.level - 1)
        _draw(root, -half, 1 - half, sketch)
        _check_whole(squares)
    return sketch


def _leaf(number: int, line: str) -> Square:
    if not re.fullmatch(r"([.*]{0,8}\$){0,8}[.*]{0,8}", line) or line.count("$") > 8:
        raise broken(
            number, f"{line[:30]!r} is neither an 8x8 picture nor five numbers."
        )
    rows = enumerate(line.split("$")[:8])
    cells = tuple(
        (x, y, 1) for y, row in rows for x, mark in enumerate(row) if mark == "*"
    )
    return Square(3, len(cells), cells=cells)


def _branch(number: int, line: str, squares: list[Square | None]) -> Square:
    level, *parts = map(int, line.split())
    if not 1 <= level <= MAX_LEVEL:
        raise broken(number, f"a square's level is from 1 to {MAX_LEVEL}, not {level}.")
    if level == 1:  # Its four parts are states.
        cells = tuple((i % 2, i // 2, state) for i, state in enumerate(parts) if state)
        return Square(1, len(cells), cells=cells)
    if max(parts) >= len(squares):
        raise broken(number, f"square {max(parts)} has not been described yet.")
    quarters = tuple(squares[part] for part in parts)
    if any(quarter and quarter.level != level - 1 for quarter in quarters):
        raise broken(
            number, f"the quarters of a level {level} square are of level {level - 1}."
        )
    return Square(level, sum(q.population for q in quarters if q), quarters)


def _check_whole(squares: list[Square | None]) -> None:
    """Refuse a file that stops before the square which holds all the others."""
    levels = [square.level for square in squares if square]
    if max(levels[:-1], default=0) >= levels[-1]:
        raise BadValueError(
            "The last square does not hold the others: the file is cut short."
        )


def _draw(square: Square, left: int, top: int, sketch: Sketch) -> None:
    for x, y, state in square.cells:
        sketch.put(left + x, top + y, state)
    half = 2 ** (square.level - 1)
    for i, quarter in enumerate(square.quarters):
        if quarter and quarter.population:
            _draw(quarter, left + i % 2 * half, top + i // 2 * half, sketch)
