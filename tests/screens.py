"""Real clicks and keys on the virtual screen that the `display` fixture starts."""

import os
import subprocess


def xdotool(display, *words):
    line = ["xdotool", *map(str, words)]
    env = {**os.environ, "DISPLAY": display}
    return subprocess.run(
        line, env=env, check=True, capture_output=True, text=True, timeout=60
    ).stdout
