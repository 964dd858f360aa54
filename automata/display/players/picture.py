"""Picture: what a player shows of a board. A board of one row gets its past above it."""

from collections import deque
from typing import Any

from attrs import evolve

from automata.board.showing.frames import frame_of
from automata.controller import Controller
from automata.display.players.charts import keep
from automata.display.players.past import MOST_UNDONE
from automata.pictures.frame import Frame, stacked
from automata.pictures.theme import Theme


class Picture:
    """Makes the frames of one game, and says which cell is at a place in them."""

    def __init__(self, game: Controller[Any], theme: Theme) -> None:
        self._game, self._theme = game, theme
        self._has_trail = game.height == 1
        self.rows = (
            min(max(game.width // 2, 8), 400) if self._has_trail else game.height
        )
        # Back brings rows into view again that have gone off the top.
        self._trail: deque[tuple[int, Frame]] = deque(maxlen=self.rows + MOST_UNDONE)

    def step(self, n: int) -> None:
        """Step the game. A trail gets a row for every generation, shown or not."""
        if not self._has_trail:
            self._game.step(n)
            return
        for _ in range(n):
            self.board()
            self._game.step()

    def board(self) -> Frame:
        """Return the board alone, as it is now."""
        frame = frame_of(self._game, self._theme)
        if self._has_trail:
            keep(self._trail, self._game.generation, frame)
        return frame

    def with_trail(self, board: Frame) -> Frame:
        """Return the whole picture, given what `board` has just returned."""
        if not self._has_trail:
            return board
        blank = evolve(board, cells=[0] * board.width, crowds={})
        rows = [row for _, row in self._trail][-self.rows :]
        return stacked(rows + [blank] * (self.rows - len(rows)))

    def place_of(self, x: int, y: int) -> tuple[int, int]:
        """Return the place in the picture that shows a position as it is now."""
        if not self._has_trail:
            return x, y
        self.board()
        return x, min(len(self._trail), self.rows) - 1

    def position(self, x: int, y: int) -> tuple[int, int] | None:
        """Return the position on the board that a place in the picture shows, if any."""
        if not (0 <= x < self._game.width and 0 <= y < self.rows):
            return None
        return x, 0 if self._has_trail else y
