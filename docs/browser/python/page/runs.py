"""One run of an example: its code, its names and, for an exercise, its check."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from attrs import evolve

from automata import Controller, load, save
from automata.course.checks import error_in_code, evaluate, failure_of
from automata.display.players.messages import describe
from page.output import Output
from page.packages import why_missing
from page.programs import Program

#: The global names of all examples. A function from one cell must see what a later cell
#: assigns, so there is only one such dictionary, and each run fills it in its turn.
GLOBALS: dict[str, Any] = {}


class Run:
    def __init__(
        self, example: int, name: str, program: Program, above: "Run | None"
    ) -> None:
        """`name` is what messages call the code. It starts with the names of `above`."""
        self.file = f"/{example}/{name}"
        self.names: dict[str, Any] = above.names if above else {"__name__": "__main__"}
        self.program = program
        #: All the code that its names have come from.
        self.code: str = f"{above.code}\n\n{program.code}" if above else program.code
        self.output = Output(self.file, evolve(program, code=self.code))

    @contextmanager
    def its_names(self) -> Iterator[None]:
        """Bring back this run's names, whatever other examples have assigned since."""
        GLOBALS.clear()
        GLOBALS.update(self.names)
        try:
            yield
        finally:
            self.names = dict(GLOBALS)

    def start(self, theme: str, shows_a_copy: bool) -> dict[str, Any]:
        """Run the code, and show the value of its last line."""
        try:
            self.program.write_files()
            files = _files()
            if self.program.resume:
                self.output.show(self._resumed(self.program.resume), theme, False)
                self.output.finish([])
            else:
                value = evaluate(self.program.code, self.file, GLOBALS)
                self.output.show(value, theme, shows_a_copy)
                self.output.finish(path for path, _ in sorted(_files() - files))
        except BaseException as error:
            sys.last_value = error  # As a prompt does.
            return {"error": self.output.message(self._described(error))}
        return {"hint": self._hint(), "autoplay": self.output.autoplay}

    def _resumed(self, name: str) -> Controller[Any]:
        """Run the code unseen, for the sake of its classes, and then load a saved run."""
        with self.output.hushed():
            evaluate(self.program.code, self.file, GLOBALS)
        self.program.write_files()  # The code may have saved a run of the same name.
        return load(name, classes=GLOBALS)

    def check(self, code: str) -> dict[str, Any]:
        """Run an exercise's check. The answer has "passed", or else the "failure"."""
        with self.output.hushed():
            failure = failure_of(code, GLOBALS)
        if failure is None:
            return {"passed": True}
        return {"failure": self.output.message(failure), "autoplay": []}

    def download(self, player: int, name: str) -> dict[str, Any]:
        """Offer a player's board as a file, in the format that the name asks for."""
        with TemporaryDirectory() as folder:
            path = Path(folder, name)
            try:
                save(self.output.remotes[player].player.game, path)
            except Exception as error:
                text = describe(error).replace(str(path), name)
                return {"error": self.output.message(text)}
            self.output.offer(path, at_once=True)
        return {}

    def _described(self, error: BaseException) -> str:
        if isinstance(error, ModuleNotFoundError):
            error.__notes__ = [why_missing(error.name or "")]  # In place of Pyodide's.
        return error_in_code(error, self.file)

    def _hint(self) -> str:
        """Return what to say about code that ran, but showed nothing."""
        if self.output.has_shown:
            return ""
        games = [
            name
            for name, value in GLOBALS.items()
            if isinstance(value, Controller) and value is not self.names.get(name)
        ]
        if not games:
            return "It ran, and printed nothing."
        return f"It ran, and showed nothing. To see it, put {games[-1]} alone on the last line."


def _files() -> set[tuple[Path, tuple[int, int]]]:
    """Return each file in the working folder, with a mark that changes if it is written."""
    found = {path: path.stat() for path in Path().iterdir() if path.is_file()}
    return {(path, (stat.st_ino, stat.st_mtime_ns)) for path, stat in found.items()}
