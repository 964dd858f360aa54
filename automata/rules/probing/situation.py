"""Situations: what a rule has been told so far, and what it could be told next.

A rule learns about its cell only by asking questions. Try every possible answer to
each, and you have seen all that the rule can do.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from automata.core.neighbourhood import Neighbourhood, Offset
from automata.mistakes.whose_code import learners_line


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
Result = int | Exception  # The state number that a rule answers, or what went wrong.


class Refusal(BaseException):  # Not an Exception, so that few rules will catch it.
    """Says why a rule cannot be tried in every situation."""


class BeyondTables(Refusal):
    """The rule may be sound, but it depends on more than a table can list."""


def failure(error: Exception) -> str:
    """Return an error, with the learner's line, for use in a refusal."""
    cause, line = f"{type(error).__name__}: {error}".rstrip("."), learners_line(error)
    return f"{cause} ({line})" if line else cause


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
        self._present_from = cache(self._offsets_on_board)

    def options(self, question: Question) -> range:
        """Return every answer that a question can ever have."""
        if question.sort == "count":
            return range(len(self.neighbourhood) + 1)
        return range(self.states if question.sort == "state" else 2)

    def options_after(self, answers: Answers, question: Question) -> Sequence[int]:
        """Return the answers to a question that fit with those already given."""
        sort, about = question
        if sort in ("column", "row"):
            return [yes for yes in (0, 1) if self._possible({**answers, question: yes})]
        is_tied_to_counts = sort == "count" or (
            about in self._offsets and "count" in [asked.sort for asked in answers]
        )
        if not is_tied_to_counts:
            return self.options(question)
        seen, unseen, rest = self.tally(answers)
        if sort == "state":
            return [n for n in range(self.states) if unseen.get(n, rest) > 0]
        least = seen.get(about, 0)
        is_the_last_count = len(unseen) == self.states - 1
        return [least + rest] if is_the_last_count else range(least, least + rest + 1)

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
        return self._present_from(
            self.span(answers, "column"), self.span(answers, "row")
        )

    def _offsets_on_board(self, xs: range, ys: range) -> Sequence[Offset]:
        assert self.size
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

    def _possible(self, answers: Answers) -> bool:
        """Say whether some cell could give all of these answers."""
        if not (self.span(answers, "column") and self.span(answers, "row")):
            return False
        if not any(question.sort == "count" for question in answers):
            return True
        _, unseen, rest = self.tally(answers)
        return rest == 0 if len(unseen) == self.states else rest >= 0

    def counts_of(self, answers: Answers, state: int) -> range:
        """Return how many neighbours could be in a state."""
        seen, unseen, rest = self.tally(answers)
        least = seen.get(state, 0) + unseen.get(state, 0)
        if state in unseen:
            return range(least, least + 1)
        certain = len(unseen) == self.states - 1 and not self.size
        return range(least + rest * certain, least + rest + 1)

    def example(self, answers: Answers) -> dict[Offset, int]:
        """Return the state at each offset, in the emptiest case with these answers."""
        cells = {at: state for (sort, at), state in answers.items() if sort == "state"}
        _, unseen, rest = self.tally(answers)
        filler = next((state for state in range(self.states) if state not in unseen), 0)
        states = [state for state, count in unseen.items() for _ in range(count)]
        states += [filler] * rest
        unknown = [offset for offset in self.present(answers) if offset not in cells]
        return cells | dict(zip(unknown, sorted(states, reverse=True), strict=False))
