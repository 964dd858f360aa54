"""Every reader, on files as people really save and type them."""

import gzip
import io
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image

from automata import AutomataError, Life, Pattern, evolve, load, save
from tests.helpers import python, refused

# Wider than it is high, with an empty row and an empty column in it.
SHAPE = {(1, 0): 1, (3, 0): 1, (0, 2): 1, (1, 2): 1}
GRID = [[0, 1, 0, 1], [0, 0, 0, 0], [1, 1, 0, 0]]


def table(separator=",", dead="0", live="1", end=""):
    return "".join(
        separator.join(live if c else dead for c in row) + end + "\n" for row in GRID
    )


SPELLINGS = [
    "x = 4, y = 3, rule = B3/S23\nbobo2$2o!",
    "#N Name\n#C Wow!\n  X=0,Y=0,Rule=23/3,\n  bo bo$\n#C between\n$oo!\nMore words\nx = 1, y = 1\no!",
    "rule = B3/S23, x = 4, y = 3 .A.A2$2A!",
    "Look at this!\nCode: Select all\n```\nx = 4, y = 3\nbxby2$2\no!\n```",
    "3$2bobo2$b2o4b!",
    "!Name: shape\n!\n.O.O\n\nOO",
    ".*.*\n....\n**..\n!a comment",
    "My shape\n\n  . # . #\n  . . . .\n  # # . .",
    "#Life 1.05\n#N\n#P -2 -1\n.*.*\n\n.\n#P -2 1\n**",
    "#Life 1.06\n-1 -1\n  1 -1\n-2 1\n-1 1\n-1 1",
    "x,y\n1,0\n3,0\n0,2\n1,2",
    "#MCell 4.00\n#GAME Life\n#RULE 23/\n#RULE 3\n#L .A.A$\n#L $2A",
    "[M2] (golly 3.3)\n#R B3/S23\n.*.*$$**$\n4 0 0 0 1",
    "[M2]\n1 0 1 0 0\n1 1 1 0 0\n2 1 1 2 0",
    *[table(separator) for separator in (",", ";", "\t", " ", "", ", ", "   ")],
    *[table(separator, dead="") for separator in ",;\t"],
    table(",", "FALSE", "TRUE"),
    table(" ", "False", "True"),
    table(",", "0.0", "1.0"),
    table(" ", "0.000e+00", "1.000e+00"),
    table(";", "0,0", "1,0"),
    table(",", '"0"', '"1"'),
    table(",", "", "x"),
    table(end=","),
    table().replace("\n", "\n\n"),
    "\n\n" + table() + ",,,\n\n",
    "sep=;\n" + table(";"),
    "My shape!,,,\n,,,\n" + table(),
    "Generation 0\n" + table(" "),
    "Shape, by me\n" + table(""),
    "A,B,C,D\n" + table(),
    "col1,col2,col3,col4\n" + table(),
    "0,1,2,3\n" + table(),
    ",0,1,2,3\n0,0,1,0,1\n1,0,0,0,0\n2,1,1,0,0",
    '"","V1","V2","V3","V4"\n"1",0,1,0,1\n"2",0,0,0,0\n"3",1,1,0,0',
    "name,a,b,c,d\nrow1,0,1,0,1\nrow2,0,0,0,0\nrow3,1,1,0,0",
    str(GRID),
    f"```json\n{GRID}\n```",
    str(np.array(GRID, float)),
    repr(np.array(GRID, np.uint8)),
    repr(np.array(GRID, bool)),
    "x = [\n  [0, 1, 0, 1],  # top\n  [0, 0, 0, 0],\n  [1, 1, 0, 0],\n]",
    "// start\nconst grid = [[false,true,false,true],[false,false,false,false],[true,true,false,false]];",
    '["0101", "0000", "1100"]',
    "['.O.O', '....', 'OO..']",
]


@pytest.mark.parametrize("text", SPELLINGS)
def test_every_spelling_gives_the_same_cells(text):
    assert Pattern.parse(text).cells == SHAPE
    windows = b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()
    for data in (windows, text.replace("\n", "\r").encode(), gzip.compress(windows)):
        Path("any.name").write_bytes(data)
        assert Pattern.load("any.name").cells == SHAPE


def test_a_stray_byte_in_a_comment_does_no_harm():
    Path("a.rle").write_bytes(b"#N J\xfcrgen\nx = 1, y = 1\no!")
    assert Pattern.load("a.rle").population == 1


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("o3$o!", {(0, 0): 1, (0, 3): 1}),
        ("BO2pAyO!", {(0, 0): 2, (1, 0): 15, (2, 0): 25, (3, 0): 25, (4, 0): 255}),
        ("#MCell 4.00\n#L aA2bB", {(0, 0): 25, (1, 0): 50, (2, 0): 50}),
        ("o999999999bo!", {(0, 0): 1, (10**9, 0): 1}),
        ("x = 0, y = 0\n!", {}),
    ],
)
def test_small_cases(text, cells):
    assert Pattern.parse(text).cells == cells


@pytest.mark.parametrize("body", ["bo$2bo", "bo$2bo$", "bo2$", "bo$\n2bo$3", ""])
def test_a_missing_end_is_an_error_if_rows_are_missing(body):
    with refused(ValueError, "cut short", "of its 3 rows"):
        Pattern.parse(f"x = 3, y = 3\n{body}")


@pytest.mark.parametrize(("body", "population"), [("bo$2bo$3o", 5), ("bo2$3o$", 4)])
def test_a_missing_end_does_no_harm_if_every_row_is_there(body, population):
    assert Pattern.parse(f"x = 3, y = 3\n{body}").population == population


def png():
    data = io.BytesIO()
    Image.new("1", (2, 2)).save(data, "PNG")
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("x = 3, y = 3\nbo$\n2bz$3o!", "Line 3: at column 3, 'z'"),
        ("x = three, y = 3\no!", "Line 1: x must be a whole number"),
        ("x = 3, y = 3\nbo$2bo$o2", "cut short"),
        ("bo$2bo$3", "cut short"),
        ("o0$o!", "count is 0"),
        ("!Name: x\n.O.\n.Q.", "Line 3: 'Q'"),
        ("0,1,0\n0,l,0", "Line 2, column 2: 'l'"),
        ("0,l,0\n0,1,0", "Line 1, column 2: 'l'"),
        ("#DIV/0!,1,0\n0,1,0", "Line 1, column 1: '#DIV/0!'"),
        ("#.Q#\n.##.", "Line 1: 'Q'"),
        ("0l0\n010", "Line 1, column 2: 'l'"),
        ("0.5,0.5,0.5\n0,1,0", "Line 1, column 1: 0.5 is not a state number"),
        ("0,1,0\n1,1,0\n,,\n1,0,0", "Line 3, column 1: a value is missing"),
        ("0,1\n0,0,1\n1,1,1", "Line 1, column 3: a value is missing"),
        ("01\n001\n111", "Line 1, column 3: a value is missing"),
        ("@RULE Spread\n@TABLE\nn_states:2\n0,1,0,0,0,1", "Golly rule table"),
        ("# Mine\nn_states:2\nneighborhood:Moore\n010001", "Golly rule table"),
        ("num_states=2\nnum_neighbors=8\n1 0 0\n2 0 0", "Golly rule table"),
        ("ncols 2\nnrows 1\n0 1", "load(path, rule=...)"),
        ("3 4\n0 1 0\n0 0 1\n1 1 1", "could be a size"),
        ("3 3 9 9\n0 1 0\n0 0 1\n1 1 1", "Line 1, column 4: this row is too long"),
        ("1,0\n2,1\n0,2", "list of positions"),
        ("[(0, 1), (1, 0)]", "list of positions"),
        ("[[0, 1, 1], [1, 0", "brackets"),
        ("[[0, 1, 1], 1, [1, 0, 1]]", "next row"),
        ("#Life 1.06\n0 0\n1", "Line 3"),
        ("#Life 1.05\n#P here\n*", "Line 2"),
        ("[M2]\n.*$\n4 1 2 0 0", "Line 3: square 2"),
        ("[M2]\n.*$\n*$", "cut short"),
        ("Dear diary", "no pattern"),
        ("", "empty"),
        ("<!DOCTYPE html><p>x = 3, y = 1\n3o!", "web page"),
        ("x = 3, y = 1\n3o!".encode("utf-16"), "UTF-16"),
        (png(), "a picture"),
        (gzip.compress(b"3o!" * 99, mtime=0)[:-9], "damaged"),
    ],
)
def test_a_broken_file_is_named_with_its_line_and_cause(data, words):
    Path("bad.rle").write_bytes(data if isinstance(data, bytes) else data.encode())
    with refused(ValueError, "bad.rle", words):
        Pattern.load("bad.rle")


@pytest.mark.filterwarnings("ignore")
@settings(max_examples=1500)
@given(
    st.sampled_from(SPELLINGS),
    st.lists(
        st.tuples(
            st.integers(0, 99),
            st.integers(0, 4),
            st.text('019 \t\n"#!$,-=:[]().*Axobp²٣', max_size=3),
        ),
        max_size=4,
    ),
)
@example("", [(0, 0, "9" * 5000 + "o!")])
def test_damaged_text_gives_a_pattern_or_our_own_error(text, edits):
    for at, length, insert in edits:
        text = text[:at] + insert + text[at + length :]
    try:
        pattern = Pattern.parse(text)
    except AutomataError:
        return
    assert pattern.population == len(dict(pattern.cells))


LIMITS = {
    "rle": lambda: b"x = 1, y = 1\n" + b"ob" * 5_100_000 + b"!",
    "runs": lambda: b"2ob$" * 2_600_000 + b"!",
    "plaintext": lambda: b"!\n" + (b"O" * 1000 + b"\n") * 5100,
    "table": lambda: (b"1," * 1000 + b"\n") * 5100,
    "list": lambda: b"[" + (b"[" + b"1," * 1000 + b"],") * 5100 + b"]",
    "positions": lambda: b"#Life 1.06\n" + b"1 1\n" * 5_100_000,
    "macrocell": lambda: (
        b"[M2]\n1 1 1 1 1\n"
        + b"".join(b"%d %d %d %d %d\n" % (n + 1, n, n, n, n) for n in range(1, 40))
    ),
    "bomb": lambda: b"b" * 70_000_000,
}


@pytest.mark.skipif(sys.platform != "linux", reason="The memory cap needs Linux.")
@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_is_enforced_before_the_memory_is_used(name):
    Path("big.gz").write_bytes(gzip.compress(LIMITS[name](), 1))
    code = """if True:
        import resource, automata
        resource.setrlimit(resource.RLIMIT_AS, (300 * 2**20,) * 2)
        automata.Pattern.load("big.gz")
    """
    assert "limit" in python("-c", code).stderr.splitlines()[-1]


cells = st.dictionaries(
    st.tuples(st.integers(0, 90), st.integers(0, 4)), st.integers(1, 255)
)
tiny = st.dictionaries(
    st.tuples(st.integers(0, 3), st.integers(0, 3)), st.integers(1, 3)
)


@settings(max_examples=200)
@given(cells | tiny, st.booleans(), st.text(max_size=9))
def test_whatever_we_write_we_read_back(cells, two_states, name):
    pattern = Pattern(
        dict.fromkeys(cells, 1) if two_states else cells,
        "B36/S23",
        name,
        description=name,
    )
    for suffix in ["rle", "csv"] + ["cells"] * two_states:
        save(pattern, f"p.{suffix}")
        assert Pattern.load(f"p.{suffix}") == pattern
    assert Pattern.load("p.rle").rule == "B36/S23"
    assert max(map(len, pattern.to_rle().splitlines())) <= 70


def test_births_from_nothing():
    assert Life(4, 4, "B0/S", boundary="torus").run(2)["alive"] == [0, 16, 0]
    Path("p.rle").write_text("x = 1, y = 1, rule = B0/S:T4,4\no!")
    with pytest.warns(UserWarning, match="inverted"):
        load("p.rle")


def test_life_history_is_life_unless_it_has_walls():
    assert evolve(
        Pattern.parse("x = 5, y = 1, rule = LifeHistory\nBACED!"), 1
    ) == Pattern.parse("o$o$o!")
    with refused(ValueError, "LifeHistory", "walls"):
        evolve(Pattern.parse("x = 2, y = 1, rule = LifeHistory\nAF!"), 1)
