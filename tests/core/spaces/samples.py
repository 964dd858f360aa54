"""One small space of each sort. None is square, so that a swap of x and y fails."""

from math import cos, sin, tau

from automata import Box, Network, Space, Triangles


class Ring(Space):
    def __init__(self, size):
        self.size = size

    def positions(self):
        return range(self.size)

    def neighbours(self, position):
        return [(position + step) % self.size for step in (-2, -1, 1, 2)]

    def centre(self, position):
        return cos(tau * position / self.size), sin(tau * position / self.size)


def town():
    """Its nodes are texts, some links go one way, and the last node has none."""
    names = [f"house {n}" for n in range(39)]
    links = {
        name: {names[(n * k + 1) % 39] for k in (1, 2, 7)}
        for n, name in enumerate(names)
    }
    return Network(links | {"hermit": []})


SPACES = {
    "network": town,
    "triangles": lambda: Triangles(10, 4),
    "corners": lambda: Triangles(10, 4, corners=True),
    "box": lambda: Box(5, 4, 2),
    "own": lambda: Ring(40),
}
