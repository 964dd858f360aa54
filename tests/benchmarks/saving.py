"""Saved runs: their size, how the time grows, and how soon a bad file is refused."""

import json
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from automata import AutomataError, FastController, FastWaTor, LifeCell, load, save
from automata.models.gallery import GALLERY
from tests.benchmarks.timing import memory, report, seconds, side_by_side


def soup(width, height):
    return FastController(LifeCell, width, height, seed=1).randomise()


def model(name, width, height):
    return GALLERY[name].scene(width, height, *GALLERY[name].kinds, seed=1).step(2)


def there_and_back(game, path):
    save(game, path)
    load(path)


def big_soup(path):
    game = soup(4096, 4096)
    report("Life 4096x4096: saving", seconds(lambda: save(game, path)), "s", at_most=3)
    report("  loading", seconds(lambda: load(path)), "s", at_most=3)
    report("  the file", path.stat().st_size / 1e6, "MB", at_most=5)


def growth(path):
    for name, make, side in [
        ("Life on arrays", soup, 1300),
        ("FastWaTor", partial(FastWaTor, seed=1), 600),
        ("wolf-sheep", partial(model, "wolf-sheep"), 120),
        ("gray-scott", partial(model, "gray-scott"), 120),
    ]:
        games = make(side, side), make(10 * side, side)
        works = [partial(there_and_back, game, path) for game in games]
        small, big = side_by_side(*works, repeats=3)
        report(f"Ten times the cells, {name}", big / small, "times as long")


def refusals(path):
    save(soup(4096, 4096), path)
    text = path.read_text(encoding="utf-8")
    middle = len(text) // 2

    def with_entry(key, value):
        return json.dumps(json.loads(text) | {key: value})

    def attempt():
        with suppress(AutomataError):
            load(path)
            raise AssertionError("A bad file was loaded.")

    times, peaks = [], []
    for bad in [
        text[:middle],
        text[:middle] + "AAAA" + text[middle + 4 :],
        with_entry("height", 100_000),
        with_entry("version", 2),
        with_entry("order", [[]] * 990_000),
        with_entry("order", [[]] * 10_000_000),
        text.replace('"synchronous"', "[" * 1_000_000 + "]" * 1_000_000),
        text.replace("automata.FastController", "automata.Life"),
        text + " " * 70_000_000,
    ]:
        path.write_text(bad, encoding="utf-8")
        times.append(seconds(attempt, 1))
        peaks.append(memory(attempt)[1])
    report("The slowest of nine refusals", max(times), "s", at_most=1)
    report("  the most memory", max(peaks) / 1e6, "MB", at_most=1000)


def main():
    with TemporaryDirectory() as folder:
        for part in (big_soup, growth, refusals):
            part(Path(folder) / "run.json")
