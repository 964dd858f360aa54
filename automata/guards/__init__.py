"""Guards: the checks that turn a learner's mistake into an error that says what to do.

The engine reaches each by one call, and the name says which sort it is:

- ``check_x(...)`` returns nothing. It raises an error, or warns if it cannot be sure.
- ``as_x(value)`` returns the value in its usual form, or raises an error.
- ``no_x(...)`` and ``not_x(...)`` return an error for the caller to raise.
- ``GuardedX`` is a base class that watches over every instance.
"""

from automata.guards.after_generation import (
    check_spelling_of_after_generation,
    overrides_after_generation,
)
from automata.guards.answers import (
    add_context,
    as_answer,
    check_arrivals,
    check_die,
    check_move,
    check_not_percentage,
    check_result,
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
    no_assignment,
    no_such_field,
)
from automata.guards.classes import is_engine
from automata.guards.controllers import (
    GuardedController,
    add_context_if_finishing,
    as_order,
    between_steps,
    grid_of,
    ready_to_step,
    with_grid,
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
from automata.guards.ground import (
    as_ground_state,
    as_ground_type,
    check_fits_ground,
    check_not_ground,
    no_ground,
    no_ground_under,
    no_occupant,
    no_room_for_ground,
    not_on_its_own,
)
from automata.guards.own_names import (
    check_has_id,
    has_its_own,
)
from automata.guards.parameters import (
    as_kind_to_change,
    as_new_rule,
    check_can_change,
    check_parameters,
    check_someone_inherits,
)
from automata.guards.reaching import check_parameters_reach
from automata.guards.slips import (
    Neighbours,
    check_subclass_is_kept,
    watch_for_other_chances,
)

__all__ = [
    "GuardedAgent",
    "GuardedCell",
    "GuardedController",
    "GuardedStateCell",
    "Neighbours",
    "add_context",
    "add_context_if_finishing",
    "as_answer",
    "as_cell_type",
    "as_ground_state",
    "as_ground_type",
    "as_kind_to_change",
    "as_located",
    "as_new_rule",
    "as_offsets",
    "as_order",
    "as_position",
    "as_radius",
    "between_steps",
    "check_arrivals",
    "check_boundary_name",
    "check_can_change",
    "check_die",
    "check_fits_ground",
    "check_has_id",
    "check_links",
    "check_made",
    "check_move",
    "check_not_ground",
    "check_not_percentage",
    "check_on_board",
    "check_parameters",
    "check_parameters_reach",
    "check_result",
    "check_size",
    "check_someone_inherits",
    "check_spelling_of_after_generation",
    "check_stay",
    "check_subclass_is_kept",
    "grid_of",
    "has_its_own",
    "is_engine",
    "make_cell",
    "no_assignment",
    "no_ground",
    "no_ground_under",
    "no_occupant",
    "no_room_for_ground",
    "no_rule",
    "no_such_field",
    "not_a_neighbourhood",
    "not_a_tick_result",
    "not_on_its_own",
    "overrides_after_generation",
    "ready_to_step",
    "watch_for_other_chances",
    "with_grid",
]
