"""LifeCell: a cell that is alive or dead."""

from attrs import define

from automata.core.state_cell import StateCell


@define(eq=False, repr=False, kw_only=True)
class LifeCell(StateCell[bool]):
    """A cell that is alive or dead. It follows Conway's rule unless you override it.

    >>> class Lonely(LifeCell):
    ...     def next_state(self) -> bool:
    ...         return self.live_neighbours() == 1
    >>> print(Life(7, 1, rule=Lonely).place("O").step(3))
    ■ □ ■ □ ■ □ ■
    """

    states = (False, True)

    @property
    def alive(self) -> bool:
        """Another name for `state`. You may set it between steps."""
        return self.state

    @alive.setter
    def alive(self, value: bool) -> None:
        self.state = value

    def live_neighbours(self) -> int:
        """Return the number of neighbours that are alive."""
        # This is count(True). Most of a step is spent here, so it is spelt out.
        total = 0
        for neighbour in self.neighbours:
            if neighbour.state:
                total += 1
        return total

    def next_state(self) -> bool:
        """Return True if the cell is born, or survives, by Conway's rule."""
        count = self.live_neighbours()
        return count == 3 or (count == 2 and self.state)
