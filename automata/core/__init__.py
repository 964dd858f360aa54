"""The engine: cells, and the grids that hold them and run a generation.

Read it in this order, with `step` in automata/controller.py beside it:

1. cell.py and state_cell.py: a cell knows its neighbours, and works out its next state.
2. grid.py and state_grid.py: ask every cell, then change every cell.
3. agent_cell.py and tick.py: an agent says on each turn what it wants to do.
4. agent_grid.py, and the file for each of its jobs: places.py keeps who is where,
   turns.py says who goes when, results.py does what they ask, unique_ids.py says who
   is who, and undo_log.py can put it all back. picking.py draws an agent at random.
5. ground_grid.py: state cells can lie under the agents. crowds.py: several agents can
   share a position. stages.py: a generation can have several parts.
6. spaces/, neighbourhood.py, boundary.py and geometry.py: which cells are near.
   neighbour_tables.py keeps the answers.

The other files serve those, and can wait until you need them.

The cells use the attrs library. ``@define`` above a class writes its __init__, with a
*field* for each name that has a type, and ``@frozen`` also makes the fields read-only.
Each object has its own fields. A name with no type, or with ClassVar, belongs to the
class, and we call it a *parameter*. A board may have its own value for one.

A *kind* of agent is a class together with its subclasses. A board's *catalogue* lists
its states or kinds, with a name and a number for each.

You need not follow a call into automata/mistakes/. It only finds the words for an error.
Nor need you follow ``grid.note(...)``, which serves until="settled". See clues.py.
"""
