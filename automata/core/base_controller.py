"""BaseController: all that the code below controller.py needs to know of a controller."""

from typing import TYPE_CHECKING, Any, Self

from automata.core.grid import Grid
from automata.mistakes.in_controllers import is_fixed, no_board_yet, not_a_controller
from automata.mistakes.name_clashes import check_is_not_our_property
from automata.mistakes.spelling import add_spelling
from automata.mistakes.whose_code import is_ours

#: A board is built round these, so assigning to one could have no effect.
_FIXED = "rule boundary neighbourhood order seed generation width height ground"


class BaseController:
    """It has a grid, and it can be stepped."""

    _grid: Grid[Any]

    def step(self, n: int = 1) -> Self:
        raise NotImplementedError

    if not TYPE_CHECKING:  # A type checker that saw these would accept any name at all.

        def __setattr__(self, name: str, value: object) -> None:
            if name in _FIXED.split() and is_ours(type(self)):
                raise is_fixed(name)
            if "_grid" in vars(self):
                self._grid.between_steps()  # A rule may not keep a tally here.
            try:
                super().__setattr__(name, value)
            except AttributeError:
                check_is_not_our_property(type(self), name)
                raise

        def __getattr__(self, name: str) -> object:
            """Say why an attribute is missing. Python calls this if it finds none."""
            if name == "_grid":
                raise no_board_yet(type(self))
            try:
                return getattr(super(), "__getattr__", self.__getattribute__)(name)
            except AttributeError as error:
                add_spelling(error)
                raise


def grid_of(game: object, user: str = "This function") -> Grid[Any]:
    """Return a controller's grid. `user`, such as "explain()", is named if it is none."""
    if not isinstance(game, BaseController):
        raise not_a_controller(game, user)
    return game._grid
