"""The {model} directive: a gallery model's picture, command and source."""

import inspect
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from automata import save
from automata.models.gallery import GALLERY


class Model(SphinxDirective):
    required_arguments = 2  # Its name, and the generation to show.

    def run(self) -> list[nodes.Node]:
        name, generations = self.arguments[0], int(self.arguments[1])
        model = GALLERY[name]
        module = inspect.getmodule(model.scene)
        self.env.note_dependency(module.__file__)
        picture = Path(self.env.srcdir, "_build", "gallery", f"{name}.png")
        picture.parent.mkdir(parents=True, exist_ok=True)
        game = model.build(seed=2)
        scale = max(480 // game.width, 3)
        if game.height == 1:
            save(game, picture, generations=generations, scale=scale)
        else:
            save(game.step(generations), picture, scale=scale)
        alt = f"{name} at generation {generations}: {model.description}"
        command, source = f"automata play {name}", inspect.getsource(module)
        return [
            nodes.paragraph(
                "",
                "",
                nodes.image(
                    uri=f"/_build/gallery/{name}.png", alt=alt, classes=["board"]
                ),
            ),
            nodes.literal_block(command, command, language="sh"),
            nodes.raw("", "<details><summary>Source</summary>", format="html"),
            nodes.literal_block(source, source, language="python"),
            nodes.raw("", "</details>", format="html"),
        ]


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("model", Model)
    return {"parallel_read_safe": True}
