"""A rule as a plain function, for when only a few of its situations are wanted."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from automata.core.neighbourhood import Neighbourhood, Offset
from automata.rules.probing.check_on_real_cells import check_agree
from automata.rules.probing.probe import listed_catalogue, without_edges
from automata.rules.probing.real_cells import Patch
from automata.rules.probing.situation import Question, Refusal, Surroundings
from automata.rules.probing.stand_in_cells import Rule, StandIns
from automata.rules.probing.walk import Given
from automata.rules.watch import Watch, listening


class RuleFunction:
    """Is called with the state numbers at and round a cell, and returns its next one.

    It runs the rule only when it is called, so any number of states will do.
    """

    def __init__(self, cell_type: type[Any], shape: Neighbourhood) -> None:
        self._rule = Rule(cell_type, listed_catalogue(cell_type), shape)
        self._geometry = without_edges(shape)
        self._given = Given(Surroundings(len(self._rule.catalogue.states), shape, None))
        self._stand_ins = StandIns(self._rule, self._given)
        self._watch = Watch([cell_type])
        self._calls = 0

    def __call__(self, states: Mapping[Offset, int]) -> int:
        self._given.become(partial(self._answer, states))
        self._calls += 1
        # Look for side effects at each power of two, so ever more rarely.
        carefully, watch = self._calls.bit_count() == 1, self._watch
        with watch.running() if carefully else listening(watch.hear):
            result = self._stand_ins.result()
        if carefully:
            watch.look_for_side_effects()
            self._stand_ins.check_unchanged()
        if reason := watch.unrepeatable or watch.unsound:
            raise Refusal(reason)
        parameters, catalogue = self._stand_ins.grid.parameters, self._rule.catalogue
        middle = self._geometry.width // 2, self._geometry.height // 2
        check_agree(
            result, Patch(parameters, catalogue, self._geometry, middle, states)
        )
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
