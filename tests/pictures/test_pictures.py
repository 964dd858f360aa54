"""Pictures and plots, read back and compared with the board."""

import base64
import io
from pathlib import Path
from xml.etree import ElementTree as ET

import numpy as np
import pytest
from PIL import Image, ImageSequence

from automata import (
    Elementary,
    Life,
    LifeCell,
    Pattern,
    animate,
    hexagonal,
    plot,
    save,
)
from tests.helpers import alive, command, refused
from tests.pixels import INK, PAPER, centres, painted, soup


@pytest.mark.parametrize("scale", [1, 3, 10])
@pytest.mark.parametrize(
    ("theme", "colours"),
    [
        ("default", (PAPER, INK)),
        ("dots", ((255, 255, 255), (255, 0, 0))),
        ("mono", ((0, 0, 0), (255, 255, 255))),
        ("lagoon", ((0, 128, 255), (0, 206, 209))),
    ],
)
def test_a_png_shows_the_board(theme, colours, scale):
    save(soup(), "board.png", scale=scale, theme=theme)
    with Image.open("board.png") as image:
        assert image.size == (13 * scale, 7 * scale)
        assert (centres(image, scale) == painted(soup(), colours)).all()


def test_dots_are_round_with_a_yellow_outline():
    save(Pattern.parse("O"), "dot.png", theme="dots")
    with Image.open("dot.png") as image:
        assert image.size == (15, 15)
        assert (image.getpixel((0, 0)), image.getpixel((0, 7))) == (
            (255, 255, 255),
            (255, 255, 0),
        )


def test_hexagons_that_are_neighbours_touch():
    game = Life(3, 3, neighbourhood=hexagonal())
    for cell in game[1, 1].neighbours:
        cell.alive = True
    save(game, "ring.png", scale=40)
    with Image.open("ring.png") as image:
        middle = complex(image.width / 2, image.height / 2)
        ring = [middle + 40 * np.exp(1j * np.pi * n / 3) for n in range(6)]
        assert {image.getpixel((int(p.real), int(p.imag))) for p in ring} == {INK}
        assert image.getpixel((int(middle.real), int(middle.imag))) == PAPER


def test_an_svg_has_a_shape_for_each_live_cell_and_names_stay_text():
    class Markup(LifeCell):
        pass

    Markup.__name__ = "<script>&"
    game = soup(rule=Markup)
    save(game, "board.svg", scale=10)
    root = ET.parse("board.svg").getroot()
    squares = root.findall("{*}g/{*}rect")
    assert {(int(s.get("x")) // 10, int(s.get("y")) // 10) for s in squares} == alive(
        game
    )
    assert root.find("{*}title").text.startswith("<script>& 13x7")


@pytest.mark.parametrize(
    "game", [soup(), Life(6, 4).place("block")], ids=["soup", "still"]
)
def test_a_gif_has_a_frame_for_each_generation(game):
    twin = game.copy()
    animate(game, "run.gif", 6, scale=4, speed=5)
    with Image.open("run.gif") as gif:
        assert (gif.n_frames, gif.info["duration"], gif.info["loop"]) == (7, 200, 0)
        for frame in ImageSequence.Iterator(gif):
            assert (centres(frame, 4) == painted(twin)).all()
            twin.step()
    assert game.generation == 6


def test_the_space_time_picture():
    row = Elementary(30, 7).place("O")
    save(row, "rule30.png", generations=3, scale=1)
    with Image.open("rule30.png") as image:
        drawn = [
            "".join(".O"[tuple(p) == INK] for p in line) for line in centres(image, 1)
        ]
    assert drawn == ["...O...", "..OOO..", ".OO..O.", "OO.OOOO"]
    assert row.generation == 0


def test_a_notebook_gets_pictures_and_names_stay_text():
    bundle = Pattern.parse("#N <b>x</b>\n3o!")._repr_mimebundle_()
    assert "<b>" not in bundle["text/html"]
    assert "&lt;b&gt;x" in bundle["text/html"]
    with Image.open(
        io.BytesIO(base64.b64decode(soup()._repr_mimebundle_()["image/png"]))
    ) as image:
        assert (centres(image, 16) == painted(soup())).all()
    assert (
        "data:image/gif;base64,R0lGODlh" in animate(soup(), generations=2)._repr_html_()
    )


def test_the_command_writes_a_gif_a_plot_and_a_space_time_picture():
    command(
        "run", "wator", "--size", "9x7", "-n", "3", "--out", "a.gif", "--plot", "b.svg"
    )
    command(
        "run",
        "elementary",
        "--size",
        "9x1",
        "-n",
        "3",
        "--out",
        "c.png",
        "--scale",
        "1",
    )
    with Image.open("a.gif") as gif, Image.open("c.png") as png:
        assert (gif.n_frames, png.size) == (4, (9, 4))
    assert "#56b4e9" in Path("b.svg").read_text()


class MadeUpColour(LifeCell):
    colour = "blurple"


class MarkupColour(LifeCell):
    colour = 'red"/><script>'


class FractionColour(LifeCell):
    colour = (0.5, 0.5, 0.5)


class MethodColour(LifeCell):
    def colour(self):  # It should have @property above it.
        return "red"


@pytest.mark.parametrize(
    ("attempt", "builtin", "words"),
    [
        (
            lambda: save(soup(rule=MadeUpColour), "old.png"),
            ValueError,
            "MadeUpColour is 'blurple'",
        ),
        (lambda: save(soup(rule=MarkupColour), "old.svg"), ValueError, "MarkupColour"),
        (lambda: save(soup(rule=FractionColour), "old.png"), ValueError, "0 to 255"),
        (lambda: save(soup(rule=MethodColour), "old.png"), TypeError, "MethodColour"),
        (lambda: save(soup(), "old.jpg"), ValueError, ".png or .svg"),
        (lambda: save(soup(), "old.gif"), ValueError, "animate"),
        (lambda: save(soup(), "old.png", scale=10**6), ValueError, "64,000,000"),
        (lambda: save(Pattern.parse("o999999999bo!"), "old.png"), ValueError, "limit"),
        (lambda: save(soup(), "old.png", scale=0), ValueError, "scale"),
        (lambda: save(soup(), "old.png", theme="dot"), ValueError, "'dots'"),
        (lambda: save(soup(), "old.png", generations=3), ValueError, "animate"),
        (lambda: save("old.png", soup()), TypeError, "then a file's name"),
        (lambda: save(soup(), "no/old.png"), FileNotFoundError, "no/old.png"),
        (lambda: animate(soup(), "old.gif", 10**9), ValueError, "limit"),
        (lambda: animate(soup(), "old.png", 1), ValueError, ".gif"),
        (lambda: plot(soup()), TypeError, "game.run"),
    ],
)
def test_a_refusal_leaves_the_old_files(attempt, builtin, words):
    old = {Path(f"old.{suffix}") for suffix in ("png", "svg", "gif")}
    for path in old:
        path.write_text("precious")
    with refused(builtin, words):
        attempt()
    assert {path: path.read_text() for path in Path().iterdir()} == dict.fromkeys(
        old, "precious"
    )
