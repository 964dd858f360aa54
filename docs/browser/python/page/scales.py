"""One axis of a plot: where a value lies along it, and which values to mark."""

import math
from collections.abc import Sequence
from typing import Any

from automata.core.parameters.of_a_class import is_number

Limits = tuple[float | None, float | None]
#: The share of an axis that is left free at each end.
MARGIN = 0.05


class Scale:
    """Maps values to pixels. Things that are not numbers are spaced evenly, in order."""

    def __init__(
        self, values: Sequence[Any], pixels: range, limits: Limits, is_log: bool
    ) -> None:
        self._pixels, self._is_log = pixels, is_log
        known = [value for value in values if value is not None]
        are_numbers = all(is_number(v) or isinstance(v, bool) for v in known)
        self._names = [] if are_numbers else list(dict.fromkeys(map(str, known)))
        places = [p for p in map(self._place, known) if math.isfinite(p)] or [0, 1]
        low, high = min(places), max(places)
        margin = MARGIN * ((high - low) or abs(high) or 1)
        self._low = self._limit(limits[0], low - margin)
        self._high = self._limit(limits[1], high + margin)
        if self._low == self._high:
            self._low, self._high = self._low - margin, self._high + margin

    def _limit(self, given: float | None, usual: float) -> float:
        place = self._place(given)
        return place if math.isfinite(place) else usual

    def _place(self, value: Any) -> float:
        if value is None:
            return math.nan
        if str(value) in self._names:
            return self._names.index(str(value))
        if self._is_log:
            return math.log10(value) if value > 0 else math.nan
        return float(value)

    def pixel(self, value: Any) -> float:
        """Return where a value lies. That is NaN or infinite if it has no place."""
        share = (self._place(value) - self._low) / (self._high - self._low)
        start, stop = self._pixels.start, self._pixels.stop
        return round(start + share * (stop - start), 1)

    def ticks(self) -> list[tuple[float, str]]:
        """Return the pixel and the label of a few round values."""
        if self._names:
            return [(self.pixel(name), name) for name in self._names]
        low, high = sorted([self._low, self._high])
        if not self._is_log:
            values = _round_numbers(low, high)
        elif high - low < 2:
            values = [v for v in _round_numbers(10**low, 10**high) if v > 0]
        else:
            values = [
                10**power for power in _round_numbers(low, high) if power % 1 == 0
            ]
        return [(self.pixel(value), f"{value:.10g}") for value in values]


def _round_numbers(low: float, high: float) -> list[float]:
    """Return about five numbers in a range, which go up in ones, twos or fives."""
    least = (high - low) / 8
    unit = 10.0 ** math.floor(math.log10(least))
    step = next(unit * n for n in (1, 2, 5, 10) if unit * n >= least)
    return [n * step for n in range(math.ceil(low / step), math.floor(high / step) + 1)]
