"""Going through situations: all of them, a sample of them, or a single one."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NoReturn

from automata.rules.probing.situation import (
    Answers,
    Impossible,
    Question,
    Refusal,
    Surroundings,
)

MOST_QUESTIONS = 200
#: How many situations `estimate` follows at a time.
SAMPLE = 200


class Situation(dict[Question, int]):
    """The answers that a rule is given. It asks with ``situation[question]``.

    A subclass writes `__missing__`, which a dictionary calls for a key that it lacks.
    """

    def __init__(self, world: Surroundings) -> None:
        self.world = world
        #: How many chances the rule has taken in this run.
        self.chances = 0
        #: What stopped the rule. It is kept here, since a bare ``except:`` may hide it.
        self.stopped: Refusal | Impossible | None = None

    def stop(self, reason: Refusal | Impossible) -> NoReturn:
        self.stopped = self.stopped or reason
        raise reason


class Given(Situation):
    """A single situation, in which a function answers each question."""

    def become(self, answer: Callable[[Question], int]) -> None:
        self.clear()
        self._answer = answer

    def __missing__(self, question: Question) -> int:
        try:
            return self._answer(question)
        except Refusal as reason:
            self.stop(reason)


class Walk(Situation):
    """Goes through every situation, as an odometer goes through the numbers."""

    def __init__(self, world: Surroundings) -> None:
        super().__init__(world)
        #: Each question in the order of asking, with the answers that are still to try.
        self._wheels: list[tuple[Question, Iterator[int]]] = []
        self._is_estimating = False

    def __missing__(self, question: Question) -> int:
        if len(self) > MOST_QUESTIONS:
            self.stop(Refusal("it can meet too many situations to try them all"))
        options = iter(self.world.options_after(self, question))
        if (answer := next(options, None)) is None:
            self.stop(Impossible())
        self._wheels.append((question, options))
        self[question] = answer
        if self._is_estimating:  # Only this first new question is wanted.
            self.stop(Impossible())
        return answer

    def turn(self) -> bool:
        """Move on to the next situation, and say whether there was one."""
        while self._wheels:
            question, options = self._wheels[-1]
            for self[question] in options:
                return True
            del self[question], self._wheels[-1]
        return False

    def estimate(self, run: Callable[[], object], enough: float) -> float:
        """Return about how many situations there are, or any number above `enough`.

        The questions make a tree, and the situations are its leaves. This goes down
        the tree a level at a time. Where a level is wide it keeps only a sample, in
        which each branch stands for `weight` others. `run` must run the rule.
        """
        place, wheels, rng = dict(self), self._wheels, Random(0)
        level: list[Answers] = [{}]
        leaves, weight, self._is_estimating = 0.0, 1.0, True
        while level:
            forks = [(known, *self._fork(known, run)) for known in level]
            leaves += weight * sum(not options for *_, options in forks)
            width = sum(len(options) for *_, options in forks)
            if leaves + weight * width > enough:
                leaves += weight * width
                break
            branches = [(known, q, n) for known, q, options in forks for n in options]
            sample = rng.sample(branches, min(width, SAMPLE))
            level = [{**known, question: n} for known, question, n in sample]
            weight *= max(width / SAMPLE, 1)
        self._go_to(place, wheels)
        self._is_estimating = False
        return leaves

    def _fork(
        self, known: Answers, run: Callable[[], object]
    ) -> tuple[Question, Sequence[int]]:
        """Return the first new question after some answers, and its options, if any."""
        self._go_to(known, [])
        run()
        if not self._wheels:
            return Question("none", None), ()
        question, others = self._wheels[0]
        return question, [self[question], *others]

    def _go_to(
        self, answers: Answers, wheels: list[tuple[Question, Iterator[int]]]
    ) -> None:
        self.clear()
        self.update(answers)
        self._wheels = wheels
