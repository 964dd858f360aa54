"""The boards of a first course: sizes, positions, marks, matrices and forum posts."""

from pathlib import Path

import pytest

from automata import Life, Pattern, classify, load
from tests.helpers import alive, refused

GLIDER = {(1, 0): 1, (2, 1): 1, (0, 2): 1, (1, 2): 1, (2, 2): 1}
RLE = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"
PICTURE = ".*..\n..*.\n***.\n"
DIGITS = PICTURE.replace(".", "0").replace("*", "1")


def separated(text, mark):
    return "\n".join(map(mark.join, text.split()))


@pytest.mark.parametrize(
    "text",
    [
        "#C ----\n#C  .oo.\n#P 1 1\n" * 9000 + RLE,
        f"#Life 1.05\n{RLE}",
        f"Wow!\nPost #3 (it cost $5)\n[[ THEME 6 ]]\n.O.\n{RLE}",
        f"[code]{RLE}[/code]",
        f'[quote="Ann"][CODE]\n{RLE}\n[/CODE][/quote]',
        "On Monday you wrote:\n> #C A glider\n> x = 3, y = 3\n> bo$2bo$\n>3o!",
        ">> x = 3, y = 3\n> > bo$2bo$3o!",
        "`x = 3, y = 3 bo$2bo$3o!`",
        "> bo$2bo$3o!",
        "A glider\nbo$2bo$3o!",
        "xq4_456",
        "[code].O.\n..O\nOOO[/code]",
        "A = [0 1 0\n0 0 1\n1 1 1];",
        "[0 1 0; 0 0 1; 1 1 1]",
        "A = [ ...\n0, 1, 0; % top\n0, 0, ...\n1;\n1, 1, 1];",
        "int g[9] = {0,1,0,\n0,0,1,\n1,1,1};",
        ".0.\n..0\n000",
        "- 0 -\n- - 0\n0 0 0",
        ".1.\n..1\n111",
        "row,col\n0,1\n1,2\n2,0\n2,1\n2,2",
        "name,0,1,2\ntop,0,1,0\nmiddle,0,0,1\nfoot,1,1,1",
        "   0  1  2\n0  0  1  0\n1  0  0  1\n2  1  1  1",
        "  V1 V2 V3\n1  0  1  0\n2  0  0  1\n3  1  1  1",
        "c0 c1 c2\n0 0 1 0\n1 0 0 1\n2 1 1 1",
        "#\n# Glider\n#\n.#.\n..#\n###",
        "# 3 3\n0 1 0\n0 0 1\n1 1 1",
        "A glider.\n.O......\n..O.....\nOOO.....",
        "Level 001\n.O.\n..O\nOOO",
        '["0 1 0", "0 0 1", "1 1 1"]',
        ">>> print(b)\n[[0 1 0]\n [0 0 1]\n [1 1 1]]\n>>> ",
    ],
    ids=lambda text: text[:40],
)
def test_a_glider(text):
    assert Pattern.parse(text).cells == GLIDER


@pytest.mark.parametrize("size", ["4 3", "3 4", "4,3", "4 x 3", "4\n3", "3"])
@pytest.mark.parametrize(
    "rows",
    [
        PICTURE,
        DIGITS,
        *(separated(DIGITS, mark) for mark in " ,"),
        separated(PICTURE, " "),
    ],
)
def test_a_size_above_a_picture_is_its_board(size, rows):
    Path("kata.txt").write_text(f"Generation 1:\n{size}\n{rows}")
    game = load("kata.txt")
    assert (game.width, game.height, alive(game)) == (4, 3, set(GLIDER))


@pytest.mark.parametrize("side", [10, 11, 100])
def test_a_size_that_looks_like_cells(side):
    rows = "\n".join(["111".rjust(side, "0")] + ["0" * side] * (side - 1))
    assert Pattern.parse(f"{side}\n{side}\n{rows}").population == 3
    with refused(ValueError, "could be a size"):
        Pattern.parse(f"{side}\n{side}\n{rows}\n{'0' * side}")


@pytest.mark.parametrize("size", ["4 4", "5 3", "7\n7", "9"])
@pytest.mark.parametrize("rows", [PICTURE, DIGITS, separated(DIGITS, ",")])
def test_a_size_is_checked_against_the_rows(size, rows):
    with refused(ValueError, "Line 1", "size", "3 rows of 4 cells"):
        Pattern.parse(f"{size}\n{rows}")


@pytest.mark.parametrize(
    "notes",
    [
        "\n# simple.txt\n# A glider, for 2 players.",
        "\nThis is a glider.\nIt has 5 cells, in 3 rows:\n-X--\n",
        "It moves 1 cell in 4 steps.\n\n12 34 56\n",
        "----------\nX = alive\nIt won a $50 prize",
        "\nA block would be\nx = 2, y = 2\n2o$2o!",
    ],
)
@pytest.mark.parametrize("rows", ["-X--\n--X-\nXXX-\n", PICTURE])
def test_notes_below_a_colony_that_gives_its_size(rows, notes):
    Path("colony.txt").write_text(f"# A colony\n3\n4\n{rows}{notes}")
    game = load("colony.txt")
    assert (game.width, game.height, alive(game)) == (4, 3, set(GLIDER))


def test_a_slip_below_a_size_is_not_blamed_on_the_size():
    with refused(ValueError, "Line 4", "'Q'"):
        Pattern.parse("3\n4\n-X--\n--Q-\nXXX-\n\nNotes")
    with refused(ValueError, "Line 1", "5 by 4", "3 rows of 4"):
        Pattern.parse("5\n4\n-X--\n--X-\nXXX-\n\nNotes")


@pytest.mark.parametrize(
    "text",
    [
        "np.matrix('0 1 0; 0 0 1; 1 1 1')",
        ".O.\n\n..O\n\nOOO",
        "t = 0\n# 3x3\n.#.\n..#\n###",
        "  0 1 2\n0 . O .\n1 . . O\n2 O O O",
        "01\n001\n111",
        "0,1\n0,0,1\n1,1,1",
        "# 10 10\n.O.\n..O\nOOO",
        "*** Glider ***\n.*.\n..*\n***",
        "t = 0\n. O .\n. . O\nO O O",
        "Top\n.O.\n..O\nOOO",
        '[" X ", "  X", "XXX"]',
        "[ ][X][ ]\n[ ][ ][X]\n[X][X][X]",
        "8\n8\n2\n1 2\n2 3",
        "8 8 2\n1 2\n2 3\n-1",
        ",x,y\n0,1,0\n1,1,1",
        "x,y,state\n0,0,1\n1,1,1",
    ],
)
def test_what_would_take_a_guess_is_refused(text):
    with refused(ValueError):
        Pattern.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "5\n1 2\n2 3\n3 1\n3 2\n3 3",
        "8, 8\n1,2\n2,3",
        "1 0\n2 0\n3 0",
        "3\n0 0\n0 1\n1 0",
        "Live cells\n0,1\n1,1\n2,1",
        "1.0e+00 2.0e+00\n3.0e+00 1.0e+00",
        "[1 2; 2 3; 3 1]",
    ],
)
def test_positions_are_never_read_as_a_grid(text):
    with refused(ValueError, "grid or a list of positions", "'x,y'"):
        Pattern.parse(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("XOX\nOOX", "'O' and 'X' both usually mean alive. Which is dead"),
        ("!Name: x\no*\n**", "Which is dead"),
        ("X,O\nO,O", "Which is dead"),
        ("[['X', 'O'], ['O', 'O']]", "Which is dead"),
        ("-.-\n..-", "both usually mean dead"),
        (">>>.\n.O..", "'>'"),
        ("Glider: .O.\n..O\nOOO", "Line 1"),
        ("x = 3, y = 3\n.O.\n..O\nOOO", "a picture below an RLE header"),
        ("[0 1 0; 0 1]", "a value is missing"),
        ("xs6_69", "cut short"),
        ("yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "apgcode"),
        ("Life 2x1, generation 0, 1 alive\n□ ■\n" * 2, "Line 3"),
    ],
)
def test_what_could_be_read_in_two_ways_is_refused(text, words):
    with refused(ValueError, words):
        Pattern.parse(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#.O\n#..", "'O' and '#' both usually mean alive"),
        (".O.\n..0", "both usually mean dead"),
        (".O.\n..O\n000", "the letter O, not a zero"),
        ("OO.\n\n.OO", "a row of dead cells, or only a gap"),
        ("[0 1 0 1\n 1 1]", "a value is missing"),
    ],
)
def test_a_text_with_two_readings_is_refused(text, words):
    with refused(ValueError, words):
        Pattern.parse(text)


def test_two_columns_of_zeros_and_ones_are_a_grid_as_we_once_saved_them():
    pattern = Pattern.parse("0,0\r\n0,1\r\n1,0\r\n1,1\r\n")
    assert pattern == Pattern.parse(".O\nO.\nOO")


@pytest.mark.parametrize(
    ("code", "kind", "population"),
    [
        ("xs7_2596", "still life", 7),
        ("xq4_6frc", "spaceship, period 4", 12),
        ("xp15_4r4z4r4", "oscillator, period 15", 12),
        ("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "oscillator, period 3", 72),
        ("xp30_w33z8kqrqk8zzzx33", "oscillator, period 30", 24),
    ],
)
def test_an_apgcode_behaves_as_its_prefix_says(code, kind, population):
    pattern = Pattern.parse(code)
    assert str(classify(pattern)).startswith(kind)
    assert "from generation" not in str(classify(pattern))
    assert pattern.population == population


def test_long_gaps_in_an_apgcode():
    assert Pattern.parse("xs4_1w1x1y21").cells.keys() == {
        (0, 0),
        (3, 0),
        (7, 0),
        (14, 0),
    }


@pytest.mark.parametrize(
    "text",
    [
        '"x","y"\n"0","0"\n"2","1"',
        "x,y\n0.0,0.0\n,\n2.0,1.0",
        "```csv\nx,y\n0,0\n2,1\n```",
    ],
)
def test_positions_from_a_spreadsheet(text):
    assert Pattern.parse(text).cells == {(0, 0): 1, (2, 1): 1}


@pytest.mark.parametrize("bad", ["#DIV/0!", "#N/A", "#REF!", "#NAME?", "1.5"])
def test_a_position_that_a_spreadsheet_could_not_work_out(bad):
    with refused(ValueError, "Line 3", bad):
        Pattern.parse(f"x,y\n0,0\n{bad},1")


@pytest.mark.parametrize(
    "first", [".O. # top", ".O. <- head", "Glider: .O.", "A: .O.", "OQW", "10 10"]
)
def test_a_first_line_that_may_be_a_row_is_not_dropped(first):
    with refused(ValueError, "Line 1"):
        Pattern.parse(f"{first}\n..O\nOOO")


def test_the_smallest_table_that_pandas_prints():
    assert Pattern.parse("   0  1\n0  0  1\n1  1  0").cells == {(1, 0): 1, (0, 1): 1}


def test_every_second_line_empty_among_rows_that_end_alive():
    with refused(ValueError, "Line 2", "gap"):
        Pattern.parse("O.O\n\n.OO\n\nOOO")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("1wss", "lwss"),
        ("g1ider", "glider"),
        ("b10ck", "block"),
        ("0ctagon", "octagon"),
        ("t0ad", "toad"),
        ("r-pent0min0", "r-pentomino"),
    ],
)
def test_a_digit_typed_for_a_letter_of_a_name_gets_the_name(typed, name):
    with refused(ValueError, f"Did you mean '{name}'?"):
        Life(12, 10).place(typed)
