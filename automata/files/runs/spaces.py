"""A space as the parts of a value in a saved run, and back."""

import struct
from collections.abc import Callable, Iterable
from itertools import chain, islice
from operator import neg
from typing import Any

from automata.core.spaces.box import Box
from automata.core.spaces.network import Network
from automata.core.spaces.rectangle import Rectangle
from automata.core.spaces.triangles import Triangles
from automata.files.runs.packing import pack, unpack
from automata.mistakes.in_geometry import MAX_CELLS, MAX_LINKS


def network_parts(network: Network) -> list[object]:
    """Return the nodes, how many neighbours each has, their indices, and any layout."""
    nodes: object = network.nodes
    if all(type(node) is int and node == n for n, node in enumerate(network.nodes)):
        nodes = range(network.area)
    parts = [
        nodes,
        _packed("I", map(len, network.links)),
        _packed("I", chain.from_iterable(network.links)),
    ]
    if network.centres:
        parts.append(_packed("d", chain.from_iterable(network.centres)))
    return parts


def network(parts: list[Any]) -> Network:
    nodes, packed_counts, packed_links, *packed_layout = parts
    if not isinstance(nodes, tuple | range) or len(nodes[: MAX_CELLS + 1]) > MAX_CELLS:
        raise ValueError(f"a network starts with a list of up to {MAX_CELLS:,} nodes")
    counts = _unpacked("I", packed_counts, len(nodes))
    if sum(counts) > MAX_LINKS:
        raise ValueError(f"a network has at most {MAX_LINKS:,} links")
    links = _unpacked("I", packed_links, sum(counts))
    if max(links, default=0) >= len(nodes) or len(set(nodes)) < len(nodes):
        raise ValueError("its nodes are not those that its links were saved with")
    others, layout = map(nodes.__getitem__, links), None
    graph = {
        node: list(islice(others, n)) for node, n in zip(nodes, counts, strict=True)
    }
    for text in packed_layout:
        numbers = _unpacked("d", text, 2 * len(nodes))
        points = zip(numbers[::2], map(neg, numbers[1::2]), strict=True)
        layout = dict(zip(nodes, points, strict=True))
    return Network(graph, layout)


def _packed(code: str, numbers: Iterable[float]) -> str:
    listed = list(numbers)
    return pack(struct.pack(f"<{len(listed)}{code}", *listed))


def _unpacked(code: str, text: str, count: int) -> tuple[Any, ...]:
    form = f"<{count}{code}"
    return struct.unpack(form, unpack(text, struct.calcsize(form)))


#: For each class of space: its name in a file, and the ways to its parts and back.
SPACES: dict[type, tuple[str, Callable[[Any], Any], Callable[[list[Any]], object]]] = {
    Network: ("network", network_parts, network),
    Rectangle: ("rectangle", lambda space: space.sizes, lambda p: Rectangle(*p)),
    Box: ("box", lambda space: space.sizes, lambda p: Box(*p)),
    Triangles: ("triangles", lambda s: (*s.sizes, s.corners), lambda p: Triangles(*p)),
}
