"""The cells of a pattern: a read-only mapping from position to state number."""

from collections.abc import Iterator, Mapping

from automata.errors import BadValueError

Position = tuple[int, int]
Rows = dict[int, dict[int, int]]  # rows[y][x] is a state number, never 0.

MAX_LISTED = 5_000_000


def check_population(count: int, *, at_least: bool = False) -> None:
    """Refuse to list more live cells than the limit."""
    if count > MAX_LISTED:
        raise BadValueError(
            f"The pattern has {'at least ' if at_least else ''}{count:,} live cells, "
            f"and the limit for listing them is {MAX_LISTED:,}."
        )


class Cells(Mapping[Position, int]):
    """Non-blank cells, counted from the top left of the box that holds them."""

    def __init__(self, rows: Rows) -> None:
        self._rows = {y: row for y, row in rows.items() if row}
        self.left = min(map(min, self._rows.values()), default=0)
        self.top = min(self._rows, default=0)
        self.width = max(map(max, self._rows.values()), default=-1) - self.left + 1
        self.height = max(self._rows, default=-1) - self.top + 1
        self.population = sum(map(len, self._rows.values()))

    def listed(self) -> Rows:
        """Return the cells where they were found, before the shift to (0, 0)."""
        return self._rows

    def highest_state(self) -> int:
        return max((max(row.values()) for row in self.listed().values()), default=0)

    def by_row(self) -> Iterator[tuple[int, list[tuple[int, int]]]]:
        """Yield y and the (x, state) pairs of each row that has any, in order."""
        for y, row in sorted(self.listed().items()):
            yield y - self.top, [(x - self.left, row[x]) for x in sorted(row)]

    def __getitem__(self, position: Position) -> int:
        try:
            x, y = position
            return self.listed()[y + self.top][x + self.left]
        except (KeyError, TypeError):
            raise KeyError(position) from None

    def __iter__(self) -> Iterator[Position]:
        return ((x, y) for y, row in self.by_row() for x, _ in row)

    def __len__(self) -> int:
        return self.population

    def __hash__(self) -> int:
        return hash((self.width, self.height, self.population))

    def __repr__(self) -> str:
        if self.population > 200:
            return f"<{self.population:,} cells>"
        return repr(dict(self))
