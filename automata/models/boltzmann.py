"""Boltzmann's wealth: people who meet give coins away at random, and a few grow rich."""

from typing import Unpack

from attrs import frozen

from automata import AgentCell, Colour, Controller, Move, Options, TickResult


class Floor(AgentCell):
    pass


@frozen
class Person(AgentCell):
    """It steps to a neighbouring position, and gives a coin to someone there if it can."""

    coins: int = 1

    def tick(self) -> TickResult:
        to = self.rng.choice(self.neighbours or [self])
        # On a very narrow torus a person is its own neighbour.
        people = [other for other in to.here(Person) if other is not self]
        if not (self.coins and people):
            return Move(to, self)
        other = self.rng.choice(people)
        paid = {other: other.replace(coins=other.coins + 1)}
        return Move(to, self.replace(coins=self.coins - 1), others=paid)

    @property
    def colour(self) -> Colour:
        shades = ("#c9c7bf", "#96cdbe", "#2d82aa", "#1d3557")
        return shades[self.coins] if self.coins < len(shades) else "#e69f00"


def gini(town: Controller[AgentCell]) -> float:
    """Return the Gini coefficient: 0 if all have the same, and near 1 if one has it all."""
    coins = sorted(person.coins for person in town.agents(Person))
    size, total = len(coins), sum(coins)
    weighted = sum((2 * rank + 1 - size) * own for rank, own in enumerate(coins))
    return weighted / (size * total) if total else 0.0


def scene(
    width: int = 10,
    height: int = 10,
    person: type[Person] = Person,
    **options: Unpack[Options],
) -> Controller[AgentCell]:
    options.setdefault("capacity", None)
    town: Controller[AgentCell] = Controller(Floor, width, height, **options)
    return town.scatter(person, width * height)
