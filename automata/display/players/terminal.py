"""A board that moves in the terminal."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.text import Text

from automata import environment
from automata.board.counting import extent
from automata.board.showing.text import all_rows, rows_that_fit
from automata.core.base_controller import grid_of
from automata.display.players.pace import Pace, run_at_pace
from automata.display.players.player import Player
from automata.patterns.printing import Box, printable
from automata.pictures.colours import hex_colour
from automata.pictures.frame import Frame
from automata.pictures.image import are_dark, hex_colours, numbers

BARS = "▁▂▃▄▅▆▇█"
REDRAWS_A_SECOND = 15


def can_redraw(console: Console) -> bool:
    """Say whether a picture can be drawn over and over in one place."""
    return (
        console.is_terminal
        and not console.is_dumb_terminal
        and not console.options.ascii_only
        and not environment.only_scrolls()
    )


def show(
    player: Player,
    generations: int | None,
    step: Callable[[int], Any],
    console: Console,
) -> None:
    """Call `step` at the player's speed, and redraw in place. Ctrl-C passes through."""
    game, first = player.game, player.game.generation

    def screen() -> RenderableType:
        player.readings.take()
        return _screen(player, console, game.generation - first, generations)

    with Live(
        screen(), console=console, auto_refresh=False, vertical_overflow="crop"
    ) as live:
        try:
            pace = Pace(player.pace.speed, REDRAWS_A_SECOND)
            run_at_pace(
                pace, generations, step, lambda: live.update(screen(), refresh=True)
            )
        except KeyboardInterrupt:
            live.update(screen())
            raise


def _screen(player: Player, console: Console, done: int, total: int | None) -> Group:
    below: list[RenderableType] = list(_sparklines(player, console.width))
    room = max(console.height - len(below) - 3, 2)
    if total and done < total:
        below.append(ProgressBar(total, done, width=min(console.width, 40)))
    heading = Text(player.status(), "bold", no_wrap=True, overflow="ellipsis")
    return Group(heading, *_board(player, console, room), *below)


def _board(player: Player, console: Console, room: int) -> list[Text]:
    """Return the board in the largest cells that fit: two columns, or half a row."""
    game, frame = player.game, player.frame()
    if frame.plan:  # Characters cannot draw that, so print it as the REPL does.
        rows = rows_that_fit(grid_of(game)).splitlines()[:room]
        return [Text(row, no_wrap=True) for row in rows]
    coloured = console.color_system is not None and not console.no_color
    if (
        2 * frame.width <= console.width
        and frame.height <= room
        and (coloured or game.height > 1)
    ):
        if not coloured:
            return [Text(all_rows(grid_of(game)), no_wrap=True)]
        colours, is_dark = hex_colours(frame), are_dark(frame)
        return [
            _line(
                [
                    _two_columns(frame, colours, is_dark, i)
                    for i in range(start, start + frame.width)
                ]
            )
            for start in range(0, len(frame.cells), frame.width)
        ]
    cut = frame.width > console.width or frame.height > 2 * room
    box, what = (0, 0, frame.width, frame.height), "board"
    if cut and grid_of(game).geometry.is_endless and game.height > 1:
        box, what = extent(grid_of(game)), "pattern"
    size = console.width, 2 * (room - cut)
    lines = list(_half_blocks(frame, box, *size, coloured=coloured))
    if cut:
        lines.append(Text(f"… cut to the middle of the {what}", "dim", no_wrap=True))
    return lines


def _two_columns(
    frame: Frame, colours: list[str], is_dark: list[bool], index: int
) -> tuple[str, str]:
    """Return the text and the style of one cell. A crowd shows its size."""
    number, size = frame.cells[index], frame.crowds.get(index)
    if size is None:
        return "  ", f"on {colours[number]}"
    ink = "#ffffff" if is_dark[number] else "#000000"
    return f"{size:2}" if size < 100 else "++", f"{ink} on {colours[number]}"


def _half_blocks(
    frame: Frame, box: Box, columns: int, rows: int, *, coloured: bool
) -> Iterator[Text]:
    """Yield the lines for the columns and rows that are round the middle of a box."""
    left = max(min(box[0] + (box[2] - columns) // 2, frame.width - columns), 0)
    top = max(min(box[1] + (box[3] - rows) // 2, frame.height - rows), 0)
    cells = numbers(frame)[top : top + rows, left : left + columns].tolist()
    colours = hex_colours(frame)
    for upper, lower in zip(
        cells[::2], [*cells[1::2], [None] * len(cells[0])], strict=False
    ):
        pairs = zip(upper, lower, strict=True)
        if coloured:
            yield _line(
                [
                    ("▀", colours[a] + ("" if b is None else f" on {colours[b]}"))
                    for a, b in pairs
                ]
            )
        else:
            yield _line([(_block(frame, a, b or 0), "") for a, b in pairs])


def _block(frame: Frame, upper: int, lower: int) -> str:
    """Return one character for two cells, with no colour. Ground is only shaded."""
    is_solid = frame.is_agent_on_ground if frame.backdrops else bool
    solid = is_solid(upper) + 2 * is_solid(lower)
    return " ▀▄█"[solid] if solid or not (upper or lower) else "░"


def _line(cells: list[tuple[str, str]]) -> Text:
    runs = [(glyph * len(list(run)), style) for (glyph, style), run in groupby(cells)]
    return Text.assemble(*runs, no_wrap=True, overflow="crop")


def _sparklines(player: Player, width: int) -> Iterator[Text]:
    series = player.readings.populations()[:3]
    for name, colour, counts in series:
        counts = counts[-max(min(width - 24, 60), 1) :]
        low, span = min(counts), (max(counts) - min(counts)) or 1
        bars = "".join(
            BARS[int((count - low) * (len(BARS) - 1) // span)] for count in counts
        )
        label = printable(name)[:12]
        swatch = ("  ", f"on {hex_colour(colour, name)}")
        yield Text.assemble(
            swatch,
            f" {label:{min(max(len(n) for n, *_ in series), 12)}} {bars}",
            no_wrap=True,
        )
