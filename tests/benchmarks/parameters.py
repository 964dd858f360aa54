"""What it costs for a board to have its own value of a parameter."""

from automata import Controller, Fish, Shark, StateCell, WaTor
from tests.benchmarks.timing import report, seconds, side_by_side


def smallest_rule(next_state):
    """Return a new class, since a class stays slower once any board has changed it."""
    body = {"blank": 0, "rate": 1, "next_state": next_state}
    return type("Smallest", (StateCell,), body)


RULES = {
    "self.chance(self.rate)": lambda self: self.chance(self.rate),
    "self.state + self.rate": lambda self: self.state + self.rate,
    "self.state + type(self).rate": lambda self: self.state + type(self).rate,
    "self.rate": lambda self: self.rate,  # All of its time goes on reading the value.
}


def smallest():
    for text, next_state in RULES.items():
        plain, other = smallest_rule(next_state), smallest_rule(next_state)
        games = [Controller(rule, 128, 128) for rule in (plain, other, other)]
        games[1].set_params(rate=1)
        unchanged, changed, beside = side_by_side(*(g.step for g in games), repeats=100)
        assert str(games[0]) == str(games[1]) == str(games[2])
        report(f"{text}: changed", changed / unchanged, "times as long", at_most=2)
        report(f"{text}: changed on another board", beside / unchanged, "times as long")


def ocean():
    class Cod(Fish):
        breed_age = 2

    class Mako(Shark):
        breed_age, birth_energy, energy_per_fish = 12, 3, 1

    return WaTor(100, 100, {Cod: 3000, Mako: 500}, seed=1), Cod, Mako


def wator():
    """Every parameter is set to the value that it had, so that the runs are the same."""
    (plain, _, _), (changed, fish, shark) = ocean(), ocean()
    changed.set_params(fish, breed_age=2)
    changed.set_params(shark, breed_age=12, birth_energy=3, energy_per_fish=1)
    before = after = 0
    for _ in range(200):
        before += seconds(plain.step, 1)
        after += seconds(changed.step, 1)
    assert str(plain) == str(changed)
    report(
        "Wa-Tor, every parameter changed", after / before, "times as long", at_most=1.1
    )


def main():
    smallest()
    wator()
