"""The controller's members, and its guarantees for state cells."""

import csv
import gc
import signal

import numpy as np
import pytest

from automata import Controller, Fish, Life, LifeCell, Pattern, StateCell, WaTor
from tests.copying import COPIERS
from tests.helpers import ROOT, alive, python, refused, rows
from tests.learners import Forest, Soil, forest


def test_setting_cells():
    game = Life(4, 2)
    game[3, 0] = 1
    game[0, 1].alive = True
    assert rows(game) == ["...O", "O..."]
    assert game[3, 0].state is True
    assert np.asarray(game).tolist() == [[0, 0, 0, 1], [1, 0, 0, 0]]
    assert game.clear().population == 0


@pytest.mark.parametrize(
    "glider",
    [
        "glider",
        " GLI-der ",
        "bo$2bo$3o!",
        "\n    .O.\n    ..O\n    OOO\n    ",
        ".#\r\n..#\r\n###",
        [".O.", "..O", "OOO"],
        [[0, 1, 0], [0, 0, 1], [1, 1, 1]],
        np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]], bool),
        np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]], float),
        Pattern.named("glider"),
        {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)},
    ],
)
def test_place_takes_many_things_and_centres_them(glider):
    assert alive(Life(7, 5).place(glider)) == {(3, 1), (4, 2), (2, 3), (3, 3), (4, 3)}


def test_where_states_are_numbers_lists_hold_states_and_arrays_hold_state_numbers():
    game = Controller(type("Signs", (StateCell,), {"states": (-1, 0, 1)}), 2, 1)
    assert str(game.place([[1, 0]])) == str(game.place(np.asarray(game))) == "1 0"
    with refused(ValueError, "tolist"):
        game.place(np.array([[-1, 1]]))


def test_a_name_from_the_census_stands_for_its_state():
    assert Life(3, 2).randomise({"alive": 1}).count("alive") == 6


def test_a_pattern_adds_and_a_picture_replaces():
    assert Life(3, 3).randomise(1).place("glider").population == 9
    assert Life(3, 3).randomise(1).place(".O.\n..O\nOOO").population == 5


def test_place_wraps_on_a_torus():
    game = Life(4, 3, boundary="torus").place("block", at=(3, -1))
    assert rows(game) == ["O..O", "....", "O..O"]


def test_randomise_by_shares_and_scatter():
    census = (
        Controller(Forest, 100, 60, seed=1)
        .randomise({"tree": 0.5, "fire": 0.1})
        .census()
    )
    assert census == pytest.approx({"empty": 2400, "tree": 3000, "fire": 600}, abs=120)
    game = Controller(Forest, 5, 4).scatter("tree", 15).scatter("fire", 5)
    assert (game.count("tree"), game.count("fire"), game.population) == (15, 5, 20)


def test_history_with_measures_and_an_end():
    history = (
        Life(9, 1, "B1/S")
        .place("O")
        .run(
            50,
            until=lambda game: game.generation == 2,
            measure={"=mid": lambda g: g[4, 0].alive},
        )
    )
    assert history.to_dict() == {
        "generation": [0, 1, 2],
        "dead": [8, 7, 7],
        "alive": [1, 2, 2],
        "=mid": [True, False, False],
    }
    history.to_csv("run.csv")
    with open("run.csv", newline="") as file:
        assert list(csv.reader(file))[:2] == [
            ["generation", "dead", "alive", "'=mid"],
            ["0", "8", "1", "True"],
        ]
    with refused(KeyError, "'alive'"):
        history["alve"]


def test_with_params_changes_only_the_subclass():
    fast = Forest.with_params(growth=1)
    assert (fast.growth, Forest.growth, fast.__name__) == (1, 0.2, "Forest")
    assert Controller(fast, 4, 3).step().count("tree") == 12


def test_set_params_changes_only_this_board():
    game, other = Controller(Forest, 9, 8, seed=1), Controller(Forest, 9, 8, seed=1)
    assert game.set_params(growth=1).step().count("tree") == 72
    assert other.step().count("tree") < 40


def test_scan_sees_new_states_and_synchronous_does_not():
    class Spread(LifeCell):
        def next_state(self):
            return self.alive or self.live_neighbours() > 0

    def after(order, seed=0):
        return (
            Life(6, 1, Spread, order=order, seed=seed)
            .place("O", at=(0, 0))
            .step()
            .population
        )

    assert (after("synchronous"), after("scan")) == (2, 6)
    assert {2, 3} <= {after("shuffled", seed) for seed in range(20)}


def test_a_drawn_seed_repeats_the_run():
    game = forest(seed=None).step(5)
    assert str(forest(game.seed).step(5)) == str(game)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_same_seed_gives_the_same_run_in_another_process(hash_seed):
    code = "from tests.learners import forest; print(forest().step(9))"
    result = python("-c", code, cwd=ROOT, env={"PYTHONHASHSEED": hash_seed})
    assert result.stdout.strip() == str(forest().step(9))


def test_looking_never_changes_a_run():
    watched = forest()
    for _ in range(5):
        repr(watched), watched.snapshot(), watched.to_pattern(), watched.copy().step()
        watched[1, 1].next_state(), watched[1, 1].chance(0.5)
        watched.step()
    assert str(watched) == str(forest().step(5))


@pytest.mark.parametrize("order", ["synchronous", "scan", "shuffled"])
@pytest.mark.parametrize("problem", [ZeroDivisionError, KeyboardInterrupt])
def test_a_failed_step_leaves_the_last_whole_generation(order, problem):
    trouble = [problem]

    class Fragile(Forest):
        def next_state(self):
            if (self.x, self.y, self.generation) == (5, 3, 2) and trouble:
                raise trouble.pop()
            return super().next_state()

    game, sound = (Controller(c, 9, 6, order=order, seed=1) for c in (Fragile, Forest))
    with pytest.raises(problem) as caught:
        game.step(5)
    assert (game.generation, str(game)) == (2, str(sound.step(2)))
    assert str(game.step(3)) == str(sound.step(3))
    assert caught.traceback[-1].name == "next_state"
    if problem is ZeroDivisionError:
        assert "Fragile at (5, 3)" in caught.value.__notes__[0]
        assert "generation 2" in caught.value.__notes__[0]


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_continues_identically_and_apart(copier):
    game = forest(boundary="torus").step(3)
    twin = copier(game)
    assert str(twin.step(4)) != str(game)
    assert repr(game.step(4)) == repr(twin)


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("rule", [Soil, "B36/S23"])
def test_big_boards_are_copied_with_their_fields(copier, rule):
    game = Life(90, 70, rule, seed=1).randomise()
    if rule is Soil:
        game[3, 4].damp = 0.5
    twin = copier(game)
    assert twin.snapshot() == game.snapshot()
    assert repr(twin[3, 4]) == repr(game[3, 4]) == repr(copier(game)[3, 4])


def test_restore_goes_back_to_the_same_future():
    game = forest().step(2)
    snapshot = game.snapshot()
    future = str(game.step(5))
    assert game.restore(snapshot).generation == 2
    assert str(game.step(5)) == future
    assert len({snapshot, game.snapshot(), game.snapshot()}) == 2
    with refused(ValueError, "14x9", "3x2"):
        Life(3, 2).restore(snapshot)


def test_importing_and_running_need_only_attrs():
    code = """if True:
        import sys
        before = set(sys.modules)
        from automata import *
        repr(Life(9, 9).place("glider").step()), WaTor(9, 9).run(2)
        explain(Life(3, 3), 1, 1), check_rule(LifeCell, "B3/S23")
        new = {name.partition(".")[0] for name in set(sys.modules) - before}
        print(sorted(new - set(sys.stdlib_module_names)))
    """
    assert python("-c", code).stdout.strip() == "['attr', 'attrs', 'automata']"


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="It needs a Unix timer.")
@pytest.mark.parametrize(
    "make",
    [
        lambda: Controller(Forest, 2, 1, seed=1),
        lambda: WaTor(3, 1, {Fish.with_params(breed_age=10**9): 1}, seed=1),
    ],
)
def test_ctrl_c_may_land_anywhere(make):
    game, twin, kept = make(), make(), []
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        for n in range(400):
            try:
                signal.setitimer(signal.ITIMER_REAL, 0.0002 + n * 1e-6)
                game.step(5000)
                signal.setitimer(signal.ITIMER_REAL, 0)
            except KeyboardInterrupt as interrupt:
                kept.append(interrupt)  # As the REPL keeps the last one.
            assert (
                twin.step(game.generation - twin.generation).snapshot()
                == game.snapshot()
            )
    finally:
        signal.signal(signal.SIGALRM, previous)
        gc.enable()
    assert kept
