"""The canvas player as a notebook widget."""

import weakref
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from automata.live.player import Player
from automata.live.remote import Remote

STATIC = Path(__file__).with_name("static")


class PlayerWidget(anywidget.AnyWidget):  # type: ignore[misc]
    """Plays the real controller, and follows what other cells do to it."""

    _esm = (STATIC / "player.js").read_text(encoding="utf-8")
    _css = (STATIC / "player.css").read_text(encoding="utf-8")
    view = traitlets.Dict().tag(sync=True)

    def __init__(self, player: Player, shell: Any) -> None:
        self._remote = Remote(player)
        super().__init__(view=self._remote.answer({"action": "look"}))
        self.on_msg(self._hear)
        look = weakref.WeakMethod(self._look)
        shell.events.register("post_run_cell", lambda result: (look() or bool)())

    def _look(self) -> None:
        self.view = self._remote.answer({"action": "look"})

    def _hear(self, widget: object, message: dict[str, Any], buffers: object) -> None:
        self.view = self._remote.answer(message)
        self.send({"answered": message.get("id")})

    def __repr__(self) -> str:
        return f"<Player of {self._remote.player.status()}>"
