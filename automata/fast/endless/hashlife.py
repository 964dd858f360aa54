"""Bill Gosper's HashLife: remember the future of every square that has been seen.

Nothing moves faster than one cell a generation. So a square of side 4n decides its
own middle half for the next n generations, whatever lies outside it.
"""

from collections.abc import Callable

from automata.fast.endless.quadtree import Square
from automata.patterns.cells import Rows

#: When this many squares are remembered, all are forgotten. That costs only time.
MAX_REMEMBERED = 2_000_000


class Universe:
    """The squares and the futures that are known for one rule."""

    def __init__(self, rule: Callable[[tuple[int, ...]], int], states: int) -> None:
        #: Gives the next state of the middle one of nine cells, listed row by row.
        self.rule = rule
        self.cells = [Square((), state) for state in range(states)]
        self.squares: dict[tuple[Square, ...], Square] = {}
        self.futures: dict[tuple[Square, int], Square] = {}

    def join(self, *quarters: Square) -> Square:
        """Return the one square that has these four quarters."""
        square = self.squares.get(quarters)
        if square is None:
            if len(self.squares) + len(self.futures) >= MAX_REMEMBERED:
                self.squares.clear()
                self.futures.clear()
            square = self.squares[quarters] = Square(quarters)
        return square

    def future(self, square: Square, power: int) -> Square:
        """Return the middle half of a square, ``2 ** power`` generations from now."""
        if not square.population:
            return square.quarters[0]
        key = (square, power if power < square.level - 2 else square.level - 2)
        future = self.futures.get(key)
        if future is None:
            future = self.futures[key] = self._work_out(*key)
        return future

    def _work_out(self, square: Square, power: int) -> Square:
        join, future = self.join, self.future
        nw, ne, sw, se = square.quarters
        # Its sixteen sixteenths:   a b c d
        a, b, e, f = nw.quarters  # e f g h
        c, d, g, h = ne.quarters  # i j k m
        i, j, n, o = sw.quarters  # n o p q
        k, m, p, q = se.quarters
        if square.level == 2:  # They are single cells, so ask the rule.
            return join(
                self._next(a, b, c, e, f, g, i, j, k),
                self._next(b, c, d, f, g, h, j, k, m),
                self._next(e, f, g, i, j, k, n, o, p),
                self._next(f, g, h, j, k, m, o, p, q),
            )
        # Nine overlapping squares go part of the way, and four made from those finish.
        nine = (
            *(nw, join(b, c, f, g), ne),
            *(join(e, f, i, j), join(f, g, j, k), join(g, h, k, m)),
            *(sw, join(j, k, o, p), se),
        )
        a, b, c, d, e, f, g, h, i = [future(part, power) for part in nine]
        four = join(a, b, d, e), join(b, c, e, f), join(d, e, g, h), join(e, f, h, i)
        if power < square.level - 2:  # The nine have already gone all of the way.
            return join(*map(self.middle, four))
        return join(*[future(part, power) for part in four])

    def _next(self, *nine: Square) -> Square:
        return self.cells[self.rule(tuple([cell.state for cell in nine]))]

    def middle(self, square: Square) -> Square:
        nw, ne, sw, se = square.quarters
        return self.join(nw.quarters[3], ne.quarters[2], sw.quarters[1], se.quarters[0])

    def empty(self, level: int) -> Square:
        return self.join(*[self.empty(level - 1)] * 4) if level else self.cells[0]

    def padded(self, square: Square) -> Square:
        """Return a square of twice the side, with this one in its middle."""
        nw, ne, sw, se = square.quarters
        o = self.empty(square.level - 1)
        join = self.join
        return join(
            join(o, o, o, nw), join(o, o, ne, o), join(o, sw, o, o), join(se, o, o, o)
        )

    def advance(self, square: Square, generations: int) -> Square:
        """Return a square with the same centre that holds everything, that much later."""
        for power in range(generations.bit_length()):
            if generations >> power & 1:
                while square.level < power + 3 or self._is_crowded(square):
                    square = self.padded(square)
                square = self.future(square, power)
        return square

    def _is_crowded(self, square: Square) -> bool:
        """Say whether any cell is outside the middle of the middle."""
        return self.middle(self.middle(square)).population < square.population

    def build(self, rows: Rows, left: int, top: int) -> Square:
        """Return a square with these cells, and (left, top) as its corner."""
        layer = {
            (x - left, y - top): self.cells[state]
            for y, row in rows.items()
            for x, state in row.items()
        }
        empty = self.cells[0]
        while empty.level < 3 or layer.keys() - {(0, 0)}:
            corners = {(x & ~1, y & ~1) for x, y in layer}
            layer = {
                (x // 2, y // 2): self.join(
                    *[layer.get((x + i % 2, y + i // 2), empty) for i in range(4)]
                )
                for x, y in corners
            }
            empty = self.join(empty, empty, empty, empty)
        return layer.get((0, 0), empty)
