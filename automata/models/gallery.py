"""The models that ``automata run NAME`` knows."""

from collections.abc import Callable
from typing import Any

from attrs import frozen

from automata import Cell, Controller, Fish, Shark
from automata.models import dewdney, elementary, orcas, seasons, wator, wireworld


@frozen
class Model:
    """How to set up one model: ``scene(width, height, *kinds, **options)``."""

    description: str
    scene: Callable[..., Controller[Any]]
    size: tuple[int, int]
    kinds: tuple[type[Cell], ...]

    def build(self, **options: Any) -> Controller[Any]:
        """Return the model at its usual size."""
        return self.scene(*self.size, *self.kinds, **options)


GALLERY = {
    "wator": Model(
        "fish and sharks that rise and fall", wator.scene, (50, 50), (Fish, Shark)
    ),
    "dewdney": Model(
        "Wa-Tor by its first rules, of 1984",
        dewdney.scene,
        (32, 14),
        (dewdney.SlowFish, dewdney.Shark),
    ),
    "orcas": Model(
        "Wa-Tor with a third species", orcas.scene, (50, 50), (Fish, Shark, orcas.Orca)
    ),
    "seasons": Model(
        "Wa-Tor with summers and winters",
        seasons.scene,
        (50, 50),
        (seasons.SeasonalFish, Shark),
    ),
    "elementary": Model(
        "one row under rule 30, or any other",
        elementary.scene,
        (201, 1),
        (elementary.ElementaryCell,),
    ),
    "wireworld": Model(
        "electrons that meet two diodes",
        wireworld.scene,
        (26, 9),
        (wireworld.Wireworld,),
    ),
}
