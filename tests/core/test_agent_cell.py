"""What an agent carries with it as it moves."""

from automata import Fish, WaTor


def test_attributes_from_a_handwritten_init_survive_too():
    class Named(Fish):
        def __init__(self, name="young"):
            super().__init__()
            self.name = name

    ocean = WaTor(5, 4, {Named("Wanda"): 1}).step(2).copy()
    assert {cell.name for cell in ocean if isinstance(cell, Named)} == {
        "Wanda",
        "young",
    }
