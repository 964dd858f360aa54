"""The engine: cells, the grids that hold them, and the controller that runs them.

Read it in this order:

1. cell.py and state_cell.py: a cell knows its neighbours, and works out its next state.
2. controller.py: `step` runs the generations.
3. grid.py and state_grid.py: ask every cell, then change every cell.
4. tick.py, agent_cell.py, place.py and agent_grid.py: agents take turns, and may move.
5. neighbourhood.py, boundary.py and geometry.py: which cells are near.

The engine calls on the packages beside it for everything else. You can read past any
call that begins with ``guards.``: it only turns a mistake into a helpful error.
"""
