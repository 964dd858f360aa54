"""The players of one notebook, and what the notebook's kernel means for them."""

import asyncio
import signal
import threading
from functools import cache
from typing import Any, NamedTuple

from automata.display.players.player import Player
from automata.display.players.widget import PlayerWidget


class Origin(NamedTuple):
    """Where a player was made: in which cell, and in which run of that cell."""

    cell: str
    run: str


class Notebook:
    """Keeps each widget until its cell is run again, and keeps them all up to date."""

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._loop = asyncio.get_event_loop()
        self._widgets: dict[PlayerWidget, Origin] = {}
        self._is_answering = False
        shell.events.register("post_run_cell", self._after_cell)

    def show(self, player: Player) -> PlayerWidget:
        """Show a new widget in the cell that is running, in place of its old ones."""
        here = self._origin()
        for old, (cell, run) in list(self._widgets.items()):
            if old.comm is None or (cell == here.cell and run != here.run):
                del self._widgets[old]
                old.close()
        for other in self._widgets_of(player)[:1]:
            player.join(other.player)
        widget = PlayerWidget(player, is_on_show=lambda: self._origin() == here)
        widget.on_msg(self._hear)
        self._widgets[widget] = here
        widget.show()
        return widget

    def _origin(self) -> Origin:
        request = self._shell.get_parent()
        content = request.get("content", {})
        # Not every editor numbers its cells, and another widget may call play().
        cell = request.get("metadata", {}).get("cellId") or content.get("code")
        run = request.get("header", {}).get("msg_id", "")
        return Origin(cell or content.get("comm_id", ""), run)

    def _open_widgets(self) -> list[PlayerWidget]:
        return [widget for widget in self._widgets if widget.comm is not None]

    def _widgets_of(self, player: Player) -> list[PlayerWidget]:
        return [w for w in self._open_widgets() if w.player.game is player.game]

    def _after_cell(self, result: Any) -> None:
        if isinstance(getattr(result, "error_in_exec", None), KeyboardInterrupt):
            self._pause_all()
        for widget in self._open_widgets():
            widget.wake()
        self._loop.call_soon_threadsafe(self._listen_for_interrupts)

    def _hear(self, widget: PlayerWidget, message: Any, buffers: object) -> None:
        if threading.current_thread() is threading.main_thread():
            self._answer(widget, message)
        else:  # Here it could not be interrupted, and might race with a cell.
            self._loop.call_soon_threadsafe(self._answer, widget, message)

    def _answer(self, widget: PlayerWidget, message: dict[str, Any]) -> None:
        if widget.comm is None:
            return
        self._is_answering = True
        try:
            widget.answer(message)
        except KeyboardInterrupt:
            self._pause_all()
            widget.answer(message | {"action": "look", "args": []})
        finally:
            self._is_answering = False
        # A player that is playing asks for every frame, so it needs no telling of those.
        if message["action"] not in ("look", "tick"):
            for other in self._widgets_of(widget.player):
                if other is not widget:
                    other.wake()

    def _listen_for_interrupts(self) -> None:
        """A kernel ignores Interrupt while it is idle, as it is between two frames."""
        if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
            signal.signal(signal.SIGINT, self._interrupted)

    def _interrupted(self, *details: object) -> None:
        self._pause_all()
        if self._is_answering:
            raise KeyboardInterrupt

    def _pause_all(self) -> None:
        for widget in self._open_widgets():
            widget.player.pause()


@cache
def notebook_of(shell: Any) -> Notebook:
    """Return the one `Notebook` of a running kernel."""
    return Notebook(shell)
