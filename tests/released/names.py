"""The public names of the package and of its command, with their arguments."""

import inspect
import pkgutil
from enum import EnumType
from importlib import import_module

import automata
from automata import models
from automata.cli.commands import automata as command_group


def public_names():
    """Return {dotted name: its arguments, or None if it is not called}."""
    found = {}
    for name in automata.__all__:
        found |= described(f"automata.{name}", getattr(automata, name))
    for info in pkgutil.walk_packages(models.__path__, "automata.models."):
        found[info.name] = None
        if ".notation" in info.name:  # Only parse_rule is public, at the top level.
            continue
        for name, value in vars(import_module(info.name)).items():
            if name[0] != "_" and not is_imported(name, value, info.name):
                found |= described(f"{info.name}.{name}", value)
    return found


def is_imported(name, value, module):
    """Tell an import from a constant, a definition, or a with_params class."""
    if name.isupper() or (isinstance(value, type) and value.__name__ != name):
        return False
    return getattr(value, "__module__", None) != module


def described(name, value):
    found = {name: arguments(value)}
    if isinstance(value, type):
        for owner in value.__mro__:
            if owner.__module__.startswith("automata"):
                for member in vars(owner):
                    if member[0] != "_":
                        found[f"{name}.{member}"] = arguments(getattr(value, member))
    return found


def arguments(value):
    """Return a line for each argument, such as "keyword-only seed=None"."""
    function = value.__init__ if isinstance(value, type) else value
    if isinstance(value, EnumType):  # Its arguments are Python's own.
        return None
    is_ours = getattr(value, "__module__", "").startswith("automata")
    if not is_ours or not inspect.isfunction(getattr(function, "__func__", function)):
        return None
    return [
        f"{argument.kind.description} {argument.name}"
        + ("" if argument.default is argument.empty else f"={shown(argument.default)}")
        for argument in inspect.signature(function).parameters.values()
    ]


def shown(default):
    return default.__name__ if isinstance(default, type) else repr(default)


def command_flags():
    """Return {command: its arguments and flags}."""
    return {
        name: [flag for parameter in command.params for flag in parameter.opts]
        for name, command in command_group.commands.items()
    }
