"""The models that ``automata run NAME`` knows."""

from collections.abc import Callable
from typing import Any

from attrs import frozen

from automata import Cell, Controller, Fish, Shark
from automata.models import (
    ant_on_ground,
    ants,
    boltzmann,
    brians_brain,
    day_and_night,
    dewdney,
    elementary,
    epidemic,
    falling_sand,
    flock,
    forest_fire,
    gray_scott,
    highlife,
    ising,
    langtons_ant,
    lenia,
    network_epidemic,
    orcas,
    pasture,
    sandpile,
    schelling,
    seasons,
    seeds,
    sugarscape,
    voter,
    wator,
    waves,
    wealth,
    wireworld,
    wolf_sheep,
)


@frozen
class Model:
    """How to set up one model: ``scene(width, height, *kinds, **options)``.

    Most scenes of state cells also take ``fast=True``, which gives a `FastController`.
    """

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
    "highlife": Model(
        "a pattern that copies itself", highlife.scene, (60, 40), (highlife.HighLife,)
    ),
    "seeds": Model(
        "an explosion from three cells", seeds.scene, (60, 40), (seeds.Seeds,)
    ),
    "day-and-night": Model(
        "light and dark on equal terms",
        day_and_night.scene,
        (60, 40),
        (day_and_night.DayAndNight,),
    ),
    "brians-brain": Model(
        "nerves that fire and rest",
        brians_brain.scene,
        (60, 40),
        (brians_brain.BriansBrain,),
    ),
    "forest-fire": Model(
        "growth, lightning and fire", forest_fire.scene, (60, 40), (forest_fire.Forest,)
    ),
    "sandpile": Model(
        "avalanches of every size", sandpile.scene, (50, 50), (sandpile.Sand,)
    ),
    "langtons-ant": Model(
        "chaos, and then a highway", langtons_ant.scene, (80, 80), (langtons_ant.Ant,)
    ),
    "ising": Model(
        "a magnet, near the heat that undoes it", ising.scene, (60, 40), (ising.Spin,)
    ),
    "schelling": Model(
        "households that sort themselves",
        schelling.scene,
        (60, 40),
        (schelling.Blue, schelling.Gold),
    ),
    "epidemic": Model(
        "infection and recovery (SIR)", epidemic.scene, (60, 40), (epidemic.Person,)
    ),
    "gray-scott": Model(
        "two chemicals that draw a maze",
        gray_scott.scene,
        (60, 40),
        (gray_scott.Reactor,),
    ),
    "lenia": Model("a soft creature that swims", lenia.scene, (48, 40), (lenia.Lenia,)),
    "waves": Model("ripples on a pond", waves.scene, (60, 40), (waves.Pond,)),
    "falling-sand": Model(
        "grains that pour and pile up",
        falling_sand.scene,
        (60, 40),
        (falling_sand.FallingSand,),
    ),
    "wireworld": Model(
        "electrons that meet two diodes",
        wireworld.scene,
        (26, 9),
        (wireworld.Wireworld,),
    ),
    "wolf-sheep": Model(
        "wolves, sheep and the grass under them",
        wolf_sheep.scene,
        (60, 60),
        (wolf_sheep.Sheep, wolf_sheep.Wolf, wolf_sheep.Grass),
    ),
    "sugarscape": Model(
        "foragers on two hills of sugar",
        sugarscape.scene,
        (50, 50),
        (sugarscape.Forager, sugarscape.Sugar),
    ),
    "ants": Model(
        "trails of scent from food to nest",
        ants.scene,
        (60, 40),
        (ants.Ant, ants.Scent),
    ),
    "wealth": Model(
        "fair gifts, and unfair fortunes", wealth.scene, (30, 20), (wealth.Person,)
    ),
    "ant-on-ground": Model(
        "Langton's ant, with its tiles as ground",
        ant_on_ground.scene,
        (80, 80),
        (ant_on_ground.Ant, ant_on_ground.Tile),
    ),
    "boltzmann": Model(
        "wealth, among people who share cells",
        boltzmann.scene,
        (10, 10),
        (boltzmann.Person,),
    ),
    "pasture": Model(
        "wolves and sheep that share cells",
        pasture.scene,
        (25, 25),
        (pasture.Sheep, pasture.Wolf, pasture.Turf),
    ),
    "flock": Model(
        "birds that agree on a heading", flock.scene, (20, 15), (flock.Bird,)
    ),
    "voter": Model(
        "opinions that spread in a small world", voter.scene, (12, 10), (voter.Voter,)
    ),
    "network-epidemic": Model(
        "an outbreak on a random network",
        network_epidemic.scene,
        (15, 10),
        (network_epidemic.Contact,),
    ),
}
