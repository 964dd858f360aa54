"""Examples that a reader can edit and run in the page.

Every code cell of a tutorial is one. On other pages, use the {live} directive.
"""

import shutil
from pathlib import Path
from typing import Any

import bundles
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

logger = logging.getLogger(__name__)


class Live(SphinxDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        code = "\n".join(self.content)
        block = nodes.literal_block(code, code, language="python")
        return [nodes.container("", block, classes=["tag_live"])]


def prepare(app: Sphinx) -> None:
    downloads = Path(app.srcdir, "_build")
    app.env.not_live = bundles.fetch_pyodide(downloads / "npm")
    if app.env.not_live:
        # A site without Node is a choice. One whose download failed must not be published.
        say = logger.warning if shutil.which("npm") else logger.info
        say("Examples will not run in the page: %s.", app.env.not_live)
        return
    if not (numpy := bundles.fetch_numpy(downloads / "wheels")):
        logger.warning(
            "pip could not fetch NumPy, so FastController will not run in the page."
        )
    bundles.pack(Path(app.outdir, "_static", "live"), downloads / "npm", numpy)


def add_to_page(
    app: Sphinx, name: str, template: str, context: dict[str, Any], doctree: object
) -> None:
    if not app.env.not_live:
        app.add_js_file("live/every-page.js", type="module")
        app.add_css_file("live/progress.css")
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
