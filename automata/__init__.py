"""Learn and teach cellular automata, one cell object at a time.

>>> from automata import Life
>>> Life(5, 3).place("blinker").step()
Life 5x3, generation 1, 3 alive
□ □ ■ □ □
□ □ ■ □ □
□ □ ■ □ □

Start with `Life` or `WaTor`. To write a rule, subclass `LifeCell`, `StateCell` or
`AgentCell`. help() on any name explains it, with an example.
"""

import sys
from importlib import import_module

from automata.patterns.pipes import allow_stand_ins

__version__ = "0.2.0"

allow_stand_ins(sys.stdout)  # So that print(game) works in a pipe on Windows.

# Each name is imported when it is first used, so that a rule which needs only
# attrs never waits for NumPy or Matplotlib. __init__.pyi lists the same names
# for editors and type checkers.
_HOMES = {
    "errors": "AutomataError BadTypeError BadValueError",
    "pictures.palette": "Colour",
    "patterns.pattern": "Pattern",
    "core.cell": "Cell",
    "core.state_cell": "StateCell",
    "core.agent_cell": "AgentCell",
    "core.tick": "Die Move Stay TickResult",
    "core.neighbourhood": "Neighbourhood hexagonal line moore von_neumann",
    "core.boundary": "Boundary",
    "core.spaces.space": "Space",
    "core.spaces.rectangle": "Rectangle",
    "core.spaces.network": "Network",
    "core.spaces.triangles": "Triangles",
    "core.spaces.box": "Box",
    "rules.families.life_cell": "LifeCell",
    "rules.notation.strings": "parse_rule",
    "rules.naming": "rule_string",
    "board.agent_table": "AgentTable",
    "board.history": "History",
    "board.snapshots": "Snapshot",
    "controller": "Controller Options",
    "analysis.cycles": "Cycle find_cycle",
    "analysis.checking": "check_rule",
    "analysis.before_and_after": "assert_becomes",
    "analysis.explaining": "explain",
    "analysis.sweeps.sweeping": "sweep",
    "analysis.sweeps.table": "Sweep",
    "fast.controller": "FastController",
    "fast.endless.plane": "Classification classify evolve",
    "models.life": "Life",
    "models.elementary": "Elementary",
    "models.wator": "Creature Fish Shark WaTor Water",
    "models.fast_wator.controller": "FastWaTor",
    "display.animation": "Animation animate",
    "display.plots": "plot",
    "display.players.launch": "play watch",
    "files.loading": "load",
    "files.saving": "save",
}
_MODULES = {name: home for home, names in _HOMES.items() for name in names.split()}

__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    if name in ("Color", "Neighborhood"):  # An import would hide an AttributeError.
        raise ImportError(f"automata spells {name} as {name.replace('or', 'our')}.")
    if name not in _MODULES:
        raise AttributeError(f"module 'automata' has no attribute {name!r}")
    return getattr(import_module(f"automata.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return sorted(__all__)
