"""What happens when one agent moves onto another."""

import attrs
import pytest

from automata import AgentCell, Controller, Move, Shark, Stay, WaTor, explain
from automata.models import ant_on_ground, falling_sand, langtons_ant
from tests.helpers import refused


class Floor(AgentCell):
    pass


def meeting(turn):
    """Return a row of two walkers and a gap, in which the first takes that turn."""

    @attrs.frozen
    class Walker(AgentCell):
        coins: int = 0
        turns: int = 0

        def tick(self):
            if self.unique_id == 1:
                return turn(self, self.neighbour(1, 0))
            return Stay(self.replace(turns=self.turns + 1))

    return Controller(Floor, 3, 1, order="scan").place([[Walker, Walker, Floor]])


@pytest.mark.parametrize(
    "turn",
    [
        lambda me, to: Move(to, me),
        lambda me, to: Move(to, me.replace(coins=1)),
        lambda me, to: Move(to, me, leave=type(me)()),
        lambda me, to: Move(to, me, leave=me.replace()),
        lambda me, to: Move(to, me, others={to.neighbour(1, 0): type(me)()}),
    ],
)
def test_a_move_onto_its_own_kind_is_refused_with_the_ways_out(turn):
    game = meeting(turn)
    ways = "neighbours_of(Floor)", "leave=to", "others={to: None}"
    with refused(ValueError, "Walker.tick()", *ways):
        game.step()
    assert str(game) == "W W ."
    assert "its own kind" in explain(game, 0, 0)


@pytest.mark.parametrize(
    ("turn", "ids", "turns"),
    [
        (lambda me, to: Move(to, me, leave=to), [2, 1, None], [1]),
        (lambda me, to: Move(to, me, to.replace(coins=1)), [2, 1, None], [1]),
        (lambda me, to: Move(to, to.replace(coins=1), leave=me), [1, 2, None], [1]),
        (
            lambda me, to: Move(to, me, others={to.neighbour(1, 0): to}),
            [None, 1, 2],
            [1],
        ),
        (lambda me, to: Move(to, me, others={to: None}), [None, 1, None], []),
        (lambda me, to: Stay(me, others={to: None}), [1, None, None], []),
        (lambda me, to: Move(me, me), [1, 2, None], [1]),
    ],
)
def test_who_is_left_and_keeps_a_turn(turn, ids, turns):
    game = meeting(turn).step()
    assert [cell.unique_id for cell in game] == ids
    assert [a.turns for a in game.agents() if a.unique_id == 2] == turns


def test_a_species_may_eat_its_own():
    class Cannibal(Shark):
        def eats(self, other):
            return isinstance(other, Shark)

    ocean = WaTor(2, 1, {Cannibal: 2}).step()
    assert [shark.energy for shark in ocean.agents()] == [3]


def test_the_gallerys_ants_never_tread_on_each_other():
    ant, tile = ant_on_ground.Ant, ant_on_ground.Tile
    floor = ant_on_ground.scene(7, 5, ant, tile, seed=1).scatter(ant, 9)
    assert floor.step(50).count(ant) == 10
    ant = langtons_ant.Ant
    assert (
        langtons_ant.scene(7, 5, ant, seed=1).scatter(ant, 9).step(50).count(ant) == 10
    )


@pytest.mark.parametrize("fast", [False, True])
@pytest.mark.parametrize(
    ("width", "height", "boundary", "is_sound"),
    [
        (9, 7, "fixed", True),
        (8, 6, "torus", True),
        (9, 6, "torus", False),
        (8, 7, "torus", False),
        (8, 6, "mirror", False),
    ],
)
def test_sand_is_kept_or_the_board_is_refused(width, height, boundary, is_sound, fast):
    rule = falling_sand.FallingSand
    box = falling_sand.scene(width, height, rule, fast=fast, boundary=boundary, seed=1)
    grains = box.count("sand")
    if is_sound:
        box.step(30)
    else:
        with refused(ValueError, "even"):
            box.step(30)
    assert box.count("sand") == grains > 0
