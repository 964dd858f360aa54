"""Network: nodes, and the links between them."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import chain, islice
from math import isfinite
from typing import Any, Self

from automata.core.garbage_collector import collector_paused
from automata.core.neighbourhood import Neighbourhood, radius_of
from automata.core.spaces.space import NumberedSpace, Space
from automata.mistakes import in_networks
from automata.mistakes.in_geometry import MAX_CELLS

Point = tuple[float, float]


class Network(NumberedSpace):
    """Nodes and links. Each node is a position, and its links lead to its neighbours.

    It takes a copy of the links, so a later change to `graph` does not reach it.

    >>> friends = Network({"ann": ["bo", "cy"], "bo": ["ann"], "cy": []})
    >>> game = Life(space=friends)
    >>> game["bo"] = True
    >>> game
    Life on a network of 3 nodes, generation 0, 1 alive
    ann □ → bo, cy
     bo ■ → ann
     cy □

    Args:
        graph: A NetworkX graph, or any mapping from each node to its neighbours. A node
            is anything hashable. A link goes one way, unless both of its ends list it.
        layout: Where to draw the nodes, as ``{node: (x, y)}`` with y going up, as NetworkX
            has it. Without it they are laid out by NetworkX if that is installed, and
            otherwise in a circle.
    """

    #: The nodes, in the order that they were given.
    nodes: tuple[Hashable, ...]
    #: For each node, the indices of its neighbours.
    links: tuple[tuple[int, ...], ...]
    #: For each node, where it is drawn. It is None if that was not said.
    centres: tuple[Point, ...] | None

    def __init__(self, graph: Any, layout: Mapping[Any, Any] | None = None) -> None:
        in_networks.check_is_a_graph(graph, layout)
        centre = (lambda node: None) if layout is None else layout.get
        self._read(graph, graph.__getitem__, centre, "the graph")
        if layout is not None and self.centres is None:
            raise in_networks.not_a_point(self.nodes[0], None)
        if self.centres:  # In a picture, y goes down.
            self.centres = tuple((x, -y) for x, y in self.centres)

    @classmethod
    def of(cls, space: Space) -> Self:
        """Return the positions and the links that any space has now, as a network."""
        network, who = cls.__new__(cls), type(space).__name__
        network._read(space.positions(), space.neighbours, space.centre, who)
        return network

    @collector_paused
    def _read(
        self,
        nodes: Any,
        neighbours: Callable[[Any], Any],
        centre: Callable[[Any], Any],
        who: str,
    ) -> None:
        in_networks.check_has_positions(nodes, who)
        if isinstance(nodes, set | frozenset):
            nodes = _in_a_steady_order(nodes)
        self.nodes = tuple(islice(nodes, MAX_CELLS + 1))
        self._indices = in_networks.as_indices(self.nodes, who)
        self.links = tuple(self._links_of(n, neighbours(n), who) for n in self.nodes)
        points = [centre(node) for node in self.nodes]
        is_said = any(point is not None for point in points)
        self.centres = tuple(map(_as_point, self.nodes, points)) if is_said else None

    def _links_of(self, node: Hashable, others: Any, who: str) -> tuple[int, ...]:
        if not isinstance(others, Iterable):
            raise in_networks.not_neighbours(node, others, who)
        links = []
        for other in others:
            try:
                links.append(self._indices[other])
            except (KeyError, TypeError):
                raise in_networks.link_to_nowhere(node, other, others, who) from None
        # The order of a set can differ between processes, and a seed must give one run.
        return tuple(sorted(links) if isinstance(others, set | frozenset) else links)

    @property
    def area(self) -> int:
        return len(self.nodes)

    @property
    def shape(self) -> Hashable:
        return self.nodes

    def position(self, index: int) -> Hashable:
        return self.nodes[index]

    def index(self, position: object) -> int:
        try:
            return self._indices[position]
        except (KeyError, TypeError):
            raise in_networks.no_such_node(position, self.nodes) from None

    def around(self, index: int, neighbourhood: Neighbourhood) -> Sequence[int]:
        """A radius above 1 takes in each node within that many links, the nearest first."""
        radius = radius_of(neighbourhood, self.in_words)
        if radius == 1:
            return self.links[index]
        reached, newest = {index: None}, [index]
        for _ in range(radius):
            further = chain.from_iterable(self.links[node] for node in newest)
            newest = [node for node in dict.fromkeys(further) if node not in reached]
            reached.update(dict.fromkeys(newest))
        return list(reached)[1:]

    def centre(self, position: Any) -> Point | None:
        return self.centres[self.index(position)] if self.centres else None

    def in_words(self) -> str:
        return f"on a network of {self.area:,} {'node' if self.area == 1 else 'nodes'}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Network) and all(
            getattr(self, part) == getattr(other, part)
            for part in ("nodes", "links", "centres")
        )

    def __hash__(self) -> int:
        return hash((self.area, self.nodes[0], self.links[0]))

    def __deepcopy__(self, memo: object) -> Self:
        return self  # It never changes.

    def __repr__(self) -> str:
        links = sum(map(len, self.links))
        return f"<Network of {self.area:,} nodes, with {links:,} neighbours in all>"


def _in_a_steady_order(nodes: Iterable[Any]) -> list[Hashable]:
    try:
        return sorted(nodes)
    except TypeError:  # They are of several types.
        return sorted(nodes, key=repr)


def _as_point(node: Hashable, point: Any) -> Point:
    try:
        x, y = map(float, point)
    except (TypeError, ValueError):
        raise in_networks.not_a_point(node, point) from None
    if not (isfinite(x) and isfinite(y)):
        raise in_networks.not_a_point(node, point)
    return x, y
