"""Situations: what a rule has been told so far, and what it could be told next.

A rule learns about its cell only by asking questions. Try every possible answer to
each, and you have seen all that the rule can do.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from automata.core.neighbourhood import Neighbourhood, Offset


class Question(NamedTuple):
    """Something that a rule can ask. Every answer is a small whole number."""

    #: "state": which state number is at the offset `about`?
    #: "count": how many neighbours have the state number `about`?
    #: "column", "row": is the one that is `about` cells along on the board?
    #: "chance": did it happen? `about` is the probability and a serial number.
    sort: str
    about: Any


OWN_STATE = Question("state", (0, 0))
Answers = dict[Question, int]


class Refusal(BaseException):  # Not an Exception, so that no rule can catch it.
    """Says why a rule cannot be tried in every situation."""


class Impossible(BaseException):
    """The answers so far contradict each other."""


class Surroundings:
    """The shape of the world in which a rule is tried."""

    def __init__(
        self, states: int, neighbourhood: Neighbourhood, size: tuple[int, int] | None
    ) -> None:
        self.states = states
        self.neighbourhood = neighbourhood
        #: The width and height of a board with fixed edges, or None if it has none.
        self.size = size
        self._offsets = frozenset(neighbourhood.offsets)

    def options(self, question: Question) -> range:
        """Return every answer that a question can ever have."""
        if question.sort == "count":
            return range(len(self.neighbourhood) + 1)
        return range(self.states if question.sort == "state" else 2)

    def span(self, answers: Answers, sort: str) -> range:
        """Return the columns, or the rows, that the cell could be in."""
        assert self.size
        length = self.size[sort == "row"]
        low, high = 0, length
        for question, on_board in answers.items():
            if question.sort == sort:
                step = question.about
                cut = length - step if step > 0 else -step
                if bool(on_board) == (step > 0):
                    high = min(high, cut)
                else:
                    low = max(low, cut)
        return range(low, high)

    def present(self, answers: Answers) -> Sequence[Offset]:
        """Return the offsets of the neighbours that may be on the board."""
        if not self.size:
            return self.neighbourhood.offsets
        xs, ys = self.span(answers, "column"), self.span(answers, "row")
        width, height = self.size
        return [
            (dx, dy)
            for dx, dy in self.neighbourhood.offsets
            if xs.start + dx < width and xs.stop + dx > 0
            if ys.start + dy < height and ys.stop + dy > 0
        ]

    def tally(self, answers: Answers) -> tuple[dict[int, int], dict[int, int], int]:
        """Return, by state, the neighbours seen singly and those only counted.

        Last comes the number of neighbours of which nothing is known.
        """
        seen: dict[int, int] = {}
        for (sort, about), answer in answers.items():
            if sort == "state" and about in self._offsets:
                seen[answer] = seen.get(answer, 0) + 1
        unseen = {
            about: answer - seen.get(about, 0)
            for (sort, about), answer in answers.items()
            if sort == "count"
        }
        rest = len(self.present(answers)) - sum(seen.values()) - sum(unseen.values())
        return seen, unseen, rest

    def possible(self, answers: Answers) -> bool:
        """Say whether some cell could give all of these answers."""
        if self.size and not (
            self.span(answers, "column") and self.span(answers, "row")
        ):
            return False
        if not any(question.sort == "count" for question in answers):
            return True
        _, unseen, rest = self.tally(answers)
        if min(unseen.values()) < 0:
            return False
        return rest == 0 if len(unseen) == self.states else rest >= 0

    def counts_of(self, answers: Answers, state: int) -> range:
        """Return how many neighbours could be in a state."""
        seen, unseen, rest = self.tally(answers)
        least = seen.get(state, 0) + unseen.get(state, 0)
        if state in unseen:
            return range(least, least + 1)
        certain = len(unseen) == self.states - 1 and not self.size
        return range(least + rest * certain, least + rest + 1)


class Walk:
    """Goes through every situation, as an odometer goes through the numbers."""

    MOST_QUESTIONS = 200

    def __init__(self, world: Surroundings) -> None:
        self.world = world
        self.answers: Answers = {}
        # Each question of this run, with the answers still to try, the current first.
        self._trail: list[tuple[Question, list[int]]] = []

    def ask(self, question: Question) -> int:
        """Return the answer in the situation that is being tried."""
        if question in self.answers:
            return self.answers[question]
        depth = len(self.answers)
        if depth == len(self._trail):
            self._trail.append((question, self._options(question)))
        asked, options = self._trail[depth]
        if asked != question:
            raise Refusal("it does not always act alike in the same situation")
        self.answers[question] = options[0]
        return options[0]

    def _options(self, question: Question) -> list[int]:
        if len(self._trail) > self.MOST_QUESTIONS:
            raise Refusal("it can meet too many situations to try them all")
        if question.sort == "state" and all(q.sort != "count" for q in self.answers):
            return list(self.world.options(question))  # Nothing can rule any out.
        options = [
            option
            for option in self.world.options(question)
            if self.world.possible({**self.answers, question: option})
        ]
        if not options:
            raise Impossible
        return options

    def runs(self) -> Iterator[None]:
        """Yield once for each situation. Run the rule each time, and let it ask."""
        while True:
            self.answers = {}
            yield
            while self._trail and len(self._trail[-1][1]) == 1:
                self._trail.pop()
            if not self._trail:
                return
            del self._trail[-1][1][0]


class Given(Walk):
    """Not a walk but a single situation: the states are given, and there is no edge."""

    states: Mapping[Offset, int]

    def ask(self, question: Question) -> int:
        sort, about = question
        if sort == "chance":
            raise Refusal("it uses chance")
        try:
            if sort == "state":
                return self.states[about]
            return [self.states[at] for at in self.world.neighbourhood.offsets].count(
                about
            )
        except KeyError:
            raise Refusal("it looks further than one cell away") from None
