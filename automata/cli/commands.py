"""The commands and their options."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from attrs import fields_dict

from automata import Controller, __version__
from automata.cli import plane
from automata.cli.outputs import Outputs
from automata.cli.running import Run
from automata.cli.sources import Request
from automata.display.players import launch
from automata.models.gallery import GALLERY
from automata.patterns.named import NAMED
from automata.pictures.theme import THEMES


def _size(context: object, option: object, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if match := re.fullmatch(r"\s*(\d{1,18})\s*[xX×]\s*(\d{1,18})\s*", text):
        return int(match[1]), int(match[2])
    raise click.BadParameter(f"{text!r} is not a width and a height, such as 60x40.")


def _board_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the argument and the options that make up a Request."""
    for add in (
        click.option(
            "--classes",
            multiple=True,
            metavar="FILE.py",
            help="A file with the classes of your own that a saved run names.",
        ),
        click.option(
            "--set",
            "settings",
            multiple=True,
            metavar="CLASS.NAME=VALUE",
            help="Change a parameter, as in Shark.breed_age=10.",
        ),
        click.option("--seed", type=int, help="Repeat a random run."),
        click.option(
            "--torus", is_flag=True, help="Join each edge to the opposite one."
        ),
        click.option(
            "--rule", help="A rule string such as B36/S23, or my_rules.py:MyRule."
        ),
        click.option(
            "--size", callback=_size, metavar="WxH", help="The board, as in 60x40."
        ),
        click.argument("source"),
    ):
        command = add(command)
    return command


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def automata() -> None:
    """Run cellular automata. Try: automata run glider"""


@automata.command("list")
def list_names() -> None:
    """List the patterns and the models that have names."""
    click.echo("Patterns")
    for name, (_, description) in NAMED.items():
        click.echo(f"  {name:19}{description}")
    click.echo("\nModels")
    for name, model in GALLERY.items():
        click.echo(f"  {name:19}{model.description}")


_theme = click.option(
    "--theme", type=click.Choice(list(THEMES)), default="default", help="The look."
)
_scale = click.option(
    "--scale", type=click.IntRange(min=1), metavar="N", help="Pixels a cell."
)
_speed = click.option("--speed", type=float, metavar="N", help="Generations a second.")


@automata.command()
@_board_options
@click.option(
    "--generations",
    "-n",
    type=click.IntRange(min=0),
    default=100,
    show_default=True,
    metavar="N",
    help="How many steps to take.",
)
@click.option(
    "--out",
    metavar="FILE",
    help="Save the last board, also after Ctrl-C. A .json can be run again, and a "
    ".gif shows every generation.",
)
@click.option(
    "--history", metavar="FILE.csv", help="Save the counts of every generation."
)
@click.option(
    "--plot", metavar="FILE", help="Plot those counts, as .png, .svg or .pdf."
)
@click.option("--unbounded", is_flag=True, help="Jump far ahead, by HashLife.")
@_theme
@_scale
@_speed
def run(generations: int, unbounded: bool, **given: Any) -> None:
    """Run SOURCE: live on a terminal, or else print the last generation.

    SOURCE is a name from 'automata list', a pattern file, a saved run, - for
    standard input, soup for a random board, or my_rules.py:MyRule for a class of
    your own.
    """
    outputs = Outputs(**{name: given.pop(name) for name in fields_dict(Outputs)})
    request = Request(**given)
    start = request.start()
    outputs.check(request.files(), is_resumed=isinstance(start, Controller))
    if unbounded:
        return plane.run(request, start, generations, outputs)
    Run(request.controller(start), generations, outputs).go()
    return None


@automata.command()
@click.argument("source")
@click.option("--rule", help="A rule in place of the pattern's own.")
def info(source: str, rule: str | None) -> None:
    """Describe a pattern, and say what becomes of it on the endless plane."""
    plane.describe(Request(source, rule=rule))


@automata.command()
@_board_options
@_theme
@_scale
@_speed
def play(theme: str, scale: int | None, speed: float | None, **given: Any) -> None:
    """Open SOURCE in a window, to run it and draw on it. SOURCE is as for run."""
    request = Request(**given)
    game = request.controller(request.start())
    launch.play(game, theme=theme, scale=scale, speed=10 if speed is None else speed)


@automata.command()
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--tutorial",
    "names",
    multiple=True,
    metavar="NAME",
    help="Mark only this tutorial, such as first_steps. Give it once for each.",
)
@click.option(
    "--assignment",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.py",
    help="Mark Python files with your own checks, in place of the course's.",
)
@click.option(
    "--time-limit",
    "seconds",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=60,
    show_default=True,
    metavar="SECONDS",
    help="The time that each answer may take.",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="marks.csv",
    show_default=True,
    metavar="FILE.csv",
    help="The spreadsheet to write.",
)
def mark(**given: Any) -> None:
    """Mark each student's file in FOLDER, and write a spreadsheet.

    This runs the students' code as you. It is not a sandbox.
    """
    from automata.cli.marking import mark_folder  # No other command needs the course.

    mark_folder(**given)
