"""Boards whose class lists its states."""

from automata import Life, LifeCell


def test_a_name_from_the_census_stands_for_its_state():
    assert Life(3, 2).randomise({"alive": 1}).count("alive") == 6


def test_0_and_1_are_fine_for_life():
    class AnswersItsColumn(LifeCell):
        def next_state(self):
            return self.x

    game = Life(2, 1, AnswersItsColumn).step()
    assert [cell.state for cell in game.cells] == [False, True]
    assert game[1, 0].state is True
