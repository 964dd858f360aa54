"""A player that is worked by messages, for the canvas in a notebook or a web page."""

import base64
import io
from array import array
from collections.abc import Callable, Iterable, Mapping
from contextlib import redirect_stderr, redirect_stdout
from functools import lru_cache
from itertools import chain
from typing import Any

import attrs

from automata.board.showing.figures import in_figures
from automata.core.base_controller import BaseController, grid_of
from automata.core.spaces.rectangle import Rectangle
from automata.display.players.charts import Chart
from automata.display.players.messages import lines_of
from automata.display.players.pace import SPEEDS, speed_in_words
from automata.display.players.player import Player
from automata.display.players.sliders import Slider
from automata.errors import BadValueError
from automata.pictures.colours import hex_colour
from automata.pictures.frame import DOT, Frame
from automata.pictures.plan import AGENT, DISC, LINK, Plan, Point

#: The most cells that a player shows: of a rectangle, and of any other space.
MAX_CELLS, MAX_SHAPES = 1_100_000, 130_000
MOST_PRINTED = 5000

#: All that static/player.js draws, as plain data that can be sent as JSON.
View = dict[str, Any]


class Tail(io.StringIO):
    """Keeps the end of what a rule prints, for the player to show under the board."""

    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-MOST_PRINTED:]
        return len(text)


class Remote:
    """Answers each message from static/player.js with all that it needs to draw."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self._printed = Tail()
        self._board = _board(player)
        self._actions: dict[str, Callable[..., object]] = {
            "look": player.catch_up,
            "play": player.play,
            "pause": player.pause,
            "tick": player.tick,
            "step": player.step,
            "back": player.back,
            "speed": player.pace.set_speed,
            "clear": player.clear,
            "randomise": player.randomise,
            "brush": player.choose_brush,
            "press": player.press,
            "drag": player.drag,
            "release": player.release,
            "explain": player.explain,
            "slide": player.slide,
        }

    def answer(self, message: Mapping[str, Any]) -> View:
        """Do ``{"action": name, "args": [...]}``, and return the view."""
        try:
            with redirect_stdout(self._printed), redirect_stderr(self._printed):
                self._actions[message["action"]](*message.get("args", ()))
                self._board = _board(self.player)
        except BaseException as error:  # A colour may fail, and a rule may call exit().
            self.player.fail(error)
        return self.view()

    def look(self) -> None:
        """Take in what has happened to the board. An error is raised, and not shown."""
        self.player.catch_up()
        self._board = _board(self.player)

    def view(self) -> View:
        """Return the board as it was last drawn, and the controls as they are now."""
        player, pace = self.player, self.player.pace
        return self._board | {
            "status": player.status(),
            "printed": self._printed.text,
            "message": lines_of(player.message),
            "asked": player.asked,
            "playing": player.playing,
            "wait": pace.seconds_to_wait(),
            "speed": pace.speed,
            "speeds": [(speed_in_words(s), s) for s in sorted({*SPEEDS, pace.speed})],
        }


def most_cells(game: BaseController) -> int:
    is_a_rectangle = isinstance(grid_of(game).geometry.space, Rectangle)
    return MAX_CELLS if is_a_rectangle else MAX_SHAPES


def _board(player: Player) -> View:
    space = grid_of(player.game).geometry.space
    if space.area > (most := most_cells(player.game)):
        raise BadValueError(
            f"This board is {space.in_words()}, which is past the limit of {most:,} "
            "cells for a player in a page. Use animate(), or a smaller board."
        )
    frame, legend = player.frame_and_legend()
    return {
        **picture_data(frame),
        "scale": player.scale,
        "legend": [(name, hex_colour(colour, name)) for name, colour in legend],
        "charts": [_chart(chart) for chart in player.readings.charts()],
        "brushes": list(player.brushes()),
        "brush": player.brush,
        "sliders": [_slider(slider) for slider in player.sliders()],
    }


def picture_data(frame: Frame) -> View:
    """Return what static/board.js needs to draw a frame."""
    cells = array("B" if len(frame.colours) <= 256 else "I", frame.cells)
    return {
        "width": frame.width,
        "height": frame.height,
        "cells": base64.b64encode(cells).decode(),
        "colours": list(map(hex_colour, frame.colours)),
        "theme": attrs.asdict(frame.theme),
        "hexagons": frame.hexagons,
        "backdrops": list(frame.backdrops),
        "dots": frame.dots(),
        "dot": DOT,
        "plan": frame.plan and _plan_data(frame.plan),
    }


@lru_cache(maxsize=10)
def _plan_data(plan: Plan) -> View:
    def packed(points: Iterable[Point]) -> str:
        return base64.b64encode(array("f", chain.from_iterable(points))).decode()

    return {
        "across": plan.across,
        "down": plan.down,
        "centres": packed(plan.centres),
        "outlines": plan.outlines,
        "shapes": base64.b64encode(plan.shapes).decode(),
        "lines": packed(chain.from_iterable(plan.lines)),
        "link": LINK,
        "disc": DISC,
        "agent": AGENT,
    }


def _chart(chart: Chart) -> View:
    lines = zip(chart.lines, chart.labels, chart.inks, chart.dashed, strict=True)
    up = chart.up
    return {
        "generations": chart.generations,
        "across": chart.across,
        "up": up,
        "figures": [in_figures(value) for value in up],
        "lines": [
            {"label": label, "colour": ink, "values": line.values, "dashed": dashed}
            for line, label, ink, dashed in lines
        ],
    }


def _slider(slider: Slider) -> View:
    numbers = {name: float(getattr(slider, name)) for name in ("value", "low", "high")}
    figures = in_figures(slider.value)
    return {"label": slider.label, "whole": slider.whole, "figures": figures, **numbers}
