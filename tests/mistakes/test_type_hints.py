"""On Python 3.14, an annotation may name what is defined later, or never."""

import sys

import pytest

from tests.helpers import python

pytestmark = pytest.mark.skipif(
    sys.version_info < (3, 14), reason="Annotations are lazy only from Python 3.14."
)

CLASSES = """
from typing import TYPE_CHECKING, ClassVar
import attrs, copy, pickle
from automata import *
if TYPE_CHECKING:
    from collections.abc import Sequence
    from numbers import Real

class Conway(LifeCell):
    birth: ClassVar[Real] = 3
    def count(self, cells: Sequence[Conway]) -> Real:
        return sum(cell.alive for cell in cells)
    def next_state(self) -> Real:
        n = self.count(cells=self.neighbours)
        return n == self.birth or (self.alive and n == 2)

@attrs.frozen
class Walker(AgentCell):
    path: Sequence[Later] = ()
    def tick(self) -> Later:
        return Stay(self.replace(path=(*self.path, 1)))

class Minnow(Fish):
    breed_age: ClassVar[Real] = 1

class Pond(Life):
    def __init__(self, side: Real) -> None:
        super().__init__(side, side, Conway)
"""


def test_correct_classes_work_everywhere():
    uses = """
check_rule(Conway, "B3/S23")
game = Pond(5).place("blinker").step()
explain(game, 2, 2), copy.deepcopy(game), pickle.dumps(game), save(game, "a.rle")
fast = FastController(Conway.with_params(birth=3), 5, 5).place("blinker").step()
print(str(fast) == str(game), Controller(Walker, 1, 1).scatter(Walker, 0).step().generation)
print(WaTor(5, 5, {Minnow: 1}, seed=1).step(3).count(Minnow) > 1)
"""
    result = python("-c", CLASSES + uses)
    assert (result.stdout.split(), result.stderr) == (["True", "1", "True"], "")


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ("Pond(sde=5)", "'side'"),
        ("class Old(Conway):\n    age: Real\nLife(3, 3, Old)", "looks like a field"),
        (
            "class Slip(Conway):\n    def next_state(self): return self.count(cels=[])\n"
            "Life(3, 3, Slip).step()",
            "'cells'",
        ),
    ],
)
def test_a_mistake_gets_its_own_error(mistake, words):
    errors = python("-c", CLASSES + mistake).stderr
    assert words in errors
    assert "NameError" not in errors
