"""What the cells of a file mean, where Golly's habits differ from a plain reading."""

from typing import Any

from attrs import evolve

from automata.errors import BadValueError
from automata.mistakes.whose_code import warn
from automata.patterns import notes
from automata.patterns.board import Board, plain_board, split_rule
from automata.patterns.named import plain
from automata.patterns.pattern import Pattern, cells_of
from automata.rules.notation import larger
from automata.rules.notation.strings import as_rule


def own_rule(pattern: Pattern) -> str:
    """Return a pattern's rule without its board, or Life if it names none."""
    return (pattern.rule or "B3/S23").partition(":")[0]


def interpret(
    pattern: Pattern, rule: type[Any] | str | None = None
) -> tuple[Pattern, type[Any], Board | None]:
    """Return the cells to run, their class, and the board if the rule names one.

    `rule` replaces the pattern's own. If neither is given, the rule is Life.
    """
    own = own_rule(pattern)
    if plain(own) == "lifehistory":
        pattern = _without_markings(pattern)
    if isinstance(rule, str) and ":" in rule:
        rule, board = split_rule(rule)
    else:
        board = split_rule(pattern.rule or "")[1]
    rule = rule or own
    cell_type = as_rule(rule)
    if rule == own and _is_a_history(pattern):
        pattern = _last_row(pattern)
    return pattern, cell_type, board


def warn_of_b0(cell_type: type[Any], spelling: str) -> None:
    """Golly shows a rule in which cells are born from nothing in its own way.

    It does not if the rule is spelt as Larger than Life.
    """
    if larger.is_larger(spelling) or not {0, "0"} & {*getattr(cell_type, "born", ())}:
        return
    most = len(cell_type.neighbourhood)
    if {most, str(most)} & set(getattr(cell_type, "survives", ())):
        golly = (
            "reads and shows the cells of this rule inverted, so it runs the dual rule"
        )
    else:
        golly = "shows this rule with every other generation inverted"
    warn(
        f"{cell_type.__name__} has births from no neighbours. Golly {golly}. "
        "Here the rule runs as written, and these are the true cells."
    )


def check_golly_keeps(rule: str, board: Board) -> None:
    """Refuse a board that Golly would enlarge, and so run differently."""
    if not larger.is_larger(rule) or board.boundary == "mirror":
        return
    least = 2 * as_rule(rule).neighbourhood.radius
    if min(board.width, board.height) < least:
        raise BadValueError(
            f"Golly would misread this {board.width}x{board.height} board: for {rule}, "
            f"it enlarges any side that is under {least}. Save it as .json, or use a "
            "bigger board."
        )


def _without_markings(pattern: Pattern) -> Pattern:
    """In LifeHistory the odd states are alive, 2 and 4 are marks, and 6 is a wall."""
    if cells_of(pattern).highest_state() > 5:
        raise BadValueError(
            "Cannot run the rule 'LifeHistory' here: this pattern has walls (state 6), "
            "and only patterns without them behave as Life."
        )
    return _only(pattern, {at: 1 for at, state in pattern.cells.items() if state % 2})


def _is_a_history(pattern: Pattern) -> bool:
    """Say whether a pattern's rows are generations of one row, and not a board's rows."""
    board = plain_board(pattern.rule)
    has_rows = notes.SEPARATE_ROWS in pattern.description or (
        board and board.height > 1
    )
    return (
        notes.is_elementary(own_rule(pattern)) and pattern.height > 1 and not has_rows
    )


def _last_row(pattern: Pattern) -> Pattern:
    """A file of an elementary rule holds its whole history, with today at the foot."""
    last = pattern.height - 1
    return _only(pattern, {at: s for at, s in pattern.cells.items() if at[1] == last})


def _only(pattern: Pattern, cells: dict[tuple[int, int], int]) -> Pattern:
    x, y = pattern.origin
    kept = cells_of(Pattern(cells))
    return evolve(pattern, cells=kept, origin=(x + kept.left, y + kept.top))
