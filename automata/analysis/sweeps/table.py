"""Sweep: the table that sweep() returns."""

from collections.abc import Mapping, Sequence
from typing import Any

from automata.analysis.sweeps.cases import Case
from automata.analysis.sweeps.one_run import Result
from automata.board.columns import Columns, PlotHints
from automata.errors import brief


class Sweep(Columns):
    """What `sweep` returns: a dictionary with a list for each column of a table.

    There is a row for the end of each run and, with `every`, for generations along the way.
    The columns are the parameters, "seed", "generation", those that a `History` has, and
    "error". That is None, except in the last row of a run that failed.
    """

    _noun = "sweep"

    def __init__(
        self,
        parameters: Mapping[str, Any],
        runs: Sequence[tuple[Case, Result]],
        every: int | None,
    ) -> None:
        #: The names of the parameters that were varied.
        self.parameters = tuple(parameters)
        #: How many generations apart a run's rows are, or None if it has only its last.
        self.every = every
        #: A line for each run that failed, with its parameters and its error.
        self.failures: list[str] = []
        #: The numbers of the rows that each run has.
        self.runs: list[range] = []
        rows: list[dict[str, Any]] = []
        for case, result in runs:
            given = {**parameters, **case.values, "seed": case.seed}
            self.runs.append(range(len(rows), len(rows) + len(result.rows)))
            rows += [given | row for row in result.rows]
            if error := rows[-1]["error"]:
                settings = [f"{name}={brief(value)}" for name, value in given.items()]
                self.failures.append(f"{', '.join(settings)}: {error}")
        names = dict.fromkeys(name for row in rows for name in row if name != "error")
        for name in [*names, "error"]:
            # A kind that never appeared in one run is missing from its census.
            self[name] = [row.get(name, None if row["error"] else 0) for row in rows]
        usual = dict.fromkeys(name for _, result in runs for name in result.usual)
        self._hints = PlotHints(list(usual))

    def __repr__(self) -> str:
        rows = f" in {len(self['error'])} rows" if self.every else ""
        failed = f", {len(self.failures)} failed" if self.failures else ""
        names = ", ".join(list(self)[:12])
        return f"<Sweep of {len(self.runs)} runs{rows}{failed}: {names}>"
