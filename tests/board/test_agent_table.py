"""history.agents, and finding an agent by its id."""

from contextlib import suppress
from pathlib import Path

import pytest

from automata import (
    AgentCell,
    Controller,
    Die,
    FastWaTor,
    Fish,
    Life,
    Move,
    Shark,
    WaTor,
)
from tests.helpers import package, refused


class Floor(AgentCell):
    pass


class Walker(AgentCell):
    def tick(self):
        ahead = self.neighbour(1, 0)
        return Move(ahead, self) if ahead else Die()


def room():
    game = Controller(Floor, 3, 2)
    game[1, 1], game[0, 0] = Walker(), Walker()
    return game


def test_a_row_for_each_agent_in_each_generation():
    table = room().run(3, per_agent={"=left": lambda walker: 2 - walker.x}).agents
    table.to_csv("agents.csv")
    assert Path("agents.csv").read_text().split() == [
        "generation,unique_id,kind,x,y,'=left",
        "0,1,Walker,1,1,1",
        "0,2,Walker,0,0,2",
        "1,1,Walker,2,1,0",
        "1,2,Walker,1,0,1",
        "2,2,Walker,2,0,0",
    ]
    assert list(room().run(0, per_agent={}).agents.to_dict()) == list(table)[:5]


def test_it_agrees_with_the_census_and_changes_no_run():
    ocean = WaTor(12, 9, {Fish.with_params(breed_age=4): 30, Shark: 6}, seed=1)
    plain = ocean.copy().run(15)
    history = ocean.run(15, per_agent={"breeds at": lambda _: Fish.breed_age})
    rows = list(zip(history.agents["generation"], history.agents["kind"], strict=True))
    for kind in ("Fish", "Shark"):
        assert [rows.count((n, kind)) for n in range(16)] == plain[kind]
    assert set(history.agents["breeds at"]) == {4}


def test_a_function_that_fails_leaves_only_whole_generations():
    with pytest.raises(ZeroDivisionError) as caught:
        room().run(3, per_agent={"a": lambda w: 1, "b": lambda w: 1 / (w.x - 2)})
    history = caught.value.history
    assert set(map(len, history.agents.values())) == {2}
    assert (history.generations, history["Walker"]) == ([0], [2])
    assert "per_agent's 'b', for <Walker at (2, 1)>" in caught.value.__notes__[0]


def test_a_field_that_only_one_kind_has():
    with pytest.raises(AttributeError) as caught:
        WaTor(2, 1, {}).place("fS").run(0, per_agent={"e": lambda a: a.energy})
    assert "getattr(agent, 'energy', None)" in caught.value.__notes__[0]


def test_wrong_requests():
    with refused(AttributeError, "per_agent="):
        room().run(1).agents  # noqa: B018
    with refused(TypeError, "{name: function}"):
        room().run(1, per_agent=["age"])
    with refused(ValueError, "already has 'x'"):
        room().run(1, per_agent={"x": lambda walker: walker.x})
    with refused(KeyError, "table of agents", "'kind'"):
        room().run(1, per_agent={}).agents["knd"]
    with refused(TypeError, "not agents"):
        Life(3, 2).run(1, per_agent={})
    with refused(TypeError, "not agents"):
        Life(3, 2).agent(1)
    with refused(TypeError, "unique_id must be a whole number"):
        room().agent("1")


def test_a_fast_ocean_has_no_ids():
    package("numba")
    with refused(AttributeError, "Use WaTor"):
        FastWaTor(9, 7).run(1, per_agent={})
    with refused(AttributeError, "Use WaTor"):
        FastWaTor(9, 7).agent(1)


class Failing(WaTor):
    def after_generation(self):
        assert self.agent(1) is None or self.agent(1).age != 1 or self.generation < 9


def test_agent_follows_every_change_to_the_board():
    ocean = Failing(9, 7, seed=2)
    start = ocean.snapshot()

    def stop_in_a_generation():
        with suppress(AssertionError):
            ocean.step(20)

    for change in [
        ocean.step,
        lambda: ocean.step(3),
        lambda: ocean.scatter(Shark, 2),
        stop_in_a_generation,
        lambda: ocean.restore(start),
        lambda: ocean.set_params(Fish, breed_age=3),
        ocean.clear,
    ]:
        change()
        by_search = {cell.unique_id: cell for cell in ocean.agents()}
        for unique_id in [None, *range(200)]:
            assert ocean.agent(unique_id) is by_search.get(unique_id)
