"""The legend under a player's board: a swatch of each colour, with what it means."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from automata.board.showing.figures import in_figures
from automata.board.showing.specimens import colours_by_name
from automata.core.catalogues.kinds import KindCatalogue
from automata.core.catalogues.states import Unlimited
from automata.core.cell import Cell
from automata.core.fields import values_of
from automata.core.grid import Grid
from automata.core.parameters.of_a_class import is_number
from automata.core.records import names_of_parts, parts_of
from automata.pictures.frame import Frame
from automata.pictures.palette import Colour

T = TypeVar("T")

MOST_SWATCHES, MOST_EXAMPLES = 30, 5
LONGEST_FIELD = 16
#: On a bigger board, examples are sought among about this many of the cells.
SAMPLE = 10_007


class Swatch(NamedTuple):
    name: str
    colour: Colour


def swatches(grid: Grid[Cell], frame: Frame) -> list[Swatch]:
    """Return the legend of a board, given the frame that shows it."""
    if not isinstance(grid.catalogue, KindCatalogue):
        return _of_states(grid, frame)
    kinds = _of_kinds(grid, frame)[:MOST_SWATCHES]
    if grid.ground is None:
        return kinds
    owner = grid.ground.cell_type.__name__
    below = _of_states(grid.ground, frame)
    return kinds + [Swatch(f"{owner} {name}", colour) for name, colour in below]


def _of_kinds(grid: Grid[Any], frame: Frame) -> list[Swatch]:
    """Return a swatch for each kind, or several if its colour shows one of its fields."""
    colours, found = colours_by_name(grid), []
    names = [kind.__name__ for kind in grid.catalogue.values]
    places = _places(frame)
    for name in names if grid.ground is None else names[1:]:  # Ground hides the first.
        fields = {
            frame.colours[look]: values_of(_shown(grid, frame, look, index))
            for look, index in places.items()
            if frame.owners[look] == name
        }
        if len(fields) > 1:
            found += [Swatch(f"{name} {text}", c) for text, c in _examples(fields)]
        else:
            found.append(Swatch(name, frame.theme.apply(colours[name])))
    return found


def _shown(grid: Grid[Any], frame: Frame, look: int, index: int) -> Any:
    """Return the cell that has a colour at a position."""
    is_an_agent = frame.is_agent_on_ground(look)
    return grid.agents_at(index)[-1] if is_an_agent else grid.cell_at(index)


def _of_states(grid: Grid[Any], frame: Frame) -> list[Swatch]:
    """Return a swatch for each state or, if they are not listed, for a few on the board."""
    if not isinstance(grid.catalogue, Unlimited):
        listed = _spread(list(colours_by_name(grid).items()), MOST_SWATCHES)
        return [Swatch(name, frame.theme.apply(colour)) for name, colour in listed]
    fields = {}
    for look, index in _places(frame).items():
        colour = frame.colours[frame.backdrops[look] if frame.backdrops else look]
        state = grid.cell_at(index).state
        parts = zip(names_of_parts(state), parts_of(state), strict=True)
        fields[colour] = dict(parts) or {"": state}
    return _examples(fields)


def _places(frame: Frame) -> dict[int, int]:
    """Return, for each of a frame's colours, the index of one cell that has it."""
    indices = range(0, len(frame.cells), len(frame.cells) // SAMPLE + 1)
    return dict(zip(frame.cells[:: indices.step], indices, strict=True))


def _examples(fields: Mapping[Colour, Mapping[str, object]]) -> list[Swatch]:
    """Return a few colours, each named by the fields of a cell that has it."""

    def numbers(colour: Colour) -> list[Any]:
        return list(filter(is_number, fields[colour].values()))

    few = _spread(sorted(fields, key=numbers), MOST_EXAMPLES)
    return [Swatch(_in_words(fields[colour]), colour) for colour in few]


def _in_words(fields: Mapping[str, object]) -> str:
    """Return the first few fields. A long one, such as a memory, explains no colour."""
    texts = {name: in_figures(value) for name, value in fields.items()}
    short = {name: text for name, text in texts.items() if len(text) <= LONGEST_FIELD}
    return ", ".join(
        f"{name} {text}" if name.isidentifier() else text
        for name, text in list((short or texts).items())[:5]
    )


def _spread(items: list[T], most: int) -> list[T]:
    """Return all of the items or, if there are too many, some from the first to the last."""
    if len(items) <= most:
        return items
    return [items[n * (len(items) - 1) // (most - 1)] for n in range(most)]
