"""Past: the boards that a player has seen, so that Back can return to them."""

from collections import deque
from typing import Any

from attrs import frozen

from automata.board.snapshots import Snapshot
from automata.controller import Controller
from automata.core.base_controller import grid_of
from automata.core.parameters.of_a_board import Parameters

#: The boards that are kept hold about this many cells in all.
MEMORY = 2_000_000
MOST_UNDONE = 500


@frozen
class Moment:
    """A board at one time. Two moments are equal if nothing was done between them."""

    generation: int
    parameters: Parameters
    snapshot: Snapshot


class Past:
    """Notices changes by comparing boards, so it does not matter who made them."""

    def __init__(self, game: Controller[Any]) -> None:
        self._game, self._grid = game, grid_of(game)
        depth = min(max(MEMORY // (game.width * game.height), 1), MOST_UNDONE)
        #: The last of these is the board as it is now.
        self._moments: deque[Moment] = deque(maxlen=depth + 1)
        self._gesture: object = None
        #: Goes up by one whenever the board is found to have changed.
        self.changes = 0

    def note(self, gesture: object = None) -> None:
        """Keep the board as it is now. Changes with one `gesture` are undone together."""
        now = self._now()
        if self._moments and _is_same(self._moments[-1], now):
            self._moments[-1] = now  # Its random numbers may have moved on.
            return
        if gesture is not None and gesture == self._gesture:
            self._moments.pop()
        self._moments.append(now)
        self._gesture = gesture
        self.changes += 1

    def go_back(self) -> None:
        """Undo the last change that was noted, if there is one."""
        if len(self._moments) < 2:
            return
        before = self._moments[-2]
        self._game.restore(before.snapshot)
        if before.parameters != self._grid.parameters:
            (self._grid.above or self._grid).adopt(before.parameters)
        self._moments.pop()
        self._moments[-1] = self._now()
        self._gesture = None
        self.changes += 1

    def _now(self) -> Moment:
        grid = self._grid
        return Moment(grid.generation, grid.parameters, self._game.snapshot())


def _is_same(a: Moment, b: Moment) -> bool:
    try:
        return a == b
    except ValueError:  # A field holds a NumPy array, which has no one answer to ==.
        return False
