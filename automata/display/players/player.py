"""Player: what a window, a notebook widget or a web page does, with no toolkit in it."""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from attrs import evolve

from automata.analysis.explaining import explain
from automata.board.readings import Question
from automata.board.showing.text import heading
from automata.controller import Controller
from automata.core.base_controller import grid_of
from automata.display.players.brushes import (
    Brush,
    agents_to_scatter,
    brushes_of,
    randomise_layer,
)
from automata.display.players.charts import Readings
from automata.display.players.messages import describe
from automata.display.players.pace import Pace
from automata.display.players.past import Past
from automata.display.players.picture import GAP, Picture
from automata.display.players.sliders import Slider, sliders_of
from automata.display.players.swatches import Swatch, swatches
from automata.errors import whole_number
from automata.pictures.frame import Frame
from automata.pictures.theme import theme_called


class Player:
    """Plays one controller. A view calls these methods, and then draws what it finds."""

    def __init__(
        self,
        game: Controller[Any],
        theme: str = "default",
        speed: float = 10,
        scale: int | None = None,
        measure: Mapping[str, Question] | None = None,
    ) -> None:
        self._grid = grid_of(game, "play()")
        self.game = game
        self.theme = theme_called(theme)
        #: Pixels a cell, or None to leave that to the view.
        self.scale = (
            None if scale is None else whole_number(scale, "The scale", least=1)
        )
        self.pace = Pace(speed)
        self.past = Past(game)
        self.picture = Picture(game, self.theme)
        self.readings = Readings(game, self.theme, {} if measure is None else measure)
        #: An error, or the answer of the cell at `asked`, for the view to show.
        self.message = ""
        self.asked: tuple[int, int] | None = None
        self._first_brushes = brushes_of(game)
        self._chosen = ""
        #: The brush, the place that it has reached, and the space that the board had then.
        self._stroke: tuple[Brush, tuple[int, int], object] | None = None
        self._crossed: set[Hashable] = set()
        #: Stands for one stroke, or one move of a slider. Back undoes it all at once.
        self._gesture = object()
        self._first_agents = agents_to_scatter(game)
        self._sliders: dict[str, Slider] = {}
        self._changes_seen = 0
        self.catch_up()

    def join(self, other: "Player") -> None:
        """Play, pause and go back together with another player of the same game."""
        other.pause()
        other.pace.set_speed(self.pace.speed)
        self.pace, self.past, self._changes_seen = other.pace, other.past, 0

    # Time.

    @property
    def playing(self) -> bool:
        return self.pace.playing

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.play()

    def play(self) -> None:
        self.pace.playing = True
        self.pace.restart()

    def pause(self) -> None:
        self.pace.playing = False

    def tick(self) -> bool:
        """If it is time for the next frame, take its steps. Say whether it was."""
        is_time = self.playing and not self.pace.seconds_to_wait()
        if is_time:
            with self.acting():
                self.pace.run_frame(self.picture.step)
        return is_time

    def step(self) -> None:
        """Pause, and take one step."""
        self.pause()
        with self._acting_afresh():
            self.picture.step(1)

    def back(self) -> None:
        """Pause, and undo the last thing that was done, here or anywhere else."""
        self.pause()
        with self._acting_afresh():
            self.past.go_back()

    # Editing.

    def brushes(self) -> dict[str, Brush]:
        """Return what can be drawn. Samples of records are kept when the board is cleared."""
        return brushes_of(self.game) | self._first_brushes

    def choose_brush(self, name: str) -> None:
        self._chosen = name

    @property
    def brush(self) -> str:
        """The name of what a click draws. Back may take away the kind that was chosen."""
        names = list(self.brushes())
        return self._chosen if self._chosen in names else names[:2][-1]

    def clear(self) -> None:
        """Pause, and clear the layer that the brush draws on."""
        self.pause()
        with self._acting_afresh():
            self.brushes()[self.brush].layer.clear()

    def randomise(self) -> None:
        """Fill the layer that the brush draws on afresh."""
        with self._acting_afresh():
            brushes = self.brushes()
            layer = brushes[self.brush].layer
            randomise_layer(layer, brushes.values(), self._first_agents)

    def press(self, x: int, y: int) -> None:
        """Start a stroke. It draws with the brush, or rubs out if the cell has that.

        On a board with crowds, it adds one agent to each position that it crosses.
        """
        self.release()
        if (index := self.picture.index_at(x, y)) is not None:
            self.catch_up()
            at = self._grid.geometry.position(index)
            brush = self.brushes()[self.brush]
            if brush.is_at(at) and not brush.adds:
                brush = evolve(brush, value=brush.blank)
            self._stroke = brush, (x, y), None
            self.drag(x, y)

    def drag(self, x: int, y: int) -> None:
        """Carry the stroke on to a cell, leaving no gaps however fast the hand is."""
        if self._stroke is None:
            return
        (brush, start, old_space), space = self._stroke, self._grid.geometry.space
        self._stroke = brush, (x, y), space
        if space is not old_space:  # It has grown, so the picture has moved.
            start = x, y
        with self.acting(self._gesture):
            for at in map(space.position, self.picture.indices_along(start, (x, y))):
                if not (brush.adds and at in self._crossed):
                    self._crossed.add(at)
                    brush.layer[at] = brush.value

    def release(self) -> None:
        """End the stroke, or the move of a slider."""
        self._stroke, self._gesture, self._crossed = None, object(), set()

    def sliders(self) -> list[Slider]:
        """Return the sliders. A range never shrinks, or it would move under the hand."""
        self._sliders = {
            new.label: new.as_wide_as(self._sliders.get(new.label, new))
            for new in sliders_of(self.game)
        }
        return list(self._sliders.values())

    def slide(self, label: str, value: float) -> None:
        """Give a new value to the parameter of the slider with that label."""
        with self._acting_afresh((self._gesture, label)):
            for slider in self.sliders():
                if slider.label == label:
                    change = {slider.name: round(value) if slider.whole else value}
                    self.game.set_params(slider.kind, **change)

    # Looking.

    def explain(self, x: int, y: int) -> None:
        """Pause, and say why a cell will do what it does next."""
        if (index := self.picture.index_at(x, y)) is not None:
            self.pause()
            with self._acting_afresh():
                answer = explain(self.game, self._grid.geometry.position(index))
                self.catch_up()  # Asking may have filled a cell's cached property.
                self.say(answer, asked=self.picture.place_of(index))

    def frame(self) -> Frame:
        """Return the board. A board of one row is shown below its recent past."""
        return self.picture.with_trail(self.picture.board())

    def frame_and_legend(self) -> tuple[Frame, list[Swatch]]:
        board = self.picture.board()
        frame, legend = self.picture.with_trail(board), swatches(self._grid, board)
        return frame, [*legend, GAP] if "" in frame.owners else legend

    def status(self) -> str:
        return heading(self.game)

    # Keeping up with the board.

    def catch_up(self, gesture: object = None) -> None:
        """Take in whatever has happened to the board, here or at a prompt."""
        try:
            self.past.note(gesture)
            if self._changes_seen != self.past.changes:
                self._changes_seen = self.past.changes
                self.say("")  # It was about a board that has gone.
                self.readings.take()
        except Exception as error:  # A measure is the learner's code too.
            self.fail(error)

    @contextmanager
    def acting(self, gesture: object = None) -> Iterator[None]:
        """Do something to the board. Pause and show an error, where a script would stop."""
        self.say("")
        try:
            yield
        except (Exception, KeyboardInterrupt) as error:
            self.catch_up(gesture)
            self.fail(error)
        else:
            self.catch_up(gesture)

    def _acting_afresh(self, gesture: object = None) -> AbstractContextManager[None]:
        """As `acting`, but first note what others have done, for Back to undo apart."""
        self.catch_up()
        return self.acting(gesture)

    def say(self, message: str, asked: tuple[int, int] | None = None) -> None:
        self.message, self.asked = message, asked

    def fail(self, error: BaseException) -> None:
        self.pause()
        self.say(describe(error))
