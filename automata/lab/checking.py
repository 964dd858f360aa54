"""Checks that a learner, or a teacher's test, can run on a rule."""

from itertools import zip_longest
from typing import Any

from automata import looks
from automata.core.controller import Controller
from automata.core.neighbourhood import Neighbourhood, Offset
from automata.errors import BadValueError, CheckError, whole_number
from automata.guards import as_cell_type, grid_of
from automata.lab.pictures import around
from automata.lab.probe import Result, explore, listed_legend, refusing
from automata.lab.situation import Answers, Refusal, Surroundings
from automata.legends.states import Listed
from automata.models.notation.strings import as_rule
from automata.patterns import picture, printing, reading

#: Big enough for every sort of edge and corner, and for a middle far from them.
BOARD = (2001, 2001)


def check_rule(cell_type: type[Any], expected: type[Any] | str) -> None:
    """Try a rule in every neighbourhood, and fail unless it acts as `expected` does.

    `expected` is a rule string or another class; their states are matched in order.
    The failure is an AssertionError that shows the smallest neighbourhood where
    they differ. A rule that cannot be tried in full, for instance because it uses
    chance, gets a ValueError that says why.

    >>> check_rule(LifeCell, "B3/S23")
    >>> try:
    ...     check_rule(LifeCell, "B3/S234")
    ... except AssertionError as difference:
    ...     print(difference)
    LifeCell differs from B3/S234. The smallest case, with the cell in brackets:
    <BLANKLINE>
       ■  ■  ■
       ■ [■] □
       □  □  □
    <BLANKLINE>
    LifeCell gives dead, but B3/S234 gives alive.
    """
    __tracebackhide__ = True  # pytest then points at the caller's line.
    mine, theirs = as_cell_type(cell_type), as_rule(expected)
    name = mine.__name__
    wanted = expected if isinstance(expected, str) else theirs.__name__
    with refusing(
        f"Cannot check {name} against {wanted}",
        "Use assert_becomes() on some examples.",
    ):
        legend, other = listed_legend(mine), listed_legend(theirs)
        if len(legend.states) != len(other.states):
            raise CheckError(
                f"{name} has {len(legend.states)} states, but {wanted} has {len(other.states)}."
            )
        difference = _smallest_difference(mine, theirs, None) or _smallest_difference(
            mine, theirs, BOARD
        )
    if difference:
        cells, (got, want) = difference
        symbols = {
            at: legend.symbol(legend.states[n]).replace(" ", "·")
            for at, n in cells.items()
        }
        is_inside = cells.keys() >= set(_both(mine, theirs).offsets)
        edge = "" if is_inside else " at a fixed edge"
        lines = [
            f"{name} differs from {wanted}{edge}. The smallest case, with the cell in brackets:",
            *["", *around(symbols), ""],
            f"{name} {_gives(got, legend)}, but {wanted} {_gives(want, legend)}.",
        ]
        raise CheckError("\n".join(lines)) from (
            got if isinstance(got, Exception) else None
        )


def _both(mine: type[Any], theirs: type[Any]) -> Neighbourhood:
    return Neighbourhood({*mine.neighbourhood.offsets, *theirs.neighbourhood.offsets})


def _smallest_difference(
    mine: type[Any], theirs: type[Any], size: tuple[int, int] | None
) -> tuple[dict[Offset, int], list[Result]] | None:
    world = Surroundings(len(listed_legend(mine).states), _both(mine, theirs), size)
    differences = []
    for answers, results in explore(
        [(cls, cls.neighbourhood) for cls in (mine, theirs)], world
    ):
        if any(question.sort == "chance" for question in answers):
            raise Refusal("it uses chance, so it has no one right answer")
        failed = any(isinstance(result, Exception) for result in results)
        if failed and size:
            continue  # A rule may be meant only for a torus, where nothing is missing.
        if failed or results[0] != results[1]:
            differences.append((_example(world, answers), results))
    return min(
        differences, key=lambda found: sum(map(bool, found[0].values())), default=None
    )


def _example(world: Surroundings, answers: Answers) -> dict[Offset, int]:
    """Return the emptiest neighbourhood that gives these answers."""
    cells = {
        about: state for (sort, about), state in answers.items() if sort == "state"
    }
    _, unseen, rest = world.tally(answers)
    filler = next((state for state in range(world.states) if state not in unseen), 0)
    states = [state for state, count in unseen.items() for _ in range(count)]
    states += [filler] * rest
    unknown = [offset for offset in world.present(answers) if offset not in cells]
    return cells | dict(zip(unknown, sorted(states, reverse=True), strict=False))


def _gives(result: Result, legend: Listed) -> str:
    if isinstance(result, Exception):
        return f"fails with {type(result).__name__}: {str(result).rstrip('.')}"
    return f"gives {legend.names[result]}"


def assert_becomes(
    rule: type[Any] | str | Controller[Any], before: str, after: str, steps: int = 1
) -> None:
    """Fail, with the difference side by side, unless one picture becomes another.

    With a class or a rule string, the board is the size of the pictures, with a
    fixed edge. For anything else, such as agents or a torus, give a controller of
    that size. It is copied, not changed.

    >>> try:
    ...     assert_becomes(LifeCell, "... \\n OOO \\n ...", ".O. \\n .O. \\n ...")
    ... except AssertionError as difference:
    ...     print(difference)
    After 1 step, 1 cell is not as expected (marked x).
    before   expected   got
    □ □ □    □ ■ □      □ ■ □   . . .
    ■ ■ ■    □ ■ □      □ ■ □   . . .
    □ □ □    □ □ □      □ ■ □   . x .
    """
    __tracebackhide__ = True
    steps = whole_number(steps, "The number of steps", least=0)
    size = _size(before)
    if size != _size(after):
        raise BadValueError(
            f"The pictures must be of one size, not {size} and {_size(after)}."
        )
    if isinstance(rule, Controller):
        board = rule.copy().clear()
    else:
        board = Controller(as_rule(rule), *size, seed=0)
    start, expected = board.copy().place(before), board.place(after)
    got = start.copy().step(steps)
    wrong = [
        _look(got, ours) != _look(expected, theirs)
        for ours, theirs in zip(got.cells, expected.cells, strict=True)
    ]
    if count := sum(wrong):
        marks = printing.render(
            lambda x, y: ".x"[wrong[y * got.width + x]], (0, 0, got.width, got.height)
        )
        columns = {
            "before": str(start),
            "expected": str(expected),
            "got": str(got),
            "": "\n".join(marks),
        }
        raise CheckError(
            f"After {steps} {'step' if steps == 1 else 'steps'}, {count} "
            f"{'cell is' if count == 1 else 'cells are'} not as expected (marked x).\n"
            + _side_by_side(columns)
        )


def _size(source: str) -> tuple[int, int]:
    rows = [line.split() for _, line in picture.rows_of(reading.tidy(source))]
    if not rows:
        raise BadValueError(
            "assert_becomes() takes two text pictures, and one is empty."
        )
    spaced = any(len(words) > 1 for words in rows)
    width = max(len(words) if spaced else len("".join(words)) for words in rows)
    return width, len(rows)


def _look(game: Controller[Any], cell: Any) -> str:
    return looks.printed_symbol(grid_of(game), cell)


def _side_by_side(pictures: dict[str, str]) -> str:
    columns = [[title, *rows.splitlines()] for title, rows in pictures.items()]
    widths = [max(map(len, column)) for column in columns]
    rows = zip_longest(*columns, fillvalue="")
    return "\n".join("   ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
