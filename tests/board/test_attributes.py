"""A controller's own attributes are undone and restored with its board."""

import pickle
import threading
from array import array
from collections import Counter, UserList, defaultdict, deque
from copy import deepcopy
from dataclasses import dataclass, field
from random import Random, SystemRandom
from types import MappingProxyType, SimpleNamespace

import attrs
import numpy as np
import pytest

from automata import Controller, FastController, Life, LifeCell, StateCell, WaTor
from automata.display.players.player import Player
from tests.helpers import refused
from tests.interrupts import interrupted_at_each_line


@dataclass
class Bank:
    coins: int = 0
    loans: list = field(default_factory=list)


@attrs.define
class Slotted:
    coins: int = 0


class Ledger(list):
    pages = 0


def add_one(thing, name):
    setattr(thing, name, getattr(thing, name, 0) + 1)


def add_at(thing, key):
    thing[key] += 1


def look(thing):
    """Return what a value holds, in a form that can be compared."""
    if isinstance(thing, Random | np.random.Generator | np.random.RandomState):
        return deepcopy(thing).random()
    return repr(thing), repr(getattr(thing, "pages", None))


#: Each makes a value, and changes it in place.
KEPT = {
    "list": (list, lambda it: it.append(len(it))),
    "long list": (lambda: [0] * 500, lambda it: add_at(it, 3)),
    "rows": (lambda: [[0] * 30 for _ in range(30)], lambda it: add_at(it[1], 2)),
    "dict of lists": (lambda: defaultdict(list), lambda it: it["a"].append(1)),
    "counter": (Counter, lambda it: it.update("abb")),
    "set": (set, lambda it: it.add(len(it))),
    "user list": (UserList, lambda it: it.append(1)),
    "deque": (lambda: deque(range(20), 20), lambda it: it.append(it[-1] + 1)),
    "in a tuple": (lambda: (1, []), lambda it: it[1].append(1)),
    "array": (lambda: np.zeros((3, 2)).T, lambda it: add_at(it, (0, 1))),
    "objects": (lambda: np.array([Bank()]), lambda it: add_one(it[0], "coins")),
    "bytes": (lambda: array("d"), lambda it: it.append(0.5)),
    "dataclass": (Bank, lambda it: it.loans.append(add_one(it, "coins"))),
    "slots": (Slotted, lambda it: add_one(it, "coins")),
    "subclass": (Ledger, lambda it: it.append(add_one(it, "pages"))),
    "namespace": (SimpleNamespace, lambda it: add_one(it, "days")),
    "random": (lambda: Random(1), lambda it: it.random()),
    "generator": (lambda: np.random.default_rng(1), lambda it: it.random()),
    "old generator": (lambda: np.random.RandomState(1), lambda it: it.normal()),
    "board": (lambda: WaTor(4, 3, seed=1), lambda it: it.step()),
}


def keeping(make, change, parent=Controller):
    class Keeper(parent):
        fails_at = None

        def after_generation(self):
            change(self.kept)
            self.days = getattr(self, "days", 0) + 1
            if self.generation == self.fails_at:
                raise KeyboardInterrupt

    game = Keeper(LifeCell, 3, 2)
    game.kept = make()
    return game


def after(name, times):
    make, change = KEPT[name]
    thing = make()
    for _ in range(times):
        change(thing)
    return look(thing)


@pytest.mark.parametrize("name", KEPT)
@pytest.mark.parametrize("parent", [Controller, FastController])
def test_ctrl_c_undoes_a_change_in_the_very_same_object(parent, name):
    game = keeping(*KEPT[name], parent)
    game.fails_at, kept = 3, game.kept
    with pytest.raises(KeyboardInterrupt):
        game.step(5)
    assert (game.generation, game.days, look(kept)) == (2, 2, after(name, 2))
    assert game.kept is kept


@pytest.mark.parametrize("name", KEPT)
def test_a_snapshot_can_be_restored_again_and_again_and_elsewhere(name):
    game, other = keeping(*KEPT[name]), keeping(*KEPT[name])
    start, later = game.snapshot(), game.step(2).snapshot()
    for _ in range(2):
        assert look(game.step(3).restore(later).kept) == after(name, 2)
    assert look(other.restore(later).step().kept) == after(name, 3)
    assert look(game.kept) == after(name, 2)
    assert not hasattr(game.restore(start), "days")


@pytest.mark.parametrize("name", KEPT)
def test_back_goes_back(name):
    player = Player(keeping(*KEPT[name]))
    for _ in range(3):
        player.step()
    player.back()
    player.back()
    assert (player.game.days, look(player.game.kept)) == (1, after(name, 1))
    assert player.message == ""


def test_restore_leaves_alone_the_results_that_were_taken_from_the_game():
    game, results = keeping(*KEPT["list"]), []
    start = game.snapshot()
    for steps in (0, 3, 1):
        results.append(game.restore(start).step(steps).kept)
    assert results == [[], [0, 1, 2], [0]]


def test_ctrl_c_at_any_line_leaves_attributes_that_fit_the_board():
    def make():
        return keeping(*KEPT["list"]).step()

    for game in interrupted_at_each_line(make, Controller.step):
        assert game.days == len(game.kept) == game.generation


class Equipped(Life):
    def __init__(self, file):
        super().__init__(3, 2)
        self.file, self.tools = file, {"lock": threading.Lock(), "write": file.write}
        self.bank = Bank(loans=[self])
        self.act, self.dice, self.rates = self.pay, SystemRandom(), MappingProxyType({})

    def pay(self):
        self.bank.coins += 1

    def after_generation(self):
        self.act()
        print(self.generation, file=self.file)


def test_an_open_file_is_no_part_of_the_run(tmp_path):
    with open(tmp_path / "a", "w") as a, open(tmp_path / "b", "w") as b:
        game, other = Equipped(a), Equipped(b)
        moment = game.step().snapshot()
        game.step(2).restore(moment).step()
        other.restore(moment).step(2)
        Player(game).step()
        with refused(TypeError, "Equipped cannot be copied", "outside the controller"):
            game.copy()
    assert (tmp_path / "a").read_text().split() == ["1", "2", "3", "2", "3"]
    assert (tmp_path / "b").read_text().split() == ["2", "3"]
    assert (game.bank.coins, other.bank.coins) == (3, 3)
    assert other.bank.loans[0] is other


@attrs.define(eq=False, repr=False)
class Declared(Life):
    coins: int = 0

    def __attrs_pre_init__(self):
        super().__init__(3, 2)

    def after_generation(self):
        self.coins += 1


def test_a_pickled_snapshot_has_the_fields_of_a_controller():
    moment = pickle.loads(pickle.dumps(Declared().step(2).snapshot()))
    assert Declared().restore(moment).coins == 2


def test_a_snapshot_of_a_plain_board_changes_only_the_board():
    game = Declared().step(2).restore(Life(3, 2).place("OO").snapshot())
    assert (game.coins, game.population) == (2, 2)


@pytest.mark.parametrize("parent", [Controller, FastController])
def test_restore_puts_back_only_the_parameters_that_the_run_varies(parent):
    class Pond(StateCell):
        blank, heat, wind = 0, 1, 0

        def next_state(self):
            return self.state + self.heat + self.wind

    class Summer(parent):
        def after_generation(self):
            self.set_params(heat=2 * Pond.heat)

    game = Summer(Pond, 2, 1)
    start, later = game.snapshot(), game.step(2).snapshot()
    assert game.copy().restore(start).step(2)[0, 0].state == 1 + 2
    assert game.set_params(wind=100).restore(start).step(2)[0, 0].state == 201 + 2
    assert Summer(Pond, 2, 1).restore(later).step()[0, 0].state == 1 + 2 + 4


def test_a_controller_may_keep_its_own_snapshots():
    game = keeping(set, lambda seen: seen.add(game.snapshot())).place("OOO\nO..")
    moment = game.step(40).snapshot()
    assert game.step().restore(moment).snapshot() in game.kept


def test_a_rule_may_not_keep_a_tally_in_the_controller():
    class Counted(LifeCell):
        def next_state(self):
            game.calls += 1
            return False

    game = Life(3, 2, Counted)
    game.calls = 0
    with refused(AttributeError, "middle of a step"):
        game.step()
    assert game.calls == 0


# Logs.

LOGS = {
    "numbers": (list, lambda log: log.append(len(log))),
    "rows": (list, lambda log: log.append({"n": [len(log)]})),
    "table": (dict, lambda log: log.update({len(log): [1]})),
    "queue": (deque, lambda log: log.extend([[1], [2]])),
    "last changed": (
        lambda: [[0]],
        lambda log: log.append([add_at(log[-1], 0)] and [0]),
    ),
    "emptied": (list, lambda log: log.clear() if len(log) == 229 else log.append(1)),
}


@pytest.mark.parametrize("name", LOGS)
def test_a_long_log_is_undone(name):
    game, twin = keeping(*LOGS[name]), keeping(*LOGS[name])
    game.fails_at = 230
    with pytest.raises(KeyboardInterrupt):
        game.step(300)
    assert game.kept == twin.step(229).kept


@pytest.mark.parametrize("edited_at", range(221, 231))
def test_an_old_entry_that_changes_is_undone_or_else_the_error_says_so(edited_at):
    def change(log):
        log.append([0])
        log[0][0] += len(log) == edited_at

    game = keeping(list, change)
    game.fails_at = 230
    with pytest.raises(KeyboardInterrupt) as caught:
        game.step(300)
    is_right = game.kept == [[int(edited_at < 230)], *[[0]] * 228]
    assert is_right or "old entries were changed" in caught.value.__notes__[0]
    assert is_right or 225 < edited_at < 230


class Entry:
    looks = 0

    def __getattribute__(self, name):
        Entry.looks += name == "__dict__"
        return super().__getattribute__(name)


@pytest.mark.parametrize(
    "run",
    [
        lambda game, n: game.step(n),
        lambda game, n: game.run(n, until="settled"),
        lambda game, n: [player.step() for player in [Player(game)] * n],
    ],
)
def test_twice_the_log_is_about_twice_the_work(run):
    def looks(generations):
        Entry.looks = 0
        run(keeping(list, lambda log: log.append(Entry())), generations)
        return Entry.looks

    assert 1.5 < looks(1000) / looks(500) < 2.6
