"""Past: the moments that a player has seen, so that Back can return to them."""

from collections import deque
from typing import Any

from automata.board.moments import Moment
from automata.controller import Controller
from automata.errors import BadValueError

#: The moments that are kept hold about this many cells and other values in all.
MEMORY = 2_000_000
MOST_UNDONE = 500


class Past:
    """Notices changes by comparing boards, so it does not matter who made them."""

    def __init__(self, game: Controller[Any]) -> None:
        self._game = game
        #: The last of these is the run as it is now.
        self._moments: deque[Moment] = deque()
        self._gesture: object = None
        #: Goes up by one whenever the board is found to have changed.
        self.changes = 0

    def note(self, gesture: object = None) -> None:
        """Keep the run as it is now. Changes with one `gesture` are undone together."""
        now = Moment(self._game)
        if self._moments and _have_one_board(self._moments[-1], now):
            self._moments[-1] = (
                now  # Its random numbers or attributes may have moved on.
            )
            return
        if gesture is not None and gesture == self._gesture:
            self._moments.pop()
        depth = min(max(MEMORY // now.size, 1), MOST_UNDONE)
        while len(self._moments) > depth:
            self._moments.popleft()
        self._moments.append(now)
        self._gesture = gesture
        self.changes += 1

    def go_back(self) -> None:
        """Undo the last change that was noted, if there is one."""
        if len(self._moments) < 2:
            return
        doubt = self._moments[-2].go_back()
        self._moments.pop()
        self._moments[-1] = Moment(self._game)
        self._gesture = None
        self.changes += 1
        if doubt:
            raise BadValueError(doubt)


def _have_one_board(one: Moment, other: Moment) -> bool:
    a, b = ((x.generation, x.parameters, x.contents) for x in (one.board, other.board))
    try:
        return a == b
    except ValueError:  # A field holds a NumPy array, which has no one answer to ==.
        return False
