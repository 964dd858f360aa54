"""Programs with one mistake each. The line to blame ends with "# here"."""

LIFE = """\
from automata import *
class Mine(LifeCell):
{}
Life(6, 5, Mine).place("blinker").step()
"""
DRAWN = """\
from automata import *
class Mine(LifeCell):
{}
animate(Life(6, 5, Mine).place("blinker"), generations=1)
"""
OCEAN = """\
from automata import *
class Mine(Shark):
{}
WaTor(6, 5, {{Fish: 9, Mine: 3}}, seed=1).step()
"""

#: This one is right, but it takes more of the stack than a browser gives unasked.
FIBONACCI = """\
from functools import cache
@cache
def f(n):
    return n if n < 2 else f(n - 1) + f(n - 2)
print(f(400) % 10**10)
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
    "2 or 3": LIFE.format("""\
    def next_state(self):
        if self.alive:
            return self.live_neighbours() == 2 or 3  # here
        return self.live_neighbours() == 3"""),
    "3 or 6, after a constant": LIFE.format("""\
    def next_state(self):
        if self.alive:
            return True
        return self.live_neighbours() == 3 or 6  # here"""),
    "a count, among other returns": LIFE.format("""\
    def next_state(self):
        if self.alive:
            return self.live_neighbours() in (2, 3)
        if self.x == 0:
            return False
        return self.live_neighbours()  # here"""),
    "a misspelt colour": DRAWN.format("""\
    size = 3
    colour = "gren"  # here"""),
    "a misspelt colour among several": DRAWN.format("""\
    colours = {
        False: "white",
        True: "dark blue",  # here
    }"""),
    "a misspelt colour in a property": DRAWN.format("""\
    @property
    def colour(self):
        if self.alive:
            return "#ff000"  # here
        return "white\""""),
    "a colour past 255": DRAWN.format("""\
    size = 3
    colour = (0, 300, 0)  # here"""),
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
