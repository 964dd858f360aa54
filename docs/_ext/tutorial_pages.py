"""Turns each script in tutorials/ into a page with its real output, and a notebook."""

import hashlib
import logging
import os
import re
import tempfile
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient
from sphinx.application import Sphinx
from traitlets.config import Config

ROOT = Path(__file__).parents[2]
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
DOWNLOADS = (
    "Download this tutorial as a {{download}}`notebook <downloads/{0}.ipynb>` "
    "or as a {{download}}`script <downloads/{0}.py>`."
)


def wrapped(text: str) -> str:
    """Wrap sentences, as a terminal would, but leave the rows of a grid alone."""
    return re.sub(
        r"(?m)^(?=.*[a-z]{3} [a-z]).{81,}$",
        lambda line: textwrap.fill(line[0], 78),
        text,
    )


def make_page(script: Path, folder: Path, package: bytes) -> None:
    """Run one tutorial, unless neither it nor the package has changed."""
    page = folder / f"{script.stem}.ipynb"
    stamp = hashlib.sha256(package + script.read_bytes()).hexdigest()
    if page.exists() and nbformat.read(page, 4).metadata.get("stamp") == stamp:
        return
    notebook = jupytext.read(script, fmt="py:percent")
    notebook.metadata = nbformat.from_dict({"kernelspec": KERNEL})
    for cell in notebook.cells:
        if "solution" in cell.metadata.get("tags", []):
            cell.metadata.tags.append("hide-cell")
            cell.metadata["jupyter"] = {"source_hidden": True}
    portable = nbformat.writes(notebook).replace("```{live}", "```python")
    (folder / "downloads" / page.name).write_text(portable, encoding="utf-8")
    (folder / "downloads" / script.name).write_bytes(script.read_bytes())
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
    title, _, rest = notebook.cells[0].source.partition("\n")
    notebook.cells[0].source = f"{title}\n\n{DOWNLOADS.format(script.stem)}\n{rest}"
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if "text" in output:
                output.text = wrapped(output.text)
    notebook.metadata["stamp"] = stamp
    nbformat.write(notebook, page)


def make_pages(app: Sphinx) -> None:
    folder = Path(app.srcdir, "tutorials")
    (folder / "downloads").mkdir(parents=True, exist_ok=True)
    package = b"".join(
        path.read_bytes() for path in sorted(ROOT.glob("automata/**/*.py"))
    )
    scripts = sorted(ROOT.glob("tutorials/*.py"))
    os.environ.pop("MPLBACKEND", None)  # A notebook must use its own, to show plots.
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        list(pool.map(lambda script: make_page(script, folder, package), scripts))


def setup(app: Sphinx) -> dict[str, bool]:
    app.config.exclude_patterns.append("tutorials/downloads")
    app.connect("builder-inited", make_pages)
    return {"parallel_read_safe": True}
