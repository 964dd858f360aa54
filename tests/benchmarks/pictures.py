"""What drawing costs, beside stepping."""

import subprocess
import sys

from automata import Life, WaTor
from automata.board.showing.frames import frame_of
from automata.pictures.image import image_of
from automata.pictures.layout import layout_of
from automata.pictures.theme import THEMES
from tests.benchmarks.timing import report, side_by_side

# VmHWM is Linux's peak for this process alone; getrusage would include its parent's.
LONG_GIF = """
from automata import Life, animate
animate(Life(200, 200, seed=1).randomise(), generations=499)
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def draw(game):
    frame = frame_of(game, THEMES["default"])
    return image_of(frame, layout_of(frame, None)).convert("RGB")


def main():
    for game in (Life(200, 200, seed=1).randomise(), WaTor(200, 200, seed=1)):
        drawing, stepping = side_by_side(
            lambda game=game: draw(game), game.step, repeats=10
        )
        name = f"{type(game).__name__} 200x200: drawing against stepping"
        report(name, drawing / stepping, "times as long", at_most=1)
    kilobytes = int(subprocess.check_output([sys.executable, "-c", LONG_GIF]))
    report(
        "A 500-frame GIF of 200x200: peak memory", kilobytes / 1024, "MB", at_most=500
    )
