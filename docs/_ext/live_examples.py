"""Examples that a reader can edit and run in the page, and the files that they need.

A tutorial's cell is live if it is tagged "live"; on other pages, use the {live} directive.
"""

import importlib.metadata
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

ROOT = Path(__file__).parents[2]
BROWSER = ROOT / "docs" / "browser"
FROM_NPM = {
    "pyodide": [
        "pyodide.mjs",
        "pyodide.asm.mjs",
        "pyodide.asm.wasm",
        "pyodide-lock.json",
        "python_stdlib.zip",
        "README.md",
    ],
    "codemirror": [
        "lib/codemirror.js",
        "lib/codemirror.css",
        "mode/python/python.js",
        "LICENSE",
    ],
}


class Live(SphinxDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        code = "\n".join(self.content)
        block = nodes.literal_block(code, code, language="python")
        return [nodes.container("", block, classes=["tag_live"])]


def fetch(folder: Path) -> str | None:
    """Install the npm packages in `folder`. Return why that failed, if it did."""
    npm = shutil.which("npm")
    if not npm:
        return "this site was built without Node"
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(BROWSER / "package.json", folder)
    options = [
        "--no-package-lock",
        "--ignore-scripts",
        "--no-audit",
        "--no-fund",
        "--prefer-offline",
    ]
    if subprocess.run(
        [npm, "install", *options], cwd=folder, capture_output=True
    ).returncode:
        return "npm could not fetch Pyodide when this site was built"
    return None


def pack(target: Path) -> None:
    """Put our wheel and attrs where the worker will look for them."""
    for old in target.glob("*.whl"):
        old.unlink()
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", target]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(target / "attrs.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for file in importlib.metadata.files("attrs"):
            if file.suffix == ".py" or file.name in ("METADATA", "LICENSE"):
                archive.write(file.locate(), file.as_posix())
    names = ["attrs.zip", *(wheel.name for wheel in target.glob("*.whl"))]
    (target / "packages.json").write_text(json.dumps(names))


def prepare(app: Sphinx) -> None:
    downloads = Path(app.srcdir, "_build", "npm")
    app.env.not_live = fetch(downloads)
    if app.env.not_live:
        logging.getLogger(__name__).info(
            "Examples will not run in the page: %s.", app.env.not_live
        )
        return
    target = Path(app.outdir, "_static", "live")
    for package, files in FROM_NPM.items():
        (target / package).mkdir(parents=True, exist_ok=True)
        for file in files:
            shutil.copy(downloads / "node_modules" / package / file, target / package)
    for file in [*BROWSER.glob("*.*"), *(ROOT / "automata/live/static").iterdir()]:
        shutil.copy(file, target)
    pack(target)


def add_to_page(
    app: Sphinx, name: str, template: str, context: dict[str, Any], doctree: object
) -> None:
    if "tag_live" not in context.get("body", ""):
        return
    if app.env.not_live:
        context["body"] += (
            f"<p><em>These examples cannot be run in the page: {app.env.not_live}.</em></p>"
        )
        return
    for script in ("codemirror/codemirror.js", "codemirror/python.js", "from-file.js"):
        app.add_js_file(f"live/{script}")
    app.add_js_file("live/examples.js", type="module")
    for sheet in ("codemirror/codemirror.css", "player.css", "live.css"):
        app.add_css_file(f"live/{sheet}", priority=900)


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("live", Live)
    app.connect("builder-inited", prepare)
    app.connect("html-page-context", add_to_page)
    return {"parallel_read_safe": True}
