"""The panels beside the window's board: charts, the legend, controls and messages."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from itertools import groupby
from tkinter import font, ttk

from automata.board.showing.figures import in_figures
from automata.display.players.charts import Chart
from automata.display.players.messages import lines_of
from automata.display.players.player import Player
from automata.display.players.sliders import Slider
from automata.display.players.swatches import Swatch
from automata.pictures.colours import hex_colour
from automata.pictures.theme import Theme

WIDTH, MARGIN = 330, 6


class Key(tk.Canvas):
    """Names, each with its colour, set out in rows like words."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, width=WIDTH, background="white", highlightthickness=0)
        self._font = font.nametofont("TkDefaultFont", parent)
        self._shown: object = None
        self._rows = 1

    def redraw(self, swatches: list[Swatch]) -> None:
        room = max(self.winfo_width(), WIDTH)
        if (swatches, room) == self._shown:
            return
        self.delete("all")
        x, row, pitch = MARGIN, 0, self._font.metrics("linespace") + 2
        for name, colour in swatches:
            width = 28 + self._font.measure(name)
            if x > MARGIN and x + width > room:
                x, row = MARGIN, row + 1
            y, fill = MARGIN + (row + 0.5) * pitch, hex_colour(colour, name)
            self.create_rectangle(x, y - 6, x + 12, y + 6, fill=fill, outline="grey")
            self.create_text(x + 16, y, anchor="w", fill="black", text=name)
            x += width
        self._rows = max(self._rows, row + 1)  # It never shrinks, or it would flicker.
        self["height"] = self._rows * pitch + 2 * MARGIN
        self._shown = (swatches, room)


class ChartPanel(ttk.Frame):
    """One chart, under its key."""

    LEFT, BELOW = 52, 20  # Room for the figures on the axes.

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.key = Key(self)
        self.key.pack(fill="x")
        self.plot = tk.Canvas(
            self, width=WIDTH, height=110, background="white", highlightthickness=0
        )
        self.plot.pack(fill="both", expand=True)

    def redraw(self, chart: Chart) -> None:
        self.key.redraw(list(map(Swatch, chart.labels, chart.inks)))
        self.plot.delete("all")
        right = self.plot.winfo_width() - MARGIN
        bottom = self.plot.winfo_height() - self.BELOW
        self._draw_axes(chart, right, bottom)
        (first, last), (low, high) = chart.across, chart.up
        across = (right - self.LEFT) / (last - first)
        up = (bottom - MARGIN) / (high - low)
        for line, ink, is_dashed in zip(
            chart.lines, chart.inks, chart.dashed, strict=True
        ):
            pairs = zip(chart.generations, line.values, strict=True)
            for is_gap, stretch in groupby(pairs, lambda pair: pair[1] is None):
                if not is_gap:
                    points = [
                        (self.LEFT + (g - first) * across, bottom - (value - low) * up)
                        for g, value in stretch
                    ]
                    self.plot.create_line(
                        [points[0], *points],  # Tk needs two points for a line.
                        fill=ink,
                        width=2,
                        dash=(4, 4) if is_dashed else (),
                        capstyle="round",
                        tags="series",
                    )

    def _draw_axes(self, chart: Chart, right: int, bottom: int) -> None:
        corners = [(self.LEFT, MARGIN), (self.LEFT, bottom), (right, bottom)]
        self.plot.create_line(corners, fill="grey")
        write = partial(self.plot.create_text, fill="#555555")
        write(self.LEFT - 4, bottom, anchor="se", text=in_figures(chart.up[0]))
        write(self.LEFT - 4, 0, anchor="ne", text=in_figures(chart.up[1]))
        write(self.LEFT, bottom + 2, anchor="nw", text=chart.across[0])
        write((self.LEFT + right) / 2, bottom + 2, anchor="n", text="generation")
        write(right, bottom + 2, anchor="ne", text=chart.across[1])


class ChartStack(ttk.Frame):
    """All of the charts, each with an equal share of the height."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, width=WIDTH, height=280)
        self.panels: list[ChartPanel] = []

    def redraw(self, charts: list[Chart]) -> None:
        if len(charts) != len(self.panels):
            for panel in self.panels:
                panel.destroy()
            self.panels = [ChartPanel(self) for _ in charts]
            for row, panel in enumerate(self.panels):
                share = 1 / len(charts)
                panel.place(rely=row * share, relheight=share, relwidth=1, height=-4)
            self.update_idletasks()  # A panel must know its size before it draws.
        for panel, chart in zip(self.panels, charts, strict=True):
            panel.redraw(chart)


class BrushPanel(ttk.Frame):
    """A button for each brush. The first ten have a number key."""

    def __init__(self, parent: tk.Misc, player: Player) -> None:
        super().__init__(parent)
        self.player = player
        self._names: list[str] = []
        self._chosen = tk.StringVar(self)

    def redraw(self) -> None:
        self._chosen.set(self.player.brush)
        if (names := list(self.player.brushes())) == self._names:
            return
        self._names = names
        for button in self.winfo_children():
            button.destroy()
        for number, name in enumerate(names):
            ttk.Radiobutton(
                self,
                text=f"{name} ({number})" if number < 10 else name,
                value=name,
                variable=self._chosen,
                command=partial(self.choose, number),
                takefocus=False,
            ).grid(row=number // 3, column=number % 3, sticky="w", padx=(0, 8))

    def choose(self, number: int) -> None:
        if number < len(self._names):
            self.player.choose_brush(self._names[number])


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
        sliders = {slider.label: slider for slider in self.player.sliders()}
        if self.rows.keys() - sliders.keys():  # Back has taken a kind away.
            self.rows.clear()
            for part in self.winfo_children():
                part.destroy()
        for slider in sliders.values():
            if slider.label not in self.rows:
                self._add(slider)
            label, scale, variable = self.rows[slider.label]
            scale.configure(from_=slider.low, to=slider.high)
            label["text"] = in_figures(slider.value)
            variable.set(slider.value)

    def _add(self, slider: Slider) -> None:
        row, variable = len(self.rows), tk.DoubleVar(self, slider.value)
        ttk.Label(self, text=slider.label).grid(row=row, column=0, sticky="w")
        scale = ttk.Scale(
            self,
            variable=variable,
            takefocus=False,
            command=partial(self._slide, slider.label),
        )
        scale.grid(row=row, column=1, sticky="ew", padx=6, pady=2)
        scale.bind("<ButtonRelease>", lambda event: self.player.release())
        value = ttk.Label(self, width=6)
        value.grid(row=row, column=2)
        self.rows[slider.label] = (value, scale, variable)

    def _slide(self, label: str, value: str) -> None:
        self.player.slide(label, float(value))
        self.changed()


class MessagePanel(ttk.Frame):
    """An error or an answer. It lies over the charts for as long as there is one."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, dismiss: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self.close = ttk.Button(self, text="Close", command=dismiss, takefocus=False)
        self.close.pack(side="bottom", anchor="e", pady=(2, 0))
        self.text = tk.Text(self, font="TkFixedFont", wrap="word", takefocus=False)
        bar = ttk.Scrollbar(self, command=self.text.yview)
        bar.pack(side="right", fill="y")
        self.text.configure(yscrollcommand=bar.set, padx=MARGIN, pady=MARGIN)
        self.text.pack(fill="both", expand=True)
        self.text.tag_configure("code", background="#ffe9a8", foreground="black")
        self.text.tag_configure("picture", wrap="none")
        # ■ is drawn in the colour of the text, which must be that of the live cells.
        self.text.tag_configure("cells", wrap="none", foreground=theme.ink)
        self.text.tag_configure("cells", background=theme.paper)
        self._shown = ""

    def redraw(self, message: str) -> None:
        if message == self._shown:
            return
        self._shown = message
        self.text["state"] = "normal"
        self.text.delete("1.0", "end")
        for role, line in lines_of(message):
            self.text.insert("end", f"{line}\n", role)
        self.text["state"] = "disabled"
        if message:
            self.place(relwidth=1, relheight=1)
            self.lift()
        else:
            self.place_forget()
