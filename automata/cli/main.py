"""The entry point: runs a command, and turns what goes wrong into a line or two."""

import io
import os
import sys
import traceback
import warnings
from typing import NoReturn

import click

from automata.cli.commands import automata
from automata.errors import AutomataError


def main() -> NoReturn:
    """Run the command line and exit."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    warnings.showwarning = lambda message, *_: click.echo(
        f"Warning: {message}", err=True
    )
    try:
        automata.main(prog_name="automata", standalone_mode=False)
    except (KeyboardInterrupt, click.Abort):
        sys.exit(130)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except click.ClickException as error:
        _fail(f"{error.format_message()}\nAdd --help to see what it takes.", status=2)
    except Exception as error:
        where = _users_line(error)
        if not where and not isinstance(error, AutomataError):
            raise  # It is our fault, and the traceback will help to report it.
        cause = error.msg if isinstance(error, SyntaxError) else str(error)
        if not isinstance(error, AutomataError):
            cause = f"{type(error).__name__}: {cause}"
        _fail("\n".join([where + cause, *getattr(error, "__notes__", [])]))
    sys.exit(0)


def _users_line(error: Exception) -> str:
    """Return the place in the user's own rule file that an error came through."""
    if isinstance(error, SyntaxError):
        return f"{os.path.basename(error.filename or '')}, line {error.lineno}: "
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if frame.f_globals.get("__name__") == "automata_rules":
            return f"{os.path.basename(frame.f_code.co_filename)}, line {line}: "
    return ""


def _fail(message: str, status: int = 1) -> NoReturn:
    click.echo(f"Error: {message}", err=True)
    sys.exit(status)
