"""Running a Python file that is named on the command line, for the classes in it."""

import importlib.util
import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from automata.core.cell_classes import as_cell_type
from automata.errors import BadValueError, suggestion
from automata.storage import file_errors


@cache  # So that the file is run only once.
def users_module(name: str) -> ModuleType:
    """Return the module that running a file makes, as if it had been imported."""
    path = Path(name).resolve()
    imported = sys.modules.get(path.stem)
    if imported and getattr(imported, "__file__", None) == str(path):
        return imported  # Another of the user's files has imported it.
    is_taken = imported or path.stem in sys.stdlib_module_names or "." in path.stem
    module_name = "automata_rules" if is_taken else path.stem
    spec = importlib.util.spec_from_file_location(module_name, path)
    if spec is None or spec.loader is None:
        raise BadValueError(f"Give a Python file, such as my_rules.py, and not {name}.")
    with file_errors("read", name):
        path.open("rb").close()
    module = sys.modules[module_name] = importlib.util.module_from_spec(spec)
    sys.path.insert(0, str(path.parent))  # As when Python runs it.
    spec.loader.exec_module(module)
    return module


def users_class(source: str) -> type[Any]:
    """Return the class that ``my_rules.py:HighLife`` names."""
    name, _, wanted = source.rpartition(":")
    module = users_module(name)
    if not hasattr(module, wanted):
        own = [
            k
            for k, v in vars(module).items()
            if getattr(v, "__module__", "") == module.__name__
        ]
        raise BadValueError(
            f"{name} has no class {wanted!r}. {suggestion(wanted, own)}"
        )
    return as_cell_type(getattr(module, wanted))
