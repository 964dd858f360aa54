"""Rules that calculate, each beside the same model written by hand or run on objects."""

import subprocess
import sys
import tempfile
from functools import partial
from os import environ

import numpy as np

from automata import Controller, FastController, moore
from automata.board.showing.frames import frame_of
from automata.models import gray_scott, lenia
from automata.models.ising import Spin
from automata.pictures.theme import theme_called
from tests.benchmarks.timing import memory, report, seconds, side_by_side, without_numba
from tests.docs.test_recipes import cooked

WEIGHTS = (0.05, 0.2, 0.05, 0.2, 0.2, 0.05, 0.2, 0.05)


class NinePoints(gray_scott.Reactor):
    neighbourhood = moore()

    def next_state(self):
        u, v = self.state.u, self.state.v
        u_flow = (
            sum(w * n.state.u for w, n in zip(WEIGHTS, self.neighbours, strict=True))
            - u
        )
        v_flow = (
            sum(w * n.state.v for w, n in zip(WEIGHTS, self.neighbours, strict=True))
            - v
        )
        reaction = u * v * v
        return gray_scott.Mixture(
            u + 0.16 * u_flow - reaction + 0.04 * (1 - u),
            v + 0.08 * v_flow + reaction - 0.1 * v,
        )


def by_rolling_each(a):
    steps = zip(WEIGHTS, moore().offsets, strict=True)
    return sum(w * np.roll(a, (-dy, -dx), (0, 1)) for w, (dx, dy) in steps) - a


def by_rolling_four(a):
    """This shares sums between the points, and so needs only four rolls."""
    rows = np.roll(a, 1, 0) + np.roll(a, -1, 0)
    sides = 0.2 * a + 0.05 * rows
    return 0.2 * rows + np.roll(sides, 1, 1) + np.roll(sides, -1, 1) - a


def by_rolling(a):
    rolled = np.roll(a, 1, 0) + np.roll(a, -1, 0) + np.roll(a, 1, 1) + np.roll(a, -1, 1)
    return rolled - 4 * a


def react(u, v, spread, generations):
    for _ in range(generations):
        reaction = u * v * v
        u, v = (
            u + 0.16 * spread(u) - reaction + 0.04 * (1 - u),
            v + 0.08 * spread(v) + reaction - 0.1 * v,
        )
    return v


def dish(side=256, rule=gray_scott.Reactor):
    return gray_scott.scene(side, side, rule, fast=True, seed=1, threads=1)


def reactor():
    nine = partial(dish, rule=NinePoints)
    for name, make, spread, peer, target in [
        ("fast", dish, by_rolling, "numpy.roll", 3),
        ("NumPy", without_numba(dish), by_rolling, "numpy.roll", None),
        ("nine points", nine, by_rolling_each, "a roll for each", 4),
        ("nine points", nine, by_rolling_four, "four rolls", None),
    ]:
        game = make().step(500)
        by_hand = partial(react, game.values("u"), game.values("v"), spread, 300)
        assert np.allclose(game.step(300).values("v"), by_hand())
        ours, theirs = side_by_side(partial(game.step, 300), by_hand, repeats=7)
        report(f"Reactor 256x256, {name}: a step", ours / 0.3, "ms")
        what = f"Reactor 256x256, {name}: against {peer}"
        report(what, theirs / ours, "times", at_least=target)


def swim(cells, generations):
    kernel = np.zeros(cells.shape)
    for (dx, dy), weight in zip(lenia.DISC.offsets, lenia.WEIGHTS, strict=True):
        kernel[dy, dx] = weight
    spectrum = np.fft.rfft2(kernel)
    for _ in range(generations):
        miss = (np.fft.irfft2(np.fft.rfft2(cells) * spectrum) - 0.15) / 0.045
        bump = np.square(np.square(np.maximum(1 - miss * miss, 0)))
        cells = np.clip(cells + 0.1 * (2 * bump - 1), 0, 1)
    return cells


def swimming():
    make = partial(lenia.scene, 128, 128, lenia.Lenia, fast=True, threads=1)
    for name, game in [("fast", make()), ("NumPy", without_numba(make)())]:
        by_hand = partial(swim, game.values(), 100)
        assert np.allclose(game.step(100).values(), by_hand(), atol=1e-6)
        ours, theirs = side_by_side(partial(game.step, 100), by_hand)
        report(f"Lenia 128x128, {name}: a step", ours * 10, "ms")
        what, most = (
            f"Lenia 128x128, {name}: against an FFT",
            5 if name == "fast" else None,
        )
        report(what, ours / theirs, "times as long", at_most=most)


def against_objects(what, rule, side, target, **options):
    slow, fast = (
        kind(rule, side, side, boundary="torus", seed=1, **options).randomise().step()
        for kind in (Controller, FastController)
    )
    objects, ours = side_by_side(partial(slow.step, 2), partial(fast.step, 100))
    report(f"{what}: against Controller", 50 * objects / ours, "times", at_least=target)
    return slow, fast


def magnet():
    cool = Spin.with_params(temperature=2.0)
    _, game = against_objects(
        "Ising 256x256, shuffled", cool, 256, 20, order="shuffled"
    )
    game.clear().step(200)
    mean = np.mean([abs(game.step(5).values().mean()) for _ in range(200)])
    report("Ising at T = 2: magnetisation", 1000 * mean, "thousandths")
    report(
        "Ising at T = 2: from Onsager's 911.3", abs(1000 * mean - 911.3), "", at_most=10
    )


def herds():
    rule = cooked("Two herds, east and then south")["Herds"]
    slow, fast = against_objects("Herds 512x512", rule, 512, 50)
    assert fast.restore(slow.snapshot()).step(2).snapshot() == slow.step(2).snapshot()


def starting():
    for model, size in [("gray-scott", 256), ("lenia", 128), ("falling-sand", 256)]:
        code = (
            f"from automata.models.gallery import GALLERY; model = GALLERY[{model!r}]; "
            f"model.scene({size}, {size}, *model.kinds, fast=True).step()"
        )
        with tempfile.TemporaryDirectory() as cache:
            variables = {**environ, "NUMBA_CACHE_DIR": cache}
            line = [sys.executable, "-c", code]
            time = seconds(partial(subprocess.run, line, check=True, env=variables), 1)
        report(f"{model}: a new process, to the end of a step", time, "s", at_most=10)
    game, feeds = dish().step(), iter([0.03, 0.035, 0.045])
    time = seconds(lambda: game.set_params(feed=next(feeds)).step())
    report("Reactor: a new feed rate, and a step", 1000 * time, "ms")


def size_and_drawing():
    game = dish(1024).step()
    _, peak = memory(partial(game.step, 9))
    report(
        "Reactor 1024x1024: peak memory of steps",
        peak / 8 / 1024**2,
        "arrays",
        at_most=8,
    )
    fast = dish().step(2000)
    slow = Controller(gray_scott.Reactor, 256, 256).restore(fast.snapshot())
    theme = theme_called("default")
    ours, objects = side_by_side(*(partial(frame_of, g, theme) for g in (fast, slow)))
    report("Reactor 256x256: its colours, against Controller", objects / ours, "times")


def main():
    for benchmark in (reactor, swimming, magnet, herds, starting, size_and_drawing):
        benchmark()
