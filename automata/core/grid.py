"""Grid: where a controller keeps its cells.

Users talk to the controller, and the controller talks to a grid. This abstract class
lists what it may ask of one. `StateGrid` and `AgentGrid` answer with cell objects, and
the grids in automata/fast/ answer with arrays.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from automata.core.catalogues.catalogue import Catalogue
from automata.core.cell import Cell
from automata.core.copying.description import describe, fill
from automata.core.geometry import Geometry
from automata.core.neighbourhood import Neighbourhood
from automata.core.orders import Order
from automata.core.parameters.of_a_board import Parameters
from automata.core.spaces.lattice import Lattice
from automata.core.stages import stages_of
from automata.mistakes.in_rules import add_context, no_change_in_a_step
from automata.mistakes.shared_random import SeedCheck
from automata.mistakes.with_ground import ground_under_state_cells

if TYPE_CHECKING:
    from automata.core.agent_grid import AgentGrid
    from automata.core.ground_grid import GroundGrid

C = TypeVar("C", bound=Cell, covariant=True)  # The class of the cells.

#: An index, and the state or the agent to put there.
Change = tuple[int, object]


class Grid(ABC, Generic[C]):
    """The cells of one board, with its generation and its random numbers."""

    #: The states or the kinds that this board can hold, with their names and numbers.
    catalogue: Catalogue
    #: On a board with two layers, the agents' grid has a `ground`, which has it `above`.
    ground: GroundGrid | None = None
    above: AgentGrid | None = None
    #: What this step has gone by besides the board, if anyone wants to know. See clues.py.
    clues: set[str] | None = None
    #: The controller whose board this is.
    controller: Any = None
    #: The name of the method that is being run for each cell. See stages.py.
    stage = ""
    #: True if a position can hold several agents. See crowds.py.
    has_crowds = False
    #: Set when a cell looks past the edge. An endless board then grows, and tries again.
    has_met_the_edge = False
    #: The controller's attributes as they were when a rule first asked for it in this step.
    attributes_before: Any = None

    def __init__(
        self,
        cell_type: type[C],
        parameters: Parameters,
        geometry: Geometry,
        order: Order | None,
        seed: int,
    ) -> None:
        #: The board's classes, and its own values for their parameters.
        self.parameters = parameters
        #: The rule or, for agents, the background kind.
        self.cell_type = cell_type
        self.geometry = geometry
        #: For agents it is None, unless it was given. See orders.py.
        self.order = order
        self.seed = seed
        self.was_given_a_seed = False
        self.generation = 0
        #: True while the rules are running. Nothing may be assigned to then.
        self.stepping = False
        #: True while the controller's after_generation() is running.
        self.finishing = False
        self.rng = Random(seed)
        #: Cells use this one between steps, so that trying a rule never changes a run.
        self.spare_rng = Random(seed + 1)
        #: The names of the parameters that after_generation has set.
        self.varied: frozenset[str] = frozenset()
        #: The copies of the controller's logs, by their ids. See copying/logs.py.
        self.logs: dict[int, Any] = {}

    @property
    def variant(self) -> type[C]:
        """The `cell_type`, as a class that has this board's values even outside a run."""
        return self.parameters.variant_of(self.cell_type)

    @property
    def layers(self) -> list[Grid[Cell]]:
        """This grid, and then its ground if it has one."""
        return [self] if self.ground is None else [self, self.ground]

    def lay_ground(self, cell_type: type[Any]) -> None:
        """Put state cells under the agents of a new grid. A grid of agents overrides this."""
        raise ground_under_state_cells(self.cell_type)

    @property
    @abstractmethod
    def cells(self) -> Sequence[C]:
        """Every cell, in the order of the space's positions."""

    def cell_at(self, index: int) -> C:
        """Return one cell."""
        return self.cells[index]

    @abstractmethod
    def neighbours_in(self, index: int, neighbourhood: Neighbourhood) -> tuple[C, ...]:
        """Return the cells that are now in a neighbourhood of one position."""

    def agents_at(self, index: int) -> Sequence[Any]:
        """Return the agents at a position, apart from the background. The top one is last."""
        return ()

    def controller_for_a_cell(self) -> Any:
        """Return the controller. If a rule goes on to change it, that can be undone."""
        board = self.above or self
        if board.stepping and board.attributes_before is None:
            board.attributes_before = board.controller._keep_attributes()
        return board.controller

    def abandon_step(self) -> None:
        """Stop stepping, and undo whatever the rules have done to the controller."""
        before, self.attributes_before, self.stepping = (
            self.attributes_before,
            None,
            False,
        )
        if before is not None:
            before.go_back()

    def running(self) -> AbstractContextManager[object]:
        """Get ready for some calls of `advance`. Make them inside a ``with`` block."""
        return nullcontext()

    def seed_check(self) -> SeedCheck | None:
        """Return what will refuse the next steps, if the seed does not decide them."""
        return SeedCheck(self) if self.was_given_a_seed else None

    @abstractmethod
    def advance(self, max_generations: int) -> int:
        """Run at least one generation, and return how many were run.

        Cell objects always run just one. Arrays are quicker if they may run several.
        """

    def stages(self) -> Sequence[str]:
        """Return the names of the methods that one generation runs."""
        return stages_of(self.cell_type)

    def run_stage(self, stage: str) -> None:
        """Run one of the `stages` for every cell. `advance` does this for each in turn."""
        raise NotImplementedError

    @abstractmethod
    def checkpoint(self) -> Callable[[], None]:
        """Return a function that will undo the next `advance`, however far it got."""

    def checkpoint_rng(self) -> Callable[[], None]:
        """Return a function that will put the random numbers back as they are now."""
        return partial(self.rng.setstate, self.rng.getstate())

    @abstractmethod
    def write(self, changes: Iterable[Change]) -> None:
        """Make all of the changes or, if one of them is wrong, none."""

    def reshaping(self, space: Lattice) -> Callable[[], None]:
        """Return a function that will move the edges of an endless board.

        Nothing changes until it is called, and it does no harm to call it twice.
        """
        raise NotImplementedError

    def margin_for_a_step(self, reach: int) -> int:
        """Return how many blank cells an endless board needs along each edge.

        They are the rim, one more, and as far as anything can spread in all the stages.
        """
        return reach + 1 + reach * sum(len(layer.stages()) for layer in self.layers)

    @property
    def reach(self) -> int:
        """How far its rule is known to look, before it has been run."""
        return 0

    @abstractmethod
    def adopt(self, parameters: Parameters) -> None:
        """Take up other parameters. If that fails, nothing is changed."""

    @abstractmethod
    def counts(self) -> Mapping[Any, int]:
        """Return how many cells are in each state or, for agents, of each class."""

    @abstractmethod
    def numbers(self) -> Sequence[float]:
        """Return the number that the catalogue gives to each cell, row by row."""

    def indices_of(self, cls: type) -> Iterable[int]:
        """Return where the cells of exactly that class are, in any order."""
        return (index for index, cell in enumerate(self.cells) if type(cell) is cls)

    def indices_in_use(self) -> Sequence[int]:
        """Return where the cells that are not blank are, in order."""
        raise NotImplementedError

    def askers(self) -> int:
        """Return how many cells may ask for their neighbours in one generation."""
        return self.geometry.area

    def cells_of(self, classes: Iterable[type]) -> list[C]:
        """Return the cells of exactly those classes, row by row."""
        indices = sorted(index for cls in classes for index in self.indices_of(cls))
        return [self.cell_at(index) for index in indices]

    def note(self, clue: str) -> None:
        """Leave a clue, if they are being collected."""
        if self.clues is not None:
            self.clues.add(clue)

    def note_the_edge(self) -> None:
        self.has_met_the_edge = True

    def note_whose_turn(self, error: Exception, cell: Cell) -> None:
        """Add a note to an error that came from one cell's rule."""
        position = self.geometry.position(cell._index)
        add_context(error, type(cell), position, self.generation, self.stage)

    def between_steps(self) -> Self:
        """Return this grid, for something that a rule must not do in the middle of a step."""
        if self.stepping:
            raise no_change_in_a_step(self.cell_type)
        return self

    def __reduce__(self) -> tuple[object, ...]:
        """Tell copy and pickle to build a new grid, and to fill it as this one is.

        Otherwise they would follow the links from cell to cell until the stack overflowed.
        """
        board = describe(self)
        return type(self), board.arguments, board

    __setstate__ = fill
