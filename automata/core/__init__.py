"""The engine: cells, the grids that hold them, and the controller that runs them.

Read it in this order:

1. cell.py and state_cell.py: a cell knows its neighbours, and works out its next state.
2. controller.py: `step` runs the generations. It hands each one to its grid.
3. grid.py and state_grid.py: ask every cell, then change every cell.
4. tick.py, agent_cell.py, place.py and agent_grid.py: agents take turns, and may move.
   turn_order.py says who goes when, and unique_ids.py says who is who.
5. ground_grid.py: state cells can lie under the agents.
6. neighbourhood.py, boundary.py and geometry.py: which cells are near.

The cells use the attrs library. ``@define`` above a class writes its __init__, with a
*field* for each name that has a type, and ``@frozen`` also makes the fields read-only.
Each object has its own fields. A name with no type, or with ClassVar, belongs to the
class, and we call it a *parameter*.

A *kind* of agent is a class together with its subclasses. A board's *legend*, like the
legend of a map, is the table of its states or kinds, with a name and a number for each.

You need not follow a call that begins with ``guards.``. It raises a helpful error if a
user has made a mistake, and otherwise hands back the value that it has checked. You can
also read past ``@gives_way``. It lets a user's class have those names for something else.
"""
