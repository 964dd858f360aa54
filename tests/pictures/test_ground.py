"""Text, pictures, plots and explanations of a board with two layers."""

from xml.etree import ElementTree as ET

import pytest
from PIL import Image

from automata import (
    AgentCell,
    Controller,
    LifeCell,
    Stay,
    assert_becomes,
    explain,
    plot,
    save,
)
from tests.helpers import refused
from tests.learners import Empty, Forest, Heat, Mower, Signs, Tally, garden

RED, GREEN, SAND = (255, 0, 0), (0, 170, 0), (238, 221, 187)


def mown():
    game = garden("M w w\n. M w")
    game.ground[0, 0] = "long"
    return game


def test_the_ground_is_printed_where_no_agent_stands():
    assert (
        repr(mown()) == "Agents 3x2, generation 0, 2 Mower; Lawn: 4 long\nM w w\n. M w"
    )
    assert str(mown().ground) == "w w w\n. . w"


@pytest.mark.parametrize("ground", [LifeCell, Forest, Signs, Tally, Heat])
@pytest.mark.parametrize("show", [str, repr])
def test_what_is_printed_can_be_placed(ground, show):
    game, twin = (Controller(Empty, 7, 5, ground=ground, seed=n) for n in (1, 2))
    for board in (game, twin):
        board.scatter(Mower, 6).ground.randomise()
    assert str(twin) != str(game)
    assert str(twin.place(show(game))) == str(game)


def test_a_symbol_that_both_layers_have_is_refused():
    class Toad(AgentCell):
        pass

    with refused(ValueError, "the class Toad or the ground's 'tree'"):
        garden("T .", Toad, ground=Forest)


def test_an_example_is_checked_on_both_layers():
    assert_becomes(garden(". . ."), "M w w", ". . M", steps=2)
    with refused(AssertionError, "1 cell is not"):
        assert_becomes(garden(". . ."), "M w w", ". w M", steps=2)


@pytest.mark.parametrize("theme", ["default", "dots", "mono", "lagoon"])
def test_an_agent_is_a_disc_on_its_ground(theme, tmp_path):
    save(mown(), tmp_path / "a.png", scale=20, theme=theme)
    with Image.open(tmp_path / "a.png") as image:
        seen = [
            [image.getpixel((x * 20 + inset, y * 20 + inset)) for inset in (0, 10)]
            for x, y in [(0, 0), (1, 1), (1, 0), (0, 1)]
        ]
    assert seen == [[GREEN, RED], [SAND, RED], [GREEN, GREEN], [SAND, SAND]]


def test_a_row_keeps_both_layers_down_the_page(tmp_path):
    game = garden("M w w")
    game.ground[0, 0] = "long"
    save(game, tmp_path / "a.png", scale=20, generations=1)
    with Image.open(tmp_path / "a.png") as image:
        seen = [image.getpixel(at) for at in [(0, 0), (10, 10), (20, 20), (30, 30)]]
    assert seen == [GREEN, RED, SAND, RED]


def test_an_svg_has_the_disc_above_the_square(tmp_path):
    save(garden(". w").place("M", at=(1, 0)), tmp_path / "a.svg")
    groups = ET.parse(tmp_path / "a.svg").findall("{*}g")
    shapes = [(s.tag.partition("}")[2], g.get("fill")) for g in groups for s in g]
    assert shapes == [("rect", "#00aa00"), ("circle", "#ff0000")]


def test_an_agent_with_no_colour_can_be_told_from_ground_with_none():
    class Plain(AgentCell):
        pass

    game = garden("P T *", Plain, ground=Forest)
    assert game[0, 0].colour not in [cell.colour for cell in game.ground]


def test_a_plot_has_the_ground_if_its_states_are_a_few_words():
    numbers = Controller(Empty, 3, 2, ground=Signs).scatter(Mower, 0)
    for game, names in [(mown(), ["Mower", "long"]), (numbers, ["Mower"])]:
        assert [line.get_label() for line in plot(game.run(0)).lines] == names


def test_explain_tells_what_happens_to_the_ground_and_to_others():
    class Thief(AgentCell):
        def tick(self):
            return Stay(self, others={self.neighbour(-1, 0): Empty()})

    game = garden("w M T\nM w .", Mower, Thief)
    assert "The ground at (1, 1) will go from 'long' to 'short'." in explain(game, 0, 1)
    assert "<Mower at (1, 0)> will be replaced by <Empty>." in explain(game, 2, 0)
    assert "no next_state" in explain(game, 0, 0)
    assert "It will be 'fire'" in explain(garden("T *", ground=Forest), 0, 0)
    assert str(game) == "w M T\nM w ."


def test_ground_that_prints_as_squares_can_be_typed_in_dots():
    assert str(garden("■ ■ M ■", ground=LifeCell).place(". O . M")) == "□ ■ □ M"
