"""The legend of a board of agents: the kinds that live there."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Self

from attrs import frozen

from automata import guards
from automata.errors import BadTypeError, BadValueError, brief
from automata.legends.legend import Legend
from automata.parameters import also, kind_of, with_values

if TYPE_CHECKING:
    from automata.core.agent_cell import AgentCell

#: For each class, the parameters that are set as if they had been assigned to it.
Settings = dict[type, dict[str, object]]


@frozen
class _Copies:
    """Stands for a fresh copy of one agent at every position that it fills."""

    model: AgentCell


class KindLegend(Legend):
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
        #: The name of a kind that has a unique_id of its own. Then the board gives none.
        self.kind_with_own_ids = ""
        self._background = background.__name__
        self.register(background)

    def note_ground(self, ground: type) -> None:
        """Note the class that lies under a new board."""
        guards.check_fits_ground(self.blank, ground)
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
                    guards.check_fits_ground(used, self.ground)
            self.classes[cls] = used
            self.by_name.setdefault(cls.__name__, used)
        return self.classes[cls]

    def _check_reach(self, classes: Collection[type], readers: Iterable[type]) -> None:
        ground = [] if self.ground is None else [self.ground]
        guards.check_parameters_reach(classes, [*readers, *ground])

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
        guards.check_parameters(kind, values)
        settings = self.settings.copy()
        for owner in {parent for cls in family for parent in cls.__mro__}:
            if kind_of(owner) is kind:
                settings[owner] = {**settings.get(owner, {}), **values}
        changed = {cls: with_settings(cls, settings) for cls in family}
        guards.check_someone_inherits(kind, values, changed.values())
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
            guards.check_not_ground(kind)
        return [cls for cls in set(self.classes.values()) if issubclass(cls, kind)]

    def copy(self) -> Self:
        twin = super().copy()
        twin.classes, twin.by_name = self.classes.copy(), self.by_name.copy()
        return twin

    def take_over_from(self, other: KindLegend) -> None:
        """Take the kinds and the settings of a legend that is no longer in use."""
        self.classes, self.by_name = other.classes, other.by_name
        self.settings, self._made_from = other.settings, other._made_from
        self.kind_with_own_ids = other.kind_with_own_ids

    def accept(self, given: Any) -> object:
        self.register(_class_of(given))
        return given if isinstance(given, type) else _Copies(given)

    def agent_for(self, given: Any) -> AgentCell:
        """Return the agent for one position, given an agent, a class or `_Copies`."""
        if isinstance(given, _Copies):
            return given.model.replace()
        cls = _class_of(given)
        if given is cls:
            return guards.make_cell(self._class_for(cls))
        agent: AgentCell = given
        guards.check_made(agent)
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


def _class_of(given: object) -> type[AgentCell]:
    cls = given if isinstance(given, type) else type(given)
    if not issubclass(cls, guards.GuardedAgent):
        raise BadTypeError(
            f"This board holds agents, and {brief(given)} is not one. "
            "Give an AgentCell, or its class. States go on game.ground, if there is one."
        )
    return guards.as_cell_type(cls)
