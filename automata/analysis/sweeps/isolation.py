"""Keeping the runs of a sweep apart, so that each depends on its own case alone.

A run in a worker gets its own copy of all that the learner's code can reach: global
variables, classes and parameters. What it changes there is thrown away. To make a run in
this process the same, whatever it changes is put back when it ends.
"""

import random
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import Enum
from functools import partial
from importlib import import_module
from itertools import chain
from types import CellType, FunctionType, ModuleType
from typing import Any

from automata.analysis.sweeps.cases import Case
from automata.board.moments import Moment
from automata.core.base_controller import BaseController, grid_of
from automata.core.cell import Cell
from automata.core.copying.contents import Gap
from automata.core.copying.holders import Held, Storage, look_inside
from automata.core.parameters.assignments import ClassRecord
from automata.core.parameters.of_a_class import own_members
from automata.core.parameters.variants import recipe_of
from automata.core.seeds import SEEDS_TO_GIVE
from automata.mistakes.bytecode import names_in
from automata.mistakes.functions import methods_of, nested_in
from automata.mistakes.shared_random import SharedGenerators
from automata.mistakes.whose_code import holds_rules, is_library


@contextmanager
def isolated(plan: object, case: Case) -> Iterator[None]:
    """Let the case's seed decide all chance in a ``with`` block, and undo all else it does."""
    if "numpy" in sys.modules:
        import_module("numpy.random")  # NumPy would load it in the middle of the run.
    met: dict[int, Any] = {}
    held = _all_within_reach([plan], met)
    generators = list(met.values())  # A generator that is a parameter is left as it is.
    held += _all_within_reach([case.values, *_our_modules()], met)
    classes = [thing for thing in met.values() if isinstance(thing, type)]
    games = [thing for thing in met.values() if isinstance(thing, BaseController)]
    with ExitStack() as afterwards:
        record = ClassRecord([*cell_classes(), *classes], with_private_names=True)
        afterwards.callback(record.put_back)
        afterwards.callback(_put_back, held, list(map(Moment, games)))
        afterwards.callback(SharedGenerators().put_back)
        afterwards.callback(SEEDS_TO_GIVE.reset, _seed_all(generators, case.seed))
        yield


def _put_back(held: list[Held], moments: list[Moment]) -> None:
    for each in held:
        each.put_back()
    for moment in moments:
        moment.go_back()


def _seed_all(things: Iterable[Any], seed: Any) -> Any:
    """Seed the generators among some things, the shared ones, and boards that get no seed."""
    # Each needs a stream of its own. With the board's seed, it would have the board's.
    draw = partial(random.Random(f"for the run with seed {seed}").getrandbits, 32)
    numpys: Any = sys.modules.get("numpy.random")
    for_python, for_numpy = draw(), draw()
    for thing in things:
        if isinstance(thing, random.Random) or type(thing).__name__ == "RandomState":
            thing.seed(draw())
        elif numpys and isinstance(thing, numpys.Generator):
            thing.bit_generator.state = type(thing.bit_generator)(draw()).state
    random.seed(for_python)
    if numpys:
        numpys.seed(for_numpy)
    return SEEDS_TO_GIVE.set(chain([seed], iter(draw, None)))


def cell_classes(parent: type[Cell] = Cell) -> Iterator[type[Cell]]:
    """Yield a class and all of its subclasses, except those that with_params made."""
    yield parent
    for subclass in parent.__subclasses__():
        for cls in cell_classes(subclass):
            if recipe_of(cls).parent is cls:
                yield cls


def _our_modules() -> list[ModuleType]:
    return [module for name, module in list(sys.modules.items()) if holds_rules(name)]


# Finding what a run can reach.


def _all_within_reach(values: list[Any], met: dict[int, Any]) -> list[Held]:
    """Return what is in each holder and variable that some values lead to, through code too."""
    held: list[Held] = []
    while values:
        known = len(met)
        held += look_inside(values, met, _read)
        new = [x for x in list(met.values())[known:] if type(x) not in (tuple, list)]
        variables = [each for thing in new for each in _variables_in(thing)]
        held += variables
        values = [value for each in variables for value in each.items]
        values += [part for thing in new for part in _code_and_data_in(thing)]
    return [
        each for each in held if not isinstance(each.holder, tuple | BaseController)
    ]


def _read(thing: object, storage: Storage) -> list[Any]:
    """A controller is not opened, since a Moment looks after all that is in it."""
    return [] if isinstance(thing, BaseController) else storage.read(thing)


def _variables_in(thing: Any) -> Iterator[Held]:
    """Yield the variables of a module, or those from outside it that a function names."""
    if isinstance(thing, ModuleType) and _is_open(vars(thing).get("__name__")):
        yield _some_of(vars(thing), list(vars(thing)))
    elif isinstance(thing, FunctionType) and not is_library(thing.__module__ or ""):
        codes = nested_in(thing.__code__)
        yield _some_of(
            thing.__globals__, {n for c in codes for n in names_in(c, "global")}
        )
        for cell in thing.__closure__ or ():
            with suppress(ValueError):  # It has not been given a value yet.
                yield Held(cell, _CLOSURE, _CLOSURE.read(cell))


def _code_and_data_in(thing: Any) -> list[object]:
    """Return what else a function, a class or an object leads to."""
    if isinstance(thing, FunctionType) and not is_library(thing.__module__ or ""):
        imports = {n for c in nested_in(thing.__code__) for n in names_in(c, "import")}
        modules = map(sys.modules.get, sorted(imports))
        return [vars(thing), thing.__defaults__, thing.__kwdefaults__, *modules]
    if isinstance(thing, type):
        if not _is_open(thing.__module__) or issubclass(thing, Enum):
            return []
        members = sorted(own_members(thing).items())
        data = [value for name, value in members if not name.endswith("__")]
        return [*thing.__bases__, *data, *methods_of(thing)]
    if isinstance(thing, BaseController):
        return [type(thing), *grid_of(thing).parameters.classes]
    is_cached = hasattr(type(thing), "cache_info")
    return [thing.__wrapped__ if is_cached else type(thing)]


def _is_open(module: object) -> bool:
    """Say whether a module is a learner's, or one of our models."""
    name = str(module)
    return name != "builtins" and (holds_rules(name) or not is_library(name))


def _some_of(variables: dict[str, Any], names: Iterable[str]) -> Held:
    chosen = sorted(name for name in names if not name.endswith("__"))

    def read(table: dict[str, Any]) -> list[Any]:
        return [table.get(name, Gap.UNSET) for name in chosen]

    def write(table: dict[str, Any], values: list[Any]) -> None:
        for name, value in zip(chosen, values, strict=True):
            if value is Gap.UNSET:
                table.pop(name, None)
            else:
                table[name] = value

    return Held(variables, Storage(read, write), read(variables))


def _refill_closure(cell: CellType, values: list[Any]) -> None:
    (cell.cell_contents,) = values


_CLOSURE = Storage(lambda cell: [cell.cell_contents], _refill_closure)
