"""The inner loops of the table engines, for Numba to compile once and cache.

The rule is data, so one compiled loop serves every rule. Each loop runs over plain
slices from 0, which is the form that the compiler turns into vector instructions.
"""

import numpy as np

SORTS = ("state", "count", "column", "row")
ZERO, ONE, LAST = np.uint64(0), np.uint64(1), np.uint64(63)
ALL_EIGHT = (~ZERO,) * 8
