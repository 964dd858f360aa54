"""From the SOURCE and the options of a command to a controller."""

import ast
import importlib.util
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from attrs import frozen

from automata import AgentCell, Controller, Creature, Pattern, WaTor
from automata.errors import BadValueError, suggestion
from automata.files import ROOM, controller_for, set_up
from automata.filling import texts
from automata.guards import as_cell_type, grid_of
from automata.models.gallery import GALLERY
from automata.models.notation.golly import interpret
from automata.models.wator import Fish, Shark, usual_population
from automata.patterns import named, reading
from automata.patterns.pattern import sheet_of
from automata.storage import file_errors

USUAL_SIZE = (40, 20)
MODELS = {named.plain(name): model for name, model in GALLERY.items()}


@frozen
class Request:
    """What a user asked for on the command line."""

    source: str
    size: tuple[int, int] | None = None
    rule: str | None = None
    torus: bool = False
    seed: int | None = None
    settings: Sequence[str] = ()

    def pattern(self) -> Pattern | None:
        """Return the pattern that the source is, or None if it is a model or a soup."""
        source = self.source
        if source == "-":
            if sys.stdin is None:
                raise BadValueError("Cannot read standard input: it is closed.")
            return self._pattern_in(reading.text_of(sys.stdin.buffer))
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
        with reading.opened(source) as text:
            return self._pattern_in(text)

    def _pattern_in(self, text: str) -> Pattern:
        """Return the pattern in a text, which may be in the symbols of --rule."""
        if not self.rule:
            return Pattern.parse(text)
        nothing = Pattern({})
        cell_type = interpret(nothing, self.rule_for(nothing))[1]
        grid = grid_of(Controller(cell_type, 1, 1))
        return texts.pattern_for(grid, text, self.size or (0, 0))

    def files(self) -> list[str]:
        """Return the names of the files that may be read. Standard input is "-"."""
        given = [self.source, self.rule or ""]
        classes = [name.rpartition(":")[0] for name in given if ".py:" in name]
        is_name = self.source == "soup" or named.plain(self.source) in MODELS
        return classes if is_name else [self.source, *classes]

    def chooses_its_edge(self, pattern: Pattern) -> bool:
        """Say whether the user chose the board, so that its edge is no surprise."""
        sheet = sheet_of(pattern)
        is_whole_board = sheet and (sheet.is_board or sheet.size == self.size)
        return bool(self.torus or is_whole_board or ":" in f"{pattern.rule}{self.rule}")

    def rule_for(self, pattern: Pattern) -> type[Any] | str | None:
        """Return the rule that was asked for, with the --set values in it."""
        rule: type[Any] | str | None = self.rule
        if self.rule and ".py:" in self.rule:
            rule = _users_class(self.rule)
        if self.settings:
            rule = _tuned([interpret(pattern, rule)[1]], self.settings)[0]
        return rule

    def controller(self, pattern: Pattern | None) -> Controller[Any]:
        """Return a controller at its start. `pattern` is what `pattern()` returned."""
        options: dict[str, Any] = {"seed": self.seed}
        if self.torus:
            options["boundary"] = "torus"
        if pattern is not None:
            room = (ROOM, ROOM)
            if named.is_named(self.source):  # These are small, so fit a terminal.
                room = (
                    max((40 - pattern.width) // 2, 6),
                    max((20 - pattern.height) // 2, 6),
                )
            return set_up(pattern, self.rule_for(pattern), self.size, room, **options)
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
            kinds = _tuned(model.kinds, self.settings)
            return model.scene(*(self.size or model.size), *kinds, **options)
        cell_type = _users_class(self.source)
        if issubclass(cell_type, Creature):
            return _ocean(cell_type, self.size or USUAL_SIZE, self.settings, options)
        return _soup(
            _tuned([cell_type], self.settings)[0], self.size or USUAL_SIZE, options
        )


def _soup(
    cell_type: type[Any], size: tuple[int, int], options: dict[str, Any]
) -> Controller[Any]:
    if issubclass(cell_type, AgentCell):
        game: Controller[Any] = Controller(Floor, *size, **options)
        return game.randomise({cell_type: 0.1})
    return controller_for(cell_type, *size, **options).randomise()


class Floor(AgentCell):
    """The background for a kind of agent that comes with none."""


def _ocean(
    species: type[Any],
    size: tuple[int, int],
    settings: Sequence[str],
    options: dict[str, Any],
) -> WaTor:
    """Return the usual ocean with a learner's species added."""
    fish, shark, species = _tuned([Fish, Shark, species], settings)
    area = size[0] * size[1]
    return WaTor(
        *size, {**usual_population(area, fish, shark), species: area // 20}, **options
    )


@cache  # So that the file is run only once.
def _users_class(source: str) -> type[Any]:
    """Return the class that ``my_rules.py:HighLife`` names."""
    name, _, wanted = source.rpartition(":")
    spec = importlib.util.spec_from_file_location("automata_rules", name)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    with file_errors("read", name):
        Path(name).open("rb").close()
    sys.path.insert(0, str(Path(name).resolve().parent))  # As when Python runs it.
    spec.loader.exec_module(module)
    if not hasattr(module, wanted):
        own = [
            k
            for k, v in vars(module).items()
            if getattr(v, "__module__", "") == spec.name
        ]
        raise BadValueError(
            f"{name} has no class {wanted!r}. {suggestion(wanted, own)}"
        )
    return as_cell_type(getattr(module, wanted))


def _tuned(kinds: Sequence[type[Any]], settings: Sequence[str]) -> list[type[Any]]:
    """Return `kinds` with settings such as ``Shark.breed_age=10`` applied."""
    tuned, names = list(kinds), [kind.__name__ for kind in kinds]
    for setting in settings:
        target, equals, text = setting.partition("=")
        owner, _, parameter = target.strip().rpartition(".")
        if not equals or (not owner and len(names) > 1):
            raise BadValueError(
                f"--set takes Class.parameter=value, as in {names[-1]}.name=10, not {setting!r}."
            )
        if owner and owner not in names:
            raise BadValueError(
                f"--set names no class here: {owner!r}. {suggestion(owner, names)}"
            )
        index = names.index(owner) if owner else 0
        tuned[index] = tuned[index].with_params(**{parameter: _value(text.strip())})
    return tuned


def _value(text: str) -> object:
    try:
        return ast.literal_eval(text.title() if text in ("true", "false") else text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return text
