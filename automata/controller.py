"""Controller: owns a board of cells and runs the generations."""

from __future__ import annotations

import copy
import os
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence, Set
from random import Random
from typing import (
    TYPE_CHECKING,
    Any,
    Generic,
    Literal,
    Self,
    TypedDict,
    TypeVar,
    cast,
    overload,
)

from automata.board import amounts, clusters, counting, running, snapshots, tuning
from automata.board.endless import beyond, blank_space, growing
from automata.board.filling import adding, placing, whole_board
from automata.board.history import History
from automata.board.moments import Moment
from automata.board.showing import frames, text
from automata.board.snapshots import Snapshot
from automata.board.to_pattern import pattern_of
from automata.core.agent_cell import AgentCell
from automata.core.agent_grid import AgentGrid
from automata.core.base_controller import BaseController
from automata.core.boundary import Boundary
from automata.core.cell import Cell
from automata.core.cell_classes import as_cell_type
from automata.core.clues import GENERATION
from automata.core.garbage_collector import collector_paused
from automata.core.geometry import Geometry, as_space
from automata.core.grid import C, Grid
from automata.core.neighbourhood import Neighbourhood, as_neighbourhood
from automata.core.orders import Order, as_order
from automata.core.parameters.in_force import in_force
from automata.core.parameters.of_a_board import Parameters
from automata.core.parameters.variants import kind_of
from automata.core.seeds import new_seed
from automata.core.spaces.network import Network
from automata.core.spaces.space import Space
from automata.core.state_cell import StateCell
from automata.core.state_grid import StateGrid
from automata.errors import whole_number
from automata.mistakes.in_controllers import (
    cannot_be_copied,
    check_controller_class,
    not_an_after_generation,
    step_in_after_generation,
)
from automata.mistakes.in_geometry import as_capacity
from automata.mistakes.shared_random import SeedCheck
from automata.mistakes.with_ground import no_ground, not_on_its_own
from automata.patterns.pattern import Pattern

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray

A = TypeVar("A", bound=AgentCell)  # A kind of agent, such as Fish.


class Controller(BaseController, Generic[C]):
    """A board of `cell_type` cells, and the means to fill it, run it and look at it.

    Methods that change the board return the controller, so they can be chained
    and the REPL shows the result. ``game[x, y]`` is a cell, ``game[x, y] = value``
    sets one, ``print(game)`` shows every row, and ``numpy.asarray(game)`` gives
    the states if they are numbers, and otherwise their state numbers.

    >>> Controller(LifeCell, 5, 3).place("blinker").step()
    Life 5x3, generation 1, 3 alive
    □ □ ■ □ □
    □ □ ■ □ □
    □ □ ■ □ □

    Args:
        cell_type: The rule: a `StateCell` class, or the background kind of agent.
        width: The number of columns.
        height: The number of rows.
        space: A `Network`, `Triangles`, a `Box` or your own `Space`, in place of a width
            and a height.
        boundary: "fixed", "torus", "mirror", "endless", or an instance of a
            `Boundary`. An endless board starts at the size given, and grows.
        neighbourhood: Which cells are near. The default is the cell class's own.
        order: "synchronous" (the default for state cells), "shuffled" (the default
            for agents), "scan", "naive-scan", "random", or a tuple of kinds of agent.
            A class may name another default, as its `order`.
        seed: Any whole number from 0. The same seed gives the same run.
        ground: A `StateCell` class, to lie under the agents. It steps after them.
        capacity: How many agents a position holds, or None for any number. With any
            other than 1, the background stays at every position, under the agents.
    """

    def __init__(
        self,
        cell_type: type[C],
        width: int | None = None,
        height: int | None = None,
        *,
        space: Space | None = None,
        boundary: str | Boundary = "fixed",
        neighbourhood: Neighbourhood | None = None,
        order: Order | None = None,
        seed: int | None = None,
        ground: type[StateCell[Any]] | None = None,
        capacity: int | None = 1,
    ) -> None:
        cell_type = as_cell_type(cell_type)
        layers = [cell_type] if ground is None else [cell_type, as_cell_type(ground)]
        parameters = Parameters.of(*layers, type(self))
        cell_type = kind_of(cell_type)
        if neighbourhood is None:
            neighbourhood = parameters.all_values_for(cell_type)["neighbourhood"]
        geometry = Geometry(
            as_space(width, height, space, boundary),
            as_neighbourhood(neighbourhood, cell_type),
            as_capacity(capacity, cell_type),
        )
        was_given_a_seed = seed is not None
        seed = whole_number(new_seed() if seed is None else seed, "The seed", least=0)
        self._grid: Grid[C] = new_grid(
            self, cell_type, parameters, geometry, order, seed
        )
        self._grid.was_given_a_seed, self._grid.controller = was_given_a_seed, self
        if ground is not None:
            self._grid.lay_ground(kind_of(ground))
        if geometry.is_endless and not blank_space.goes_by_position(self._grid):
            blank_space.check_stays_blank(self._grid)

    def _grid_type(self, cell_type: type[Cell]) -> type[Grid[Any]]:
        """Return the class of grid to use. The controllers on arrays override this."""
        return AgentGrid if issubclass(cell_type, AgentCell) else StateGrid

    def _keep_attributes(self) -> Moment:
        """Return the way back to the present attributes, for a rule that may change them."""
        return Moment(self, with_its_board=False)

    # Running it.

    @in_force
    def step(self, n: int = 1) -> Self:
        """Advance `n` generations.

        If a rule raises an error, or you press Ctrl-C, the board is left at the
        last whole generation.
        """
        grid = self._grid.between_steps()
        if grid.above is not None:
            raise not_on_its_own(grid.cell_type, "step")
        if grid.finishing:
            raise step_in_after_generation()
        n = whole_number(n, "The number of steps", least=0)
        if has_after_generation(self):
            for _ in range(n):
                _advance_and_finish(self)
            return self
        start, end, seed = grid.generation, grid.generation + n, grid.seed_check()
        with grid.running():
            while grid.generation < end:
                # The check takes time, so only the first generation and the last have it.
                is_checked = grid.generation in (start, end - 1)
                _advance(grid, end - grid.generation, seed if is_checked else None)
        return self

    def after_generation(self) -> None:
        """Do nothing. Override it to change the board at the end of every generation.

        It is called however the game is run, with `generation` already counted. If it
        raises an error, the whole generation is undone, with any change to the
        controller's own attributes.

        >>> class Fed(WaTor):
        ...     def after_generation(self) -> None:
        ...         self.scatter(Fish, 1)
        >>> Fed(5, 3, {}).step(2).count(Fish)
        2
        """

    @in_force
    def run(
        self,
        n: int,
        until: Callable[[Self], object] | Literal["settled"] | None = None,
        measure: Mapping[str, Callable[[Self], object]] | None = None,
        *,
        per_agent: Mapping[str, Callable[[Any], object]] | None = None,
    ) -> History:
        """Advance up to `n` generations, and return the census of each.

        On a board with ground, the history has the ground's census too. After an error
        or Ctrl-C, what had been recorded is the error's `history`.

        >>> game = Life(9, 7).place("OO\\nO.")
        >>> game.run(100, until="settled")["alive"]
        [3, 4, 4]

        Args:
            n: The most generations to run.
            until: Stop as soon as ``until(game)`` is true or, with "settled", as
                soon as the run has repeated and is bound to go on repeating. Without
                proof of that, it runs all `n` generations.
            measure: More to record, as ``{name: function(game)}``. Each answer is
                copied, so a list is kept as it was in that generation.
            per_agent: The columns for ``history.agents``, as ``{name: function(agent)}``.
        """
        return running.run(self, n, until, measure, per_agent)

    # What it is.

    @property
    def width(self) -> int:
        """The number of columns. On an endless board, it goes up as the board grows."""
        return self._grid.geometry.width

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._grid.geometry.height

    @property
    def generation(self) -> int:
        """The number of steps so far."""
        self._grid.note(GENERATION)
        return self._grid.generation

    @property
    def seed(self) -> int:
        """The seed that was given, or the one that was drawn. It repeats the run."""
        return self._grid.seed

    @property
    def rng(self) -> Random:
        """The run's random numbers, for setting up a board that the seed repeats."""
        return self._grid.rng

    @property
    def cell_type(self) -> type[C]:
        """The rule or, for agents, the background kind, with this board's parameters."""
        return self._grid.variant

    # Its cells.

    @property
    def cells(self) -> Sequence[C]:
        """Every cell, row by row, or in the order of a space's positions."""
        self._grid.parameters.catch_up()
        return self._grid.cells

    def __getitem__(self, position: Hashable) -> C:
        grid = self._grid
        grid.parameters.catch_up()
        if far := beyond.positions_beyond(grid, position):
            return cast("C", beyond.blank_cell(grid, *far))
        return grid.cell_at(grid.geometry.index(position))

    def __setitem__(self, position: Hashable, value: object) -> None:
        grid = self._grid.between_steps()
        with growing.taking_in(grid, beyond.positions_beyond(grid, position)):
            adding.assign(grid, grid.geometry.index(position), value)

    def __contains__(self, thing: object) -> bool:
        """Say whether a cell is on the board, or whether a network has a node."""
        space = self._grid.geometry.space
        is_a_node = isinstance(space, Network) and not isinstance(thing, Cell)
        return thing in (cast("Network", space).nodes if is_a_node else self.cells)

    def __iter__(self) -> Iterator[C]:
        self._grid.parameters.catch_up()
        return iter(self._grid.cells)

    @overload
    def agents(self, kind: None = None) -> list[C]: ...
    @overload
    def agents(self, kind: type[A] | tuple[type[A], ...]) -> list[A]: ...

    def agents(self, kind: Any = None) -> list[Any]:
        """Return the agents that are not background, row by row: all, or one kind.

        >>> WaTor(4, 1, {}).place("f . S f").agents(Fish)
        [<Fish at (0, 0): age=0>, <Fish at (3, 0): age=0>]
        """
        self._grid.parameters.catch_up()
        return counting.agents(self._grid, AgentCell if kind is None else kind)

    def agent(self, unique_id: int | None) -> C | None:
        """Return the agent that has a `unique_id` as it is now, or None if it has gone.

        >>> ocean = WaTor(2, 1, {}, order=(Shark,)).place("f S")
        >>> ocean.step().agent(1), ocean.agent(2)
        (None, <Shark at (0, 0): age=1, energy=3>)
        """
        self._grid.parameters.catch_up()
        found: C | None = counting.agent_with_id(self._grid, unique_id)
        return found

    @property
    def ground(self) -> Controller[StateCell[Any]]:
        """The ground under the agents, as a controller that cannot be stepped alone.

        >>> ocean = WaTor(5, 3, {}, ground=LifeCell).place("S", at=(0, 0))
        >>> ocean.ground.place("blinker").population
        3
        >>> print(ocean)
        S □ □ □ □
        □ ■ ■ ■ □
        □ □ □ □ □
        """
        if self._grid.ground is None:
            raise no_ground(type(self).__name__)
        return controller_of(self._grid.ground)

    # Filling it.

    def place(
        self,
        what: Pattern
        | str
        | os.PathLike[str]
        | Set[tuple[int, int]]
        | Sequence[Sequence[object]]
        | ArrayLike,
        at: tuple[int, int] | None = None,
        *,
        field: str | int | None = None,
    ) -> Self:
        """Put something on the board, centred or with its top left corner `at`.

        A pattern, its name or a set of positions adds non-blank cells. A text
        picture, an array or a map sets every cell that it covers, the blank ones too.
        An array or a table holds the states if they are numbers, and otherwise their
        state numbers. With `field`, it sets just that field of each state.
        A list of rows may hold states or agents.
        A text, or the file at a ``Path``, may be in the symbols that this board
        prints. Such a file is a pattern, unless it shows the whole board.

        >>> Life(6, 2).place("block", at=(0, 0)).place("O.O", at=(3, 1))
        Life 6x2, generation 0, 6 alive
        ■ ■ □ □ □ □
        ■ ■ □ ■ □ ■
        """
        placing.place(self._grid.between_steps(), what, at, field)
        return self

    def randomise(self, density: float | Mapping[Any, float] = 0.5) -> Self:
        """Fill the whole board afresh. Each cell is non-blank with chance `density`.

        Give ``{state: share}`` to say how likely each state, or kind, is.

        >>> Life(100, 80, seed=1).randomise(0.25).population // 100
        20
        """
        whole_board.randomise(self._grid.between_steps(), density)
        return self

    def scatter(self, value: object, count: int) -> Self:
        """Put a state or an agent on exactly `count` blank cells, chosen at random.

        On a board with crowds, each agent goes to any position that has room.

        >>> Life(10, 8).scatter(True, 7).population
        7
        """
        whole_board.scatter(self._grid.between_steps(), value, count)
        return self

    def add(self, agent: AgentCell | type[AgentCell], at: Hashable = None) -> Self:
        """Put an agent, or a new one of a kind, `at` a position or at random.

        Nobody is replaced, so there must be room.

        >>> print(WaTor(3, 1, {}, capacity=2).add(Fish, (0, 0)).add(Fish(age=1), (0, 0)))
        f*2   .   .
        """
        grid = self._grid.between_steps()
        with growing.taking_in(grid, beyond.positions_beyond(grid, at)):
            adding.add(grid, agent, at)
        return self

    def update(self, changes: Mapping[Any, AgentCell | None]) -> Self:
        """Replace some agents, given ``{agent on the board: new}``. None takes one away.

        It does what `others` does in a tick result, so each keeps its `unique_id`.

        >>> ocean = WaTor(3, 1, {}).place("f . S")
        >>> fish, shark = ocean.agents()
        >>> ocean.update({fish: fish.replace(age=7), shark: None}).agents()
        [<Fish at (0, 0): age=7>]
        """
        adding.update(self._grid.between_steps(), changes)
        return self

    def clear(self) -> Self:
        """Make every cell blank. The generation stays as it is."""
        whole_board.clear(self._grid.between_steps())
        return self

    def set_params(self, kind: type[Cell] | None = None, /, **values: object) -> Self:
        """Change parameters from now on, on this board alone.

        For agents, say which kind first: ``ocean.set_params(Fish, breed_age=4)``.
        The class of their ground can be given in the same way.

        >>> ocean = WaTor(1, 1, {Fish: 1}).set_params(Fish, breed_age=4)
        >>> ocean[0, 0].breed_age, Fish.breed_age
        (4, 2)
        """
        tuning.set_params(self._grid.between_steps(), kind, values)
        return self

    # Counting.

    @property
    def population(self) -> int:
        """The number of cells that are not blank."""
        return counting.population(self._grid)

    def count(self, value: object) -> int:
        """Return the number of cells in a state, or of a kind and its subclasses."""
        return counting.count(self._grid, value)

    def census(self) -> dict[str, int]:
        """Return the number of cells of each state or kind, by name.

        >>> Life(5, 4).place("glider").census()
        {'dead': 15, 'alive': 5}
        """
        return counting.census(self._grid)

    def clusters(self, value: object = None) -> list[set[Any]]:
        """Return the connected groups of a state or a kind, as sets of positions.

        The largest comes first. Two cells are connected if either is a neighbour of the
        other, on this board. With no `value`, every group of equal cells is given.

        >>> game = Life(5, 2).place("O..OO\\n....O")
        >>> [sorted(cluster) for cluster in game.clusters("alive")]
        [[(3, 0), (4, 0), (4, 1)], [(0, 0)]]
        >>> [len(cluster) for cluster in game.clusters()]
        [6, 3, 1]
        """
        return clusters.clusters(self._grid, value)

    def values(self, field: str | int | None = None) -> NDArray[Any]:
        """Return the states, or one field of each, as a new (height, width) array.

        >>> class Heat(StateCell[float]):
        ...     blank = 0.0
        >>> Controller(Heat, 3, 2).place([[0.5, 2.0]], at=(1, 1)).values()
        array([[0. , 0. , 0. ],
               [0. , 0.5, 2. ]])
        """
        return amounts.values(self._grid, field)

    def neighbour_counts(self) -> str:
        """Return the grid as digits: each cell's number of non-blank neighbours.

        >>> Life(5, 3).place("blinker").neighbour_counts()
        1 2 3 2 1
        1 1 2 1 1
        1 2 3 2 1
        """
        return text.neighbour_counts(self._grid)

    # Keeping it.

    def snapshot(self) -> Snapshot:
        """Return the run as it is now, as a value that never changes."""
        return snapshots.take_snapshot(self, text.heading(self))

    def restore(self, snapshot: Snapshot) -> Self:
        """Go back to a snapshot: its cells, generation, random numbers and attributes."""
        snapshots.restore(self, snapshot)
        return self

    def copy(self) -> Self:
        """Return a separate controller that will carry on exactly as this one will."""
        try:
            return copy.deepcopy(self)
        except TypeError as error:
            raise cannot_be_copied(type(self), error) from error

    __copy__ = copy

    def to_pattern(self) -> Pattern:
        """Return the non-blank cells as a `Pattern`, with the rule's name."""
        return pattern_of(self._grid)

    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[Any]:
        return amounts.as_array(self._grid, dtype)

    # Showing it.

    def __str__(self) -> str:
        return text.all_rows(self._grid)

    def __repr__(self) -> str:
        return f"{text.heading(self)}\n{text.rows_that_fit(self._grid)}"

    def _repr_mimebundle_(self, **options: object) -> dict[str, str]:
        """Return the picture that a Jupyter notebook shows."""
        return frames.for_a_notebook(self)


def _advance(grid: Grid[Cell], max_generations: int, seed: SeedCheck | None) -> None:
    """Run the next generation. An endless board may have to grow first."""

    def attempt(room: int) -> None:
        blank_space.check_stays_blank(grid, thoroughly=grid.generation == 0)
        _advance_or_undo(grid, min(room, max_generations), seed)

    if grid.geometry.is_endless:
        growing.with_room(grid, attempt, also=blank_space.may_stir_by_itself(grid))
    else:
        _advance_or_undo(grid, max_generations, seed)


@collector_paused  # For speed, Python's garbage collector waits until the end.
def _advance_or_undo(
    grid: Grid[Cell], max_generations: int, seed: SeedCheck | None
) -> None:
    """Run the next generation or, after an error or Ctrl-C, put everything back."""
    generation, classes = grid.generation, grid.parameters.catch_up()
    undo, undo_rng = grid.checkpoint(), grid.checkpoint_rng()
    try:
        grid.stepping = True
        grid.generation += grid.advance(max_generations)
        classes.check_unchanged()
        if grid.geometry.is_endless:
            growing.check_kept_off_the_edge(grid)
        if seed:
            seed.check()
        grid.stepping, grid.attributes_before = False, None
    except BaseException:  # Unlike Exception, this includes Ctrl-C.
        classes.put_back()
        undo()
        undo_rng()
        grid.generation = generation
        grid.abandon_step()
        raise


def _advance_and_finish(game: Controller[Any]) -> None:
    """Run the next generation and after_generation, as one piece that can be undone."""
    grid, moment = game._grid, Moment(game)
    classes = grid.parameters.catch_up()
    # Not grid.seed_check(): after_generation can draw even where the rule is on arrays.
    seed = SeedCheck(grid) if grid.was_given_a_seed else None
    try:
        with grid.running():
            _advance(grid, 1, None)
        grid.finishing = True
        game.after_generation()
        classes.check_unchanged()
        grid.finishing = False
        if seed:
            seed.check()
    except BaseException as error:
        if grid.finishing and isinstance(error, Exception):
            error.add_note(
                "It happened in after_generation(). "
                f"The board is back at generation {moment.board.generation}."
            )
        classes.put_back()
        if doubt := moment.go_back():
            error.add_note(doubt)
        grid.finishing = False
        raise


def has_after_generation(game: Controller[Any]) -> bool:
    """Say whether after_generation has been overridden, and so must be called."""
    member = vars(game).get("after_generation", type(game).after_generation)
    if member is Controller.after_generation:
        return False
    if not callable(member):
        raise not_an_after_generation(type(game), member)
    return True


def new_grid(
    game: Controller[C],
    cell_type: type[C],
    parameters: Parameters,
    geometry: Geometry,
    order: Order | None,
    seed: int,
) -> Grid[C]:
    """Return a blank grid of the class that a controller uses."""
    order = parameters.run(as_order, order, cell_type)
    check_controller_class(type(game))
    grid_type = game._grid_type(parameters.variant_of(cell_type))
    return grid_type(cell_type, parameters, geometry, order, seed)


def controller_of(grid: Grid[C]) -> Controller[C]:
    """Return a controller for a grid that is already made. __init__ would make another."""
    game = object.__new__(Controller)
    game._grid = grid
    return game


class Options(TypedDict, total=False):
    """The keyword arguments that every controller takes."""

    space: Space | None
    boundary: str | Boundary
    neighbourhood: Neighbourhood | None
    order: Order | None
    seed: int | None
    ground: type[StateCell[Any]] | None
    capacity: int | None
