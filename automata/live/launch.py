"""play() and watch(): choosing where a board can be shown, and showing it."""

import importlib.util
from contextlib import suppress
from typing import Any, Literal

from automata import looks
from automata.core.controller import Controller
from automata.errors import BadValueError, MissingToolError, brief, whole_number
from automata.guards import grid_of
from automata.live import hosts
from automata.live.player import Player
from automata.spelling import names_its_arguments


@names_its_arguments
def watch(
    game: Controller[Any],
    generations: int | None = None,
    *,
    speed: float = 10,
    theme: str = "default",
) -> None:
    """Run the game live in the terminal, for `generations` or until Ctrl-C.

    Where the output is not a terminal, as in a pipe or an editor, it prints only
    the last generation, and takes 100 steps unless told otherwise.

    >>> watch(Life(5, 3).place("blinker"), 3)
    Life 5x3, generation 3, 3 alive
    □ □ ■ □ □
    □ □ ■ □ □
    □ □ ■ □ □
    """
    from rich.console import Console

    from automata.live import terminal

    grid_of(game, "watch()")
    if generations is not None:
        generations = whole_number(generations, "The number of generations", least=0)
    player, console = Player(game, theme, speed), Console()
    if not terminal.can_redraw(console):
        game.step(100 if generations is None else generations)
        print(repr(game) if hosts.only_scrolls() else looks.in_full(game))
        return
    with suppress(KeyboardInterrupt):
        terminal.show(player, generations, game.step, console)


@names_its_arguments
def play(
    game: Controller[Any],
    *,
    theme: str = "default",
    speed: float = 10,
    scale: int | None = None,
    view: Literal["window", "widget"] | None = None,
) -> Any:
    """Open a window in which to run the game, draw on it and ask its cells why.

    It starts paused. From a script, this returns when the window is closed. From
    the REPL, IDLE, Thonny or Spyder it returns at once, and the window shows whatever
    you do to the game. In a notebook it returns a widget.

    Args:
        game: Any controller, as in ``play(Life(40, 30).randomise())``.
        theme: "default", "dots", "mono" or "lagoon".
        speed: Generations a second.
        scale: Pixels a cell, to begin with.
        view: "window" or "widget", if the one that is chosen for you does not suit.
    """
    player = Player(game, theme, speed)
    if scale is not None:
        scale = whole_number(scale, "The scale", least=1)
    if view not in (None, "window", "widget"):
        raise BadValueError(f'The view is "window" or "widget", not {brief(view)}.')
    if view == "widget" or (view is None and hosts.is_notebook()):
        return _widget(player)
    window = _window(player, scale)
    if not hosts.keep_window_going():
        window.root.mainloop()
    return None


def _widget(player: Player) -> Any:
    if not hosts.has_kernel():
        raise MissingToolError(
            'A widget needs a notebook, and this is not one. Use view="window".'
        )
    if importlib.util.find_spec("anywidget") is None:
        raise MissingToolError(
            "In a notebook, play() needs the 'notebook' extra: run 'pip install anywidget' "
            "and restart Jupyter. animate(game) works without it."
        )
    from automata.live.widget import PlayerWidget

    return PlayerWidget(player, hosts.ipython())


def _window(player: Player, scale: int | None) -> Any:
    try:
        import tkinter as tk
    except ImportError:
        raise MissingToolError(
            "The window needs Tk. Install it (python3-tk on Debian and Ubuntu, "
            "python-tk with Homebrew), or use watch() or 'automata run' in the terminal."
        ) from None
    from automata.live.window import Window
    from automata.view.image import hex_colours

    hex_colours(player.frame())  # A wrong colour is better found before it opens.
    try:
        root = tk.Tk(className="automata")
    except tk.TclError as error:
        raise MissingToolError(
            f"Cannot open a window ({str(error).splitlines()[0]}). "
            "Use watch() or 'automata run' to see it in the terminal."
        ) from None
    return Window(player, root, scale)
