"""How a crowd looks, and what a player does with one."""

import json
from pathlib import Path
from xml.etree import ElementTree as ET

import numpy as np
import pytest
from PIL import Image
from rich.console import Console

from automata import AgentCell, Controller, explain, hexagonal, load, save
from automata.display.players import terminal
from automata.display.players.player import Player
from automata.display.players.remote import Remote
from tests.helpers import refused


class Floor(AgentCell):
    pass


class Night(AgentCell):
    colour = "navy"


class Day(AgentCell):
    colour = "yellow"


def hall(picture="N D*2 N*3 .\n. D+N*8 . .", **options):
    game = Controller(Floor, 4, 2, **{"capacity": None, **options})
    return game.scatter(Night, 0).scatter(Day, 0).place(picture)


def test_what_is_printed_can_be_placed_again():
    game = hall()
    assert str(game).splitlines() == [
        "    N   D*2   N*3     .",
        "    . D+N*8     .     .",
    ]
    assert str(hall(repr(game))) == str(game)
    assert str(hall("D*100+N*20")).split().count("*120") == 1
    text = explain(hall("D*100+N*20 . . .\n. . . ."), 0, 0)
    assert ("120 agents here" in text, "110 more" in text) == (True, True)


def blobs(marked):
    """Count the separate groups of marked pixels."""
    board = Controller(Floor, *marked.shape[::-1]).scatter(Night, 0)
    return len(board.place(marked * 1).clusters(Night))


@pytest.mark.parametrize("options", [{}, {"neighbourhood": hexagonal()}])
def test_a_crowd_has_dots_that_stand_out(options):
    save(hall(**options), "hall.png", scale=30)
    pixels = np.asarray(Image.open("hall.png").convert("RGB"))
    black, white = ((pixels == level).all(axis=2) for level in (0, 255))
    assert (blobs(black), blobs(white)) == (2, 3 + 5)
    save(hall(**options), "hall.svg")
    fills = [dot.get("fill") for dot in ET.parse("hall.svg").findall("{*}circle")]
    assert (fills.count("black"), fills.count("white")) == (2, 8)


def test_the_terminal_shows_the_size_of_a_crowd():
    console = Console(width=40, force_terminal=True, color_system="truecolor")
    rows = terminal._board(Player(hall()), console, 10)
    assert [row.plain for row in rows] == ["   2 3  ", "   9    "]


def test_a_brush_adds_one_agent_to_each_position_that_it_crosses():
    game = hall()
    remote = Remote(Player(game))

    def do(action, *args):
        return remote.answer({"action": action, "args": args})

    do("brush", "Night"), do("press", 0, 0), do("drag", 2, 0), do("drag", 1, 0)
    view = do("release")
    assert str(game).split()[:4] == ["N*2", "D*2+N", "N*4", "."]
    assert len(view["dots"]) == 2 + 3 + 4 + 5
    assert "3 agents here" in do("explain", 1, 0)["message"][0][1]
    do("back")
    assert str(game) == str(hall())
    do("brush", "Floor"), do("press", 1, 1), do("release")
    assert game.population == 6
    assert not do("randomise")["message"]
    assert game.census() == hall().census()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda run: run.update(capacity=2), "is full"),
        (lambda run: run.update(capacity=0), "at capacity"),
        (lambda run: run.pop("capacity"), "'crowd' is not known"),
        (lambda run: run["agents"].pop("crowd"), '"crowd" is missing'),
        (lambda run: run["agents"]["crowd"].update(size=10**9), "at most 4,000,000"),
        (lambda run: run["agents"]["crowd"].update(size=3), "for 3 cells"),
        (
            lambda run: run["agents"]["crowd"]["indices"]["values"].__setitem__(0, 8),
            "0 to 7",
        ),
        (
            lambda run: run["agents"]["crowd"]["kinds"]["values"].__setitem__(0, 0),
            "background",
        ),
        (lambda run: run["agents"]["cells"]["rows"][0].__setitem__(0, 1), "background"),
    ],
)
def test_a_saved_crowd_that_is_damaged(change, words):
    save(hall(), "run.json")
    run = json.loads(Path("run.json").read_text())
    change(run)
    Path("run.json").write_text(json.dumps(run))
    with refused(ValueError, words):
        load("run.json", [Floor, Night, Day])


def test_a_stored_crowd_still_opens():
    stored = Path(__file__).parents[1] / "files/runs/version_2/crowd.json"
    game = load(stored, [Floor, Night, Day])
    assert game.snapshot() == hall().snapshot()
