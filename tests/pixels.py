"""Reading a saved picture back, to compare it with the board."""

import numpy as np

from automata import Life

INK, PAPER = (29, 53, 87), (246, 245, 240)


def centres(image, scale):
    return np.asarray(image.convert("RGB"))[scale // 2 :: scale, scale // 2 :: scale]


def painted(game, colours=(PAPER, INK)):
    return np.array(colours)[np.asarray(game)]


def soup(**options):
    return Life(13, 7, seed=1, **options).randomise()
