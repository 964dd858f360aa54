"""Press Ctrl-C at each line of the package in turn."""

import itertools
import sys


def interrupted_at_each_line(make, act):
    """Yield a new game for each line that act(game) runs, having stopped it there."""
    for line in itertools.count(1):
        game = make()
        if not _interrupt(act, game, line):
            assert line > 10
            return
        yield game


def _interrupt(act, game, lines_left):
    def trace(frame, event, argument):
        nonlocal lines_left
        module = frame.f_globals["__name__"]
        if module.startswith("automata.mistakes"):
            return None  # It has a great many lines, and they change nothing.
        if event == "line" and module.startswith("automata"):
            lines_left -= 1
            if lines_left == 0:
                raise KeyboardInterrupt
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        act(game)
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(previous)
    return False
