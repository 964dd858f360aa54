"""Programs: a formula written out as a Python function, for NumPy or for Numba.

Each term becomes one line. The constants are not in the text, but are passed in, so a
rule with other parameters has the same text and need not be compiled again.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from automata.fast.formulas import terms
from automata.fast.formulas.dice import STRIDE, draw
from automata.fast.formulas.recording import Formula
from automata.fast.formulas.sums import long_sums
from automata.fast.formulas.terms import Term
from automata.rules.probing.situation import Refusal


class Style(NamedTuple):
    """How to write a program. Its rows and columns count from the margin's corner."""

    #: The loops, if there are any, and the lines that give x and y.
    opening: Sequence[str]
    #: The index of the cell that is dx to the right and dy down.
    cell: str
    #: The index of the cell in a long sum.
    in_sums: str
    #: What to do with the doubt.
    on_doubt: str
    #: A longer program would take too long to compile or, with NumPy, to run.
    max_lines: int


#: Each line works on a whole box of cells at once.
WITH_NUMPY = Style(
    ["y, x = np.ogrid[top - reach : bottom - reach, left - reach : right - reach]"],
    "[top + {dy} : bottom + {dy}, left + {dx} : right + {dx}]",
    "",
    "doubts{here} = {doubt}",
    20_000,
)
#: An index that cannot be negative lets Numba work on several cells at a time.
WITH_NUMBA = Style(
    [
        "for row in range(top, bottom):",
        "for column in range(left, right):",
        "x, y = column - reach, row - reach",
    ],
    "[np.uint64(row + {dy}), np.uint64(column + {dx})]",
    "[np.uint64(row - top), np.uint64(column - left)]",
    "doubts{here} = {doubt}",
    700,
)
#: The cells take turns, and each sees what the others have done. A doubt stops it.
ONE_BY_ONE = Style(
    [
        "first_seed = seed",
        "for turn in range(first, len(turns)):",
        "x, y = turns[turn, 0], turns[turn, 1]",
        f"seed = first_seed + np.uint64(turns[turn, 2]) * np.uint64({STRIDE})",
    ],
    "[rows[np.uint64(y + reach + {dy})], columns[np.uint64(x + reach + {dx})]]",
    "",
    "if {doubt}: return turn",
    2_000,
)
_COMMON = "ints, floats, old, new, reach, seed, generation"
_FOR_A_BOX = "doubts, sums, top, bottom, left, right"
_FOR_TURNS = "rows, columns, turns, first"


class Program:
    """The text of a formula in one style, and the constants that go with it."""

    def __init__(self, formula: Formula, style: Style) -> None:
        self.style, self._formula = style, formula
        results = [formula.doubt, *formula.results]
        self.sums = {} if style is ONE_BY_ONE else long_sums(results)
        self._ints: list[int] = []
        self._floats: list[float] = []
        self._first_lines: list[str] = []
        needed = terms.in_order(results, without_arguments=self.sums.keys())
        self._lines = [each for each in needed if not each.is_constant]
        self._names = {each: f"t{number}" for number, each in enumerate(self._lines)}
        if len(self._lines) > style.max_lines:
            raise Refusal(
                f"its formula has {len(self._lines):,} operations, which is past the "
                f"limit of {style.max_lines:,} for this order"
            )
        self.text = self._function()
        self._constants = (
            np.array(self._ints, np.int64),
            np.array(self._floats, np.float64),
        )

    def __call__(self, *arguments: object) -> Any:
        function = _compiled(self.text, with_numba=self.style is not WITH_NUMPY)
        return function(*self._constants, *arguments)

    def _function(self) -> str:
        body, opening = self._body(), self.style.opening
        uses_position = any(each.about in ("x", "y") for each in self._lines)
        if self.style is WITH_NUMPY and not uses_position:
            opening = []
        more = _FOR_TURNS if self.style is ONE_BY_ONE else _FOR_A_BOX
        lines, depth = [f"def rule({_COMMON}, {more}):"], 1
        for line in [*dict.fromkeys(self._first_lines), *opening, *body]:
            lines.append("    " * depth + line)
            depth += line.endswith(":")
        return "\n".join([*lines, "    return -1"])

    def _body(self) -> list[str]:
        formula, here, lines = self._formula, self.style.cell.format(dx=0, dy=0), []
        last_use = {used: each for each in self._lines for used in self._inputs(each)}
        for each in self._lines:
            lines.append(f"{self._names[each]} = {self._expression(each)}")
            if self.style is WITH_NUMPY:  # Free each array as soon as it has been used.
                done = [u for u in self._inputs(each) if last_use[u] is each]
                done = [u for u in done if u not in (formula.doubt, *formula.results)]
                lines += [f"del {self._names[used]}" for used in done]
        if formula.doubt is not terms.FALSE:
            doubt = self._name(formula.doubt)
            lines.append(self.style.on_doubt.format(here=here, doubt=doubt))
        for part, result in enumerate(formula.results):
            lines.append(f"{self._item('new', part)}{here} = {self._name(result)}")
        return lines

    def _inputs(self, value: Term) -> Collection[Term]:
        arguments = () if value in self.sums else value.arguments
        return dict.fromkeys(each for each in arguments if each in self._names)

    def _expression(self, value: Term) -> str:
        if value in self.sums:
            found = (
                self._item("sums", list(self.sums).index(value)) + self.style.in_sums
            )
        elif value.operation == terms.CELL:
            part, dx, dy = value.about
            found = self._item("old", part) + self.style.cell.format(dx=dx, dy=dy)
        elif value.operation == terms.VARIABLE:
            found = value.about
        else:
            return value.operation.format(*map(self._name, value.arguments))
        return terms.AS[int].format(found) if value.kind is int else found

    def _name(self, value: Term) -> str:
        """Return a term's variable. A constant gets a new one each time it is used."""
        if not value.is_constant:
            return self._names[value]
        if value.kind is bool:
            return f"np.bool_({value.about})"
        values: list[Any] = self._ints if value.kind is int else self._floats
        values.append(value.about)
        return self._item(f"{value.kind.__name__}s", len(values) - 1)

    def _item(self, collection: str, number: int) -> str:
        """Return a variable for an item, which is looked up once, before any loop."""
        self._first_lines.append(f"{collection}{number} = {collection}[{number}]")
        return f"{collection}{number}"


@lru_cache(maxsize=64)
def _compiled(text: str, *, with_numba: bool) -> Any:
    # The text is made only of our own operations and of whole numbers.
    variables: dict[str, Any] = {"np": np, "where": np.where, "draw": draw}
    exec(text, variables)
    if not with_numba:
        return np.errstate(all="ignore")(variables["rule"])
    from automata.fast.formulas import kernels

    variables |= {"where": kernels.where, "draw": kernels.draw}
    return kernels.compiled_rule(variables["rule"])
