"""The catalogue of a board of agents: the kinds that live there."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, Self

from attrs import frozen

from automata.core.agent_cell import AgentCell
from automata.core.catalogues.catalogue import Catalogue
from automata.core.cell_classes import as_cell_type, check_made, make_cell
from automata.core.parameters.checks import check_parameters, check_someone_inherits
from automata.core.parameters.reaching import check_parameters_reach
from automata.core.parameters.variants import also, kind_of, with_values
from automata.core.state_cell import StateCell
from automata.errors import BadTypeError, BadValueError, brief
from automata.mistakes.with_ground import (
    check_ground_is_not_tested,
    ground_is_not_a_kind,
)

#: For each class, the parameters that are set as if they had been assigned to it.
Settings = dict[type, dict[str, object]]


@frozen
class _Copies:
    """Stands for a fresh copy of one agent at every position that it fills."""

    model: AgentCell


class KindCatalogue(Catalogue):
    """The classes that a board has held, in the order in which they first came.

    The census has a line for each name, so classes with one name share a line.
    """

    def __init__(
        self, background: type[AgentCell], settings: Settings | None = None
    ) -> None:
        #: Maps a class to the subclass that holds this board's parameters, or to itself.
        self.classes: dict[type[AgentCell], type[AgentCell]] = {}
        #: A class for each name in the census, with the background first.
        self.by_name: dict[str, type[AgentCell]] = {}
        #: What set_params() has set on this board, as if it were assigned to the class.
        self.settings = settings or {}
        #: The way back from each subclass that was made here. A snapshot may hold one.
        self._made_from: dict[type[AgentCell], type[AgentCell]] = {}
        #: The class of the board's ground, if any. Each layer may read the other's code.
        self.ground: type | None = None
        self._background = background.__name__
        self.register(background)

    def note_ground(self, ground: type) -> None:
        """Note the class that lies under a new board."""
        _check_fits_ground(self.blank, ground)
        self.ground = ground

    def register(self, cls: type[AgentCell]) -> type[AgentCell]:
        """Note that a class lives here, and return the class to use for it."""
        cls = self.original(cls)
        if cls not in self.classes:
            used = self._class_for(cls)
            kinds = {kind_of(seen): other for seen, other in self.classes.items()}
            if kind_of(cls) in kinds:
                self._check_reach([used], kinds.values())
            else:  # Its code is new here, and may read the parameters of the others.
                self._check_reach([used, *self.classes.values()], [])
                if self.ground is not None:
                    _check_fits_ground(used, self.ground)
            self.classes[cls] = used
            self.by_name.setdefault(cls.__name__, used)
        return self.classes[cls]

    def _check_reach(self, classes: Collection[type], readers: Iterable[type]) -> None:
        ground = [] if self.ground is None else [self.ground]
        check_parameters_reach(classes, [*readers, *ground])

    def original(self, cls: type[AgentCell]) -> type[AgentCell]:
        """Return a class as it came here, before any call of set_params()."""
        return cls if cls in self.classes else self._made_from.get(cls, cls)

    def _class_for(self, cls: type[AgentCell]) -> type[AgentCell]:
        """As `register`, but the census does not get a line for it."""
        cls = self.original(cls)
        used = self.classes.get(cls) or with_settings(cls, self.settings)
        self._made_from[used] = cls
        return used

    def set_params(self, kind: type, values: Mapping[str, object]) -> None:
        """From now on, give other values to a kind and to all that inherit them."""
        kind = kind_of(kind)
        family = [cls for cls in self.classes if issubclass(cls, kind)]
        if not family:
            raise BadValueError(
                f"This board has no {kind.__name__}. "
                f"Its kinds are {', '.join(self.by_name)}."
            )
        check_parameters(kind, values)
        settings = self.settings.copy()
        for owner in {parent for cls in family for parent in cls.__mro__}:
            if kind_of(owner) is kind:
                settings[owner] = {**settings.get(owner, {}), **values}
        changed = {cls: with_settings(cls, settings) for cls in family}
        check_someone_inherits(kind, values, changed.values())
        self._check_reach(changed.values(), self.classes.values())
        first = {name: self._made_from[used] for name, used in self.by_name.items()}
        self.settings = settings
        self._made_from |= {used: cls for cls, used in changed.items()}
        self.classes |= changed
        self.by_name = {name: self.classes[cls] for name, cls in first.items()}

    def classes_of(self, kind: Any) -> list[type[AgentCell]]:
        """Return the classes here that are of a kind, or of any of several."""
        kind = kind_of(kind)
        if self.ground is not None:
            self.check_not_ground(kind)
        return [cls for cls in set(self.classes.values()) if issubclass(cls, kind)]

    def check_not_ground(self, kind: type | tuple[type, ...]) -> None:
        """Refuse to look for the ground among the agents, where it could never be found."""
        for cls in kind if isinstance(kind, tuple) else [kind]:
            if isinstance(cls, type) and issubclass(cls, StateCell):
                raise ground_is_not_a_kind(cls)

    def copy(self) -> Self:
        twin = super().copy()
        twin.classes, twin.by_name = self.classes.copy(), self.by_name.copy()
        return twin

    def take_over_from(self, other: "KindCatalogue") -> None:
        """Take the kinds and the settings of a catalogue that is no longer in use."""
        self.classes, self.by_name = other.classes, other.by_name
        self.settings, self._made_from = other.settings, other._made_from

    def accept(self, given: Any) -> object:
        self.register(_class_of(given))
        return given if isinstance(given, type) else _Copies(given)

    def agent_for(self, given: Any) -> AgentCell:
        """Return the agent for one position, given an agent, a class or `_Copies`."""
        if isinstance(given, _Copies):
            return given.model.replace()
        cls = _class_of(given)
        if given is cls:
            return make_cell(self._class_for(cls))
        agent: AgentCell = given
        check_made(agent)
        return agent

    @property
    def values(self) -> tuple[type[AgentCell], ...]:
        return tuple(self.by_name.values())

    def value_of(self, cell: AgentCell) -> type[AgentCell]:
        return type(cell)

    def is_blank(self, value: type[AgentCell]) -> bool:
        return value.__name__ == self._background

    def number(self, value: type[AgentCell]) -> int:
        """Return a class's line in the census, or the next line if it has none yet."""
        return [*self.by_name, value.__name__].index(value.__name__)

    def census(self, counts: Mapping[type[AgentCell], int]) -> dict[str, int]:
        census = dict.fromkeys(self.by_name, 0)
        for cls, count in counts.items():
            census[cls.__name__] += count
        return census

    def count(self, given: object, counts: Mapping[type[AgentCell], int]) -> int:
        """Return the total for a line of the census, with the subclasses of its kind."""
        kind = self.by_name.get(given, given) if isinstance(given, str) else given
        if not isinstance(kind, type):
            raise BadTypeError(
                f"count() takes a kind, such as {self.blank.__name__} with no "
                f"brackets, not {brief(given)}."
                + (" For a state, use game.ground.count()." if self.ground else "")
            )
        on_its_line = [cls for cls in self.classes if cls.__name__ == kind.__name__]
        return sum(counts.get(cls, 0) for cls in self.classes_of((kind, *on_its_line)))


def with_settings(cls: type[AgentCell], settings: Settings) -> type[AgentCell]:
    """Return a class with the settings that it would inherit, were they assigned."""
    values: dict[str, object] = {}
    for owner in reversed(cls.__mro__):  # From `object` down to the class itself.
        values = {
            name: value for name, value in values.items() if name not in vars(owner)
        }
        values |= settings.get(owner, {})
    return also(with_values(cls, values), cls) if values else cls


def _check_fits_ground(kind: type, ground: type) -> None:
    """Look for slips in a kind of agent that has just come to a board with ground."""
    check_parameters_reach([ground], [kind], is_ground=True)
    check_ground_is_not_tested(kind)


def _class_of(given: object) -> type[AgentCell]:
    cls = given if isinstance(given, type) else type(given)
    if not issubclass(cls, AgentCell):
        raise BadTypeError(
            f"This board holds agents, and {brief(given)} is not one. "
            "Give an AgentCell, or its class. States go on game.ground, if there is one."
        )
    return as_cell_type(cls)
