"""Stand-in cells: of a learner's class, but on no board. They ask a Situation instead."""

import gc
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, NoReturn

from automata.core.catalogues.states import Listed
from automata.core.cell import Cell
from automata.core.cell_classes import make_cell
from automata.core.copying.holders import alike
from automata.core.fields import set_field, values_of
from automata.core.neighbourhood import Neighbourhood, Offset
from automata.core.parameters.in_force import context_for
from automata.core.parameters.of_a_board import Parameters
from automata.core.stages import NEXT_STATE
from automata.core.state_cell import StateCell
from automata.mistakes.in_rules import check_not_percentage, no_assignment
from automata.mistakes.slips import Neighbours
from automata.mistakes.whose_code import owner_of, pass_on_a_timeout
from automata.rules.families.life_cell import LifeCell
from automata.rules.probing.situation import BeyondTables, Question, Refusal, Result
from automata.rules.probing.walk import Situation

_TOO_FAR = "it looks at a neighbour's neighbours"


class Rule(NamedTuple):
    """A class to try, with its states and the neighbourhood that it is given."""

    cell_type: type[Any]
    catalogue: Listed
    shape: Neighbourhood
    #: The method to try.
    stage: str = NEXT_STATE


class OutOfReach:
    """The grid of a stand-in. It has the rule's parameters, and refuses all else."""

    def __init__(self, cell_type: type, refuse: Callable[[str], object]) -> None:
        self.parameters, self._refuse = Parameters.of(cell_type), refuse
        #: ``run(function)`` calls a function with those parameters in force.
        self.run = context_for(self).run

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # Python tries such names on any member of a class.
            raise AttributeError(name)
        return self._refuse("it reaches the board in a way that cannot be followed")


class StandIns:
    """The stand-ins for one rule: one at the centre, and one at each offset that it asks for."""

    def __init__(self, rule: Rule, situation: Situation) -> None:
        cell_type, catalogue, shape, self.stage = rule
        self.catalogue, self.shape, self.situation = catalogue, shape, situation
        self._can_count = shape == situation.world.neighbourhood
        self.grid = OutOfReach(cell_type, self.refuse)
        self._stand_in_type = _stand_in_type(cell_type, self)
        #: Each stand-in, with what it held when it was made.
        self._made: dict[Offset, tuple[Any, list[object]]] = {}
        #: For each shape: its questions about edges, and its stand-ins for each answer.
        self._rings: dict[Neighbourhood, tuple[list[Question], dict[Any, Any]]] = {}
        self.centre = self.at((0, 0))

    def result(self) -> Result:
        """Run the rule in the present situation."""
        situation, catalogue = self.situation, self.catalogue
        situation.chances = 0
        result: Result
        try:
            answer = self.grid.run(getattr(self.centre, self.stage))
            result = catalogue.numbers[catalogue.as_answer(answer)]
        except Exception as error:
            pass_on_a_timeout(error)
            result = error
        if situation.stopped:
            raise situation.stopped
        return result

    def refuse(self, reason: str) -> NoReturn:
        self.situation.stop(BeyondTables(reason))

    def at(self, offset: Offset) -> Any:
        """Return the stand-in at an offset, or None if that is past the edge."""
        if not all(self.situation[question] for question in self._edges([offset])):
            return None
        if offset not in self._made:
            stand_in = object.__new__(self._stand_in_type)
            set_field(stand_in, "_state_question", Question("state", offset))
            self._made[offset] = stand_in, held_by(stand_in)
        return self._made[offset][0]

    def around(self, shape: Neighbourhood) -> tuple[Any, ...]:
        """Return the stand-ins of a neighbourhood. Only the edges can change who they are."""
        ring = self._rings.get(shape)
        if ring is None:
            ring = self._rings[shape] = self._edges(shape.offsets), {}
        questions, known = ring
        answers = tuple(map(self.situation.__getitem__, questions))
        if answers not in known:
            stand_ins = map(self.at, shape.offsets)
            known[answers] = Neighbours(
                stand_in for stand_in in stand_ins if stand_in is not None
            )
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
        situation, state = self.situation, self.catalogue.as_state(state)
        if not self._can_count:
            return sum(stand_in.state == state for stand_in in self.around(self.shape))
        question = Question("count", self.catalogue.numbers[state])
        if question not in situation:
            counted = [asked.sort for asked in situation].count("count")
            if counted == len(self.catalogue.states) - 1:
                self.around(self.shape)  # The last count depends on how many there are.
        return situation[question]

    def check_unchanged(self) -> None:
        check_unchanged(self._made.values())


def check_unchanged(stand_ins: Iterable[tuple[object, list[object]]]) -> None:
    """Refuse a rule that has left something in a stand-in, as cached_property does."""
    if not all(alike(held_by(stand_in), held) for stand_in, held in stand_ins):
        raise Refusal("it keeps a cached answer in its cell, a field that changes")


def held_by(stand_in: object) -> list[object]:
    return [*vars(stand_in).values(), *gc.get_referents(stand_in)]


def _refuses(reason: str) -> property:
    return property(lambda stand_in: stand_in._stand_ins.refuse(reason))  # noqa: SLF001


class StandIn:
    """The members that take the place of the framework's own, in a learner's class."""

    _stand_ins: StandIns
    _state_question: Question

    x = y = position = _refuses("it reads its position")
    generation = _refuses("it reads the generation")
    rng = _refuses("it uses rng, where only chance(p) can be followed")
    _index = _refuses("it reaches the board in a way that cannot be followed")

    @property
    def state(self) -> Any:
        stand_ins = self._stand_ins
        return stand_ins.catalogue.states[stand_ins.situation[self._state_question]]

    @property
    def neighbours(self) -> tuple[Any, ...]:
        stand_ins = _from_the_centre(self)
        return stand_ins.around(stand_ins.shape)

    def neighbours_in(self, neighbourhood: Neighbourhood) -> tuple[Any, ...]:
        return _from_the_centre(self).around(neighbourhood)

    def neighbour(self, dx: int, dy: int) -> Any:
        return _from_the_centre(self).at((dx, dy))

    def count(self, state: Any) -> int:
        return _from_the_centre(self).count(state)

    def live_neighbours(self) -> int:
        stand_ins = _from_the_centre(self)
        return sum(
            [stand_ins.count(state) for state in stand_ins.catalogue.states if state]
        )

    def chance(self, p: float) -> bool:
        if not 0 < p < 1:
            check_not_percentage(self, p)
            return p >= 1
        situation = self._stand_ins.situation
        situation.chances += 1
        return bool(situation[Question("chance", (p, situation.chances))])

    def __setattr__(self, name: str, value: object) -> None:
        raise no_assignment(self, name)

    def __repr__(self) -> str:
        return f"<a stand-in for a {type(self).__name__}>"


def _from_the_centre(stand_in: Any) -> StandIns:
    stand_ins: StandIns = stand_in._stand_ins  # noqa: SLF001
    if stand_in is not stand_ins.centre:
        stand_ins.refuse(_TOO_FAR)
    return stand_ins


def _stand_in_type(cell_type: type[Any], stand_ins: StandIns) -> type[Any]:
    """Return a subclass that runs the class's own code, and asks `stand_ins` for its facts."""
    body: dict[str, Any] = {"_stand_ins": stand_ins, "_catalogue": stand_ins.catalogue}
    body["_grid"] = stand_ins.grid
    for name, member in vars(StandIn).items():
        always = ("state", "neighbours", "__setattr__", "__repr__")
        if name in always or is_inherited(cell_type, name):
            body[name] = member
    for name in values_of(stand_ins.grid.run(make_cell, cell_type)).keys() - {"state"}:
        body[name] = _refuses(
            f"it reads {name}, a field that can change from cell to cell "
            "(if it never does, declare it as a ClassVar)"
        )
    return type(cell_type.__name__, (cell_type,), body)


def is_inherited(cell_type: type, name: str) -> bool:
    """Say whether a member is the framework's, and has not been overridden."""
    owner = owner_of(cell_type, name)
    return owner in (Cell, StateCell, LifeCell) and not name.startswith("__")
