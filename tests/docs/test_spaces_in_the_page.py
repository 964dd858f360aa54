"""Networks, triangles, boxes and the endless board, in the playground in Chromium."""

import pytest

from tests.browsing import MESSAGE, STATUS, finish, press, says, set_code

pytestmark = pytest.mark.browser

START = "from automata import *\n"
STAR = "Network({'a': ['b'], 'b': ['a'], 'c': []}, {'a': (0, 0), 'b': (1, 1), 'c': (2, 2)})"


def colour_in_the_middle(canvas):
    read = (
        "c => c.getContext('2d').getImageData(c.width / 2, c.height / 2, 1, 1).data[0]"
    )
    return canvas.evaluate(read)


@pytest.mark.parametrize(
    ("space", "middle", "to_its_right"),
    [
        (STAR, "'b'", "'c'"),
        ("Triangles(9, 5)", "(4, 2)", "(5, 2)"),
        ("Box(3, 5, 3)", "(1, 2, 1)", "(2, 2, 1)"),
    ],
)
def test_a_click_draws_on_a_cell_or_asks_it(examples, space, middle, to_its_right):
    life = examples[0]
    assert not finish_with(life, f"Life(space={space})")
    canvas = life.locator("canvas")
    assert colour_in_the_middle(canvas) > 200
    canvas.click()
    says(life, STATUS, "1 alive")
    assert colour_in_the_middle(canvas) < 99
    canvas.click(modifiers=["Control"])
    says(life, MESSAGE, f"at {middle} is alive")
    canvas.press("ArrowRight"), canvas.press("e")
    says(life, MESSAGE, f"at {to_its_right} is dead")


def finish_with(example, code):
    set_code(example, START + code)
    return finish(example, "Run")


def test_networkx_makes_and_lays_out_a_graph(examples):
    life = examples[0]
    code = "import networkx\ngame = Life(space=Network(networkx.karate_club_graph())).randomise()\n"
    assert not finish_with(life, code + "animate(game.copy(), generations=3)\ngame")
    says(life, STATUS, "on a network of 34 nodes")
    says(life, ".live-caption", "generations 0 to 3")
    life.get_by_label("Frame of the animation").fill("2")
    says(life, ".live-picture", "step 2 of 3")


def test_a_loaded_pattern_is_endless_and_the_player_follows_it(examples):
    life = examples[0]
    code = "save(Pattern.named('r-pentomino'), 'r.rle')\nload('r.rle').step(1102)"
    assert not finish_with(life, code)
    press(life, "Step")
    says(life, STATUS, "generation 1103, 116 alive")
    assert not finish_with(life, "Life(3, 1, boundary='endless').place('blinker')")
    press(life, "Step")
    says(life, STATUS, "25x23 from (-11, -11), generation 1")
    press(life, "Back")
    says(life, STATUS, "Life 3x1, generation 0")
