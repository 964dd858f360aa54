"""Programs with one mistake each. The line to blame ends with "# here"."""

LIFE = """\
from automata import *
class Mine(LifeCell):
{}
Life(6, 5, Mine).place("blinker").step()
"""
OCEAN = """\
from automata import *
class Mine(Shark):
{}
WaTor(6, 5, {{Fish: 9, Mine: 3}}, seed=1).step()
"""

MISTAKES = {
    "no brackets": LIFE.format("""\
    def next_state(self):
        if self.live_neighbours == 3:  # here
            return True
        return False"""),
    "no brackets, in a sum": LIFE.format("""\
    def next_state(self):
        return self.live_neighbours + 1 > 3  # here"""),
    "a misspelt rule": LIFE.format("""\
    size = 3

    def next_stat(self):  # here
        return True"""),
    "a misspelt parameter": OCEAN.format("""\
    symbol = "m"

    bread_age = 3  # here"""),
    "no return": LIFE.format("""\
    def next_state(self):
        if self.alive:
            return True
        self.live_neighbours() == 3  # here"""),
    "no else": LIFE.format("""\
    def next_state(self):
        if self.alive:  # here
            return True"""),
    "not a state": LIFE.format("""\
    def next_state(self):
        count = self.live_neighbours()
        return "alive" if count else False  # here"""),
    "no self in the def": LIFE.format("""\
    def next_state():  # here
        return True"""),
    "no self before a name": LIFE.format("""\
    def next_state(self):
        return live_neighbours() == 3  # here"""),
    "no self in a helper": LIFE.format("""\
    def next_state(self):
        return self.helper()

    def helper():  # here
        return True"""),
    "no self in an override": OCEAN.format("""\
    def survives():  # here
        return False"""),
    "no self before another argument": OCEAN.format("""\
    def breeds(age):  # here
        return True"""),
    "an argument too many, which is no fault of the def": LIFE.format("""\
    def next_state(self):
        return self.helper(3)  # here

    def helper(self):
        return True"""),
    "no return from a turn": OCEAN.format("""\
    def tick(self):
        Stay(self)  # here"""),
    "a field with no decorator": OCEAN.format("""\
    symbol = "m"
    teeth: int  # here"""),
}


def line_to_blame(program):
    """Return the number and the text of the line that ends with "# here"."""
    lines = enumerate(program.splitlines(), 1)
    return next((n, line.strip()) for n, line in lines if line.endswith("# here"))
