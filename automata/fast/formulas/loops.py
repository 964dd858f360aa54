"""Joining the paths of ``for neighbour in self.neighbours:`` at the end of each turn.

With two ``if``s in it, that loop has 6,561 paths for eight neighbours. So the loop is
given the same neighbour again and again, once for each path through its body. Between
those turns its variables are put back, as a debugger would do it, and at the end they
are set to the joined values. Then it has three paths for each neighbour.
"""

import sys
from collections.abc import Iterator, Mapping
from itertools import chain
from types import FrameType
from typing import Any

from automata.core.copying.holders import alike
from automata.fast.formulas.joining import Outcomes, cannot_change
from automata.fast.formulas.loop_bodies import Body, body_of
from automata.fast.formulas.paths import Tour, current
from automata.mistakes import slips


class Neighbours(slips.Neighbours):
    """A tuple of stand-in cells, which notices when a ``for`` statement goes over it."""

    __slots__ = ()

    def __iter__(self) -> Iterator[Any]:
        frame, cells = sys._getframe(1), super().__iter__()  # noqa: SLF001
        loop = frame.f_code, frame.f_lasti
        body = None if loop in current.get().notes.plain_loops else body_of(*loop)
        return _joined_turns(cells, frame, body, loop) if body else cells


def _joined_turns(
    cells: Iterator[Any], frame: FrameType, body: Body, loop: object
) -> Iterator[Any]:
    for cell in cells:
        outer, variables = current.get(), dict(frame.f_locals)
        before = {name: variables[name] for name in body.assigns if name in variables}
        read = [variables.get(name) for name in body.reads]
        contents = _contents(read)
        if not cannot_change(contents) or len(before) < len(body.assigns):
            yield cell  # An ordinary turn, whose forks belong to the whole function.
            continue
        tour, outcomes = Tour(outer), Outcomes()
        for path in tour:
            path.loop = loop
            _assign(frame, before)
            current.set(path)
            yield cell
            if not alike(_contents(read), contents):
                # It has changed a list. Treat that as leaving early, to give up joining.
                outer.check_ends_with(path)
            path.check_ends_with(current.get())
            after = tuple(map(frame.f_locals.get, before))
            tour.finish(path, outcomes.results_for(after))
        current.set(outer)
        joined = outcomes.value_for(tour.results, outer)
        _assign(frame, dict(zip(before, joined, strict=True)))


def _contents(values: list[Any]) -> tuple[object, ...]:
    """Return some values, with the length and the items of each list in its place."""
    spread = (
        [len(value), *value] if type(value) is list else [value] for value in values
    )
    return tuple(chain.from_iterable(spread))


def _assign(frame: FrameType, values: Mapping[str, object]) -> None:
    frame.f_locals.update(values)
    if sys.version_info < (3, 13):  # Until then, f_locals was only a copy.
        import ctypes

        ctypes.pythonapi.PyFrame_LocalsToFast(ctypes.py_object(frame), 0)
