"""Columns: a table, as a dictionary with a list for each column."""

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import Factory, frozen

from automata.errors import UnknownNameError, brief, suggestion
from automata.pictures.palette import Colour
from automata.storage import AnyPath, write_table


@frozen
class PlotHints:
    """What plot() needs to know about a table, besides its columns."""

    #: The columns that are drawn unless others are asked for.
    usual: Sequence[str] = ()
    #: The colour of each name in the census, with the blank one first.
    colours: Mapping[str, Colour] = Factory(dict)
    #: Whether the usual columns count cells. Otherwise they are a user's measures.
    are_counts: bool = True


class Columns(dict[str, list[Any]]):
    """What a history, its table of agents and a sweep have in common."""

    #: What a message calls it.
    _noun = "table"
    _hints = PlotHints()

    def __missing__(self, name: object) -> list[Any]:
        """A dictionary calls this for a key that it lacks. table[Fish] is table["Fish"]."""
        key = getattr(name, "__name__", name)
        if key not in self:
            hint = suggestion(str(key), self)
            raise UnknownNameError(f"The {self._noun} has no {brief(key)}. {hint}")
        return self[str(key)]

    def __contains__(self, name: object) -> bool:
        return super().__contains__(getattr(name, "__name__", name))

    def get(self, name: Any, default: Any = None, /) -> Any:
        return super().get(getattr(name, "__name__", name), default)

    def to_dict(self) -> dict[str, list[Any]]:
        """Return the columns, ready for pandas.DataFrame."""
        return {name: list(column) for name, column in self.items()}

    def to_csv(self, path: AnyPath) -> None:
        """Write the columns to a file that a spreadsheet can open."""
        write_table(path, self.to_dict())


def in_short(value: object) -> str:
    """Return one entry of a table, for its repr."""
    if value is ...:
        return "…"
    return f"{value:.4g}" if isinstance(value, float) else brief(value)


def plot_hints(table: Columns) -> PlotHints:
    """Return how to plot a history or a sweep."""
    return table._hints
