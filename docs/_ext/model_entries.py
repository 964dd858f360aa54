"""The {model} and {recipe} directives: a picture of a board, its legend and its code."""

import inspect
from contextlib import chdir
from html import escape
from pathlib import Path
from typing import Any, ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from automata import Controller, save
from automata.board.showing.frames import frame_of
from automata.core.base_controller import grid_of
from automata.display.players.player import Player
from automata.display.players.swatches import Swatch
from automata.models.gallery import GALLERY
from automata.pictures.colours import hex_colour
from automata.pictures.layout import fitting
from automata.pictures.theme import THEMES

#: About how many pixels wide a picture is.
WIDTH = 480
#: The gallery's examples give the same seed, so that they can repeat its pictures.
SEED = 2


def html(text: str) -> nodes.raw:
    return nodes.raw("", text, format="html")


def code_block(code: str, language: str) -> nodes.literal_block:
    return nodes.literal_block(code, code, language=language)


def legend(swatches: list[Swatch]) -> str:
    """Return the HTML of a list that has each colour beside its name."""
    items = "".join(
        f'<li><span class="swatch" style="background: {hex_colour(colour, name)}">'
        f"</span>{escape(name)}</li>"
        for name, colour in swatches
    )
    return f'<ul class="board-legend" aria-label="Legend">{items}</ul>'


class Entry(SphinxDirective):
    """A directive that shows a board. Its :alt: option says what the picture shows."""

    option_spec: ClassVar = {"alt": directives.unchanged_required}

    def figure(self, game: Controller[Any], later: int) -> nodes.container:
        """Return the picture and the legend of a board, some generations from now.

        A board of one row is drawn with each of those generations below the last.
        """
        if "alt" not in self.options:
            raise self.error("Say what the picture shows, with :alt:.")
        uri = f"_build/{self.env.docname}/{self.arguments[0]}.png"
        file = Path(self.env.srcdir, uri)
        file.parent.mkdir(parents=True, exist_ok=True)
        frame = frame_of(game, THEMES["default"])
        scale = max(fitting(frame, WIDTH, 10 * WIDTH), 3)
        first, last = game.generation, game.generation + later
        if grid_of(game).geometry.is_one_row:
            save(game, file, generations=later, scale=scale)
            caption = f"Generations {first:,} to {last:,}, from the top down"
        else:
            save(game.step(later), file, scale=scale)
            caption = f"Generation {last:,}"
        alt = " ".join(self.options["alt"].split())
        _, swatches = Player(game).frame_and_legend()
        return nodes.container(
            "",
            nodes.image(uri=f"/{uri}", alt=alt, classes=["board"]),
            html(f'<p class="board-caption">{caption}</p>{legend(swatches)}'),
            classes=["board-figure"],
        )


class Model(Entry):
    """A gallery model's picture, legend, command and folded source."""

    required_arguments = 2  # Its name, and the generation to show.

    def run(self) -> list[nodes.Node]:
        name, generations = self.arguments[0], int(self.arguments[1])
        model = GALLERY[name]
        modules = [inspect.getmodule(model.scene)]
        if model.kinds[0].__module__.startswith("automata.rules."):
            modules.insert(
                0, inspect.getmodule(model.kinds[0])
            )  # It has a rule string.
        for module in modules:
            self.env.note_dependency(module.__file__)
        return [
            self.figure(model.build(seed=SEED), generations),
            code_block(f"automata play {name}", "sh"),
            html('<details class="model-source"><summary>Source</summary>'),
            *(code_block(inspect.getsource(module), "python") for module in modules),
            html("</details>"),
            nodes.rubric("", "Run it here"),
        ]


class Recipe(Entry):
    """A program that runs in the page, under a picture of the `game` that it makes.

    One that reads a :file: from beside the page gets a link to that, and no Run button.
    """

    required_arguments = 1  # A name for the picture's file.
    has_content = True
    option_spec: ClassVar = Entry.option_spec | {
        "later": directives.nonnegative_int,
        "file": directives.path,
    }

    def run(self) -> list[nodes.Node]:
        code = "\n".join(self.content)
        names: dict[str, Any] = {"__name__": "__main__"}
        with chdir(self.env.doc2path(self.env.docname).parent):
            exec(compile(code, f"<recipe {self.arguments[0]}>", "exec"), names)
        figure = self.figure(names["game"], self.options.get("later", 0))
        if file := self.options.get("file"):
            note = self.parse_text_to_nodes(
                f"Download {{download}}`{file}`, and run this beside it on your own computer."
            )
            return [figure, *note, code_block(code, "python")]
        return [
            figure,
            nodes.rubric("", "Run it here"),
            # This is what {live} gives, so the page makes an editor of it.
            nodes.container("", code_block(code, "python"), classes=["tag_live"]),
        ]


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("model", Model)
    app.add_directive("recipe", Recipe)
    return {"parallel_read_safe": True}
