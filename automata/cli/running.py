"""One run of ``automata run``: the steps, the files, and what is worth saying."""

import io
import sys
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

import click

from automata import AgentCell, Controller, plot
from automata.board.counting import census
from automata.board.history import Recorder
from automata.board.showing.text import in_full
from automata.cli.ctrl_c import first_ctrl_c_waits
from automata.cli.outputs import PLOTS, Outputs
from automata.core.base_controller import grid_of
from automata.display.animation import Film
from automata.display.players.pace import TOP_SPEED
from automata.display.players.player import Player
from automata.files.saving import PICTURES, RUN, check_can_save
from automata.mistakes.whose_code import is_ours
from automata.storage import suffix_of, write_whole

#: On a terminal, a long run goes as fast as it must to end in about this many seconds.
SECONDS_TO_WATCH = 10


class Run:
    """Steps a controller, and keeps what the command was asked to keep."""

    def __init__(
        self, game: Controller[Any], generations: int, outputs: Outputs
    ) -> None:
        self.game, self.generations, self.outputs = game, generations, outputs
        recorder = Recorder(game, {})
        self.history = recorder.history
        self.film: Film | None = None
        #: Things to tell the user once the run is over.
        self.remarks: list[str] = []
        #: Each is called at every generation, the first included.
        self.observers: list[Callable[[], None]] = []
        self._living: set[str] = set()
        if outputs.history or outputs.plot:
            self.observers.append(recorder.record)
        if outputs.suffix == ".gif":
            speed = 10 if outputs.speed is None else outputs.speed
            self.film = Film(game, generations + 1, outputs.scale, outputs.theme, speed)
            self.observers.append(self.film.shoot)
        elif outputs.out:
            check_can_save(game, outputs.out, outputs.scale, outputs.theme)
        if issubclass(game.cell_type, AgentCell):
            self.observers.append(self._notice_extinctions)

    def go(self) -> None:
        game, outputs = self.game, self.outputs
        space_time = grid_of(game).geometry.is_one_row and outputs.suffix in PICTURES
        if space_time:
            outputs.save(game, self.generations)
        self._observe()
        has_run = False
        try:
            live = sys.stdout is not None and sys.stdout.isatty() and self._watch()
            if not live:
                self._step(self.generations)
            has_run = True
            self._keep_history()
        except BaseException as error:
            # After an error too, a saved run is of use: it is the board that went wrong.
            is_wanted = isinstance(error, KeyboardInterrupt) or outputs.suffix == RUN
            if is_wanted and outputs.out and not space_time:
                self._save(outputs.out, has_stopped=True)
            if not has_run:
                self._keep_history()
            raise
        # The board goes last, as it alone can turn out to be too big for its format.
        if outputs.out and not space_time:
            self._save(outputs.out)
        if not live:
            click.echo(in_full(game))
        for remark in self.remarks:
            click.echo(remark, err=True)

    def _keep_history(self) -> None:
        if self.outputs.history:
            self.history.to_csv(self.outputs.history)
        if self.outputs.plot:
            self._plot(self.outputs.plot)

    def _save(self, path: str, *, has_stopped: bool = False) -> None:
        with first_ctrl_c_waits():
            if self.film:
                write_whole(path, self.film.gif())
            else:
                self.outputs.save(self.game)
            if has_stopped:
                said = (
                    f"Stopped at generation {self.game.generation}, and saved {path}."
                )
                click.echo(said, err=True)

    def _watch(self) -> bool:
        """Show the run live, and say whether this terminal could."""
        from rich.console import Console

        from automata.display.players import terminal

        outputs, console = self.outputs, Console()
        if not terminal.can_redraw(console):
            return False
        speed = outputs.speed
        if outputs.out or outputs.history or outputs.plot:
            speed = TOP_SPEED  # The files are what is wanted, so do not dawdle.
        elif speed is None:
            speed = max(10, self.generations / SECONDS_TO_WATCH)
        terminal.show(
            Player(self.game, outputs.theme, speed),
            self.generations,
            self._step,
            console,
        )
        return True

    def _plot(self, path: str) -> None:
        from matplotlib.figure import Figure

        figure, data = Figure(figsize=(7, 3.6), layout="constrained"), io.BytesIO()
        plot(self.history, ax=figure.subplots())
        figure.savefig(data, format=suffix_of(path, PLOTS)[1:], dpi=150)
        write_whole(path, data.getvalue())

    def _observe(self) -> None:
        for observer in list(self.observers):
            observer()

    def _step(self, generations: int) -> None:
        # Ctrl-C undoes a generation, but not what a learner's own step() does round it.
        must_finish = self.outputs.out and not is_ours(type(self.game))
        while generations and (self.observers or must_finish):
            with first_ctrl_c_waits() if must_finish else nullcontext():
                self.game.step()
            self._observe()
            generations -= 1
        self.game.step(generations)

    def _notice_extinctions(self) -> None:
        species = list(census(grid_of(self.game)).items())[1:]
        living = {name for name, count in species if count}
        for name in sorted(self._living - living):
            self.remarks.append(
                f"{name} died out in generation {self.game.generation}."
            )
        self._living = living
