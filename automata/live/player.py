"""Player: what a window, a notebook widget or a web page does, with no toolkit in it."""

from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from attrs import evolve

from automata import looks
from automata.core.agent_cell import AgentCell
from automata.core.controller import Controller, controller_of
from automata.errors import AutomataError, positive_number
from automata.guards import grid_of
from automata.lab.explaining import explain
from automata.live.controls import Brush, Slider, slider_for
from automata.origins import learners_line
from automata.parameters import is_number, parameters
from automata.records.snapshot import Snapshot
from automata.view.frame import Frame, frame_of, stacked
from automata.view.theme import theme_called

SPEEDS = (1, 2, 3, 5, 10, 20, 30, 60)
CHART_LENGTH = 200
#: The generations that are kept for stepping back hold at most this many cells.
MEMORY = 2_000_000


class Player:
    """Plays one controller. A view calls these methods, then draws `frame()`."""

    def __init__(
        self, game: Controller[Any], theme: str = "default", speed: float = 10
    ) -> None:
        self._grid = grid_of(game, "play()")
        self.game = game
        #: The game, and then its ground if it has one.
        self._layers = [game]
        if self._grid.ground is not None:
            self._layers.append(controller_of(self._grid.ground))
        self.theme = theme_called(theme)
        #: Generations a second.
        self.speed = positive_number(speed, "The speed")
        self.playing = False
        #: An error or an explanation, for the view to show.
        self.message = ""
        #: The name of the state or kind that a click draws.
        self.brush = list(self.brushes())[:2][-1]
        #: The census of recent generations or, for a board of numbers, their means.
        self.chart: deque[tuple[int, Mapping[str, float]]] = deque(maxlen=CHART_LENGTH)
        depth = min(max(MEMORY // (game.width * game.height), 1), 500)
        self._past: deque[Snapshot] = deque(maxlen=depth)
        self._trail: deque[tuple[int, Frame]] = deque(
            maxlen=min(max(game.width // 2, 8), 400)
        )
        self._stroke: tuple[Brush, tuple[int, int]] | None = None
        self._start = game.census()
        self.catch_up()

    # Time.

    def toggle(self) -> None:
        """Play if paused, and pause if playing."""
        self.playing = not self.playing

    def step(self) -> None:
        with self.showing_errors():
            before = self.game.snapshot()
            if self.game.height == 1:  # This row stays in the picture, drawn or not.
                _keep(self._trail, before.generation, frame_of(self.game, self.theme))
            self.game.step()
            self._past.append(before)

    def back(self) -> None:
        """Pause, and undo the last step, clearing or randomising."""
        self.playing = False
        with self.showing_errors():
            if self._past:
                self.game.restore(self._past.pop())

    def set_speed(self, speed: float) -> None:
        self.speed = positive_number(speed, "The speed")

    def faster(self) -> None:
        self.speed = next((speed for speed in SPEEDS if speed > self.speed), self.speed)

    def slower(self) -> None:
        self.speed = next(
            (speed for speed in SPEEDS[::-1] if speed < self.speed), self.speed
        )

    # Editing.

    def clear(self) -> None:
        """Clear the layer that the brush draws on."""
        with self.showing_errors():
            self._past.append(self.game.snapshot())
            self._layer().clear()

    def randomise(self) -> None:
        """Fill the brush's layer afresh. Agents come in the numbers that they started with."""
        with self.showing_errors():
            self._past.append(self.game.snapshot())
            layer, area = self._layer(), self.game.width * self.game.height
            kinds = list(looks.brushes(grid_of(layer)).items())[1:]
            shares = {kind: self._start.get(name, 0) / area for name, kind in kinds}
            agents = issubclass(layer.cell_type, AgentCell) and any(shares.values())
            layer.randomise(shares if agents else 0.35)

    def _layer(self) -> Controller[Any]:
        brush = self.brushes().get(self.brush)
        return brush.layer if brush else self.game

    def brushes(self) -> dict[str, Brush]:
        """Return what can be drawn, by name. The first is blank, and the ground's are last."""
        found: dict[str, Brush] = {}
        for layer in self._layers:
            values = looks.brushes(grid_of(layer))
            prefix = "" if layer is self.game else f"{layer.cell_type.__name__} "
            blank = next(iter(values.values()))
            found |= {prefix + n: Brush(layer, v, blank) for n, v in values.items()}
        return found

    def choose_brush(self, name: str) -> None:
        if name in self.brushes():
            self.brush = name

    def press(self, x: int, y: int) -> None:
        """Start a stroke. It draws with the brush, or rubs out if the cell has that."""
        self._stroke = None
        if at := self._on_board(x, y):
            with self.showing_errors():
                brush = self.brushes()[self.brush]
                if brush.is_at(at):
                    brush = evolve(brush, value=brush.blank)
                self._stroke = (brush, (x, y))
            self.drag(x, y)

    def drag(self, x: int, y: int) -> None:
        """Carry the stroke on to a cell, leaving no gaps however fast the hand is."""
        if self._stroke is None:
            return
        brush, (x0, y0) = self._stroke
        self._stroke = (brush, (x, y))
        length = max(abs(x - x0), abs(y - y0), 1)
        with self.showing_errors():
            for n in range(1, length + 1):
                if at := self._on_board(
                    round(x0 + (x - x0) * n / length), round(y0 + (y - y0) * n / length)
                ):
                    brush.layer[at] = brush.value

    def explain(self, x: int, y: int) -> None:
        """Pause, and say why a cell will do what it does next."""
        if at := self._on_board(x, y):
            self.playing = False
            with self.showing_errors():
                self.message = str(explain(self.game, *at))

    def _on_board(self, x: int, y: int) -> tuple[int, int] | None:
        """Return the position that a cell of the frame shows, if it shows one."""
        if self.game.height == 1:  # Every row of the space-time picture stands for it.
            y = 0 if 0 <= y < (self._trail.maxlen or 0) else -1
        return (
            (x, y) if 0 <= x < self.game.width and 0 <= y < self.game.height else None
        )

    # Parameters.

    def sliders(self) -> list[Slider]:
        agents = issubclass(self.game.cell_type, AgentCell)
        kinds = list(self._grid.legend.values) if agents else [self.game.cell_type]
        kinds += [ground.cell_type for ground in self._layers[1:]]
        return [
            slider_for(kind, name, value)
            for kind in kinds
            for name, value in parameters(kind).items()
            if is_number(value) and name != "blank"
        ]

    def slide(self, slider: Slider, value: float) -> None:
        with self.showing_errors():
            self.game.set_params(
                slider.kind, **{slider.name: round(value) if slider.whole else value}
            )

    # Looking.

    def frame(self) -> Frame:
        """Return the board. A board of one row is shown below its recent past."""
        frame = frame_of(self.game, self.theme)
        if self.game.height > 1:
            return frame
        _keep(self._trail, self.game.generation, frame)
        blank = evolve(frame, cells=[0] * frame.width)
        rows = [row for _, row in self._trail]
        return stacked(rows + [blank] * ((self._trail.maxlen or 0) - len(rows)))

    def status(self) -> str:
        return looks.heading(self.game)

    def series(self) -> list[tuple[str, Any, list[float]]]:
        """Return the name, colour and recent values of the first few things to chart."""
        _, latest = self.chart[-1]
        are_means = any(isinstance(value, float) for value in latest.values())
        if are_means:
            colours: Mapping[str, Any] = looks.colours_of_means(latest)
            names = list(latest)[:9]
        else:
            colours = looks.colours_by_name(self._grid)
            below = looks.ground_census(self._grid)
            above = [name for name in latest if name not in below]
            names = above[1:9] + looks.worth_naming(below)
        return [
            (
                name,
                colours[name],
                [census.get(name, 0) for _, census in self.chart],
            )
            for name in names
            if name in colours
        ]

    def catch_up(self) -> None:
        """Take in whatever has happened to the board, here or at a prompt."""
        grid = self._grid
        if means := looks.means(grid):
            _keep(self.chart, grid.generation, means)
        else:
            census = self.game.census() | looks.ground_census(grid)
            _keep(self.chart, grid.generation, census)

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        """Pause and show an error, where a script would stop. The board is kept."""
        self.message = ""
        try:
            yield
        except Exception as error:
            self.fail(error)
        self.catch_up()

    def fail(self, error: Exception) -> None:
        self.playing = False
        self.message = describe(error)


def describe(error: BaseException) -> str:
    """Return an error as text, with the last line of the learner's own code in it."""
    lines = [
        str(error)
        if isinstance(error, AutomataError)
        else f"{type(error).__name__}: {error}"
    ]
    if line := learners_line(error):
        lines.append(line)
    return "\n".join([*lines, *getattr(error, "__notes__", [])])


def _keep(recent: deque[tuple[int, Any]], generation: int, item: object) -> None:
    """Add an item for this generation, and forget any that it overtakes."""
    while recent and recent[-1][0] >= generation:
        recent.pop()
    recent.append((generation, item))
