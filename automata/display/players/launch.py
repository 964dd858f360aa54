"""play() and watch(): choosing where a board can be shown, and showing it."""

import importlib.util
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Literal

from automata import environment
from automata.board.showing.frames import for_a_notebook
from automata.board.showing.text import in_full
from automata.controller import Controller
from automata.core.base_controller import grid_of
from automata.display.players.pace import Pace, run_at_pace
from automata.display.players.player import Player
from automata.display.players.remote import MAX_CELLS
from automata.errors import (
    BadValueError,
    MissingToolError,
    brief,
    positive_number,
    whole_number,
)
from automata.pictures.theme import theme_called

#: How far watch() goes, unless it is told, where it should not go on for ever.
USUAL_STEPS = 100


def watch(
    game: Controller[Any],
    generations: int | None = None,
    *,
    speed: float = 10,
    theme: str = "default",
) -> None:
    """Run the game live in the terminal, for `generations` or until Ctrl-C.

    In a notebook it shows a moving picture. In a pipe or an editor, it prints only
    the last generation. In all of those it takes 100 steps, unless told otherwise.

    >>> watch(Life(5, 3).place("blinker"), 3)
    Life 5x3, generation 3, 3 alive
    □ □ ■ □ □
    □ □ ■ □ □
    □ □ ■ □ □
    """
    grid_of(game, "watch()")
    if generations is not None:
        generations = whole_number(generations, "The number of generations", least=0)
    if environment.page:
        environment.page.watch(Player(game, theme, speed), generations)
    elif environment.is_notebook() and grid_of(game).geometry.area <= MAX_CELLS:
        steps = USUAL_STEPS if generations is None else generations
        _watch_in_notebook(Player(game, theme, speed), steps)
    else:
        _watch_in_terminal(game, generations, theme, speed)


def _watch_in_notebook(player: Player, generations: int) -> None:
    from IPython.display import DisplayHandle

    def picture() -> dict[str, str]:
        return for_a_notebook(player.game, player.frame()) | {
            "text/plain": repr(player.game)
        }

    output = DisplayHandle()
    output.display(picture(), raw=True)
    pace = Pace(player.pace.speed, frames=15)
    with suppress(KeyboardInterrupt):
        run_at_pace(
            pace,
            generations,
            player.picture.step,
            lambda: output.update(picture(), raw=True),
        )
    output.update(picture(), raw=True)


def _watch_in_terminal(
    game: Controller[Any], generations: int | None, theme: str, speed: float
) -> None:
    from rich.console import Console

    from automata.display.players import terminal

    console = Console()
    if terminal.can_redraw(console):
        player = Player(game, theme, speed)
        with suppress(KeyboardInterrupt):
            terminal.show(player, generations, player.picture.step, console)
        return
    theme_called(theme)  # These play no part here, but a mistake is still a mistake.
    positive_number(speed, "The speed")
    game.step(USUAL_STEPS if generations is None else generations)
    print(repr(game) if environment.only_scrolls() else in_full(game))


def play(
    game: Controller[Any],
    *,
    theme: str = "default",
    speed: float = 10,
    scale: int | None = None,
    view: Literal["window", "widget"] | None = None,
    measure: Mapping[str, Callable[[Any], object]] | None = None,
) -> Any:
    """Open a window in which to run the game, draw on it and ask its cells why.

    It starts paused. From a script, this returns when the window is closed. From
    the REPL, IDLE, Thonny or Spyder it returns at once, and the window shows whatever
    you do to the game. In a notebook it shows a widget, and returns it.

    Args:
        game: Any controller, as in ``play(Life(40, 30).randomise())``.
        theme: "default", "dots", "mono" or "lagoon".
        speed: Generations a second.
        scale: Pixels a cell, to begin with.
        view: "window" or "widget", if the one that is chosen for you does not suit.
        measure: More to chart, as ``{name: function(game)}``, just as `Controller.run`
            takes it.
    """
    player = Player(game, theme, speed, scale, measure)
    if view not in (None, "window", "widget"):
        raise BadValueError(f'The view is "window" or "widget", not {brief(view)}.')
    if environment.page:
        return environment.page.play(player)
    if view == "widget" or (view is None and environment.is_notebook()):
        return _widget(player)
    window = _window(player)
    if not environment.keep_window_going():
        window.root.mainloop()
    return None


def _widget(player: Player) -> Any:
    if not environment.has_kernel():
        raise MissingToolError(
            'A widget needs a notebook, and this is not one. Use view="window".'
        )
    if importlib.util.find_spec("anywidget") is None:
        raise MissingToolError(
            "In a notebook, play() needs the 'notebook' extra: run 'pip install anywidget' "
            "and restart Jupyter. animate(game) works without it."
        )
    from automata.display.players.notebook import notebook_of

    return notebook_of(environment.ipython()).show(player)


def _window(player: Player) -> Any:
    try:
        import tkinter as tk
    except ImportError:
        raise MissingToolError(
            "The window needs Tk. Install it (python3-tk on Debian and Ubuntu, "
            "python-tk with Homebrew), or use watch() or 'automata run' in the terminal."
        ) from None
    from automata.display.players.window import Window

    player.frame()  # A wrong colour is better found before it opens.
    try:
        root = tk.Tk(className="automata")
    except tk.TclError as error:
        raise MissingToolError(
            f"Cannot open a window ({str(error).splitlines()[0]}). "
            "Use watch() or 'automata run' to see it in the terminal."
        ) from None
    return Window(player, root)
