"""The package is spelt in British English. This helps those who spell in American."""

_BRITISH = {"neighbor": "neighbour", "color": "colour", "randomize": "randomise"}


def british(name: str) -> str:
    """Return a name as this package spells it."""
    for american, ours in _BRITISH.items():
        name = name.replace(american, ours)
    return name


def add_spelling(error: BaseException) -> None:
    """Add our spelling to the error for an attribute such as ``cell.neighbors``."""
    if isinstance(error, AttributeError) and error.name:
        ours = british(error.name)
        if ours != error.name and hasattr(type(error.obj), ours):
            # There is no full stop, since Python may add a sentence of its own.
            error.args = (f"{error}. The spelling here is {ours}",)
