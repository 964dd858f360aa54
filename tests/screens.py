"""Real clicks and keys on the virtual screen that the `display` fixture starts."""

import os
import subprocess
import time

from PIL import ImageGrab


def xdotool(display, *words):
    line = ["xdotool", *map(str, words)]
    env = {**os.environ, "DISPLAY": display}
    return subprocess.run(
        line, env=env, check=True, capture_output=True, text=True, timeout=60
    ).stdout


def red_pixels(display):
    """Count the pixels that have the colour of a live cell in the theme of dots."""
    colours = ImageGrab.grab(xdisplay=display).getcolors(999_999)
    return sum(count for count, colour in colours if colour == (255, 0, 0))


def shows_a_block(display):
    """Say whether four live cells are shown. The legend's red would not be enough."""
    return red_pixels(display) > 1000


def wait_for_red(display, meanwhile=lambda: None):
    deadline = time.monotonic() + 60
    while not shows_a_block(display):
        assert time.monotonic() < deadline
        meanwhile()
        time.sleep(0.1)
