"""Has a run settled? It has if it has repeated, and is bound to go on repeating.

The real run is the proof. Its board and its controller's attributes must be as they once
were, and no step since then may have gone by anything else: chance, the generation, or
something outside the run, such as a global variable or the clock.
"""

import io
from collections.abc import Hashable
from typing import Any, NamedTuple

from automata.board.endless.beyond import all_but_the_blank
from automata.board.listening import collecting_clues
from automata.core.agent_grid import AgentGrid
from automata.core.base_controller import BaseController, grid_of
from automata.core.cell import Cell
from automata.core.clues import UNIQUE_IDS
from automata.core.copying.attributes import is_equipment, take_apart
from automata.core.copying.contents import Agents, dump
from automata.core.copying.fingerprints import fingerprint
from automata.core.grid import Grid
from automata.rules.inside_values import why_unrepeatable
from automata.rules.watch import Watch

_PARAMETERS = "its parameters change"
_ATTRIBUTES = "its controller's attributes change"
_OUTSIDE = "it changes something outside the run, such as a global variable"
#: While the attributes grow, about this many of their values are looked at in each step.
_VALUES_A_STEP = 200


class _Seen(NamedTuple):
    """The fingerprints of a run at one generation. Whole boards would fill the memory."""

    generation: int
    board: bytes
    #: None if they were not looked at.
    attributes: bytes | None


class Settling:
    """Steps a run, and knows when it has settled."""

    def __init__(self, game: BaseController) -> None:
        self._game, self._grid = game, grid_of(game)
        #: How many steps the cycle takes, or 0 until there is proof of one.
        self.period = 0
        #: Why the latest repeat of the board was no proof, or "" if there has been none.
        self.doubt = ""
        self._seen: list[_Seen] = []
        #: The latest step that led to each fingerprint, and the latest to leave each clue.
        self._step_to: dict[object, int] = {}
        self._step_with: dict[str, int] = {}
        #: A number for each value that a fingerprint cannot look inside.
        self._numbers: dict[object, tuple[int, object]] = {}
        self._most_values = self._next_look = self._next_watch = 0
        self._look()
        self._watch: Watch | None = self._new_watch()

    def step(self) -> None:
        """Take a step, and see if the run has now settled."""
        grid, parameters = self._grid, self._grid.parameters
        with collecting_clues(grid) as clues:
            self._game.step()
        steps = len(self._seen)
        if grid.parameters != parameters:
            clues.add(_PARAMETERS)
        if self._watch is None or self._watch.has_changed():
            clues.add(self._reason_outside() or _OUTSIDE)
            self._watch = None
        elif reason := self._reason_outside():
            clues.add(reason)
        self._step_with |= dict.fromkeys(clues, steps)
        has_repeated = self._look()
        # A new watch takes time, so where they keep being spoilt, make ever fewer.
        is_due = self._watch is None and has_repeated and steps >= self._next_watch
        if is_due or _PARAMETERS in clues:
            self._watch, self._next_watch = self._new_watch(), steps + steps // 4

    def first_generation(self) -> int:
        """Return the first generation that comes round again, once there is a period."""
        seen, start = self._seen, len(self._seen) - 1 - self.period
        while start and _agree(seen[start - 1], seen[start - 1 + self.period]):
            start -= 1
        return seen[start].generation

    def generations_in_a_period(self) -> int:
        """A subclass may take several generations in one step."""
        return self._seen[-1].generation - self._seen[-1 - self.period].generation

    def _look(self) -> bool:
        """Take the run's fingerprints and judge them. Say whether it has repeated."""
        grid, steps = self._grid, len(self._seen)
        is_endless = grid.geometry.is_endless
        # Of an endless board's contents, only the agents' ids are needed.
        contents = dump(grid) if not is_endless or isinstance(grid, AgentGrid) else None
        cells = all_but_the_blank(grid) if is_endless else contents
        board = fingerprint(cells, self._name_of).digest
        attributes = self._look_at_attributes(steps)
        self._seen.append(_Seen(self._grid.generation, board, attributes))
        if board in self._step_to:
            self.doubt = _ATTRIBUTES
        self._step_to[board] = steps
        if attributes is None:
            self._step_with[_ATTRIBUTES] = steps + 1
            return False
        ids = (contents.ids, contents.highest_id) if type(contents) is Agents else ()
        state = board, attributes
        with_ids = *state, fingerprint(ids, self._name_of).digest
        has_repeated = state in self._step_to
        if has_repeated:
            self._judge(steps, self._step_to[state], self._step_to.get(with_ids))
        self._step_to[state] = self._step_to[with_ids] = steps
        return has_repeated

    def _look_at_attributes(self, steps: int) -> bytes | None:
        """A log that is growing cannot repeat, and to read it at each step would be slow."""
        if steps < self._next_look:
            return None
        digest, size = fingerprint(take_apart(self._game), self._name_of)
        if steps and size > self._most_values:
            self._next_look = steps + size // _VALUES_A_STEP
        self._most_values = max(size, self._most_values)
        return digest

    def _judge(self, now: int, start: int, start_with_ids: int | None) -> None:
        """Find the period, if there has been no clue since the run was last as it is now."""
        clues = dict(self._step_with)
        if clues.get(UNIQUE_IDS, 0) > start and start_with_ids is not None:
            start = start_with_ids
            del clues[UNIQUE_IDS]  # They have come round again too.
        reasons = sorted(clue for clue, step in clues.items() if step > start)
        self.doubt = " and ".join(reasons)
        if not reasons:
            self.period = now - start

    def _name_of(self, thing: Any) -> str:
        key = (type(thing), thing) if isinstance(thing, Hashable) else id(thing)
        return f"thing {self._numbers.setdefault(key, (len(self._numbers), thing))[0]}"

    # What lies outside the run.

    def _new_watch(self) -> Watch:
        """Return a record of all that the run's code can reach, besides the run itself."""
        grid, controller = self._grid, type(self._game)
        watch = Watch(map(grid.parameters.variant_of, grid.parameters.classes))
        for _, thing in self._numbers.values():
            if isinstance(thing, Grid) and thing not in grid.layers:
                watch.unsound = "its controller has another board"
            elif _may_be_read(thing):
                watch.reach(thing)
        setting_up = [vars(cls).get("__init__") for cls in controller.__mro__]
        watch.foresee(["step", "after_generation"], leaving_out=setting_up)
        return watch

    def _reason_outside(self) -> str:
        watch = self._watch
        return (watch.unrepeatable or watch.unsound).partition(",")[0] if watch else ""


def _may_be_read(thing: object) -> bool:
    """Say whether a step could learn anything from what a fingerprint left unopened."""
    if isinstance(thing, io.IOBase):
        return not thing.closed and thing.readable()
    if is_equipment(thing):  # A figure or a lock, say.
        return bool(why_unrepeatable(thing))
    return not isinstance(thing, Cell | Grid)


def _agree(one: _Seen, other: _Seen) -> bool:
    attributes = {one.attributes, other.attributes} - {None}
    return one.board == other.board and len(attributes) <= 1
