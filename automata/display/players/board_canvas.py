"""The board in the window, and the mouse on it."""

import io
import tkinter as tk
from collections.abc import Callable
from functools import partial

from automata.display.players.player import Player
from automata.pictures.frame import Frame
from automata.pictures.image import image_of
from automata.pictures.layout import fitting, layout_of


class BoardCanvas(tk.Canvas):
    """The board, as large as fits."""

    def __init__(
        self, parent: tk.Misc, player: Player, changed: Callable[[], None]
    ) -> None:
        frame = player.frame()
        usual = max(frame.theme.scale, fitting(frame, 400, 400))
        scale = player.scale or min(usual, fitting(frame, 900, 700))
        self.layout = layout_of(frame, scale)
        width, height = self.layout.size
        super().__init__(
            parent,
            width=width,
            height=height,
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
        self.bind("<ButtonRelease-1>", lambda event: player.release())
        for right_click in ("<Button-3>", "<Button-2>", "<Control-Button-1>"):
            self.bind(right_click, partial(self._mouse, player.explain))

    def _mouse(
        self, action: Callable[[int, int], None], event: "tk.Event[tk.Canvas]"
    ) -> None:
        action(*self.layout.cell_at(event.x - self.corner[0], event.y - self.corner[1]))
        self.changed()

    def redraw(self, frame: Frame) -> None:
        width, height = self.winfo_width(), self.winfo_height()
        self.layout = layout_of(frame, fitting(frame, width, height))
        image = image_of(frame, self.layout)
        left, top = (width - image.width) // 2, (height - image.height) // 2
        self.corner = (left, top)
        if left < 0 or top < 0:  # Even one pixel a cell is too many: show the middle.
            image = image.crop((-left, -top, width - left, height - top))
            left = top = 0
        data = io.BytesIO()
        image.convert("RGB").save(data, "PPM")
        self.photo.configure(
            data=data.getvalue(), width=image.width, height=image.height
        )
        self.coords(self._item, left, top)
        self._mark_the_asked_cell()

    def _mark_the_asked_cell(self) -> None:
        self.delete("asked")
        if self.player.asked:
            across, down = self.layout.centre(*self.player.asked)
            x, y = self.corner[0] + across, self.corner[1] + down
            r = self.layout.scale / 2 + 1
            box = (x - r, y - r, x + r, y + r)
            self.create_rectangle(box, outline="white", width=4, tags="asked")
            self.create_rectangle(box, outline="#e6007e", width=2, tags="asked")
