"""The grid of a FastWaTor: arrays of kinds and ages, and agents on demand.

The ocean is cut into an even number of stripes, at rows that change each generation.
Every other stripe takes its turns at once, and then the rest do. No creature can
reach across a whole stripe, so two threads never touch the same position.
"""

import inspect
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from weakref import WeakValueDictionary

import attrs
import numpy as np

from automata.core.agent_cell import AgentCell
from automata.core.agent_grid import AgentGrid
from automata.core.boundary import Fixed, Torus
from automata.core.cell import rebuild
from automata.core.grid import Change
from automata.core.parameters import is_number, parameters
from automata.errors import BadValueError
from automata.fast.banded import BandedGrid, OnDemand
from automata.fast.crew import Crew
from automata.fast.lookup import count_values
from automata.fast.ocean_kernel import SPECIES, SQUARE, swim
from automata.fast.tools import Array, thread_count
from automata.models.wator import Fish, Shark, Water

MAX_CELLS = 25_000_000
STRIPE_ROWS = 16
#: An ocean of up to this many cells is too small to be worth a second thread.
SMALL_CELLS = 20_000
_ROLES = (Water, Fish, Shark)


class OceanGrid(BandedGrid, AgentGrid):
    """Fish and sharks as numbers."""

    sort = "FastWaTor"
    built = (*AgentGrid.built, "numbered", "squares", "made")

    def check_size(self) -> None:
        size = self.geometry
        if size.area > MAX_CELLS:
            raise BadValueError(
                f"A {size.width}x{size.height} ocean is past the "
                f"limit of {MAX_CELLS:,} cells."
            )
        if self.order != "shuffled" or not isinstance(size.boundary, Torus | Fixed):
            raise BadValueError(
                'FastWaTor runs in the "shuffled" order, on a torus or inside a fixed '
                "edge. For anything else, use WaTor."
            )

    def build(self) -> None:
        area, shape = self.geometry.area, self.geometry.neighbourhood
        self.numbered, self.squares = np.zeros(area, np.uint8), np.zeros(area, SQUARE)
        #: The agents that are in use, so that each position has just one.
        self.made: WeakValueDictionary[int, AgentCell] = WeakValueDictionary()
        lazy: Any = (
            OnDemand(area, self._agent_at),
            OnDemand(area, lambda i: lambda _: self.around(i, shape)),
        )
        self.cells, self.nearby = lazy

    def enrol(self, cls: type[AgentCell]) -> type[AgentCell]:
        if cls not in self.classes:
            _check_species(cls)
            if cls.__name__ in self.kinds:  # Each name has one row of parameters.
                self._check_namesake(cls)
                self.classes[cls] = self.kinds[cls.__name__]
            elif len(self.kinds) > 255:
                raise BadValueError("FastWaTor holds at most 255 species. Use WaTor.")
        return super().enrol(cls)

    def _check_namesake(self, cls: type[AgentCell]) -> None:
        if parameters(cls) == parameters(self.kinds[cls.__name__]):
            return
        if self.census()[cls.__name__]:
            raise BadValueError(
                f"FastWaTor already has a {cls.__name__} with other parameters. Make this "
                "one a subclass with a name of its own, or use WaTor."
            )
        self.kinds[cls.__name__] = cls
        self.families.clear()

    # Turns.

    def advance(self, generations: int) -> None:
        for cls in self.kinds.values():
            _check_species(cls)
        size = self.geometry
        species = np.array([_row(cls) for cls in self.kinds.values()], SPECIES)
        offsets = np.array(size.neighbourhood.offsets, np.int64).reshape(-1, 2)

        def work(stripes: Array) -> None:
            torus, turn = (
                isinstance(size.boundary, Torus),
                self.generation % (2**32 - 1) + 1,
            )
            swim(
                self.numbered,
                self.squares,
                species,
                offsets,
                size.width,
                torus,
                stripes,
                turn,
            )

        threads = thread_count(self.threads) if size.area > SMALL_CELLS else 1
        with Crew(threads) as crew:
            for _ in range(generations):
                # Creatures move in place, so half a generation could not be undone.
                crew.stop_if_asked()
                for half in self._stripes():
                    shares = np.array_split(half, min(4 * threads, len(half)))
                    crew.share(work, shares, stoppable=False)
                self.generation += 1
                self.made.clear()

    def _stripes(self) -> list[Array]:
        """Return the two sets of stripes, as rows of (first row, row after, seed)."""
        height = self.geometry.height
        least = 2 * max(STRIPE_ROWS // 2, self.geometry.neighbourhood.radius)
        count, shift = height // (2 * least) * 2 or 1, self.rng.randrange(height)
        cuts = [shift + height * n // count for n in range(count + 1)]
        stripes = [
            (cuts[n], cuts[n + 1], self.rng.getrandbits(63)) for n in range(count)
        ]
        return [
            np.array(half, np.int64) for half in (stripes[::2], stripes[1::2]) if half
        ]

    # Values.

    def _agent_at(self, index: int) -> AgentCell:
        agent = self.made.get(index)
        if agent is None:
            cls, square = self.known_values()[self.numbered[index]], self.squares[index]
            energy = float(square["energy"])
            values = {
                "age": int(square["age"]),
                "energy": int(energy) if energy.is_integer() else energy,
            }
            fields = {name: values[name] for name in cls._fields}
            agent = self.made[index] = rebuild(
                cls, {**fields, "_grid": self, "_index": index}
            )
        return agent

    def _set(self, where: Any, agent: AgentCell) -> None:
        self.numbered[where] = self.number_of(self.enrol(type(agent)))
        self.squares[where] = (getattr(agent, "energy", 0), getattr(agent, "age", 0), 0)
        self.made.clear()

    def rows(self, top: int, bottom: int) -> Array:
        return self.numbered.reshape(self.geometry.height, -1)[top:bottom]

    def paint(self, top: int, choices: Array, values: Sequence[Any]) -> None:
        for choice, value in enumerate(values):
            self._set(
                np.flatnonzero(choices == choice) + top * self.geometry.width,
                self._agent(value),
            )

    def write(self, changes: Iterable[Change]) -> None:
        arrivals = [(index, self._agent(value)) for index, value in changes]
        for _, agent in arrivals:
            self.enrol(type(agent))
        for index, agent in arrivals:
            self._set(index, agent)

    def counts(self) -> Mapping[type[AgentCell], int]:
        return dict(
            zip(
                self.kinds.values(),
                count_values(self.numbered, len(self.kinds)),
                strict=True,
            )
        )

    def specimens(self) -> dict[str, Any]:
        return {name: self._specimen(cls) for name, cls in self.kinds.items()}

    def convert(self) -> None:
        self.made.clear()

    def dump(self) -> Any:
        squares = self.squares.copy()
        squares["last_turn"], squares[self.numbered == 0] = 0, 0
        return tuple(self.kinds.values()), self.numbered.tobytes(), squares.tobytes()

    def load(self, dumped: Any) -> None:
        kinds, numbered, squares = dumped
        numbers = [self.number_of(self.enrol(cls)) for cls in kinds]
        self.numbered[:] = np.take(numbers, np.frombuffer(numbered, np.uint8))
        self.squares[:] = np.frombuffer(squares, SQUARE)
        self.made.clear()


def _row(cls: type[Any]) -> tuple[Any, ...]:
    role = next(number for number, base in enumerate(_ROLES) if issubclass(cls, base))
    return role, *(getattr(cls, name, 0) for name in SPECIES.names[1:])  # type: ignore[index]


def _check_species(cls: type[Any]) -> None:
    """Refuse a class that would not behave as the compiled rules do."""
    bases = [base for base in _ROLES if issubclass(cls, base)]
    if len(bases) != 1 or (bases == [Water] and cls.__name__ != "Water"):
        reason = "it is neither a Fish nor a Shark"
    elif attrs.fields(cls) != attrs.fields(bases[0]) or cls()._values().keys() != set(
        cls._fields
    ):
        reason = "it has fields of its own"
    elif overridden := [
        name
        for name in [*dir(bases[0]), "__attrs_post_init__"]
        if (name[0] != "_" or "post_init" in name)
        and name not in ("symbol", "colour", "check_params")
        if (own := inspect.getattr_static(cls, name, None))
        is not inspect.getattr_static(bases[0], name, None)
        and not is_number(own)
    ]:
        reason = f"it overrides {overridden[0]}"
    else:
        return
    raise BadValueError(
        f"FastWaTor cannot run {cls.__name__}: {reason}. Use WaTor instead."
    )
