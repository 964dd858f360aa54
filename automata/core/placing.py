"""Between a grid and patterns, pictures and arrays."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence, Set
from numbers import Real
from typing import Any

from attrs import frozen

from automata.core import text
from automata.core.boundary import Torus
from automata.core.geometry import Geometry
from automata.core.grid import Change, Grid
from automata.core.legend import Unlimited
from automata.core.parameters import is_number
from automata.errors import BadTypeError, BadValueError, brief
from automata.patterns import named, picture, reading
from automata.patterns.cells import Cells, Position, Rows, check_population
from automata.patterns.pattern import Pattern
from automata.patterns.sketch import broken


@frozen
class Stamp:
    """Values to put down, by their position in a box."""

    width: int
    height: int
    values: Iterable[tuple[Position, Any]]


def changes(grid: Grid, what: object, at: object) -> list[Change]:
    """Return what placing `what` with its top left corner `at` would change."""
    stamp, board = _stamp(grid, what), grid.geometry
    left, top = corner(board, stamp.width, stamp.height, at)
    return [
        ((top + y) % board.height * board.width + (left + x) % board.width, value)
        for (x, y), value in stamp.values
    ]


def corner(board: Geometry, width: int, height: int, at: object) -> Position:
    """Return where the top left of something of that size goes, if it fits there."""
    left, top = (board.width - width) // 2, (board.height - height) // 2
    across, down, where = width, height, ""
    if at is not None:
        left, top = board.position(board.index(at))
        if not isinstance(board.boundary, Torus):
            across, down, where = left + width, top + height, f" at ({left}, {top})"
    if across > board.width or down > board.height:
        raise BadValueError(
            f"A {width}x{height} pattern{where} does not fit this "
            f"{board.width}x{board.height} board. It needs at least {across}x{down}."
        )
    return left, top


def pattern_of(grid: Grid, rule: str) -> Pattern:
    """Return the non-blank cells of a grid, and where on it they are."""
    check_storable(grid)
    check_population(grid.population())
    board, numbers = grid.geometry, grid.numbers()
    rows: Rows = {}
    for index in grid.filled():
        x, y = board.position(int(index))
        rows.setdefault(y, {})[x] = int(numbers[index])
    cells = Cells(rows)
    origin = (cells.left - board.width // 2, cells.top - board.height // 2)
    return Pattern(cells, rule, generation=grid.generation, origin=origin)


def check_storable(grid: Grid) -> None:
    """Refuse states that whole numbers from 0 could not bring back."""
    legend = getattr(grid, "legend", None)
    if isinstance(legend, Unlimited):
        for state in {cell.state for cell in grid.cells}:
            if not (
                legend.numeric and legend.blank == 0 <= state < 10**9 and state % 1 == 0
            ):
                raise BadValueError(
                    f"A pattern holds whole state numbers, with 0 for blank, and this "
                    f"{legend.owner} board has {brief(state)}. Take what you need from "
                    "game.cells, or from numpy.asarray(game)."
                )


def shares(grid: Grid, density: object) -> tuple[list[Any], list[float]]:
    """Return the values that `randomise` should use, and the share of each."""
    given: list[Any] = (
        list(density.values()) if isinstance(density, Mapping) else [density]
    )
    if not all(is_number(share) for share in given):
        raise BadTypeError(
            f"The density is a number or {{state: share}}, not {brief(density)}."
        )
    if not (all(share >= 0 for share in given) and sum(given) <= 1 + 1e-9):
        raise BadValueError(
            f"The density {brief(density)} must come to between 0 and 1: "
            "for three cells in ten, use 0.3."
        )
    if isinstance(density, Mapping):
        return [grid.accept(value) for value in density], given
    values = list(grid.known_values()[1:]) or [value_of(grid, 1)]
    return values, [given[0] / len(values)] * len(values)


def value_of(grid: Grid, number: Any) -> Any:
    """Return the state or the kind that a state number stands for."""
    if _holds_numbers(grid):
        return (
            type(grid.known_values()[0])(number) if isinstance(number, int) else number
        )
    known = grid.known_values()
    if number >= len(known):
        raise BadValueError(
            f"This {grid.cell_type.__name__} board has no state number {number}; its "
            f"highest is {len(known) - 1}. Use a rule with more states, or give the "
            "states or kinds themselves."
        )
    return known[int(number)]


def _holds_numbers(grid: Grid) -> bool:
    legend = getattr(grid, "legend", None)
    return isinstance(legend, Unlimited) and legend.numeric


def _stamp(grid: Grid, what: Any) -> Stamp:
    if isinstance(what, Pattern):
        return _of_cells(grid, what._cells)
    if isinstance(what, os.PathLike):
        return _stamp(grid, Pattern.load(what))
    if isinstance(what, str):
        return _of_text(grid, reading.tidy(what))
    if isinstance(what, Set):
        return _stamp(grid, Pattern(dict.fromkeys(what, 1)))
    is_array = hasattr(what, "__array__")
    rows = what.__array__().tolist() if is_array else what
    if isinstance(rows, Sequence) and rows:
        if all(isinstance(row, str) for row in rows):
            return _stamp(grid, "\n".join(rows))
        if isinstance(rows, list) and all(
            isinstance(row, tuple) and len(row) == 2 for row in rows
        ):
            raise BadValueError(
                f"{brief(rows)} could be positions or rows. For positions, give a set "
                "of them; for rows, use lists."
            )
        if all(isinstance(row, Sequence) for row in rows):
            return _of_array(grid, rows, is_array=is_array)
    raise BadTypeError(
        "place() takes a pattern, a pattern's name, a text picture or a list of rows, "
        f"not {brief(what)}. To set one cell, write game[x, y] = value."
    )


def _of_cells(grid: Grid, cells: Cells) -> Stamp:
    def values() -> Iterable[tuple[Position, Any]]:  # Not until it is known to fit.
        for y, row in cells.by_row():
            yield from (((x, y), value_of(grid, number)) for x, number in row)

    return Stamp(cells.width, cells.height, values())


def _of_array(grid: Grid, rows: Sequence[Sequence[Any]], *, is_array: bool) -> Stamp:
    if len(set(map(len, rows))) > 1:
        lengths = sorted(set(map(len, rows)))
        raise BadValueError(f"The rows must be of one length, not {brief(lengths)}.")
    known = grid.known_values()
    numbers = range(len(known))
    as_numbers = all(
        isinstance(item, Real) and item in numbers for row in rows for item in row
    )
    if (
        not _holds_numbers(grid)
        and all(map(is_number, known))
        and list(known) != list(numbers)
    ):
        # With states such as (-1, 0, 1), a 1 could be either. The container decides.
        if is_array and not as_numbers:
            raise BadValueError(
                f"An array holds state numbers, from 0 to {numbers[-1]}. For the states "
                f"of {grid.cell_type.__name__} themselves, give array.tolist()."
            )
        as_numbers = is_array
    if as_numbers:
        rows = [[value_of(grid, item) for item in row] for row in rows]
    return _of_rows(grid, rows)


def _of_rows(grid: Grid, rows: Sequence[Sequence[Any]]) -> Stamp:
    width, blank = max(map(len, rows)), grid.known_values()[0]
    values = (
        ((x, y), row[x] if x < len(row) else blank)
        for y, row in enumerate(rows)
        for x in range(width)
    )
    return Stamp(width, len(rows), values)


def _of_text(grid: Grid, source: str) -> Stamp:
    """Read a name, a picture in the board's own symbols, or any pattern format."""
    if named.is_named(source):
        return _stamp(grid, Pattern.named(source))
    if rows := _in_own_symbols(grid, source):
        return _of_rows(grid, rows)
    try:
        sketch = reading.read(source)
    except BadValueError as error:
        raise _unreadable(grid, source.strip(), error) from None
    if sketch.size is None:
        return _of_cells(grid, Cells(sketch.rows))
    width, height = sketch.size
    values = (
        ((x, y), value_of(grid, sketch.rows.get(y, {}).get(x, 0)))
        for y in range(height)
        for x in range(width)
    )
    return Stamp(width, height, values)


def _own_symbols(grid: Grid) -> dict[str, list[Any]]:
    """Return the values that each of the board's symbols may stand for."""
    meanings: dict[str, list[Any]] = {}
    for value, cell in zip(
        grid.known_values(), grid.specimens().values(), strict=False
    ):
        meanings.setdefault(text.symbol_of(grid, cell), []).append(value)
    return meanings


def _in_own_symbols(grid: Grid, source: str) -> list[list[Any]] | None:
    """Return the rows of values, if `source` is written as this board prints."""
    meanings = _own_symbols(grid)
    rows = []
    for number, line in picture.rows_of(source):
        words = line.split()
        if _holds_numbers(grid) and all(
            re.fullmatch(r"-?\d+(\.\d+)?", w) for w in words
        ):
            rows.append(
                [float(w) if "." in w else value_of(grid, int(w)) for w in words]
            )
            continue
        symbols = [s for word in words for s in ([word] if word in meanings else word)]
        if not meanings.keys() >= set(symbols):
            return None
        for symbol in set(symbols):
            if len(meanings[symbol]) > 1:
                either = " or ".join(map(brief, meanings[symbol][:3]))
                raise broken(
                    number, f"{symbol!r} could be {either}. Give each its own symbol."
                )
        rows.append([meanings[symbol][0] for symbol in symbols])
    return rows


def _unreadable(grid: Grid, source: str, error: BadValueError) -> BadValueError:
    if re.fullmatch(r".{1,200}\.(rle|cells|csv|txt|life?|mcl?|gz)", source):
        return BadValueError(f"For a file, write place(Pattern.load({source!r})).")
    if re.fullmatch(r"[^\W\d]{2}[\w' -]{1,60}", source):
        hint = named.near_names(source, list(named.NAMED))
        return BadValueError(f"No pattern is called {source!r}. {hint}")
    symbols = " ".join(list(_own_symbols(grid))[:12])
    if isinstance(grid.known_values()[0], type):
        return BadValueError(
            f"This picture has a symbol that the board does not know. It knows {symbols} "
            "so far. To introduce another kind first, write scatter(Kind, 0)."
        )
    return BadValueError(f"{error} This board's own symbols are: {symbols}")
