"""What the program is running in: a page, a notebook, an editor or a prompt."""

import sys
from collections.abc import Callable, Iterable
from typing import Any, Protocol


class Page(Protocol):
    """A web page that runs Python. It has no Tk, Pillow or Matplotlib, so it draws.

    It is given a Player, a Plot or a Frame, which are defined above this file.
    """

    def play(self, player: Any) -> None: ...
    def watch(self, player: Any, generations: int | None) -> None: ...
    def plot(self, plot: Any, ax: Any) -> Any: ...
    def save_png(self, frame: Any, scale: int, name: str, caption: str) -> None: ...
    def show_progress(self, done: int, total: int) -> None: ...
    def animate(
        self,
        frames: Iterable[Any],
        scale: int | None,
        speed: float,
        caption: Callable[[], str],
    ) -> Any: ...


#: The site's examples set this. See docs/browser/python/page/output.py.
page: Page | None = None


def ipython() -> Any:
    """Return the IPython shell that is running, or None."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def has_kernel() -> bool:
    return hasattr(ipython(), "kernel")


def is_notebook() -> bool:
    """Say whether widgets can be shown. Spyder has a notebook's kernel, but no widgets."""
    return has_kernel() and type(ipython()).__name__ != "SpyderShell"


def is_editor() -> bool:
    """Say whether this is the shell of IDLE or Thonny, which put in their own input."""
    return type(sys.stdin).__module__.startswith(("idlelib.", "thonny."))


def only_scrolls() -> bool:
    """Say whether the output goes to a pane, which may well claim to be a terminal."""
    return has_kernel() or is_editor()


def keep_window_going() -> bool:
    """Have Tk's events run while Python waits at a prompt. Say whether they will be."""
    if shell := ipython():
        # It can run only one toolkit, and Matplotlib may have started another.
        is_free = shell.active_eventloop in (None, "inline", "tk")
        if is_free:
            shell.enable_gui("tk")
        return is_free
    return hasattr(sys, "ps1") or bool(sys.flags.interactive) or is_editor()
