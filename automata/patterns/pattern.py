"""Pattern: an arrangement of cells, apart from any board."""

from collections.abc import Callable, Mapping
from typing import Self

from attrs import evolve, field, frozen

from automata.errors import BadTypeError, BadValueError, brief, whole_number
from automata.patterns import named, opening, pipes, plaintext, printing, reading, rle
from automata.patterns.cells import Cells, Position, Rows, check_population
from automata.patterns.sketch import Sheet, Sketch
from automata.pictures import notebook, palette
from automata.pictures.frame import Frame, check_pixels
from automata.pictures.theme import THEMES, Theme
from automata.storage import AnyPath


def _as_cells(cells: Mapping[Position, int]) -> Cells:
    if isinstance(cells, Cells):
        return cells
    if not isinstance(cells, Mapping) or not all(
        isinstance(position, tuple) and len(position) == 2 for position in cells
    ):
        raise BadTypeError(
            f"Pattern takes {{(x, y): state number}}, not {brief(cells)}. "
            "For a text, use Pattern.parse(); for a name, Pattern.named()."
        )
    rows: Rows = {}
    for (x, y), state in cells.items():
        if state:
            number = whole_number(state * 1, "A state number", least=0)
            rows.setdefault(whole_number(y, "y"), {})[whole_number(x, "x")] = number
    return Cells(rows)


@frozen(repr=False)
class Pattern:
    """An arrangement of non-blank cells, trimmed to the box that holds them.

    A pattern never changes. Two are equal when their cells are.

    >>> Pattern.named("glider")
    Pattern glider 3x3, 5 cells, rule B3/S23
    □ ■ □
    □ □ ■
    ■ ■ ■
    >>> Pattern({(5, 7): 1, (6, 7): 1}) == Pattern.parse("OO")
    True
    """

    _cells: Cells = field(converter=_as_cells)
    #: The rule as its file spelt it, or None if it gave none.
    rule: str | None = field(default=None, eq=False)
    #: What its file calls it, or None.
    name: str | None = field(default=None, eq=False)
    #: The comments of its file, which often credit its finder.
    description: str = field(default="", eq=False, kw_only=True)
    #: The generation that it has reached.
    generation: int = field(default=0, eq=False, kw_only=True)
    #: Where its top left corner is, counted from the middle of a board.
    origin: Position = field(eq=False, kw_only=True)

    #: The board or the picture that it was read from, if that had a size.
    _sheet: Sheet | None = field(default=None, eq=False, kw_only=True, alias="_sheet")

    @origin.default
    def _centred(self) -> Position:
        return -(self.width // 2), -(self.height // 2)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Return the pattern in a text, whatever its format.

        >>> Pattern.parse("bo$2bo$3o!").population
        5
        """
        if not isinstance(text, str):
            raise BadTypeError(f"Pattern.parse() takes a text, not {brief(text)}.")
        return cls._trimmed(reading.read(text))

    @classmethod
    def load(cls, path: AnyPath) -> Self:
        """Return the pattern in a file. The content decides the format."""
        with opening.opened(path, opening.MAX_TEXT) as data:
            return cls.parse(opening.text_of(data))

    @classmethod
    def named(cls, name: str) -> Self:
        """Return a well-known pattern. ``automata list`` shows them all.

        >>> Pattern.named("R pentomino").name
        'r-pentomino'
        """
        name = named.proper_name(str(name))
        body, description = named.NAMED[name]
        return cls(Cells(rle.read(body).rows), "B3/S23", name, description=description)

    @classmethod
    def _trimmed(cls, sketch: Sketch) -> Self:
        cells = Cells(sketch.rows)
        check_population(cells.population)
        return cls(
            cells,
            sketch.rule,
            sketch.name,
            description="\n".join(sketch.comments),
            generation=sketch.generation,
            origin=(sketch.origin[0] + cells.left, sketch.origin[1] + cells.top),
            _sheet=sketch.sheet(),
        )

    @property
    def cells(self) -> Mapping[tuple[int, int], int]:
        """The non-blank cells, as ``{(x, y): state number}`` from the top left."""
        return self._cells

    @property
    def width(self) -> int:
        """The number of columns from the first non-blank cell to the last."""
        return self._cells.width

    @property
    def height(self) -> int:
        """The number of rows from the first non-blank cell to the last."""
        return self._cells.height

    @property
    def population(self) -> int:
        """The number of non-blank cells."""
        return self._cells.population

    def rotated(self, turns: int = 1) -> Self:
        """Return the pattern turned clockwise by quarter turns.

        >>> print(Pattern.parse("3o$o!").rotated())
        ■ ■
        □ ■
        □ ■
        """
        turns = whole_number(turns, "The number of turns")
        if abs(turns) >= 45:
            raise BadValueError(
                f"rotated() counts quarter turns, not degrees like {turns}. "
                "For 90°, use 1."
            )
        pattern = self
        for _ in range(turns % 4):
            pattern = pattern._moved(lambda x, y: (-y, x))
        return pattern

    def flipped(self, *, vertically: bool = False) -> Self:
        """Return the mirror image: left for right, or else top for bottom.

        >>> print(Pattern.parse("3o$o!").flipped())
        ■ ■ ■
        □ □ ■
        """
        return self._moved(lambda x, y: (x, -y) if vertically else (-x, y))

    def _moved(self, move: Callable[[int, int], Position]) -> Self:
        moved = Pattern({move(x, y): state for (x, y), state in self.cells.items()})
        return evolve(self, cells=moved.cells, origin=moved.origin, _sheet=None)

    def to_rle(self) -> str:
        """Return the pattern as the text of an RLE file.

        >>> print(Pattern.parse("OO.O").to_rle(), end="")
        x = 4, y = 1
        2obo!
        """
        return rle.write(self._cells, self._about())

    def to_plaintext(self) -> str:
        """Return the pattern as the text of a ``.cells`` file."""
        return plaintext.write(self._cells, self._about())

    def _about(self) -> Sketch:
        """Return all but the cells, with no line break to be misread as data."""
        return Sketch(
            origin=self.origin,
            rule=self.rule and "".join(self.rule.split()),
            name=self.name and printing.printable(" ".join(self.name.split())),
            comments=list(map(printing.printable, self.description.splitlines())),
            generation=self.generation,
        )

    def _symbol(self, x: int, y: int) -> str:
        state = self.cells.get((x, y), 0)
        return "□■"[state] if state < 2 else str(state)

    def __str__(self) -> str:
        pipes.keep_clear_of(lambda: "")  # A pattern has no symbols of its own.
        return "\n".join(printing.render(self._symbol, (0, 0, self.width, self.height)))

    def __repr__(self) -> str:
        pipes.keep_clear_of(lambda: "")  # A pattern has no symbols of its own.
        if self.population > 200_000:
            return heading_of(self)
        rows = printing.render_to_fit(
            self._symbol, (0, 0, self.width, self.height), focus=lambda: (0, 0, 0, 0)
        )
        return "\n".join([heading_of(self), *rows])

    def _repr_mimebundle_(self, **options: object) -> dict[str, str]:
        if self.width * self.height > notebook.MAX_CELLS:
            return {}
        frame = frame_of_pattern(self, THEMES["default"])
        return notebook.bundle(heading_of(self), frame)


def cells_of(pattern: Pattern) -> Cells:
    """Return ``pattern.cells`` with the methods that only this package uses."""
    return pattern._cells


def from_sketch(sketch: Sketch) -> Pattern:
    """Return the pattern that a reader has found."""
    return Pattern._trimmed(sketch)


def sheet_of(pattern: Pattern) -> Sheet | None:
    """Return the board or the picture that a pattern was read from, if it is known."""
    return pattern._sheet


def corner_on(pattern: Pattern, width: int, height: int) -> Position | None:
    """Return where a pattern's origin puts it on a board, or None if not all is on."""
    x, y = pattern.origin[0] + width // 2, pattern.origin[1] + height // 2
    inside = 0 <= x <= width - pattern.width and 0 <= y <= height - pattern.height
    return (x, y) if inside and pattern.population else None


def heading_of(pattern: Pattern) -> str:
    """Return a line such as ``Pattern glider 3x3, 5 cells, rule B3/S23``."""
    title = f"Pattern {pattern.name or ''}"[:80].strip()
    size = f"{pattern.width}x{pattern.height}"
    count = f"{pattern.population:,} {'cell' if pattern.population == 1 else 'cells'}"
    rule = f", rule {pattern.rule[:60]}" if pattern.rule else ""
    return printing.printable(f"{title} {size}, {count}{rule}")


def frame_of_pattern(pattern: Pattern, theme: Theme) -> Frame:
    """Return how a pattern looks, with the usual colour for each state."""
    width, height = max(pattern.width, 1), max(pattern.height, 1)
    check_pixels(width, height)
    cells = bytearray(width * height)
    for (x, y), state in pattern.cells.items():
        cells[y * width + x] = min(state, 255)
    colours = list(map(theme.apply, palette.for_states(max(max(cells) + 1, 2))))
    hexagons = (pattern.rule or "").partition(":")[0].endswith("H")
    return Frame(
        width, height, cells, colours, ["Pattern"] * len(colours), theme, hexagons
    )
