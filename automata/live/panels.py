"""The parts of the window: the board, the chart and the sliders."""

import io
import tkinter as tk
from collections.abc import Callable
from functools import partial
from math import ceil
from tkinter import ttk

from automata.live.controls import Slider
from automata.live.player import Player
from automata.view.image import image_of
from automata.view.layout import fitting, layout_of
from automata.view.plots import line_styles


class BoardCanvas(tk.Canvas):
    """The board, as large as fits, and the mouse on it."""

    def __init__(
        self,
        parent: tk.Misc,
        player: Player,
        scale: int | None,
        changed: Callable[[], None],
    ) -> None:
        frame = player.frame()
        self.layout = layout_of(
            frame,
            scale
            or min(
                max(frame.theme.scale, fitting(frame, 400, 400)),
                fitting(frame, 900, 700),
            ),
        )
        width, height = self.layout.size
        super().__init__(
            parent,
            width=min(width, 1200),
            height=min(height, 800),
            background="#c9c7bf",
            highlightthickness=0,
        )
        self.player, self.changed = player, changed
        #: Where the top left of the picture is.
        self.corner = (0, 0)
        self.photo = tk.PhotoImage(master=self)
        self._item = self.create_image(0, 0, anchor="nw", image=self.photo)
        self.bind("<Configure>", lambda event: changed())
        self.bind("<Button-1>", partial(self._mouse, player.press))
        self.bind("<B1-Motion>", partial(self._mouse, player.drag))
        for right_click in ("<Button-3>", "<Button-2>", "<Control-Button-1>"):
            self.bind(right_click, partial(self._mouse, player.explain))

    def _mouse(
        self, action: Callable[[int, int], None], event: "tk.Event[tk.Canvas]"
    ) -> None:
        action(*self.layout.cell_at(event.x - self.corner[0], event.y - self.corner[1]))
        self.changed()

    def redraw(self) -> None:
        frame, width, height = (
            self.player.frame(),
            self.winfo_width(),
            self.winfo_height(),
        )
        self.layout = layout_of(frame, fitting(frame, width, height))
        image = image_of(frame, self.layout)
        left, top = self.corner = (
            (width - image.width) // 2,
            (height - image.height) // 2,
        )
        if left < 0 or top < 0:  # Even one pixel a cell is too many: show the middle.
            image, left, top = (
                image.crop((-left, -top, width - left, height - top)),
                0,
                0,
            )
        data = io.BytesIO()
        image.convert("RGB").save(data, "PPM")
        self.photo.configure(
            data=data.getvalue(), width=image.width, height=image.height
        )
        self.coords(self._item, left, top)


class Chart(tk.Canvas):
    """The counts of recent generations."""

    WIDTH, HEIGHT, MARGIN = 330, 150, 6

    def __init__(self, parent: tk.Misc, player: Player) -> None:
        super().__init__(
            parent,
            width=self.WIDTH,
            height=self.HEIGHT,
            background="white",
            highlightthickness=0,
        )
        self.player = player

    def redraw(self) -> None:
        self.delete("all")
        series = self.player.series()
        styles = line_styles({name: colour for name, colour, _ in series})
        # A mean has a longer name and value than a count, so it gets a line to itself.
        across = 1 if any(isinstance(v[-1], float) for *_, v in series) else 3
        top, bottom = 10 + 16 * ceil(len(series) / across), self.HEIGHT - self.MARGIN
        lowest = min([0, *(min(values) for *_, values in series)])
        span = max([0, *(max(values) for *_, values in series)]) - lowest or 1
        for number, (name, _, values) in enumerate(series):
            colour = styles[name]["color"]
            dash = () if styles[name]["linestyle"] == "-" else (4, 2)
            x, y = self.MARGIN + number % across * 108, 12 + number // across * 16
            self.create_line(x, y, x + 12, y, fill=colour, width=3, dash=dash)
            text = (
                f"{name} {values[-1]:.3g}"
                if across == 1
                else f"{name[:9]} {values[-1]}"
            )
            self.create_text(x + 16, y, anchor="w", fill="black", text=text)
            pitch = (self.WIDTH - 2 * self.MARGIN) / max(len(values) - 1, 40)
            points = [
                (
                    self.MARGIN + n * pitch,
                    bottom - (bottom - top) * ((value - lowest) / span),
                )
                for n, value in enumerate(values)
            ]
            self.create_line(
                [points[0], *points], fill=colour, width=2, dash=dash, tags="series"
            )


class SliderPanel(ttk.Frame):
    """A slider for each numeric parameter."""

    def __init__(
        self, parent: tk.Misc, player: Player, changed: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self.player, self.changed = player, changed
        self.rows: dict[str, tuple[ttk.Label, ttk.Scale, tk.DoubleVar]] = {}
        self.columnconfigure(1, weight=1)

    def redraw(self) -> None:
        for slider in self.player.sliders():
            if slider.label not in self.rows:
                self._add(slider)
            label, _, variable = self.rows[slider.label]
            label["text"] = f"{slider.value:.3g}"
            variable.set(slider.value)

    def _add(self, slider: Slider) -> None:
        row, variable = len(self.rows), tk.DoubleVar(self, slider.value)
        ttk.Label(self, text=slider.label).grid(row=row, column=0, sticky="w")
        scale = ttk.Scale(
            self,
            from_=slider.low,
            to=slider.high,
            variable=variable,
            takefocus=False,
            command=partial(self._slide, slider),
        )
        scale.grid(row=row, column=1, sticky="ew", padx=6, pady=2)
        value = ttk.Label(self, width=6)
        value.grid(row=row, column=2)
        self.rows[slider.label] = (value, scale, variable)

    def _slide(self, slider: Slider, value: str) -> None:
        self.player.slide(slider, float(value))
        self.changed()
