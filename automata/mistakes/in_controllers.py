"""Mistakes in a subclass of Controller, and in using a controller."""

import difflib

from automata.errors import (
    BadTypeError,
    NoAttributeError,
    ReadOnlyError,
    brief,
)
from automata.mistakes.finding_the_line import see
from automata.mistakes.functions import methods_of, nested_in
from automata.mistakes.name_clashes import check_nothing_is_hidden
from automata.mistakes.whose_code import is_ours, owner_of


def check_controller_class(cls: type) -> None:
    """Refuse a class if a method that the learner wrote would never be called."""
    check_nothing_is_hidden(cls)
    if not is_ours(owner_of(cls, "after_generation")):
        return  # It has one, spelt rightly.
    learners = [owner for owner in cls.__mro__ if not is_ours(owner)]
    methods = [method for owner in learners for method in methods_of(owner)]
    codes = [code for method in methods for code in nested_in(method.__code__)]
    used = {"after_generation"}.union(*(code.co_names for code in codes))
    unused = {method.__name__ for method in methods if method.__name__[0] != "_"} - used
    if near := difflib.get_close_matches("after_generation", unused, 1, 0.9):
        raise BadTypeError(
            f"{cls.__name__} defines {near[0]}, which it does not use. Did you mean "
            "after_generation? If not, start its name with an underscore."
            + see(owner_of(cls, near[0]), near[0])
        )


def no_board_yet(cls: type) -> NoAttributeError:
    return NoAttributeError(
        f"This {cls.__name__} has no board yet. {cls.__name__}.__init__ must first "
        "call super().__init__(...), with the arguments that its parent takes."
    )


def is_fixed(name: str) -> ReadOnlyError:
    """Return the error for an assignment such as ``game.rule = ...``."""
    return ReadOnlyError(
        f"A controller's {name} cannot be assigned to. Make a new controller, "
        "and place(game) on it to carry the cells over."
    )


def cannot_be_copied(cls: type, error: TypeError) -> BadTypeError:
    return BadTypeError(
        f"This {cls.__name__} cannot be copied, because of one of its attributes: "
        f"{error}. Keep an open file or the like outside the controller."
    )


def not_a_controller(given: object, user: str) -> BadTypeError:
    return BadTypeError(
        f"{user} takes a controller, such as Life(40, 20), not {brief(given)}."
    )


def not_an_after_generation(cls: type, given: object) -> BadTypeError:
    return BadTypeError(
        f"{cls.__name__}.after_generation is called after every generation, so it must "
        f"be a method, not {brief(given)}. Give your own attribute another name."
    )


def step_in_after_generation() -> ReadOnlyError:
    return ReadOnlyError(
        "after_generation() tried to step its own board, which would call it again "
        "for ever. It is called once in each step, so leave the stepping to others."
    )
