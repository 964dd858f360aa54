"""A board as text."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from automata.board.amounts import means
from automata.board.counting import census, extent, is_blank, population
from automata.board.layers import BareGround, agents_with, seen_from_above, worth_naming
from automata.board.showing.figures import in_figures
from automata.board.showing.one_cell import symbol_of
from automata.board.showing.spaces_as_text import lines_of
from automata.board.showing.specimens import specimens_of_values
from automata.core.base_controller import BaseController, grid_of
from automata.core.catalogues.kinds import KindCatalogue
from automata.core.catalogues.states import Listed
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.core.parameters.in_force import in_force
from automata.errors import BadTypeError, brief
from automata.mistakes.whose_code import is_ours
from automata.patterns import pipes, printing
from automata.patterns.pattern import Pattern, heading_of

#: If a crowd would take more characters than this, only its size is printed.
LONGEST_CROWD = 7
#: An endless board of more cells than this is nearly all blank, and is not printed unasked.
MOST_ENDLESS = 1_000_000


class Printed(str):
    """A text that the REPL shows as it is, without quotes."""

    __slots__ = ()

    def __repr__(self) -> str:
        return str(self)


def printed_symbol(grid: Grid[Cell], cell: Cell) -> str:
    """Return a cell's symbol in a form that can be seen, and so pasted back."""
    symbol = symbol_of(grid, cell)
    if not isinstance(symbol, str):
        raise BadTypeError(
            f"The symbol of {type(cell).__name__} is {brief(symbol)}. Use a text such "
            'as "x", or a method with @property above it that returns one.'
        )
    if not symbol.isprintable():  # It must not steer the terminal.
        symbol = "".join(c if c.isprintable() or c == "\u200d" else "?" for c in symbol)
    return symbol.replace(" ", "·") or "·"


def shown_symbol(grid: Grid[Cell], cell: Cell) -> str:
    """Return what is printed at a cell's position: its agents, or else the ground under it."""
    symbol = full_symbol(grid, cell)
    is_too_long = grid.has_crowds and len(symbol) > LONGEST_CROWD
    crowd = agents_with(grid, cell) if is_too_long else ()
    return f"*{len(crowd)}" if len(crowd) > 1 else symbol


def full_symbol(grid: Grid[Cell], cell: Cell) -> str:
    """As `shown_symbol`, but a crowd is always written out, as in ``S*2+W``."""
    if not (grid.has_crowds and (agents := agents_with(grid, cell))):
        return printed_symbol(*seen_from_above(grid, cell))
    counts = Counter(printed_symbol(grid, agent) for agent in agents)
    return "+".join(s if n == 1 else f"{s}*{n}" for s, n in sorted(counts.items()))


@in_force
def values_by_symbol(grid: Grid[Cell]) -> dict[str, list[Any]]:
    """Return the values that each printed symbol may stand for, with the blank first."""
    values: dict[str, list[Any]] = {}
    for value, cell in specimens_of_values(grid):
        values.setdefault(printed_symbol(grid, cell), []).append(value)
    if grid.ground is not None:
        for symbol, states in values_by_symbol(grid.ground).items():
            # The background is never printed, so the ground may have its symbol too.
            kinds = [v for v in values.get(symbol, []) if v is not grid.catalogue.blank]
            values[symbol] = [*kinds, *map(BareGround, states)]
        if "□" in values and values.get(".") == [grid.catalogue.blank]:
            values = {"□": values["□"]} | values
            del values["."]  # A dot is how that square is typed.
    return values


@in_force
def has_space_symbol(grid: Grid[Cell]) -> bool:
    """Say whether a state or a kind has a symbol of nothing but spaces."""
    return any(
        str(symbol_of(layer, cell)).isspace()
        for layer in grid.layers
        for _, cell in specimens_of_values(layer)
    )


def title(game: BaseController) -> str:
    """Return what a board is called: by its rule or, for agents, by its controller."""
    grid, cls = grid_of(game), type(game)
    if not isinstance(grid.catalogue, KindCatalogue):
        return grid.cell_type.__name__.removesuffix("Cell") or "Cell"
    is_plain = is_ours(cls) and cls.__name__ in ("Controller", "FastController")
    return "Agents" if is_plain else cls.__name__


def heading(what: BaseController | Pattern) -> str:
    """Return a line such as ``Life 6x5, generation 4, 5 alive``."""
    if isinstance(what, Pattern):
        return heading_of(what)
    grid = grid_of(what)
    size = grid.geometry.space.in_words()
    line = f"{title(what)} {size}, generation {grid.generation}, {_tally(grid)}"
    if grid.ground is not None:
        line += f"; {grid.ground.catalogue.owner}: {_tally(grid.ground)}"
    return printing.printable(line)


def _tally(grid: Grid[Cell]) -> str:
    """Return the counts of what is not blank, or else the means, or else one count."""
    counts, catalogue = census(grid), grid.catalogue
    if names := worth_naming(counts):
        return ", ".join(f"{counts[name]} {name}" for name in names)
    if isinstance(catalogue, KindCatalogue):
        return f"{population(grid)} agents"
    amounts = means(grid)
    if isinstance(catalogue, Listed) and catalogue.are_numbers:
        total = sum(state * counts[catalogue.name(state)] for state in catalogue.states)
        is_endless = grid.geometry.is_endless
        amounts = (
            {"total": total} if is_endless else {"mean": total / grid.geometry.area}
        )
    figures = [f"{name} {in_figures(amount)}" for name, amount in amounts.items()]
    return ", ".join(figures[:3]) or f"{population(grid)} cells not blank"


@in_force
def all_rows(
    grid: Grid[Cell], show: Callable[[Grid[Cell], Cell], str] = shown_symbol
) -> str:
    """Return every row of the grid."""
    pipes.keep_clear_of(lambda: values_by_symbol(grid))
    return "\n".join(lines_of(grid.geometry.space, _by_index(grid, show), None))


def in_full(game: BaseController) -> str:
    """Return the heading and every row, unless there are too many cells for a text."""
    geometry = grid_of(game).geometry
    fits = geometry.area <= (MOST_ENDLESS if geometry.is_endless else printing.MAX_AREA)
    return f"{heading(game)}\n{game}" if fits else repr(game)


@in_force
def rows_that_fit(grid: Grid[Cell]) -> str:
    """Return as many rows and columns as fit the terminal."""
    pipes.keep_clear_of(lambda: values_by_symbol(grid))
    symbol = _by_index(grid, shown_symbol)
    return "\n".join(lines_of(grid.geometry.space, symbol, lambda: extent(grid)))


def neighbour_counts(grid: Grid[Cell]) -> str:
    """Return the grid as digits: each cell's number of non-blank neighbours."""
    return Printed(all_rows(grid, _filled_neighbours))


def _filled_neighbours(grid: Grid[Cell], cell: Cell) -> str:
    if grid.has_crowds:
        return str(sum(len(agents_with(grid, other)) for other in cell.neighbours))
    return str(sum(not is_blank(grid, neighbour) for neighbour in cell.neighbours))


def _by_index(
    grid: Grid[Cell], show: Callable[[Grid[Cell], Cell], str]
) -> Callable[[int], str]:
    return lambda index: show(grid, grid.cell_at(index))
