"""History: the counts and measurements of a run, a list for each name."""

from collections.abc import Mapping
from typing import Any

from automata.board.agent_table import AgentTable, PerAgent, add_agents, new_agent_table
from automata.board.amounts import colours_of_means
from automata.board.columns import Columns, PlotHints, in_short
from automata.board.readings import Question, Reading, read
from automata.board.showing.specimens import colours_by_name
from automata.core.base_controller import BaseController, grid_of
from automata.core.grid import Grid
from automata.errors import NoAttributeError


class History(Columns):
    """What `Controller.run` saw: a dictionary of lists, each from before the first step.

    It has the census and the measures. A board of numbers also has "mean" or, for records
    of numbers, the mean of each field, as in ``history["mean v"]``. An endless board has
    a "total" in place of each mean.

    >>> history = Life(9, 8).place("beacon").run(3)
    >>> history["alive"]
    [8, 6, 8, 6]
    >>> history
    History of generations 0 to 3
      dead   64 66 64 66
      alive  8 6 8 6
    """

    _noun = "history"

    def __init__(self) -> None:
        #: The generation of each entry in the lists.
        self.generations: list[int] = []
        self._agents: AgentTable | None = None

    @property
    def agents(self) -> AgentTable:
        """The table of agents, if the run was given `per_agent`."""
        if self._agents is None:
            raise NoAttributeError(
                "This history has no table of agents. Ask for one, as in "
                'game.run(100, per_agent={"age": lambda agent: agent.age}).'
            )
        return self._agents

    def to_dict(self) -> dict[str, list[Any]]:
        """Return the columns, with "generation" first, ready for pandas.DataFrame."""
        columns = super().to_dict()
        if "generation" in columns:
            columns["generation (state)"] = columns.pop("generation")
        return {"generation": list(self.generations), **columns}

    def __repr__(self) -> str:
        if not self.generations:
            return "History of no generations"
        lines = [
            f"History of generations {self.generations[0]} to {self.generations[-1]}"
        ]
        names = list(self)
        width = max(map(len, names[:12]))
        for name in names[:12]:
            series = self[name]
            ends = series if len(series) <= 8 else [*series[:5], ..., *series[-2:]]
            lines.append(f"  {name:{width}}  {' '.join(map(in_short, ends))}")
        if len(names) > 12:
            lines.append(f"  and {len(names) - 12} more")
        if self._agents is not None:
            lines.append(
                f"  Its table of agents has {len(self._agents['kind']):,} rows."
            )
        return "\n".join(lines)


class Recorder:
    """Adds to a history, one whole generation at a time."""

    def __init__(
        self,
        game: BaseController,
        measure: Mapping[str, Question],
        per_agent: PerAgent | None = None,
    ) -> None:
        self._game, self._measure, self._per_agent = game, measure, per_agent
        self.history = History()
        if per_agent is not None:
            self.history._agents = new_agent_table(grid_of(game), per_agent)

    def record(self) -> None:
        """Add the board as it is now. After an error or Ctrl-C, add none of it."""
        history, grid = self.history, grid_of(self._game)
        agents = history._agents or AgentTable()
        rows, agent_rows = len(history.generations), len(agents.get("kind", ()))
        try:
            _add_row(history, grid, read(self._game, self._measure))
            if self._per_agent is not None:
                add_agents(history.agents, grid, self._per_agent)
        except BaseException:
            for column in [history.generations, *history.values()]:
                del column[rows:]
            for column in agents.values():
                del column[agent_rows:]
            raise


def _add_row(history: History, grid: Grid[Any], reading: Reading) -> None:
    for name in reading.above.keys() & history.keys():
        marked = f"{name} (ground)"
        if marked in reading.below and marked not in history:
            history[marked] = history.pop(name)  # A new kind has a state's name.
    row = reading.row
    if not row.keys() <= history.keys():
        for name in row:  # A kind that has just appeared had none until now.
            history.setdefault(name, [0] * len(history.generations))
        history._hints = _hints(history, grid, reading)
    for name, column in history.items():
        column.append(row.get(name, 0))
    history.generations.append(grid.generation)


def _hints(history: History, grid: Grid[Any], reading: Reading) -> PlotHints:
    counts, usual = reading.above | reading.below, reading.usual
    colours = {**history._hints.colours, **dict.fromkeys(counts, "grey")}
    colours |= colours_by_name(grid) | colours_of_means(reading.means)
    if not counts.keys() >= set(usual):
        return PlotHints(usual, colours, are_counts=False)
    extinct = [name for name in history if name not in reading.row]
    return PlotHints(usual + extinct or list(counts), colours)
