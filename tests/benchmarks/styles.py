"""The step of each tutorial's style: its speed beside the framework's, and its length."""

import ast
import contextlib
import io
import os
import runpy

from automata import Fish, Life, Shark, WaTor
from tests.benchmarks.timing import report, side_by_side
from tests.helpers import ROOT

WIDTH, HEIGHT, STEPS, REPEATS = 60, 40, 10, 15

#: Each style's step, then every function of the tutorial that a step calls.
FUNCTIONS = {
    "procedures": "advance_one_generation decide_life_or_death "
    "count_the_live_neighbours is_on_the_grid",
    "events": "step_with_two_buffers next_state",
    "objects": "step next_state live_neighbours",
    "values": "next next_state state_at position_of",
    "functions": "tick_world positions get shuffled roll tick_cell neighbours_of "
    "neighbours wrap swim apply put",
}


def script(style):
    return ROOT / "tutorials" / f"style_{style}.py"


def load(style):
    os.environ["MPLBACKEND"] = "Agg"
    with contextlib.redirect_stdout(io.StringIO()):
        return runpy.run_path(str(script(style)))


def lengths(style):
    """Return each function's lines, less blank lines, comments and its docstring."""
    source = script(style).read_text(encoding="utf-8")
    lines, tree = source.splitlines(), ast.parse(source)
    functions = {n.name: n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef)}

    def length(node):
        numbers = set(range(node.lineno, node.end_lineno + 1))
        if ast.get_docstring(node):
            numbers -= set(range(node.body[0].lineno, node.body[0].end_lineno + 1))
        return sum(lines[n - 1].strip()[:1] not in ("", "#") for n in numbers)

    return [length(functions[name]) for name in FUNCTIONS[style].split()]


# Each of these returns a function that runs STEPS generations.


def repeated(step):
    return lambda: [step() for _ in range(STEPS)]


def procedures(rows):
    names = load("procedures")
    names["grid"][:] = [[int(state) for state in row] for row in rows]
    return repeated(names["advance_one_generation"])


def events(rows):
    names = load("events")
    grid = names["Grid"](WIDTH, HEIGHT)
    grid.cells = [list(row) for row in rows]
    return repeated(lambda: names["step_with_two_buffers"](grid))


def objects(rows):
    controller = load("objects")["QuickController"](WIDTH, HEIGHT)
    for cell in controller.cells:
        cell.alive = rows[cell.y][cell.x]
    return repeated(controller.step)


def values(rows):
    cells = tuple(int(state) for row in rows for state in row)
    generation = load("values")["Generation"](WIDTH, cells)

    def step():
        nonlocal generation
        generation = generation.next()

    return repeated(step)


# Wa-Tor's cost follows its population, so every round starts from the same ocean.


def framework(ocean):
    copies = [ocean.copy() for _ in range(REPEATS)]
    return lambda: copies.pop().step(STEPS)


def functions(ocean):
    names = load("functions")
    ours = {Fish: names["Fish"](), Shark: names["Shark"](0, Shark.birth_energy)}
    cells = {(c.x, c.y): ours[type(c)] for c in ocean if type(c) in ours}
    world = names["make_world"](WIDTH, HEIGHT, cells, names["CYCLING"])
    return lambda: names["run"](names["tick_world"], world, names["Rng"](1), STEPS)


def compare(model, works):
    """Report each step against the first, which is the framework's."""
    times = side_by_side(*works.values(), repeats=REPEATS)
    for name, time in zip(works, times, strict=True):
        report(f"{model} {WIDTH}x{HEIGHT}, {name}: a step", 1000 * time / STEPS, "ms")
        if name != "framework":
            report("    against the framework", time / times[0], "times as long")


def main():
    game = Life(WIDTH, HEIGHT, seed=1).randomise(0.5)
    rows = [[game[x, y].alive for x in range(WIDTH)] for y in range(HEIGHT)]
    styles = {s.__name__: s(rows) for s in (procedures, events, objects, values)}
    compare("Life", {"framework": repeated(game.step), **styles})
    ocean = WaTor(WIDTH, HEIGHT, seed=1)
    compare("Wa-Tor", {"framework": framework(ocean), "functions": functions(ocean)})
    for style in FUNCTIONS:
        step, *called = lengths(style)
        report(f"{style}: the step", step, "lines")
        report("    with all that it calls", step + sum(called), "lines")
