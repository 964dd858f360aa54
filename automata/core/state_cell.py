"""StateCell: a cell that stays put and changes state."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from attrs import define, field

from automata.core.cell import Cell, Colour, force
from automata.core.legend import Legend, legend_of
from automata.core.neighbourhood import Neighbourhood
from automata.errors import BadTypeError, ReadOnlyError, brief, suggestion

S = TypeVar("S")


@define(eq=False, repr=False, kw_only=True)
class StateCell(Cell, Generic[S]):
    """A cell that stays put and changes state. List `states`; write `next_state`.

    >>> class Rumour(StateCell[str]):
    ...     states = ("unaware", "telling", "bored")
    ...     symbols = ".!z"
    ...
    ...     def next_state(self) -> str:
    ...         if self.state == "unaware":
    ...             return "telling" if self.count("telling") else "unaware"
    ...         return "bored"
    >>> Controller(Rumour, 7, 1).place("!").step(2)
    Rumour 7x1, generation 2, 2 telling, 3 bored
    . ! z z z ! .
    """

    #: Every state, as a sequence or an Enum. The first is the blank one.
    states: ClassVar[Sequence[Any] | type[Enum] | None] = None
    #: The blank state, in place of `states`, when there are too many to list.
    blank: ClassVar[Any] = None
    #: How each of `states` is printed.
    symbols: ClassVar[Sequence[str] | None] = None
    #: How each of `states` is drawn.
    colours: ClassVar[Sequence[Colour] | None] = None

    #: The state now. You may set it between steps, but a rule may not.
    state: S = field()
    #: The cells around this one, row by row from the north-west.
    neighbours: tuple[Self, ...] = field(default=(), init=False)

    @state.default
    def _blank_state(self) -> Any:
        return next(iter(self.states)) if self.states else self.blank

    def next_state(self) -> S:
        """Return the state that this cell should have next. This is the rule.

        Look at `state` and at the neighbours, and change nothing: the controller
        collects every answer before it applies any.
        """
        raise BadTypeError(
            f"{type(self).__name__} has no rule. Give it a method "
            "'def next_state(self):' that returns the new state."
        )

    def count(self, state: S) -> int:
        """Return the number of neighbours that are in `state`."""
        total = 0
        for neighbour in self.neighbours:
            if neighbour.state == state:
                total += 1
        if not total:
            self._legend.accept(state)  # A misspelt state would count 0 for ever.
        return total

    if TYPE_CHECKING:  # On a board of state cells, every cell is of one class.

        def neighbour(self, dx: int, dy: int) -> Self | None: ...
        def neighbours_in(self, neighbourhood: Neighbourhood) -> tuple[Self, ...]: ...

    @property
    def symbol(self) -> str:
        """How the cell is printed. By default it is its state's entry in `symbols`."""
        return self._legend.symbol(self.state)

    @property
    def colour(self) -> Colour:
        """How the cell is drawn. By default it is its state's entry in `colours`."""
        return self._legend.colour(self.state)

    @property
    def _legend(self) -> Legend:
        legend: Legend | None = getattr(self._grid, "legend", None)
        return legend or legend_of(type(self))

    def _assign(self, name: str, value: Any) -> None:
        """Set an attribute, unless that would spoil the board."""
        grid = getattr(self, "_grid", None)
        if grid is None:
            return force(self, name, value)
        who = type(self).__name__
        if grid.busy:
            raise ReadOnlyError(
                f"{who}.next_state() assigned to a cell's {name}, but other cells "
                "still need to see this generation. Return the new state instead, "
                "and keep everything that changes in the state."
            )
        member = getattr(type(self), name, None)
        if name == "state":
            grid.write([(self._index, value)])
        elif name in self._values() or getattr(member, "fset", None):
            force(self, name, value)
        else:
            hint = suggestion(name, self._values())
            raise ReadOnlyError(f"A {who} has no field {name!r} to set. {hint}")
        return None

    if not TYPE_CHECKING:  # Or a type checker would accept any name at all.
        __setattr__ = _assign

    def __repr__(self) -> str:
        values = self._values()
        state = values.pop("state")
        if isinstance(state, bool):
            shown = "alive" if state else "dead"
        else:
            shown = state.name if isinstance(state, Enum) else brief(state)
        others = [f"{name}={brief(value)}" for name, value in values.items()]
        return self._describe(", ".join([shown, *others]))
