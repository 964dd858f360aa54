"""The live view, in a real pseudo-terminal."""

import re

from tests.helpers import command
from tests.terminals import terminal

SHOW_CURSOR, CLEAR_SCREEN = "\x1b[?25h", "\x1b[2J"
COLOUR = re.compile(r"\x1b\[[\d;]*[34]8;[25];")


def run(*arguments, **env):
    with terminal("-m", "automata", "run", *arguments, **env) as screen:
        return screen.wait_for()


def test_each_generation_is_drawn_in_place_and_in_colour():
    shown = run("glider", "--size", "12x8", "-n", "4", "--speed", "14")
    assert all(f"generation {n}, 5 alive" in shown for n in range(5))
    assert "48;2;29;53;87" in shown
    assert "▁▁▁▁▁" in shown
    assert "━" in shown
    assert CLEAR_SCREEN not in shown


def test_a_big_board_uses_half_blocks():
    shown = run("soup", "--size", "70x30", "-n", "0")
    assert shown.count("▀") % (70 * 15) == 0 < shown.count("▀")


def test_the_view_of_an_endless_board_follows_the_pattern():
    shown = run("glider", "-n", "400", "--speed", "9999", NO_COLOR="1")
    last = shown.rpartition("generation 400")[2]
    assert (
        last.count("▀") + last.count("▄") + 2 * last.partition("…")[0].count("█") == 5
    )
    assert "the middle of the pattern" in last


def test_a_network_is_shown_as_text():
    assert re.search(r" 0 [gb] → 1, 2", run("voter", "-n", "2"))


def test_no_color_is_honoured_and_the_board_can_still_be_read():
    small = run("blinker", "--size", "5x3", "-n", "1", NO_COLOR="1")
    big = run("block", "--size", "70x28", "-n", "1", NO_COLOR="1")
    assert not COLOUR.search(small + big)
    assert "□ ■ ■ ■ □" in small
    assert " ▄▄ " in big


def test_ctrl_c_restores_the_terminal_and_leaves_a_whole_generation():
    code = """if True:
        from automata import *
        class Odd(LifeCell):
            pass
        Odd.__name__ = "[red]Odd"
        game = Life(60, 40, Odd, seed=1).randomise()
        twin = game.copy()
        watch(game, speed=1000)
        print("whole:", str(twin.step(game.generation)) == str(game))
    """
    with terminal("-c", code) as screen:
        screen.wait_for("generation 1,")
        screen.type("\x03")
        shown = screen.wait_for()
    assert "[red]Odd 60x40" in shown
    assert "whole: True" in shown.rpartition(SHOW_CURSOR)[2]
    assert "Traceback" not in shown


def test_a_pipe_gets_no_progress_and_no_escapes():
    result = command("run", "blinker", "--size", "5x5", "-n", "3000")
    assert (len(result.stdout.splitlines()), result.stderr) == (6, "")
    assert "\x1b" not in result.stdout


def test_both_layers_show_with_colour_and_without():
    coloured = run("wolf-sheep", "--size", "12x9", "-n", "0")
    assert "48;2;111;174;90" in coloured  # Grass.
    assert "48;2;59;47;47" in coloured  # The wolf.
    plain = run("wolf-sheep", "--size", "70x28", "-n", "0", NO_COLOR="1")
    assert {"░", "▀", "▄"} <= set(plain)
