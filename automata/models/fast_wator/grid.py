"""The grid of a FastWaTor: arrays of kinds and ages, and agents on demand.

The ocean is cut into an even number of stripes, at rows that change each generation.
Every other stripe takes its turns at once, and then the rest do. No creature can
reach across a whole stripe, so two threads never touch the same position.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
from attrs import frozen

from automata.core.agent_cell import AgentCell
from automata.core.boundary import Fixed, Torus
from automata.core.clues import CHANCE
from automata.core.copying.contents import Agents, Group, dump, load
from automata.core.copying.packed import Packed
from automata.core.fields import declared_fields, rebuild, set_field
from automata.core.geometry import Geometry
from automata.core.grid import Change
from automata.core.orders import Order
from automata.core.parameters.of_a_board import Parameters
from automata.core.stages import TICK
from automata.errors import BadValueError, NoAttributeError
from automata.fast.array_grid import ArrayGrid, as_array
from automata.fast.tables.lookup import count_values
from automata.fast.tools import Array
from automata.models.fast_wator.kernel import SQUARE, swim
from automata.models.fast_wator.species import OceanCatalogue

MAX_CELLS = 25_000_000
STRIPE_ROWS = 16


class OceanGrid(ArrayGrid[AgentCell]):
    """Fish and sharks as numbers."""

    catalogue: OceanCatalogue

    def __init__(
        self,
        cell_type: type[AgentCell],
        parameters: Parameters,
        geometry: Geometry,
        order: Order | None,
        seed: int,
    ) -> None:
        super().__init__(cell_type, parameters, geometry, order, seed)
        _check_can_run(geometry, order)
        self.catalogue = OceanCatalogue(self)
        self.catch_up()
        #: The catalogue's number for the kind at each position.
        self.numbered = np.zeros(geometry.area, np.uint8)
        #: The age and the energy at each position.
        self.squares = np.zeros(geometry.area, SQUARE)
        #: The agents that are in use, so that each position has just one.
        self.made: WeakValueDictionary[int, AgentCell] = WeakValueDictionary()

    def lay_ground(self, cell_type: type[Any]) -> None:
        raise BadValueError(
            f"FastWaTor cannot have {cell_type.__name__} or any other ground. "
            "Use WaTor instead."
        )

    # Turns.

    def advance(self, max_generations: int) -> int:
        self.pool.stop_if_asked()
        if self.clues is not None and self.numbered.any():
            self.note(CHANCE)
        for half in self._stripes():
            shares = np.array_split(half, min(4 * self.pool.threads, len(half)))
            self.pool.share(self._swim, shares, stoppable=False)
        self.made.clear()
        return 1

    def checkpoint(self) -> Callable[[], None]:
        """There is never anything to undo.

        The compiled rules raise no errors, and the pool holds Ctrl-C back until the
        start of a generation.
        """
        return lambda: None

    def catch_up(self) -> None:
        self._species = self.catalogue.species()
        offsets = self.geometry.neighbourhood.offsets
        self._offsets = np.array(offsets, np.int64).reshape(-1, 2)

    def _swim(self, stripes: Array) -> None:
        board = self.numbered, self.squares, self._species, self._offsets
        turn = self.generation % (2**32 - 1) + 1
        swim(*board, self.geometry.width, self.geometry.lattice().wraps, stripes, turn)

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

    def cell_at(self, index: int) -> AgentCell:
        agent = self.made.get(index)
        if agent is None:
            cls = self.catalogue.values[self.numbered[index]]
            square = self.squares[index]
            energy = float(square["energy"])
            values = {
                "age": int(square["age"]),
                "energy": int(energy) if energy.is_integer() else energy,
            }
            agent = rebuild(cls, {name: values[name] for name in declared_fields(cls)})
            set_field(agent, "_standing_on", OceanPlace(self, index))
            self.made[index] = agent
        return agent

    def agents_at(self, index: int) -> Sequence[AgentCell]:
        return [self.cell_at(index)] if self.numbered[index] else []

    def stages(self) -> Sequence[str]:
        return (TICK,)

    def _set(self, where: int | Array, agent: AgentCell) -> None:
        self.numbered[where] = self.catalogue.number(type(agent))
        self.squares[where] = (getattr(agent, "energy", 0), getattr(agent, "age", 0), 0)
        self.made.clear()

    def rows(self, top: int, bottom: int) -> Array:
        return self.numbered.reshape(self.geometry.height, -1)[top:bottom]

    def paint(self, top: int, choices: Array, values: Sequence[Any]) -> None:
        for choice, value in enumerate(values):
            where = np.flatnonzero(choices == choice) + top * self.geometry.width
            self._set(where, self.catalogue.agent_for(value))

    def write(self, changes: Iterable[Change]) -> None:
        for index, agent in self.catalogue.agents_for(changes).items():
            self._set(index, agent)

    def adopt(self, parameters: Parameters) -> None:
        self.parameters = parameters

    def counts(self) -> Mapping[type[AgentCell], int]:
        kinds = self.catalogue.values
        return dict(zip(kinds, count_values(self.numbered, len(kinds)), strict=True))

    def indices_of(self, cls: type) -> Iterator[int]:
        if cls in self.catalogue.values:
            number, width = self.catalogue.values.index(cls), self.geometry.width
            for top, bottom in self.bands():
                found = np.flatnonzero(self.rows(top, bottom) == number)
                yield from map(int, found + top * width)


@frozen
class OceanPlace:
    """Answers as a `Place` does, but holds nothing and looks in the arrays."""

    grid: OceanGrid
    index: int
    ground = None

    @property
    def occupant(self) -> AgentCell:
        return self.grid.cell_at(self.index)

    @property
    def kind(self) -> type[AgentCell]:
        return type(self.occupant)

    @property
    def neighbours(self) -> tuple["OceanPlace", ...]:
        geometry = self.grid.geometry
        around = geometry.around(self.index, geometry.neighbourhood)
        return tuple(OceanPlace(self.grid, index) for index in around)

    def id_of(self, agent: AgentCell) -> int:
        raise NoAttributeError(
            f"This {type(agent).__name__} has no unique_id: a FastWaTor keeps none. "
            "Use WaTor."
        )


@dump.register
def _dump(grid: OceanGrid) -> Agents:
    groups = []
    for number, cls in enumerate(grid.catalogue.values):
        where = np.flatnonzero(grid.numbered == number)
        fields = tuple(
            (name, Packed(SQUARE[name].char, grid.squares[name][where].tobytes()))
            for name in declared_fields(cls)
        )
        groups.append(Group(cls, len(where), fields))
    return Agents(tuple(groups), Packed("B", grid.numbered.tobytes()))


@load.register
def _load(grid: OceanGrid, contents: Agents) -> None:
    catalogue, cells = grid.catalogue, as_array(contents.cells)
    kinds = [group.cls for group in contents.groups]
    catalogue.admit(map(catalogue.as_given, kinds), leaving=range(len(cells)))
    numbers = list(map(catalogue.number, kinds))
    grid.numbered[:], grid.squares[:] = np.array(numbers, np.uint8)[cells], 0
    for number, group in enumerate(contents.groups):
        where = np.flatnonzero(cells == number)
        for name, column in group.fields:
            grid.squares[name][where] = as_array(column)
    grid.made.clear()


def _check_can_run(size: Geometry, order: Order | None) -> None:
    size.rectangle("a FastController")
    if size.area > MAX_CELLS:
        raise BadValueError(
            f"A {size.width}x{size.height} ocean is past the "
            f"limit of {MAX_CELLS:,} cells."
        )
    if size.capacity != 1:
        raise BadValueError("FastWaTor has a capacity of 1. For crowds, use WaTor.")
    if order not in (None, "shuffled") or type(size.boundary) not in (Torus, Fixed):
        raise BadValueError(
            'FastWaTor runs in the "shuffled" order, on a torus or inside a fixed '
            "edge. For anything else, use WaTor."
        )
