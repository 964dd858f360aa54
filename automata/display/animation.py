"""Many frames as a GIF."""

import base64
import html
import io
import zlib
from array import array
from collections.abc import Iterator
from functools import partial
from typing import Any, cast

from attrs import evolve, frozen

from automata import environment
from automata.board.showing.frames import as_wide_as, frame_of
from automata.board.showing.text import title
from automata.controller import Controller
from automata.core.base_controller import grid_of
from automata.errors import BadValueError, positive_number, whole_number
from automata.mistakes.whose_code import warn
from automata.pictures.frame import Frame
from automata.pictures.layout import Layout, layout_of
from automata.pictures.theme import Theme, theme_called
from automata.storage import AnyPath, check_writable, suffix_of, write_whole


@frozen(repr=False)
class Animation:
    """What `animate` returns. A notebook plays it where it stands."""

    #: The contents of the GIF file.
    gif: bytes
    _caption: str

    def __repr__(self) -> str:
        return f"<Animation of {self._caption}>"

    def _repr_html_(self) -> str:
        source = f"data:image/gif;base64,{base64.b64encode(self.gif).decode()}"
        return f'<img src="{source}" alt="{html.escape(self._caption)}">'


class Film:
    """A GIF in the making. Each frame is compressed as it comes, so memory stays low."""

    MAX_PIXELS = 4_000_000_000  # In all of the frames together.

    def __init__(
        self,
        game: Controller[Any],
        frames: int,
        scale: int | None,
        theme: str,
        speed: float,
    ) -> None:
        self._game, self._theme = game, theme_called(theme)
        # GIF counts in hundredths of a second, and viewers slow down less than two.
        self._delay = (
            min(max(round(100 / positive_number(speed, "The speed")), 2), 65_535) * 10
        )
        self._frames, self._scale, self._data = frames, scale, io.BytesIO()
        self._layout = self._layout_for(frame_of(game, self._theme))
        #: An endless board's frames, with their cells compressed. They must wait until
        #: its last size is known.
        self._waiting: list[tuple[Frame, bytes]] = []

    def _layout_for(self, frame: Frame) -> Layout:
        layout = layout_of(frame, self._scale)
        (width, height), frames = layout.size, self._frames
        if width * height * frames > self.MAX_PIXELS or max(width, height) > 65_535:
            raise BadValueError(
                f"A GIF of {frames:,} frames of {width}x{height} is past the limit of "
                f"{self.MAX_PIXELS:,} pixels, or of 65,535 on a side. "
                "Use fewer generations or a smaller scale."
            )
        return layout

    def shoot(self) -> None:
        """Add the board as it is now."""
        from automata.pictures.image import numbers

        frame = frame_of(self._game, self._theme)
        if grid_of(self._game).geometry.is_endless:
            self._layout = self._layout_for(frame)
            cells = zlib.compress(numbers(frame).astype("I").tobytes(), level=1)
            self._waiting.append((evolve(frame, cells=()), cells))
        else:
            self._add(frame)

    def _add(self, frame: Frame) -> None:
        from PIL import GifImagePlugin

        from automata.pictures.image import image_of

        image = image_of(frame, self._layout)
        if image.mode != "P":
            image = image.quantize()
        # Image.save would keep every frame in memory, and merge those that are alike.
        if not self._data.tell():
            self._data.writelines(
                GifImagePlugin.getheader(image.copy(), info={"loop": 0})[0]
            )
        self._data.writelines(
            GifImagePlugin.getdata(
                image, duration=self._delay, include_color_table=True
            )
        )

    def gif(self) -> bytes:
        waiting, self._waiting = self._waiting, []
        for frame, packed in waiting:
            cells = array("I", zlib.decompress(packed))
            self._add(as_wide_as(waiting[-1][0], evolve(frame, cells=cells)))
        return self._data.getvalue() + b";"


def animate(
    game: Controller[Any],
    path: AnyPath | None = None,
    generations: int = 100,
    *,
    scale: int | None = None,
    theme: str = "default",
    speed: float = 10,
) -> Animation:
    """Run the game for `generations`, and return a GIF with a frame for each.

    The first frame is the board as it is now. The game advances, as with `run`;
    give ``game.copy()`` to leave it where it is.

    >>> animate(Life(8, 6).place("glider"), "glider.gif", 4)
    <Animation of Life 8x6, generations 0 to 4>

    Args:
        game: Any controller.
        path: Where to write the GIF. Leave it out to show it only in a notebook.
        generations: How many steps to take.
        scale: Pixels a cell.
        theme: "default", "dots", "mono" or "lagoon".
        speed: Generations a second, up to 50.
    """
    grid_of(game, "animate()")
    if path is not None:
        suffix_of(path, [".gif"])
        check_writable(path)
    generations = whole_number(generations, "The number of generations", least=0)
    # It is written after the steps, since a subclass may take several generations in one.
    caption = partial(_caption, game, game.generation)
    if environment.page:
        if path is not None:
            warn(f"The page shows the animation, but it cannot write {path}.")
        frames = _frames(game, generations, theme_called(theme))
        speed = positive_number(speed, "The speed")
        return cast(Animation, environment.page.animate(frames, scale, speed, caption))
    film = Film(game, generations + 1, scale, theme, speed)
    film.shoot()
    for _ in range(generations):
        game.step()
        film.shoot()
    if path is not None:
        write_whole(path, film.gif())
    return Animation(film.gif(), caption())


def _caption(game: Controller[Any], start: int) -> str:
    board = f"{title(game)} {grid_of(game).geometry.space.in_words()}"
    return f"{board}, generations {start} to {game.generation}"


def _frames(game: Controller[Any], generations: int, theme: Theme) -> Iterator[Frame]:
    """Yield the board as it is now, and after each step."""
    yield frame_of(game, theme)
    for _ in range(generations):
        yield frame_of(game.step(), theme)
