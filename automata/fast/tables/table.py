"""A rule as a table: each answer that a cell can be given is one digit of an index."""

from math import prod

import numpy as np
from attrs import frozen

from automata.core.neighbourhood import Offset
from automata.fast.tools import Array
from automata.mistakes.in_geometry import MAX_RADIUS
from automata.rules.probing.behaviour import Behaviour
from automata.rules.probing.situation import (
    OWN_STATE,
    Answers,
    BeyondTables,
    Question,
    Refusal,
)

MAX_ENTRIES = 2**24
CERTAIN = 2**32  # Chances are whole numbers out of this.


@frozen(eq=False)
class Table:
    """A cell's entry is ``starts[own]`` plus each answer times ``strides[q, own]``."""

    questions: tuple[Question, ...]
    offsets: tuple[Offset, ...]
    reach: int
    starts: Array
    strides: Array
    #: outcomes[k, entry] is the k-th state that the cell may take.
    outcomes: Array
    #: It takes the next one instead if a random draw is above limits[k, entry].
    limits: Array


def layouts_for(behaviour: Behaviour) -> list[dict[Question, int]]:
    """Return, for each own state, the questions in its index and the size of each.

    A table that is too big is refused. That can be seen long before probing is done.
    """
    world = behaviour.world
    if behaviour.reach > MAX_RADIUS:
        raise Refusal(f"it looks more than {MAX_RADIUS} cells away")
    questions = sorted(_about_the_board(behaviour.questions))
    sizes = {question: len(world.options(question)) for question in questions}
    # One layout for every state is quicker to index, unless it would be huge.
    shared = prod(sizes.values()) * world.states <= 2**16
    layouts = [
        {q: n for q, n in sizes.items() if shared or q in behaviour.asked.get(own, ())}
        for own in range(world.states)
    ]
    depth = max(map(len, behaviour.results.values()))
    entries = sum(prod(layout.values()) for layout in layouts) * depth
    if entries > MAX_ENTRIES or max(map(len, layouts)) > 30:
        raise BeyondTables("it can meet too many situations for one table")
    return layouts


def tabulate(behaviour: Behaviour) -> Table:
    """Return the table of a rule that has been probed."""
    world, cases, layouts = behaviour.world, behaviour.cases, layouts_for(behaviour)
    questions = tuple(sorted(_about_the_board(behaviour.questions)))
    results = [sorted(behaviour.results[own]) for own in range(world.states)]
    depth = max(map(len, results))
    blocks = [
        _chances(layouts[own], cases[own], results[own], depth)
        for own in range(world.states)
    ]
    states = [
        np.resize(own, depth)[:, None].repeat(b.shape[1], 1)
        for own, b in zip(results, blocks, strict=True)
    ]
    outcomes, limits = _ranked(np.hstack(blocks), np.hstack(states))
    strides = [
        [_stride(layout, question) for layout in layouts] for question in questions
    ]
    return Table(
        questions,
        world.neighbourhood.offsets,
        behaviour.reach,
        starts=np.cumsum(
            [0, *(block.shape[1] for block in blocks[:-1])], dtype=np.int32
        ),
        strides=np.array(strides, np.int32).reshape(len(questions), world.states),
        outcomes=outcomes.astype(np.min_scalar_type(world.states)),
        limits=limits,
    )


def _about_the_board(questions: set[Question]) -> set[Question]:
    return {q for q in questions if q.sort != "chance" and q != OWN_STATE}


def _stride(layout: dict[Question, int], question: Question) -> int:
    if question not in layout:
        return 0
    return prod(list(layout.values())[list(layout).index(question) + 1 :])


def _chances(
    layout: dict[Question, int],
    cases: list[tuple[Answers, int]],
    results: list[int],
    depth: int,
) -> Array:
    """Return the probability of each of `results` at each entry, for one own state."""
    chances = np.zeros((depth, *layout.values()), np.float64)
    for answers, result in cases:
        odds = (
            q.about[0] if yes else 1 - q.about[0]
            for q, yes in answers.items()
            if q.sort == "chance"
        )
        # Where a case did not ask a question, it holds for every answer to it.
        entries = (answers.get(question, slice(None)) for question in layout)
        chances[(results.index(result), *entries)] += prod(odds)
    return chances.reshape(depth, -1)


def _ranked(chances: Array, states: Array) -> tuple[Array, Array]:
    """Return each entry's possible states, likeliest first, and the limits between."""
    possible = int((chances > 0).sum(axis=0).max())
    order = np.argsort(-chances, axis=0, kind="stable")[:possible]
    running = np.take_along_axis(chances, order, 0).cumsum(axis=0)[:-1]
    limits = np.clip(np.round(running * CERTAIN) - 1, 0, CERTAIN - 1).astype(np.uint32)
    return np.take_along_axis(states, order, 0), limits
