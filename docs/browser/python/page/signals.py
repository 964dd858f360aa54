"""What Python does when worker.js tells it to stop, or that it has gone too deep."""

import signal
from traceback import walk_stack
from types import FrameType

from automata.mistakes.finding_the_line import line_that_went_on

#: The calls that were under way a moment before Stop. Any that have ended were not stuck.
_earlier: list[FrameType] = []


def listen(stop: int, about_to_stop: int, too_deep: int) -> None:
    """Handle the signals that have those numbers."""
    signal.signal(about_to_stop, _note_the_calls)
    signal.signal(stop, _stop)
    signal.signal(too_deep, _refuse_to_go_deeper)


def _note_the_calls(number: int, frame: FrameType | None) -> None:
    _earlier[:] = [call for call, _ in walk_stack(frame)]


def _stop(number: int, frame: FrameType | None) -> None:
    stuck = [(call, line) for call, line in walk_stack(frame) if call in _earlier]
    _earlier.clear()
    error = KeyboardInterrupt()
    if line := line_that_went_on(reversed(stuck)):
        error.add_note(line)
    raise error


def _refuse_to_go_deeper(number: int, frame: FrameType | None) -> None:
    raise RecursionError(
        "the calls go deeper than a browser has room for. Check that the recursion "
        "ends. If it has a cache, ask for the smaller answers first."
    )
