"""Giving real cells and stand-ins the same situation, to see that they agree."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice
from random import Random

from attrs import evolve

from automata.core.boundary import Fixed
from automata.core.geometry import Geometry
from automata.core.neighbourhood import Offset
from automata.rules.probing.real_cells import Patch, near_an_edge
from automata.rules.probing.situation import Answers, Refusal, Result, Surroundings
from automata.rules.probing.stand_in_cells import Rule, StandIns
from automata.rules.probing.walk import Given

#: The situations that are tried again on real cells hold about this many cells in all.
REAL_CELLS = 5000


class RealCellCheck:
    """Runs rules on real cells, with the boundary of one board."""

    def __init__(
        self, rules: Sequence[Rule], geometry: Geometry, world: Surroundings
    ) -> None:
        self._geometry, self._world = geometry, world
        self._given = Given(world)
        self.stand_ins = [StandIns(rule, self._given) for rule in rules]

    def try_a_sample(self, situations: list[Answers]) -> None:
        """Refuse the rules if they answer differently on real cells."""
        rng, geometry = Random(0), self._geometry
        trials = max(REAL_CELLS // (len(geometry.neighbourhood) + 1), 8)
        sample = rng.sample(situations, min(trials, len(situations)))
        examples = list(map(self._world.example, sample))
        for answers, states in zip(sample, examples, strict=True):
            self._compare(self.position(answers), states, rng)
        reach = max(max(map(abs, offset)) for states in examples for offset in states)
        if _has_twins(geometry, reach):
            for states in islice(cycle(examples), min(trials, 10 * len(sample) + 50)):
                if rng.random() < 0.5:  # An example has its live cells at the top left.
                    mixed = rng.sample(list(states.values()), len(states))
                    states = dict(zip(states, mixed, strict=True))
                self._compare(near_an_edge(geometry, reach, rng), states, rng)

    def position(self, answers: Answers) -> tuple[int, int]:
        """Return a position that fits some answers, as far from the edges as may be."""
        if not self._world.size:
            return self._geometry.width // 2, self._geometry.height // 2
        columns, rows = (self._world.span(answers, sort) for sort in ("column", "row"))
        return columns[len(columns) // 2], rows[len(rows) // 2]

    def patches(
        self, position: tuple[int, int], states: Mapping[Offset, int], luck: float = 0.5
    ) -> Iterator[Patch]:
        """Yield real cells in the same situation, for each rule in turn."""
        for each in self.stand_ins:
            geometry = evolve(self._geometry, neighbourhood=each.shape)
            board = each.grid.parameters, each.catalogue, geometry
            yield Patch(*board, position, states, luck, each.stage)

    def _compare(
        self, position: tuple[int, int], states: Mapping[Offset, int], rng: Random
    ) -> None:
        luck = rng.choice([0.0, rng.random(), 1 - 2**-53])
        patches = self.patches(position, states, luck)
        for patch, stand_ins in zip(patches, self.stand_ins, strict=True):
            self._given.become(patch.answer)
            check_agree(stand_ins.result(), patch)


def _has_twins(geometry: Geometry, reach: int) -> bool:
    """Say whether two offsets from one cell may lead to the same cell."""
    if geometry.lattice().wraps:
        return min(geometry.width, geometry.height) <= 2 * reach
    return not isinstance(geometry.boundary, Fixed)


def check_agree(expected: Result, patch: Patch) -> None:
    """Refuse a rule that gave stand-ins one answer and gives real cells another."""
    real = patch.result()
    if real != expected and not all(isinstance(r, Exception) for r in (real, expected)):
        raise Refusal(
            "it answers differently on real cells in the same situation, perhaps "
            "because it asks for a cell's exact type, or which cell is which"
        )
