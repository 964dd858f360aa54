"""Turns each script in tutorials/ into a page with its real output, and a notebook."""

import hashlib
import json
import logging
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from sphinx.application import Sphinx
from traitlets.config import Config
from tutorial_cells import as_notebook, as_script, for_download, for_the_page, tidy

from automata.course.lessons import Lesson, tutorials

ROOT = Path(__file__).parents[2]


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


def make_page(lesson: Lesson, folder: Path, sources: bytes) -> None:
    """Run one tutorial, unless neither it nor the code that makes its page has changed."""
    page = folder / f"{lesson.name}.ipynb"
    stamp = hashlib.sha256(sources + repr(lesson).encode()).hexdigest()
    if page.exists() and nbformat.read(page, 4).metadata.get("stamp") == stamp:
        return
    notebook = as_notebook(for_the_page(lesson))
    execute(notebook)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            tidy(cell)
    notebook.metadata["stamp"] = stamp
    nbformat.write(notebook, page)


def make_downloads(lesson: Lesson, folder: Path, site: str) -> None:
    cells = for_download(lesson, site)
    folder.mkdir(parents=True, exist_ok=True)
    nbformat.write(as_notebook(cells), folder / f"{lesson.name}.ipynb")
    (folder / f"{lesson.name}.py").write_text(as_script(cells), encoding="utf-8")


def list_exercises(lessons: list[Lesson], target: Path) -> None:
    """Write the titles of each page's exercises, for the page's scripts."""
    course = {
        f"tutorials/{lesson.name}": [each.title for each in lesson.exercises]
        for lesson in lessons
    }
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(f"export const COURSE = {json.dumps(course, indent=2)};\n")


def make_pages(app: Sphinx) -> None:
    folder, lessons = Path(app.srcdir, "tutorials"), list(tutorials().values())
    for lesson in lessons:
        make_downloads(lesson, folder / "downloads", app.config.html_baseurl)
    files = [*ROOT.glob("automata/**/*.py"), *ROOT.glob("docs/_ext/*.py")]
    sources = b"".join(path.read_bytes() for path in sorted(files))
    os.environ.pop("MPLBACKEND", None)  # A notebook must use its own, to show plots.
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        list(pool.map(lambda lesson: make_page(lesson, folder, sources), lessons))
    list_exercises(lessons, Path(app.outdir, "_static", "live", "course.js"))


def setup(app: Sphinx) -> dict[str, bool]:
    app.config.exclude_patterns.append("tutorials/downloads")
    app.connect("builder-inited", make_pages)
    return {"parallel_read_safe": True}
