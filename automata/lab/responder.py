"""A rule as a plain function, for when only a few of its situations are wanted."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from automata.core.neighbourhood import Neighbourhood, Offset
from automata.lab.patch import Patch
from automata.lab.probe import listed_legend, without_edges
from automata.lab.rehearsal import check_agree
from automata.lab.situation import Question, Refusal, Surroundings
from automata.lab.spy import Rule, Spies
from automata.lab.walk import Given
from automata.lab.watch import Watch, listening


class Responder:
    """Is called with the state numbers at and round a cell, and returns its next one.

    It runs the rule only when it is called, so any number of states will do.
    """

    def __init__(self, cell_type: type[Any], shape: Neighbourhood) -> None:
        self._rule = Rule(cell_type, listed_legend(cell_type), shape)
        self._geometry = without_edges(shape)
        self._given = Given(Surroundings(len(self._rule.legend.states), shape, None))
        self._spies = Spies(self._rule, self._given)
        self._watch = Watch([cell_type])
        self._calls = 0

    def __call__(self, states: Mapping[Offset, int]) -> int:
        self._given.become(partial(self._answer, states))
        self._calls += 1
        # Look for side effects at each power of two, so ever more rarely.
        carefully, watch = self._calls.bit_count() == 1, self._watch
        with watch.running() if carefully else listening(watch.hear):
            result = self._spies.result()
        if carefully:
            watch.look_for_side_effects()
            self._spies.check_unchanged()
        if reason := watch.unrepeatable or watch.unsound:
            raise Refusal(reason)
        cell_type, legend, _ = self._rule
        middle = self._geometry.width // 2, self._geometry.height // 2
        check_agree(result, Patch(cell_type, legend, self._geometry, middle, states))
        if isinstance(result, Exception):
            raise result
        return result

    def _answer(self, states: Mapping[Offset, int], question: Question) -> int:
        sort, about = question
        if sort == "chance":
            raise Refusal("it uses chance")
        offsets = self._rule.shape.offsets if sort == "count" else [about]
        if not states.keys() >= set(offsets):
            raise Refusal("it looks further than one cell away")
        found = [states[offset] for offset in offsets]
        return found.count(about) if sort == "count" else found[0]
