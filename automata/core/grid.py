"""Grid: where a controller keeps its cells.

The controller is what users talk to. The grid beneath it comes in one sort for
state cells and one for agents, and this is what they have in common.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from bisect import bisect
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate
from operator import itemgetter
from random import Random
from typing import Any

from automata.core.cell import Cell, Colour
from automata.core.geometry import Geometry
from automata.core.neighbourhood import Neighbourhood, as_neighbourhood
from automata.core.order import Order
from automata.errors import BadValueError, ReadOnlyError

Change = tuple[int, Any]  # An index, and the state or agent to put there.
Look = tuple[str, Any]  # The name of a class, and a colour that it chose.
Picker = Callable[[Sequence[Any]], tuple[Any, ...]]

MAX_CELLS = 4_000_000


class Grid(ABC):
    """The cells of one board, its generation and its random numbers.

    A *value* is what a position holds: a state, or an agent or a kind of agent.
    """

    cells: Sequence[Any]
    #: Grids of one sort can load what each other dump.
    sort: str
    #: The attributes that `build` makes, which are too tangled to copy or pickle.
    built: tuple[str, ...] = ("cells", "pickers")

    def __init__(
        self, cell_type: type[Any], geometry: Geometry, order: Order, seed: int
    ) -> None:
        self.cell_type = cell_type
        self.geometry = geometry
        self.order = order
        self.generation = 0
        self.rng = Random(seed)
        #: What cells draw on between steps, so that looking never changes a run.
        self.spare_rng = Random(seed + 1)
        #: True while rules are running, when nothing may be assigned to.
        self.busy = False
        self.pickers: dict[Neighbourhood, list[Picker]] = {}
        self.check_size()

    def check_size(self) -> None:
        if self.geometry.area > MAX_CELLS:
            raise BadValueError(
                f"A {self.geometry.width}x{self.geometry.height} board has "
                f"{self.geometry.area:,} cells, and the limit for cell objects is "
                f"{MAX_CELLS:,}. Use a smaller board, or FastController."
            )
        self.geometry.check_links(self.geometry.neighbourhood)

    # What each sort of grid must provide.

    @abstractmethod
    def build(self) -> None:
        """Make blank cells and introduce them to their neighbours."""

    @abstractmethod
    def known_values(self) -> Sequence[Any]:
        """Return the value that each state number stands for. The first is blank."""

    @abstractmethod
    def accept(self, value: object) -> Any:
        """Return a value that can fill many positions, or say why it cannot."""

    @abstractmethod
    def write(self, changes: Iterable[Change]) -> None:
        """Make all of the changes or, if one is wrong, none."""

    @abstractmethod
    def is_blank(self, cell: Any) -> bool: ...

    @abstractmethod
    def numbers(self) -> Sequence[Any]:
        """Return every cell's state number."""

    @abstractmethod
    def count(self, value: object) -> int: ...

    @abstractmethod
    def census(self) -> dict[str, int]: ...

    @abstractmethod
    def specimens(self) -> dict[str, Any]:
        """Return a cell of each known value, by its name in the census."""

    @abstractmethod
    def one_colour_each(self) -> bool:
        """Say whether a cell's state number is enough to know its colour."""

    @abstractmethod
    def dump(self) -> Any:
        """Return what the cells hold, as a value that can be compared."""

    @abstractmethod
    def load(self, dumped: Any) -> None:
        """Make the cells hold what `dump` returned."""

    @abstractmethod
    def retune(self, kind: type[Any], values: Mapping[str, object]) -> None:
        """Give the cells of one class other parameters."""

    @abstractmethod
    def take_turns(self) -> None:
        """Run the rules once, leaving the cells as they were if that fails."""

    # Stepping.

    def advance(self, generations: int) -> None:
        for _ in range(generations):
            self.take_turns()

    def all_or_nothing(
        self, work: Callable[[], object], undo: Callable[[], object]
    ) -> None:
        """Do the work of a generation or, after an error or Ctrl-C, go back.

        This is not a context manager, because Ctrl-C can land between one of those
        and its block.
        """
        generation, random_state = self.generation, self.rng.getstate()
        try:
            self.busy = True
            work()
            self.generation += 1
            self.busy = False
        except BaseException:
            undo()
            self.generation, self.busy = generation, False
            self.rng.setstate(random_state)
            raise

    def blame(self, error: BaseException, cell: Cell) -> None:
        """Add a note to an error about whose turn it was."""
        x, y = self.geometry.position(cell._index)
        error.add_note(
            f"It was the turn of the {type(cell).__name__} at ({x}, {y}). "
            f"The board is still at generation {self.generation}."
        )

    def check_idle(self) -> None:
        if self.busy:
            raise ReadOnlyError(
                f"A rule tried to change the {self.cell_type.__name__} board in the "
                "middle of a step. Return what should happen, and the controller does it."
            )

    # Neighbours.

    def around(self, index: int, neighbourhood: Neighbourhood) -> tuple[Any, ...]:
        """Return the cells that are now in a neighbourhood of one position."""
        return self.pickers_for(neighbourhood)[index](self.cells)

    def pickers_for(self, neighbourhood: Neighbourhood) -> list[Picker]:
        """Return, for each position, a function that picks out its neighbours."""
        as_neighbourhood(neighbourhood, self.cell_type.__name__)
        if neighbourhood not in self.pickers:
            indices = list(range(self.geometry.area))
            groups = self.geometry.gather(indices, neighbourhood)
            self.pickers[neighbourhood] = [_picker(group) for group in groups]
        return self.pickers[neighbourhood]

    def beside(self, index: int, dx: int, dy: int) -> Any:
        y, x = divmod(index, self.geometry.width)
        found = self.geometry.find(x + dx, y + dy)
        return None if found is None else self.cells[found]

    # Looking.

    def symbol(self, cell: Any) -> object:
        return cell.symbol

    def colour(self, cell: Any) -> Colour:
        colour: Colour = cell.colour
        return colour

    def painting(self) -> tuple[Sequence[int], list[Look]]:
        """Return each cell's index into a list of looks. The first is the blank's."""
        specimens = list(self.specimens().values())
        if self.one_colour_each():
            return self.numbers(), [self._look(cell) for cell in specimens]
        looks = {self._look(specimens[0]): 0}
        cells = [looks.setdefault(self._look(cell), len(looks)) for cell in self.cells]
        return cells, list(looks)

    def _look(self, cell: Any) -> Look:
        colour = self.colour(cell)
        if isinstance(colour, list):
            colour = tuple(colour)
        return type(cell).__name__, colour

    def brushes(self) -> dict[str, Any]:
        """Return the values that it makes sense to draw with, by name."""
        return dict(zip(self.specimens(), self.known_values(), strict=False))

    def population(self) -> int:
        return len(self.filled())

    def filled(self) -> Sequence[int]:
        """Return the indices of the cells that are not blank."""
        return [i for i, cell in enumerate(self.cells) if not self.is_blank(cell)]

    def extent(self) -> tuple[int, int, int, int]:
        """Return the left, top, width and height of the box round those cells."""
        filled, width = self.filled(), self.geometry.width
        if not filled:
            return 0, 0, 0, 0
        columns = {index % width for index in filled}
        left, top = min(columns), filled[0] // width
        return left, top, max(columns) - left + 1, filled[-1] // width - top + 1

    # Filling.

    def clear(self) -> None:
        blank = self.known_values()[0]
        self.write((index, blank) for index in range(self.geometry.area))

    def randomise(self, values: Sequence[Any], shares: Sequence[float]) -> None:
        """Give each cell one of `values`, by their shares, or else the blank."""
        values, limits = [*values, self.known_values()[0]], list(accumulate(shares))
        draws = (self.rng.random() for _ in range(self.geometry.area))
        self.write(enumerate(values[bisect(limits, draw)] for draw in draws))

    def fill_free(self, ranks: Sequence[int], value: Any) -> None:
        """Put a value on some blank cells: rank 0 is the first of them, row by row."""
        free = [i for i, cell in enumerate(self.cells) if self.is_blank(cell)]
        self.write((free[rank], value) for rank in ranks)

    # Copying. Following the links from cell to cell would overflow the stack.

    def __getstate__(self) -> tuple[dict[str, Any], Any]:
        plain = {name: v for name, v in vars(self).items() if name not in self.built}
        return plain, self.dump()

    def __setstate__(self, state: tuple[dict[str, Any], Any]) -> None:
        vars(self).update(state[0], pickers={}, busy=False)
        self.build()
        self.load(state[1])


def _picker(indices: tuple[int, ...]) -> Picker:
    """Return a function from the cells to those at `indices`, at the speed of C."""
    if len(indices) > 1:
        return itemgetter(*indices)
    return lambda cells: tuple(cells[i] for i in indices)  # itemgetter gives no tuple.
