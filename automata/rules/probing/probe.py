"""Probing: run a class's real rule once in every situation that it can meet.

The answers are all there is to know about the rule. `check_rule`, `rule_string`,
`evolve` and `FastController` are each a different use of them.

Three things make sure of that. The stand-ins refuse any question that a situation does not
answer. A `Watch` notes whatever else the rule reads. And some of the situations are
tried again on real cells.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from automata.core.boundary import Fixed, Torus
from automata.core.catalogues.states import Listed, catalogue_of
from automata.core.garbage_collector import collector_paused
from automata.core.geometry import Geometry
from automata.core.neighbourhood import Neighbourhood
from automata.core.orders import as_order
from automata.core.spaces.rectangle import Rectangle
from automata.core.stages import NEXT_STATE, stages_of
from automata.core.state_cell import StateCell
from automata.errors import BadValueError
from automata.rules.probing.behaviour import Behaviour
from automata.rules.probing.check_on_real_cells import RealCellCheck
from automata.rules.probing.situation import (
    OWN_STATE,
    Answers,
    BeyondTables,
    Impossible,
    Refusal,
    Result,
    Surroundings,
    failure,
)
from automata.rules.probing.stand_in_cells import Rule, StandIns
from automata.rules.probing.walk import Walk
from automata.rules.watch import Watch

#: A rule is refused if it is estimated to meet more situations than this.
MAX_SITUATIONS = 400_000
#: A side that is long enough for every sort of edge, and for a middle far from them.
LONG = 2001

Case = tuple[Answers, list[Result]]


def without_edges(shape: Neighbourhood) -> Geometry:
    return Geometry(Rectangle(LONG, LONG).with_boundary(Torus()), shape)


def with_edges(shape: Neighbourhood) -> Geometry:
    return Geometry(Rectangle(LONG, LONG), shape)


@contextmanager
def refusing(what: str, advice: str = "") -> Iterator[None]:
    """Turn a refusal into an error that begins with `what` and gives the reason."""
    try:
        yield
    except Refusal as reason:
        message = f"{what}: {reason}. {advice}".strip()
        raise BadValueError(message) from reason.__cause__


def listed_catalogue(cell_type: type[Any], stage: str | None = None) -> Listed:
    """Return the catalogue of a class that can be probed, as a whole or in one stage."""
    if not issubclass(cell_type, StateCell):
        raise Refusal("it is not a StateCell, so it has no next_state to try")
    if stage is None and stages_of(cell_type) != (NEXT_STATE,):
        raise Refusal("it has stages, so no one method gives its next state")
    catalogue = catalogue_of(cell_type)
    if not isinstance(catalogue, Listed):
        raise Refusal("it does not list its states, so it has too many situations")
    return catalogue


def check_is_synchronous(cell_type: type[Any]) -> None:
    """Refuse a class whose cells take turns, where they would be run all at once."""
    if (order := as_order(None, cell_type)) not in ("synchronous", None):
        raise Refusal(f"its order is {order!r}, so its cells do not change all at once")


class Probe:
    """Tries one or more rules, side by side, in the situations of one board."""

    def __init__(
        self,
        classes: Sequence[tuple[type[Any], Neighbourhood]],
        geometry: Geometry,
        stage: str | None = None,
    ) -> None:
        rules = [
            Rule(cls, listed_catalogue(cls, stage), shape, stage or NEXT_STATE)
            for cls, shape in classes
        ]
        has_edges = isinstance(geometry.boundary, Fixed)
        size = (geometry.width, geometry.height) if has_edges else None
        states = len(rules[0].catalogue.states)
        self.world = Surroundings(states, geometry.neighbourhood, size)
        self._walk = Walk(self.world)
        self._stand_ins = [StandIns(rule, self._walk) for rule in rules]
        self.on_real_cells = RealCellCheck(rules, geometry, self.world)
        #: Cases from all over, which were met in estimating how many there are.
        self.sampled: list[Case] = []
        self.watch = Watch(rule.cell_type for rule in rules)

    @contextmanager
    def _watched(self) -> Iterator[None]:
        """Run rules in a ``with`` block, and refuse them if they misbehave."""
        with self.watch.running():
            yield
        self._check_behaved()

    def _check_behaved(self) -> None:
        self.watch.check_behaved()
        for stand_ins in (*self._stand_ins, *self.on_real_cells.stand_ins):
            stand_ins.check_unchanged()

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
        self.on_real_cells.try_a_sample([answers for answers, _ in every_case])
        self._check_behaved()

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
            return [stand_ins.result() for stand_ins in self._stand_ins]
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


def _too_many() -> Refusal:
    return BeyondTables(
        f"it can meet too many situations (over {MAX_SITUATIONS:,}); "
        "a rule meets fewer if it counts a few states, and does not loop over the "
        "neighbours or count every state"
    )


def probe(
    cell_type: type[Any],
    geometry: Geometry,
    check: Callable[[Behaviour], object] = lambda so_far: None,
    stage: str | None = None,
) -> Behaviour:
    """Return what a rule does on a board. `check` may refuse it before that is all known."""
    trial = Probe([(cell_type, geometry.neighbourhood)], geometry, stage)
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
            reason = f"in one situation it fails with {failure(result)}"
            raise Refusal(reason) from result
        behaviour.add(answers, result)
    return behaviour
