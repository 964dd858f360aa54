"""Mistakes with ground and with others= are named, and the board stays whole."""

import pytest
from attrs import frozen

from automata import (
    AgentCell,
    Controller,
    Die,
    FastController,
    FastWaTor,
    Fish,
    Life,
    LifeCell,
    Move,
    Stay,
    WaTor,
    explain,
    save,
)
from tests.helpers import package, refused
from tests.learners import Empty, Forest, Lawn, Mower, garden


@frozen
class Gnome(AgentCell):
    hats: int = 1

    def give_hat(self):
        self.hats += 1


@pytest.mark.parametrize(
    ("turn", "builtin", "words"),
    [
        (lambda me, gnome: Stay(me, ground="lung"), ValueError, "'short' or 'long'"),
        (lambda me, gnome: Die(ground=1), ValueError, "not a state of Lawn"),
        (
            lambda me, gnome: Stay(me, ground=me.ground),
            ValueError,
            "not a state of Lawn",
        ),
        (lambda me, gnome: Move(gnome, me, "long"), TypeError, "ground='long'"),
        (lambda me, gnome: Move(gnome.ground, me), ValueError, "own neighbour"),
        (lambda me, gnome: Stay(me.replace(ground="long")), TypeError, "tick result"),
        (lambda me, gnome: Stay(gnome, others={gnome: me}), ValueError, "leave=other"),
        (
            lambda me, gnome: Stay(gnome.replace(), others={gnome: me.replace()}),
            ValueError,
            "leave=other",
        ),
        (lambda me, gnome: Stay(me, others=[gnome]), TypeError, "dictionary"),
        (lambda me, gnome: Stay(me, others={me: Gnome()}), ValueError, "agent itself"),
        (lambda me, gnome: Die(others={me: Gnome()}), ValueError, "agent itself"),
        (
            lambda me, gnome: Move(gnome, me, others={gnome: Gnome()}),
            ValueError,
            "leave=",
        ),
        (lambda me, gnome: Stay(me, others={None: Gnome()}), ValueError, "this board"),
        (
            lambda me, gnome: Stay(me, others={(0, 0): Gnome()}),
            ValueError,
            "this board",
        ),
        (
            lambda me, gnome: Stay(me, others={Gnome(): Gnome()}),
            ValueError,
            "this board",
        ),
        (
            lambda me, gnome: Stay(me, others={gnome.replace(): me}),
            ValueError,
            "this board",
        ),
        (
            lambda me, gnome: Die(others={garden("M")[0, 0]: me}),
            ValueError,
            "this board",
        ),
        (
            lambda me, gnome: Stay(me, others={gnome.ground: "long"}),
            ValueError,
            "ground=",
        ),
        (lambda me, gnome: Stay(me, others={gnome: 0}), TypeError, "Empty()"),
        (
            lambda me, gnome: Move(gnome, me, gnome, others={gnome: None}),
            ValueError,
            "where it moves to",
        ),
        (
            lambda me, gnome: Stay(me, others={gnome: Gnome}),
            TypeError,
            "the class Gnome",
        ),
        (lambda me, gnome: Stay(me, others={gnome: me}), ValueError, "two places"),
        (
            lambda me, gnome: setattr(me.ground, "state", "long"),
            AttributeError,
            "ground=",
        ),
        (lambda me, gnome: setattr(me, "ground", "long"), AttributeError, "ground="),
    ],
)
def test_a_wrong_turn_names_the_class_and_the_fix(turn, builtin, words):
    class Clown(AgentCell):
        def tick(self):
            return turn(self, self.neighbour(1, 0))

    game = garden("M w C G", Mower, Clown, Gnome, order="scan")
    with refused(builtin, "Clown", words):
        game.step()
    assert (str(game), game.generation) == ("M w C G", 0)
    assert words in explain(game, 2, 0)


@pytest.mark.parametrize(
    ("slip", "advice", "wrong_advice"),
    [
        (lambda me, other: setattr(other, "hats", 2), "others=", "self.replace"),
        (lambda me, other: other.give_hat(), "others=", "self.replace"),
        (lambda me, other: me.give_hat(), "self.replace", "others="),
        (lambda me, other: me.replace().give_hat(), "self.replace", "others="),
    ],
)
def test_the_advice_for_an_assignment_is_about_the_right_agent(
    slip, advice, wrong_advice
):
    class Hatter(Gnome):
        def tick(self):
            return slip(self, self.neighbour(1, 0))

    game = Controller(Empty, 2, 1).place([[Hatter, Gnome]])
    with refused(AttributeError, advice) as caught:
        game.step()
    assert wrong_advice not in str(caught.value)
    with refused(AttributeError, "game[x, y] = "):
        game[1, 0].hats = 2


@pytest.mark.parametrize(
    ("attempt", "builtin", "words"),
    [
        (lambda: WaTor(3, 2)[0, 0].ground, AttributeError, "ground=Grass"),
        (lambda: Fish().ground, AttributeError, "Fish is not on a board"),
        (lambda: Fish().unique_id, AttributeError, "not on a board"),
        (lambda: WaTor(3, 2).ground, AttributeError, "WaTor has no ground"),
        (lambda: Life(3, 2)[0, 0].occupant, AttributeError, "ground=LifeCell"),
        (lambda: Life(3, 2).agents(), TypeError, "game.cells"),
        (lambda: garden("M w", ground=None), ValueError, "symbols"),
        (lambda: garden("M .", ground=None).step(), ValueError, "has no ground"),
        (lambda: Life(3, 2, ground=Lawn), TypeError, "Only agents"),
        (lambda: FastController(LifeCell, 3, 2, ground=Lawn), TypeError, "Only agents"),
        (lambda: WaTor(3, 2, ground=Fish), TypeError, "StateCell"),
        (lambda: WaTor(3, 2, ground=Lawn()), TypeError, "no brackets"),
        (lambda: garden("M w").ground.step(), AttributeError, "game.step()"),
        (lambda: garden("M w").ground.run(3), AttributeError, "Lawn"),
        (lambda: garden("M").ground.restore(None), AttributeError, "game.restore()"),
        (lambda: garden("M w", order=(Mower, Lawn)), ValueError, "Leave Lawn out"),
        (lambda: garden("M w").count("long"), TypeError, "ask game.ground"),
        (lambda: garden("M w").count(Lawn), TypeError, "Lawn is ground"),
        (lambda: garden("M w").agents(Lawn), TypeError, "Lawn is ground"),
        (lambda: garden("M w")[0, 0].neighbours_of(Lawn), TypeError, "Lawn is ground"),
        (lambda: garden("M w")[0, 0].pick(Lawn), TypeError, "Lawn is ground"),
        (lambda: garden("M w").scatter("long", 1), TypeError, "game.ground"),
    ],
)
def test_a_wrong_use_of_a_layer_is_refused(attempt, builtin, words):
    with refused(builtin, words):
        attempt()


def test_a_fast_ocean_lists_its_agents_but_has_no_ground_or_ids():
    package("numba")
    (fish,) = FastWaTor(5, 3, {Fish: 1}).agents()
    with refused(AttributeError, "Use WaTor"):
        print(fish.unique_id)
    with refused(ValueError, "Use WaTor"):
        FastWaTor(5, 3, ground=Lawn)


class Asks(AgentCell):
    def tick(self):
        return Die() if self.ground else Stay(self)


class Denies(AgentCell):
    def tick(self):
        return Stay(self, ground=not self.neighbours[0].ground)


class Filters(AgentCell):
    def tick(self):
        return Move(next(cell for cell in self.neighbours if cell.ground), self)


@pytest.mark.parametrize("kind", [Asks, Denies, Filters])
def test_testing_the_ground_cell_itself_is_refused(kind):
    with refused(TypeError, "always true", "ground.state"):
        garden("□ ■", kind, ground=LifeCell)


def test_a_pattern_file_refuses_to_leave_out_the_ground(tmp_path):
    game = garden("M T", ground=Forest)
    for name in ("both.rle", "both.cells", "both.csv"):
        with refused(ValueError, "agents on ground", ".json"):
            save(game, tmp_path / name)
        assert not (tmp_path / name).exists()
    save(game.to_pattern(), tmp_path / "agents.rle")
    save(game.ground, tmp_path / "ground.rle")
    twin = garden(". .", ground=Forest).place(tmp_path / "agents.rle")
    twin.ground.place(tmp_path / "ground.rle")
    assert str(twin) == "M T"


def test_the_ground_of_a_tick_result_may_be_tested():
    class Careful(Mower):
        def tick(self):
            result = super().tick()
            return Stay(self) if result.ground else result

    assert str(garden("C w", Careful).step()) == "C w"


def test_assigning_a_ground_is_refused():
    with refused(AttributeError, "ground cannot be assigned to"):
        WaTor(3, 2).ground = Lawn
