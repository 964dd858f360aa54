"""A `colour` property, recorded as a rule is, so that a big board is quick to draw."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from automata.core.cell import Cell
from automata.core.geometry import Geometry
from automata.fast.formulas import terms
from automata.fast.formulas.codings import Coding
from automata.fast.formulas.numbers import FIRST_MARK, term_of
from automata.fast.formulas.paths import Results, current
from automata.fast.formulas.recording import record
from automata.fast.formulas.runner import Runner
from automata.fast.margin import Margin
from automata.fast.tools import Array
from automata.fast.workers import WorkerPool
from automata.pictures import palette
from automata.pictures.palette import Colour
from automata.rules.probing.situation import Refusal

#: A colour is one number: red, green and blue in a byte each, or a text from here on.
_FIRST_TEXT = 2**24


class Colouring:
    """Works out the colour of every cell at once, if the property can be recorded."""

    def __init__(
        self, cell_type: type[Cell], coding: Coding, geometry: Geometry
    ) -> None:
        self._made_for = cell_type, list(coding.dtypes)
        self._texts: dict[str, int] = {}
        self._runner: Runner | None = None
        try:
            self._recording = record(cell_type, coding, geometry, self._as_a_number)
            if not self._recording.uses(terms.DRAW):
                self._runner = Runner(self._recording, geometry, may_compile=False)
                self._margin = Margin(geometry, self._recording.reach, coding.nothing)
        except Refusal:  # Each cell will be asked, which is slower but just as right.
            pass

    def suits(self, cell_type: type, coding: Coding) -> bool:
        is_stale = self._runner is not None and self._recording.watch.has_changed()
        return self._made_for == (cell_type, coding.dtypes) and not is_stale

    def _as_a_number(self, cell: Any) -> Results:
        path = current.get()
        formatted: list[object] = []
        path.notes.in_hex = formatted
        colour = cell.colour
        # One colour for a whole class is not meant for its blank cells.
        if not isinstance(cell.__class__.colour, property):
            colour = palette.BLANK if cell.state == cell.blank else colour
        if isinstance(colour, str):
            if "\0" not in colour:
                number = self._texts.setdefault(colour, len(self._texts))
                return [terms.constant(_FIRST_TEXT + number)]
            pairs = re.findall(r"\0.|[0-9a-fA-F]{2}", colour)
            if colour != "#" + "".join(pairs):
                path.refuse("it makes a text that is not a colour")
            colour = [
                formatted[ord(p[1]) - FIRST_MARK] if "\0" in p else int(p, 16)
                for p in pairs
            ]
        red, green, blue = colour
        for part in colour:
            if not isinstance(part, int):
                raise TypeError("Red, green and blue must be whole numbers.")
            path.doubt_if(term_of((part < 0) | (part > 255)) or terms.TRUE)
        return [term_of((red * 256 + green) * 256 + blue)]

    def of(
        self, parts: Sequence[Array], generation: int
    ) -> tuple[Array, list[Colour], Sequence[int]] | None:
        """Return each cell's index into a list of colours, and the cells in doubt."""
        if self._runner is None:
            return None
        margin = self._margin
        old, new = margin.around(parts), margin.arrays([np.int64])
        in_doubt = self._runner.run(old, new, 0, generation, WorkerPool(1))
        numbers = new[0][margin.board].flatten()
        numbers[list(in_doubt)] = 0
        distinct, cells = np.unique(numbers, return_inverse=True)
        texts = list(self._texts)
        colours: list[Colour] = [
            texts[n - _FIRST_TEXT]
            if n >= _FIRST_TEXT
            else (n >> 16, n >> 8 & 255, n & 255)
            for n in distinct.tolist()
        ]
        return cells, colours, in_doubt
