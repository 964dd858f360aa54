"""Has a board settled? It has if it repeats, and is bound to go on repeating.

A repeat proves that only if the rule went by the board alone. So when a board comes
round again, a copy of it is watched through one more period, to see what else it uses.
"""

import hashlib
from contextlib import redirect_stdout
from copy import deepcopy
from fractions import Fraction
from functools import singledispatch
from math import isfinite
from random import Random
from types import FrameType
from typing import Any, NamedTuple

from automata.board.history import Question
from automata.core.agent_cell import AgentCell
from automata.core.base_controller import BaseController, grid_of
from automata.core.cell import Cell
from automata.core.copying.contents import dump
from automata.core.copying.packed import PackedStates
from automata.core.fields import values_of
from automata.core.grid import Grid
from automata.core.records import fields_of
from automata.core.tick import Stay
from automata.mistakes.whose_code import is_engine, module_of, warn
from automata.rules.inside_values import alike
from automata.rules.watch import Watch

USES_CHANCE = "it uses chance"
READS_GENERATION = "its rule reads the generation"
#: Where chance may or may not matter, this many more generations are tried.
TRIES = 40
#: The methods by which a rule or a controller goes beyond the board.
_TELLING = {
    "generation",
    "set_params",
    "rng",
    "chance",
    "scatter",
    "randomise",
    "unique_id",
}


class Verdict(NamedTuple):
    """What is to be made of a board that has come round again."""

    settled: bool
    #: Why it may not have settled, or why that cannot be known.
    reason: str = ""
    is_certain: bool = True


class Repeats:
    """Is shown each generation of a run, and says when the board has settled."""

    def __init__(self) -> None:
        #: When each board was last seen. Whole boards would fill the memory.
        self._seen: dict[int, int] = {}
        #: The boards that have been judged, and may yet change.
        self._unsettled: set[int] = set()
        self._steps = -1
        #: The verdict on the latest repeat, and the steps that it took.
        self.verdict: Verdict | None = None
        self.period = 0

    def __call__(self, game: BaseController) -> bool:
        self._steps += 1
        grid = grid_of(game)
        board = _fingerprint(dump(grid))
        earlier, self._seen[board] = self._seen.get(board), self._steps
        if earlier is None or board in self._unsettled:
            return False
        self.period = self._steps - earlier
        self.verdict = judge(grid, game, self.period)
        self._unsettled.add(board)
        return self.verdict.settled


def until_settled() -> Question:
    """Return the test that until="settled" stands for. It serves for one run."""
    repeats, told = Repeats(), set()

    def has_settled(game: BaseController) -> bool:
        settled, verdict = repeats(game), repeats.verdict
        if verdict and not verdict.is_certain and verdict not in told:
            told.add(verdict)
            outcome = "stops there" if settled else "goes on"
            warn(
                f"The board has repeated, but {verdict.reason}, so it cannot be known "
                f"whether it has settled. The run {outcome}. To decide for yourself, "
                "give until a function."
            )
        return settled

    return has_settled


def _fingerprint(value: Any) -> int:
    """Return a hash that differs between boards. Python's is alike for 1 and 2**61."""
    if isinstance(value, bytes):
        return int.from_bytes(hashlib.sha256(value).digest()[:16])
    if isinstance(value, int | Fraction) or (
        isinstance(value, float) and isfinite(value)
    ):
        return hash(b"%x/%x" % value.as_integer_ratio())
    if isinstance(value, str | type):
        return hash(value)
    if isinstance(value, PackedStates):
        import numpy as np  # Only arrays make these. Adding 0 turns -0.0 into 0.0.

        numbers = (np.frombuffer(data, code) + 0 for code, data in value.parts)
        return _fingerprint(tuple(part.tobytes() for part in numbers))
    cls: type = type(value)
    if isinstance(value, tuple):
        parts = list(map(_fingerprint, value))
    elif fields := fields_of(cls):
        compared = [name for name, field in fields.items() if field.is_compared]
        parts = [_fingerprint(getattr(value, name)) for name in compared]
    else:
        return hash(value)
    return _fingerprint(repr(parts).encode())


@singledispatch
def judge(grid: Any, game: BaseController, period: int) -> Verdict:
    """Say whether a board that has come round after `period` steps will go on doing so."""
    try:
        trial = _Trial(deepcopy(game))
    except TypeError:  # A subclass may hold something like an open file.
        return Verdict(True, "its controller cannot be copied", is_certain=False)
    with redirect_stdout(None):  # Whatever the copy prints is not part of the run.
        return trial.verdict(period)


class _Trial(Watch):
    """Runs a copy of a game, and hears when its rules ask for more than the board."""

    def __init__(self, game: BaseController) -> None:
        self.game, self.grid = game, grid_of(game)
        self.reads_generation = self.reads_ids = self.draws = False
        self.has_memory = False
        classes = [*(layer.cell_type for layer in self.grid.layers), *self._classes()]
        super().__init__([type(game), *map(self.grid.parameters.variant_of, classes)])

    def _classes(self) -> list[type[AgentCell]]:
        counts = self.grid.counts().items()
        return [cls for cls, n in counts if n and _is_agent_class(cls)]

    def hear(self, frame: FrameType, event: str, value: object) -> None:
        super().hear(frame, event, value)
        name, caller = frame.f_code.co_name, frame.f_back
        if event != "call" or name not in _TELLING or not caller:
            return
        asked = frame.f_locals.get("self")
        if name in ("generation", "set_params"):
            is_a_rule = isinstance(asked, Cell) or self.grid.finishing
            self.reads_generation |= is_a_rule and name == "generation"
            self.has_memory |= isinstance(asked, BaseController)
        elif frame.f_code is Cell.chance.__code__:
            self.draws |= 0 < frame.f_locals["p"] < 1
        elif name == "unique_id":
            self.reads_ids |= is_engine(module_of(frame))
        elif name == "rng":
            self.draws |= caller.f_code is not Cell.chance.__code__
        elif name != "chance":
            self.draws |= isinstance(asked, BaseController)

    def _step(self) -> Verdict | None:
        """Take one step, and return a verdict if that is enough for one."""
        attributes, memory = _attributes(self.game), Watch([])
        memory.reach(attributes.copy())
        with self.running():
            self.game.step()
        self.look_for_side_effects()
        self.has_memory |= not alike(_attributes(self.game), attributes)
        self.has_memory |= memory.has_changed() or bool(memory.unrepeatable)
        if self.reads_generation:
            return Verdict(False, READS_GENERATION, is_certain=False)
        if self.unrepeatable:
            return Verdict(False, self.unrepeatable.partition(",")[0], is_certain=False)
        return None

    def verdict(self, period: int) -> Verdict:
        start = now = dump(self.grid)
        boards = [_fingerprint(start)]
        for _ in range(period):
            if verdict := self._step():
                return verdict
            if self.unsound:  # Running on would make more changes outside the board.
                return self._doubtful(self.unsound)
            now = dump(self.grid)
            boards.append(_fingerprint(now))
        if boards.pop() != boards[0] or now != start:
            return Verdict(False, USES_CHANCE)
        if self.draws:
            return self._by_luck(boards, USES_CHANCE)
        if self.has_memory:
            return self._by_luck(boards, "its controller keeps track of something else")
        if self.reads_ids and now.ids != start.ids:
            return self._by_luck(boards, "its rule reads unique_id")
        if self._order_may_matter(period):
            return self._by_luck(boards, "its turns are shuffled by chance")
        return Verdict(True)

    def _doubtful(self, reason: str) -> Verdict:
        if self.draws:
            return Verdict(False, f"{USES_CHANCE} and {reason}", is_certain=False)
        return Verdict(True, reason, is_certain=False)

    def _order_may_matter(self, period: int) -> bool:
        """Say whether shuffling the turns could lead anywhere else."""
        grid = self.grid
        if grid.order != "shuffled" and not isinstance(grid.order, tuple):
            return False
        if not _is_agent_class(grid.cell_type):  # Each cell has just one turn.
            return period > 1
        acting = [cls for cls in self._classes() if cls.tick is not AgentCell.tick]
        agents: Any = [grid.cell_at(i) for cls in acting for i in grid.indices_of(cls)]
        return len(agents) > 1 and (period > 1 or not all(map(_keeps_still, agents)))

    def _by_luck(self, boards: list[int], reason: str) -> Verdict:
        """Run on with the best and the worst of luck, to see if the cycle is ever left."""
        self.grid.rng = _Extreme(0)
        for step in range(1, TRIES + len(boards)):
            self.game.step()
            if _fingerprint(dump(self.grid)) != boards[step % len(boards)]:
                return Verdict(False, reason)
        return Verdict(True, reason, is_certain=False)


def _is_agent_class(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, AgentCell)


def _attributes(game: BaseController) -> list[object]:
    """Return what a subclass of Controller keeps for itself."""
    return [value for value in vars(game).values() if not isinstance(value, Grid)]


def _keeps_still(agent: AgentCell) -> bool:
    result = agent.tick()
    return (
        isinstance(result, Stay)
        and type(result.cell) is type(agent)
        and values_of(result.cell) == values_of(agent)
        and result.ground is None
        and not result.others
    )


class _Extreme(Random):
    """A generator that often gives its lowest or its highest, so that rare things happen."""

    def random(self) -> float:
        number = super().random()
        return 0.0 if number < 0.3 else 1 - 2**-53 if number < 0.6 else super().random()

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        numbers = range(start) if stop is None else range(start, stop, step)
        return numbers[min(int(self.random() * len(numbers)), len(numbers) - 1)]

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)
