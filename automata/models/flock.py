"""Vicsek's flock: each bird heads the way that those near it do, give or take some noise."""

from cmath import phase, rect
from colorsys import hsv_to_rgb
from math import hypot, tau
from typing import Unpack

from attrs import frozen

from automata import AgentCell, Colour, Controller, Move, Options, Stay, TickResult


class Sky(AgentCell):
    pass


@frozen
class Bird(AgentCell):
    """Its exact position is in its fields. The board only helps it to find those nearby."""

    stages = ("look", "fly")  # So all have looked before any has turned.
    noise = 0.5  # It errs by up to half of this, in radians, either way.
    speed = 0.3

    east: float = 0.5
    south: float = 0.5
    heading: float = 0.0
    next_heading: float = 0.0

    def look(self) -> TickResult:
        near = [self, *self.here(Bird), *self.neighbours_of(Bird)]
        pull = sum(rect(1, bird.heading) for bird in near if self.distance(bird) < 1)
        error = self.noise * self.rng.uniform(-0.5, 0.5)
        return Stay(self.replace(next_heading=phase(pull) + error))

    def distance(self, other: "Bird") -> float:
        sky = self.controller
        across, down = abs(self.east - other.east), abs(self.south - other.south)
        return hypot(min(across, sky.width - across), min(down, sky.height - down))

    def fly(self) -> TickResult:
        sky, step = self.controller, rect(self.speed, self.next_heading)
        # Only the fraction is taken from its fields, since a brush may put it anywhere.
        east = (self.x + self.east % 1 + step.real) % sky.width
        south = (self.y + self.south % 1 + step.imag) % sky.height
        bird = self.replace(east=east, south=south, heading=self.next_heading)
        return Move(sky[int(east) % sky.width, int(south) % sky.height], bird)

    @property
    def colour(self) -> Colour:
        red, green, blue = hsv_to_rgb(
            round(self.heading / tau * 12) % 12 / 12, 0.7, 220
        )
        return int(red), int(green), int(blue)


def alignment(sky: Controller[AgentCell]) -> float:
    """Return 1 if all the birds head one way, and about 0 if they head every way."""
    headings = [rect(1, bird.heading) for bird in sky.agents(Bird)]
    return abs(sum(headings)) / max(len(headings), 1)


def scene(
    width: int = 20,
    height: int = 15,
    bird: type[Bird] = Bird,
    **options: Unpack[Options],
) -> Controller[AgentCell]:
    usual: Options = {"capacity": None, "boundary": "torus"}
    sky: Controller[AgentCell] = Controller(Sky, width, height, **usual | options)
    uniform = sky.scatter(bird, 0).rng.uniform
    for _ in range(width * height):
        east, south = uniform(0, width), uniform(0, height)
        new = bird(east=east, south=south, heading=uniform(0, tau))
        sky.add(new, at=(int(east), int(south)))
    return sky
