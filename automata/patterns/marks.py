"""The marks that people use for dead and live cells, when no board says otherwise."""

from collections.abc import Set

from automata.errors import BadValueError

DEAD, ALIVE = "□.·_-0⬜○", "■Oo*#Xx@1█⬛●"
USUAL = dict.fromkeys(DEAD, 0) | dict.fromkeys(ALIVE, 1)


def meanings(used: Set[str]) -> dict[str, int]:
    """Return the state that each mark stands for, in a picture that has those `used`."""
    dead, alive = ([mark for mark in side if mark in used] for side in (DEAD, ALIVE))
    if not alive and dead in ([".", "0"], ["·", "0"], ["_", "0"], ["-", "0"]):
        return USUAL | {"0": 1}  # Beside a fainter mark, a zero is meant as an O.
    for marks, others, meaning in [(alive, dead, "alive"), (dead, alive, "dead")]:
        both = f"{' and '.join(map(repr, marks))} all usually mean {meaning}"
        both = both.replace(" all ", " both ") if len(marks) == 2 else both
        if len(marks) > 1 and not others and "" not in used:
            raise BadValueError(
                f"The marks {both}. Which is dead, and which is alive? "
                "Write . for dead and O for alive."
            )
        if len({mark.lower() for mark in marks}) > 1:
            zero = (
                "For a live cell, type the letter O, not a zero. "
                if "0" in marks
                else ""
            )
            raise BadValueError(
                f"The marks {both}. {zero}If they are one state, write only one of them. "
                "If not, place the picture on a board that has them as its symbols."
            )
    return USUAL
