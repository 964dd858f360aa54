"""Working out a class's rule string from what it does."""

from itertools import product
from typing import Any

from automata.core.boundary import Fixed
from automata.core.grid import Grid
from automata.core.neighbourhood import Neighbourhood, Offset, moore
from automata.guards import as_cell_type
from automata.lab.probe import Behaviour, Responder, probe, refusing, responder
from automata.lab.situation import Refusal
from automata.models.notation import hensel
from automata.models.notation.families import IsotropicGenerations
from automata.models.notation.strings import SHAPES, spell
from automata.models.wireworld import Wireworld
from automata.parameters import kind_of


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
        return _spelt(cell_type, cell_type.neighbourhood)


def rule_name(cell_type: type[Any], grid: Grid[Any] | None = None) -> str:
    """Return the rule string of a class as `grid` runs it, or a name that is no rule's."""
    shape = grid.geometry.neighbourhood if grid else cell_type.neighbourhood
    try:
        if grid and grid.order != "synchronous":
            raise Refusal
        edges = grid is not None and isinstance(grid.geometry.boundary, Fixed)
        return _spelt(cell_type, shape, edges=edges)
    except Refusal:
        return "custom-" + "".join(c for c in cell_type.__name__ if c.isalnum())


def _spelt(cell_type: type[Any], shape: Neighbourhood, *, edges: bool = False) -> str:
    if kind_of(cell_type) is IsotropicGenerations:  # Too many situations to try.
        return spell(cell_type.born, cell_type.survives, len(cell_type.states), moore())
    inside = probe(cell_type, shape)
    name = _recognised(cell_type, inside)
    # A rule string takes the cells past an edge for blank, and the class must too.
    if edges and inside.by_count(1) != probe(cell_type, shape, (9, 9)).by_count(1):
        raise Refusal
    return name


def _recognised(cell_type: type[Any], behaviour: Behaviour) -> str:
    shape = behaviour.world.neighbourhood
    if behaviour.uses_chance:
        raise Refusal("it uses chance")
    states, table = behaviour.world.states, behaviour.by_count(1)
    if table and shape in SHAPES.values() and _fades(table, states):
        born, survives = (
            {count for (own, count), new in table.items() if own == state and new == 1}
            for state in (0, 1)
        )
        return spell(born, survives, states, shape)
    if (
        states == 4
        and table == probe(Wireworld, moore()).by_count(1)
        and shape == moore()
    ):
        return "WireWorld"
    if states == 2 and max(behaviour.reach, shape.radius) <= 1:
        one_row = not any(dy for _, dy in [*shape.offsets, *_singles(behaviour)])
        return (_wolfram if one_row else _isotropic)(responder(cell_type, shape))
    raise Refusal("it is not Life-like, Generations, elementary or WireWorld")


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


def _wolfram(respond: Responder) -> str:
    number = 0
    for digit in range(8):
        alive = {(1 - bit, 0) for bit in range(3) if digit >> bit & 1}
        number += respond(_alive_at(alive)) << digit
    return f"W{number}"


def _isotropic(respond: Responder) -> str:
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
