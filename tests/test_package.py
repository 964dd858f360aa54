"""The package's public names, and what importing them brings in."""

import ast
import importlib.metadata
import inspect
from types import FunctionType

import pytest

import automata
from tests.helpers import ROOT, python


def test_importing_and_running_need_only_attrs():
    code = """if True:
        import sys
        before = set(sys.modules)
        from automata import *
        repr(Life(9, 9).place("glider").step()), WaTor(9, 9).run(2)
        explain(Life(3, 3), 1, 1), check_rule(LifeCell, "B3/S23")
        new = {name.partition(".")[0] for name in set(sys.modules) - before}
        new -= {*sys.stdlib_module_names, "_missing_stdlib_info"}  # 3.15 omits its own.
        print(sorted(new))
    """
    assert python("-c", code).stdout.strip() == "['attr', 'attrs', 'automata']"


@pytest.mark.parametrize(
    "name", sorted(set(automata.__all__) - {"Colour", "TickResult"})
)
def test_help_teaches(name):
    thing = getattr(automata, name)
    assert len(thing.__doc__) > 40
    for member in vars(thing) if isinstance(thing, type) else ():
        value = vars(thing)[member]
        if member[0] != "_" and isinstance(
            value, property | classmethod | FunctionType
        ):
            assert inspect.getdoc(getattr(thing, member)), (
                member
            )  # It may be inherited.


def test_type_checkers_are_told_the_same_names():
    stub = ast.parse((ROOT / "automata/__init__.pyi").read_text())
    names = [alias.asname for line in stub.body[1:-1] for alias in line.names]
    assert sorted(names) == sorted(automata.__all__)


def test_the_version_is_the_one_that_was_installed():
    assert automata.__version__ == importlib.metadata.version("automata-classroom")


def test_only_the_models_and_the_command_import_public_names_from_the_top():
    """lint-imports cannot see through the lazy names in automata/__init__.py."""
    for path in (ROOT / "automata").rglob("*.py"):
        if {"models", "cli"}.isdisjoint(path.relative_to(ROOT).parts):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.ImportFrom) and node.module == "automata":
                    assert {a.name for a in node.names}.isdisjoint(automata.__all__)
