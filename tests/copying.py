"""Every way to copy a controller."""

import copy
import pickle

from automata import Controller

COPIERS = [
    Controller.copy,
    copy.copy,
    copy.deepcopy,
    lambda g: pickle.loads(pickle.dumps(g)),
]
