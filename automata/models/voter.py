"""The voter model, on a small world: each person takes up the opinion of one friend."""

from random import Random, randrange
from typing import Unpack

from automata import Controller, Network, Options, StateCell


class Voter(StateCell[str]):
    states = ("gold", "blue")
    symbols = "gb"
    colours = ("#e69f00", "#0072b2")
    order = "random"

    def next_state(self) -> str:
        return self.rng.choice(self.neighbours).state if self.neighbours else self.state


def small_world(size: int, shortcuts: float, rng: Random) -> dict[int, set[int]]:
    """Return a ring in which each knows the nearest four, and a few know someone far away."""
    friends: dict[int, set[int]] = {person: set() for person in range(size)}
    for person in friends:
        far = [rng.randrange(size)] if rng.random() < shortcuts else []
        for other in {(person + 1) % size, (person + 2) % size, *far} - {person}:
            friends[person].add(other)
            friends[other].add(person)
    return friends


def scene(
    width: int = 12,
    height: int = 10,
    rule: type[Voter] = Voter,
    **options: Unpack[Options],
) -> Controller[Voter]:
    """Return width x height people. The seed decides their friends, as well as the run."""
    if options.get("seed") is None:
        options["seed"] = randrange(10**6)
    rng = Random(f"friends {options['seed']}")
    options["space"] = Network(small_world(width * height, 0.2, rng))
    return Controller(rule, **options).randomise(0.5)
