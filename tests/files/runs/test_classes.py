"""Finding a run's classes, which may have been edited since it was saved."""

import itertools
import sys
import warnings
from pathlib import Path
from textwrap import dedent
from types import ModuleType

import pytest

from automata import Controller, Fish, WaTor, load, save
from automata.models import wolf_sheep
from tests.files.runs import learners
from tests.files.runs.samples import small
from tests.files.runs.seeing import assert_goes_on_alike, reloaded
from tests.helpers import refused, warned

RULES = """
import dataclasses, enum, typing
import attrs
from automata import *

class Mood(enum.Enum):
    CALM = 1
    CROSS = 2

@attrs.frozen
class Genes:
    size: int = 1

@dataclasses.dataclass(frozen=True)
class Tag:
    text: str = "a"

class Home(typing.NamedTuple):
    x: int = 0

@attrs.define
class Grass(StateCell):
    states = ("bare", "green")
    growth = 0.5
    damp: float = 0.0

    def next_state(self):
        return "green" if self.chance(self.growth) else "bare"

class Empty(AgentCell):
    pass

@attrs.frozen
class Animal(AgentCell):
    appetite = 2
    energy: int = 5
    mood: Mood = Mood.CROSS
    extras: tuple[Genes, Tag, Home] = (Genes(), Tag(), Home())

    def tick(self):
        return Stay(self.replace(energy=self.energy - self.appetite))

class Sheep(Animal):
    pass
"""


def module(*edits, name="rules"):
    """Return the module above, as it is after some replacements of old text by new."""
    source, made = RULES, ModuleType(name)
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, name, made)
        exec(dedent(source), vars(made))
    return made


def meadow(rules):
    game = Controller(rules.Empty, 4, 2, ground=rules.Grass, seed=1)
    game[1, 0], game[2, 1] = rules.Sheep(energy=9), rules.Sheep()
    game.ground[0, 0].state = "green"
    return game


def loaded_after(*edits):
    save(meadow(module()), "run.json")
    return load("run.json", classes=module(*edits))


def test_every_way_to_give_the_classes():
    save(meadow(module(name="__main__")), "run.json")
    rules = module()
    three = [rules.Empty, rules.Sheep, rules.Grass]  # The rest are found from these.
    variants = {rules.Empty, rules.Sheep.with_params(appetite=9), rules.Grass, Fish}
    for classes in [
        rules,
        vars(rules),
        [rules],
        variants,
        *itertools.permutations(three),
    ]:
        game = load("run.json", classes=classes)
        assert (type(game[1, 0]), game[1, 0].mood) == (rules.Sheep, rules.Mood.CROSS)


def test_a_missing_class_is_named_and_ours_does_not_stand_in():
    rules = module()
    save(meadow(rules), "run.json")
    for classes in ([], [wolf_sheep]):
        with refused(ValueError, "run.json", "class Sheep", "classes=[", "--classes"):
            load("run.json", classes=[rules.Empty, rules.Grass, *classes])


def test_a_learners_class_does_not_stand_in_for_ours():
    game = small("wolf-sheep")
    assert_goes_on_alike(game, reloaded(game, module()))


@pytest.mark.parametrize("classes", ["rules.py", ["Sheep"], [Fish()], 3, Path("a.py")])
def test_what_is_not_a_class(classes):
    with refused(TypeError, "classes is a list"):
        reloaded(WaTor(3, 2), classes)


def test_classes_with_one_name_are_told_apart_by_their_modules():
    mine, yours = module(name="mine"), module(name="yours")
    game = meadow(mine)
    game[0, 0] = mine.Sheep(extras=(yours.Genes(), mine.Genes()))
    for classes in ([mine, yours], [yours, mine]):
        assert reloaded(game, classes)[0, 0].extras == game[0, 0].extras
    with refused(ValueError, "two different classes called Genes"):
        load("run.json", mine)
    with refused(ValueError, "one class called Empty", "2 were given"):
        load("run.json", [module(name="one"), module(name="two")])
    game[3, 0] = mine.Sheep(extras=(module(name="mine").Genes(),))
    with refused(ValueError, "two different classes are called Genes"):
        save(game, "run.json")


@pytest.mark.parametrize(
    ("old", "gained", "question", "answer"),
    [
        ("energy: int = 5", "age: int = 3", "game[1, 0].age", 3),
        (
            "energy: int = 5",
            "most: int = attrs.Factory(lambda self: 2 * self.energy, takes_self=True)",
            "game[1, 0].most",
            18,
        ),
        ("energy: int = 5", "n: int = attrs.field(default='4', converter=int)", "game[1, 0].n", 4),
        ("damp: float = 0.0", "slope: int = 7", "game.ground[3, 1].slope", 7),
        ("size: int = 1", "hue: str = 'red'", "game[1, 0].extras[0].hue", "red"),
        ('text: str = "a"', "n: int = 2", "game[1, 0].extras[1].n", 2),
        ("x: int = 0", "y: int = 8", "game[1, 0].extras[2]", (0, 8)),
    ],
)  # fmt: skip
def test_a_field_that_was_gained_has_its_default(old, gained, question, answer):
    game = loaded_after(old, f"{old}\n    {gained}")
    assert eval(question, {"game": game.step()}) == answer
    assert game[1, 0].energy == 7


@pytest.mark.parametrize("states", ['("green", "bare")', '("bare", "dry", "green")'])
def test_states_may_be_moved_or_gained(states):
    game = loaded_after('("bare", "green")', states)
    assert [cell.state for cell in game.ground] == ["green"] + ["bare"] * 7


def test_members_of_an_enum_go_by_name():
    assert (
        loaded_after("CALM = 1", "CALM = 2", "CROSS = 2", "CROSS = 1")[1, 0].mood.value
        == 1
    )


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        (["energy", "power"], ["Sheep", "'energy'"]),
        (["damp: float = 0.0", ""], ["Grass", "'damp'"]),
        (["size: int", "length: int"], ["Genes", "'size'"]),
        (["text: str", "word: str"], ["Tag", "'text'"]),
        (["x: int", "y: int"], ["Home", "'x'"]),
        (['"bare"', '"brown"'], ["Grass", "'bare'"]),
        (
            ['states = ("bare", "green")', "blank = 0.0"],
            ["Grass", "'bare'", "a number"],
        ),
        (["CROSS", "ANGRY"], ["Mood", "'CROSS'"]),
        (["energy: int = 5", "age: int\n    energy: int = 5"], ["'age'", "default"]),
        (["class Sheep(Animal)", "class Sheep(LifeCell)"], ["Sheep", "AgentCell"]),
        (["@attrs.frozen\nclass Genes", "class Genes"], ["Genes", "frozen record"]),
    ],
)
def test_a_class_that_no_longer_fits_is_refused_by_name(edits, words):
    with refused(ValueError, "run.json", *words):
        loaded_after(*edits)


def test_a_parameter_that_was_given_and_is_gone():
    save(meadow(module()).set_params(growth=0.1), "run.json")
    with refused(TypeError, "run.json", "Grass", "'growth'"):
        load("run.json", module("growth", "speed"))


def test_a_parameter_that_was_edited_keeps_its_saved_value():
    with warned("Sheep.appetite is 2 in the saved run, and 4"):
        game = loaded_after("appetite = 2", "appetite = 4")
    assert game.step()[1, 0].energy == 7
    with warned("Grass.growth is 0.5 in the saved run, and 0"):
        game = loaded_after("growth = 0.5", "growth = 0")
    assert str(game.step(3)) == str(meadow(module()).step(3))


def test_a_parameter_that_was_assigned_to_a_class(monkeypatch):
    monkeypatch.setattr(Fish, "breed_age", 7)
    ocean = WaTor(9, 7, seed=1)
    save(ocean, "run.json")
    future = repr(ocean.step(9))
    monkeypatch.setattr(Fish, "breed_age", 2)
    with warned("Fish.breed_age is 7"):
        assert repr(load("run.json").step(9)) == future


def test_a_parameter_that_is_read_by_class_name_keeps_its_saved_value():
    with warned("Grass.growth is 0.5 in the saved run"):
        game = loaded_after("0.5", "1", "self.growth", "Grass.growth")
    assert str(game.step(3)) == str(meadow(module()).step(3))


def test_a_parameter_that_is_gone_gets_a_warning():
    with warned("Grass", "'growth'", "none now"):
        loaded_after("growth", "speed")


def test_new_looks_and_mended_methods_are_taken_up_in_silence():
    edits = [
        "- self.appetite",
        "+ self.appetite",
        "growth = 0.5",
        'growth = 0.5; symbols = "_^"',
    ]
    game = loaded_after(*edits).step()
    assert game[1, 0].energy == 11
    assert set(str(game.ground)) == set("_^ \n")


def test_loading_does_not_call_a_controllers_init(monkeypatch):
    save(learners.Reserve(3), "run.json")
    monkeypatch.setattr(learners.Reserve, "__init__", None)
    assert load("run.json", learners).population == 3


SEASONS = """class Seasons(Controller):
    length = 3
    log = []

    def after_generation(self):
        self.log.append(self.generation % self.length)

class Sheep(Animal):"""


def test_the_values_in_the_body_of_a_controller():
    rules = module("class Sheep(Animal):", SEASONS)
    save(rules.Seasons(rules.Grass, 3, 2).step(2), "run.json")
    rules = module("class Sheep(Animal):", SEASONS, "length = 3", "length = 9")
    with warned("Seasons.length is 3 in the saved run"):
        assert load("run.json", rules).step(2).log == [1, 2, 0, 1]
    assert (rules.Seasons.length, rules.Seasons.log) == (9, [])


def test_the_parameters_of_a_kind_that_is_not_born_yet():
    lambs = [
        "class Sheep(Animal):\n    pass",
        "class Lamb(Animal):\n    appetite = 1\n"
        "class Sheep(Animal):\n    def tick(self): return Stay(Lamb())",
    ]
    save(meadow(module(*lambs)), "run.json")
    with warned("Lamb.appetite is 1 in the saved run"):
        game = load("run.json", module(*lambs, "appetite = 1", "appetite = 3"))
    assert game.step(2)[1, 0].energy == 4


FARM = """class Farm(Controller):
    def __init__(self, appetite):
        {owner}.appetite = appetite
        super().__init__(Empty, 2, 1)
        self[0, 0] = Sheep(energy=20)

    appetite = 2

class Sheep(Animal):"""


@pytest.mark.parametrize("owner", ["Sheep", "Animal", "Farm"])
def test_a_value_that_a_controllers_init_assigned_to_a_class(owner):
    edits = ["class Sheep(Animal):", FARM.format(owner=owner)]
    edits += ["- self.appetite", f"- {owner}.appetite"]
    save(module(*edits).Farm(7), "run.json")
    rules = module(*edits)
    with warned("appetite is 7 in the saved run"):
        game = load("run.json", rules).step()
    assert (type(game[0, 0]), game[0, 0].energy) == (rules.Sheep, 13)
    with warnings.catch_warnings(action="ignore"):
        assert reloaded(game, rules).step()[0, 0].energy == 6
    assert getattr(rules, owner).appetite == 2


def test_a_name_at_the_prompt_comes_before_an_older_definition():
    old, new = module(), module()
    save(meadow(old), "run.json")
    names = {**vars(new), "Greedy": old.Sheep.with_params(appetite=9)}
    assert type(load("run.json", names)[1, 0]) is new.Sheep
    assert type(load("run.json", {"rules": new})[1, 0]) is new.Sheep
