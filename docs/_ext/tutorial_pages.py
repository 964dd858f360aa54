"""Turns each script in tutorials/ into a page with its real output, and a notebook."""

import hashlib
import json
import logging
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import lessons
import nbformat
from nbclient import NotebookClient
from sphinx.application import Sphinx
from traitlets.config import Config
from tutorial_cells import for_download, for_the_page

ROOT = Path(__file__).parents[2]
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
DOWNLOADS = (
    "The code here [runs in the page](../in-the-page.md). For your own computer, "
    "download this tutorial as a {{download}}`notebook <downloads/{0}.ipynb>` "
    "or as a {{download}}`script <downloads/{0}.py>`."
)


def execute(notebook: nbformat.NotebookNode) -> None:
    """Run the notebook in a scratch folder, and leave its output in it."""
    sharp = nbformat.v4.new_code_cell("%config InlineBackend.figure_format = 'retina'")
    notebook.cells.insert(0, sharp)
    with tempfile.TemporaryDirectory() as scratch:
        # Where there are Unix sockets, the kernel need not open a port.
        sockets = (
            {"transport": "ipc", "ip": f"{scratch}/kernel"}
            if os.name == "posix"
            else {}
        )
        NotebookClient(
            notebook,
            config=Config(KernelManager=sockets),
            log=logging.Logger(__name__, logging.WARNING),
            timeout=170,
            coalesce_streams=True,  # MyST-NB's own merging can split a printed line.
            resources={"metadata": {"path": scratch}},
        ).execute()
    notebook.cells.remove(sharp)


def make_page(script: Path, folder: Path, sources: bytes) -> None:
    """Run one tutorial, unless neither it nor the code that makes its page has changed."""
    page = folder / f"{script.stem}.ipynb"
    stamp = hashlib.sha256(sources + script.read_bytes()).hexdigest()
    if page.exists() and nbformat.read(page, 4).metadata.get("stamp") == stamp:
        return
    notebook = lessons.read(script)
    notebook.metadata = nbformat.from_dict({"kernelspec": KERNEL})
    portable = nbformat.from_dict({**notebook, "cells": for_download(notebook)})
    nbformat.write(portable, folder / "downloads" / page.name)
    (folder / "downloads" / script.name).write_bytes(script.read_bytes())
    execute(notebook)
    notebook.cells = for_the_page(notebook)
    title, _, rest = notebook.cells[0].source.partition("\n")
    notebook.cells[0].source = f"{title}\n\n{DOWNLOADS.format(script.stem)}\n{rest}"
    notebook.metadata["stamp"] = stamp
    nbformat.write(notebook, page)


def list_exercises(scripts: list[Path], target: Path) -> None:
    """Write the titles of each page's exercises, for progress.js to count."""
    course = {
        f"tutorials/{script.stem}": [
            each.title for each in lessons.exercises_of(script)
        ]
        for script in scripts
    }
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(f"export const COURSE = {json.dumps(course, indent=2)};\n")


def make_pages(app: Sphinx) -> None:
    folder = Path(app.srcdir, "tutorials")
    (folder / "downloads").mkdir(parents=True, exist_ok=True)
    files = [*ROOT.glob("automata/**/*.py"), *ROOT.glob("docs/_ext/*.py")]
    sources = b"".join(path.read_bytes() for path in sorted(files))
    scripts = sorted(ROOT.glob("tutorials/*.py"))
    os.environ.pop("MPLBACKEND", None)  # A notebook must use its own, to show plots.
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        list(pool.map(lambda script: make_page(script, folder, sources), scripts))
    list_exercises(scripts, Path(app.outdir, "_static", "live", "course.js"))


def setup(app: Sphinx) -> dict[str, bool]:
    app.config.exclude_patterns.append("tutorials/downloads")
    app.connect("builder-inited", make_pages)
    return {"parallel_read_safe": True}
