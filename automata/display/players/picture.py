"""Picture: what a player shows of a board. A board of one row gets its past above it."""

from collections import deque
from collections.abc import Iterator
from typing import Any

from attrs import evolve

from automata.board.showing.frames import as_wide_as, frame_of, size_in_a_frame
from automata.controller import Controller
from automata.core.base_controller import grid_of
from automata.core.spaces.rectangle import Rectangle
from automata.display.players.past import MOST_UNDONE
from automata.display.players.swatches import Swatch
from automata.pictures.frame import Frame, stacked
from automata.pictures.theme import Theme

#: The most generations of a board of one row that are shown.
MOST_ROWS = 400
#: How a generation is drawn if other code stepped past it, so that the player never saw it.
GAP = Swatch("stepped by code, and not seen", "#b9b9b9")


class Picture:
    """Makes the frames of one game, and says which cell is at a place in them."""

    def __init__(self, game: Controller[Any], theme: Theme) -> None:
        self._game, self._grid, self._theme = game, grid_of(game), theme
        geometry = self._grid.geometry
        # An endless board of one row gains more, unless it is a line.
        self._has_trail = (
            geometry.is_a_line if geometry.is_endless else geometry.is_one_row
        )
        # Back brings rows into view again that have gone off the top.
        self._trail: deque[tuple[int, Frame]] = deque(maxlen=MOST_ROWS + MOST_UNDONE)

    @property
    def _rows(self) -> int:
        return min(max(self._game.width // 2, 8), MOST_ROWS)

    def step(self, n: int) -> None:
        """Step the game. A trail gets a row for every generation, shown or not."""
        if not self._has_trail:
            self._game.step(n)
            return
        self.board()
        for _ in range(n):
            self._game.step()
            self.board()

    def board(self) -> Frame:
        """Return the board alone, as it is now."""
        frame = frame_of(self._game, self._theme)
        if self._has_trail:
            while self._trail and self._trail[-1][0] >= self._game.generation:
                self._trail.pop()
            self._trail.append((self._game.generation, frame))
        return frame

    def with_trail(self, board: Frame) -> Frame:
        """Return the whole picture, given what `board` has just returned."""
        if not self._has_trail:
            return board
        blank = evolve(board, cells=[0] * board.width, crowds={})
        seen, gap = dict(self._trail), _gap_like(board)
        rows = [as_wide_as(board, seen.get(g, gap)) for g in self._generations()]
        return stacked(rows + [blank] * (self._rows - len(rows)))

    def _generations(self) -> range:
        """Return the generation of each row of the trail, from the top."""
        return range(self._trail[0][0], self._game.generation + 1)[-self._rows :]

    def place_of(self, index: int) -> tuple[int, int]:
        """Return the place in the picture that shows a cell as it is now."""
        if self._has_trail:
            self.board()
            return index, len(self._generations()) - 1
        width, _ = size_in_a_frame(self._grid.geometry.space)
        return index % width, index // width

    def index_at(self, x: int, y: int) -> int | None:
        """Return the index of the cell that a place in the picture shows, if any."""
        width, height = size_in_a_frame(self._grid.geometry.space)
        rows = self._rows if self._has_trail else height
        if not (0 <= x < width and 0 <= y < rows):
            return None
        return x if self._has_trail else y * width + x

    def indices_along(
        self, start: tuple[int, int], end: tuple[int, int]
    ) -> Iterator[int]:
        """Yield the cells along a line after `start`. With a plan, there is just its end."""
        (x0, y0), (x, y) = start, end
        has_rows = isinstance(self._grid.geometry.space, Rectangle)
        length = max(abs(x - x0), abs(y - y0), 1) if has_rows else 1
        for n in range(1, length + 1):
            place = round(x0 + (x - x0) * n / length), round(y0 + (y - y0) * n / length)
            if (index := self.index_at(*place)) is not None:
                yield index


def _gap_like(board: Frame) -> Frame:
    number = len(board.colours)
    return evolve(
        board,
        cells=[number] * board.width,
        colours=[*board.colours, GAP.colour],
        owners=[*board.owners, ""],
        backdrops=[*board.backdrops, number] if board.backdrops else (),
        crowds={},
    )
