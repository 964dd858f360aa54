"""Boards of numbers: getting the numbers in and out, shading them and charting them."""

import enum
from functools import partial

import numpy as np
import pytest

from automata import Controller, FastController, LifeCell, StateCell, WaTor, plot
from automata.board.showing.frames import frame_of
from automata.display.players.player import Player
from automata.models import gray_scott, waves
from automata.models.gray_scott import Mixture, Reactor
from automata.models.ising import Spin
from automata.pictures.colours import hex_colour
from automata.pictures.palette import SHADES
from automata.pictures.theme import theme_called
from tests.helpers import refused

both = pytest.mark.parametrize("kind", [Controller, FastController])


class Still(StateCell):
    blank = 0.0

    def next_state(self):
        return self.state


def colours(game):
    frame = frame_of(game, theme_called("default"))
    return [hex_colour(frame.colours[number], "") for number in frame.cells]


def brightness(colour):
    return sum(bytes.fromhex(colour[1:]))


@both
def test_an_array_goes_in_and_comes_out(kind):
    given = np.array([[0.5, -2.0, 1e300], [np.inf, 0.0, 7.0]])
    game = kind(Still, 4, 3, boundary="torus").place(given, at=(2, 2))
    assert game.values().tolist() == [[7, 0, np.inf, 0], [0] * 4, [1e300, 0, 0.5, -2]]
    game.values()[0, 0] = 9
    assert game[0, 0].state == 7
    with refused(ValueError, "NaN"):
        game.place(np.array([[1.0, np.nan]]))


@both
def test_a_field_of_a_record(kind):
    game = kind(Reactor, 3, 2).place([[Mixture(0.5, 0.25)]], at=(2, 0))
    assert game.values("v").tolist() == [[0, 0, 0.25], [0, 0, 0]]
    assert game.values()[0, 2] == Mixture(0.5, 0.25)
    assert np.asarray(game).tolist() == [[0, 0, 1], [0, 0, 0]]
    with refused(KeyError, "'w'"):
        game.values("w")


Part = enum.Enum("Part", "A B")


@both
@pytest.mark.parametrize(
    "states", [(-1, 1), (False, True), ("a", "bb"), (0, "b"), Part]
)
def test_listed_states_come_out_as_themselves(kind, states):
    first, second = states
    game = kind(Still.with_params(states=states), 3, 2)
    game[1, 0] = second
    assert game.values().tolist() == [[first, second, first], [first] * 3]


def test_what_has_no_such_values():
    with refused(TypeError, "agents"):
        WaTor(3, 2).values()
    with refused(KeyError, "no field"):
        Controller(Spin, 3, 2).values("v")


def test_a_controller_may_use_the_name_for_something_else():
    class Mine(Controller):
        def __init__(self):
            super().__init__(LifeCell, 3, 2)
            self.values = [1]

    assert Mine().step().values == [1]


@both
@pytest.mark.parametrize("top", [1.0, 100.0, 200])
def test_more_is_darker_whatever_the_scale(kind, top):
    row = [type(top)(top * n / 4) for n in range(5)]
    game = kind(Still.with_params(blank=row[0]), 6, 1).place([[*row, -top]])
    *shades, below = colours(game)
    assert sorted(set(shades), key=brightness, reverse=True) == shades
    assert below not in shades


def test_both_controllers_shade_alike():
    slow, fast = (
        waves.scene(30, 20, waves.Pond, fast=f).step(9) for f in (False, True)
    )
    assert colours(slow) == colours(fast)
    assert len(set(colours(fast))) > 50


@pytest.mark.parametrize(
    "colour",
    [
        lambda s: (int(255 * s.state), 40, 255 - round(200 * s.state)),
        lambda s: f"#{int(255 * s.state):02x}80{int(99 * s.state):02X}",
        lambda s: ["red", "teal", "#123456"][int(3 * s.state)],
        lambda s: SHADES[round(min(max(s.state, 0), 1) * 120)],
        lambda s: "red" if (s.neighbour(1, 0) or s).state > s.state else (0, s.x, s.y),
    ],
)
def test_a_colour_property_is_not_asked_of_every_cell(colour, monkeypatch):
    mine = type("Mine", (Still,), {"colour": property(colour)})
    given = np.random.default_rng(1).random((20, 30))
    expected = colours(Controller(mine, 30, 20).place(given))
    fast, asked = FastController(mine, 30, 20).place(given), []
    monkeypatch.setattr(
        fast._grid, "cell_at", partial(_noting, asked, fast._grid.cell_at)
    )
    assert colours(fast) == expected
    assert len(asked) < 40


def _noting(calls, function, argument):
    calls.append(argument)
    return function(argument)


@pytest.mark.parametrize(
    "colour",
    ["teal", property(lambda s: "#" + str(s.state)[-1] * 6)],
    ids=["one", "text"],
)
def test_other_colours_are_still_right(colour):
    mine = type("Mine", (Still,), {"colour": colour})
    slow, fast = (
        c(mine, 3, 1).place([[0.0, 0.5, 0.25]]) for c in (Controller, FastController)
    )
    assert colours(fast) == colours(slow)
    assert len(set(colours(fast))) == 2


def test_a_colour_follows_a_changed_parameter_on_a_table_too():
    class Striped(LifeCell):
        gap = 2
        colour = property(lambda s: "red" if s.alive and s.x % s.gap else "white")

    slow, fast = (
        c(Striped, 9, 7, seed=1).randomise() for c in (Controller, FastController)
    )
    for Striped.gap in (2, 3):
        assert colours(fast.step()) == colours(slow.step())


@pytest.mark.parametrize("fast", [False, True])
def test_charts_show_the_mean_of_each_field(fast):
    game = gray_scott.scene(20, 10, Reactor, fast=fast, seed=1)
    player = Player(game)
    player.step()
    assert [
        (name, values[-1]) for name, _, values in player.readings.populations()
    ] == [(f"mean {name}", pytest.approx(game.values(name).mean())) for name in "uv"]
    history = game.run(3)
    assert list(history) == ["blank", "other", "mean u", "mean v"]
    curves = {curve.get_label(): curve.get_ydata()[-1] for curve in plot(history).lines}
    assert curves == {f"mean {n}": pytest.approx(game.values(n).mean()) for n in "uv"}
