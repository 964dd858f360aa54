"""The short cuts on a board of agents change nothing but the time."""

from itertools import count

import pytest
from attrs import field, frozen

from automata import AgentCell, Controller
from automata.core import turns
from automata.models.gallery import GALLERY

WITH_AGENTS = [
    name for name, model in GALLERY.items() if issubclass(model.kinds[0], AgentCell)
]


@pytest.mark.parametrize("name", WITH_AGENTS)
def test_a_run_is_the_same_without_it(name, monkeypatch):
    def run():
        game = GALLERY[name].scene(seed=1).step(4)
        return game.snapshot(), [agent.unique_id for agent in game.agents()]

    with_it = run()
    monkeypatch.setattr(turns, "carry_out_if_plain", lambda result, here: False)
    assert run() == with_it


def test_a_background_with_fields_is_made_once_for_each_position():
    numbers = count()

    @frozen
    class Soil(AgentCell):
        number: int = field(factory=numbers.__next__)

    assert [cell.number for cell in Controller(Soil, 3, 1)] == [0, 1, 2]
