"""Behaviour: what probing has learnt about one rule."""

from collections import defaultdict

from automata.core.neighbourhood import Offset
from automata.rules.probing.situation import OWN_STATE, Answers, Question, Surroundings
from automata.rules.watch import Watch


class Behaviour:
    """What one rule does in every situation."""

    def __init__(self, world: Surroundings, watch: Watch) -> None:
        self.world = world
        #: All else that the rule read. If that changes, this is out of date.
        self.watch = watch
        #: For each own state: each situation, and the state that the rule answers.
        self.cases: dict[int, list[tuple[Answers, int]]] = defaultdict(list)
        #: For each own state: the questions that the rule may ask.
        self.asked: dict[int, set[Question]] = defaultdict(set)
        #: For each own state: the states that the rule may answer.
        self.results: dict[int, set[int]] = defaultdict(set)

    def add(self, answers: Answers, result: int) -> None:
        own = answers[OWN_STATE]
        self.cases[own].append((answers, result))
        self.asked[own].update(answers)
        self.results[own].add(result)

    @property
    def questions(self) -> set[Question]:
        return set().union(*self.asked.values())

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
        for own, cases in self.cases.items():
            for answers, result in cases:
                for count in self.world.counts_of(answers, state):
                    if table.setdefault((own, count), result) != result:
                        return None
        return table
