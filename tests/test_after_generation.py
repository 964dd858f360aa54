"""after_generation runs once in each generation, and is undone with it."""

import pytest

from automata import (
    Controller,
    FastController,
    FastWaTor,
    Fish,
    Life,
    WaTor,
    animate,
    sweep,
    watch,
)
from automata.display.players.player import Player
from tests.helpers import package, refused
from tests.interrupts import interrupted_at_each_line
from tests.learners import Forest


class Counting:
    calls = ()

    def after_generation(self):
        self.calls += (self.generation,)


class Meddling:
    """It changes the cells and a parameter, and may then fail."""

    fails_at = None

    def after_generation(self):
        if issubclass(self.cell_type, Forest):
            self.set_params(growth=self.cell_type.growth / 2)
            self[0, 0] = "fire" if self[1, 0].chance(0.5) else "tree"
        else:
            self[0, 0] = Fish()
            self.set_params(Fish, breed_age=self[0, 0].breed_age + 1)
        if self.generation == self.fails_at:
            raise ZeroDivisionError


def board(mixin, parent, size=(9, 6), **options):
    if parent is FastWaTor:
        package("numba")

    class Game(mixin, parent):
        pass

    if issubclass(parent, WaTor):
        return Game(*size, seed=1, **options)
    return Game(Forest, *size, seed=1, **options).randomise()


PARENTS = [Controller, FastController, WaTor, FastWaTor]


@pytest.mark.parametrize("parent", PARENTS)
def test_it_is_called_once_however_the_game_is_run(parent):
    game = board(Counting, parent).step(0).step(2)
    game.run(2)
    animate(game, generations=1)
    watch(game, 1)
    Player(game).step()
    assert game.calls == (1, 2, 3, 4, 5, 6, 7)
    calls = {"calls": lambda game: game.calls}
    table = sweep(
        lambda seed: board(Counting, parent), {}, 1, 3, measure=calls, workers=1
    )
    assert table["calls"] == [(1, 2, 3)]


@pytest.mark.parametrize("parent", PARENTS)
def test_an_error_undoes_the_whole_generation(parent):
    game, twin = board(Meddling, parent), board(Meddling, parent)
    game.fails_at = 3
    with pytest.raises(ZeroDivisionError, match=r"after_generation.*generation 2"):
        game.step(5)
    assert repr(game) == repr(twin.step(2))
    game.fails_at = None
    game[2, 2].chance(0.5)  # Trying a cell by hand does not change the run.
    assert repr(game.step(4)) == repr(twin.step(4))
    assert game.rng.random() == twin.rng.random()


def test_ctrl_c_leaves_all_three_parts_done_or_none():
    class Fed(WaTor):
        def after_generation(self):
            self[0, 0] = Fish()
            self.ground[1, 0] = "fire"

    def make():
        return Fed(2, 1, {Fish(age=1): 1}, ground=Forest, seed=1)

    def seen(game):
        return game.snapshot(), [cell.unique_id for cell in game], game.rng.getstate()

    whole = [seen(make().step(n)) for n in range(3)]
    for game in interrupted_at_each_line(make, Controller.step):
        assert seen(game) == whole[game.generation]
        assert seen(game.step(2 - game.generation)) == whole[2]


def test_it_may_not_step():
    class Endless(Life):
        def after_generation(self):
            self.step()

    game = Endless(3, 2)
    with refused(AttributeError, "after_generation", "for ever"):
        game.step()
    assert game.generation == 0


@pytest.mark.parametrize("parent", [Controller, FastController])
def test_a_board_that_it_may_yet_change_is_not_taken_for_settled(parent):
    class Late(parent):
        def after_generation(self):
            if self.generation == 50:
                self.scatter("tree", 1)

    game = Late(Forest.with_params(growth=0), 4, 3)
    assert game.run(50, until="settled")["tree"][-1] == 1


def test_it_is_called_though_its_class_also_calls_it_before_a_run():
    class Experiment(Counting, Life):
        def reset(self):
            self.after_generation()

        def carry_out(self):
            self.reset()
            self.run(2)

    game = Experiment(3, 2)
    game.carry_out()
    assert game.calls == (0, 1, 2)


def test_a_misspelt_name_is_refused():
    class Slip(Life):
        def after_generaton(self):
            pass

    with refused(TypeError, "Did you mean after_generation", "def after_generaton"):
        Slip(3, 2)
