"""The plan of each space that is not a rectangle: nodes and links, triangles, or layers."""

from cmath import rect
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from itertools import pairwise
from math import dist, tau
from weakref import WeakKeyDictionary

from automata.core.spaces.box import Box
from automata.core.spaces.network import Network
from automata.core.spaces.space import NumberedSpace
from automata.core.spaces.triangles import HEIGHT, Triangles, points_up
from automata.pictures.plan import DISC, Plan, Point

#: NetworkX would take too long to lay out a network that has more nodes than this.
MOST_LAID_OUT = 1000
#: A network is at most this many discs across. In a bigger one they overlap.
WIDEST = 140
#: The side of a triangle that has about the area of a square cell.
SIDE = 1.5

_plans: WeakKeyDictionary[NumberedSpace, Plan] = WeakKeyDictionary()


def plan_of(space: NumberedSpace) -> Plan | None:
    """Return where a space's cells are drawn, or None if they are plain rows of squares."""
    if not isinstance(space, Network | Triangles | Box):
        return None
    if space not in _plans:
        if isinstance(space, Network):
            _plans[space] = _of_network(space)
        else:
            _plans[space] = (
                _of_box(space) if isinstance(space, Box) else _of_rows(space)
            )
    return _plans[space]


def _of_rows(space: Triangles) -> Plan:
    positions = list(map(space.position, range(space.area)))
    left, top = space.origin[0] / 2 - 0.5, space.origin[1] * HEIGHT
    centres = [
        ((x - left) * SIDE, (y - top) * SIDE) for x, y in map(space.centre, positions)
    ]
    half, third = SIDE / 2, SIDE * HEIGHT / 3
    down = [(0.0, 2 * third), (-half, -third), (half, -third)]
    outlines = [down, [(dx, -dy) for dx, dy in down]]
    size = (space.width + 1) * half, space.height * SIDE * HEIGHT
    return Plan(*size, centres, outlines, bytes(map(points_up, positions)), [])


def _of_box(space: Box) -> Plan:
    centres = [
        (x + 1, y + 1)
        for x, y in map(space.centre, map(space.position, range(space.area)))
    ]
    square = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
    lines: list[tuple[Point, Point]] = []
    for x, y in centres[:: space.width * space.height]:  # Each layer gets a border.
        left, top = x - 0.65, y - 0.65
        right, bottom = left + space.width + 0.3, top + space.height + 0.3
        lines += pairwise(
            [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        )
    across, down = (max(along) + 1 for along in zip(*centres, strict=True))
    return Plan(across, down, centres, [square], bytes(space.area), lines)


def _of_network(space: Network) -> Plan:
    points = space.centres or _laid_out(space)
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    span = max(max(xs) - left, max(ys) - top) or 1
    widest = WIDEST if space.centres else min(4 * space.area**0.5 + 12, WIDEST)
    scale = min(1.7 / (_spacing(points) or span), widest / span)
    scale = max(
        scale, min(3 * space.area**0.5, 12) / span
    )  # A few nodes get more room.
    centres = [((x - left) * scale + 1.2, (y - top) * scale + 1.2) for x, y in points]
    across, down = (max(along) + 1.2 for along in zip(*centres, strict=True))
    lines = list(_lines(space, centres))
    return Plan(across, down, centres, [[]], bytes(space.area), lines)


def _laid_out(space: Network) -> Sequence[Point]:
    """Return where NetworkX puts the nodes, or else their places in a circle."""
    if 2 < space.area <= MOST_LAID_OUT and find_spec("networkx"):
        import networkx as nx

        # This came in NetworkX 3.4. Its spring_layout would need SciPy too, from 500 nodes.
        if layout := getattr(nx, "forceatlas2_layout", None):
            places = layout(
                nx.Graph(dict(enumerate(space.links))),
                max_iter=300 if space.area <= 200 else 100,
                strong_gravity=True,  # Or a node with no links would fly far off.
                gravity=0.05,
                seed=0,
            )
            return [tuple(places[node].tolist()) for node in range(space.area)]
    turns = (rect(1, tau * (n / space.area - 0.25)) for n in range(space.area))
    return [(turn.real, turn.imag) for turn in turns]


def _spacing(points: Sequence[Point]) -> float:
    """Return how far the more crowded points are from their nearest, going by a sample."""
    sample = points[:: len(points) // 30 + 1]
    gaps = sorted(
        min((dist(one, other) for other in points if other != one), default=0)
        for one in sample
    )
    return gaps[len(gaps) // 4]


def _lines(space: Network, centres: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    """Yield a line for each link, with an arrowhead if it goes only one way."""
    neighbours = list(map(set, space.links))
    for node, others in enumerate(neighbours):
        start = complex(*centres[node])
        for other in others:
            end, is_mutual = complex(*centres[other]), node in neighbours[other]
            if other == node:  # It is a small loop.
                path = [
                    start + 0.45 - 0.45j + rect(0.4, tau * n / 12) for n in range(13)
                ]
            elif is_mutual or end == start:
                path = [start, end] if node < other else []
            else:
                back = (start - end) / abs(start - end)
                tip = end + back * DISC
                path = [
                    start,
                    tip,
                    tip + back * (0.5 + 0.2j),
                    tip + back * (0.5 - 0.2j),
                    tip,
                ]
            yield from pairwise((point.real, point.imag) for point in path)
