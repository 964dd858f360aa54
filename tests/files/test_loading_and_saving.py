"""Saving a board and loading it again, and what cannot be saved or run."""

import os
from pathlib import Path

import pytest

from automata import (
    Controller,
    Fish,
    Life,
    LifeCell,
    Pattern,
    WaTor,
    evolve,
    load,
    moore,
    parse_rule,
    save,
)
from tests.helpers import alive, refused
from tests.learners import AssumesEightNeighbours, Heat, Tally, Wind
from tests.pixels import soup


@pytest.mark.parametrize("boundary", ["fixed", "torus", "mirror"])
def test_a_saved_controller_comes_back_whole(boundary):
    game = Life(10, 7, "B36/S23", boundary=boundary).place("glider", at=(6, 0)).step(2)
    save(game, "game.rle")
    assert repr(load("game.rle").step(9)) == repr(game.step(9))


@pytest.mark.parametrize(
    ("text", "corner"),
    [
        ("x = 3, y = 3, rule = B3/S23:T10,8\n3o$o$o!", (4, 3)),
        ("x = 0, y = 0, rule = B3/S23:p10,8\n3o$o$o!", (0, 0)),
        ("#CXRLE Pos=-4,1\nx = 3, y = 3, rule = B3/S23:T10,8\n3o$o$o!", (1, 5)),
        ("#MCell 4.00\n#RULE 23/3\n#BOARD 10x8\n#WRAP 1\n#L 3A$A$A", (4, 3)),
    ],
)
def test_a_pattern_is_placed_on_its_board_as_golly_places_it(text, corner):
    Path("p").write_text(text)
    game = load("p")
    assert (game.width, game.height, min(alive(game))) == (10, 8, corner)


@pytest.mark.parametrize(
    "rule",
    ["Codd", "R5,C2,S33-57,B34-45,NC", "B3/S23:K40*,20", "B3/S23:T0,5", "B3/S23Super"],
)
def test_what_cannot_be_run_still_loads_and_is_refused_by_name(rule):
    Path("p.rle").write_text(f"x = 3, y = 1, rule = {rule}\n3o!")
    pattern = Pattern.load("p.rle")
    for attempt in (lambda: load("p.rle"), lambda: evolve(pattern, 1)):
        with refused(ValueError, rule):
            attempt()


@pytest.mark.parametrize(
    ("cell_type", "state"), [(Heat, 0.5), (Tally, -1), (Wind, (1, 2))]
)
def test_states_that_a_file_could_not_bring_back_are_refused(cell_type, state):
    game = Controller(cell_type, 2, 1).scatter(state, 1)
    with refused(ValueError, "whole state numbers"):
        save(game, "board.rle")


class Impostor(LifeCell):
    def next_state(self):
        return self.x > 1


Impostor.__name__ = "Life"  # A learner may well call their own class Life.


@pytest.mark.parametrize("suffix", ["rle", "cells"])
@pytest.mark.parametrize(
    ("game", "saved_as"),
    [
        (Life(4, 3, Impostor), "custom-Life"),
        (Life(4, 3, order="scan"), "custom-Life"),
        (Life(4, 3, neighbourhood=moore(2)), "custom-Life"),
        (Life(4, 3, AssumesEightNeighbours), "custom-AssumesEightNeighbours"),
    ],
)
def test_a_rule_with_no_string_is_never_saved_as_life(game, saved_as, suffix):
    save(game.place("block"), f"odd.{suffix}")
    assert "B3/S23" not in Path(f"odd.{suffix}").read_text()
    assert Pattern.load(f"odd.{suffix}") == Pattern.named("block")
    with refused(ValueError, saved_as):
        load(f"odd.{suffix}")


def test_a_full_disk_leaves_the_old_file(monkeypatch):
    def write_half(path, data):
        with path.open("wb") as file:
            file.write(data[:5])
        raise OSError(28, "No space left on device")

    Path("old.rle").write_text("precious")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    with refused(OSError, "old.rle", "No space"):
        save(soup(), "old.rle")
    assert [path.read_text() for path in Path().iterdir()] == ["precious"]


class Minnow(Fish):
    symbol = "m"


class Cod(Fish):
    symbol = "c"


def test_a_saved_ocean_keeps_its_kinds_and_their_positions():
    ocean = WaTor(20, 10, {Minnow: 2, Cod: 1}, seed=1)
    save(ocean, "ocean.rle")
    for saved in (Path("ocean.rle"), Pattern.load("ocean.rle")):
        assert str(WaTor(20, 10, {Cod: 0, Minnow: 0}).place(saved)) == str(ocean)
    with refused(ValueError, "scatter(Cod, 0)"):
        WaTor(20, 10, {Minnow: 0}).place(Path("ocean.rle"))
    turned = Pattern.load("ocean.rle").rotated()
    assert WaTor(20, 20, {Cod: 0, Minnow: 0}).place(turned).count(Cod) == 1


@pytest.mark.parametrize("suffix", ["rle", "cells"])
def test_an_elementary_board_of_several_rows_loses_none(suffix):
    game = Controller(parse_rule("W30"), 8, 6, seed=2).randomise()
    save(game, f"rows.{suffix}")
    assert load(f"rows.{suffix}").to_pattern() == game.to_pattern()


def test_rows_are_a_history_unless_the_board_has_rows():
    Path("history.rle").write_text("x = 3, y = 2, rule = W30\nbo$3o!")
    Path("released.rle").write_text("x = 3, y = 2, rule = W30:P3,2\nbo$3o!")
    assert (load("history.rle").population, load("released.rle").population) == (3, 4)


def test_a_read_only_file_is_kept_and_no_draft_is_left():
    Path("old.rle").write_text("precious")
    Path("old.rle").chmod(0o444)
    if os.access("old.rle", os.W_OK):
        pytest.skip("This user can write to any file.")
    with refused(OSError, "old.rle", "read-only"):
        save(soup(), "old.rle")
    assert [path.read_text() for path in Path().iterdir()] == ["precious"]
