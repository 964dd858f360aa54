"""Guards: the checks that turn a learner's mistake into an error that says what to do.

The engine reaches each by one call, and the name says which sort it is:

- ``check_x(...)`` returns nothing, or raises an error.
- ``as_x(value)`` returns the value in its usual form, or raises an error.
- ``no_x(...)`` and ``not_x(...)`` return an error for the caller to raise.
- ``GuardedX`` is a base class that watches over every instance.
"""

from automata.guards.answers import (
    add_context,
    as_answer,
    check_arrivals,
    check_move,
    check_not_percentage,
    check_stay,
    no_rule,
    not_a_tick_result,
)
from automata.guards.cells import (
    GuardedAgent,
    GuardedCell,
    GuardedStateCell,
    as_cell_type,
    check_made,
    make_cell,
    no_such_field,
)
from automata.guards.classes import is_engine, is_ours
from automata.guards.controllers import (
    GuardedController,
    as_order,
    between_steps,
    grid_of,
)
from automata.guards.geometry import (
    as_located,
    as_offsets,
    as_position,
    as_radius,
    check_boundary_name,
    check_links,
    check_on_board,
    check_size,
    not_a_neighbourhood,
)
from automata.guards.parameters import (
    check_can_change,
    check_is_the_rule,
    check_parameters,
)

__all__ = [
    "GuardedAgent",
    "GuardedCell",
    "GuardedController",
    "GuardedStateCell",
    "add_context",
    "as_answer",
    "as_cell_type",
    "as_located",
    "as_offsets",
    "as_order",
    "as_position",
    "as_radius",
    "between_steps",
    "check_arrivals",
    "check_boundary_name",
    "check_can_change",
    "check_is_the_rule",
    "check_links",
    "check_made",
    "check_move",
    "check_not_percentage",
    "check_on_board",
    "check_parameters",
    "check_size",
    "check_stay",
    "grid_of",
    "is_engine",
    "is_ours",
    "make_cell",
    "no_rule",
    "no_such_field",
    "not_a_neighbourhood",
    "not_a_tick_result",
]
