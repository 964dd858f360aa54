"""The controller: setting cells, repeating a run, and stopping one."""

import gc
import signal
import sys

import numpy as np
import pytest

from automata import Controller, Fish, Life, WaTor
from tests.helpers import ROOT, python, rows
from tests.learners import Forest, forest


def test_setting_cells():
    game = Life(4, 2)
    game[3, 0] = 1
    game[0, 1].alive = True
    assert rows(game) == ["...O", "O..."]
    assert game[3, 0].state is True
    assert np.asarray(game).tolist() == [[0, 0, 0, 1], [1, 0, 0, 0]]
    assert game.clear().population == 0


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


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="It needs a Unix timer.")
@pytest.mark.parametrize(
    "make",
    [
        lambda: Controller(Forest, 2, 1, seed=1),
        lambda: WaTor(3, 1, {Fish.with_params(breed_age=10**9): 1}, seed=1),
    ],
)
def test_ctrl_c_may_land_anywhere(make, monkeypatch):
    # It may land where Python cannot raise it, as in a gc callback.
    monkeypatch.setattr(sys, "unraisablehook", lambda lost: None)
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
            assert gc.isenabled()
            assert (
                twin.step(game.generation - twin.generation).snapshot()
                == game.snapshot()
            )
    finally:
        signal.signal(signal.SIGALRM, previous)
    assert kept


def test_the_same_seed_gives_the_same_ocean_in_another_process():
    code = "from automata import WaTor; print(WaTor(12, 9, seed=4).step(9))"
    assert python("-c", code).stdout.strip() == str(WaTor(12, 9, seed=4).step(9))
