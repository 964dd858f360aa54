"""Where arrays and Python could part ways, a FastController gives Python's answer."""

import copy
import json
import math
from pathlib import Path

import attrs
import numpy as np
import pytest

from automata import Controller, FastController, LifeCell, StateCell, WaTor, von_neumann
from automata.fast.formulas import numpy_functions, runner
from automata.fast.formulas.numbers import Number
from tests.fast.calculating_rules import Floats, Ints
from tests.fast.test_formulas import assert_alike, rule, twins
from tests.helpers import package, refused

ENGINES = [Controller, FastController]


@pytest.fixture(params=["NumPy", "Numba"])
def engine(request, monkeypatch):
    if request.param == "Numba":
        package("numba")
        monkeypatch.setattr(runner, "TINY_CELLS", 0)


def listing(*states):
    return rule(lambda s: s.state, StateCell, states=states)


@attrs.frozen
class Pot:
    level: int = 0
    is_hot: bool = False


@pytest.mark.parametrize("make", ENGINES)
@pytest.mark.parametrize(
    ("cell_type", "start", "as_array", "as_values"),
    [
        (LifeCell, [[1, 0]], "int64", "bool"),
        (listing(0, 1, 2), [[2, 0]], "int64", "int64"),
        (listing(0, 0.5), [[0, 0]], "float64", "float64"),
        (listing("a", "long"), [["a", "a"]], "int64", "<U4"),
        (rule(lambda s: s.state > 0), [[1, 0]], "int64", "int64"),
        (rule(lambda s: np.uint8(200)), [[1, 0]], "int64", "int64"),
        (rule(lambda s: 1, Floats), [[1, 0]], "float64", "float64"),
        (rule(lambda s: s.state / 2), [[2, 0]], "float64", "float64"),
        (rule(lambda s: s.state, blank=Pot()), [[Pot(1), Pot()]], "int64", "object"),
    ],
)
def test_both_controllers_give_one_type(make, cell_type, start, as_array, as_values):
    game = make(cell_type, 2, 1).place(start).step()
    assert (np.asarray(game).dtype, game.values().dtype) == (as_array, as_values)
    assert np.asarray(game, np.uint8).dtype == np.uint8


def test_the_difference_of_two_boards_does_not_wrap():
    game = FastController(LifeCell, 5, 4).place("blinker")
    assert np.abs(np.asarray(game) - np.asarray(game.step())).sum() == 4
    assert np.asarray(WaTor(3, 2)).dtype == np.int64


def test_an_array_keeps_whole_numbers_that_are_past_64_bits():
    rows = [[-1, 2**63 + 1]]
    assert np.asarray(Controller(Ints, 2, 1).place(rows)).tolist() == rows


def mix(n):
    return (n * 1103515245 + 12345) % 2**31


def half_if_negative(n):
    return 0.5 if n < 0 else n


@pytest.mark.parametrize(
    "next_state",
    [
        lambda s: 0.5 if s.state < 0 else mix(s.state),
        lambda s: mix(half_if_negative(s.state)),
        lambda s: mix(max(s.state, -0.5)),
        lambda s: mix(s.state) + sum(0.5 for n in s.neighbours if n.state < 0),
        lambda s: math.inf if s.state < 0 else s.state * 2**13 + 1,
        lambda s: s.state / 2 if s.state < 0 else s.state ^ s.x,
    ],
)
def test_ints_stay_ints_while_no_cell_answers_with_a_float(engine, next_state):
    slow, fast = twins(rule(next_state), lambda rng: rng.randrange(99))
    assert fast.step(4).values().dtype == np.int64
    assert fast.values().tolist() == slow.step(4).values().tolist()


@pytest.mark.parametrize("order", ["synchronous", "scan"])
def test_the_arrays_widen_in_the_step_that_needs_it(order):
    if order == "scan":
        package("numba")
    late = rule(lambda s: s.state + (0.5 if s.generation == 2 and s.x == 5 else 1))
    slow, fast = twins(late, lambda rng: rng.randrange(9), order=order)
    start = fast.snapshot()
    for dtype in ["int64", "int64", "float64", "float64"]:
        assert_alike(slow, fast, steps=1)
        assert fast.values().dtype == dtype
    assert fast.restore(start).values().dtype == "int64"


def test_widening_uses_the_same_random_numbers():
    def run(parent):
        noise = rule(lambda s: s.state + s.rng.random(), parent)
        return FastController(noise, 4, 3, seed=1).step(2).values().tolist()

    assert run(Ints) == run(Floats)


def test_each_field_widens_by_itself():
    fill = rule(lambda s: Pot(s.state.level + 1, s.state.is_hot + 2), blank=Pot())
    assert FastController(fill, 2, 1).step(2)[0, 0].state == Pot(2, 4)


def test_a_step_that_fails_after_widening_is_undone():
    game = FastController(rule(lambda s: 1 / s.state), 3, 1).place([[4, 2, 0]])
    with pytest.raises(ZeroDivisionError):
        game.step()
    assert str(game) == "4 2 0"


@pytest.mark.parametrize(
    "is_other",
    [
        lambda self, m: m is not self,
        lambda s, m: m != s,
        lambda s, m: m not in [s],
        lambda s, m: (m.x, m.y) != (s.x, s.y),
    ],
)
def test_a_cell_in_doubt_knows_itself_among_its_neighbours_neighbours(is_other):
    def blur(s):
        far = [m.state for n in s.neighbours for m in n.neighbours if is_other(s, m)]
        return round(sum(far) / 8, 2)

    blurred = rule(blur, Floats, neighbourhood=von_neumann())
    slow, fast = twins(blurred, lambda rng: float(rng.randrange(5)), boundary="torus")
    assert fast.step().values().tolist() == slow.step().values().tolist()


def test_every_numpy_function_that_is_recorded_gives_numpys_answer(engine):
    names = [*numpy_functions._OF_FLOATS, *numpy_functions._OF_ANY_NUMBER, "heaviside"]
    functions = [getattr(np, name) for name in names]

    def total(s):
        terms = [
            f(s.state + (f == np.arccosh), *[0.25] * (f.nin - 1)) for f in functions
        ]
        return sum(terms) + np.heaviside(s.x - 4, 0.5)

    slow, fast = twins(rule(total, Floats), lambda rng: rng.uniform(0.1, 0.9))
    assert_alike(slow, fast, steps=1)


@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy])
def test_a_rule_may_copy_a_state(copier):
    assert_alike(*twins(rule(lambda s: copier(s.state) + 1), lambda rng: 3))
    fill = rule(lambda s: Pot(copier(s.state).level + 1), blank=Pot())
    assert_alike(*twins(fill, lambda rng: Pot(rng.randrange(5))))


@pytest.mark.parametrize("as_text", [str, repr, "{:.1f}".format, lambda n: str([n])])
def test_a_rule_may_make_a_text_of_a_number(as_text):
    digits = rule(lambda s: s.state * 10 + len(as_text(s.state)))
    assert_alike(*twins(digits, lambda rng: rng.randrange(200)))


def test_a_debugger_can_show_a_stand_in_after_the_recording():
    with pytest.raises(ValueError, match="real numbers") as caught:
        FastController(rule(lambda s: math.erf(s.state), Floats), 3, 2)
    error, found = caught.value, []
    while error:
        trace = error.__traceback__
        while trace:
            found += [v for v in trace.tb_frame.f_locals.values() if type(v) is Number]
            trace = trace.tb_next
        error = error.__context__
    assert set(map(repr, found)) == {"<a stand-in float>"}


@pytest.mark.parametrize(
    "read",
    [
        lambda: float(Path("rate.txt").read_text()),
        lambda: json.loads(Path("rate.txt").read_bytes()),
        lambda: float(np.loadtxt("rate.txt")),
        lambda: float(np.load("rate.npy")),
        lambda: float(np.fromfile("rate.txt", sep=" ")[0]),
        lambda: float(np.genfromtxt("rate.txt")),
    ],
)
def test_a_rule_that_reads_a_file_is_refused(read):
    Path("rate.txt").write_text("2.5")
    np.save("rate.npy", 2.5)
    with refused(ValueError, "file", "Use Controller"):
        FastController(rule(lambda s: s.state + read(), Floats), 3, 2)
