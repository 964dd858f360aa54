"""Asking a cell why: run its real rule, and listen to what it asks."""

import copy
import linecache
from collections.abc import Iterator
from enum import Enum
from pathlib import PurePath
from types import FrameType
from typing import Any

import attrs

from automata.analysis.neighbourhood_picture import around
from automata.board.layers import seen_from_above
from automata.board.showing.text import Printed, shown_symbol
from automata.controller import Controller, has_after_generation
from automata.core.agent_cell import AgentCell, neighbourhood_of
from automata.core.base_controller import grid_of
from automata.core.cell import Cell
from automata.core.fields import ground_under
from automata.core.grid import Grid
from automata.core.ground_grid import GroundGrid
from automata.core.parameters.in_force import in_force
from automata.core.result_checks import as_ground_state, check_result
from automata.core.tick import Move, TickResult
from automata.errors import brief
from automata.mistakes.shared_random import SharedGenerators
from automata.mistakes.whose_code import is_engine, module_of, pass_on_a_timeout
from automata.rules.families.life_cell import LifeCell
from automata.rules.probing.probe import probe, without_edges
from automata.rules.probing.situation import Refusal
from automata.rules.watch import Watch, listening

MOST_QUESTIONS = 12


@in_force
def explain(game: Controller[Any], x: int, y: int) -> str:
    """Return why the cell at (x, y) will do what it does next. Nothing is changed.

    For an agent, that includes what it will do to the ground and to others. Where the
    ground shows, it is the ground that is asked.

    >>> explain(Life(5, 3).place("blinker"), 2, 0)
    The LifeCell at (2, 0) is dead, in generation 0.
    <BLANKLINE>
       □ [□] □
       ■  ■  ■
    <BLANKLINE>
    It asked:
      live_neighbours() → 3
    It returned at line ... of life_cell.py:
      return count == 3 or (count == 2 and self.state)
    It will be alive: birth.
    """
    grid = grid_of(game, "explain()").between_steps()
    grid, cell = _whom_to_ask(grid, game[x, y])
    if isinstance(grid, GroundGrid) and not grid.has_a_rule:
        verdict = "It has no next_state, so it stays so unless an agent changes it."
        return Printed(f"{_introduction(grid, cell)}\n{verdict}")
    listener = Listener(cell)
    real_rng, grid.rng = grid.rng, copy.copy(grid.rng)
    classes = grid.parameters.catch_up()
    try:
        grid.stepping = True
        outcome = _outcome(grid, cell, listener.run())
        classes.check_unchanged()
    except Exception as error:
        pass_on_a_timeout(error)
        outcome = f"It failed with {type(error).__name__}: {error}"
        listener.verb = "stopped"
    finally:
        classes.put_back()
        chancy = grid.rng.getstate() != real_rng.getstate() or listener.random
        grid.stepping, grid.rng = False, real_rng
    lines = [
        _introduction(grid, cell),
        "",
        *_picture(grid, cell),
        "",
        *listener.report(),
        outcome,
    ]
    if chancy:
        lines.append("It uses chance, so this is one possible outcome.")
    elif reason := listener.watch.unrepeatable:
        lines.append(
            f"This may be only one possible outcome, as {reason.partition(',')[0]}."
        )
    if grid.order != "synchronous":
        lines.append("Others may take their turns first, and change what it sees.")
    elif grid.above is not None:
        lines.append("The agents take their turns first, and may change the ground.")
    if has_after_generation(game):
        lines.append("Then after_generation() runs, and may change the board again.")
    return Printed("\n".join(lines))


def _whom_to_ask(grid: Grid[Cell], cell: Any) -> tuple[Grid[Cell], Any]:
    """Return that cell or, if it is a background that takes no turns, the ground there."""
    if grid.ground is not None and type(cell).tick is AgentCell.tick:
        return seen_from_above(grid, cell)
    return grid, cell


class Listener:
    """Notes each method that a rule calls on its cell, by way of Python's profiler hook."""

    def __init__(self, cell: Any) -> None:
        self.cell = cell
        self.fields = attrs.fields_dict(type(cell))
        self.questions: list[str] = []
        self.place: tuple[str, int] | None = None
        self.verb = "returned"
        self.random = False
        self.watch = Watch([type(cell)])
        self._calls: dict[FrameType, tuple[int, str]] = {}
        self._rule: FrameType | None = None

    def run(self) -> Any:
        rule = (
            self.cell.tick if isinstance(self.cell, AgentCell) else self.cell.next_state
        )
        generators = SharedGenerators()
        try:
            with listening(self._hear):
                return rule()
        finally:
            self.random = generators.have_moved()
            generators.put_back()

    def _hear(self, frame: FrameType, event: str, value: Any) -> None:
        self.watch.hear(frame, event, value)
        if event == "call" and self._rule is None:
            if module_of(frame) not in ("contextlib", listening.__module__):
                self._rule = frame
        elif event == "call" and (question := self._question(frame)):
            self._calls[frame] = (len(self.questions), question)
            self.questions.append(question)
        elif event == "return" and frame is self._rule:
            self.place = (frame.f_code.co_filename, frame.f_lineno)
        elif event == "return" and frame in self._calls:
            index, question = self._calls.pop(frame)
            self.questions[index] = f"{question} → {_short(value)}"

    def _question(self, frame: FrameType) -> str | None:
        """Return a call as the rule wrote it, if it is a call that the rule made."""
        code, caller = frame.f_code, frame.f_back
        if (
            frame.f_locals.get("self") is not self.cell
            or code.co_name[0] in "_<"
            or not caller
        ):
            return None
        module = module_of(caller)
        plumbing = is_engine(module) or module.startswith("automata.fast")
        # On a FastController, reading a field calls a property.
        is_field = code.co_name in self.fields
        if plumbing or is_field or code.co_name in ("replace", "rng"):
            return None
        if isinstance(getattr(type(self.cell), code.co_name, None), property):
            return code.co_name
        given = [
            frame.f_locals[name] for name in code.co_varnames[1 : code.co_argcount]
        ]
        return f"{code.co_name}({', '.join(map(_short, given))})"

    def report(self) -> list[str]:
        questions = list(dict.fromkeys(self.questions))
        if len(questions) > MOST_QUESTIONS:
            questions[MOST_QUESTIONS:] = [f"and {len(questions) - MOST_QUESTIONS} more"]
        lines = (
            ["It asked:", *(f"  {question}" for question in questions)]
            if questions
            else []
        )
        if self.place and (source := linecache.getline(*self.place).strip()):
            file, line = PurePath(self.place[0]).name, self.place[1]
            where = "" if file.startswith("<") or file[0].isdigit() else f" of {file}"
            lines += [f"It {self.verb} at line {line}{where}:", f"  {source}"]
        return lines


def _short(value: object) -> str:
    if isinstance(value, type):
        return value.__name__
    if isinstance(value, Enum):
        return str(value)
    if isinstance(value, list | tuple) and value and isinstance(value[0], Cell):
        return f"{len(value)} {'cell' if len(value) == 1 else 'cells'}"
    return f"{value:.4g}" if isinstance(value, float) else brief(value)


def _state_name(state: object) -> str:
    return ("alive" if state else "dead") if isinstance(state, bool) else _short(state)


def _introduction(grid: Grid[Cell], cell: Any) -> str:
    if isinstance(cell, AgentCell):
        on = "" if grid.ground is None else f" on {ground_under(cell)!r}"
        return f"{cell!r}{on}, in generation {grid.generation}."
    where = f"The {type(cell).__name__} at ({cell.x}, {cell.y})"
    return f"{where} is {_state_name(cell.state)}, in generation {grid.generation}."


def _picture(grid: Grid[Cell], cell: Any) -> list[str]:
    is_an_agent = isinstance(cell, AgentCell)
    shape = neighbourhood_of(cell) if is_an_agent else grid.geometry.neighbourhood
    offsets = [o for o in shape.offsets if max(map(abs, o)) <= 7]
    cells = {offset: Cell.neighbour(cell, *offset) for offset in [*offsets, (0, 0)]}
    return around(
        {at: shown_symbol(grid, c) for at, c in cells.items() if c is not None}
    )


def _outcome(grid: Any, cell: Any, answer: object) -> str:
    if isinstance(cell, AgentCell):
        if not isinstance(answer, TickResult):
            return f"It returned {brief(answer)}, which is not a Stay, a Move or a Die."
        return "\n".join(_effects(cell, answer))
    state = grid.catalogue.as_answer(answer)
    outcome = f"It will {'stay' if state == cell.state else 'be'} {_state_name(state)}"
    reason = _reason(grid, cell, bool(state)) if isinstance(cell, LifeCell) else ""
    return f"{outcome}: {reason}." if reason else f"{outcome}."


def _effects(agent: AgentCell, result: TickResult) -> Iterator[str]:
    """Yield a sentence for a result, and one for each thing that it does to another."""
    yield f"Its result is {attrs.evolve(result, ground=None, others=None)!r}."
    check_result(result, agent)
    if result.ground is not None:
        state = as_ground_state(result.ground, agent)
        end = ground_under(result.to if isinstance(result, Move) else agent)
        change = (
            "stay" if state == end.state else f"go from {_state_name(end.state)} to"
        )
        yield f"The ground at ({end.x}, {end.y}) will {change} {_state_name(state)}."
    for old, new in (result.others or {}).items():
        fate = "taken away" if new is None else f"replaced by {new!r}"
        yield f"{old!r} will be {fate}."


def _reason(grid: Grid[Cell], cell: LifeCell, alive: bool) -> str:
    """Return Life's word for what happens, where the rule is such that one applies."""
    if alive:
        return "survival" if cell.alive else "birth"
    if not cell.alive:
        return ""
    try:
        behaviour = probe(grid.variant, without_edges(grid.geometry.neighbourhood))
        table = behaviour.by_count(1) or {}
    except Refusal:
        table = {}
    survives = [count for (own, count), new in table.items() if own and new]
    count = LifeCell.live_neighbours(cell)
    if survives and count < min(survives):
        return "underpopulation"
    return "overcrowding" if survives and count > min(survives) else "death"
