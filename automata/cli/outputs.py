"""The files that a command was asked to write, and the checks made before it runs."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from itertools import combinations
from typing import Any

from attrs import frozen

from automata import Controller, Pattern, save
from automata.errors import BadValueError
from automata.files.saving import RUN, SUFFIXES
from automata.storage import as_path, check_writable, suffix_of

PLOTS = (".png", ".svg", ".pdf")


@frozen
class Outputs:
    """The files that were asked for, and how things should look."""

    out: str | None
    history: str | None
    plot: str | None
    theme: str
    scale: int | None
    speed: float | None

    def check(self, sources: Iterable[str], *, is_resumed: bool) -> None:
        """Refuse a file that cannot be written, or that would take another's place.

        A saved run that `is_resumed` may be saved again under its own name.
        """
        given = {"--out": self.out, "--history": self.history, "--plot": self.plot}
        paths = {flag: path for flag, path in given.items() if path is not None}
        for flag, known in [("--out", (*SUFFIXES, ".gif")), ("--plot", PLOTS)]:
            if flag in paths:
                suffix_of(paths[flag], known)
        history = as_path(self.history or "").suffix.lower()
        others = {*SUFFIXES, *PLOTS, ".gif", ".xlsx"} - {".csv", RUN}
        if history in others:
            raise BadValueError(
                f"--history writes CSV, so its file cannot be a {history}."
            )
        for (flag, path), (other_flag, other) in combinations(paths.items(), 2):
            if _are_one_file(path, other):
                raise BadValueError(
                    f"{flag} and {other_flag} both name {path}. Give each its own file."
                )
        for flag, path in paths.items():
            is_source = any(_is_source(path, source) for source in sources)
            if is_resumed and flag == "--out" and self.suffix == RUN:
                is_source = False
            if is_source or path.lower().endswith(".py"):  # A rule may import it.
                what = "a file that this run reads" if is_source else "a Python file"
                raise BadValueError(f"{flag} {path} is {what}. Choose another name.")
            check_writable(path)

    @property
    def suffix(self) -> str:
        """The suffix of --out, in lower case, or an empty text if there is none."""
        return as_path(self.out or "").suffix.lower()

    def save(
        self, what: Controller[Any] | Pattern, generations: int | None = None
    ) -> None:
        if self.out:
            save(
                what,
                self.out,
                scale=self.scale,
                theme=self.theme,
                generations=generations,
            )


def _is_source(path: str, source: str) -> bool:
    if source != "-":
        return _are_one_file(path, source)
    with suppress(OSError, AttributeError):  # Standard input may come from the file.
        reading, target = os.fstat(sys.stdin.fileno()), as_path(path)
        return target.is_file() and os.path.samestat(reading, target.stat())
    return False


def _are_one_file(one: str, other: str) -> bool:
    first, second = (os.path.realpath(as_path(path)) for path in (one, other))
    with suppress(OSError):
        return os.path.samefile(first, second) and os.path.isfile(first)
    # Windows and macOS ignore case, and the files are not there to be asked.
    return first.lower() == second.lower()
