"""Finding the functions that a class can reach."""

import attrs

from automata import AgentCell, Stay
from automata.mistakes.functions import _helpers_in, functions_of


def test_a_table_may_be_emptied_while_it_is_searched():
    table = {"first": int, "second": str}
    helpers = _helpers_in(table)
    assert next(helpers) is int
    table.clear()
    assert list(helpers) == [str]


def test_type_hints_are_not_searched_as_if_they_were_a_method():
    @attrs.define
    class Sheep(AgentCell):
        energy: int = 3

        def tick(self):
            return Stay(self)

    found = {f.code.co_name for f in functions_of([Sheep]) if f.is_learners}
    assert found == {"tick"}
