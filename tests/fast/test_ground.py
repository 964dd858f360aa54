"""Ground on arrays gives the run that ground on objects gives."""

import pickle

import numpy as np
import pytest
from attrs import frozen

from automata import (
    AgentCell,
    Controller,
    FastController,
    LifeCell,
    Move,
    StateCell,
    Stay,
    Triangles,
    explain,
    load,
    moore,
    save,
)
from automata.models import wolf_sheep
from tests.helpers import refused


class Scent(StateCell[float]):
    blank = 0.0
    fading = 0.9

    def next_state(self):
        mean = sum(cell.state for cell in self.neighbours) / len(self.neighbours)
        return self.fading * (self.state + mean) / 2

    def marked(self):
        return self.state + 1


class WideScent(Scent):
    neighbourhood = moore(2)


class Turf(StateCell[int]):
    blank = 0

    def next_state(self):
        return self.state / 2 if self.generation == 3 else max(self.state - 1, 0)

    def marked(self):
        return 5


class Embers(StateCell[str]):
    states = ("cold", "lit", "ash")
    stages = ("spread", "cool")

    def spread(self):
        return "lit" if self.state == "cold" and self.count("lit") == 2 else self.state

    def cool(self):
        return (
            "ash"
            if self.count("lit") > 2
            else "cold"
            if self.state == "ash"
            else self.state
        )

    def marked(self):
        return "lit"


class Moss(LifeCell):
    def marked(self):
        return True


@frozen
class Soil:
    water: float = 0.0
    steps: int = 0


class Field(StateCell[Soil]):
    blank = Soil()

    def next_state(self):
        above = self.neighbour(0, -1)
        return Soil(above.state.water / 2 if above else 0.0, self.state.steps)

    def marked(self):
        return Soil(self.state.water + 1, self.state.steps + 1)


class Air(AgentCell):
    pass


class Walker(AgentCell):
    """The last digit of any state round it may decide where it goes."""

    fails_at = -1

    def tick(self):
        if self.generation == self.fails_at:
            raise RuntimeError("Tripped")
        seen = repr([_exactly(cell.state) for cell in self.ground.neighbours])
        if not (free := self.neighbours_of(Air)):
            return Stay(self)
        to = free[(sum(seen.encode()) + self.rng.randrange(2)) % len(free)]
        return Move(to, self, ground=to.ground.marked())


def _exactly(state):
    return float(state) if type(state) is int else state


def pair(ground, size=(13, 9), **options):
    return [
        kind(Air, *size, ground=ground, seed=3, **options).scatter(Walker, 7)
        for kind in (Controller, FastController)
    ]


def seen(game):
    blank = game.ground[0, 0].blank or next(iter(game.ground[0, 0].states or [0]))
    ground = {cell.position: cell.state for cell in game.ground if cell.state != blank}
    return game.generation, [agent.position for agent in game.agents()], ground


GROUNDS = [Scent, WideScent, Turf, Embers, Moss, Field]


@pytest.mark.parametrize("ground", GROUNDS)
@pytest.mark.parametrize(
    "options",
    [{}, {"boundary": "torus", "capacity": None}, {"boundary": "endless"}],
    ids=["fixed", "crowds", "endless"],
)
def test_the_run_is_the_same(ground, options):
    slow, fast = pair(ground, **options)
    for _ in range(3):
        assert seen(fast.step(3)) == seen(slow.step(3))
        for game in slow, fast:
            cell = game.ground[2, 1]
            cell.state = cell.marked()
    assert fast.ground.population > 0
    assert repr(fast).startswith("Agents ")


def test_a_compiled_ground_is_the_same_to_the_last_bit():
    slow, fast = pair(Scent, (80, 60), boundary="torus")
    assert seen(fast.step(25)) == seen(slow.step(25))


def test_the_rule_is_not_asked_cell_by_cell(monkeypatch):
    fast = pair(Scent)[1]
    monkeypatch.setattr(type(fast._grid.ground), "run_stage", None)
    assert fast.step(3).ground.population > 7


def test_a_cell_that_is_held_keeps_up_and_is_of_the_learners_class():
    slow, fast = pair(Scent)
    held = fast.ground[4, 4]
    fast.step(6)
    assert held.state == slow.step(6).ground[4, 4].state != 0
    assert type(held) is Scent
    assert held is fast[4, 4].ground
    assert explain(fast.ground, 4, 4) == explain(slow.ground, 4, 4)


def test_parameters_and_maps_reach_the_arrays():
    games = pair(Scent)
    for game in games:
        game.step(2).set_params(Scent, fading=0.5).step(2)
        game.ground.place(np.arange(6.0).reshape(2, 3))
        game.step(2).ground.scatter(9.0, 0).randomise({0.25: 0.3})
        game.step(2)
    assert seen(games[0]) == seen(games[1])


class Fussy(Scent):
    stages = ("next_state", "object")

    def object(self):
        return self.state + 0 / (self.generation - 4)


@pytest.mark.parametrize(("ground", "fails_at"), [(Scent, 4), (Fussy, -1)])
def test_an_error_undoes_the_generation_in_both_layers(ground, fails_at):
    games = pair(ground)
    for game in games:
        before = seen(game.set_params(Walker, fails_at=fails_at).step(4))
        with pytest.raises((RuntimeError, ZeroDivisionError)):
            game.step()
        assert seen(game) == before
    if fails_at > 0:
        slow, fast = (game.set_params(Walker, fails_at=-1).step(3) for game in games)
        assert seen(fast) == seen(slow)


def test_an_error_after_the_grounds_step_undoes_that_too():
    class Counter(Walker):
        def tick(self):
            if self.generation == 3:
                Counter.turns = 1  # This is refused only at the end of the generation.
            return super().tick()

    game = FastController(Air, 9, 7, ground=Scent, seed=1).scatter(Counter, 5).step(3)
    before = seen(game)
    with refused(AttributeError, "turns"):
        game.step()
    assert seen(game) == before


@pytest.mark.parametrize("ground", [Scent, Embers])
def test_copies_files_and_snapshots_go_on_alike(ground):
    slow, fast = (game.step(4) for game in pair(ground))
    save(fast, "run.json")
    start = slow.snapshot()
    others = [
        fast.copy(),
        pickle.loads(pickle.dumps(fast)),
        load("run.json", globals()),
    ]
    others.append(fast.step(3).restore(start))
    slow.step(4)
    for game in others:
        assert type(game) is FastController
        assert seen(game.step(4)) == seen(slow)


def test_ground_with_chance_agrees_on_average():
    green = []
    for kind in Controller, FastController:
        meadow = kind(wolf_sheep.Empty, 100, 80, ground=wolf_sheep.Grass, seed=1)
        green.append(meadow.step(10).ground.count("green") / 8000)
    assert green == pytest.approx([1 - 0.96**10] * 2, abs=0.02)


def test_a_run_settles_as_it_does_on_objects():
    for kind in Controller, FastController:
        game = kind(Air, 7, 6, ground=LifeCell)
        game.ground.place("blinker")
        assert game.run(50, until="settled").generations[-1] == 2


def test_what_arrays_cannot_run_is_refused():
    class Shy(Scent):
        def next_state(self):
            return 0.0 if self.occupant else 1.0

    with refused(ValueError, "FastController cannot run Shy", "Use Controller"):
        FastController(Air, 5, 4, ground=Shy)
    with refused(ValueError, "ground", "has none"):
        FastController(Air, 5, 4)
    with refused(TypeError, "Use Controller"):
        FastController(Air, space=Triangles(4, 4), ground=Scent)
