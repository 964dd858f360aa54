"""Rules that calculate: record their arithmetic once, and then do it on arrays.

The rule's own `next_state` is run on stand-ins, which note what is done to them. So
no source text is needed. In the order in which to read them:

- terms.py: the record, such as "the cell to the east, minus this cell".
- paths.py: a rule is run once for each way through its ``if`` statements.
- operations.py and numbers.py: the stand-in for a number.
- joining.py and loops.py: how helpers and loops are kept from multiplying the paths.
- functions.py and cells.py: the stand-ins for functions and for cells.
- recording.py: puts these together, and gets a formula from a class.
- programs.py: turns a formula into a function, for NumPy or for Numba.
- runner.py and engine.py: step a board with that function.

One idea keeps the answers right. Beside its result, a formula has a *doubt*, which is
true wherever arrays might not do what Python does: at a division by zero, say. A cell
that is in doubt is asked in the ordinary way, so it gives Python's answer or error.
"""
