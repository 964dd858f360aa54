"""The short cut for plain turns changes nothing but the time."""

import pytest

from automata import AgentCell
from automata.core import turns
from automata.models.gallery import GALLERY

WITH_AGENTS = [
    name for name, model in GALLERY.items() if issubclass(model.kinds[0], AgentCell)
]


@pytest.mark.parametrize("name", WITH_AGENTS)
def test_a_run_is_the_same_without_it(name, monkeypatch):
    def run():
        game = GALLERY[name].build(seed=1).step(4)
        return game.snapshot(), [agent.unique_id for agent in game.agents()]

    with_it = run()
    monkeypatch.setattr(turns, "carry_out_if_plain", lambda result, here: False)
    assert run() == with_it
