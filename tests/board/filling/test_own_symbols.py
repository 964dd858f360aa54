"""A text or a file is read first in the symbols of the board that it is placed on."""

import io
import sys
import textwrap
from pathlib import Path

import numpy as np
import pytest
from attrs import frozen
from hypothesis import given, settings
from hypothesis import strategies as st

from automata import (
    AgentCell,
    Controller,
    Life,
    Pattern,
    StateCell,
    WaTor,
    assert_becomes,
    save,
)
from automata.patterns.pipes import allow_stand_ins
from tests.helpers import alive, refused
from tests.learners import Heat, Tally


def board_of(marks, width, height):
    """Return a board whose states are 0, 1, 2 and so on, printed as `marks`."""

    class Still(StateCell):
        states = range(len(marks))
        symbols = tuple(marks)

        def next_state(self):
            return self.state

    return Controller(Still, width, height)


def numbers(game):
    return np.asarray(game).tolist()


def file(text):
    Path("board.txt").write_text(text, encoding="utf-8")
    return Path("board.txt")


def through_a_pipe(game, encoding):
    """Return the bytes that print(game) writes to a stream in that encoding."""
    pipe, stdout = io.TextIOWrapper(io.BytesIO(), encoding, newline="\r\n"), sys.stdout
    sys.stdout = pipe
    allow_stand_ins(pipe)  # As importing the package does to the real one.
    try:
        print(game, flush=True)
    finally:
        sys.stdout = stdout
    return pipe.buffer.getvalue()


AWKWARD = [*'>#!|$0123456789 .,;-=xyObo*[(`"<□■…🌲', "10", "ab", "[]", "❤️", ">>>"]


@st.composite
def boards(draw):
    anything = st.characters(categories=["L", "N", "P", "S"], exclude_characters="·")
    marks = draw(
        st.lists(st.sampled_from(AWKWARD), min_size=2, max_size=6, unique=True)
        | st.lists(anything, min_size=2, max_size=6, unique=True)
    )
    width, height = draw(st.integers(1, 6)), draw(st.integers(1, 5))
    row = st.lists(st.integers(0, len(marks) - 1), min_size=width, max_size=width)
    return marks, draw(st.lists(row, min_size=height, max_size=height))


@settings(max_examples=200)
@given(boards())
def test_what_a_board_prints_it_reads_back_as_text_and_as_a_file(board):
    marks, states = board
    game = board_of(marks, len(states[0]), len(states)).place(states)
    texts = [str(game), repr(game), textwrap.indent(f">>> game\n{game!r}\n", "    ")]
    texts += [through_a_pipe(game, code).decode(code) for code in ("cp1252", "ascii")]
    if all(len(mark) == 1 for mark in marks):
        texts.append("\n".join("".join(marks[n] for n in row) for row in states))
    for text in texts:
        assert numbers(game.randomise().place(text)) == states
        assert numbers(game.randomise().place(file(text + "\n"))) == states


@pytest.mark.parametrize(
    ("marks", "text", "states"),
    [
        (".>v", ">>>\n.v>", [[1, 1, 1], [0, 2, 1]]),
        (".L#", "#.#\n#L#", [[2, 0, 2], [2, 1, 2]]),
        (".O#", "!Name: rocks\n!\nO.#\n.O", [[1, 0, 2], [0, 1, 0]]),
        (".O#", "# rocks\n3 2\nO.#\n.O.", [[1, 0, 2], [0, 1, 0]]),
        (".O#", "O,.,#\n,O,", [[1, 0, 2], [0, 1, 0]]),
        (".fS", "\t\t\nf\t\tS\n", [[0, 0, 0], [1, 0, 2]]),
        ("0123", "  0 1 2\n0 0 3 0\n1 2 0 0", [[0, 3, 0], [2, 0, 0]]),
        (".!$", "!.$\n$$!", [[1, 0, 2], [2, 2, 1]]),
        ("XO", "XOX\nOOX", [[0, 1, 0], [1, 1, 0]]),
        ("0123", "3 2\n0 1 2\n3 0 0", [[0, 1, 2], [3, 0, 0]]),
        (" Ht", " H \nt t", [[0, 1, 0], [2, 0, 2]]),
        (" Ht", "H H\nt t", [[1, 0, 1], [2, 0, 2]]),
        (" Ht", "   \n  H", [[0, 0, 0], [0, 0, 1]]),
        (" Ht", "\n      H\n    tt\n    ", [[0, 0, 1], [2, 2, 0]]),
        ((" ", "[]"), "[] []\n [] ", [[1, 0, 1], [0, 1, 0]]),
    ],
)
def test_boards_as_they_are_typed(marks, text, states):
    assert numbers(board_of(marks, 3, 2).place(text)) == states
    if not text.startswith("\n"):
        assert numbers(board_of(marks, 3, 2).place(file(text))) == states


def test_a_file_of_spaces_keeps_its_empty_rows():
    assert numbers(board_of(" #", 2, 3).place(file("\n #\n\n"))) == [
        [0, 0],
        [0, 1],
        [0, 0],
    ]


def test_an_rle_header_settles_it_even_if_the_runs_are_the_boards_symbols():
    game = board_of(".o!", 3, 1).place("#C One cell\nx = 1, y = 1\no!")
    assert numbers(game) == [[0, 1, 0]]


def test_digits_are_cells_or_numbers_as_the_board_needs():
    assert numbers(Controller(Tally, 3, 2).place("548\n274")) == [[5, 4, 8], [2, 7, 4]]
    assert numbers(Controller(Tally, 1, 2).place("548\n274")) == [[548], [274]]
    assert Controller(Tally, 5, 5).place("000\n040\n000")[2, 2].state == 4
    assert numbers(Controller(Heat, 2, 1).place("0.5, -1e-3")) == [[0.5, -0.001]]
    with refused(ValueError, "1x2", "3x2"):
        Controller(Tally, 5, 5).place("548\n274")


@pytest.mark.parametrize(
    ("marks", "text", "words"),
    [
        (" #", "# #\n# #", ["2x2", "3x2"]),
        (".O#", "O.#\n.X.", ["Line 2", "'X'"]),
        (".O!", "!.Q\n.O.", ["'!'", "Pattern.parse"]),
        ("->#", '["#--", "--#"]', ["'#'", "usual marks"]),
        ("123", "1,1,1\n1,2,1", ["'1'", "Pattern.parse"]),
        (".tub", "tub", ["name", "row of cells"]),
    ],
)
def test_a_text_with_two_readings_is_refused(marks, text, words):
    with refused(ValueError, *words):
        board_of(marks, 9, 9).place(text)


@pytest.mark.parametrize(
    ("marks", "name", "middle"), [("123", "a.csv", 2), ("Ox", "a.cells", 0)]
)
def test_a_saved_file_goes_back_on_its_board_whatever_the_symbols(marks, name, middle):
    game = board_of(marks, 3, 2).place(np.array([[1, 1, 1], [1, middle, 1]]))
    save(game, name)
    assert numbers(board_of(marks, 3, 2).place(Path(name))) == numbers(game)


@pytest.mark.parametrize("marks", ["Ox", "O."])
def test_a_saved_cells_file_is_not_read_in_the_boards_symbols(marks):
    for states in [[1, 1, 1]], [[1, 0, 1]]:
        save(board_of(marks, 3, 1).place(states), "a.cells")
        assert numbers(board_of(marks, 3, 1).place(Path("a.cells"))) == states


def test_a_printed_row_is_not_taken_for_a_name():
    assert numbers(board_of(".tub", 5, 1).place("t u b")) == [[0, 1, 2, 3, 0]]


@pytest.mark.parametrize("first_row", ["..mc..", "mc....", "m c . . . .", ".mc"])
def test_a_first_row_of_unknown_kinds_is_not_dropped_as_a_title(first_row):
    with refused(ValueError, "scatter(Kind, 0)"):
        WaTor(6, 2, {}).place(first_row + "\n..f...")


@pytest.mark.parametrize(
    ("marks", "text", "words"),
    [
        (".TF", " TT\nTF", "spaces could be dead cells"),
        (".TF", "3 3\nT.F\n..T", "could be a size"),
        (".TT", "T.", "could be 1 or 2"),
    ],
)
def test_what_could_be_read_in_two_ways_is_refused(marks, text, words):
    with refused(ValueError, words):
        board_of(marks, 9, 9).place(text)


def test_a_symbol_that_shows_a_field_is_read_back_with_that_field():
    class Road(AgentCell):
        pass

    @frozen
    class Car(AgentCell):
        heading: int = 1

        @property
        def symbol(self):
            return ">" if self.heading == 1 else "<"

    road = Controller(Road, 4, 1)
    road[0, 0] = Car(-1)
    assert [car.heading for car in road.place("><><")] == [1, -1, 1, -1]


@pytest.mark.parametrize("suffix", ["txt", "csv", "rle"])
def test_a_whole_board_lands_where_it_is_drawn(suffix):
    game, path = Life(6, 4).place("###", at=(0, 0)), Path(f"board.{suffix}")
    if suffix == "txt":
        path.write_text("###...\n" + "......\n" * 3)
    else:
        save(game, path)
    for what in (path, Pattern.load(path), path.read_text()):
        assert alive(Life(6, 4).place(what)) == {(0, 0), (1, 0), (2, 0)}
    what = Pattern.load(path) if suffix == "csv" else path  # A table keeps its shape.
    assert alive(Life(6, 4).place(what, at=(3, 2))) == {(3, 2), (4, 2), (5, 2)}
    assert alive(Life(5, 3).place(what)) == {(1, 1), (2, 1), (3, 1)}


def test_a_file_replaces_the_board_only_if_it_shows_all_of_it():
    assert Life(3, 2).randomise(1).place(file("O..\n...")).population == 1
    assert Life(4, 2).randomise(1).place(file("O..\n...")).population == 8


def test_assert_becomes_takes_the_same_pictures():
    assert_becomes(board_of(".>", 1, 1).cell_type, ">>>\n.>.", "> > >\n. > .")
    assert_becomes(board_of(" #", 1, 1).cell_type, "#  #\n ## ", "# · · #\n· # # ·")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("SirS\nSISS", "Line 1: 'i'"),
        ("SEDS\nSISS", "Line 1: 'E'"),
        ("sirs\nSISS", "Line 1: 's'"),
        ("Day 1\nS I R\nS S i", "Line 3: 'i'"),
    ],
)
def test_a_slip_among_a_boards_own_symbols_is_pointed_at(text, words):
    with refused(ValueError, words, "S I R"):
        board_of("SIR", 4, 3).place(text)


def test_a_slip_that_is_a_usual_mark_is_pointed_at_too():
    with refused(ValueError, "Line 1: 'x'"):
        board_of(".Ht#", 4, 3).place("#.x#\ntH##\n....")


def test_numbers_that_count_up_are_cells_where_the_board_has_such_states():
    with refused(ValueError, "3x2, with every", "3x1, with labels", "c0,c1,c2"):
        board_of(".fS", 9, 9).place("0,1,2\n1,0,1")
    game = board_of(".fS", 3, 2).place("c0,c1,c2\n0,1,2\n1,0,1")
    assert numbers(game) == [[0, 1, 2], [1, 0, 1]]


@pytest.mark.parametrize("marks", ["123", ("0", "-1", "1"), "->#"])
def test_a_saved_grid_comes_back_with_no_warning(marks):
    states = [[0, 1, 2], [1, 0, 1]]
    save(board_of(marks, 3, 2).place(states), "board.csv")
    assert numbers(board_of(marks, 3, 2).place(Path("board.csv"))) == states
