"""The commands that work on the endless plane: ``info`` and ``run --unbounded``."""

from typing import Any

import click

from automata import AutomataError, Controller, Pattern, classify, evolve
from automata.cli.outputs import Outputs
from automata.cli.sources import Request, Start
from automata.errors import BadValueError
from automata.files.loading import set_up
from automata.files.saving import check_can_save
from automata.patterns.pattern import heading_of
from automata.patterns.printing import printable
from automata.rules.notation.golly import own_rule

#: A result with more cells in its box than this is described, but not drawn.
MAX_DRAWN = 250_000


def _pattern_and_rule(
    request: Request, pattern: Start
) -> tuple[Pattern, type[Any] | str]:
    if isinstance(pattern, Controller):
        raise BadValueError(
            "This needs a pattern, and a saved run has a board of its own. To make a "
            f"pattern of it, use: automata run {request.source} -n 0 --out pattern.rle"
        )
    if pattern is None:
        raise BadValueError(
            f"This needs a pattern's name or a file, and {request.source} is neither."
        )
    if not isinstance(pattern, Pattern):
        pattern = request.controller(pattern).to_pattern()
    return pattern, request.rule_for(pattern) or own_rule(pattern)


def run(request: Request, start: Start, generations: int, outputs: Outputs) -> None:
    if request.size or request.torus or outputs.history or outputs.plot:
        raise BadValueError(
            "--unbounded has no board and skips generations, so it does not go with "
            "--size, --torus, --history or --plot."
        )
    if outputs.suffix == ".gif":
        raise BadValueError("--unbounded skips generations, so it cannot make a .gif.")
    pattern, rule = _pattern_and_rule(request, start)
    if outputs.out:
        check_can_save(set_up(Pattern({}), rule, (1, 1)), outputs.out)
    result = evolve(pattern, generations, rule)
    outputs.save(result)
    click.echo(f"{heading_of(result)}, generation {result.generation}")
    if 0 < result.width * result.height <= MAX_DRAWN:
        click.echo(str(result))


def describe(request: Request) -> None:
    pattern, rule = _pattern_and_rule(request, request.start())
    click.echo(heading_of(pattern))
    for line in pattern.description.splitlines()[:5]:
        click.echo("  " + printable(line))
    try:
        click.echo(f"On the endless plane: {classify(pattern, rule)}.")
    except AutomataError as error:
        if request.rule:
            raise
        click.echo(str(error))
