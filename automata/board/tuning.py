"""set_params: giving one board new values for some parameters."""

from collections.abc import Mapping
from typing import Any

from automata.core.cell import Cell
from automata.core.cell_classes import as_cell_type
from automata.core.grid import Grid
from automata.core.orders import named_by
from automata.core.parameters.checks import as_values
from automata.core.parameters.of_a_board import Parameters, Values
from automata.core.parameters.of_a_class import members, parameters
from automata.core.parameters.variants import kind_of, recipe_of
from automata.core.state_cell import StateCell
from automata.errors import BadValueError


def set_params(grid: Grid[Cell], kind: object, values: Values) -> None:
    """From now on, give other values to a kind and to all that inherit them."""
    given = as_cell_type(_layer_with(grid, values) if kind is None else kind)
    named = kind_of(given)
    if not values and named is not given:  # As in set_params(Fish.with_params(...)).
        values = recipe_of(given).values
    built_in = {"states", "blank", "neighbourhood"}
    if named_by(named):  # Any other `order` is an ordinary parameter.
        built_in.add("order")
    if fixed := values.keys() & built_in:
        raise BadValueError(
            f"The {min(fixed)} cannot change once a board is built. "
            "Use with_params() and a new controller."
        )
    family, old = _family_of(grid, named), grid.parameters
    # A board of state cells has one rule, so that is meant even if its parent is named.
    kind = family[0] if issubclass(family[0], StateCell) else named
    values = as_values(kind, old.all_values_for(kind), values)
    settings = dict(old.settings)
    for owner in dict.fromkeys(o for c in family for o in old.classes[c].__mro__):
        if kind_of(owner) in (kind, named):
            its_own = {n: value for n, value in values.items() if n in members(owner)}
            settings[owner] = {**settings.get(owner, {}), **its_own}
    new = Parameters(old.classes, settings)
    _check_someone_inherits(new, named, family, values)
    board = grid.above or grid
    board.adopt(new.checked(*family))
    if board.finishing:
        board.varied = board.varied.union(values)


def restore_varied(grid: Grid[Cell], then: Mapping[type, Values]) -> None:
    """Give the parameters that the run itself varies the settings that they had `then`."""
    now, settings = grid.parameters, {}
    for owner in dict.fromkeys(o for cls in now.classes.values() for o in cls.__mro__):
        kept = {
            n: v for n, v in now.settings.get(owner, {}).items() if n not in grid.varied
        }
        kept |= {n: v for n, v in then.get(owner, {}).items() if n in grid.varied}
        if kept:
            settings[owner] = kept
    grid.adopt(Parameters(now.classes, settings))


def _layer_with(grid: Grid[Cell], values: Values) -> type:
    """Return the background or the ground: whichever has those parameters."""
    classes = [layer.cell_type for layer in grid.layers]
    return next(
        (c for c in classes if values.keys() <= parameters(c).keys()), classes[0]
    )


def _family_of(grid: Grid[Cell], kind: type) -> list[type[Any]]:
    """Return the board's classes that are of a kind."""
    cells = [cls for cls in grid.parameters.classes if issubclass(cls, Cell)]
    if family := [cls for cls in cells if issubclass(cls, kind)]:
        return family
    names = ", ".join(dict.fromkeys(cls.__name__ for cls in cells))
    raise BadValueError(f"This board has no {kind.__name__}. Its cells are {names}.")


def _check_someone_inherits(
    new: Parameters, kind: type, family: list[type], values: Values
) -> None:
    """Refuse a parent's parameter when all of its subclasses here have their own."""
    for name, value in values.items():
        if not any(new.values_for(cls).get(name, new) is value for cls in family):
            raise BadValueError(
                f"Every {kind.__name__} on this board has a {name} of its own. "
                f"Set it on each of them: {', '.join(cls.__name__ for cls in family)}."
            )
