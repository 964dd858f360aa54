"""Paths: a rule is run once for each way through its ``if`` statements.

A stand-in cannot know whether it is above 3. So it answers True, and the rule is run
again later with False. The two results are then joined with `where`.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextvars import ContextVar
from random import Random
from typing import NoReturn

from attrs import Factory, define

from automata.fast.formulas import terms
from automata.fast.formulas.terms import EQUAL, LESS, NOT, Span, Term
from automata.mistakes.whose_code import pass_on_a_timeout
from automata.rules.probing.situation import Refusal

#: The most forks on one path, and on all the paths of a recording together.
MAX_FORKS, MAX_FORKS_IN_ALL = 300, 150_000
#: If most paths that are taken at random have this many forks, there are too many.
MANY_FORKS = 16
#: A whole number is tried with each of its values, if it has no more than this many.
MAX_VALUES = 4096

_TOO_MANY_WAYS = (
    "there are too many ways through it; where it decides or looks up something for each "
    "neighbour, put that in a helper method, or in a sum(... for ... if ...)"
)

#: What a run gave. A term is None where it does not matter, as after an error.
Results = Sequence[Term | None]


class LeftEarly(BaseException):
    """A ``break``, a ``return`` or an error has ended a loop that was being joined."""


@define
class Notes:
    """What all the paths of one recording have in common."""

    #: It is called when paths have been joined, to see that they left nothing behind.
    check: Callable[[], None]
    #: Whether even a long sum is to be rounded just as Python would.
    is_exact: bool
    #: The loops that are known to end early sometimes, and so are not joined.
    plain_loops: set[Hashable] = Factory(set)
    forks: int = 0
    #: What has stopped it. A rule may catch that with a bare ``except``.
    stop: Refusal | LeftEarly | None = None
    last_error: Exception | None = None
    #: A line at which two bools are added.
    sum_of_bools: str | None = None
    #: For a colour, the numbers that have been written as two hexadecimal digits.
    in_hex: list[object] | None = None


@define
class Path:
    """One run of a rule, or of one of its helpers."""

    notes: Notes
    #: It is true of the cells for which the record may not be what Python does.
    doubt: Term
    #: How many random numbers the cell has drawn.
    draws: Term
    #: What the answers so far have shown, such as that x is from 1 to 7.
    spans: dict[Term, Span] = Factory(dict)
    #: The answers to give at the first forks. After those, the answer is True.
    answers: Sequence[bool] = ()
    forks: list[Term] = Factory(list)
    max_forks: int = MAX_FORKS
    #: If this is a path through one turn of a loop, which loop that is.
    loop: Hashable = None

    def branch(self, answers: Sequence[bool], max_forks: int = MAX_FORKS) -> "Path":
        """Return a path that starts from what this one knows."""
        spans = dict(self.spans)
        return Path(self.notes, terms.FALSE, self.draws, spans, answers, [], max_forks)

    def check_ends_with(self, last: "Path") -> None:
        """Stop if the rule has swallowed a refusal, or jumped out of a joined loop."""
        if last is not self and not self.notes.stop:
            self.notes.stop = LeftEarly(last.loop)
        if self.notes.stop:
            raise self.notes.stop

    def refuse(self, reason: str) -> NoReturn:
        self.notes.stop = self.notes.stop or Refusal(reason)
        raise self.notes.stop

    def doubt_if(self, condition: Term) -> None:
        self.doubt = terms.either(self.doubt, condition)

    def span(self, value: Term) -> Span:
        return self.spans.get(value, value.span)

    def decide(self, condition: Term) -> bool:
        """Say whether a condition is true on this path. If it may be either, fork."""
        if condition.operation == NOT:
            return not self.decide(condition.arguments[0])
        low, high = self.span(condition)
        if low == high:
            return bool(low)
        is_about_whole_numbers = condition.operation in (LESS, EQUAL) and all(
            argument.kind is int for argument in condition.arguments
        )
        if not is_about_whole_numbers:
            return self._fork(condition)
        spans = map(self.span, condition.arguments)
        answer = terms.known_answer(condition.operation, *spans)
        if answer is None:
            answer = self._fork(condition)
            self._narrow(condition, answer)
        return answer

    def _fork(self, condition: Term) -> bool:
        number = len(self.forks)
        self.notes.forks += 1
        if number == self.max_forks or self.notes.forks > MAX_FORKS_IN_ALL:
            self.refuse(_TOO_MANY_WAYS if number < MAX_FORKS else _ENDLESS)
        answer = self.answers[number] if number < len(self.answers) else True
        self.forks.append(condition)
        self.spans[condition] = answer, answer
        return answer

    def _narrow(self, comparison: Term, answer: bool) -> None:
        """Note what the answer to a comparison shows about its two sides."""
        first, second = comparison.arguments
        (a, b), (c, d) = self.span(first), self.span(second)
        if comparison.operation == LESS:
            self.spans[first] = (a, min(b, d - 1)) if answer else (max(a, c), b)
            self.spans[second] = (max(c, a + 1), d) if answer else (c, min(d, b))
        elif answer:
            self.spans[first] = self.spans[second] = max(a, c), min(b, d)
        elif second.is_constant:
            self.spans[first] = a + (a == c), b - (b == c)

    def is_below(self, value: Term, limit: int) -> bool:
        return self.decide(terms.compare(LESS, value, terms.constant(limit)))

    def choose(self, value: Term) -> int:
        """Return the value of a whole number on this path. Each value gets a path."""
        low, high = self.span(value)
        is_wide = high - low > MAX_VALUES
        if is_wide and (self.is_below(value, -1) or not self.is_below(value, 256)):
            self.doubt = terms.TRUE
            raise LookupError("Only the values from -1 to 255 are recorded.")
        while (span := self.span(value))[0] < span[1]:
            self.is_below(value, int(span[0] + span[1]) // 2 + 1)
        return int(span[0])


_ENDLESS = (
    f"it makes more than {MAX_FORKS} decisions for one cell, as a loop does if the "
    "number of its turns depends on the board"
)

#: The path that is being run in this thread, if there is one.
current: ContextVar[Path] = ContextVar("path")


class Tour:
    """Goes down each path that goes on from `start`, and joins what they give."""

    def __init__(self, start: Path) -> None:
        self._start = start
        #: The forks on the way to the next path, each with its True side if that is done.
        self._forks: list[tuple[Term, Results | None]] = []
        #: At the end it has the doubt, the number of draws, and then the results.
        self.results: Results = ()

    def __iter__(self) -> Iterator[Path]:
        while not self.results:
            yield self._start.branch([yes is None for _, yes in self._forks])

    def finish(self, path: Path, results: Results) -> None:
        """Take the results of a path, and join them with any that are waiting."""
        results, forks = [path.doubt, path.draws, *results], self._forks
        forks += [(condition, None) for condition in path.forks[len(forks) :]]
        while forks and (yes := forks[-1][1]) is not None:
            results = _join(forks.pop()[0], yes, results)
        if forks:
            forks[-1] = forks[-1][0], results
        else:
            self.results = results
            if path.forks:
                path.notes.check()


def _join(condition: Term, yes: Results, no: Results) -> Results:
    shared = (
        terms.where(condition, a, b) if a and b else a or b
        for a, b in zip(yes, no, strict=False)
    )
    return [*shared, *yes[len(no) :], *no[len(yes) :]]


def every_path(function: Callable[[], Results], start: Path) -> Results:
    """Run a function on each path that goes on from `start`, and return the tour's results."""
    tour = Tour(start)
    for number, path in enumerate(tour):
        tour.finish(path, _run(function, path))
        if number == 100:
            _check_few_enough(function, start)
    return tour.results


def _run(function: Callable[[], Results], path: Path) -> Results:
    token = current.set(path)
    try:
        results = function()
    except Exception as error:  # No cell may ever come this way, so it is only a doubt.
        pass_on_a_timeout(error)
        path.notes.last_error, path.doubt, results = error, terms.TRUE, []
    finally:
        last = current.get()
        current.reset(token)
    path.check_ends_with(last)
    return results


def _check_few_enough(function: Callable[[], Results], start: Path) -> None:
    """Refuse at once what would take too long. A path with n forks is one of 2**n."""
    rng = Random(0)
    paths = [start.branch(rng.choices([True, False], k=MAX_FORKS)) for _ in range(15)]
    for path in paths:
        _run(function, path)
    long = [path for path in paths if len(path.forks) >= MANY_FORKS]
    if len(long) > 10:  # Go down one of them again, to stop at the line to blame.
        _run(function, start.branch(long[0].answers, max_forks=MANY_FORKS - 1))
