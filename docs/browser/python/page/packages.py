"""Packages that are fetched only when some code imports them, and those that are missing."""

import importlib
import io
import site
import sys
import zipfile
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

ON_A_DESKTOP = "That needs Python on your own computer."
INSTEAD = {
    "matplotlib": "The page has no Matplotlib, but it draws automata's own plot().",
    "numpy": "This site was built without NumPy.",
    "tkinter": f"A browser has no Tk. {ON_A_DESKTOP}",
    "PIL": f"The page has only a little of Pillow. {ON_A_DESKTOP}",
}


class Fetcher:
    """Python asks this for a module that it cannot find anywhere else."""

    def __init__(self, files: dict[str, str], fetch: Callable[[str, str], Any]) -> None:
        self._files, self._fetch = files, fetch

    def find_spec(self, name: str, *more: object) -> ModuleSpec | None:
        if name not in self._files:
            return None
        try:
            data = self._fetch(name, self._files[name]).to_bytes()
            archive = zipfile.ZipFile(io.BytesIO(data))
        except Exception:  # A download may break off in many ways.
            raise ConnectionError(
                f"{name} could not be fetched. Check your connection, and press Run again."
            ) from None
        archive.extractall(Path(site.getsitepackages()[0]))
        importlib.invalidate_caches()
        return PathFinder.find_spec(name)


def fetch_when_imported(
    files: dict[str, str], fetch: Callable[[str, str], Any]
) -> None:
    """`files` names each package's archive, and ``fetch(package, file)`` returns one."""
    sys.meta_path.append(Fetcher(files, fetch))


def why_missing(module: str) -> str:
    """Return what to say when a module cannot be imported."""
    usual = (
        "The page has only automata, attrs, NumPy, NetworkX and the standard library."
    )
    return INSTEAD.get(module.partition(".")[0], usual)
