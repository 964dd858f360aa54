"""Life against the published scenes and an independent stepper."""

from hypothesis import given
from hypothesis import strategies as st

from automata import Life, LifeCell, Pattern, find_cycle
from tests.helpers import alive, independent_step, rows

counts = st.sets(st.integers(0, 8))
sides = st.integers(1, 9)


@given(counts, counts, sides, sides, st.booleans(), st.integers(0, 999), st.booleans())
def test_any_rule_agrees_with_an_independent_stepper(
    born, survives, width, height, torus, seed, as_class
):
    class Counting(LifeCell):
        def next_state(self):
            return self.live_neighbours() in (survives if self.alive else born)

    text = f"B{''.join(map(str, born))}/S{''.join(map(str, survives))}"
    boundary = "torus" if torus else "fixed"
    game = Life(
        width, height, Counting if as_class else text, boundary=boundary, seed=seed
    )
    expected = alive(game.randomise())
    for _ in range(4):
        expected = independent_step(expected, width, height, born, survives, torus)
        assert alive(game.step()) == expected


def test_one_cell_dies_and_a_block_stays():
    assert Life(20, 16).place("O", at=(8, 6)).step().population == 0
    block = Life(20, 16).place("OO\nOO", at=(8, 6)).step(10)
    assert alive(block) == {(8, 6), (9, 6), (8, 7), (9, 7)}


def test_a_square_becomes_four_blinkers():
    game = Life(20, 16).place("OOO\nOOO\nOOO", at=(8, 6))
    cycle = find_cycle(game)
    assert (cycle.start, cycle.period) == (5, 2)
    assert rows(game.step(5).to_pattern()) == rows("""
        ..OOO..
        .......
        O.....O
        O.....O
        O.....O
        .......
        ..OOO..
    """)


def test_every_third_and_seventh_cell():
    game = Life(20, 16).place("OOO\nOOO", at=(8, 6))
    for index, cell in enumerate(game.cells):
        if index % 3 == 0 or index % 7 == 0:
            cell.alive = True
    assert game.run(10)["alive"] == [141, 171, 81, 122, 58, 58, 39, 40, 23, 20, 22]


def test_the_zoo_has_52_cells_and_period_2():
    names = [
        "block",
        "beehive",
        "boat",
        "ship",
        "pond",
        "blinker",
        "toad",
        "beacon",
        "clock",
    ]
    game = Life(50, 50)
    for number, name in enumerate(names):
        game.place(name, at=(3 + number % 5 * 8, 4 + number // 5 * 8))
    start = alive(game)
    assert len(start) == 52
    assert alive(game.step()) != start
    assert alive(game.step()) == start


def test_the_galaxy_has_48_cells_and_period_8():
    game = Life(16, 16).place("galaxy", at=(4, 3))
    start = alive(game)
    assert len(start) == 48
    assert [alive(game.step()) == start for _ in range(8)] == [False] * 7 + [True]


def test_the_glider_is_the_usual_one():
    assert Pattern.named("glider") == Pattern.parse("bo$2bo$3o!")
