"""The names that the docs show, with their arguments, and the command's flags."""

import inspect
import re
from enum import EnumType
from importlib import import_module

import automata
from automata.cli.commands import automata as command_group
from tests.helpers import ROOT


def documented_names():
    """Return {dotted name: its arguments, or None if the docs give none}."""
    reference = (ROOT / "docs/reference/api.rst").read_text(encoding="utf-8")
    found = {}
    for name in automata.__all__:
        value = getattr(automata, name)
        has_no_constructor = f"autoclass:: {name}()" in reference
        found[f"automata.{name}"] = None if has_no_constructor else arguments(value)
        for member in vars(value) if isinstance(value, type) else ():
            if member[0] != "_":
                found[f"automata.{name}.{member}"] = arguments(getattr(value, member))
    for page in sorted([*ROOT.glob("docs/*.md"), *ROOT.glob("tutorials/*.py")]):
        text = page.read_text(encoding="utf-8")
        for module, names in re.findall(r"from (automata\.\S+) import (.+)", text):
            for name in names.split(", "):
                found[f"{module}.{name}"] = arguments(look_up(f"{module}.{name}"))
    return found


def look_up(dotted):
    """Return the thing that a name such as automata.Life.step stands for."""
    parts = dotted.split(".")
    start = 3 if parts[1] == "models" else 1
    found = import_module(".".join(parts[:start]))
    for part in parts[start:]:
        found = getattr(found, part)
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
