"""The Tk window: a board, its controls, and the keys that work them."""

import time
import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import filedialog, ttk

from automata import looks
from automata.files import RUN, SUFFIXES, save
from automata.live.panels import BoardCanvas, Chart, SliderPanel
from automata.live.player import Player
from automata.view.theme import THEMES

#: How often a paused window looks for changes that were typed at the prompt.
POLL_SECONDS = 0.2

#: Every window is kept until Python ends. As garbage, a closed one could be collected
#: by any thread, and Tk aborts the program if that is not the thread that opened it.
_kept: list["Window"] = []


class Window:
    """Shows a player. All that it knows of automata, it asks the player for."""

    def __init__(self, player: Player, root: tk.Tk, scale: int | None = None) -> None:
        _kept.append(self)
        self.player, self.root = player, root
        root.title(f"{looks.title(player.game)} - automata")
        ttk.Style(root).theme_use(
            "clam" if root.tk.call("tk", "windowingsystem") == "x11" else None
        )
        self.buttons: dict[str, ttk.Button] = {}
        self.brush = tk.StringVar(root, player.brush)
        self._add_toolbar()
        self.status = ttk.Label(root, padding=(8, 4))
        self.status.pack(side="bottom", fill="x")
        self._add_side_panel()
        self.board = BoardCanvas(root, player, scale, self.redraw)
        self.board.pack(side="left", fill="both", expand=True)
        self._next_step = self._next_look = 0.0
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
            ("Slower", "-", ["minus", "Down"], player.slower),
            ("Faster", "+", ["plus", "equal", "Up"], player.faster),
            ("Clear", "C", ["c", "C"], player.clear),
            ("Randomise", "R", ["r", "R"], player.randomise),
            ("Save", "S", ["s", "S"], self.save),
        ]:
            command = partial(self._act, action)
            button = ttk.Button(
                bar,
                text=f"{label} ({hint})",
                width=-8,
                command=command,
                takefocus=False,
            )
            button.pack(side="left", padx=2)
            self.buttons[label] = button
            for key in keys:
                self.root.bind(f"<Key-{key}>", command)
        for number in range(10):
            self.root.bind(
                f"<Key-{number}>",
                partial(self._act, partial(self._choose_brush, number)),
            )
        for key in ("q", "Escape"):
            self.root.bind(f"<Key-{key}>", lambda event: self.close())

    def _add_side_panel(self) -> None:
        side = ttk.Frame(self.root, padding=8)
        side.pack(side="right", fill="y")
        self.chart = Chart(side, self.player)
        self.chart.pack(fill="x")
        ttk.Label(side, text="Drag to draw. Right click to ask why.").pack(
            anchor="w", pady=(8, 2)
        )
        self.brushes = ttk.Frame(side)
        self.brushes.pack(fill="x")
        self.sliders = SliderPanel(side, self.player, self.redraw)
        self.sliders.pack(fill="x", pady=6)
        self.message = ttk.Label(
            side, font="TkFixedFont", wraplength=330, justify="left"
        )
        self.message.pack(anchor="w")

    def _show_brushes(self) -> None:
        """Add a button for each brush, and for any kind that has appeared since."""
        names, shown = (
            list(self.player.brushes())[:30],
            len(self.brushes.winfo_children()),
        )
        for number, name in list(enumerate(names))[shown:]:
            text = f"{name} ({number})" if number < 10 else name
            command = partial(self._act, partial(self._choose_brush, number))
            ttk.Radiobutton(
                self.brushes,
                text=text,
                value=name,
                variable=self.brush,
                command=command,
                takefocus=False,
            ).grid(row=number // 3, column=number % 3, sticky="w", padx=(0, 8))

    def _choose_brush(self, number: int) -> None:
        for name in list(self.player.brushes())[number : number + 1]:
            self.player.choose_brush(name)
            self.brush.set(name)

    def _act(self, action: Callable[[], object], event: object = None) -> None:
        action()
        self.redraw()

    def save(self) -> None:
        self.player.playing = False
        kinds = [("Whole run" if s == RUN else s[1:].upper(), s) for s in SUFFIXES]
        # A name gets the suffix of the type that is chosen. For that, Tk needs a
        # default on Windows, and must have none under X11.
        is_x11 = self.root.tk.call("tk", "windowingsystem") == "x11"
        path = filedialog.asksaveasfilename(
            parent=self.root, defaultextension="" if is_x11 else RUN, filetypes=kinds
        )
        if path:
            with self.player.showing_errors():
                theme = next(
                    name for name in THEMES if THEMES[name] == self.player.theme
                )
                save(self.player.game, path, theme=theme)
                self.player.message = f"Saved {path}"

    def _tick(self) -> None:
        now, player = time.monotonic(), self.player
        try:
            if player.playing and now >= self._next_step:
                self._next_step = max(self._next_step + 1 / player.speed, now)
                player.step()
                self.redraw()
            elif now >= self._next_look:
                player.catch_up()
                self.redraw()
        finally:
            self._timer = self.root.after(5 if player.playing else 20, self._tick)

    def redraw(self) -> None:
        player, started = self.player, time.monotonic()
        try:
            self.board.redraw()
            self.chart.redraw()
        except Exception as error:  # A cell's colour is the learner's code too.
            player.fail(error)
        self._show_brushes()
        self.sliders.redraw()
        self.buttons["Play"]["text"] = (
            "Pause (space)" if player.playing else "Play (space)"
        )
        self.status["text"] = f"{player.status()}   |   {player.speed:g} a second"
        self.message["text"] = player.message
        # However big the board, looking for changes must not hog the prompt.
        self._next_look = started + max(POLL_SECONDS, 10 * (time.monotonic() - started))

    def close(self) -> None:
        self.root.after_cancel(self._timer)
        self.root.destroy()
