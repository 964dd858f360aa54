"""Lessons and their exercises, read from a tutorial's script or a teacher's assignment.

Both are Python files that are divided into cells, each of which begins with ``# %%``.
"""

import ast
import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from attrs import frozen

from automata.errors import BadValueError, UnknownNameError, brief, suggestion
from automata.storage import file_errors

#: The tags of the cells that follow the text of each of a tutorial's exercises, in order.
PARTS = [["starter"], ["hint"], ["solution"], ["check"]]
#: A wheel has the tutorials inside the package, and a copy of the project has them beside it.
_FOLDERS = [parent / "tutorials" for parent in Path(__file__).parents[1:3]]


@frozen
class ScriptCell:
    """Some code or some text, with whatever follows the ``# %%`` above it."""

    header: str
    source: str

    @property
    def is_text(self) -> bool:
        return self.header.startswith("[markdown]")

    @property
    def tags(self) -> list[str]:
        found = re.search(r"tags=(\[.*?\])", self.header)
        return json.loads(found[1]) if found else []

    @property
    def alt(self) -> str:
        """The words that describe the cell's picture."""
        found = re.search(r'alt=(".*")', self.header)
        return json.loads(found[1]) if found else ""

    @property
    def runs_in_the_page(self) -> bool:
        return not (self.is_text or any(tag.startswith("needs-") for tag in self.tags))


@frozen
class Exercise:
    title: str
    #: Code that runs after an answer, and raises an error if the answer is wrong.
    check: str
    starter: str = ""
    hint: str = ""
    solution: str = ""


@frozen
class Lesson:
    name: str
    parts: tuple[ScriptCell | Exercise, ...]
    #: What ``__name__`` is when an answer runs.
    module: str = "__main__"

    @property
    def exercises(self) -> list[Exercise]:
        return [part for part in self.parts if isinstance(part, Exercise)]

    @property
    def boxes(self) -> list[str]:
        """The code that runs before an answer does, and leaves its names for it."""
        cells = [part for part in self.parts if isinstance(part, ScriptCell)]
        return [cell.source for cell in cells if cell.runs_in_the_page]

    @property
    def titles(self) -> set[str]:
        return {exercise.title for exercise in self.exercises}

    def exercise(self, title: str) -> Exercise:
        by_title = {exercise.title: exercise for exercise in self.exercises}
        if title not in by_title:
            hint = suggestion(title, by_title)
            raise UnknownNameError(
                f"{self.name} has no exercise {brief(title)}. {hint}"
            )
        return by_title[title]


@cache
def tutorials() -> dict[str, Lesson]:
    """Return the tutorials by name, in the order in which each leads to the next."""
    folder = next(folder for folder in _FOLDERS if folder.is_dir())
    texts = {path.stem: path.read_text("utf-8") for path in folder.glob("*.py")}
    order = ["first_steps"]
    while len(order) < len(texts):
        ending = texts[order[-1]].partition("## Where next")[2]
        onward = [*re.findall(r"\((\w+)\.ipynb\)", ending), *sorted(texts)]
        order.append(next(name for name in onward if name not in order))
    return {name: Lesson(name, tuple(_parts(cells_in(texts[name])))) for name in order}


def tutorial(name: str) -> Lesson:
    if name not in tutorials():
        hint = suggestion(name, tutorials())
        raise UnknownNameError(f"No tutorial is called {brief(name)}. {hint}")
    return tutorials()[name]


def assignment(path: Path) -> Lesson:
    """Return a teacher's assignment. Each cell is a check, and its header is its title."""
    with file_errors("read", path):
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    for node in ast.walk(ast.parse(text, path.name)):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare):
            raise BadValueError(
                f"{path.name}, line {node.lineno}: a comparison by itself checks nothing. "
                "Put assert in front of it."
            )
    # Each check has these for itself, so that a student's names cannot take their place.
    top, *cells = cells_in(
        f"# %%\nfrom automata import assert_becomes, check_rule\n{text}"
    )
    titles = [cell.header for cell in cells]
    if not (
        cells and all(titles) and all(ast.parse(cell.source).body for cell in cells)
    ):
        raise BadValueError(
            f"In {path}, put a line with a title above the code of each check, "
            "as in '# %% Maze'."
        )
    if len(set(titles)) < len(titles):
        raise BadValueError(f"In {path}, two checks have the same title. Rename one.")
    checks = [Exercise(cell.header, f"{top.source}\n{cell.source}") for cell in cells]
    imports = ScriptCell("", "from automata import *")
    return Lesson(path.stem, (imports, *checks), module="submission")


def cells_in(script: str) -> list[ScriptCell]:
    """Return the cells of a script. The lines of a text lose the # that begins them."""
    _, *pieces = re.split(r"(?m)^# ?%%(.*)", script)
    cells = []
    for header, source in zip(pieces[::2], pieces[1::2], strict=True):
        if "[markdown]" in header:
            source = re.sub(r"(?m)^# ?", "", source)
        cells.append(ScriptCell(header.strip(), source.strip("\n")))
    return cells


def _parts(cells: list[ScriptCell]) -> Iterator[ScriptCell | Exercise]:
    """Yield the cells in order, with the four cells of an exercise as one `Exercise`."""
    place = 0
    while place < len(cells):
        if cells[place].tags in PARTS:
            yield _exercise(cells[place - 1].source, cells[place : place + len(PARTS)])
            place += len(PARTS)
        else:
            yield cells[place]
            place += 1


def _exercise(task: str, cells: list[ScriptCell]) -> Exercise:
    titles = re.findall(r"(?m)^### \d+\. (.+)", task)
    starter = re.fullmatch(r"(?s)```python\n(.*)\n```", cells[0].source)
    if not (titles and starter and [cell.tags for cell in cells] == PARTS):
        raise BadValueError(
            "An exercise needs a heading such as '### 1. Seeds', and then cells that are "
            f"tagged {PARTS}. The starter is one python fence. See:\n{task}"
        )
    _, hint, solution, check = (cell.source for cell in cells)
    return Exercise(titles[-1], check, starter[1], hint, solution)
