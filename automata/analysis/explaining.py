"""Asking a cell why: run its real rule, and listen to what it asks."""

import copy
from collections.abc import Hashable, Iterator
from contextlib import nullcontext
from typing import Any, cast

import attrs

from automata.analysis.listener import Listener, in_words
from automata.analysis.neighbourhood_picture import picture_round
from automata.board.endless.growing import MAX_REACH, reshape, with_room
from automata.board.layers import agents_with, seen_from_above
from automata.board.showing.text import Printed, shown_symbol
from automata.controller import Controller, has_after_generation
from automata.core.agent_cell import AgentCell, neighbourhood_of
from automata.core.agent_grid import AgentGrid
from automata.core.base_controller import grid_of
from automata.core.cell import Cell
from automata.core.fields import ground_under, id_of, place_of, position_of
from automata.core.grid import Grid
from automata.core.ground_grid import GroundGrid
from automata.core.parameters.in_force import in_force
from automata.core.result_checks import as_ground_state, check_result
from automata.core.stages import NEXT_STATE, TICK, takes_part
from automata.core.tick import Move, TickResult
from automata.errors import BadValueError, brief
from automata.mistakes.in_geometry import as_position
from automata.mistakes.shared_random import SharedGenerators
from automata.mistakes.whose_code import pass_on_a_timeout
from automata.rules.families.life_cell import LifeCell
from automata.rules.probing.probe import probe, without_edges
from automata.rules.probing.situation import Refusal

#: Of a bigger crowd, only the first and the last few are listed.
MOST_LISTED = 10


@in_force
def explain(
    game: Controller[Any],
    x: Hashable,
    y: int | None = None,
    z: int | None = None,
    *,
    unique_id: int | None = None,
) -> str:
    """Return why the cell at (x, y) will do what it does next. Nothing is changed.

    In a box, give z too. Or give any position whole, as in ``explain(game, node)``.

    For an agent, that includes what it will do to the ground and to others. Where the
    ground shows, it is the ground that is asked. A crowd is listed, and the agent on top
    is asked, or else the one with that `unique_id`. Each stage is explained in turn.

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
    board = grid_of(game, "explain()").between_steps()
    position = x if y is None else (x, y) if z is None else (x, y, z)
    space = board.geometry.space
    if not board.geometry.is_endless:
        return _explanation(game, board.cell_at(space.index(position)), unique_id)

    at = as_position(position, space.axes)
    if board.geometry.lattice().distance_from_edge(at) < -MAX_REACH:
        return Printed(f"{game[at]!r} is far out in blank space, which stays blank.")

    def attempt(generations: int) -> str:
        answer = _explanation(game, game[position], unique_id)
        if (board.above or board).has_met_the_edge:
            raise BadValueError("It has looked past the edge.")
        return answer

    answer = with_room(board.above or board, attempt, [at])
    reshape(board.above or board, space)
    return answer


def _explanation(game: Controller[Any], on_top: Cell, unique_id: object) -> str:
    board = grid_of(game)
    grid, cell = _whom_to_ask(board, on_top, unique_id)
    lines = [*_crowd(board, on_top), _introduction(grid, cell)]
    if isinstance(grid, GroundGrid) and not grid.has_a_rule:
        lines.append("It has no next_state, so it stays so unless an agent changes it.")
        return Printed("\n".join(lines))
    lines += _on_trial(board, grid, cell)
    if grid.order != "synchronous":
        lines.append("Others may take their turns first, and change what it sees.")
    elif grid.above is not None:
        lines.append("The agents take their turns first, and may change the ground.")
    if has_after_generation(game):
        lines.append("Then after_generation() runs, and may change the board again.")
    return Printed("\n".join(lines))


def _whom_to_ask(
    grid: Grid[Cell], cell: Any, unique_id: object
) -> tuple[Grid[Cell], Any]:
    """Return the cell on top or, if it is a background that takes no turns, the ground."""
    agents: Any = agents_with(grid, cell) if isinstance(cell, AgentCell) else []
    if unique_id is not None:
        agents = [agent for agent in agents if id_of(agent) == unique_id]
        if not agents:
            raise BadValueError(
                f"No agent at {_where(cell)} has the unique_id {brief(unique_id)}."
            )
    if agents:
        return grid, agents[-1]
    if grid.ground is None or any(takes_part(type(cell), s) for s in grid.stages()):
        return grid, cell
    return seen_from_above(grid, cell)


def _crowd(grid: Grid[Cell], background: Cell) -> list[str]:
    """Return the lines that say who is at a position, if it has more than one agent."""
    agents: Any = agents_with(grid, background) if grid.has_crowds else []
    if len(agents) < 2:
        return []
    left_out = max(len(agents) - MOST_LISTED, 0)
    listed = [*agents[: MOST_LISTED // 2], *agents[MOST_LISTED // 2 + left_out :]]
    lines = [f"  unique_id {id_of(agent)}: {agent!r}" for agent in listed]
    if left_out:
        lines.insert(MOST_LISTED // 2, f"  and {left_out:,} more, and then")
    return [f"There are {len(agents):,} agents here, in order of arrival:", *lines, ""]


def _on_trial(board: Grid[Cell], grid: Grid[Cell], cell: Cell) -> list[str]:
    """Explain each stage, and then put back all that it took to get that far."""
    stages, generators, listeners = grid.stages(), SharedGenerators(), list[Listener]()
    real_rng, board.rng = board.rng, copy.copy(board.rng)
    classes = board.parameters.catch_up()
    with board.running() if len(stages) > 1 else nullcontext():
        undo = board.checkpoint() if len(stages) > 1 else lambda: None
        try:
            board.stepping = True
            lines = list(_each_stage(grid, cell, listeners))
        finally:
            classes.put_back()
            is_chancy = board.rng.getstate() != real_rng.getstate()
            undo()
            board.abandon_step()
            board.rng = real_rng
            generators.put_back()
    reasons = [each.watch.unrepeatable for each in listeners if each.watch.unrepeatable]
    if is_chancy or any(each.random for each in listeners):
        chance = "It uses chance" if len(stages) == 1 else "Chance plays a part"
        lines.append(f"{chance}, so this is one possible outcome.")
    elif reasons:
        reason = reasons[0].partition(",")[0]
        lines.append(f"This may be only one possible outcome, as {reason}.")
    return lines


def _each_stage(
    grid: Grid[Cell], cell: Any, listeners: list[Listener]
) -> Iterator[str]:
    """Ask a cell about each stage. In between, the whole board must go through the last."""
    stages = grid.stages()
    has_stages = stages not in [(NEXT_STATE,), (TICK,)]
    for number, stage in enumerate(stages, 1):
        if has_stages:
            now = "" if number == 1 else f" By then it is {_as_it_is(cell)}."
            yield from ["", f"Stage {number} is {stage}.{now}"]
        if has_stages and not takes_part(type(cell), stage):
            yield "It sits out this stage."
        else:
            listeners.append(Listener(cell))
            yield from _one_stage(grid, cell, stage, listeners[-1])
        try:
            cell = cell if number == len(stages) else _after(grid, cell, stage)
        except Exception as error:
            pass_on_a_timeout(error)
            yield from ["", f"That stage fails with {type(error).__name__}: {error}"]
            return
        if cell is None:
            yield from ["", "It is gone before the next stage."]
            return


def _after(grid: Grid[Cell], cell: Any, stage: str) -> Cell | None:
    """Run a stage for the whole board, and return what has become of one cell."""
    if not isinstance(grid, AgentGrid):
        grid.run_stage(stage)
        return cast("Cell", cell)
    unique_id, index = id_of(cell), place_of(cell).index
    grid.run_stage(stage)
    return grid.places.with_id(unique_id) if unique_id else grid.cell_at(index)


def _one_stage(
    grid: Grid[Cell], cell: Any, stage: str, listener: Listener
) -> list[str]:
    picture, classes = _picture(grid, cell), grid.parameters.catch_up()
    try:
        outcome = _outcome(grid, cell, listener.run(stage))
        classes.check_unchanged()
    except Exception as error:
        pass_on_a_timeout(error)
        outcome = f"It failed with {type(error).__name__}: {error}"
        listener.verb = "stopped"
    return ["", *picture, "", *listener.report(), outcome]


def _where(cell: Cell) -> str:
    return brief(position_of(cell))


def _as_it_is(cell: Any) -> str:
    return repr(cell) if isinstance(cell, AgentCell) else _state_name(cell.state)


def _state_name(state: object) -> str:
    return (
        ("alive" if state else "dead") if isinstance(state, bool) else in_words(state)
    )


def _introduction(grid: Grid[Cell], cell: Any) -> str:
    if isinstance(cell, AgentCell):
        on = "" if grid.ground is None else f" on {ground_under(cell)!r}"
        return f"{cell!r}{on}, in generation {grid.generation}."
    where = f"The {type(cell).__name__} at {_where(cell)}"
    return f"{where} is {_state_name(cell.state)}, in generation {grid.generation}."


def _picture(grid: Grid[Cell], cell: Any) -> list[str]:
    is_an_agent = isinstance(cell, AgentCell)
    shape = neighbourhood_of(cell) if is_an_agent else grid.geometry.neighbourhood
    return picture_round(
        grid.geometry.space,
        position_of(cell),
        shape,
        lambda index: shown_symbol(grid, grid.cell_at(index)),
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
    yield f"Its result is {attrs.evolve(result, ground=None, others=None, born=None)!r}."
    check_result(result, agent)
    if result.ground is not None:
        state = as_ground_state(result.ground, agent)
        end = ground_under(result.to if isinstance(result, Move) else agent)
        change = (
            "stay" if state == end.state else f"go from {_state_name(end.state)} to"
        )
        yield f"The ground at {_where(end)} will {change} {_state_name(state)}."
    for old, new in (result.others or {}).items():
        fate = "taken away" if new is None else f"replaced by {new!r}"
        yield f"{old!r} will be {fate}."
    for child in result.born or ():
        yield f"{child!r} will be born."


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
