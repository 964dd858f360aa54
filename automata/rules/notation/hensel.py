"""Alan Hensel's letters, which tell apart the ways to arrange a count of neighbours.

``2a`` is two neighbours side by side, and ``2i`` is two that face each other.
"""

from collections.abc import Collection, Iterator

from automata.errors import BadValueError

#: The eight neighbours, clockwise from the north. An arrangement is a set of them.
COMPASS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))

# One arrangement for each name, as indices into COMPASS. Turn and flip it for the
# rest. The names for 5 to 8 neighbours are those of the cells that are left over.
_EXAMPLES = """
    0=
    1c=1 1e=0
    2a=01 2c=13 2e=02 2i=04 2k=03 2n=15
    3a=012 3c=135 3e=024 3i=123 3j=023 3k=025 3n=013 3q=015 3r=014 3y=035
    4a=0123 4c=1357 4e=0246 4i=0134 4j=0245 4k=0235 4n=1235 4q=0125 4r=0124
    4t=0345 4w=1245 4y=0135 4z=0145
"""


def _arrangements() -> Iterator[tuple[frozenset[int], str]]:
    for entry in _EXAMPLES.split():
        name, digits = entry.split("=")
        for turn in (0, 2, 4, 6):
            for flip in (1, -1):
                cells = frozenset((int(d) * flip + turn) % 8 for d in digits)
                yield cells, name
                if len(cells) < 4:
                    yield frozenset(range(8)) - cells, f"{8 - len(cells)}{name[1:]}"


#: The name of each of the 256 arrangements.
NAMES = dict(_arrangements())


def names_for(count: int) -> set[str]:
    return {name for cells, name in NAMES.items() if len(cells) == count}


def expand(count: int, letters: str) -> set[str]:
    """Return the names that a count means with letters such as ``ak`` or ``-ak``."""
    every = names_for(count)
    chosen = {f"{count}{letter}" for letter in letters.removeprefix("-")}
    if wrong := chosen - every:
        raise BadValueError(f"there is no arrangement {min(wrong)}")
    return chosen if letters and letters[0] != "-" else every - chosen


def spell(names: Collection[str]) -> str:
    """Return the shortest spelling of a set of names, such as ``2-a34k``."""
    text = ""
    for count in range(9):
        every = names_for(count)
        inside = "".join(sorted(name[1:] for name in every if name in names))
        outside = "".join(sorted(name[1:] for name in every if name not in names))
        if every <= set(names):
            text += str(count)
        elif inside:
            text += f"{count}{min(inside, '-' + outside, key=len)}"
    return text
