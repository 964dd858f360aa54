"""What a tutorial needs once it has been downloaded, to behave as it does in the page."""

import importlib.util
import sys
from typing import Any

from automata import environment
from automata.controller import Controller
from automata.core.base_controller import grid_of
from automata.course.checks import failure_of
from automata.course.lessons import tutorial
from automata.display.players.launch import play
from automata.display.players.remote import most_cells


def check_answer(lesson: str, title: str) -> None:
    """Check the answer to one of the course's exercises, and print the verdict.

    The answer is in the global names of the code that calls this.

    >>> answer = 7
    >>> check_answer("first_steps", "Diehard")
    Not yet. Your answer is 7, but ...
    """
    names = sys._getframe(1).f_globals  # noqa: SLF001
    failure = failure_of(tutorial(lesson).exercise(title).check, names)
    print("Correct!" if failure is None else f"Not yet. {failure}")


def use_players() -> None:
    """In a notebook, show a board on the last line of a cell in a player, as a copy."""
    if not environment.is_notebook():
        return
    if importlib.util.find_spec("anywidget") is None:
        print(
            "Boards will be still pictures. For players, run 'pip install anywidget' "
            "and restart Jupyter."
        )
        return
    formatter = environment.ipython().display_formatter.ipython_display_formatter
    formatter.for_type(Controller, _show)


def _show(game: Controller[Any]) -> None:
    if grid_of(game).geometry.area > most_cells(game):
        raise NotImplementedError  # This tells IPython to show it in the usual way.
    play(game.copy())
