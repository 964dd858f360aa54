"""check_rule: holding a rule to another, in every situation."""

from itertools import chain
from types import FrameType
from typing import Any, NoReturn

from automata.analysis.neighbourhood_picture import around
from automata.core.catalogues.states import Listed
from automata.core.cell_classes import as_cell_type
from automata.core.neighbourhood import Neighbourhood
from automata.core.orders import as_order
from automata.errors import CheckError
from automata.mistakes.spelling import add_spelling
from automata.mistakes.whose_code import (
    is_library,
    learners_line,
    module_of,
    quote,
)
from automata.rules.notation.strings import as_rule
from automata.rules.probing.probe import (
    Case,
    Probe,
    listed_catalogue,
    refusing,
    with_edges,
    without_edges,
)
from automata.rules.probing.real_cells import Patch
from automata.rules.probing.situation import Refusal, Result
from automata.rules.watch import listening


def check_rule(
    cell_type: type[Any], expected: type[Any] | str, *, edges: bool = True
) -> None:
    """Try a rule in every neighbourhood, and fail unless it acts as `expected` does.

    `expected` is a rule string or another class; their states are matched in order.
    The failure is an AssertionError that shows the smallest neighbourhood where
    they differ. A rule that cannot be tried in full, for instance because it uses
    chance, gets a ValueError that says why.

    The cells at a fixed edge are tried too. For a rule that is meant for a torus, give
    ``edges=False``, and it may raise an error there.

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
        catalogue, other = listed_catalogue(mine), listed_catalogue(theirs)
        if len(catalogue.states) != len(other.states):
            raise CheckError(
                f"{name} has {len(catalogue.states)} states, but {wanted} has {len(other.states)}."
            )
        if (order := as_order(None, mine)) != (right := as_order(None, theirs)):
            raise CheckError(
                f"{name} has the order {order!r}, but {wanted} has {right!r}."
            )
        rules = [(cls, cls.neighbourhood) for cls in (mine, theirs)]
        shape = Neighbourhood(
            {*mine.neighbourhood.offsets, *theirs.neighbourhood.offsets}
        )
        inside = Probe(rules, without_edges(shape))
        if differences := _differences(inside):
            _fail(inside, differences, name, wanted, "")
        at_an_edge = Probe(rules, with_edges(shape))
        # Where the expected rule itself fails, there is no right answer to hold it to.
        differences = [
            case for case in _differences(at_an_edge) if not _is_error(case[1][1])
        ]
        wrong = [case for case in differences if edges or not _is_error(case[1][0])]
        if wrong:
            _fail(at_an_edge, wrong, name, wanted, " at a fixed edge")


def _is_error(result: Result) -> bool:
    return isinstance(result, Exception)


def _differences(probe: Probe) -> list[Case]:
    """Return the situations in which two rules answer differently, or one fails."""
    found = []
    for answers, (got, want) in chain.from_iterable(probe.batches()):
        if any(question.sort == "chance" for question in answers):
            raise Refusal("it uses chance, so it has no one right answer")
        if got != want:
            found.append((answers, [got, want]))
    return found


def _fail(
    probe: Probe, differences: list[Case], name: str, wanted: str, where: str
) -> NoReturn:
    __tracebackhide__ = True
    report, cause = _report(probe, differences, name, wanted)
    if where and cause:
        report += "\nIf it is meant only for a torus, check it with edges=False."
    raise CheckError(f"{name} differs from {wanted}{where}. {report}") from cause


def _report(
    probe: Probe, differences: list[Case], name: str, wanted: str
) -> tuple[str, Exception | None]:
    """Describe the smallest difference, and return the learner's error in it, if any."""
    example = probe.world.example
    answers, results = min(
        differences, key=lambda case: sum(map(bool, example(case[0]).values()))
    )
    cells = example(answers)
    # Real cells give the very error that a step would give.
    patches = list(
        probe.on_real_cells.patches(probe.on_real_cells.position(answers), cells)
    )
    got, want = (
        real if _is_error(real := patch.result()) else result
        for patch, result in zip(patches, results, strict=True)
    )
    catalogue = patches[0].catalogue
    symbols = {
        at: catalogue.symbol(catalogue.states[n]).replace(" ", "·")
        for at, n in cells.items()
    }
    # An error's own message may be long, and needs a line to itself.
    but = ".\nBut" if _is_error(got) else ", but"
    lines = [
        "The smallest case, with the cell in brackets:",
        *["", *around(symbols), ""],
        f"{name} {_gives(got, catalogue)}{but} {wanted} {_gives(want, catalogue)}.",
    ]
    if not isinstance(got, Exception):
        return "\n".join(lines), None
    if line := learners_line(got) or _last_line_run(patches[0]):
        lines.append(f"See {line}")
    return "\n".join(lines), got


def _last_line_run(patch: Patch) -> str:
    """Return the line at which a rule returned, when it is the answer that is wrong."""
    returns = [""]

    def hear(frame: FrameType, event: str, value: object) -> None:
        if event == "return" and not is_library(module_of(frame)):
            returns.append(quote(frame.f_code.co_filename, frame.f_lineno))

    with listening(hear):
        patch.result()
    return returns[-1]


def _gives(result: Result, catalogue: Listed) -> str:
    if isinstance(result, Exception):
        add_spelling(result)
        return f"fails with {type(result).__name__}: {str(result).rstrip('.')}"
    return f"gives {catalogue.names[result]}"
