"""Rules that meet few situations: find every answer once, and then look them up.

table.py makes the table. packed.py runs it if the rule has two states and only counts,
and lookup.py runs any other. kernels.py has their inner loops again, for Numba.
"""
