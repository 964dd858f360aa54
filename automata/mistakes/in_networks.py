"""Mistakes in a graph, or in a learner's own Space. `who` names the one or the other."""

from collections.abc import Hashable, Iterable, Mapping, Sequence

from automata.errors import BadTypeError, BadValueError, OffBoardError, brief
from automata.mistakes.in_geometry import MAX_CELLS


def check_is_a_graph(graph: object, layout: object) -> None:
    """Refuse what does not lead from a node to its neighbours, such as a list of links."""
    if not (isinstance(graph, Mapping) or hasattr(graph, "adjacency")):
        raise BadTypeError(
            "Network() takes a NetworkX graph, or a dictionary such as "
            f'{{"a": ["b"], "b": ["a"]}}, not {brief(graph)}. From a list of links or a '
            "matrix, networkx.Graph(...) makes a graph."
        )
    if not (layout is None or isinstance(layout, Mapping)):
        raise BadTypeError(
            "The layout is a dictionary, {node: (x, y)}, such as "
            f"networkx.circular_layout(graph) returns, not {brief(layout)}."
        )


def check_has_positions(positions: object, who: str) -> None:
    if not isinstance(positions, Iterable):
        raise BadTypeError(
            f"{who}.positions() returned {brief(positions)}. Return every position, "
            "as a list or a range."
        )


def as_indices(nodes: Sequence[Hashable], who: str) -> dict[object, int]:
    """Return the index of each node, if they are hashable and all differ."""
    if not 0 < len(nodes) <= MAX_CELLS:
        raise BadValueError(
            f"A board has from 1 to {MAX_CELLS:,} positions, and {who} has "
            f"{'more' if nodes else 'none'}."
        )
    indices: dict[object, int] = {}
    for index, node in enumerate(nodes):
        try:
            first = indices.setdefault(node, index)
        except TypeError:
            raise BadTypeError(
                f"A position must be hashable, and {who} has {brief(node)}. Use a "
                "number, a text or a tuple."
            ) from None
        if first != index:
            raise BadValueError(f"{who} has the position {brief(node)} twice.")
    return indices


def not_neighbours(node: object, given: object, who: str) -> BadTypeError:
    return BadTypeError(
        f"In {who}, the neighbours of {brief(node)} are {brief(given)}. Give them as a "
        "list, which is [] if there are none."
    )


def link_to_nowhere(node: object, to: object, given: object, who: str) -> BadValueError:
    fix = "Take the link out, or add that position with [] for its neighbours"
    if isinstance(given, str):
        fix = f"Put the neighbours in a list, as in [{brief(given)}]"
    elif isinstance(to, list):
        fix = "Write it as a tuple"
    return BadValueError(
        f"In {who}, {brief(node)} has the neighbour {brief(to)}, which is not one of "
        f"the positions. {fix}."
    )


def no_such_node(given: object, nodes: Sequence[Hashable]) -> OffBoardError:
    return OffBoardError(
        f"This board has no position {brief(given)}. Its positions are "
        f"{', '.join(map(brief, nodes[:5]))}{' and so on' if len(nodes) > 5 else ''}."
    )


def not_a_point(node: object, point: object) -> BadValueError:
    return BadValueError(
        f"The place to draw {brief(node)} is {brief(point)}. Give two numbers, (x, y), "
        "for every position."
    )
