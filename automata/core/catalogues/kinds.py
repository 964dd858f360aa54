"""The catalogue of a board of agents: the kinds that live there."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from attrs import frozen

from automata.core.agent_cell import AgentCell
from automata.core.catalogues.catalogue import Catalogue
from automata.core.cell_classes import as_cell_type, check_made, make_cell
from automata.core.fields import rebuild, values_of
from automata.core.parameters.descriptor import are_equal
from automata.core.parameters.in_force import in_force
from automata.core.parameters.of_a_board import Parameters
from automata.core.parameters.of_a_class import members
from automata.core.state_cell import StateCell
from automata.errors import BadTypeError, brief
from automata.mistakes.in_parameters import (
    check_is_a_kind,
    two_kinds_of_one_name,
    two_sets_of_values,
)
from automata.mistakes.with_ground import (
    check_ground_is_not_tested,
    ground_is_not_a_kind,
)

if TYPE_CHECKING:
    from automata.core.grid import Change, Grid


@frozen
class _Copies:
    """Stands for a fresh copy of one agent at every position that it fills."""

    model: AgentCell


class KindCatalogue(Catalogue):
    """The kinds that a board has held, in the order in which they first came.

    The grid's `parameters` list them. The census has a line for each name.
    """

    def __init__(self, grid: Grid[AgentCell]) -> None:
        self._grid = grid

    @property
    def classes(self) -> list[type[AgentCell]]:
        """Every class of agent here, with the background first."""
        return [c for c in self._grid.parameters.classes if issubclass(c, AgentCell)]

    @property
    def by_name(self) -> dict[str, type[AgentCell]]:
        """A class for each name in the census. Only a saved run can have two."""
        found: dict[str, type[AgentCell]] = {}
        for cls in self.classes:
            found.setdefault(cls.__name__, cls)
        return found

    def classes_of(self, kind: Any) -> list[type[AgentCell]]:
        """Return the classes here that are of a kind, or of any of several."""
        check_is_a_kind(kind)
        if self._grid.ground is not None:
            self.check_not_ground(kind)
        return [cls for cls in self.classes if issubclass(cls, kind)]

    def check_not_ground(self, kind: Any) -> None:
        """Refuse to look for the ground among the agents, where it could never be found."""
        for cls in (
            kind if isinstance(kind, tuple) else getattr(kind, "__args__", [kind])
        ):
            if isinstance(cls, type) and issubclass(cls, StateCell):
                raise ground_is_not_a_kind(cls)

    # Taking in new kinds.

    def admit(self, arriving: Iterable[type], leaving: Container[int] = ()) -> None:
        """Take in some classes with their values or, if one is refused, none of them.

        A class may take over the name or the values of a kind that has no agents,
        apart from those at the indices that are `leaving`. But the plain class never
        undoes with_params, since it may be meant as more of the same.
        """
        grid, together = self._grid, set[type]()
        board = grid.parameters

        def is_in_use(kind: type) -> bool:
            staying = (index not in leaving for index in grid.indices_of(kind))
            return kind in together or any(staying)

        for cls in arriving:
            kind = board.kind_for(cls)
            if kind not in board.classes:
                namesakes = _namesakes(board, kind)
                if grid.cell_type in namesakes or any(map(is_in_use, namesakes)):
                    raise two_kinds_of_one_name(kind.__name__)
                board = self._with_class(board, cls, namesakes)
            elif difference := _difference(board, cls):
                if cls is kind or is_in_use(kind):
                    raise two_sets_of_values(kind, *difference)
                board = self._with_class(board, cls, [kind])
            together.add(kind)
        grid.parameters = board

    def _with_class(
        self, board: Parameters, cls: type, in_place_of: Sequence[type]
    ) -> Parameters:
        """Return a board's parameters with one more class, which may replace others."""
        if self._grid.ground is not None:
            check_ground_is_not_tested(cls)
        new = board.kind_for(cls), cls
        pairs = [new if old[0] in in_place_of else old for old in board.classes.items()]
        return Parameters(dict([*pairs, new]), board.settings).checked(cls)

    def as_given(self, cls: type[Any]) -> type[Any]:
        """Return the class that brought a kind here, or else `cls` itself."""
        return self._grid.parameters.classes.get(cls, cls)

    def accept(self, given: Any) -> object:
        return self.accept_all([given], leaving=())[0]

    def accept_all(self, given: Iterable[Any], leaving: Container[int]) -> list[object]:
        """Between steps, a class brings its own values. An agent takes the board's."""
        given, is_in_a_run = list(given), self._grid.finishing
        self.admit(
            [
                cls if cls is each and not is_in_a_run else self.as_given(cls)
                for each, cls in zip(given, map(_class_of, given), strict=True)
            ],
            leaving,
        )
        return [each if isinstance(each, type) else _Copies(each) for each in given]

    @in_force
    def agents_for(self, changes: Iterable[Change]) -> dict[int, AgentCell]:
        """Return the agent for each index, given an agent, a class or `_Copies`."""
        given = dict(changes)
        distinct = {_class_given(each): each for each in given.values()}
        self.admit([self.as_given(_class_of(x)) for x in distinct.values()], given)
        # The board now has the values that a class brought, so its kind will do.
        kinds = {c: self._grid.parameters.kind_for(c) for c in distinct}
        return {
            index: _agent_for(kinds[each] if isinstance(each, type) else each)
            for index, each in given.items()
        }

    @in_force
    def agent_for(self, given: Any) -> AgentCell:
        """Return one agent, for something that has been accepted."""
        return _agent_for(given)

    # The rest of what a catalogue must do.

    @property
    def values(self) -> tuple[type[AgentCell], ...]:
        return tuple(self.by_name.values())

    @property
    def blank(self) -> type[AgentCell]:
        return self._grid.cell_type

    def value_of(self, cell: AgentCell) -> type[AgentCell]:
        return type(cell)

    def is_blank(self, value: type[AgentCell]) -> bool:
        return value.__name__ == self._grid.cell_type.__name__

    def number(self, value: type[AgentCell]) -> int:
        """Return a class's line in the census, or the next line if it has none yet."""
        return [*self.by_name, value.__name__].index(value.__name__)

    def census(self, counts: Mapping[type[AgentCell], int]) -> dict[str, int]:
        census = dict.fromkeys(self.by_name, 0)
        for cls, count in counts.items():
            census[cls.__name__] += count
        return census

    def count(self, given: object, counts: Mapping[type[AgentCell], int]) -> int:
        """Return the total for a kind or the name of one, with its subclasses."""
        kind = self.by_name.get(given, given) if isinstance(given, str) else given
        if not isinstance(kind, type):
            raise BadTypeError(
                f"Give a kind, such as {self.blank.__name__} with no "
                f"brackets, not {brief(given)}."
                + (" For a state, ask game.ground." if self._grid.ground else "")
            )
        kinds = (kind, *_namesakes(self._grid.parameters, kind))
        return sum(counts.get(cls, 0) for cls in self.classes_of(kinds))


def _namesakes(board: Parameters, kind: type) -> list[type]:
    """Return the classes of agent on a board that have the same name as a kind."""
    agents = (cls for cls in board.classes if issubclass(cls, AgentCell))
    return [cls for cls in agents if cls.__name__ == kind.__name__]


def _difference(board: Parameters, cls: type) -> tuple[str, object, object] | None:
    """Return a parameter's name, its value here and the other one that a class brings."""
    kind = board.kind_for(cls)
    if cls is board.classes[kind]:
        return None
    own, here, new = members(kind), board.values_for(kind), board.values_if_given(cls)
    for name in sorted({*here, *new}):
        values = here.get(name, own[name]), new.get(name, own[name])
        if not are_equal(*values):
            return name, *values
    return None


def _class_given(given: object) -> type:
    if isinstance(given, _Copies):
        return type(given.model)
    return given if isinstance(given, type) else type(given)


def _class_of(given: object) -> type[AgentCell]:
    """Return the class of an agent, or the class itself. Refuse anything else."""
    cls = _class_given(given)
    if not issubclass(cls, AgentCell):
        raise BadTypeError(
            f"This board holds agents, and {brief(given)} is not one. "
            "Give an AgentCell, or its class. States go on game.ground, if there is one."
        )
    return as_cell_type(cls)


def _agent_for(given: Any) -> AgentCell:
    if isinstance(given, _Copies):
        return rebuild(type(given.model), values_of(given.model))
    agent: AgentCell = make_cell(given) if isinstance(given, type) else given
    check_made(agent)
    return agent
