"""Layout: where each cell of a frame lies in a picture, in pixels."""

from math import ceil, floor

from attrs import frozen

from automata.errors import whole_number
from automata.pictures.frame import Frame, check_pixels
from automata.pictures.plan import Plan, Point

#: Rows of hexagons interlock, so they are closer together than columns are.
ROW_PITCH = 3**0.5 / 2
#: A picture is about this wide at most, unless a scale is given.
USUAL_SIDE = 800


@frozen
class Layout:
    """A board drawn at `scale` pixels a cell."""

    columns: int
    rows: int
    scale: int
    hexagons: bool
    #: With a plan there is one row, and a cell's x is its index.
    plan: Plan | None = None

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of the picture."""
        across, down = _extent(self.columns, self.rows, self.hexagons, self.plan)
        return ceil(across * self.scale), ceil(down * self.scale)

    def centre(self, x: int, y: int) -> tuple[float, float]:
        if self.plan:
            return self.in_pixels(self.plan.centres[x])
        if not self.hexagons:
            return (x + 0.5) * self.scale, (y + 0.5) * self.scale
        # Each row lies half a cell to the left of the one above.
        across, down = x + (self.rows - y) / 2, (y + 2 / 3) * ROW_PITCH
        return across * self.scale, down * self.scale

    def in_pixels(self, point: Point) -> Point:
        return point[0] * self.scale, point[1] * self.scale

    def centre_of(self, index: int, dx: float, dy: float) -> tuple[float, float]:
        """Return the point that is some way, in cells, from the centre of a cell."""
        across, down = self.centre(index % self.columns, index // self.columns)
        return across + dx * self.scale, down + dy * self.scale

    def corners(self, x: int, y: int) -> list[tuple[float, float]]:
        """Return the corners of a cell's hexagon, or of its shape in the plan."""
        if self.plan:
            return list(map(self.in_pixels, self.plan.corners(x)))
        across, down = self.centre(x, y)
        half, third = self.scale / 2, self.scale * ROW_PITCH / 3
        steps = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]
        return [(across + i * half, down + j * third) for i, j in steps]

    def cell_at(self, across: float, down: float) -> tuple[int, int]:
        """Return the position of the cell under a point. It may be off the board."""
        if self.plan:
            return self.plan.index_at((across / self.scale, down / self.scale)), 0
        if not self.hexagons:
            return floor(across / self.scale), floor(down / self.scale)
        upper = floor(down / self.scale / ROW_PITCH - 2 / 3)
        near = [
            (round(across / self.scale - (self.rows - y) / 2), y)
            for y in (upper, upper + 1)
        ]
        return min(
            near, key=lambda at: abs(complex(*self.centre(*at)) - complex(across, down))
        )


def _extent(columns: int, rows: int, hexagons: bool, plan: Plan | None) -> Point:
    if plan:
        return plan.across, plan.down
    if hexagons:
        return columns + (rows - 1) / 2, (rows + 1 / 3) * ROW_PITCH
    return columns, rows


def fitting(frame: Frame, width: int, height: int) -> int:
    """Return the largest scale at which a frame fits, or else 1."""
    across, down = _extent(frame.width, frame.height, frame.hexagons, frame.plan)
    return max(1, int(min(width / across, height / down)))


def layout_of(frame: Frame, scale: int | None) -> Layout:
    """Return a frame's layout at a user's scale, or else at one that suits it."""
    if scale is None:
        scale = min(frame.theme.scale, fitting(frame, USUAL_SIDE, USUAL_SIDE))
    scale = whole_number(scale, "The scale", least=1)
    hexagons = frame.hexagons and scale > 2
    layout = Layout(frame.width, frame.height, scale, hexagons, frame.plan)
    check_pixels(*layout.size)
    return layout
