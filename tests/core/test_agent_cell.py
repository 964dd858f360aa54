"""What an agent carries with it as it moves."""

import copy

import attrs
import pytest

from automata import Fish, WaTor
from tests.helpers import python, refused


def test_attributes_from_a_handwritten_init_survive_too():
    class Named(Fish):
        def __init__(self, name="young"):
            super().__init__()
            self.name = name

    ocean = WaTor(5, 4, {Named("Wanda"): 1}).step(2).copy()
    assert {cell.name for cell in ocean if isinstance(cell, Named)} == {
        "Wanda",
        "young",
    }


@attrs.define(slots=False)
class Tortoise(Fish):
    shell: int = 1


def test_replace_changes_a_field_of_a_class_without_slots():
    older = Tortoise(age=3).replace(shell=2)
    assert (older.age, older.shell, older.replace(age=4).shell) == (3, 2, 2)


def test_attrs_can_take_an_agent_apart_without_following_its_neighbours():
    fish = WaTor(3, 2, {Fish(age=5): 6})[0, 0]
    assert attrs.asdict(fish)["age"] == attrs.evolve(fish).age == 5


@pytest.mark.parametrize(
    "ask",
    [
        lambda fish: fish.x,
        lambda fish: fish.neighbours,
        lambda fish: fish.neighbours_of(Fish),
        lambda fish: fish.neighbour(1, 0),
        lambda fish: fish.pick(Fish),
        lambda fish: fish.tick(),
        lambda fish: fish.chance(0.5),
    ],
)
def test_an_agent_that_is_on_no_board_says_so(ask):
    for fish in (Fish(), copy.copy(WaTor(1, 1, {Fish: 1})[0, 0])):
        with refused(ValueError, "not on a board"):
            ask(fish)


SENT_WHOLE = """
import subprocess, sys, attrs, cloudpickle
from automata import Fish

@attrs.define(slots={slots})
class Tagged(Fish):
    tag: int = 1

class Plain(Tagged):
    pass

fish = {name}(age=2).replace(tag=5)
code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).replace(age=4, tag=3))"
subprocess.run([sys.executable, "-c", code], input=cloudpickle.dumps(fish), check=True)
"""


@pytest.mark.parametrize("name", ["Tagged", "Plain"])
@pytest.mark.parametrize("slots", [False, True])
def test_replace_works_on_a_class_that_was_sent_whole_to_another_process(slots, name):
    result = python("-c", SENT_WHOLE.format(slots=slots, name=name))
    assert result.stdout.strip() == f"<{name}: age=4, tag=3>", result.stderr
