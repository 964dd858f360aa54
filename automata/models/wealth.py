"""Everyone starts alike and gives coins away at random, and yet a few grow rich."""

from typing import Unpack

from attrs import frozen

from automata import AgentCell, Colour, Controller, Move, Options, Stay, TickResult


class Empty(AgentCell):
    pass


@frozen
class Person(AgentCell):
    """On its turn it gives a coin to a neighbour, if it can, and takes a step."""

    coins: int = 1

    def tick(self) -> TickResult:
        me, gifts = self, {}
        # On a very narrow torus a person is its own neighbour.
        people = [other for other in self.neighbours_of(Person) if other is not self]
        if self.coins and people:
            other = self.rng.choice(people)
            me = self.replace(coins=self.coins - 1)
            gifts[other] = other.replace(coins=other.coins + 1)
        if room := self.neighbours_of(Empty):
            return Move(self.rng.choice(room), me, others=gifts)
        return Stay(me, others=gifts)

    @property
    def symbol(self) -> str:
        return str(self.coins)

    @property
    def colour(self) -> Colour:
        shades = ("#c9c7bf", "#96cdbe", "#2d82aa", "#1d3557")
        return shades[self.coins] if self.coins < len(shades) else "#e69f00"


def scene(
    width: int = 30,
    height: int = 20,
    person: type[Person] = Person,
    **options: Unpack[Options],
) -> Controller[AgentCell]:
    options.setdefault("boundary", "torus")
    town: Controller[AgentCell] = Controller(Empty, width, height, **options)
    return town.scatter(person, width * height // 2)
