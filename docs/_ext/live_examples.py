"""The {live} directive: code that a reader can edit and run in the page."""

from docutils import nodes
from sphinx.util.docutils import SphinxDirective


class Live(SphinxDirective):
    has_content = True

    def run(self):
        code = "\n".join(self.content)
        block = nodes.literal_block(code, code, language="python")
        return [nodes.container("", block, classes=["tag_live"])]


def setup(app):
    app.add_directive("live", Live)
    return {"parallel_read_safe": True}
