"""Wa-Tor: fish and sharks on a world that is all ocean, and shaped like a torus."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Self, Unpack

from attrs import Factory, frozen

from automata import (
    AgentCell,
    BadTypeError,
    BadValueError,
    Controller,
    Die,
    Move,
    Options,
    Stay,
    TickResult,
)


@frozen(kw_only=True)
class Water(AgentCell):
    """An empty position in the ocean.

    >>> WaTor(4, 3, {})[0, 0]
    <Water at (0, 0)>
    """

    symbol = "."
    colour = "#10243e"


@frozen(kw_only=True)
class Creature(AgentCell):
    """Something that swims, ages and breeds. To make a species, override a method.

    On its turn it `grows`. If it `survives`, it moves onto a neighbour that it
    `eats`, or else into water, and `choose` says which. If it moves and is old
    enough, it leaves its `young` behind.

    >>> class Drifter(Fish):
    ...     symbol = "d"
    ...     breed_age = 99
    ...
    ...     def choose(self, options):
    ...         return options[-1]  # The last one: south-east, if that is free.
    >>> print(WaTor(4, 3, {Drifter: 0}).place("d", at=(0, 0)).step(2))
    . . . .
    . . . .
    . . d .
    """

    #: The age at which it breeds, as soon as it can move.
    breed_age: ClassVar[int] = 2

    #: Its turns since it was born or last bred.
    age: int = 0

    def tick(self) -> TickResult:
        """Return this turn's result. It calls the methods below, so you need not copy it."""
        grown = self.grows()  # A copy: `self` is still as it was before this turn.
        if not grown.survives():
            return Die()
        left_behind: AgentCell | None
        if prey := _prey_of(self):
            target = self.choose(prey)
            grown, left_behind = grown.fed(target), None
        elif water := self.neighbours_of(Water):
            target = self.choose(water)
            left_behind = target  # It changes places with the water.
        else:
            return Stay(grown)
        if self.breeds(grown.age):
            grown, left_behind = grown.replace(age=0), self.young()
        if prey and isinstance(target, type(self)):  # To eat its own kind, it says so.
            return Move(target, grown, left_behind, others={target: None})
        return Move(target, grown, left_behind)

    def eats(self, other: AgentCell) -> bool:
        """Say whether it would eat a neighbour. By default it eats nothing."""
        return False

    def choose(self, options: Sequence[AgentCell]) -> AgentCell:
        """Return where to go, out of the prey or else the water beside it."""
        return options[int(self.rng.random() * len(options))]

    def young(self) -> AgentCell:
        """Return its newborn: by default, one of its own class with fresh fields."""
        return type(self)()

    def breeds(self, age: int) -> bool:
        """Say whether it leaves young when it moves at that age."""
        return age >= self.breed_age

    def grows(self) -> Self:
        """Return a copy that is one turn older."""
        return self.replace(age=self.age + 1)

    def survives(self) -> bool:
        """Say whether it lives on, once it has grown."""
        return True

    def fed(self, meal: AgentCell) -> Self:
        """Return what it is like after a meal."""
        return self

    @classmethod
    def check_params(cls) -> None:
        """Refuse an age or an energy that is not a number from 0 up."""
        for name in ("breed_age", "birth_energy", "energy_per_fish"):
            value = getattr(cls, name, 0)
            if not isinstance(value, property) and not (
                hasattr(value, "__float__") and value >= 0
            ):
                raise BadValueError(
                    f"{cls.__name__}.{name} must be 0 or more, not {value!r}."
                )


def _prey_of(creature: Creature) -> list[AgentCell]:
    """Return the neighbours that a creature eats."""
    if type(creature).eats is Creature.eats:
        # It eats nothing. Asking about each neighbour would slow an ocean by a tenth.
        return []
    # On a very narrow torus a creature is its own neighbour, but never its own prey.
    return [c for c in creature.neighbours if creature.eats(c) and c is not creature]


@frozen(kw_only=True)
class Fish(Creature):
    """A creature that never goes hungry.

    >>> WaTor(3, 1, {}).place([[Fish(age=1)]]).step().census()
    {'Water': 1, 'Fish': 2, 'Shark': 0}
    """

    symbol = "f"
    colour = "#56b4e9"


@frozen(kw_only=True)
class Shark(Creature):
    """A creature that eats fish, and dies when its energy runs out.

    >>> WaTor(2, 1, {}).place("S f")[0, 0].tick().cell
    <Shark: age=1, energy=3>
    """

    symbol = "S"
    colour = "#f0841c"
    breed_age = 12
    #: The energy of a newborn.
    birth_energy: ClassVar[int] = 3
    #: The energy that a meal gives.
    energy_per_fish: ClassVar[int] = 1

    #: It loses one on each turn, and dies at 0.
    energy: int = Factory(lambda self: self.birth_energy, takes_self=True)

    def eats(self, other: AgentCell) -> bool:
        """Say whether the neighbour is a fish of any kind."""
        return isinstance(other, Fish)

    def grows(self) -> Self:
        """Return a copy that is one turn older, with one energy less."""
        return self.replace(age=self.age + 1, energy=self.energy - 1)

    def survives(self) -> bool:
        """Say whether it has any energy left."""
        return self.energy > 0

    def fed(self, meal: AgentCell) -> Self:
        """Return a copy with the energy of the meal added."""
        return self.replace(energy=self.energy + self.energy_per_fish)


class WaTor(Controller[AgentCell]):
    """An ocean on a torus, with `population` scattered over it as ``{kind: count}``.

    By default, 30% of the cells are fish and 5% are sharks. It takes the options
    of `Controller`, and has all of its methods.

    >>> ocean = WaTor(50, 50, seed=1)
    >>> ocean.census()
    {'Water': 1625, 'Fish': 750, 'Shark': 125}
    >>> history = ocean.run(20)
    >>> max(history["Fish"]) > 750
    True
    """

    def __init__(
        self,
        width: int | None = None,
        height: int | None = None,
        population: Mapping[Any, int] | None = None,
        **options: Unpack[Options],
    ) -> None:
        if options.get("space") is None:
            options.setdefault("boundary", "torus")
        super().__init__(Water, width, height, **options)
        if population is None:
            population = usual_population(len(self.cells))
        if not isinstance(population, Mapping):
            raise BadTypeError(
                f"The population is {{kind: count}}, as in {{Fish: 50}}, not {population!r}."
            )
        for kind in _first_in_the_census(population):
            self.scatter(kind, 0)  # This puts none in, but gives the kind its line.
        for kind, count in population.items():
            self.scatter(kind, count)


def _first_in_the_census(population: Mapping[Any, int]) -> Iterator[type]:
    """Yield the fish and the shark, except where another kind has taken the symbol."""
    kinds = [kind if isinstance(kind, type) else type(kind) for kind in population]
    symbols = [getattr(kind, "symbol", "") for kind in kinds]
    for usual in (Fish, Shark):
        same_name = [kind for kind in kinds if kind.__name__ == usual.__name__]
        if same_name:  # For example, Fish.with_params(breed_age=3).
            yield same_name[0]
        elif usual.symbol not in symbols:
            yield usual


def usual_population(
    area: int, fish: type[Fish] = Fish, shark: type[Shark] = Shark
) -> dict[type[Creature], int]:
    """Return 30% fish and 5% sharks, for an ocean with that many cells."""
    return {fish: area * 30 // 100, shark: area * 5 // 100}


def scene(
    width: int = 50,
    height: int = 50,
    fish: type[Fish] = Fish,
    shark: type[Shark] = Shark,
    **options: Unpack[Options],
) -> WaTor:
    """Return the ocean that the command ``automata run wator`` shows."""
    return WaTor(
        width, height, usual_population(width * height, fish, shark), **options
    )
