"""The models that ``automata run NAME`` knows."""

from collections.abc import Callable
from typing import Any

from attrs import frozen

from automata import Cell, Controller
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

    Every argument has a default. Most scenes of state cells also take ``fast=True``,
    which gives a `FastController`.
    """

    description: str
    scene: Callable[..., Controller[Any]]

    @property
    def size(self) -> tuple[int, int]:
        """The usual width and height."""
        width, height, *_ = self.scene.__defaults__ or ()
        return width, height

    @property
    def kinds(self) -> tuple[type[Cell], ...]:
        """The usual classes of the cells."""
        return (self.scene.__defaults__ or ())[2:]


GALLERY = {
    "wator": Model("fish and sharks that rise and fall", wator.scene),
    "dewdney": Model("Wa-Tor by its first rules, of 1984", dewdney.scene),
    "orcas": Model("Wa-Tor with a third species", orcas.scene),
    "seasons": Model("Wa-Tor with summers and winters", seasons.scene),
    "elementary": Model("one row under rule 30, or any other", elementary.scene),
    "highlife": Model("a pattern that copies itself", highlife.scene),
    "seeds": Model("an explosion from three cells", seeds.scene),
    "day-and-night": Model("light and dark on equal terms", day_and_night.scene),
    "brians-brain": Model("nerves that fire and rest", brians_brain.scene),
    "forest-fire": Model("growth, lightning and fire", forest_fire.scene),
    "sandpile": Model("avalanches of every size", sandpile.scene),
    "langtons-ant": Model("chaos, and then a highway", langtons_ant.scene),
    "ising": Model("a magnet, near the heat that undoes it", ising.scene),
    "schelling": Model("households that sort themselves", schelling.scene),
    "epidemic": Model("infection and recovery (SIR)", epidemic.scene),
    "gray-scott": Model("two chemicals that draw a maze", gray_scott.scene),
    "lenia": Model("a soft creature that swims", lenia.scene),
    "waves": Model("ripples on a pond", waves.scene),
    "falling-sand": Model("grains that pour and pile up", falling_sand.scene),
    "wireworld": Model("electrons that meet two diodes", wireworld.scene),
    "wolf-sheep": Model("wolves, sheep and the grass under them", wolf_sheep.scene),
    "sugarscape": Model("foragers on two hills of sugar", sugarscape.scene),
    "ants": Model("trails of scent from food to nest", ants.scene),
    "wealth": Model("fair gifts, and unfair fortunes", wealth.scene),
    "ant-on-ground": Model(
        "Langton's ant, with its tiles as ground", ant_on_ground.scene
    ),
    "boltzmann": Model("wealth, among people who share cells", boltzmann.scene),
    "pasture": Model("wolves and sheep that share cells", pasture.scene),
    "flock": Model("birds that agree on a heading", flock.scene),
    "voter": Model("opinions that spread in a small world", voter.scene),
    "network-epidemic": Model(
        "an outbreak on a random network", network_epidemic.scene
    ),
}
