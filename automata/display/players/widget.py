"""The canvas player as a notebook widget."""

import re
import time
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from IPython.display import DisplayHandle, display

from automata.board.showing.frames import for_a_notebook
from automata.display.players.player import Player
from automata.display.players.remote import Remote

STATIC = Path(__file__).with_name("static")
#: A notebook may be saved while its board is playing.
SECONDS_BETWEEN_STILLS = 1


def one_module() -> str:
    """Return the JavaScript as the single module that anywidget takes."""
    files = sorted(STATIC.glob("*.js"))
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    return re.sub(r"(?m)^import .*;$", "", source)


class PlayerWidget(anywidget.AnyWidget):  # type: ignore[misc]
    """Plays the real controller. notebook.py decides when it looks, shows and closes.

    A saved notebook cannot keep a widget, so a still picture follows it in the output.
    The widget hides that picture for as long as it is there itself.
    """

    _esm = one_module()
    _css = (STATIC / "player.css").read_text(encoding="utf-8")
    view = traitlets.Dict().tag(sync=True)
    #: The id of the channel that joins the widget to the browser.
    channel = traitlets.Unicode().tag(sync=True)
    #: The still picture, in each of the forms that a notebook can choose from.
    still = traitlets.Dict().tag(sync=True)

    def __init__(self, player: Player, is_on_show: Callable[[], bool]) -> None:
        self.player, self._remote = player, Remote(player)
        self._is_on_show = is_on_show
        channel = uuid.uuid4().hex
        super().__init__(model_id=channel, channel=channel, view=self._remote.view())
        self._output = DisplayHandle()
        self._changes_in_still, self._time_of_next_still = player.past.changes, 0.0

    def answer(self, message: dict[str, Any]) -> None:
        """Do what the browser asks, and send it the new view."""
        self.view = self._remote.answer(message) | {"answers": message.get("id")}
        player = self.player
        is_moving = player.playing or message["action"] in ("press", "drag")
        is_due = not is_moving or time.monotonic() > self._time_of_next_still
        if is_due and self._changes_in_still != player.past.changes:
            self._take_a_still()
            self._output.update(self.still, raw=True)

    def wake(self) -> None:
        """Tell the browser to look again. That costs nothing if the widget is not shown."""
        self.send("look")

    def show(self) -> None:
        data, metadata = self._repr_mimebundle_()
        display(data, metadata=metadata, raw=True)
        self._take_a_still()
        self._output.display(self.still, raw=True)

    def _take_a_still(self) -> None:
        self._changes_in_still = self.player.past.changes
        self._time_of_next_still = time.monotonic() + SECONDS_BETWEEN_STILLS
        forms = for_a_notebook(self.player.game, self.player.frame())
        html = f'<div class="automata-still-{self.channel}">{forms["text/html"]}</div>'
        self.still = forms | {"text/html": html, "text/plain": self.player.status()}

    def _ipython_display_(self) -> None:
        """Show the widget, unless play() has just done so. IPython calls this."""
        if self.comm is not None and not self._is_on_show():
            self.show()

    def close(self) -> None:
        """Let go of the game too, because IPython's Out may keep the widget for ever."""
        super().close()
        self.__dict__.pop("player", None)
        self.__dict__.pop("_remote", None)

    def __repr__(self) -> str:
        return f"<Player of {self.view['status']}>"
