"""A patch of real cells, against which the answers of the stand-ins are checked.

A stand-in is a good copy of a cell, but not a perfect one. It is of a subclass, and there is
one for each offset, whereas beside a mirror two offsets can lead to the same cell.
"""

from collections.abc import Mapping
from random import Random
from typing import Any

from automata.core.catalogues.states import Listed
from automata.core.fields import link, set_field
from automata.core.geometry import Geometry
from automata.core.neighbourhood import Neighbourhood, Offset
from automata.core.parameters.in_force import in_force
from automata.core.parameters.of_a_board import Parameters
from automata.core.stages import NEXT_STATE
from automata.mistakes.slips import Neighbours
from automata.mistakes.whose_code import pass_on_a_timeout
from automata.rules.probing.situation import Question, Result


class Patch:
    """Answers as a grid does, but makes only the cells that one cell asks for."""

    stepping, generation = True, 0

    def __init__(
        self,
        parameters: Parameters,
        catalogue: Listed,
        geometry: Geometry,
        position: tuple[int, int],
        states: Mapping[Offset, int],
        luck: float = 0.5,
        stage: str = NEXT_STATE,
    ) -> None:
        """Put the state numbers round a position. Every random number will be `luck`."""
        self.parameters, self.catalogue, self.geometry = parameters, catalogue, geometry
        self.cell_type = next(iter(parameters.classes))
        self.rng, self.stage = _Loaded(luck), stage
        self._centre = geometry.index(position)
        self._states = {self._index(at): state for at, state in states.items()}
        self._cells: dict[int, Any] = {}

    @in_force
    def result(self) -> Result:
        """Ask the real cell at the centre, as a step would."""
        cell, shape = self.cell_at(self._centre), self.geometry.neighbourhood
        set_field(cell, "neighbours", self.neighbours_in(self._centre, shape))
        try:
            answer = getattr(cell, self.stage)()
            return self.catalogue.numbers[self.catalogue.as_answer(answer)]
        except Exception as error:
            pass_on_a_timeout(error)
            return error

    def answer(self, question: Question) -> int:
        """Return what a stand-in should be told, for it to be in the same situation."""
        sort, about = question
        if sort == "state":
            return self._states.get(self._index(about), 0)
        if sort == "count":
            around = self.geometry.around(self._centre, self.geometry.neighbourhood)
            return [self._states.get(index, 0) for index in around].count(about)
        if sort == "chance":
            return bool(self.rng.random() < about[0])
        return self._index((about, 0) if sort == "column" else (0, about)) is not None

    def _index(self, offset: Offset) -> int | None:
        return self.geometry.rectangle("neighbour(dx, dy)").beside(
            self._centre, *offset
        )

    # What a cell asks of its grid.

    def cell_at(self, index: int) -> Any:
        if index not in self._cells:
            cell = self._cells[index] = self.cell_type()
            set_field(cell, "state", self.catalogue.states[self._states.get(index, 0)])
            link(cell, self, index)  # type: ignore[arg-type]
        return self._cells[index]

    def note(self, clue: str) -> None:
        """Do nothing, since a patch is never asked if it has settled."""

    def note_the_edge(self) -> None:
        """Do nothing, since a patch never grows."""

    def neighbours_in(self, index: int, shape: Neighbourhood) -> tuple[Any, ...]:
        return Neighbours(map(self.cell_at, self.geometry.around(index, shape)))


class _Loaded:
    """A random number generator that always gives the same number."""

    def __init__(self, luck: float) -> None:
        self._luck = luck

    def random(self) -> float:
        return self._luck


def near_an_edge(geometry: Geometry, reach: int, rng: Random) -> tuple[int, int]:
    """Return a position at random, from those that can see past an edge or nearly."""

    def coordinate(length: int) -> int:
        distance = min(rng.randint(0, reach), length - 1)
        return rng.choice([distance, length - 1 - distance])

    return coordinate(geometry.width), coordinate(geometry.height)
