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

from importlib import import_module

__version__ = "0.1.0"

# Each name is imported when it is first used, so that a rule which needs only
# attrs never waits for NumPy or Matplotlib. __init__.pyi lists the same names
# for editors and type checkers.
_HOMES = {
    "errors": "AutomataError BadTypeError BadValueError",
    "patterns.pattern": "Pattern",
    "core.cell": "Cell",
    "legends.palette": "Colour",
    "core.state_cell": "StateCell",
    "core.agent_cell": "AgentCell",
    "core.tick": "Die Move Stay TickResult",
    "core.neighbourhood": "Neighbourhood hexagonal line moore von_neumann",
    "core.boundary": "Boundary",
    "core.controller": "Controller Options",
    "records.history": "History",
    "records.snapshot": "Snapshot",
    "models.life_cell": "LifeCell",
    "models.life": "Life",
    "models.elementary": "Elementary",
    "models.notation.strings": "parse_rule",
    "models.wator": "Creature Fish Shark WaTor Water",
    "lab.naming": "rule_string",
    "lab.cycles": "Cycle find_cycle",
    "lab.checking": "check_rule",
    "lab.examples": "assert_becomes",
    "lab.explaining": "explain",
    "fast.plane": "Classification classify evolve",
    "lab.sweeping": "Sweep sweep",
    "fast.controller": "FastController FastWaTor",
    "view.animation": "Animation animate",
    "view.plots": "plot",
    "files": "load save",
    "live.launch": "play watch",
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
