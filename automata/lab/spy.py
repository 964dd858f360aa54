"""Spies: cells of a learner's class that are on no board, and ask a Situation instead."""

import gc
from collections.abc import Iterable
from typing import Any, NamedTuple, NoReturn

from automata import guards
from automata.core.cell import Cell
from automata.core.neighbourhood import Neighbourhood, Offset
from automata.core.state_cell import StateCell
from automata.fields import set_field, values_of
from automata.lab.situation import BeyondTables, Question, Refusal, Result
from automata.lab.values import alike
from automata.lab.walk import Situation
from automata.legends.states import Listed
from automata.models.life_cell import LifeCell
from automata.origins import pass_on_a_timeout

_TOO_FAR = "it looks at a neighbour's neighbours"


class Rule(NamedTuple):
    """A class to try, with its states and the neighbourhood that it is given."""

    cell_type: type[Any]
    legend: Listed
    shape: Neighbourhood


class Spies:
    """The spies for one rule: one at the centre, and one at each offset that it asks for."""

    def __init__(self, rule: Rule, situation: Situation) -> None:
        cell_type, legend, shape = rule
        self.legend, self.shape, self.situation = legend, shape, situation
        self._can_count = shape == situation.world.neighbourhood
        self._spy_type = _spy_type(cell_type, self)
        #: Each spy, with what it held when it was made.
        self._made: dict[Offset, tuple[Any, list[object]]] = {}
        #: For each shape: its questions about edges, and its spies for each answer.
        self._rings: dict[Neighbourhood, tuple[list[Question], dict[Any, Any]]] = {}
        self.centre = self.at((0, 0))

    def result(self) -> Result:
        """Run the rule in the present situation."""
        situation, legend = self.situation, self.legend
        situation.chances = 0
        result: Result
        try:
            result = legend.numbers[guards.as_answer(self.centre.next_state(), legend)]
        except Exception as error:
            pass_on_a_timeout(error)
            result = error
        if situation.stopped:
            raise situation.stopped
        return result

    def refuse(self, reason: str) -> NoReturn:
        self.situation.stop(BeyondTables(reason))

    def at(self, offset: Offset) -> Any:
        """Return the spy at an offset, or None if that is past the edge."""
        if not all(self.situation[question] for question in self._edges([offset])):
            return None
        if offset not in self._made:
            spy = object.__new__(self._spy_type)
            set_field(spy, "_state_question", Question("state", offset))
            self._made[offset] = spy, held_by(spy)
        return self._made[offset][0]

    def around(self, shape: Neighbourhood) -> tuple[Any, ...]:
        """Return the spies of a neighbourhood. Only the edges can change who they are."""
        ring = self._rings.get(shape)
        if ring is None:
            ring = self._rings[shape] = self._edges(shape.offsets), {}
        questions, known = ring
        answers = tuple(map(self.situation.__getitem__, questions))
        if answers not in known:
            spies = map(self.at, shape.offsets)
            known[answers] = guards.Neighbours(spy for spy in spies if spy is not None)
        found: tuple[Any, ...] = known[answers]
        return found

    def _edges(self, offsets: Any) -> list[Question]:
        """Return the questions that decide which of some offsets are on the board."""
        if not self.situation.world.size:
            return []
        steps = [(("column", dx), ("row", dy)) for dx, dy in offsets]
        asked = [Question(*step) for pair in steps for step in pair if step[1]]
        return list(dict.fromkeys(asked))

    def count(self, state: object) -> int:
        situation, state = self.situation, self.legend.as_state(state)
        if not self._can_count:
            return sum(spy.state == state for spy in self.around(self.shape))
        question = Question("count", self.legend.numbers[state])
        if question not in situation:
            counted = [asked.sort for asked in situation].count("count")
            if counted == len(self.legend.states) - 1:
                self.around(self.shape)  # The last count depends on how many there are.
        return situation[question]

    def check_unchanged(self) -> None:
        check_unchanged(self._made.values())


def check_unchanged(spies: Iterable[tuple[object, list[object]]]) -> None:
    """Refuse a rule that has left something in a spy, as cached_property does."""
    if not all(alike(held_by(spy), held) for spy, held in spies):
        raise Refusal("it keeps a cached answer in its cell, a field that changes")


def held_by(spy: object) -> list[object]:
    return [*vars(spy).values(), *gc.get_referents(spy)]


def _refuses(reason: str) -> property:
    return property(lambda spy: spy._spies.refuse(reason))  # noqa: SLF001


class Spy:
    """The members that take the place of the framework's own, in a learner's class."""

    _spies: Spies
    _state_question: Question

    x = y = _refuses("it reads its position")
    generation = _refuses("it reads the generation")
    rng = _refuses("it uses rng, where only chance(p) can be followed")
    _grid = _index = _refuses("it reaches the board in a way that cannot be followed")

    @property
    def state(self) -> Any:
        spies = self._spies
        return spies.legend.states[spies.situation[self._state_question]]

    @property
    def neighbours(self) -> tuple[Any, ...]:
        spies = _from_the_centre(self)
        return spies.around(spies.shape)

    def neighbours_in(self, neighbourhood: Neighbourhood) -> tuple[Any, ...]:
        return _from_the_centre(self).around(neighbourhood)

    def neighbour(self, dx: int, dy: int) -> Any:
        return _from_the_centre(self).at((dx, dy))

    def count(self, state: Any) -> int:
        return _from_the_centre(self).count(state)

    def live_neighbours(self) -> int:
        spies = _from_the_centre(self)
        return sum([spies.count(state) for state in spies.legend.states if state])

    def chance(self, p: float) -> bool:
        if not 0 < p < 1:
            guards.check_not_percentage(self, p)
            return p >= 1
        situation = self._spies.situation
        situation.chances += 1
        return bool(situation[Question("chance", (p, situation.chances))])

    def __setattr__(self, name: str, value: object) -> None:
        raise guards.no_assignment(self, name)

    def __repr__(self) -> str:
        return f"<a stand-in for a {type(self).__name__}>"


def _from_the_centre(spy: Any) -> Spies:
    spies: Spies = spy._spies  # noqa: SLF001
    if spy is not spies.centre:
        spies.refuse(_TOO_FAR)
    return spies


def _spy_type(cell_type: type[Any], spies: Spies) -> type[Any]:
    """Return a subclass that runs the class's own code, and asks `spies` for its facts."""
    body: dict[str, Any] = {"_spies": spies, "_legend": spies.legend}
    for name, member in vars(Spy).items():
        always = ("state", "neighbours", "__setattr__", "__repr__")
        if name in always or is_inherited(cell_type, name):
            body[name] = member
    for name in values_of(guards.make_cell(cell_type)).keys() - {"state"}:
        body[name] = _refuses(
            f"it reads {name}, a field that can change from cell to cell "
            "(if it never does, declare it as a ClassVar)"
        )
    return type(cell_type.__name__, (cell_type,), body)


def is_inherited(cell_type: type, name: str) -> bool:
    """Say whether a member is the framework's, and has not been overridden."""
    owner = next((cls for cls in cell_type.__mro__ if name in vars(cls)), None)
    return owner in (Cell, StateCell, LifeCell) and not name.startswith("__")
