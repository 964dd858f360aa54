"""The entry point: runs a command, and turns what goes wrong into a line or two."""

import io
import os
import sys
import traceback
import warnings
from contextlib import suppress
from typing import NoReturn

import click

from automata.cli.commands import automata
from automata.errors import AutomataError
from automata.mistakes.whose_code import is_generated, is_library, module_of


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
        if not _is_for_the_user(error):
            raise  # It is our fault, and the traceback will help to report it.
        _fail(_message(error))
    sys.exit(0)


def _is_for_the_user(error: Exception) -> bool:
    """Say whether an error may come from what the user gave, or from their computer."""
    return (
        isinstance(error, AutomataError | OSError | MemoryError)
        or bool(_users_line(error))
        or _has_settings()
    )


def _has_settings() -> bool:
    """A parameter of the wrong sort can make even our own rules fail."""
    return any(word.startswith("--set") for word in sys.argv)


def _message(error: Exception) -> str:
    where = _users_line(error)
    cause = error.msg if isinstance(error, SyntaxError) else str(error)
    notes = list(getattr(error, "__notes__", []))
    if not isinstance(error, AutomataError):
        cause = f"{type(error).__name__}: {cause}"
        if _has_settings():
            notes.append("Check the values given with --set.")
    return "\n".join([where + cause, *notes])


def _users_line(error: Exception) -> str:
    """Return the last place in the user's own files that an error came through."""
    if isinstance(error, SyntaxError):
        return f"{os.path.basename(error.filename or '')}, line {error.lineno}: "
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if not is_library(module_of(frame)) and not is_generated(frame.f_code):
            return f"{os.path.basename(frame.f_code.co_filename)}, line {line}: "
    return ""


def _fail(message: str, status: int = 1) -> NoReturn:
    click.echo(f"Error: {message}", err=True)
    with suppress(OSError, AttributeError):
        sys.stdout.close()  # Or else Python would try a full disk again as it exits.
    sys.exit(status)
