"""A kind that only inherits its colour can still be told from its parent."""

from itertools import combinations
from math import dist

import pytest
from PIL import Image, ImageColor

from automata import Fish, Shark, Water, WaTor, plot, save
from tests.learners import Forest


class Minnow(Fish):
    breed_age = 1


class Fry(Minnow):
    pass


class Pike(Shark):
    pass


class Rock(Water):
    pass


class Goldfish(Fish):
    colour = "gold"


class Twin(Fish):
    colour = Fish.colour


def ocean_of(kinds, **options):
    return WaTor(len(kinds), 1, {}, **options).place([[kind() for kind in kinds]])


def drawn(ocean):
    save(ocean, "ocean.png", scale=10)
    with Image.open("ocean.png") as image:
        return [image.getpixel((10 * x + 5, 5)) for x in range(ocean.width)]


@pytest.mark.parametrize("ground", [None, Forest])
def test_every_kind_is_far_from_every_other(ground):
    colours = drawn(ocean_of([Fish, Shark, Minnow, Fry, Pike, Rock], ground=ground))
    assert colours[:2] == [ImageColor.getrgb(kind.colour) for kind in (Fish, Shark)]
    assert min(dist(a, b) for a, b in combinations(colours, 2)) > 80


def test_a_colour_that_a_kind_chooses_is_kept():
    kinds = [
        Goldfish,
        Twin,
        Minnow.with_params(colour="red"),
        Fish.with_params(breed_age=9),
    ]
    assert drawn(ocean_of(kinds)) == [ImageColor.getrgb(kind.colour) for kind in kinds]


def test_new_parameters_change_no_colour():
    ocean = ocean_of([Fish, Minnow])
    before = drawn(ocean)
    assert (
        drawn(ocean.set_params(Fish, breed_age=7).set_params(Minnow, breed_age=3))
        == before
    )


def test_a_plot_has_the_colours_of_the_picture():
    ocean = ocean_of([Fish, Shark, Minnow])
    curves = plot(ocean.run(0)).lines
    assert [ImageColor.getrgb(curve.get_color()) for curve in curves] == drawn(ocean)
