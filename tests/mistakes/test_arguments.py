"""A wrong argument gets an error that says what to give instead."""

import pytest

from automata import (
    Cell,
    Controller,
    Fish,
    Life,
    LifeCell,
    Pattern,
    Shark,
    Water,
    WaTor,
    moore,
    parse_rule,
)
from tests.helpers import refused
from tests.learners import Forest


class Growing(LifeCell):
    grow = False


@pytest.mark.parametrize(
    ("attempt", "builtin", "words"),
    [
        (lambda: Life(3, 2, LifeCell()), TypeError, "no brackets"),
        (lambda: Controller("B3/S23", 3, 2), TypeError, "parse_rule"),
        (lambda: Controller(Cell, 3, 2), TypeError, "StateCell"),
        (lambda: Life(0, 2), ValueError, "width"),
        (lambda: Life(3, -2), ValueError, "height"),
        (lambda: Life(2.5, 2), TypeError, "whole"),
        (lambda: Life(2001, 2000), ValueError, "4,000,000"),
        (lambda: Life(10**12, 10**12), ValueError, "4,000,000"),
        (lambda: Life(900, 900, neighbourhood=moore(30)), ValueError, "links"),
        (lambda: Life(3, 2, boundary="tours"), ValueError, "'torus'"),
        (lambda: Life(3, 2, neighbourhood=moore), TypeError, "brackets"),
        (lambda: Life(3, 2, order="shufled"), ValueError, "'shuffled'"),
        (lambda: Life(3, 2, seed="x"), TypeError, "seed"),
        (lambda: Forest.with_params(grwth=1), TypeError, "'growth'"),
        (lambda: Forest.with_params(growth="high"), TypeError, "number"),
        (lambda: parse_rule("B9/S23"), ValueError, "8 neighbours"),
        (lambda: Pattern.named("glidr"), ValueError, "'glider'"),
        (lambda: Pattern.named("gun"), ValueError, "'gosper-glider-gun'"),
        (lambda: Pattern.parse("999999999999o!"), ValueError, "5,000,000"),
        (lambda: Growing.with_params(grow="no"), TypeError, "True or False"),
        (lambda: Pattern.named("lwss").rotated(90), ValueError, "quarter turns"),
        (lambda: LifeCell().x, ValueError, "not on a board"),
    ],
)
def test_a_wrong_start(attempt, builtin, words):
    with refused(builtin, words):
        attempt()


@pytest.mark.parametrize(
    ("attempt", "builtin", "words"),
    [
        (lambda: WaTor(3, 2, {Fish: 5, Shark: 2}), ValueError, "Shark"),
        (lambda: WaTor(3, 2, {Fish: -1}), ValueError, "Fish"),
        (lambda: WaTor(3, 2, {"Fish": 1}), TypeError, "AgentCell"),
        (lambda: WaTor(3, 2, order="synchronous"), ValueError, "'shuffled'"),
        (lambda: Fish.with_params(breed_age=-1), ValueError, "Fish.breed_age"),
        (lambda: Shark.with_params(energy=9), TypeError, "Shark(energy=...)"),
        (lambda: Fish(breed_age=9), TypeError, "with_params"),
        (lambda: Fish(2), TypeError, "Fish(age=...)"),
        (lambda: Controller(Water(), 3, 2), TypeError, "no brackets"),
    ],
)
def test_a_wrong_start_for_an_ocean(attempt, builtin, words):
    with refused(builtin, words):
        attempt()


@pytest.mark.parametrize(
    ("attempt", "builtin", "words"),
    [
        (lambda game: game[6, 0], IndexError, "0 to 5"),
        (lambda game: game[0, -1], IndexError, "0 to 4"),
        (lambda game: game[3], TypeError, "game.cells[index]"),
        (lambda game: game.place("pulsar"), ValueError, "at least 13x13"),
        (lambda game: game.place("glider", at=(4, 1)), ValueError, "at least 7x4"),
        (lambda game: game.place("glider", at=(-1, 1)), IndexError, "off this"),
        (lambda game: game.place("glidder"), ValueError, "'glider'"),
        (lambda game: game.place("gun.rle"), ValueError, "pathlib.Path"),
        (lambda game: game.place([[1, 1], [1, 7]]), ValueError, "7"),
        (lambda game: game.place("AB!"), ValueError, "state number 2"),
        (lambda game: game.place(" O\n  O\nOOO"), ValueError, "spaces"),
        (lambda game: game.place([(0, 0), (1, 1)]), ValueError, "give a set"),
        (lambda game: game.place(5), TypeError, "game[x, y] ="),
        (lambda game: game.scatter(True, 26), ValueError, "only 25"),
        (lambda game: game.randomise(30), ValueError, "0.3"),
        (lambda game: game.step(-1), ValueError, "at least 0"),
        (lambda game: game.run(5, until=True), TypeError, "lambda"),
        (lambda game: game.run(5, measure={"alive": len}), ValueError, "Rename"),
    ],
)
def test_a_wrong_request_changes_nothing(attempt, builtin, words):
    game = Life(6, 5).place("glider")
    before = repr(game)
    with refused(builtin, words):
        attempt(game)
    assert repr(game) == before
