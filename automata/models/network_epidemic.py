"""An epidemic on a random network. Each case has one chance to infect each contact."""

from random import Random, randrange
from typing import Unpack

from automata import Controller, Network, Options, StateCell


class Contact(StateCell[str]):
    states = ("susceptible", "infected", "recovered")
    symbols = ".IR"
    colours = ("#e8eef2", "#d55e00", "#56b4e9")
    infection = 0.5  # The chance that a link passes it on.

    def next_state(self) -> str:
        if self.state != "susceptible":
            return "recovered"
        escape = (1 - self.infection) ** self.count("infected")
        return "infected" if self.chance(1 - escape) else self.state


def random_graph(size: int, mean_degree: float, rng: Random) -> dict[int, set[int]]:
    """Return Erdős and Rényi's graph, whose links join pairs that are drawn at random."""
    contacts: dict[int, set[int]] = {person: set() for person in range(size)}
    links = min(round(size * mean_degree / 2), size * (size - 1) // 2)
    while links:
        one, other = rng.sample(range(size), 2)
        if other not in contacts[one]:
            contacts[one].add(other)
            contacts[other].add(one)
            links -= 1
    return contacts


def scene(
    width: int = 15,
    height: int = 10,
    rule: type[Contact] = Contact,
    **options: Unpack[Options],
) -> Controller[Contact]:
    """Return width x height people. The seed decides their contacts, as well as the run."""
    if options.get("seed") is None:
        options["seed"] = randrange(10**6)
    rng = Random(f"contacts {options['seed']}")
    options["space"] = Network(random_graph(width * height, 4, rng))
    return Controller(rule, **options).scatter("infected", min(3, width))
