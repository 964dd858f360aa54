"""Brian Silverman's Wireworld: electrons that run along wires."""

from enum import Enum

from automata.core.state_cell import StateCell


class Part(Enum):
    EMPTY = 0
    HEAD = 1
    TAIL = 2
    WIRE = 3


class Wireworld(StateCell[Part]):
    """A wire becomes an electron's head beside one or two heads, but not three."""

    states = Part
    symbols = ".Ht#"
    colours = ("#14171f", "#56b4e9", "#d55e00", "#8a7a2e")

    def next_state(self) -> Part:
        match self.state:
            case Part.HEAD:
                return Part.TAIL
            case Part.TAIL:
                return Part.WIRE
            case Part.WIRE if self.count(Part.HEAD) in (1, 2):
                return Part.HEAD
        return self.state
