"""A player that is worked by messages, for the canvas in a notebook or a web page."""

import base64
from array import array
from collections.abc import Callable, Mapping
from math import isfinite
from typing import Any

import attrs

from automata.errors import BadValueError
from automata.live.controls import Slider
from automata.live.player import Player
from automata.view.frame import is_rgb, wrong_colour

MAX_CELLS = 1_100_000


class Remote:
    """Answers each message from static/player.js with all that it needs to draw."""

    def __init__(self, player: Player) -> None:
        game = player.game
        if game.width * game.height > MAX_CELLS:
            raise BadValueError(
                f"A {game.width}x{game.height} board is past the limit of {MAX_CELLS:,} "
                "cells for a player in a page. Use animate(), or a smaller board."
            )
        self.player = player
        self._board = self._picture()
        self._actions: dict[str, Callable[..., object]] = {
            "look": player.catch_up,
            "toggle": player.toggle,
            "tick": lambda: player.step() if player.playing else None,
            "step": player.step,
            "back": player.back,
            "speed": player.set_speed,
            "clear": player.clear,
            "randomise": player.randomise,
            "brush": player.choose_brush,
            "press": player.press,
            "drag": player.drag,
            "explain": player.explain,
            "slide": self._slide,
        }

    def _slide(self, label: str, value: float) -> None:
        for slider in self.player.sliders():
            if slider.label == label:
                self.player.slide(slider, value)

    def answer(self, message: Mapping[str, Any]) -> dict[str, Any]:
        """Do ``{"action": name, "args": [...]}``, and return the view as plain data."""
        player = self.player
        try:
            self._actions[message["action"]](*message.get("args", ()))
            self._board = self._picture()
        except Exception as error:  # A cell's colour is the learner's code too.
            player.fail(error)
        return {
            **self._board,
            "status": player.status(),
            "message": player.message,
            "playing": player.playing,
            "speed": player.speed,
            "brushes": list(player.brushes())[:30],
            "brush": player.brush,
            "sliders": [
                _plain(slider) for slider in player.sliders() if isfinite(slider.high)
            ],
        }

    def _picture(self) -> dict[str, Any]:
        frame = self.player.frame()
        cells = array("B" if len(frame.colours) <= 256 else "I", frame.cells)
        return {
            "width": frame.width,
            "height": frame.height,
            "cells": base64.b64encode(cells).decode(),
            "colours": list(map(_css, frame.colours, frame.owners)),
            "owners": list(frame.owners),
            "theme": attrs.asdict(frame.theme),
            "hexagons": frame.hexagons,
            "backdrops": list(frame.backdrops),
        }


def _plain(slider: Slider) -> dict[str, Any]:
    numbers = {name: float(getattr(slider, name)) for name in ("value", "low", "high")}
    return {"label": slider.label, "whole": slider.whole, **numbers}


def _css(colour: Any, owner: str) -> str:
    if is_rgb(colour):
        return "#" + bytes(colour).hex()
    if not isinstance(colour, str):
        raise wrong_colour(colour, owner)
    return colour  # The browser knows the names, and will say if it is not one.
