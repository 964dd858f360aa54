"""What a reader finds in a text, before it is trimmed into a Pattern."""

from collections.abc import Iterator

from attrs import Factory, define, frozen

from automata.errors import BadValueError
from automata.patterns.board import plain_board
from automata.patterns.cells import Position, Rows


@frozen
class Sheet:
    """All that a pattern was drawn on, blank margins included."""

    size: tuple[int, int]
    #: Whether the text gave this size for its board. Otherwise it is only a picture's.
    is_board: bool


@define
class Sketch:
    """Cells at the positions where the text drew them, and what it said of them."""

    rows: Rows = Factory(dict)
    #: The width and height of a picture, blank margins included.
    size: tuple[int, int] | None = None
    #: Whether the text gave that size in numbers, and so means it as a board's.
    states_its_size: bool = False
    #: Where the sketch's (0, 0) lies, counted from the middle of a board.
    origin: Position = (0, 0)
    rule: str | None = None
    name: str | None = None
    comments: list[str] = Factory(list)
    generation: int = 0
    #: The marks that a picture is drawn in.
    marks: set[str] = Factory(set)

    def put(self, x: int, y: int, state: int, run: int = 1) -> None:
        """Set `run` cells, going right from (x, y)."""
        row = self.rows.setdefault(y, {})
        if run == 1:
            row[x] = state
        else:
            row.update(dict.fromkeys(range(x, x + run), state))

    def drawn_in(self, width: int, height: int) -> None:
        """Record that this is a picture of that size, to be centred on a board."""
        self.size = (width, height)
        self.origin = (-(width // 2), -(height // 2))

    def sheet(self) -> Sheet | None:
        """Return the board that the rule names, or else the whole picture, if any."""
        if board := plain_board(self.rule):
            return Sheet((board.width, board.height), is_board=True)
        return Sheet(self.size, self.states_its_size) if self.size else None


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line with its number, without making a list of them all."""
    start, number = 0, 1
    while (end := text.find("\n", start)) >= 0:
        yield number, text[start:end]
        start, number = end + 1, number + 1
    yield number, text[start:]


def broken(line: int, cause: str) -> BadValueError:
    """Return the error for a line that cannot be read."""
    return BadValueError(f"Line {line}: {cause}")
