"""Falling sand, on the blocks of two cells by two that Norman Margolus invented.

A state cell cannot move, and two grains must never fall into the same place. So the
board is cut into blocks, and the four cells of a block all work out the same answer.
The cuts shift by one cell in every generation, which lets the sand cross them.
On a torus, the width and the height must be even, or the blocks would overlap.
"""

from typing import Unpack

from automata import BadValueError, Controller, FastController, Options, StateCell


class FallingSand(StateCell[str]):
    states = ("air", "sand", "stone")
    symbols = ".o#"
    colours = ("#f6f5f0", "#d9a441", "#4a4a55")

    def next_state(self) -> str:
        x, y, shift = self.x, self.y, self.generation
        if x == y == 0:
            _check_the_edges(self)
        # Where is this cell in its block? Each of these is 0 or 1.
        column = 1 if (x + shift) % 2 else 0
        row = 1 if (y + shift) % 2 else 0
        top = [self.state_at(dx - column, -row) for dx in (0, 1)]
        bottom = [self.state_at(dx - column, 1 - row) for dx in (0, 1)]
        # A grain falls straight down if it can, and otherwise slides to the side.
        for start, end in (0, 0), (1, 1), (0, 1), (1, 0):
            is_clear = bottom[end] == "air" and top[end] != "stone"
            if top[start] == "sand" and is_clear:
                top[start], bottom[end] = "air", "sand"
        return (bottom if row else top)[column]

    def state_at(self, dx: int, dy: int) -> str:
        """Return the state of a cell nearby. Past the edge there is stone."""
        cell = self.neighbour(dx, dy)
        return cell.state if cell else "stone"


def _check_the_edges(corner: FallingSand) -> None:
    """Refuse a board unless an odd column and an odd row come before the first."""
    left, above = corner.neighbour(-1, 0), corner.neighbour(0, -1)
    if (left and left.x % 2 == 0) or (above and above.y % 2 == 0):
        raise BadValueError(
            "The blocks of falling sand overlap at this board's edge, so grains "
            "would be lost. Use a fixed edge, or a torus whose sides are even."
        )


def scene(
    width: int = 60,
    height: int = 40,
    rule: type[FallingSand] = FallingSand,
    *,
    fast: bool = False,
    **options: Unpack[Options],
) -> Controller[FallingSand]:
    """Make an hourglass: a cloud of sand above a funnel."""
    controller = FastController if fast else Controller
    glass = controller(rule, width, height, **options).randomise({"sand": 0.5})
    for x in range(width):
        from_the_middle = abs(x - width // 2)
        funnel = max(height // 2 - from_the_middle * height // (2 * width), 0)
        column = [["stone" if from_the_middle > width // 40 else "air"]]
        glass.place(column + [["air"]] * (height - funnel - 1), at=(x, funnel))
    return glass
