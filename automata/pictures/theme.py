"""Themes: how a board looks, apart from the colours that its cells choose."""

from attrs import frozen

from automata.errors import BadValueError, brief, suggestion
from automata.pictures import palette
from automata.pictures.palette import Colour


@frozen
class Theme:
    """The look of a picture."""

    #: The colour of blank cells, and of the first other state, unless they choose.
    paper: str = palette.BLANK
    ink: str = palette.INK
    #: Draw non-blank cells as circles, and not as squares.
    circles: bool = False
    #: The colour of a line round each non-blank cell.
    outline: str | None = None
    #: The colour of the lines between all cells.
    lines: str | None = None
    #: Pixels a cell, unless the board is too big for that.
    scale: int = 16

    def apply(self, colour: Colour) -> Colour:
        """Return what this theme shows for a cell's colour."""
        if colour is palette.BLANK:
            return self.paper
        return self.ink if colour is palette.INK else colour


THEMES = {
    "default": Theme(lines="#e2e0d6"),
    "dots": Theme("#ffffff", "#ff0000", circles=True, outline="#ffff00", scale=15),
    "mono": Theme("#000000", "#ffffff", scale=8),
    "lagoon": Theme("#0080ff", "#00ced1", outline="#ffffff", scale=30),
}


def theme_called(name: str) -> Theme:
    if not isinstance(name, str) or name not in THEMES:
        raise BadValueError(
            f"No theme is called {brief(name)}. {suggestion(str(name), THEMES)}"
        )
    return THEMES[name]
