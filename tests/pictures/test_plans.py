"""Networks, triangles, boxes and growing boards, as text and as pictures that are read back."""

import sys
from math import dist
from xml.etree import ElementTree as ET

import numpy as np
import pytest
from PIL import Image, ImageSequence

from automata import (
    Box,
    Elementary,
    Fish,
    Life,
    LifeCell,
    Network,
    Triangles,
    WaTor,
    animate,
    explain,
    save,
)
from automata.board.showing.frames import frame_of
from automata.display.players.player import Player
from automata.pictures.layout import layout_of
from automata.pictures.theme import THEMES
from tests.core.spaces.samples import SPACES, Ring
from tests.helpers import package
from tests.pixels import INK, PAPER, centres

SVG = "{http://www.w3.org/2000/svg}"
LINK = (154, 152, 143)


@pytest.fixture(params=SPACES)
def game(request):
    return Life(space=SPACES[request.param](), seed=1).randomise()


def layout(game, scale=20):
    return layout_of(frame_of(game, THEMES["default"]), scale)


def seen_alive(image, game):
    where = layout(game)
    points = [tuple(map(int, where.centre(i, 0))) for i in range(len(game.cells))]
    return [{INK: True, PAPER: False}[image.convert("RGB").getpixel(p)] for p in points]


def test_each_cell_has_its_colour_in_a_png_and_in_every_frame_of_a_gif(game):
    save(game, "a.png", scale=20)
    assert seen_alive(Image.open("a.png"), game) == [cell.alive for cell in game]
    animate(game.copy(), "a.gif", 2, scale=20)
    for image in ImageSequence.Iterator(Image.open("a.gif")):
        assert seen_alive(image, game) == [cell.alive for cell in game]
        game.step()
    assert "image/png" in game._repr_mimebundle_()


def test_an_svg_has_a_shape_for_each_cell(game):
    save(game, "a.svg")
    shapes = [
        e
        for e in ET.parse("a.svg").iter()
        if e.tag in (SVG + "circle", SVG + "polygon")
    ]
    assert [e.get("fill") == "#1d3557" for e in shapes] == [cell.alive for cell in game]


def test_a_click_finds_each_cell_and_a_drag_draws_no_others(game):
    where, player = layout(game), Player(game.clear())
    for index, cell in enumerate(game):
        x, y = where.centre(index, 0)
        player.explain(*where.cell_at(x + 3, y - 3))
        assert player.message.startswith(f"The LifeCell at {cell.position!r} ")
        assert player.asked == (index, 0)
    player.press(*where.cell_at(-99, -99))
    player.press(2, 0), player.drag(-1, 0), player.drag(30, 0)
    assert [i for i, cell in enumerate(game) if cell.alive] == [2, 30]


def test_triangles_in_a_picture_touch_just_where_they_are_neighbours():
    game = Life(space=Triangles(7, 4))
    where = layout(game, 100)
    corners = [
        {(round(x), round(y)) for x, y in where.corners(i, 0)} for i in range(28)
    ]
    for own, cell in zip(corners, game, strict=True):
        touching = [
            c for other, c in zip(corners, game, strict=True) if len(own & other) == 2
        ]
        assert touching == list(cell.neighbours)


def test_links_are_lines_and_a_one_way_link_has_an_arrowhead():
    places = {"a": (0, 0), "b": (1, 0), "c": (0, 1), "d": (1, 1)}
    game = Life(space=Network({"a": ["b", "c"], "b": ["a"], "c": [], "d": []}, places))
    save(game, "a.png", scale=20), save(game, "a.svg")
    image, (a, b, c, d) = (
        Image.open("a.png"),
        (layout(game).centre(i, 0) for i in range(4)),
    )

    def is_joined(one, other):
        x, y = (int((p + q) / 2) for p, q in zip(one, other, strict=True))
        return LINK in [image.getpixel((x + n, y + n)) for n in (-1, 0, 1)]

    assert [is_joined(*pair) for pair in [(a, b), (a, c), (b, d), (c, d)]] == [
        1,
        1,
        0,
        0,
    ]
    assert (a[0] == c[0] < b[0], c[1] < a[1]) == (True, True)
    assert len(list(ET.parse("a.svg").iter(SVG + "line"))) == 2 + 3


def test_networkx_lays_a_network_out_and_otherwise_it_is_a_circle(monkeypatch):
    def places(names):
        path = {
            n: names[max(i - 1, 0) : i] + names[i + 1 : i + 2]
            for i, n in enumerate(names)
        }
        game = Life(space=Network(dict(sorted(path.items()))))
        return dict(zip(sorted(names), layout(game).plan.centres, strict=True))

    package("networkx")
    laid_out = places(list("afbgchdiej"))
    assert dist(laid_out["a"], laid_out["f"]) < dist(laid_out["a"], laid_out["j"]) / 3
    monkeypatch.setitem(sys.modules, "networkx", None)
    circle = np.array(list(places(list("AFBGCHDIEJ")).values()))
    assert np.ptp(np.hypot(*(circle - circle.mean(axis=0)).T)) < 1e-9


def test_an_agent_is_a_disc_on_its_ground():
    ocean = WaTor(space=Ring(9), population={}, ground=LifeCell).add(Fish, 4)
    ocean.ground[4] = True
    save(ocean, "a.png", scale=40)
    x, y = map(int, layout(ocean, 40).centre(4, 0))
    image = Image.open("a.png")
    assert (image.getpixel((x, y)), image.getpixel((x + 17, y))) == (
        (86, 180, 233),
        INK,
    )


def test_each_space_as_text():
    triangles, box = Life(space=Triangles(3, 2)), Life(space=Box(3, 1, 2))
    triangles[1, 0] = box[2, 0, 1] = True
    assert str(triangles).splitlines() == ["/□\\■/□\\", "\\□/□\\□/"]
    assert repr(box).splitlines() == [
        "Life in a box 3x1x2, generation 0, 1 alive",
        "z = 0   z = 1",
        "□ □ □   □ □ ■",
    ]
    assert "z = 1\n   □ [□]      □  ■" in explain(box, 2, 0, 0)
    assert str(Life(space=Network({"\x1b[2J": []}))) == "[2J □"


@pytest.mark.parametrize(
    "space", [Box(50, 30, 9), Box(6, 5, 40), Triangles(99, 60), Ring(900)]
)
def test_a_big_board_is_cut_to_the_terminal(space):
    lines = repr(Life(space=space)).splitlines()
    assert len(lines) <= 24
    assert max(map(len, lines)) <= 80
    assert lines[-1].startswith("… cut to")


def test_pictures_of_an_endless_board_keep_each_cell_in_its_place():
    game = Life(3, 3, boundary="endless").place("glider")
    twin = game.copy()
    animate(game, "a.gif", 60, scale=2)
    left, top = game.cells[0].position
    for image in ImageSequence.Iterator(Image.open("a.gif")):
        dark = np.argwhere(centres(image, 2)[..., 0] < 99).tolist()
        assert {(x + left, y + top) for y, x in dark} == {
            c.position for c in twin if c.alive
        }
        twin.step()
    save(
        Elementary(90, 1, boundary="endless").place("O"),
        "a.png",
        generations=31,
        scale=1,
    )
    dark = np.asarray(Image.open("a.png"))[..., 0] < 99
    assert dark.sum() == 3**5  # It is five levels of Sierpinski's triangle.
    assert dark[0].argmax() == dark[-1].argmax() + 31


def test_a_player_follows_the_board_as_it_grows():
    game = Life(3, 3, boundary="endless").place("block", at=(0, 0))
    player = Player(game)
    player.press(2, 2), player.release(), player.press(2, 2), player.step()
    left, top = game.cells[0].position
    assert player.frame().width == game.width > 3
    player.drag(5 - left, 5 - top)
    assert {cell.position for cell in game if cell.alive} == {
        (0, 0),
        (0, 1),
        (1, 0),
        (1, 1),
    }
    player.release(), player.press(-4 - left, -top)
    assert game[-4, 0].alive
    row = Player(Elementary(90, 1, boundary="endless").place("O"))
    for _ in range(15):
        row.step()
    assert sum(row.frame().cells) == 3**4
