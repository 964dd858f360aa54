"""Ctrl-C on the array controllers, whose threads must not be left in a tangle."""

import signal
from concurrent.futures import ThreadPoolExecutor
from inspect import getsource

import pytest

from automata import FastController, FastWaTor, LifeCell
from automata.fast.workers import WorkerPool
from tests.helpers import package, python


def in_a_new_python(function, make):
    """Run function(game) where a deadlock or a stray Ctrl-C cannot harm other tests."""
    lines = [
        "from automata import *",
        "from automata.models.forest_fire import Forest",
        getsource(function),
        f"{function.__name__}({make}.randomise().step())",
    ]
    done = python("-c", "\n".join(lines))
    assert done.stderr == ""
    return done.stdout


def interrupt_an_endless_run(game):
    import signal

    twin = game.copy()
    signal.signal(signal.SIGALRM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        game.step(10**12)
    except KeyboardInterrupt:
        print(twin.step(game.generation).snapshot() == game.step().snapshot())


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="It needs a Unix timer.")
@pytest.mark.parametrize(
    "make",
    [
        "FastController(LifeCell, 900, 700, seed=1)",
        "FastController(Forest, 600, 500, seed=1)",
        "FastWaTor(300, 200, {}, seed=1)",
    ],
)
def test_ctrl_c_stops_at_a_whole_generation(make):
    if "WaTor" in make:
        package("numba")
    assert in_a_new_python(interrupt_an_endless_run, make) == "True\n"


def interrupt_each_call_of_the_thread_library(game):
    import itertools
    import signal
    import sys
    import threading

    def count_down(frame, event, argument):
        nonlocal left
        module = frame.f_globals.get("__name__", "")
        if module.startswith(("threading", "concurrent", "_weak")):
            left -= 1
            if left == 0:
                signal.raise_signal(signal.SIGINT)

    twin = game.copy()
    for tries in itertools.count(1):
        left, interrupted = tries, False
        sys.setprofile(count_down)
        try:
            game.step()
        except KeyboardInterrupt:
            interrupted = True
        sys.setprofile(None)
        assert interrupted == (left <= 0)
        assert threading.active_count() == 1
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
        twin.step(game.generation - twin.generation)
        assert twin.snapshot() == game.snapshot()
        if not interrupted:
            break
    print(tries)


@pytest.mark.parametrize(
    "make",
    [  # One game for each engine, just big enough to be shared between threads.
        "FastController(LifeCell, 110, 200, seed=1, threads=2)",
        "FastController(Forest, 600, 500, seed=1, threads=2)",
        "FastWaTor(320, 64, {}, seed=1, threads=2)",
    ],
)
def test_ctrl_c_may_land_among_the_locks(make):
    package("numba")  # Plain NumPy uses no threads.
    assert int(in_a_new_python(interrupt_each_call_of_the_thread_library, make)) > 100


def press_ctrl_c_in_each(done):
    def work(part):
        signal.raise_signal(signal.SIGINT)
        done.append(part)

    return work


@pytest.mark.parametrize(("stoppable", "expected"), [(True, [1]), (False, [1, 2, 3])])
def test_ctrl_c_waits_for_a_part_or_for_all(stoppable, expected):
    done = []
    with pytest.raises(KeyboardInterrupt), WorkerPool(1) as pool:
        pool.share(press_ctrl_c_in_each(done), [1, 2, 3], stoppable=stoppable)
    assert done == expected


@pytest.mark.parametrize("ignored", [False, True])
def test_a_programs_own_use_of_ctrl_c_is_kept(ignored):
    done = []
    handler = signal.SIG_IGN if ignored else lambda *_: done.append("heard")
    previous = signal.signal(signal.SIGINT, handler)
    try:
        with WorkerPool(1) as pool:
            pool.share(press_ctrl_c_in_each(done), [1, 2], stoppable=True)
        assert signal.getsignal(signal.SIGINT) is handler
    finally:
        signal.signal(signal.SIGINT, previous)
    assert done == ([1, 2] if ignored else [1, "heard", 2, "heard"])


def test_a_handler_may_install_another():
    def once(*_):
        signal.signal(signal.SIGINT, signal.SIG_IGN)

    previous = signal.signal(signal.SIGINT, once)
    try:
        with WorkerPool(1) as pool:
            pool.share(press_ctrl_c_in_each([]), [1], stoppable=True)
        assert signal.getsignal(signal.SIGINT) is signal.SIG_IGN
    finally:
        signal.signal(signal.SIGINT, previous)


@pytest.mark.parametrize("kind", [(FastController, LifeCell), (FastWaTor,)])
def test_any_thread_may_step(kind):
    package("numba")
    controller, *cell_type = kind
    game = controller(*cell_type, 320, 200, seed=1, threads=2).randomise()
    twin = game.copy()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(game.step, 3).result()
    assert game.snapshot() == twin.step(3).snapshot()
