"""The Tk window: a board, its controls, and the keys that work them."""

import time
import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import filedialog, ttk

from automata.board.showing.text import title
from automata.display.players.board_canvas import BoardCanvas
from automata.display.players.pace import speed_in_words
from automata.display.players.panels import (
    BrushPanel,
    ChartStack,
    Key,
    MessagePanel,
    SliderPanel,
)
from automata.display.players.player import Player
from automata.files.saving import RUN, SUFFIXES, save
from automata.pictures.theme import THEMES

#: How often a paused window looks for changes that were typed at the prompt.
POLL_SECONDS = 0.2

#: Every window is kept until Python ends. As garbage, a closed one could be collected
#: by any thread, and Tk aborts the program if that is not the thread that opened it.
_kept: list["Window"] = []


class Window:
    """Shows a player. All that it knows of automata, it asks the player for."""

    def __init__(self, player: Player, root: tk.Tk) -> None:
        _kept.append(self)
        self.player, self.root = player, root
        root.title(f"{title(player.game)} - automata")
        self._system = root.tk.call("tk", "windowingsystem")
        ttk.Style(root).theme_use("clam" if self._system == "x11" else None)
        self.buttons: dict[str, ttk.Button] = {}
        self._add_toolbar()
        self.status = ttk.Label(root, padding=(8, 4))
        self.status.pack(side="bottom", fill="x")
        self._add_side_panel()
        self.legend = Key(root)
        self.legend.pack(side="bottom", fill="x")
        self.board = BoardCanvas(root, player, self.redraw)
        self.board.pack(side="left", fill="both", expand=True)
        self.redraw()
        self._fit_the_screen()
        self._next_look = 0.0
        self._timer = root.after(0, self._tick)
        root.protocol("WM_DELETE_WINDOW", self.close)

    def _add_toolbar(self) -> None:
        player = self.player
        bar = ttk.Frame(self.root, padding=4)
        bar.pack(side="top", fill="x")
        for label, hint, keys, action in [
            ("Back", "←", ["Left"], player.back),
            ("Play", "space", ["space"], player.toggle),
            ("Step", "→", ["Right"], player.step),
            ("Slower", "-", ["minus", "Down"], player.pace.slower),
            ("Faster", "+", ["plus", "equal", "Up"], player.pace.faster),
            ("Clear", "C", ["c", "C"], player.clear),
            ("Randomise", "R", ["r", "R"], player.randomise),
            ("Save", "S", ["s", "S"], self.save),
        ]:
            command = partial(self._act, action)
            button = ttk.Button(
                bar,
                text=f"{label} ({hint})",
                width=-12 if label == "Play" else 0,  # It has room to say "Pause".
                command=command,
                takefocus=False,
            )
            button.pack(side="left", padx=2)
            self.buttons[label] = button
            for key in keys:
                self._bind_key(key, command)
        for key in ("q", "Escape"):
            self._bind_key(key, self.close)

    def _bind_key(self, key: str, command: Callable[[], object]) -> None:
        """Bind a key when it is pressed alone. Ctrl-C, for one, must not mean C."""
        self.root.bind(f"<Key-{key}>", lambda event: command())
        for modifier in ("Control", "Command" if self._system == "aqua" else "Alt"):
            self.root.bind(f"<{modifier}-Key-{key}>", lambda event: None)

    def _add_side_panel(self) -> None:
        player, side = self.player, ttk.Frame(self.root, padding=8)
        side.pack(side="right", fill="y")
        # The controls are packed first, so that they keep their room in a small window.
        self.sliders = SliderPanel(side, player, self.redraw)
        self.sliders.pack(side="bottom", fill="x", pady=(6, 0))
        self.brushes = BrushPanel(side, player)
        self.brushes.pack(side="bottom", fill="x")
        for number in range(10):
            choose = partial(self.brushes.choose, number)
            self._bind_key(str(number), partial(self._act, choose))
        hint = ttk.Label(side, text="Drag to draw. Right click to ask why.")
        hint.pack(side="bottom", anchor="w", pady=(8, 2))
        top = ttk.Frame(side)
        top.pack(fill="both", expand=True)
        self.charts = ChartStack(top)
        self.charts.pack(fill="both", expand=True)
        dismiss = partial(self._act, partial(player.say, ""))
        self.message = MessagePanel(top, player.theme, dismiss)

    def _fit_the_screen(self) -> None:
        """Open no bigger than the screen, less its bars. The board shrinks to suit."""
        root = self.root
        root.update_idletasks()
        width = min(root.winfo_reqwidth(), root.winfo_screenwidth() - 20)
        height = min(max(root.winfo_reqheight(), 540), root.winfo_screenheight() - 100)
        root.geometry(f"{width}x{height}")

    def _act(self, action: Callable[[], object]) -> None:
        action()
        self.redraw()

    def save(self) -> None:
        self.player.pause()
        kinds = [("Whole run" if s == RUN else s[1:].upper(), s) for s in SUFFIXES]
        # A name gets the suffix of the type that is chosen. For that, Tk needs a
        # default on Windows, and must have none under X11.
        default = "" if self._system == "x11" else RUN
        path = filedialog.asksaveasfilename(
            parent=self.root, defaultextension=default, filetypes=kinds
        )
        if path:
            with self.player.acting():
                theme = next(
                    name for name in THEMES if THEMES[name] == self.player.theme
                )
                save(self.player.game, path, theme=theme)
                self.player.say(f"Saved {path}")

    def _tick(self) -> None:
        started, player = time.monotonic(), self.player
        try:
            if player.tick():
                self.redraw()
            elif started >= self._next_look:
                player.catch_up()
                self.redraw()
                # However big the board, looking for changes must not hog the prompt.
                took = time.monotonic() - started
                self._next_look = started + max(POLL_SECONDS, 10 * took)
        finally:
            self._timer = self.root.after(5 if player.playing else 20, self._tick)

    def redraw(self) -> None:
        player = self.player
        try:
            frame, legend = player.frame_and_legend()
            self.board.redraw(frame)
            self.legend.redraw(legend)
            self.charts.redraw(player.readings.charts())
        except Exception as error:  # A cell's colour is the learner's code too.
            player.fail(error)
        self.brushes.redraw()
        self.sliders.redraw()
        self.message.redraw(player.message)
        self.buttons["Play"]["text"] = (
            "Pause (space)" if player.playing else "Play (space)"
        )
        speed = speed_in_words(player.pace.speed)
        self.status["text"] = f"{player.status()}   |   {speed}"

    def close(self) -> None:
        self.root.after_cancel(self._timer)
        self.root.destroy()
