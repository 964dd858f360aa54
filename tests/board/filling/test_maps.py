"""Maps and tables of numbers, as programs write them and as people then edit them."""

import gzip
import io
import pickle
import struct
import sys
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from automata import (
    AutomataError,
    Controller,
    FastController,
    Fish,
    Life,
    LifeCell,
    Shark,
    StateCell,
    WaTor,
    load,
    save,
)
from tests.helpers import alive, python, refused, rows

HEIGHTS = [[0.5, -1.25, 1200.0], [0.0, 0.000012, 4.0]]
FRAME = pd.DataFrame(HEIGHTS)
NAMED = pd.DataFrame(HEIGHTS, index=["north", "south"], columns=["a", "b", "c"])
CLEAN = "0.5,-1.25,1200\n0,0.000012,4\n"
ESRI = "ncols 3\nnrows 2\nxllcorner 100.0\nyllcorner 200.0\ncellsize 30\n"


class Warm(StateCell[float]):
    blank = 20.0

    def next_state(self):
        return self.state


class Count(Warm):
    blank = 0


class Mixture(NamedTuple):
    u: float = 0.0
    v: float = 0.0


class Chemicals(Warm):
    blank = Mixture()


class Maze(StateCell[str]):
    states = ("open", "wall", "goal")
    colours = ("white", "black", "red")


def file(data, name="map.txt"):
    Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return Path(name)


def values(data, rule=Warm):
    return load(file(data), rule=rule).values().tolist()


def savetxt(array, **options):
    np.savetxt(stream := io.StringIO(), array, **options)
    return stream.getvalue()


TABLES = [
    CLEAN,
    *(CLEAN.replace(",", mark) for mark in (";", "\t", " ", ", ", "   ", "|", " ; ")),
    *(CLEAN.replace(",", mark).replace(".", ",") for mark in ";\t "),
    '"0,5","-1,25",1200\n0,"0,000012",4\n',
    '"0.5","-1.25","1200"\n"0","1.2E-05","4"\n',
    ".5,-1.25,+1.2E+03\n0.,1.2e-5,4\n",
    CLEAN.replace("\n", ",\n"),
    CLEAN.replace("\n", "\n\n"),
    CLEAN + ",,\n,,\n",
    "sep=;\n" + CLEAN.replace(",", ";"),
    f"```csv\n{CLEAN}```",
    "Heights in metres\n" + CLEAN,
    "Survey 12, by the river,,\n,,\nwest,middle,east\n" + CLEAN,
    "Year,2024,\n% From MATLAB\n" + CLEAN,
    "3 2\n" + CLEAN + "\nMeasured by 2 students\n",
    "   5.0000000e-01  -1.2500000e+00   1.2000000e+03\n"
    "   0.0000000e+00   1.2000000e-05   4.0000000e+00\n",
    savetxt(HEIGHTS),
    savetxt(HEIGHTS, delimiter=",", header="Heights\na,b,c", footer="The end"),
    FRAME.to_csv(),
    FRAME.to_csv(sep=";", decimal=","),
    FRAME.to_csv(sep="\t"),
    FRAME.to_csv(index_label="row"),
    FRAME.to_csv(index=False, header=False),
    FRAME.to_string(),
    NAMED.to_csv(),
    NAMED.to_csv(index=False),
    NAMED.to_csv(header=False),
    NAMED.to_csv(quoting=1),
    NAMED.set_axis([200.5, 230.5]).to_csv(),
    NAMED.to_string(),
    '"V1" "V2" "V3"\n"1" 0.5 -1.25 1200\n"2" 0 1.2e-05 4\n',
    "x =\n\n    0.5   -1.25   1200\n      0  1.2e-05      4\n",
    "x = 0.5\n" + CLEAN,
    str(HEIGHTS),
    repr(np.array(HEIGHTS)),
    "A = [0.5 -1.25 1200; 0 1.2e-5 4];",
    ESRI + CLEAN.replace(",", " "),
    ESRI.upper() + "NODATA_VALUE -1\n0,5 -1,25\n1200 0 0,000012\n4",
    "x,y,height\n0,0,0.5\n1,0,-1.25\n2,0,1200\n0,1,0\n1,1,1.2e-5\n2,1,4\n",
    "z;row;col\n4;2;3\n0,5;1;1\n0;2;1\n-1,25;1;2\n1200;1;3\n1,2e-5;2;2\n",
    "# x_m y_m z\n0 0 .5\n0 .1 0\n.1 0 -1.25\n.1 .1 1.2e-5\n.2 0 1200\n.2 .1 4\n",
    "X Y Z\n115 245 .5\n145 245 -1.25\n175 245 1200\n115 215 0\n145 215 1.2e-5\n175 215 4",
    "lat,lng,t\n50,7,0\n50,8,1.2e-5\n50,9,4\n51,7,.5\n51,8,-1.25\n51,9,1200",
    FRAME.stack().rename_axis(["y", "x"]).rename("height").reset_index().to_csv(),
]


@pytest.mark.parametrize("text", TABLES, ids=lambda text: text[:30])
def test_every_way_of_writing_a_table_gives_the_same_map(text):
    windows = b"\xef\xbb\xbf" + text.replace("\r", "").replace("\n", "\r\n").encode()
    for data in text, windows, gzip.compress(windows):
        assert values(data) == HEIGHTS
    for controller in Controller, FastController:
        for what in text, file(text):
            game = controller(Warm, 5, 4).place(what, at=(1, 2))
            assert game.values()[2:, 1:4].tolist() == HEIGHTS
            assert game.count(20.0) == 14


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("NA,NA,NA\n1,2,3", "Line 1, column 1: 'NA' marks a missing value"),
        ("n/a,err,2\n1,2,3", "Line 1, column 1: 'n/a'"),
        ("err,err,err\n1,2,3", "Line 1, column 1: 'err' is not a number"),
        ("Title\nlow,high,2\n1,2,3", "Line 2, column 1: 'low'"),
        ("#N/A,#N/A,#N/A\n1,2,3", "Line 1, column 1: '#N/A'"),
        ("1,2,3\n####,5,6\n7,8,9", "Line 2, column 1: '####'"),
        *(
            (f"1;2;3\n{error};5;6\n7;8;9", f"Line 2, column 1: '{error}'")
            for error in ("#N/D", "#¡DIV/0!", "#ÜBERLAUF!", "#ДЕЛ/0!", "#YOK")
        ),
        ("1,2\n3,4\nNA,6", "Line 3, column 1"),
        ("NA,2\nNA,4", "Line 1, column 1"),
        ("10%,20%\n30%,40%", "Line 1, column 1: '10%'"),
        ("1,2,3\n4;5;6", "'1,2,3'"),
        ("1 2 3\n4 nan 6", "Line 2, column 2: 'nan'"),
        ("1,2,3\n4,5,6\nNA,NA,NA", "Line 3, column 1"),
        (",2,3\n4,5,6\n7,8,9", "Line 1, column 1: a value is missing"),
        ("1,,1\n,1,1\n1,1,1", "Line 1, column 2: a value is missing"),
        ("1\t2\t3\n4\t\t6\n7\t8\t9", "Line 2, column 2: a value is missing"),
        ("2,3,\n4,5,6\n7,8,9", "Line 1, column 3: a value is missing"),
        ("a,b,c\n1,2,\n4,5,", "Line 2, column 3: a value is missing"),
        ("1,2,3\n4,5,6\n7", "Line 3, column 2: a value is missing"),
        ("1.5\n\n2.5\n3.5", "Line 2, column 1: a value is missing"),
        ("1,2,3\n4,5,6,0\n7,8,9", "Line 2, column 4: this row is too long"),
        (",0,1\n0,1.5,2\n1,3,4m", "Line 3, column 3: '4m'"),
        ("1,2,3\n4,5,6\nTotal,5,7,9", "Line 3, column 1: 'Total'"),
        ('1,"1,200",3\n4,5,6', "Line 1, column 2: the comma in '1,200' could mark"),
        ("0,5;1.200,5\n1;2", "decimals or thousands"),
        ("950;980;0\n990;1.200;1.350", "Line 2: the point in '1.200' could mark"),
        (ESRI + "1 2 3\n4 5", "6 values, but it has 5"),
        (ESRI + "1 2 3\n4 x 6", "Line 7, column 2: 'x'"),
        ("ncols 3\n1 2 3", "'nrows 2'"),
        ("ncols 90000\nnrows 90000\n1 2 3", "limit"),
        ("x,y,z\n0,0,1\n1,0,2\n0,1,3", "No line gives x = 1, y = 1"),
        ("x,y,z\n0,0,1\n1,0,2\n1,0,3", "Line 4: x = 1, y = 0 has been given"),
        ("x,y,z\n0,0,1\n1,0,2\n3,0,3", "after 1 comes 3"),
        ("x,y,u,v\n0,0,1,1\n1,0,2,2", "field=..."),
        ("@RULE Spread\n@TABLE\nn_states:2\n0,1,0,0,0,1", "Golly rule table"),
    ],
)
def test_a_bad_value_is_pointed_at_and_the_board_is_left_alone(text, words):
    game = Controller(Warm, 9, 9)
    for what in text, file(text):
        with refused(ValueError, words):
            game.place(what)
    assert game.population == 0


@pytest.mark.parametrize(
    ("options", "other"), [({"index": False}, "3x3"), ({"header": False}, "4x2")]
)
def test_labels_with_no_corner_are_settled_only_by_the_size_of_the_board(
    options, other
):
    path = file(FRAME.to_csv(**options))
    assert Controller(Warm, 3, 2).place(path).values().tolist() == HEIGHTS
    with refused(ValueError, other, "3x2, with labels", "# c0,c1,c2"):
        load(path, rule=Warm)


@pytest.mark.parametrize("text", ["0,0,0\n0,0,1", "0 0 0\n0 0 1", "000\n001"])
@pytest.mark.parametrize("rule", [Count, Maze, LifeCell])
def test_a_margin_of_zeros_is_kept(rule, text):
    game = Controller(rule, 6, 5).place(file(text), at=(1, 1))
    assert np.argwhere(np.asarray(game)).tolist() == [[2, 3]]


def test_a_labelled_row_that_counts_up_is_not_lost():
    text, expected = "north,1,2,3\nsouth,4,5,6", [[1, 2, 3], [4, 5, 6]]
    assert values(",A,B,C\n" + text) == values("name,A,B,C\n" + text) == expected
    assert Controller(Warm, 3, 2).place(text).values().tolist() == expected
    with refused(ValueError, "3x2, with every", "3x1, with labels"):
        values(text)


def test_a_printed_index_of_any_numbers_is_not_taken_for_cells():
    text = NAMED.set_axis([10, 20]).to_string()
    assert Controller(Warm, 3, 2).place(text).values().tolist() == HEIGHTS
    with refused(ValueError, "labels in the first column"):
        values(text)


def test_a_slip_in_a_table_of_the_boards_size_is_not_taken_for_a_label():
    with refused(ValueError, "Line 3, column 1", "no state number 2"):
        Life(3, 3).place("0,1,0\n1,1,0\n2,0,1")


@pytest.mark.parametrize("top", [ESRI, "Heights\n"])
def test_a_map_for_the_ground_does_not_wipe_out_the_agents(top):
    ocean, path = WaTor(3, 2, {Fish: 2}, ground=Warm), file(top + "1 9 4\n5 6 7\n")
    with refused(ValueError, "game.ground.place"):
        ocean.place(path)
    assert ocean.ground.place(path).values().tolist() == [[1, 9, 4], [5, 6, 7]]
    assert ocean.population == 2


def test_one_column_is_not_read_in_symbols_that_are_digits():
    rule = Maze.with_params(symbols="120")
    save(Controller(rule, 1, 2).place([[0], [1]]), "a.csv")
    assert load("a.csv", rule=rule).values().tolist() == [["open"], ["wall"]]


def test_whole_numbers_stay_whole_and_exact():
    assert repr(values(savetxt([[1, 2, 3]]), Count)) == "[[1, 2, 3]]"
    assert values(f"{2**53 + 1},5,7", Count) == [[2**53 + 1, 5, 7]]
    assert values(f"{2**70 + 1},5,7", Count) == [[2**70 + 1, 5, 7]]
    assert repr(values("1,2,3")) == "[[1.0, 2.0, 3.0]]"


@pytest.mark.parametrize(
    ("header", "mark"),
    [
        ("NODATA_value -9999", "-9999.000"),
        ("", "-9999"),
        ("nodata_value 0", "0"),
        ("NODATA_value nan", "nan"),
        ("NODATA_value -3.4028234663852886e+38", "-3.402823e+038"),
    ],
)
def test_no_data_becomes_the_blank(header, mark):
    text = f"{ESRI}{header}\n1 {mark} 3\n4 5 {mark}\n"
    assert values(text) == [[1, 20, 3], [4, 5, 20]]


def test_a_column_of_a_table_of_points_is_chosen_by_its_field():
    game, text = Controller(Chemicals, 2, 1), "x,y,u,v\n0,0,0.1,0.3\n1,0,0.2,0.4"
    game.place(text, field="u").place(text, field="v")
    assert [(cell.state.u, cell.state.v) for cell in game] == [(0.1, 0.3), (0.2, 0.4)]


numbers = st.floats(allow_nan=False) | st.sampled_from([0.0, 1.0, 2.0, 1 / 3])


@settings(max_examples=150)
@given(st.data(), st.integers(1, 4), st.integers(1, 4), st.booleans())
def test_numbers_come_back_exactly(data, width, height, are_whole):
    item = st.integers(-1, 12) | st.integers(0, 2) if are_whole else numbers
    row = st.lists(item, min_size=width, max_size=width)
    states = data.draw(st.lists(row, min_size=height, max_size=height))
    rule = Count if are_whole else Warm
    for name in "a.csv", "a.npy":
        save(Controller(rule, width, height).place(np.array(states)), name)
        assert repr(load(name, rule=rule).values().tolist()) == repr(states)
    assert np.loadtxt("a.csv", delimiter=",", ndmin=2).tolist() == states


@pytest.mark.parametrize("states", [[[0, 1, 2], [1, 2, 3], [2, 3, 4]], [[10], [11]]])
def test_numbers_that_look_like_labels_or_digits_come_back(states):
    save(Controller(Count, len(states[0]), len(states)).place(states), "a.csv")
    assert load("a.csv", rule=Count).values().tolist() == states


def test_records_are_not_saved_as_a_table():
    for name in "a.csv", "a.npy":
        with refused(ValueError, "game.values(field)"):
            save(Controller(Chemicals, 2, 1), name)


@settings(max_examples=1000)
@given(
    st.sampled_from(TABLES),
    st.lists(
        st.tuples(
            st.integers(0, 99),
            st.integers(0, 4),
            st.text('019 \t\n"#%,;-.eE[]xna²٣', max_size=3),
        ),
        max_size=3,
    ),
    st.sampled_from([Warm, Maze]),
)
def test_a_damaged_table_gives_a_board_or_our_own_error(text, edits, rule):
    for at, length, insert in edits:
        text = text[:at] + insert + text[at + length :]
    game = Controller(rule, 5, 4)
    try:
        game.place(text)
    except AutomataError:
        assert game.population == 0


def npy(array, **options):
    np.save(stream := io.BytesIO(), array, **options)
    return stream.getvalue()


def test_numpys_own_files():
    for array in np.array(HEIGHTS), np.array(HEIGHTS, ">f8", order="F"):
        assert values(npy(array)) == HEIGHTS
        game = FastController(Warm, 3, 2).place(file(npy(array)))
        assert game.values().tolist() == HEIGHTS
    assert values(npy(np.array([["wall", "goal"]])), Maze) == [["wall", "goal"]]


class Trap:
    def __reduce__(self):
        return Path("sprung").touch, ()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (npy(np.array([[Trap()]]), allow_pickle=True), "pickled"),
        (pickle.dumps(Trap()), "binary file"),
        (npy(np.zeros((2, 2, 3))), "(2, 2, 3)"),
        (npy(np.zeros((2, 2), complex)), "complex"),
        (npy(np.zeros((9, 9)))[:-5], "cut short"),
        (npy(np.zeros((9, 9)))[:20], "damaged"),
        (
            npy(np.zeros((9, 9))).replace(b"(9, 9), }       ", b"(90000, 9000), }"),
            "limit",
        ),
    ],
    ids=range(7),
)
def test_an_array_file_that_is_not_a_map(data, words):
    with refused(ValueError, "map.txt", words):
        values(data)
    assert not Path("sprung").exists()


def picture(pixels, kind="PNG", mode=None, dtype=np.uint8, **options):
    image = Image.fromarray(np.array(pixels, dtype))
    (image.convert(mode) if mode else image).save(
        stream := io.BytesIO(), kind, **options
    )
    return stream.getvalue()


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "RGB"), ("PNG", "P"), ("GIF", "P"), ("BMP", "RGB"), ("PPM", "RGB")],
)
def test_a_pixel_takes_the_state_of_the_nearest_colour(kind, mode):
    pixels = [[(250, 240, 255), (30, 20, 40), (200, 30, 10)], [(0, 0, 0)] * 3]
    maze = values(picture(pixels, kind, mode), Maze)
    assert maze == [["open", "wall", "goal"], ["wall"] * 3]


def test_a_pixel_on_a_board_of_numbers_is_its_brightness():
    assert values(picture([[0, 51, 255]])) == [[0, 0.2, 1]]
    assert values(picture([[0, 1, 65535]], dtype=np.uint16)) == [[0, 1 / 65535, 1]]
    assert values("P2\n# Heights\n3 1\n5\n0 1 5\n") == [[0, 0.2, 1]]


def test_a_transparent_pixel_is_blank():
    data = picture([[(0, 0, 0, 0), (0, 0, 0, 255)]])
    assert (values(data), values(data, Maze)) == ([[20, 0]], [["open", "wall"]])


def test_a_photograph_is_turned_as_a_viewer_turns_it():
    exif = Image.Exif()
    exif[0x0112] = 6  # A quarter turn clockwise.
    assert values(picture([[0, 255]], exif=exif)) == [[0], [1]]


def test_our_own_pictures_come_back_if_a_cell_is_a_pixel():
    class Mud(StateCell[str]):
        states = ("dry", "wet")
        colours = ("tan", "brown")

    for options in {}, {"ground": Mud}:
        ocean = WaTor(7, 4, {Fish: 6, Shark: 3}, seed=1, **options)
        if options:
            ocean.ground.scatter("wet", 9)
        save(ocean, "ocean.png", scale=1)
        assert str(WaTor(7, 4, {}, **options).place(Path("ocean.png"))) == str(ocean)


def test_two_states_of_one_colour_are_refused():
    twins = Maze.with_params(colours=("white", "black", "black"))
    assert values(picture([[255]]), twins) == [["open"]]
    with refused(ValueError, "wall and goal have one colour"):
        values(picture([[255, 0]]), twins)


def png_of_size(side):
    """Return a tiny PNG whose header claims that size."""
    data = bytearray(picture([[0]]))
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (png_of_size(6000), "limit"),
        (png_of_size(12_000), "limit"),
        (png_of_size(900_000), "limit"),
        (picture(np.arange(900).reshape(30, 30) % 251)[:-40], "damaged"),
        (b"\x89PNG and no more", "damaged"),
        (picture([[0]], "TIFF"), "TIFF"),
    ],
    ids=range(6),
)
def test_a_picture_that_cannot_be_read(data, words):
    with refused(ValueError, "map.txt", words):
        values(data)


@pytest.mark.skipif(sys.platform != "linux", reason="The memory cap needs Linux.")
@pytest.mark.parametrize("shape", [(30_000_000, 1), (6000, 5000)])
def test_a_table_past_the_limit_is_refused_before_the_memory_is_used(shape):
    file(gzip.compress((b"7 " * shape[0] + b"\n") * shape[1], 1))
    code = """if True:
        import resource
        from automata import *
        class Count(StateCell):
            blank = 0
        resource.setrlimit(resource.RLIMIT_AS, (600 * 2**20,) * 2)
        load("map.txt", rule=Count)
    """
    assert "limit is 25,000,000" in python("-c", code).stderr.splitlines()[-1]


def test_a_board_in_its_own_symbols_opens_at_its_own_size():
    game = load(file(".....\ntH##.\n.....\n"), rule="WireWorld")
    assert rows(game.step()) == [".....", "#tH#.", "....."]
    game = load("map.txt", rule="WireWorld:T7,3")
    assert rows(game) == [".......", ".tH##..", "......."]
    assert values("#..\n...", Maze) == [["wall", "open", "open"], ["open"] * 3]


def test_a_pattern_keeps_its_board_under_another_rule():
    save(Life(6, 4, boundary="torus").place("blinker", at=(0, 0)), "a.rle")
    game = load("a.rle", rule="B1/S")
    assert (game.width, game.cell_type.__name__) == (6, "B1/S")
    assert alive(game) == {(0, 0), (1, 0), (2, 0)}
    assert load(file(".O.\n..O\nOOO"), rule="HighLife").step(200).population == 5
    save(Controller(Maze, 3, 2).place("w.g"), "maze.rle")
    assert rows(load("maze.rle", rule=Maze)) == ["w.g", "..."]


@pytest.mark.parametrize(
    "data",
    [picture([[0, 255]]), npy(np.eye(2)), ESRI + "0 1 0 1 0 1", CLEAN],
    ids=range(4),
)
def test_a_map_is_never_run_as_life(data):
    with refused(ValueError, "load(path, rule=...)"):
        load(file(data))


def test_a_saved_run_takes_no_rule():
    save(Life(3, 3), "run.json")
    with refused(ValueError, "leave out rule="):
        load("run.json", rule="HighLife")


@pytest.mark.parametrize(
    "text", ["x = 3, y = 1\n3o!", "0,1,0\n1,1,1", ".O.\nOOO", "0.5,2"]
)
@pytest.mark.parametrize(("rule", "name"), [(Warm, "Warm"), ("B36/S23", "'B36/S23'")])
def test_a_rule_in_the_place_of_the_classes_is_not_ignored(text, rule, name):
    with pytest.raises(ValueError, match=rf"write load\(path, rule={name}\)"):
        load(file(text), rule)


def test_a_list_of_classes_may_be_given_whatever_the_file_holds():
    assert load(file("x = 3, y = 1\n3o!"), [Warm]).population == 3


def test_a_letter_beyond_ascii_is_never_read_as_a_number():
    counts = type("Counts", (StateCell,), {"blank": 0, "next_state": lambda cell: 0})
    with refused(ValueError, "Line 2"):
        Controller(counts, 3, 2).place("0,0,0\n0,쇲,1")
