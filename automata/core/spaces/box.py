"""Box: cubes in three dimensions."""

from functools import lru_cache
from itertools import product
from typing import Self

from attrs import field, frozen

from automata.core.boundary import Boundary, boundary_name
from automata.core.neighbourhood import Neighbourhood, moore, radius_of
from automata.core.spaces.lattice import Coordinates, Lattice, size_field
from automata.mistakes.in_geometry import check_wide_radius, needs_a_rectangle


@frozen(slots=False, repr=False)
class Box(Lattice):
    """Layers of rows and columns. Positions are (x, y, z), and z is the layer.

    With `moore`, which is the default, a cell has 26 neighbours. With `von_neumann`
    it has 6.

    >>> cube = Life(space=Box(5, 4, 3))[2, 2, 1]
    >>> len(cube.neighbours), len(cube.neighbours_in(von_neumann()))
    (26, 6)
    """

    axes = ("x", "y", "z")

    #: The number of layers.
    depth: int = size_field("depth")
    origin: Coordinates = field(default=(0, 0, 0), init=False)

    @property
    def sizes(self) -> Coordinates:
        return self.width, self.height, self.depth

    def steps(
        self, position: Coordinates, neighbourhood: Neighbourhood
    ) -> tuple[Coordinates, ...]:
        radius = radius_of(neighbourhood, self.in_words)
        return _steps(radius, is_a_cube=len(neighbourhood) == len(moore(radius)))

    def centre(self, position: Coordinates) -> tuple[float, float]:
        """The layers lie side by side, with a gap, in as many rows as make a wide picture."""
        x, y, z = (n - first for n, first in zip(position, self.origin, strict=True))
        across, down = self.width + 1, self.height + 1
        in_a_row = self.depth
        if self.depth * across > 4 * down:
            in_a_row = max(round((1.5 * self.depth * down / across) ** 0.5), 1)
        return x + z % in_a_row * across, y + z // in_a_row * down

    def with_boundary(self, boundary: Boundary) -> Self:
        if boundary_name(boundary) is None:
            raise needs_a_rectangle("a boundary of your own", self.in_words())
        return super().with_boundary(boundary)

    def in_words(self) -> str:
        return f"in a box {super().in_words()}"


@lru_cache(maxsize=64)
def _steps(radius: int, *, is_a_cube: bool) -> tuple[Coordinates, ...]:
    """Return the steps to a cube of cells, or else to a diamond, layer by layer."""
    check_wide_radius(radius)
    distance = max if is_a_cube else sum
    every_step = product(range(-radius, radius + 1), repeat=3)
    return tuple(s[::-1] for s in every_step if 0 < distance(map(abs, s)) <= radius)
