"""Moment: a way back from any change to a run, however it is made.

A grid's own checkpoint is quicker, but undoes only what its rules do.
"""

from typing import Any

from automata.board.endless.growing import reshape
from automata.core.base_controller import BaseController, grid_of
from automata.core.copying.attributes import equipment_of
from automata.core.copying.contents import load
from automata.core.copying.description import Description, describe
from automata.core.copying.holders import Storage, look_inside
from automata.core.copying.logs import Log, Mark, may_be_a_log
from automata.core.fields import set_field
from automata.core.grid import Grid


class Moment:
    """A whole run as it is now: its board, and all that its controller's attributes hold."""

    def __init__(self, game: BaseController, *, with_its_board: bool = True) -> None:
        self._game, grid = game, grid_of(game)
        self._marks: dict[int, Mark] = {}
        met: dict[int, object] = {}
        self._held = look_inside([game], met, self._read)
        grid.logs = {key: mark.log for key, mark in self._marks.items()}
        # An attribute may be another controller, whose board is then part of this run.
        grids = [g.above or g for g in met.values() if isinstance(g, Grid)]
        self._boards = {
            g: (describe(g), g.rng.getstate())
            for g in dict.fromkeys(grids)
            if with_its_board or g is not grid
        }

    @property
    def board(self) -> Description:
        """The controller's own board, as it was."""
        grid = grid_of(self._game)
        return self._boards[grid.above or grid][0]

    def _read(self, holder: Any, storage: Storage) -> list[Any]:
        """Return what is in a holder or, if it is a log, just its recent entries."""
        if not may_be_a_log(holder, storage):
            return storage.read(holder)
        log = grid_of(self._game).logs.get(id(holder))
        if log is None or not log.is_intact():
            log = Log(holder, storage, owner=self._game)
        recent = log.catch_up()
        self._marks[id(holder)] = log.mark()
        return recent

    @property
    def size(self) -> int:
        """About how many values it keeps, apart from the older entries of logs."""
        items = [item for held in self._held for item in held.items]
        numbers = sum(len(item) // 8 for item in items if type(item) is bytes)
        crowds = [getattr(b.contents, "crowd", None) for b, _ in self._boards.values()]
        numbers += sum(len(crowd[0]) for crowd in crowds if crowd)
        return len(items) + numbers + sum(g.geometry.area for g in self._boards)

    def go_back(self) -> str:
        """Make the run as it was. If a part of it may not be, return a message."""
        marks, equipment = self._marks, equipment_of(self._game)
        doubtful = [m for m in marks.values() if m.was_trusted and not m.is_unchanged()]
        for held in self._held:
            mark = marks.get(id(held.holder))
            is_a_log = mark is not None and mark.log.storage is held.storage
            for part in mark.with_recent(held.items) if mark and is_a_log else [held]:
                part.put_back()
        for name, thing in equipment.items():
            set_field(self._game, name, thing)
        for grid, (board, random_state) in self._boards.items():
            reshape(grid, board.geometry.space)
            load(grid, board.contents)
            grid.adopt(board.parameters)
            grid.generation = board.generation
            grid.rng.setstate(random_state)
        return _in_doubt(self._game, doubtful[0].log.holder) if doubtful else ""


def _in_doubt(game: BaseController, log: object) -> str:
    names = [name for name, value in vars(game).items() if value is log]
    return (
        f"{type(game).__name__}'s {names[0] if names else type(log).__name__} had only "
        "grown for a long time, and then its old entries were changed. They are back "
        "as they were before that, which may be a few generations too far."
    )
