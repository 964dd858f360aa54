"""The grid of state cells: ask every cell, then change every cell."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic

from attrs import evolve

from automata.core.catalogues.states import StateCatalogue, catalogue_of
from automata.core.cell_classes import make_cell
from automata.core.clues import CHANCE, SHUFFLING
from automata.core.fields import NOWHERE, link, set_field
from automata.core.garbage_collector import collector_paused
from automata.core.geometry import Geometry
from automata.core.grid import Change, Grid
from automata.core.immutable import check_fields
from automata.core.neighbour_tables import NeighbourTables
from automata.core.neighbourhood import Neighbourhood
from automata.core.orders import Order
from automata.core.parameters.in_force import in_force
from automata.core.parameters.of_a_board import Parameters
from automata.core.sorted_lists import keep_in_order
from automata.core.spaces.lattice import Lattice
from automata.core.stages import NEXT_STATE
from automata.core.state_cell import S, StateCell


class StateGrid(Grid[StateCell[S]], Generic[S]):
    """A board on which each position keeps the same cell object for ever.

    Cells refuse assignment during a step, so the grid changes them with `set_field`.
    """

    catalogue: StateCatalogue

    def __init__(
        self,
        cell_type: type[StateCell[S]],
        parameters: Parameters,
        geometry: Geometry,
        order: Order | None,
        seed: int,
    ) -> None:
        super().__init__(cell_type, parameters, geometry, order, seed)
        geometry.check_fits_objects()
        self._make_cells()
        #: Each cell that this generation changes, with its old state and its new one.
        self._changes: list[tuple[StateCell[S], S, object]] = []

    @in_force
    @collector_paused
    def _make_cells(self) -> None:
        """Make the cells, and introduce each to its neighbours."""
        cell_type, geometry = self.cell_type, self.geometry
        self.catalogue = catalogue_of(cell_type)
        self.stages()  # This refuses a stage that the class lacks.
        cells = tuple(make_cell(cell_type) for _ in range(geometry.area))
        check_fields(cells[0])
        self._join_up(cells, geometry)

    def _join_up(self, cells: tuple[StateCell[S], ...], geometry: Geometry) -> None:
        """Tell each cell where it is, and give it its neighbours."""
        self._cells, self.geometry = cells, geometry
        self._tables = NeighbourTables(self, geometry, cells)
        for index, neighbours in enumerate(self._tables.every_row()):
            link(cells[index], self, index)
            set_field(cells[index], "neighbours", neighbours)
        #: The indices of the cells that are not blank. It is kept up only between steps.
        self._in_use: list[int] | None = None
        self._asked = [cells[index] for index in self._indices_to_ask()]

    def _indices_to_ask(self) -> Iterable[int]:
        """Return the cells that take part in a generation: all but an endless board's rim."""
        geometry = self.geometry
        indices: Iterable[int] = range(geometry.area)
        if geometry.is_endless:
            indices = filter(geometry.inside(geometry.rim), indices)
        if self.order != "synchronous":
            indices = sorted(indices, key=geometry.space.scan_rank)
        return indices

    def advance(self, max_generations: int) -> int:
        """Run one generation."""
        for stage in self.stages():
            self.run_stage(stage)
        self._changes = []  # From here on, only `undo` needs the old list.
        return 1

    def run_stage(self, stage: str) -> None:
        self.stage = stage
        if self.order == "synchronous":
            self._all_at_once(stage)
        else:
            self._one_by_one(stage)

    def _all_at_once(self, stage: str) -> None:
        """Ask every cell, then change every cell."""
        changes, is_plain = [], stage == NEXT_STATE
        try:
            for cell in self._asked:
                answer = cell.next_state() if is_plain else getattr(cell, stage)()
                if answer is not cell.state:  # Most cells return the very same object.
                    changes.append((cell, cell.state, self.catalogue.as_answer(answer)))
        except Exception as error:
            self.note_whose_turn(error, cell)
            raise
        self._changes += changes
        for cell, _, new_state in changes:
            set_field(cell, "state", new_state)

    def _one_by_one(self, stage: str) -> None:
        """Change each cell as soon as it has answered, so that later cells see it."""
        cells, is_plain = self._asked.copy(), stage == NEXT_STATE
        if self.order == "shuffled":
            self.rng.shuffle(cells)
        elif self.order == "random":  # Otherwise it is a scan, down each column.
            cells = self.rng.choices(cells, k=len(cells))
            self.note(CHANCE)
        try:
            for cell in cells:
                answer = cell.next_state() if is_plain else getattr(cell, stage)()
                if answer is not cell.state:
                    new_state = self.catalogue.as_answer(answer)
                    self._changes.append((cell, cell.state, new_state))
                    set_field(cell, "state", new_state)
        except Exception as error:
            self.note_whose_turn(error, cell)
            raise
        is_watched = self.clues is not None and self.order == "shuffled"
        if is_watched and any(old != new for _, old, new in self._changes):
            self.note(SHUFFLING)

    # The rest of what a grid must do.

    @property
    def cells(self) -> Sequence[StateCell[S]]:
        return self._cells

    def neighbours_in(
        self, index: int, neighbourhood: Neighbourhood
    ) -> tuple[StateCell[S], ...]:
        return self._tables.row(index, neighbourhood)

    def checkpoint(self) -> Callable[[], None]:
        changes = self._changes = []  # `advance` fills this list, and `undo` reads it.
        self._in_use = None

        def undo() -> None:
            for cell, old_state, _ in reversed(changes):
                set_field(cell, "state", old_state)

        return undo

    def write(self, changes: Iterable[Change]) -> None:
        checked = [(index, self.catalogue.accept(value)) for index, value in changes]
        in_use, self._in_use = self._in_use, None
        for index, state in checked:
            set_field(self._cells[index], "state", state)
        # One change, as in a loop of scatter(state, 1), is cheaper than a new list.
        if in_use is not None and len(checked) == 1:
            [(index, state)] = checked
            keep_in_order(in_use, index, is_wanted=not self.catalogue.is_blank(state))
            self._in_use = in_use

    @in_force
    @collector_paused
    def reshaping(self, space: Lattice) -> Callable[[], None]:
        old, geometry = self._cells, evolve(self.geometry, space=space)
        geometry.check_fits_objects()
        indices = space.indices_in(self.geometry.lattice())
        cells = tuple(
            make_cell(self.cell_type) if i is None else old[i] for i in indices
        )

        def reshape() -> None:
            for cell in old:  # Those that are kept are linked again in a moment.
                link(cell, NOWHERE, 0)
            self._join_up(cells, geometry)

        return reshape

    def indices_in_use(self) -> Sequence[int]:
        blank = self.catalogue.blank
        found = self._in_use or [c._index for c in self._cells if c.state != blank]
        self._in_use = None if self.stepping else found
        return found

    def adopt(self, parameters: Parameters) -> None:
        # The symbols and the colours are parameters too.
        self.catalogue = parameters.run(catalogue_of, self.cell_type)
        self.parameters = parameters

    def counts(self) -> Mapping[S, int]:
        return Counter([cell.state for cell in self._cells])

    def numbers(self) -> Sequence[float]:
        return [self.catalogue.number(cell.state) for cell in self._cells]
