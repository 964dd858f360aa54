"""From the SOURCE and the options of a command to a controller."""

import sys
from collections.abc import Sequence
from inspect import signature
from pathlib import Path
from typing import Any

from attrs import frozen

from automata import AgentCell, Controller, Creature, Pattern, WaTor
from automata.board.filling.blocks import Block
from automata.board.filling.stamps import Stamp
from automata.cli.settings import changes_for, tuned
from automata.cli.users_files import users_class, users_module
from automata.core.base_controller import grid_of
from automata.errors import BadValueError
from automata.files.loading import ROOM, controller_for, is_big, set_up, start_in
from automata.mistakes.in_geometry import MAX_CELLS
from automata.models.floor import Floor
from automata.models.gallery import GALLERY, Model
from automata.models.wator import Fish, Shark, usual_population
from automata.patterns import named, opening
from automata.rules.notation.golly import interpret

USUAL_SIZE = (40, 20)
MODELS = {named.plain(name): model for name, model in GALLERY.items()}

#: What a source holds: some cells, a saved run, or None if it is a model or a soup.
Start = Pattern | Stamp | Block | Controller[Any] | None


@frozen
class Request:
    """What a user asked for on the command line."""

    source: str
    size: tuple[int, int] | None = None
    rule: str | None = None
    torus: bool = False
    seed: int | None = None
    settings: Sequence[str] = ()
    classes: Sequence[str] = ()

    def start(self) -> Start:
        """Return what the source holds. Standard input can be read only once."""
        start = self._start()
        if self.classes and not isinstance(start, Controller):
            raise BadValueError(
                f"--classes is for a saved run, and {self.source} is not one. To run a "
                "class of your own, name it as in my_rules.py:MyRule."
            )
        return start

    def _start(self) -> Start:
        source = self.source
        if source == "-":
            if sys.stdin is None:
                raise BadValueError("Cannot read standard input: it is closed.")
            return self._start_in(opening.bytes_of(sys.stdin.buffer))
        if named.is_named(source):
            return Pattern.named(source)
        if source == "soup" or named.plain(source) in MODELS or ".py:" in source:
            return None
        if source.endswith(".py"):
            raise BadValueError(f"Say which class to run, as in {source}:MyRule.")
        if not set(source) & set("./\\") and not Path(source[:200]).exists():
            hint = named.near_names(source, [*named.NAMED, *GALLERY, "soup"])
            raise BadValueError(
                f"No pattern, model or file is called {source[:60]!r}. {hint}\n"
                "'automata list' shows the names."
            )
        with opening.opened(source) as data:
            return self._start_in(data)

    def _start_in(self, data: bytes) -> Start:
        """Return what is in a file. It may be a map, or in the symbols of --rule."""
        is_a_run = opening.is_saved_run(data)
        classes = [users_module(name) for name in self.classes if is_a_run]
        rule = self.rule_for(Pattern({})) if self.rule and not is_a_run else None
        return start_in(data, classes, rule, self.size)

    def files(self) -> list[str]:
        """Return the names of the files that may be read. Standard input is "-"."""
        given = [self.source, self.rule or ""]
        classes = [name.rpartition(":")[0] for name in given if ".py:" in name]
        is_name = self.source == "soup" or named.plain(self.source) in MODELS
        return classes if is_name else [self.source, *classes]

    def rule_for(self, pattern: Pattern) -> type[Any] | str | None:
        """Return the rule that was asked for, with the --set values in it."""
        rule: type[Any] | str | None = self.rule
        if self.rule and ".py:" in self.rule:
            rule = users_class(self.rule)
        if self.settings:
            rule = tuned([interpret(pattern, rule)[1]], self.settings)[0]
        return rule

    def controller(self, start: Start) -> Controller[Any]:
        """Return a controller that is ready to run, given what `start()` returned."""
        return (
            self._resumed(start) if isinstance(start, Controller) else self._new(start)
        )

    def _resumed(self, game: Controller[Any]) -> Controller[Any]:
        if self.size or self.rule or self.torus or self.seed is not None:
            raise BadValueError(
                "A saved run goes on with its own board, rule and random numbers, so "
                "leave out --size, --rule, --torus and --seed."
            )
        top, *ground = grid_of(game).layers
        kinds = (
            top.catalogue.values
            if issubclass(top.cell_type, AgentCell)
            else [top.cell_type]
        )
        kinds = [*kinds, *(layer.cell_type for layer in ground)]
        for index, values in changes_for(kinds, self.settings):
            game.set_params(kinds[index], **values)
        return game

    def _new(self, cells: Pattern | Stamp | Block | None) -> Controller[Any]:
        options: dict[str, Any] = {"seed": self.seed}
        if self.torus:
            options["boundary"] = "torus"
        if cells is not None:
            pattern = cells if isinstance(cells, Pattern) else Pattern({})
            room = (ROOM, ROOM)
            if named.is_named(self.source):  # These are small, so fit a terminal.
                room = (
                    max((40 - pattern.width) // 2, 6),
                    max((20 - pattern.height) // 2, 6),
                )
            return set_up(cells, self.rule_for(pattern), self.size, room, **options)
        if self.source == "soup":
            nothing = Pattern({})
            _, cell_type, board = interpret(nothing, self.rule_for(nothing))
            if board:
                options.setdefault("boundary", board.boundary)
            size = self.size or ((board.width, board.height) if board else USUAL_SIZE)
            return _soup(cell_type, size, options)
        if self.rule:
            raise BadValueError(f"{self.source} has its own rule, so leave out --rule.")
        if model := MODELS.get(named.plain(self.source)):
            kinds = tuned(model.kinds, self.settings)
            return _scene(model, self.size or model.size, kinds, options)
        cell_type = users_class(self.source)
        if issubclass(cell_type, Creature):
            return _ocean(cell_type, self.size or USUAL_SIZE, self.settings, options)
        return _soup(
            tuned([cell_type], self.settings)[0], self.size or USUAL_SIZE, options
        )


def _scene(
    model: Model, size: tuple[int, int], kinds: Sequence[Any], options: dict[str, Any]
) -> Controller[Any]:
    """Set up a model. A big one goes on arrays, unless that would change a seed's run."""
    if is_big(kinds[0], *size) and "fast" in signature(model.scene).parameters:
        game = model.scene(*size, *kinds, fast=True, **options)
        grid: Any = grid_of(game)
        if not grid.engine.uses_chance or size[0] * size[1] > MAX_CELLS:
            return game
    return model.scene(*size, *kinds, **options)


def _soup(
    cell_type: type[Any], size: tuple[int, int], options: dict[str, Any]
) -> Controller[Any]:
    if issubclass(cell_type, AgentCell):
        game: Controller[Any] = Controller(Floor, *size, **options)
        return game.randomise({cell_type: 0.1})
    return controller_for(cell_type, *size, **options).randomise()


def _ocean(
    species: type[Any],
    size: tuple[int, int],
    settings: Sequence[str],
    options: dict[str, Any],
) -> WaTor:
    """Return the usual ocean with a learner's species added."""
    fish, shark, species = tuned([Fish, Shark, species], settings)
    area = size[0] * size[1]
    return WaTor(
        *size, {**usual_population(area, fish, shark), species: area // 20}, **options
    )
