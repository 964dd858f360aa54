"""The board that a rule may name after a colon, as in ``B3/S23:T30,20``."""

import re

from attrs import frozen

from automata.errors import BadValueError

# Golly has no mirror, so it refuses that one and cannot mistake it for another.
LETTERS = {"fixed": "P", "torus": "T", "mirror": "Mirror"}
_BOUNDARIES = {letter.upper(): name for name, letter in LETTERS.items()}


@frozen
class Board:
    """A size and a boundary. Golly counts positions from the middle of it."""

    width: int
    height: int
    boundary: str

    def __str__(self) -> str:
        return f":{LETTERS[self.boundary]}{self.width},{self.height}"


def plain_board(rule: str | None) -> Board | None:
    """Return the board that `rule` names, if it is one that we can run."""
    suffix = (rule or "").partition(":")[2].strip().upper()
    match = re.fullmatch(r"(P|T|MIRROR)(\d{1,18})(?:, ?(\d{1,18}))?", suffix)
    if not match:
        return None
    width, height = int(match[2]), int(match[3] or match[2])
    return Board(width, height, _BOUNDARIES[match[1]]) if width and height else None


def split_rule(rule: str) -> tuple[str, Board | None]:
    """Return the rule proper and its board, refusing boards that we cannot run."""
    proper, _, suffix = rule.partition(":")
    board = plain_board(rule)
    if suffix and not board and not re.fullmatch(r"(?i)[PT]0(,0)?", suffix.strip()):
        raise BadValueError(
            f"The board :{suffix[:40]} of the rule {rule[:80]!r} cannot be run. "
            "The boards that can are a finite plane, such as :P30,20, "
            "and a plain torus, such as :T30,20."
        )
    return proper.strip(), board
