"""Columns: a table that is read like a dictionary of lists."""

from collections.abc import Iterator, Mapping, Sequence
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


class Columns(Mapping[str, list[Any]]):
    """What a history and a sweep have in common."""

    _columns: dict[str, list[Any]]
    _hints = PlotHints()

    def __getitem__(self, name: str) -> list[Any]:
        key = getattr(name, "__name__", name)  # table[Fish] is table["Fish"].
        if key not in self._columns:
            hint = suggestion(str(key), self._columns)
            raise UnknownNameError(
                f"The {type(self).__name__.lower()} has no {brief(key)}. {hint}"
            )
        return self._columns[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)

    def to_dict(self) -> dict[str, list[Any]]:
        """Return the columns, ready for pandas.DataFrame."""
        return {name: list(column) for name, column in self._columns.items()}

    def to_csv(self, path: AnyPath) -> None:
        """Write the columns to a file that a spreadsheet can open."""
        write_table(path, self.to_dict())


def plot_hints(table: Columns) -> PlotHints:
    """Return how to plot a history or a sweep."""
    return table._hints
