"""Larger than Life strings, against Golly."""

import random
from pathlib import Path

import pytest

from automata import (
    Controller,
    FastController,
    LifeCell,
    Pattern,
    load,
    moore,
    parse_rule,
    rule_string,
    save,
)
from automata.files.loading import set_up
from tests.helpers import golly, missing, refused

BOSCO = "R5,C0,M1,S34..58,B34..45,NM"


@pytest.mark.parametrize(
    "spelling",
    [
        "R5,C2,S33-57,B34-45",
        "r5, c0, m0, s33..57, b34..45, nm",
        "R5,C1,S33-40,41,42-57,B34-45,NM",
        "5,34,45,34,58",
        "5, 34, 45, 34, 58",
    ],
)
def test_the_spellings_of_one_rule(spelling):
    assert parse_rule(spelling) is parse_rule(BOSCO)
    assert rule_string(parse_rule(spelling)) == BOSCO


def test_range_1_is_an_ordinary_rule():
    assert parse_rule("R1,C0,M1,S3..4,B3..3,NM") is LifeCell
    assert parse_rule("1,3,3,3,4") is LifeCell
    assert parse_rule("R1,C3,S,B2,NN") is parse_rule("/2/3V")


@pytest.mark.parametrize("rule", [BOSCO, "R2,C3,S2,4-6,B5,NN", "R3,C2,S,B7-9"])
@pytest.mark.parametrize("name", ["p.rle", "p.json"])
def test_a_file_keeps_the_rule(rule, name):
    game = Controller(parse_rule(rule), 23, 17, seed=1).randomise(0.4)
    save(game, name)
    assert load(name).cell_type.__name__ == rule
    assert load(name).step(2).snapshot() == game.step(2).snapshot()


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("R5,C2,S33-57", "is written as"),
        ("5,34,45,34", "is written as"),
        ("5,45,34,34,58", "lower end first"),
        ("R0,C2,S1,B1", "from 1 to 50, not 0"),
        ("R500,C2,S1,B1", "from 1 to 50, not 500"),
        ("R2,C2,S1,B3,NC", "not NC"),
        ("R2,C2,S1-25,B3", "cannot count 25"),
        ("R2,C2,S9-3,B3", "lower end first"),
        ("R2,C999,S3,B3", "from 2 to 256"),
    ],
)
def test_a_string_that_cannot_be_run(rule, words):
    with refused(ValueError, rule, words):
        parse_rule(rule)


@pytest.mark.parametrize("seed", range(16))
def test_random_rules_against_golly(seed):
    rng, edge = random.Random(seed), "TP"[seed % 2]
    radius, shape, middle = rng.randint(2, 6), "MN"[seed // 2 % 2], seed // 4 % 2
    most = (2 * radius + 1) ** 2 - 1 if shape == "M" else 2 * radius * (radius + 1)
    s1, s2, b1, b2 = (
        round(most * rng.uniform(*span))
        for span in [(0.15, 0.3), (0.4, 0.6), (0.2, 0.3), (0.33, 0.5)]
    )
    states = rng.choice([0, 2, 5, 6])
    rule = f"R{radius},C{states},M{middle},S{s1}..{s2},B{b1}..{b2},N{shape}"
    newer = f"R{radius},C{states},S{s1 - middle}-{s2 - middle},B{b1}-{b2},N{shape}"
    assert parse_rule(newer) is parse_rule(rule)
    boundary = "torus" if edge == "T" else "fixed"
    game = FastController(rule, 40, 30, boundary=boundary, seed=seed).randomise(
        {1: 0.35}
    )
    game[0, 0] = game[39, 29] = 1  # Then the pattern fills the board.
    body = game.to_pattern().to_rle().partition("\n")[2]
    Path("in.rle").write_text(f"x = 40, y = 30, rule = {rule}:{edge}40,30\n{body}")
    expected = golly("in.rle", 3, "Larger than Life")
    assert expected.population > 0
    slow = Controller(parse_rule(rule), 40, 30, boundary=boundary).restore(
        game.snapshot()
    )
    for board in game, slow:
        assert board.step(3).to_pattern() == Pattern(expected.cells)


def test_only_a_rule_string_gets_more_room_for_its_range():
    class Wide(LifeCell):
        neighbourhood = moore(10)

    dot = Pattern({(0, 0): 1})
    assert set_up(dot, "R10,C2,S1,B1").width == 1 + 2 * 36
    assert set_up(dot, Wide).width == 1 + 2 * 32


GOLLYS_FILES = Path("/usr/share/golly/Patterns/Larger-than-Life")


@pytest.mark.parametrize(
    "name", ["Blinkers", "Bosco", "Globe", "Gnarl", "Majority", "ModernArt", "Waffle"]
)
def test_the_mcell_files_that_golly_ships(name):
    path = GOLLYS_FILES / f"{name}.mcl"
    if not path.exists():
        missing("Golly's patterns")
    expected = golly(path, 12, "Larger than Life")
    assert load(path).step(12).to_pattern() == expected


@pytest.mark.parametrize(
    "rule", ["R2,C0,M1,S5..9,B0..4,NM", "R1,C0,M0,S2..3,B0..2,NM", "2,0,4,5,9"]
)
def test_golly_does_not_invert_births_from_nothing_so_there_is_no_warning(rule):
    Path("in.rle").write_text(f"x = 4, y = 2, rule = {rule}:T20,12\n2obo$b3o!")
    for steps in 3, 4:
        expected = golly("in.rle", steps, "Larger than Life")
        assert load("in.rle").step(steps).to_pattern() == expected


@pytest.mark.parametrize("boundary", ["torus", "fixed"])
def test_a_board_that_golly_would_enlarge_is_not_saved_for_it(boundary):
    def soup(width, height):
        game = FastController(BOSCO, width, height, boundary=boundary, seed=1)
        return game.randomise(0.4)

    for size in (60, 9), (9, 60):
        with refused(ValueError, "Golly", "under 10", ".json"):
            save(soup(*size), "in.rle")
    save(soup(60, 10), "in.rle")
    assert soup(60, 10).step(2).to_pattern() == golly("in.rle", 2, "Larger than Life")


def test_such_a_board_that_was_saved_before_opens_at_its_own_size():
    Path("old.rle").write_text(f"x = 3, y = 1, rule = {BOSCO}:T60,8\n3o!")
    assert load("old.rle").height == 8
