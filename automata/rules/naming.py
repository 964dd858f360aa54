"""Working out a class's rule string from what it does."""

from itertools import product
from typing import Any

from automata.core.boundary import Fixed
from automata.core.cell_classes import as_cell_type
from automata.core.geometry import Geometry
from automata.core.grid import Grid
from automata.core.neighbourhood import Neighbourhood, Offset, moore
from automata.core.orders import as_order
from automata.core.parameters.variants import whole_recipe_of
from automata.rules.families.life_like import (
    Generations,
    IsotropicGenerations,
    LifeLike,
)
from automata.rules.families.wireworld import Wireworld
from automata.rules.notation import hensel, larger
from automata.rules.notation.strings import SHAPES, parse_rule, spell
from automata.rules.probing.behaviour import Behaviour
from automata.rules.probing.probe import (
    Probe,
    check_is_synchronous,
    probe,
    refusing,
    with_edges,
    without_edges,
)
from automata.rules.probing.rule_function import RuleFunction
from automata.rules.probing.situation import Refusal

_NO_FAMILY = "it is not Life-like, Generations, elementary or WireWorld"


def rule_string(cell_type: type[Any]) -> str:
    """Return the rule string of a class, found by trying it in every situation.

    >>> class HighLife(LifeCell):
    ...     def next_state(self) -> bool:
    ...         return self.live_neighbours() in ((2, 3) if self.alive else (3, 6))
    >>> rule_string(HighLife)
    'B36/S23'
    """
    cell_type = as_cell_type(cell_type)
    with refusing(f"{cell_type.__name__} has no rule string"):
        check_is_synchronous(cell_type)
        return _spelt(cell_type, without_edges(cell_type.neighbourhood))


def rule_name(cell_type: type[Any], grid: Grid[Any] | None = None) -> str:
    """Return the rule string of a class as `grid` runs it, or a name that is no rule's."""
    geometry = (
        grid.geometry.with_no_edge() if grid else without_edges(cell_type.neighbourhood)
    )
    try:
        if (grid.order if grid else as_order(None, cell_type)) != "synchronous":
            raise Refusal
        return _spelt(cell_type, geometry)
    except Refusal:
        return "custom-" + "".join(c for c in cell_type.__name__ if c.isalnum())


def _spelt(cell_type: type[Any], geometry: Geometry) -> str:
    shape, family = geometry.neighbourhood, whole_recipe_of(cell_type).parent
    if family is IsotropicGenerations:  # Too many situations to try.
        return spell(cell_type.born, cell_type.survives, len(cell_type.states), moore())
    if family in (LifeLike, Generations) and _is_larger(shape):  # Likewise.
        born, survives = (
            [count for count in range(len(shape) + 1) if count in side]
            for side in (cell_type.born, cell_type.survives)
        )
        return spell(born, survives, len(cell_type.states), shape)
    has_edges = isinstance(geometry.boundary, Fixed)
    inside = probe(
        cell_type, without_edges(shape) if has_edges else geometry, _nameable
    )
    name = _recognised(cell_type, inside)
    if has_edges:
        _check_edges(cell_type, shape, parse_rule(name))
    return name


def _is_larger(shape: Neighbourhood) -> bool:
    return shape.radius > 1 and bool(larger.letter_for(shape))


def _nameable(so_far: Behaviour) -> None:
    """Give up on a rule as soon as it is clear that no string could describe it."""
    if so_far.uses_chance:
        raise Refusal("it uses chance")
    if so_far.world.states == 2 and so_far.reach <= 1:
        return  # It may be one of those that do more than count.
    table = so_far.by_count(1)
    if table is None or not (
        so_far.world.states == 4 or _fades(table, so_far.world.states)
    ):
        raise Refusal(_NO_FAMILY)


def _check_edges(cell_type: type[Any], shape: Neighbourhood, named: type[Any]) -> None:
    """A rule string takes the cells past an edge for blank, and the class must too."""
    both = Neighbourhood({*shape.offsets, *named.neighbourhood.offsets})
    rules = [(cell_type, shape), (named, named.neighbourhood)]
    for batch in Probe(rules, with_edges(both)).batches():
        if any(mine != theirs for _, (mine, theirs) in batch):
            raise Refusal


def _recognised(cell_type: type[Any], behaviour: Behaviour) -> str:
    shape = behaviour.world.neighbourhood
    states, table = behaviour.world.states, behaviour.by_count(1)
    if table and shape in SHAPES.values() and _fades(table, states):
        born, survives = (
            {count for (own, count), new in table.items() if own == state and new == 1}
            for state in (0, 1)
        )
        return spell(born, survives, states, shape)
    if (
        states == 4
        and table == probe(Wireworld, without_edges(moore())).by_count(1)
        and shape == moore()
    ):
        return "WireWorld"
    if states == 2 and max(behaviour.reach, shape.radius) <= 1:
        one_row = not any(dy for _, dy in [*shape.offsets, *_singles(behaviour)])
        return (_wolfram if one_row else _isotropic)(RuleFunction(cell_type, shape))
    raise Refusal(_NO_FAMILY)


def _singles(behaviour: Behaviour) -> list[Offset]:
    return [about for sort, about in behaviour.questions if sort == "state"]


def _fades(table: dict[tuple[int, int], int], states: int) -> bool:
    """Say whether cells are born as 1, and otherwise only move on to the next state."""
    return 2 <= states <= 256 and all(
        new == (own + 1) % states or (own < 2 and new == own)
        for (own, _), new in table.items()
    )


def _alive_at(offsets: set[Offset]) -> dict[Offset, int]:
    return {offset: int(offset in offsets) for offset in [(0, 0), *moore().offsets]}


def _wolfram(respond: RuleFunction) -> str:
    number = 0
    for digit in range(8):
        alive = {(1 - bit, 0) for bit in range(3) if digit >> bit & 1}
        number += respond(_alive_at(alive)) << digit
    return f"W{number}"


def _isotropic(respond: RuleFunction) -> str:
    results: dict[tuple[int, str], int] = {}
    for own, (cells, name) in product((0, 1), hensel.NAMES.items()):
        alive = {hensel.COMPASS[i] for i in cells} | ({(0, 0)} if own else set())
        result = respond(_alive_at(alive))
        if results.setdefault((own, name), result) != result:
            raise Refusal("it treats some directions differently from others")
    born, survives = (
        {name for (own, name), new in results.items() if own == state and new}
        for state in (0, 1)
    )
    return spell(born, survives, 2, moore())
