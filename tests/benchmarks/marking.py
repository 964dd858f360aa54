"""``automata mark`` on 60 files, against starting Python once for each of them."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

ANSWER = """\
from automata import LifeCell, check_rule
class Maze(LifeCell):
    def next_state(self):
        return self.live_neighbours() in (range(1, {most}) if self.alive else (3,))
"""
CHECK = 'check_rule(Maze, "B3/S12345")'
ANSWERS = [ANSWER.format(most=most) for most in (6, 6, 5)] * 20


def seconds_for(commands, folder):
    start = time.perf_counter()
    for command in commands:
        subprocess.run([sys.executable, *command], cwd=folder, capture_output=True)
    return time.perf_counter() - start


def main():
    with TemporaryDirectory() as folder:
        Path(folder, "class").mkdir()
        Path(folder, "maze.py").write_text(f"# %% Maze\n{CHECK}")
        for number, answer in enumerate(ANSWERS):
            Path(folder, "class", f"{number}.py").write_text(answer)
        mark = [["-m", "automata", "mark", "class", "--assignment", "maze.py"]]
        singly = [["-c", answer + CHECK] for answer in ANSWERS]
        runs = [
            (seconds_for(mark, folder), seconds_for(singly, folder)) for _ in range(3)
        ]
        assert Path(folder, "marks.csv").read_text("utf-8").count(".py,,1,1,") == 40
    print(f"automata mark: {median(ours for ours, _ in runs):.1f} s")
    print("times as fast:", *(f"{theirs / ours:.1f}" for ours, theirs in runs))
