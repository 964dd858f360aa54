"""Recording: from a learner's class to a formula for every cell of a board."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from functools import partial
from threading import RLock
from types import CodeType, FunctionType, ModuleType
from typing import Any, cast

from attrs import frozen

from automata.core.copying.holders import alike
from automata.core.garbage_collector import collector_paused
from automata.core.geometry import Geometry
from automata.fast.formulas import terms
from automata.fast.formulas.cells import Around
from automata.fast.formulas.codings import Coding
from automata.fast.formulas.functions import BUILTINS, LIBRARIES, STAND_INS
from automata.fast.formulas.joining import joining
from automata.fast.formulas.paths import LeftEarly, Notes, Path, Results, every_path
from automata.fast.formulas.terms import Term
from automata.mistakes.bytecode import line_that_assigns_a_global, names_in, steps_of
from automata.mistakes.whose_code import learners_line, package_of, quote
from automata.rules.inside_values import parts_of
from automata.rules.probing.situation import Refusal, failure
from automata.rules.watch import CHANGES_SOMETHING, Watch

#: A recording changes some modules' variables for a moment, so there is one at a time.
_ONE_AT_A_TIME = RLock()
_MISSING, _SELF = object(), object()


@frozen
class Formula:
    """Some results for each cell, and the condition on which they are in doubt."""

    results: list[Term]
    doubt: Term


@frozen
class Recording:
    """What a class does on a board of one size and boundary."""

    #: The formula for cells that are at least `reach` from every edge.
    inside: Formula
    #: The formula for any cell at all. It is the same one, unless the edges matter.
    anywhere: Formula
    reach: int
    watch: Watch

    def uses(self, what: str) -> bool:
        """Say whether it uses an operation, or the variable that has that name."""
        used = terms.in_order([*self.anywhere.results, self.anywhere.doubt])
        return any(what in (each.operation, each.about) for each in used)


@collector_paused
def record(
    cell_type: type, coding: Coding, geometry: Geometry, ask: Callable[[Any], Results]
) -> Recording:
    """Return the record of ``ask(cell)``, which must not depend on anything else."""
    recorder = _Recorder(cell_type)
    with _ONE_AT_A_TIME:
        try:
            around = Around(cell_type, coding, geometry, near_edges=False)
            inside = anywhere = recorder.formula(around, ask)
            reach = around.reach
            if around.edges_matter:
                around = Around(cell_type, coding, geometry, near_edges=True)
                anywhere = recorder.formula(around, ask)
        finally:
            terms.forget_terms()
    return Recording(inside, anywhere, max(reach, around.reach), recorder)


class _Recorder(Watch):
    """Hears of each function that a rule enters, and gives it stand-in functions."""

    def __init__(self, cell_type: type) -> None:
        self._uses_numpy = False
        #: Each variable to replace: where it is, its name, its value and the stand-in.
        self._swaps: dict[tuple[int, str], tuple[dict[str, Any], str, Any, Any]] = {}
        self._is_swapped = False
        super().__init__([cell_type])
        for variables in LIBRARIES:
            for name in variables:
                self._plan_swap(variables, name)

    def formula(self, around: Around, ask: Callable[[Any], Results]) -> Formula:
        notes = Notes(self._check_collections, around.coding.is_exact)
        start = Path(notes, terms.FALSE, terms.constant(0))
        with self._recording():
            answer = partial(ask, around.centre)
            doubt, _, *results = around.grid.run(_until_done, answer, start)
        self.check_behaved()
        around.check_unchanged()
        self._check_identity(around)
        for code in self._watched:
            if line_number := line_that_assigns_a_global(code):
                raise Refusal(
                    f"{CHANGES_SOMETHING} ({quote(code.co_filename, line_number)})"
                )
        if self._uses_numpy and (line := start.notes.sum_of_bools) is not None:
            raise Refusal(
                "it uses NumPy and adds two bools, and to NumPy True + True is True; "
                f"put int() round one of them{_at(line)}"
            )
        if doubt is terms.TRUE and (error := start.notes.last_error):
            raise Refusal(
                f"when it is recorded, it fails with {failure(error)}"
            ) from error
        return Formula(cast("list[Term]", results), cast("Term", doubt))

    @contextmanager
    def _recording(self) -> Iterator[None]:
        try:
            self._swap(to_stand_ins=True)
            with self.running():
                yield
        except Refusal as reason:
            self._swap(to_stand_ins=False)
            self.check_behaved()  # If it has misbehaved, that is the better reason.
            raise Refusal(f"{reason}{_at(learners_line(reason))}") from None
        finally:
            self._swap(to_stand_ins=False)

    def _swap(self, *, to_stand_ins: bool) -> None:
        if to_stand_ins == self._is_swapped:
            return
        for variables, name, real, stand_in in self._swaps.values():
            if to_stand_ins or real is not _MISSING:
                variables[name] = stand_in if to_stand_ins else real
            else:
                variables.pop(name, None)
        self._is_swapped = to_stand_ins

    def _plan_swap(self, variables: dict[str, Any], name: str) -> None:
        real = variables.get(name, _MISSING)
        value = BUILTINS.get(name) if real is _MISSING else real
        stand_in = STAND_INS.get(id(value))
        if isinstance(value, FunctionType) and self._is_watched(value.__module__ or ""):
            stand_in = joining(value)
        if stand_in is not None:
            self._swaps[id(variables), name] = variables, name, real, stand_in

    def _on_first_call(self, code: CodeType, variables: Any) -> None:
        self._swap(to_stand_ins=False)  # The watch must see the real values.
        super()._on_first_call(code, variables)
        for name in names_in(code, "global") if variables else ():
            self._plan_swap(variables, name)
        self._swap(to_stand_ins=True)

    def _note(self, value: Any) -> list[object]:
        homes = [getattr(value, "__package__", None), type(value).__module__]
        self._uses_numpy |= any(package_of(str(home)) == "numpy" for home in homes)
        return super()._note(value)

    def _check_collections(self) -> None:
        """Refuse a rule that fills a shared list as it goes, even if it empties it later."""
        for thing, parts in self._contents:
            if isinstance(thing, list | dict | set) and not alike(
                parts_of(thing), parts
            ):
                raise Refusal(CHANGES_SOMETHING)

    def _check_identity(self, around: Around) -> None:
        """Refuse ``is`` if it may be given a stand-in number, which cannot hear of it."""
        for code, variables in self._watched.items():
            for line, value in _tests_of_identity(code, variables):
                if value is None or isinstance(value, type | Enum):
                    continue
                around.note_which_cell_matters()
                may_be_a_number = around.coding.has_stand_ins and value is not _SELF
                if may_be_a_number or isinstance(value, int | float):
                    where = quote(code.co_filename, line)
                    raise Refusal(
                        f"'is' and 'case True' cannot be recorded, so write == ({where})"
                    )


def _until_done(function: Callable[[], Results], start: Path) -> Results:
    """Go down every path. Start again whenever a loop turns out not to be joinable."""
    while True:
        try:
            return every_path(function, start)
        except LeftEarly as stop:
            start.notes.plain_loops.add(stop.args[0])
            start.notes.stop = None


def _tests_of_identity(code: CodeType, variables: Any) -> Iterator[tuple[int, object]]:
    """Yield the line of each ``is``, with the value on its right if that can be told."""
    if code.co_name in ("__init__", "__eq__"):  # attrs and dataclasses write these.
        return
    value: object = _MISSING
    for step in steps_of(code):
        if step.does == "is":
            yield step.line, value
        if step.does == "attribute" and isinstance(value, type | ModuleType):
            value = getattr(value, step.what, _MISSING)
        elif step.does == "global":
            value = variables.get(step.what, BUILTINS.get(step.what, _MISSING))
        elif step.does == "constant":
            value = step.what
        elif step.does == "builtin":  # Python 3.14 checks that any() is the real one.
            value = None
        else:
            value = _SELF if step[:2] == ("variable", "self") else _MISSING


def _at(line: str) -> str:
    return f" ({line})" if line else ""
