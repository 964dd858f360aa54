"""All that one run sends to the page: text, warnings, players, pictures and files."""

import base64
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Any

from automata import Controller, Pattern
from automata.board.showing.frames import as_wide_as, frame_of
from automata.board.showing.text import heading
from automata.core.base_controller import grid_of
from automata.display.curves import Plot
from automata.display.players.messages import lines_of
from automata.display.players.pace import run_at_pace
from automata.display.players.player import Player
from automata.display.players.remote import (
    MAX_CELLS,
    Remote,
    View,
    most_cells,
    picture_data,
)
from automata.errors import BadTypeError, BadValueError, brief
from automata.mistakes.whose_code import quote
from automata.pictures.frame import Frame
from automata.pictures.layout import layout_of
from automata.pictures.theme import theme_called
from page.axes import Axes
from page.programs import Program

MAX_TEXT, MAX_WARNINGS, MAX_PLAYERS, MAX_PICTURES = 20_000, 10, 10, 20
#: In all of an animation's frames together, and in a file that is offered for download.
MAX_FILM_CELLS, MAX_FILE_BYTES = 30_000_000, 50_000_000


class Output(io.TextIOBase):
    """It stands in for sys.stdout, and it is the package's `environment.page`."""

    #: Sends some JSON to the page at once. Each request sets it.
    post: Callable[[str], None]

    def __init__(self, file: str, program: Program) -> None:
        self.file, self._program = file, program
        #: A cell that is run only for the sake of a later one keeps its built output.
        self.is_quiet = False
        self.has_shown = False
        self.remotes: list[Remote] = []
        #: The numbers of the players that should start when the code has finished.
        self.autoplay: list[int] = []
        self._room = MAX_TEXT
        self._warnings: set[str] = set()
        self._plots: list[Axes] = []
        self._pictures = 0

    @contextmanager
    def hushed(self) -> Iterator[None]:
        """Show nothing of what some code prints, plays or plots."""
        was_quiet, plots, self.is_quiet = self.is_quiet, list(self._plots), True
        try:
            yield
        finally:
            self.is_quiet, self._plots = was_quiet, plots

    def _send(self, **output: object) -> None:
        self.has_shown = True
        if not self.is_quiet:
            self.post(json.dumps(output))

    def show(self, value: Any, theme: str, as_a_copy: bool) -> None:
        """Show the value of the last line."""
        if self.is_quiet or value is None or any(value is ax for ax in self._plots):
            return
        if isinstance(value, Controller) and _fits(value):
            # Playing a tutorial's board must not change what the cells below it find.
            is_copied = as_a_copy and id(value) not in self._games()
            self.play(Player(value.copy() if is_copied else value, theme))
        elif isinstance(value, Pattern) and _fits(value):
            frame = frame_of(value, theme_called(theme))
            self.animate([frame], None, 1, lambda: heading(value))
        elif hasattr(type(value), "_repr_svg_"):
            self._send_picture(svg=value._repr_svg_(), caption=repr(value))
        else:
            print(repr(value))

    def finish(self, files: Iterable[Path]) -> None:
        """Show the boards and plots as the code has left them, and the files it wrote."""
        for number in range(len(self.remotes)):
            self._look(number)
        for ax in self._plots:
            self._send_picture(svg=ax._repr_svg_(), caption=repr(ax))
        for path in files:
            self.offer(path)

    # Text.

    def write(self, text: str) -> int:
        """Pass text to the page as it is printed, up to a limit."""
        if self._room >= 0:
            is_cut = len(text) > self._room
            cut = "\n… the rest of the output is left out.\n" if is_cut else ""
            self._send(text=text[: self._room] + cut)
            self._room -= len(text)
        return len(text)

    def warn(self, warning: object, _: type, file: str, line: int, *more: Any) -> None:
        text = f"Warning: {warning}"
        if file == self.file and not self._line_in(text):
            text += f"\n{quote(file, line)}"
        if text not in self._warnings and len(self._warnings) < MAX_WARNINGS:
            self._warnings.add(text)
            self._send(warning=self.message(text))

    def message(self, text: str) -> dict[str, Any]:
        """Return an error or a warning as report.js takes it."""
        return {"message": lines_of(text[:MAX_TEXT]), "line": self._line_in(text)}

    def _line_in(self, text: str) -> int | None:
        """Return the first line of this example's own code that a message names."""
        name = PurePath(self.file).name
        found = re.search(rf"{name}, line (\d+)|line (\d+) of {name}\b", text)
        return int(found[1] or found[2]) if found else None

    def show_progress(self, done: int, total: int) -> None:
        self.post(json.dumps({"done": done, "total": total}))

    # Players.

    def play(self, player: Player) -> None:
        """Show a player. A board that has been stepped waits, so that it can be seen."""
        if not self.is_quiet:
            number = self._add(player)
            if player.game.generation == 0:
                self.autoplay.append(number)

    def watch(self, player: Player, generations: int | None) -> None:
        """Show that many steps before the code goes on. With no number, just play."""
        if self.is_quiet:
            player.game.step(generations or 0)
            return
        number = self._add(player)
        if generations is None:
            self.autoplay.append(number)
            return
        run_at_pace(
            player.pace, generations, player.picture.step, lambda: self._look(number)
        )

    def answer(self, request: dict[str, Any]) -> View:
        """Do what a player's controls ask for."""
        return self._with_line(self.remotes[request["player"]].answer(request))

    def _games(self) -> list[int]:
        return [id(remote.player.game) for remote in self.remotes]

    def _add(self, player: Player) -> int:
        """Show a player, in place of any other of its game, and return its number."""
        number = [*self._games(), id(player.game)].index(id(player.game))
        if number == MAX_PLAYERS:
            raise BadValueError(f"One example can show {MAX_PLAYERS} boards at most.")
        self.remotes[number : number + 1] = [Remote(player)]
        self._send_view(number)
        return number

    def _look(self, number: int) -> None:
        self.remotes[number].look()
        self._send_view(number)

    def _send_view(self, number: int) -> None:
        self._send(player=number, view=self._with_line(self.remotes[number].view()))

    def _with_line(self, view: View) -> View:
        """Add the number of the line that a player's message is about."""
        text = "\n".join(text for _, text in view["message"])
        return view | {"line": self._line_in(text)}

    # Pictures and files.

    def plot(self, plot: Plot, ax: Any) -> Axes:
        if not isinstance(ax := Axes() if ax is None else ax, Axes):
            raise BadTypeError(f"ax= takes what plot() returned, not {brief(ax)}.")
        if ax not in self._plots:
            self._plots.append(ax)
        ax.add(plot)
        return ax

    def animate(
        self,
        frames: Iterable[Frame],
        scale: int | None,
        speed: float,
        caption: Callable[[], str],
    ) -> None:
        kept = []
        for frame in frames:
            kept.append(frame)
            if frame.width * frame.height * len(kept) > MAX_FILM_CELLS:
                raise BadValueError(
                    f"An animation in the page can have {MAX_FILM_CELLS:,} cells in all of "
                    "its frames. Use fewer generations or a smaller board."
                )
        shown = scale and layout_of(kept[-1], scale).scale
        film = [picture_data(as_wide_as(kept[-1], f)) | {"scale": shown} for f in kept]
        for later in film[1:]:  # They share the first one's.
            del later["plan"]
        self._send_picture(frames=film, speed=speed, caption=caption())

    def save_png(self, frame: Frame, scale: int, name: str, caption: str) -> None:
        picture = picture_data(frame) | {"scale": scale}
        self._send_picture(frames=[picture], caption=caption, name=name)

    def _send_picture(self, **picture: object) -> None:
        self._pictures += 1
        if self._pictures > MAX_PICTURES:
            raise BadValueError(
                f"One example can show {MAX_PICTURES} pictures at most."
            )
        self._send(picture=picture)

    def offer(self, path: Path, *, at_once: bool = False) -> None:
        """Give the reader a file to download."""
        if path.stat().st_size > MAX_FILE_BYTES:
            print(
                f"{path.name} is past the limit of {MAX_FILE_BYTES:,} bytes to download."
            )
            return
        data = base64.b64encode(self._program.carried_by(path.read_bytes())).decode()
        self._send(file={"name": path.name, "data": data, "atOnce": at_once})


def _fits(what: Controller[Any] | Pattern) -> bool:
    if isinstance(what, Pattern):
        return what.width * what.height <= MAX_CELLS
    return grid_of(what).geometry.area <= most_cells(what)
