"""Directives that show boards: {model}, {models}, {recipe} and {showpiece}."""

import inspect
import re
from contextlib import chdir
from functools import cache
from html import escape
from pathlib import Path
from typing import Any, ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from automata import Controller, animate, save
from automata.board.showing.frames import frame_of
from automata.core.base_controller import grid_of
from automata.course.checks import evaluate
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


def editor(code: str) -> nodes.container:
    """Return what {live} gives, so that the page makes an editor of it."""
    return nodes.container("", code_block(code, "python"), classes=["tag_live"])


def legend(swatches: list[Swatch]) -> str:
    """Return the HTML of a list that has each colour beside its name."""
    items = "".join(
        f'<li><span class="swatch" style="background: {hex_colour(colour, name)}">'
        f"</span>{escape(name)}</li>"
        for name, colour in swatches
    )
    return f'<ul class="board-legend" aria-label="Legend">{items}</ul>'


def draw(game: Controller[Any], later: int, file: Path) -> str:
    """Save a picture of a board, some generations from now. Return its caption and legend.

    A board of one row is drawn with each of those generations below the last.
    """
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
    _, swatches = Player(game).frame_and_legend()
    return f'<p class="board-caption">{caption}</p>{legend(swatches)}'


@cache  # Its page and its card share the picture.
def draw_model(name: str, later: int, folder: Path) -> tuple[str, str]:
    """Return the address of a gallery model's picture, and what goes under it."""
    uri = f"_build/gallery/{name}.png"
    return uri, draw(GALLERY[name].scene(seed=SEED), later, folder / uri)


class Entry(SphinxDirective):
    """A directive that shows a board. Its :alt: option says what the picture shows."""

    option_spec: ClassVar = {"alt": directives.unchanged_required}

    def image(self, uri: str, *classes: str) -> nodes.image:
        if "alt" not in self.options:
            raise self.error("Say what the picture shows, with :alt:.")
        alt = " ".join(self.options["alt"].split())
        return nodes.image(uri=f"/{uri}", alt=alt, classes=["board", *classes])

    def figure(self, uri: str, below: str) -> nodes.container:
        return nodes.container(
            "", self.image(uri), html(below), classes=["board-figure"]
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
            self.figure(*draw_model(name, generations, Path(self.env.srcdir))),
            code_block(f"automata play {name}", "sh"),
            html('<details class="model-source"><summary>Source</summary>'),
            *(code_block(inspect.getsource(module), "python") for module in modules),
            html("</details>"),
            nodes.rubric("", "Run it here"),
        ]


class Models(SphinxDirective):
    """A grid of pictures, which lead to the pages of the models that it names."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        names = " ".join(self.content).split()
        pages = "\n".join(f"gallery/{name}" for name in names)
        contents = self.parse_text_to_nodes(f"```{{toctree}}\n:hidden:\n\n{pages}\n```")
        return [
            nodes.container("", *map(self.card, names), classes=["models"]),
            *contents,
        ]

    def card(self, name: str) -> nodes.container:
        page = Path(self.env.srcdir, "gallery", f"{name}.md")
        self.env.note_dependency(page)
        entry = r"(?s)# (.+?)\n.*\{model\} \S+ (\d+)\n:alt: (.+?)\n"
        title, later, alt = re.match(entry, page.read_text(encoding="utf-8")).groups()
        uri, _ = draw_model(name, int(later), Path(self.env.srcdir))
        words = f"**{title}** {GALLERY[name].description}"
        link = self.parse_text_to_nodes(
            f"[![{alt}](/{uri}) {words}](gallery/{name}.md)"
        )
        return nodes.container("", *link, ids=[nodes.make_id(title)])


class Showpiece(Entry):
    """A program that runs in the page, beside a film of the board on its last line."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        code = "\n".join(self.content)
        game = evaluate(code, "<showpiece>", {"__name__": "__main__"})
        still, film = "_build/showpiece.png", "_build/showpiece.gif"
        animate(game, Path(self.env.srcdir, film), generations=150, speed=12, scale=7)
        save(game, Path(self.env.srcdir, still), scale=7)
        pictures = self.image(film, "film"), self.image(still, "still")
        return [nodes.container("", editor(code), *pictures, classes=["showpiece"])]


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
        uri, later = (
            f"_build/recipes/{self.arguments[0]}.png",
            self.options.get("later", 0),
        )
        figure = self.figure(
            uri, draw(names["game"], later, Path(self.env.srcdir, uri))
        )
        if file := self.options.get("file"):
            note = self.parse_text_to_nodes(
                f"Download {{download}}`{file}`, and run this beside it on your own computer."
            )
            return [figure, *note, code_block(code, "python")]
        return [
            figure,
            nodes.rubric("", "Run it here"),
            editor(code),
        ]


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("model", Model)
    app.add_directive("models", Models)
    app.add_directive("showpiece", Showpiece)
    app.add_directive("recipe", Recipe)
    return {"parallel_read_safe": True}
