"""The garbage collector is paused for a generation, and no longer."""

import gc
import weakref

import pytest

from automata import AgentCell, Controller, Life, LifeCell, Stay

litter = weakref.WeakSet()


class Knot:
    """Only the collector can free one of these, because it refers to itself."""

    def __init__(self):
        self.end = self
        litter.add(self)


class MessyCell(LifeCell):
    def next_state(self):
        Knot()
        return False


class MessyAgent(AgentCell):
    def tick(self):
        Knot()
        return Stay(self)


@pytest.mark.parametrize("rule", [MessyCell, MessyAgent])
def test_a_long_run_does_not_pile_up_garbage(rule):
    Controller(rule, 10, 10).step(500)
    assert len(litter) < 10_000  # Out of the 50,000 that were made.


def test_a_collector_that_was_off_stays_off():
    gc.disable()
    try:
        Life(3, 2).step()
        assert not gc.isenabled()
    finally:
        gc.enable()
