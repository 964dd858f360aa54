"""Snapshot: a run at one moment, as a value."""

from collections.abc import Hashable, Mapping
from typing import Any, Self

from attrs import field, frozen

from automata.board.endless.beyond import all_but_the_blank
from automata.board.endless.growing import reshape
from automata.board.tuning import restore_varied
from automata.core.agent_grid import AgentGrid
from automata.core.base_controller import BaseController, grid_of
from automata.core.catalogues.kinds import KindCatalogue
from automata.core.cell import Cell
from automata.core.copying.attributes import KeptAttributes
from automata.core.copying.contents import Agents, States, dump, load
from automata.core.copying.description import describe
from automata.core.geometry import Geometry
from automata.core.grid import Grid
from automata.core.parameters.of_a_board import Values
from automata.core.parameters.variants import kind_of, variant
from automata.core.spaces.lattice import Lattice
from automata.core.spaces.space import NumberedSpace
from automata.errors import BadTypeError, BadValueError, brief
from automata.mistakes.with_ground import not_on_its_own


@frozen(repr=False)
class Snapshot:
    """A run at one moment. `Controller.restore` goes back to it.

    It has the board, and a copy of any attributes that your controller keeps. Snapshots
    are equal when their cells are, whatever else differs, and they can be kept in a set.

    >>> game = Life(5, 4).place("blinker")
    >>> start = game.snapshot()
    >>> start
    <Snapshot of Life 5x4, generation 0, 3 alive>
    >>> game.step().snapshot() == start, game.step().snapshot() == start
    (False, True)
    """

    #: The generation at which it was taken.
    generation: int = field(eq=False)
    _geometry: Geometry = field(eq=False)
    _cells: States | Agents = field(eq=False)
    #: What is compared. On an endless board, it does not matter how far that has grown.
    _compared: Hashable
    _needs: object = field(eq=False)
    #: The classes that brought its kinds of agent, with their values.
    _kinds: list[type[Cell]] = field(eq=False)
    #: What set_params had set, and the names that the run itself had varied.
    _settings: Mapping[type, Values] = field(eq=False)
    _varied: frozenset[str] = field(eq=False)
    _random_state: tuple[Any, ...] = field(eq=False)
    _attributes: KeptAttributes = field(eq=False)
    _heading: str = field(eq=False)

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._geometry.width

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._geometry.height

    def __deepcopy__(self, memo: object) -> Self:
        return self  # It never changes.

    def __repr__(self) -> str:
        return f"<Snapshot of {self._heading}>"


def take_snapshot(game: BaseController, heading: str) -> Snapshot:
    """Return the part of a run's description that changes as it goes on."""
    grid = grid_of(game)
    board = describe(grid)
    groups = board.contents.groups if isinstance(board.contents, Agents) else ()
    kinds = [board.parameters.classes[group.cls] for group in groups if group.size]
    return Snapshot(
        board.generation,
        board.geometry,
        board.contents,
        all_but_the_blank(grid)
        if board.geometry.is_endless
        else (board.geometry.space.shape, board.contents),
        _sort_of(grid),
        kinds,
        board.parameters.settings,
        board.varied,
        board.rng.getstate(),
        KeptAttributes(game),
        heading,
    )


def _sort_of(grid: Grid[Cell]) -> object:
    """Agents fit only the capacity that they came from, and objects do not fit a FastWaTor."""
    has_agents = isinstance(grid.catalogue, KindCatalogue)
    return (isinstance(grid, AgentGrid), grid.geometry.capacity) if has_agents else None


def restore(game: BaseController, snapshot: Snapshot) -> None:
    """Make a run as it was when the snapshot was taken."""
    grid = grid_of(game).between_steps()
    if grid.above is not None:
        raise not_on_its_own(grid.cell_type, "restore")
    if not isinstance(snapshot, Snapshot):
        raise BadTypeError(
            f"restore() takes what snapshot() returned, not {brief(snapshot)}."
        )
    space = _space_for(grid.geometry, snapshot._geometry)
    fits = space.shape == snapshot._geometry.space.shape
    if not fits or snapshot._needs != _sort_of(grid):
        raise BadValueError(
            f"{snapshot!r} does not fit this board, which is {space.in_words()}. "
            "Restore it on a controller of the size and sort that it came from."
        )
    _load_into(grid, space, snapshot._cells)
    # As variants, even the plain classes take the place of any values given since.
    kinds = [variant(c, {}) if kind_of(c) is c else c for c in snapshot._kinds]
    grid.catalogue.accept_all(kinds, leaving=range(space.area))
    grid.varied |= snapshot._varied
    if grid.varied:
        restore_varied(grid, snapshot._settings)
    grid.generation = snapshot.generation
    grid.rng.setstate(snapshot._random_state)
    snapshot._attributes.give_to(game)


def _space_for(board: Geometry, then: Geometry) -> NumberedSpace:
    """Return the space that a board is to have. An endless one goes back to its old size."""
    old = then.space
    if not board.is_endless or type(old) is not type(board.space):
        return board.space
    assert isinstance(old, Lattice)
    space = board.lattice().covering(old.origin, old.sizes)
    return space.with_boundary(old.boundary) if then.is_endless else space


def _load_into(grid: Grid[Cell], space: NumberedSpace, cells: States | Agents) -> None:
    """Give a grid a space and the cells to fill it or, if they are refused, neither."""
    old = grid.geometry.space
    before = None if space == old else dump(grid)
    try:
        reshape(grid, space)
        load(grid, cells)
    except Exception:
        if before is not None:
            reshape(grid, old)
            load(grid, before)
        raise
