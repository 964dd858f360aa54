"""Probing: run a class's real rule once in every situation that it can meet.

The answers are all there is to know about the rule. `check_rule`, `rule_string`,
`evolve` and `FastController` are each a different use of them.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from math import prod
from typing import Any

from attrs import define

from automata.core.neighbourhood import Neighbourhood, Offset
from automata.core.state_cell import StateCell
from automata.errors import BadValueError
from automata.guards import as_answer
from automata.lab.influences import influences
from automata.lab.situation import (
    OWN_STATE,
    Answers,
    Given,
    Impossible,
    Question,
    Refusal,
    Surroundings,
    Walk,
)
from automata.lab.spy import spy_on
from automata.legends.states import Listed, legend_of

MAX_SITUATIONS = 300_000

_CHANGES_THINGS = "it changes something outside its cell as it runs"

Result = int | Exception  # A state number, or what went wrong.
Responder = Callable[[Mapping[Offset, int]], int]
Rule = tuple[type[Any], Neighbourhood]


@contextmanager
def refusing(what: str, advice: str = "") -> Iterator[None]:
    """Turn a refusal into an error that begins with `what` and gives the reason."""
    try:
        yield
    except Refusal as reason:
        raise BadValueError(f"{what}: {reason}. {advice}".strip()) from None


def listed_legend(cell_type: type[Any]) -> Listed:
    """Return the legend of a class that can be probed."""
    if not issubclass(cell_type, StateCell):
        raise Refusal("it is not a StateCell, so it has no next_state to try")
    legend = legend_of(cell_type)
    if not isinstance(legend, Listed):
        raise Refusal("it does not list its states, so it has too many situations")
    return legend


def explore(
    rules: Sequence[Rule], world: Surroundings
) -> Iterator[tuple[Answers, list[Result]]]:
    """Yield each situation that the rules can tell apart, and what each does in it."""
    walk = Walk(world)
    before = [influences(cell_type) for cell_type, _ in rules]
    spies = []
    for cell_type, shape in rules:
        legend = listed_legend(cell_type)
        spies.append((spy_on(cell_type, legend, shape, walk), legend))
    for tried, _ in enumerate(walk.runs()):
        try:
            walk.ask(OWN_STATE)
            results = [_result(spy, legend) for spy, legend in spies]
        except Impossible:
            continue
        # The second test refuses early, from how much one run has looked at.
        if tried > MAX_SITUATIONS or (
            tried % 100 == 99 and _breadth(walk) > MAX_SITUATIONS
        ):
            raise Refusal(
                f"it can meet too many situations (over {MAX_SITUATIONS:,}); "
                "counting with count() makes far fewer than a loop over the neighbours"
            )
        yield walk.answers, results
    if before != [influences(cell_type) for cell_type, _ in rules]:
        raise Refusal(_CHANGES_THINGS)


def _result(spy: Any, legend: Listed) -> Result:
    try:
        number = legend.numbers[as_answer(spy.next_state(), legend)]
    except Exception as error:
        return error
    return number


def _breadth(walk: Walk) -> int:
    singles = (question for question in walk.answers if question.sort == "state")
    return prod([len(walk.world.options(question)) for question in singles])


@define(slots=False)
class Behaviour:
    """What one rule does in every situation."""

    world: Surroundings
    cases: list[tuple[Answers, int]]

    @cached_property
    def questions(self) -> set[Question]:
        return {question for answers, _ in self.cases for question in answers}

    @property
    def uses_chance(self) -> bool:
        return any(question.sort == "chance" for question in self.questions)

    @property
    def reach(self) -> int:
        """How far away the furthest cell that it looks at is."""
        seen: list[Offset] = [q.about for q in self.questions if q.sort == "state"]
        if any(question.sort == "count" for question in self.questions):
            seen += self.world.neighbourhood.offsets
        return max(max(abs(dx), abs(dy)) for dx, dy in seen)

    def by_count(self, state: int) -> dict[tuple[int, int], int] | None:
        """Return the rule as {(own state, count): next state}, if it is that simple.

        The count is of the neighbours in `state`.
        """
        table: dict[tuple[int, int], int] = {}
        for answers, result in self.cases:
            for count in self.world.counts_of(answers, state):
                if table.setdefault((answers[OWN_STATE], count), result) != result:
                    return None
        return table


def responder(cell_type: type[Any], shape: Neighbourhood) -> Responder:
    """Return the rule as a function of the state numbers at and round a cell.

    It runs the rule only when it is called, so any number of states will do.
    """
    legend = listed_legend(cell_type)
    walk = Given(Surroundings(len(legend.states), shape, None))
    spy, before = spy_on(cell_type, legend, shape, walk), influences(cell_type)
    asked = 0

    def respond(states: Mapping[Offset, int]) -> int:
        nonlocal asked
        walk.states, asked = states, asked + 1
        result = _result(spy, legend)
        if isinstance(result, Exception):
            raise result
        # Look again at each power of two, so ever more rarely.
        if asked.bit_count() == 1 and influences(cell_type) != before:
            raise Refusal(_CHANGES_THINGS)
        return result

    return respond


def probe(
    cell_type: type[Any],
    neighbourhood: Neighbourhood,
    size: tuple[int, int] | None = None,
) -> Behaviour:
    """Return a rule's behaviour: on a fixed board of `size`, or else without edges."""
    world = Surroundings(len(listed_legend(cell_type).states), neighbourhood, size)
    cases = []
    for answers, (result,) in explore([(cell_type, neighbourhood)], world):
        if isinstance(result, Exception):
            cause = f"{type(result).__name__}: {result}".rstrip(".")
            raise Refusal(f"in one situation it fails with {cause}")
        cases.append((answers, result))
    return Behaviour(world, cases)
