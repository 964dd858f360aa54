"""Probing: run a class's real rule once in every situation that it can meet.

The answers are all there is to know about the rule. `check_rule`, `rule_string`,
`evolve` and `FastController` are each a different use of them.

Three things make sure of that. The spies refuse any question that a situation does not
answer. A `Watch` notes whatever else the rule reads. And some of the situations are
tried again on real cells.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import cycle, islice
from random import Random
from typing import Any

from attrs import evolve

from automata.collector import collector_paused
from automata.core.boundary import Fixed, Torus
from automata.core.geometry import Geometry
from automata.core.neighbourhood import Neighbourhood, Offset
from automata.core.state_cell import StateCell
from automata.errors import BadValueError
from automata.guards import as_answer
from automata.lab.behaviour import Behaviour
from automata.lab.patch import Patch, near_an_edge
from automata.lab.situation import (
    OWN_STATE,
    Answers,
    Impossible,
    Question,
    Refusal,
    Surroundings,
)
from automata.lab.spy import Spies
from automata.lab.walk import Given, Situation, Walk
from automata.lab.watch import Watch, listening
from automata.legends.states import Listed, legend_of
from automata.origins import is_timeout, learners_line

#: A rule is refused if it is estimated to meet more situations than this.
MAX_SITUATIONS = 400_000
#: The situations that are tried again on real cells hold about this many cells in all.
REAL_CELLS = 5000
#: A side that is long enough for every sort of edge, and for a middle far from them.
LONG = 2001

Result = int | Exception  # A state number, or what went wrong.
Responder = Callable[[Mapping[Offset, int]], int]
Rule = tuple[type[Any], Neighbourhood]
Case = tuple[Answers, list[Result]]


def without_edges(shape: Neighbourhood) -> Geometry:
    return Geometry(LONG, LONG, Torus(), shape)


def with_edges(shape: Neighbourhood) -> Geometry:
    return Geometry(LONG, LONG, Fixed(), shape)


@contextmanager
def refusing(what: str, advice: str = "") -> Iterator[None]:
    """Turn a refusal into an error that begins with `what` and gives the reason."""
    try:
        yield
    except Refusal as reason:
        message = f"{what}: {reason}. {advice}".strip()
        raise BadValueError(message) from reason.__cause__


def listed_legend(cell_type: type[Any]) -> Listed:
    """Return the legend of a class that can be probed."""
    if not issubclass(cell_type, StateCell):
        raise Refusal("it is not a StateCell, so it has no next_state to try")
    legend = legend_of(cell_type)
    if not isinstance(legend, Listed):
        raise Refusal("it does not list its states, so it has too many situations")
    return legend


class Probe:
    """Tries one or more rules, side by side, in the situations of one board."""

    def __init__(self, rules: Sequence[Rule], geometry: Geometry) -> None:
        self.geometry, self._rules = geometry, rules
        self._legends = [listed_legend(cell_type) for cell_type, _ in rules]
        has_edges = isinstance(geometry.boundary, Fixed)
        size = (geometry.width, geometry.height) if has_edges else None
        states = len(self._legends[0].states)
        self.world = Surroundings(states, geometry.neighbourhood, size)
        self._walk, self._given = Walk(self.world), Given(self.world)
        self._walkers, self._doubles = self._spies(self._walk), self._spies(self._given)
        #: Cases from all over, which were met in estimating how many there are.
        self.sampled: list[Case] = []
        self.watch = Watch(cell_type for cell_type, _ in rules)

    def _spies(self, situation: Situation) -> list[Spies]:
        return [
            Spies(cell_type, legend, shape, situation)
            for (cell_type, shape), legend in zip(
                self._rules, self._legends, strict=True
            )
        ]

    @contextmanager
    def _watched(self) -> Iterator[None]:
        """Run rules in a ``with`` block, and refuse them if they misbehave."""
        with self.watch.running():
            yield
        self._check_behaved()

    def _check_behaved(self) -> None:
        self.watch.look_for_side_effects()
        if reason := self.watch.unrepeatable or self.watch.unsound:
            raise Refusal(reason)
        for spies in (*self._walkers, *self._doubles):
            spies.check_unchanged()

    def batches(self) -> Iterator[list[Case]]:
        """Yield each situation that the rules can tell apart, and what each does in it.

        They come in batches that double in size, so that a refusal comes early.
        """
        every_case: list[Case] = []
        size, more = 1, True
        while more:
            if size == 512:
                self._check_estimate()
            if len(every_case) > 2 * MAX_SITUATIONS:  # The estimate was far too low.
                raise _too_many()
            with self._watched():
                batch, more = self._next_batch(size)
            yield batch
            every_case += batch
            size = min(2 * size, 16384)
        self._rehearse([answers for answers, _ in every_case])

    @collector_paused
    def _next_batch(self, size: int) -> tuple[list[Case], bool]:
        batch = []
        for _ in range(size):
            if results := self._run():
                batch.append((dict(self._walk), results))
            if not self._walk.turn():
                return batch, False
        return batch, True

    def _run(self) -> list[Result]:
        """Return each rule's result in the walk's situation, or none if it cannot arise."""
        try:
            self._walk[OWN_STATE]  # Every rule is taken to ask this first.
            return list(map(_result, self._walkers))
        except Impossible:
            self._walk.stopped = None
            return []

    def _check_estimate(self) -> None:
        def run() -> None:
            if results := self._run():
                self.sampled.append((dict(self._walk), results))

        with self._watched():
            estimate = self._walk.estimate(run, MAX_SITUATIONS)
        if estimate > MAX_SITUATIONS:
            raise _too_many()

    # The same situations, on real cells.

    def _rehearse(self, situations: list[Answers]) -> None:
        """Try a sample of the situations again, on real cells."""
        rng, geometry = Random(0), self.geometry
        trials = max(REAL_CELLS // (len(geometry.neighbourhood) + 1), 8)
        sample = rng.sample(situations, min(trials, len(situations)))
        examples = list(map(self.world.example, sample))
        for answers, states in zip(sample, examples, strict=True):
            self._compare(self.position(answers), states, rng)
        reach = max(max(map(abs, offset)) for states in examples for offset in states)
        if _has_twins(geometry, reach):
            for states in islice(cycle(examples), min(trials, 10 * len(sample) + 50)):
                if rng.random() < 0.5:  # An example has its live cells at the top left.
                    mixed = rng.sample(list(states.values()), len(states))
                    states = dict(zip(states, mixed, strict=True))
                self._compare(near_an_edge(geometry, reach, rng), states, rng)
        self._check_behaved()

    def position(self, answers: Answers) -> tuple[int, int]:
        """Return a position that fits some answers, as far from the edges as may be."""
        if not self.world.size:
            return self.geometry.width // 2, self.geometry.height // 2
        columns, rows = (self.world.span(answers, sort) for sort in ("column", "row"))
        return columns[len(columns) // 2], rows[len(rows) // 2]

    def patches(
        self, position: tuple[int, int], states: Mapping[Offset, int], luck: float = 0.5
    ) -> Iterator[Patch]:
        """Yield real cells in the same situation, for each rule in turn."""
        for (cell_type, shape), legend in zip(self._rules, self._legends, strict=True):
            geometry = evolve(self.geometry, neighbourhood=shape)
            yield Patch(cell_type, legend, geometry, position, states, luck)

    def _compare(
        self, position: tuple[int, int], states: Mapping[Offset, int], rng: Random
    ) -> None:
        luck = rng.choice([0.0, rng.random(), 1 - 2**-53])
        patches = self.patches(position, states, luck)
        for patch, spies in zip(patches, self._doubles, strict=True):
            self._given.become(patch.answer)
            _check_agree(_result(spies), patch)

    def respond(self, states: Mapping[Offset, int], *, carefully: bool) -> int:
        """Return the first rule's result, given the state at each offset that it may see."""

        def answer(question: Question) -> int:
            sort, about = question
            if sort == "chance":
                raise Refusal("it uses chance")
            offsets = (
                self.geometry.neighbourhood.offsets if sort == "count" else [about]
            )
            if not states.keys() >= set(offsets):
                raise Refusal("it looks further than one cell away")
            found = [states[offset] for offset in offsets]
            return found.count(about) if sort == "count" else found[0]

        self._given.become(answer)
        with self._watched() if carefully else listening(self.watch.hear):
            result = _result(self._doubles[0])
        if reason := self.watch.unrepeatable or self.watch.unsound:
            raise Refusal(reason)
        _check_agree(result, next(self.patches(self.position({}), states)))
        if isinstance(result, Exception):
            raise result
        return result


def _has_twins(geometry: Geometry, reach: int) -> bool:
    """Say whether two offsets from one cell may lead to the same cell."""
    if geometry.wraps:
        return min(geometry.width, geometry.height) <= 2 * reach
    return not isinstance(geometry.boundary, Fixed)


def _too_many() -> Refusal:
    return Refusal(
        f"it can meet too many situations (over {MAX_SITUATIONS:,}); "
        "a rule meets fewer if it counts a few states, and does not loop over the "
        "neighbours or count every state"
    )


def _result(spies: Spies) -> Result:
    """Return what a rule answers on spies."""
    situation, legend = spies.situation, spies.legend
    situation.chances = 0
    result: Result
    try:
        result = legend.numbers[as_answer(spies.centre.next_state(), legend)]
    except Exception as error:
        result = _unless_timeout(error)
    if situation.stopped:
        raise situation.stopped
    return result


def real_result(patch: Patch) -> Result:
    """Return what a rule answers on real cells."""
    try:
        return patch.legend.numbers[patch.next_state()]
    except Exception as error:
        return _unless_timeout(error)


def _unless_timeout(error: Exception) -> Exception:
    if is_timeout(error):
        raise error
    return error


def _check_agree(expected: Result, patch: Patch) -> None:
    real = real_result(patch)
    if real != expected and not all(isinstance(r, Exception) for r in (real, expected)):
        raise Refusal(
            "it answers differently on real cells in the same situation, perhaps "
            "because it asks for a cell's exact type, or which cell is which"
        )


def probe(
    cell_type: type[Any],
    geometry: Geometry,
    check: Callable[[Behaviour], object] = lambda so_far: None,
) -> Behaviour:
    """Return what a rule does on a board. `check` may refuse it before that is all known."""
    trial = Probe([(cell_type, geometry.neighbourhood)], geometry)
    behaviour = Behaviour(trial.world, trial.watch)
    for batch in trial.batches():
        check(_with_cases(behaviour, batch))
        if trial.sampled:
            check(_with_cases(Behaviour(trial.world, trial.watch), trial.sampled))
            trial.sampled = []
    return behaviour


def _with_cases(behaviour: Behaviour, cases: list[Case]) -> Behaviour:
    for answers, (result,) in cases:
        if isinstance(result, Exception):
            cause = f"{type(result).__name__}: {result}".rstrip(".")
            line = learners_line(result)
            raise Refusal(
                f"in one situation it fails with {cause}{f' ({line})' if line else ''}"
            ) from result
        behaviour.add(answers, result)
    return behaviour


def responder(cell_type: type[Any], shape: Neighbourhood) -> Responder:
    """Return the rule as a function of the state numbers at and round a cell.

    It runs the rule only when it is called, so any number of states will do.
    """
    trial, asked = Probe([(cell_type, shape)], without_edges(shape)), 0

    def respond(states: Mapping[Offset, int]) -> int:
        nonlocal asked
        asked += 1
        # Look for side effects at each power of two, so ever more rarely.
        return trial.respond(states, carefully=asked.bit_count() == 1)

    return respond
