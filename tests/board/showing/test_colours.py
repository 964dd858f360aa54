"""The colours that cells choose for themselves."""

from PIL import Image

from automata import Controller, LifeCell, StateCell, save
from tests.pixels import PAPER, centres, painted, soup


def test_a_cell_chooses_its_colour_even_among_hundreds():
    class Rainbow(StateCell):
        blank = 0

        @property
        def colour(self):
            return (self.x * 8, self.y * 8, self.state)

    save(Controller(Rainbow, 30, 20), "rainbow.png", scale=1)
    with Image.open("rainbow.png") as image:
        assert image.getpixel((29, 19)) == (232, 152, 0)


def test_one_colour_for_a_life_cell_is_for_the_living():
    game = soup(rule=LifeCell.with_params(colour="red"))
    save(game, "red.png", scale=1)
    with Image.open("red.png") as image:
        assert (centres(image, 1) == painted(game, (PAPER, (255, 0, 0)))).all()
