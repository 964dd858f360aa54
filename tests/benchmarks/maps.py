"""Reading maps: beside numpy.loadtxt, how the time grows, and how soon a huge one is refused."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from PIL import Image

from automata import AutomataError, Controller, FastController, StateCell, save
from tests.benchmarks.timing import memory, report, seconds, side_by_side


class Height(StateCell[float]):
    blank = 0.0

    def next_state(self):
        return self.state


class Cover(Height):
    states = range(4)


def heights(width, height):
    return np.random.default_rng(1).random((height, width)) * 1000


def as_csv(path, array):
    np.savetxt(path, array, "%.2f", ",")


def as_esri(path, array):
    header = "ncols {1}\nnrows {0}\nxllcorner 0\nyllcorner 0\ncellsize 1"
    np.savetxt(path, array, "%.2f", header=header.format(*array.shape), comments="")


def as_points(path, array):
    y, x = np.indices(array.shape)
    columns = np.stack([x.ravel(), y.ravel(), array.ravel()], axis=1)
    np.savetxt(path, columns, "%d,%d,%.2f", header="x,y,height")


def as_npy(path, array):
    with path.open("wb") as file:
        np.save(file, array)


def as_png(path, array):
    Image.fromarray((array / 4).astype(np.uint8)).save(path, "PNG")


def beside_loadtxt(path):
    """The whole of place() is timed, on a board that has been made already."""
    array = heights(2000, 2000)
    for name, rule, write, options in [
        ("numpy.savetxt", Height, partial(np.savetxt, X=array), {}),
        ("two decimals", Height, partial(as_csv, array=array), {"delimiter": ","}),
        (
            "our own CSV",
            Height,
            partial(save, FastController(Height, 2000, 2000).place(array)),
            {"delimiter": ","},
        ),
        (
            "pandas, with labels",
            Height,
            pd.DataFrame(array.round(2)).to_csv,
            {"delimiter": ",", "skiprows": 1},
        ),
        ("single digits", Cover, partial(np.savetxt, X=array // 250, fmt="%d"), {}),
    ]:
        write(path)
        game = FastController(rule, 2000, 2000)
        ours, theirs = side_by_side(
            partial(game.place, path), partial(np.loadtxt, path, **options), repeats=3
        )
        report(f"2000x2000, {name}", ours / theirs, "times loadtxt's time", at_most=2)


def growth(folder):
    for name, write, rule, controller, side in [
        ("a table", as_csv, Height, FastController, 600),
        ("a table, on cell objects", as_csv, Height, Controller, 200),
        ("an ESRI grid", as_esri, Height, FastController, 600),
        ("lines of x, y and a value", as_points, Height, FastController, 200),
        (".npy", as_npy, Height, FastController, 1200),
        ("a picture, by colour", as_png, Cover, FastController, 1200),
    ]:
        works = []
        for height in side, 10 * side:
            write(path := folder / str(height), heights(side, height))
            works.append(partial(controller(rule, side, height).place, path))
        small, big = side_by_side(*works, repeats=3)
        report(f"Ten times the cells, {name}", big / small, "times as long")


def refusal(path):
    path.write_text(("7," * 6000 + "\n") * 5000)

    def attempt():
        with suppress(AutomataError):
            Controller(Height, 9, 9).place(path)
            raise AssertionError("A table past the limit was read.")

    report("Refusing a table of 30,000,000 cells", seconds(attempt), "s", at_most=1)
    report("  the most memory", memory(attempt)[1] / 1e6, "MB")


def main():
    with TemporaryDirectory() as folder:
        beside_loadtxt(Path(folder, "map.csv"))
        growth(Path(folder))
        refusal(Path(folder, "map.csv"))
