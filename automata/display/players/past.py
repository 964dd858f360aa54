"""Past: the boards that a player has seen, so that Back can return to them."""

from collections import deque
from collections.abc import Callable
from typing import Any

from attrs import field, frozen

from automata.board.checkpoints import checkpoint_parameters
from automata.board.snapshots import Snapshot
from automata.controller import Controller
from automata.core.base_controller import grid_of

#: The boards that are kept hold about this many cells in all.
MEMORY = 2_000_000
MOST_UNDONE = 500


@frozen
class Moment:
    """A board at one time. Two moments are equal if nothing was done between them."""

    generation: int
    #: The classes in use. They differ when a parameter does.
    classes: list[object]
    snapshot: Snapshot
    undo_parameters: Callable[[], None] = field(eq=False)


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
        before, now = self._moments[-2], self._moments[-1]
        self._game.restore(before.snapshot)
        if before.classes != now.classes:
            before.undo_parameters()
        self._moments.pop()
        self._moments[-1] = self._now()
        self._gesture = None
        self.changes += 1

    def _now(self) -> Moment:
        grid = self._grid
        return Moment(
            grid.generation,
            [(layer.cell_type, layer.catalogue.values) for layer in grid.layers],
            self._game.snapshot(),
            checkpoint_parameters(grid),
        )


def _is_same(a: Moment, b: Moment) -> bool:
    try:
        return a == b
    except ValueError:  # A field holds a NumPy array, which has no one answer to ==.
        return False
