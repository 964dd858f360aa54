"""Checking that blank space stays blank. If it did not, an endless board would fill at once."""

from random import Random
from typing import Any

from automata.board.endless.cached_answers import checkpoint_caches
from automata.core.agent_cell import AgentCell
from automata.core.grid import Grid
from automata.core.parameters.in_force import in_force
from automata.core.spaces.lattice import Coordinates
from automata.core.stages import has_written, takes_part
from automata.core.tick import TickResult
from automata.core.turns import keeps_still
from automata.errors import BadValueError, brief
from automata.mistakes.functions import functions_of
from automata.mistakes.whose_code import pass_on_a_timeout

#: The least and the greatest random numbers, and then some that are evenly spread.
_EXTREMES = [0.0, 1 - 2**-53]
_EVERY_LUCK = _EXTREMES + [n / 4096 for n in range(1, 4096)]


class FillsThePlane(BadValueError):
    """Under this rule, blank space does not stay blank."""


class _Loaded(Random):
    """Its first numbers are all as `luck` says. The rest are fair, so that a loop will end."""

    luck, draws = 0.0, 0

    def load(self, luck: float) -> None:
        self.luck, self.draws, self.gauss_next = luck, 0, None

    def random(self) -> float:
        self.draws += 1
        return self.luck if self.draws <= 20 else super().random()

    def getrandbits(self, k: int) -> int:
        return int(self.random() * 2**k)


def acts_when_blank(layer: Grid[Any]) -> bool:
    """Say whether blank cells have a rule. Most backgrounds, and some ground, have none."""
    return any(has_written(layer.cell_type, stage) for stage in layer.stages())


def goes_by_position(grid: Grid[Any]) -> bool:
    """Say whether a blank cell might ask where it is, as a spring or a lamp would."""
    rules = [layer.cell_type for layer in grid.layers if acts_when_blank(layer)]
    names = {name for each in functions_of(rules) for name in each.code.co_names}
    return not names.isdisjoint({"x", "y", "position"})


def may_stir_by_itself(grid: Grid[Any]) -> list[Coordinates]:
    """Return the corners of a new board, if its blank cells may go by where they are.

    A spring at (0, 0) is then asked like any other cell, and does not lie unseen in the rim.
    """
    is_needed = grid.generation == 0 and goes_by_position(grid)
    return [grid.geometry.position(i) for i in (0, grid.geometry.area - 1) if is_needed]


@in_force
def check_stays_blank(grid: Grid[Any], *, thoroughly: bool = False) -> None:
    """Ask a cell that has only blank cells round it, with the best and the worst of luck.

    It is the first one inside the rim, so the board must be blank or have room for a step.
    """
    for layer in filter(acts_when_blank, grid.layers):
        space, rim = grid.geometry.lattice(), grid.geometry.rim
        spans = zip(space.origin, space.sizes, strict=True)
        cell = layer.cell_at(space.index([n + min(rim, size - 1) for n, size in spans]))
        dice, forget = _Loaded(0), checkpoint_caches(grid)
        for stage in layer.stages():
            for luck in _EVERY_LUCK if thoroughly else _EXTREMES:
                dice.load(luck)
                change = _change(grid, layer, cell, stage, dice)
                if change and not grid.has_met_the_edge:
                    raise _does_not_stay_blank(layer, change, by_chance=dice.draws > 0)
                if not dice.draws:
                    break
        forget()


def _change(
    board: Grid[Any], layer: Grid[Any], cell: Any, stage: str, dice: Random
) -> str:
    """Return what a blank cell would do, in words, and leave the board as it was."""
    rng, classes = board.rng, board.parameters.catch_up()

    def put_back() -> None:
        classes.put_back()
        board.abandon_step()
        board.rng = rng

    try:
        board.rng, board.stepping = dice, True
        change = _in_words(layer, cell, stage)
        put_back()  # In a `finally`, Ctrl-C could cut this short.
    except BaseException as error:
        put_back()
        if not isinstance(error, Exception):
            raise
        pass_on_a_timeout(error)
        return ""  # The real step will report it, with the cell and the line.
    return change


def _in_words(layer: Grid[Any], cell: Any, stage: str) -> str:
    """Ask a blank cell, and return "" if it would stay as it is."""
    answer = getattr(cell, stage)() if takes_part(type(cell), stage) else None
    if isinstance(cell, AgentCell):
        is_a_change = isinstance(answer, TickResult) and not keeps_still(cell, answer)
        return f"return {brief(answer)}" if is_a_change else ""
    state = layer.catalogue.accept(cell.state if answer is None else answer)
    return "" if layer.catalogue.is_blank(state) else f"become {brief(state)}"


def _does_not_stay_blank(
    layer: Grid[Any], change: str, *, by_chance: bool
) -> FillsThePlane:
    return FillsThePlane(
        f"An endless board needs blank space to stay blank. But under "
        f"{layer.variant.__name__}, a blank cell with only blank cells round it "
        f"{'may' if by_chance else 'will'} {change}. "
        'Use boundary="fixed" or "torus".'
    )
