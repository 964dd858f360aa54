"""Columns: a table that is read like a dictionary of lists."""

from collections.abc import Iterator, Mapping
from typing import Any

from automata.errors import UnknownNameError, brief, suggestion
from automata.storage import AnyPath, write_table


class Columns(Mapping[str, list[Any]]):
    """What a history and a sweep have in common."""

    _columns: dict[str, list[Any]]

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
