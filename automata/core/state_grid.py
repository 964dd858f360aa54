"""The grid of state cells: collect every next state, then commit them all."""

from array import array
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from automata.core.cell import Colour, force, rebuild
from automata.core.grid import Change, Grid
from automata.core.legend import Legend, Listed, Unlimited, legend_of
from automata.core.mistakes import check_made
from automata.core.order import scanned
from automata.core.parameters import is_number, kind_of
from automata.core.state_cell import StateCell
from automata.errors import BadTypeError, BadValueError, brief


class StateGrid(Grid):
    """A board on which every position keeps the same cell object for good."""

    sort = "states"
    cells: Sequence[StateCell[Any]]
    legend: Legend
    built = (*Grid.built, "legend")

    def build(self) -> None:
        self.legend = legend_of(self.cell_type)
        self.cells = cells = tuple(map(self._new_cell, range(self.geometry.area)))
        groups = self.geometry.gather(cells, self.geometry.neighbourhood)
        for cell, neighbours in zip(cells, groups, strict=True):
            force(cell, "neighbours", neighbours)

    def _new_cell(self, index: int) -> StateCell[Any]:
        try:
            cell: StateCell[Any] = self.cell_type()
        except TypeError as error:
            raise BadTypeError(
                f"The controller makes each cell with {self.cell_type.__name__}(), so "
                f"every field needs a default. That failed with: {error}"
            ) from error
        check_made(cell)
        force(cell, "_grid", self)
        force(cell, "_index", index)
        return cell

    def take_turns(self) -> None:
        before = self.states()
        work = self._all_at_once if self.order == "synchronous" else self._one_by_one
        self.all_or_nothing(work, undo=lambda: self._set_states(before))

    def _all_at_once(self) -> None:
        answers = []
        try:
            for cell in self.cells:
                answers.append(cell.next_state())
            for cell, answer in zip(self.cells, answers, strict=True):
                if answer is not cell.state:
                    force(cell, "state", checked(answer, self.legend))
        except Exception as error:
            self.blame(error, cell)
            raise

    def _one_by_one(self) -> None:
        cells = scanned(self.cells, self.geometry.width)
        if self.order == "shuffled":
            self.rng.shuffle(cells)
        try:
            for cell in cells:
                force(cell, "state", checked(cell.next_state(), self.legend))
        except Exception as error:
            self.blame(error, cell)
            raise

    def states(self) -> list[Any]:
        return [cell.state for cell in self.cells]

    def _set_states(self, states: Iterable[Any]) -> None:
        for cell, state in zip(self.cells, states, strict=True):
            force(cell, "state", state)

    def known_values(self) -> Sequence[Any]:
        return self.legend.states

    def accept(self, value: object) -> Any:
        legend = self.legend
        if (
            isinstance(legend, Listed)
            and isinstance(value, str)
            and legend.find(value) is None
        ):
            value = self.brushes().get(value, value)  # Its name in the census will do.
        return legend.accept(value)

    def write(self, changes: Iterable[Change]) -> None:
        for index, state in [(index, self.accept(value)) for index, value in changes]:
            force(self.cells[index], "state", state)

    def is_blank(self, cell: StateCell[Any]) -> bool:
        return bool(cell.state == self.legend.blank)

    def filled(self) -> Sequence[int]:
        blank = self.legend.blank
        return [index for index, state in enumerate(self.states()) if state != blank]

    def numbers(self) -> Sequence[Any]:
        if isinstance(self.legend, Listed):
            return list(map(self.legend.numbers.__getitem__, self.states()))
        return list(map(self.legend.number, self.states()))

    def counts(self) -> Mapping[Any, int]:
        """Return how many cells are in each state."""
        return Counter(self.states())

    def count(self, value: object) -> int:
        return self.counts().get(self.accept(value), 0)

    def population(self) -> int:
        return self.geometry.area - self.count(self.legend.blank)

    def census(self) -> dict[str, int]:
        return self.legend.census(self.counts())

    def symbol(self, cell: StateCell[Any]) -> object:
        if self.is_blank(cell) and not isinstance(type(cell).symbol, property):
            return self.legend.symbol(cell.state)  # One symbol is for the non-blank.
        return cell.symbol

    def colour(self, cell: StateCell[Any]) -> Colour:
        if not isinstance(type(cell).colour, property) and self.is_blank(cell):
            return self.legend.colour(cell.state)
        return cell.colour

    def one_colour_each(self) -> bool:
        colour = self.cell_type.colour
        is_own = (
            isinstance(colour, property) and colour is not vars(StateCell)["colour"]
        )
        return isinstance(self.legend, Listed) and not is_own

    def brushes(self) -> dict[str, Any]:
        if isinstance(self.legend, Listed):
            return dict(zip(self.legend.names, self.legend.states, strict=True))
        blank = self.legend.blank
        if is_number(blank):
            more = range(1, 5) if isinstance(blank, int) else (1.0, 0.5)
            return {str(blank + step): blank + step for step in (0, *more)}
        commonest = [state for state, _ in Counter(self.counts()).most_common(6)]
        others = [state for state in commonest if state != blank]
        return {"blank": blank} | {f"sample {n}": s for n, s in enumerate(others, 1)}

    def specimens(self) -> dict[str, Any]:
        states = self.legend.states
        if isinstance(self.legend, Unlimited):
            states = (*states, *self.counts())
        first = {self.legend.name(state): state for state in reversed(states)}
        return {name: self._specimen(first[name]) for name in reversed(first)}

    def _specimen(self, state: Any) -> Any:
        model = self.cells[0]
        links = {"_grid": self, "neighbours": model.neighbours}
        return rebuild(self.cell_type, {**model._values(), **links, "state": state})

    def dump(self) -> Any:
        """Return the list of states, each cell's number in it, and any other fields."""
        has_fields = len(self.cells[0]._values()) > 1
        fields = (
            tuple(tuple(c._values().items()) for c in self.cells) if has_fields else ()
        )
        if isinstance(self.legend, Listed):
            return (
                self.legend.states,
                array(self.legend.typecode, self.numbers()).tobytes(),
                fields,
            )
        return self.legend.states, tuple(self.states()), fields

    def check_states(self, states: tuple[Any, ...]) -> None:
        if states != self.legend.states:
            raise BadValueError(
                f"This snapshot has the states {brief(states)}, which are not those of "
                f"{self.cell_type.__name__}. Restore it on a board of its own rule."
            )

    def load(self, dumped: Any) -> None:
        listed, states, fields = dumped
        self.check_states(listed)
        if isinstance(self.legend, Listed):
            states = [listed[number] for number in array(self.legend.typecode, states)]
        self.write(enumerate(states))
        for cell, pairs in zip(self.cells, fields, strict=False):
            for name, value in pairs:
                if name in cell._values():
                    force(cell, name, value)

    def retune(self, kind: type[Any], values: Mapping[str, object]) -> None:
        self.cell_type = self.retuned(kind, values)
        self.legend = legend_of(self.cell_type)
        for cell in self.cells:
            force(cell, "__class__", self.cell_type)

    def retuned(self, kind: type[Any], values: Mapping[str, object]) -> type[Any]:
        """Return the cell class with other parameters, if `kind` is that class."""
        if not issubclass(self.cell_type, kind_of(kind)):
            raise BadValueError(
                f"This board's cells are {self.cell_type.__name__}, not {kind.__name__}."
            )
        retuned: type[Any] = self.cell_type.with_params(**values)
        legend_of(retuned)
        return retuned


def checked(answer: object, legend: Legend) -> Any:
    """Return the state that a rule answered with, or say why it is not one."""
    state = legend.find(answer)
    if state is not None:
        return state
    if answer is None:
        raise BadTypeError(
            f"{legend.owner}.next_state() returned None. Make sure that every way "
            f"through it ends with a return of {legend.allowed}."
        )
    raise BadValueError(
        f"{legend.owner}.next_state() returned {brief(answer)}, which is not one of "
        f"its states. Return {legend.allowed}."
    )
