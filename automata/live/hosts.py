"""What the program is running in: a notebook, an editor, a prompt or none of them."""

import sys
from typing import Any


def ipython() -> Any:
    """Return the IPython shell that is running, or None."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def is_notebook() -> bool:
    """Say whether widgets can be shown. Spyder has a notebook's kernel, but no widgets."""
    shell = ipython()
    return hasattr(shell, "kernel") and type(shell).__name__ != "SpyderShell"


def is_editor() -> bool:
    """Say whether this is the shell of IDLE or Thonny, which put in their own input."""
    return type(sys.stdin).__module__.startswith(("idlelib.", "thonny."))


def comes_back_to_a_prompt() -> bool:
    """Say whether Python will wait for more typing, and keep a window going meanwhile."""
    return hasattr(sys, "ps1") or bool(sys.flags.interactive) or is_editor()
