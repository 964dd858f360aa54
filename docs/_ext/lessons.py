"""A tutorial's script, read as the cells of its lesson and its exercises."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import jupytext
from nbformat import NotebookNode

#: The tags of the cells that follow the text of each exercise, in order.
PARTS = ["starter", "hint", "solution", "check"]


@dataclass(frozen=True)
class Exercise:
    title: str
    starter: str
    hint: str
    solution: str
    check: str


def read(script: Path) -> NotebookNode:
    return jupytext.read(script, fmt="py:percent")


def tags_of(cell: NotebookNode) -> list[str]:
    return list(cell.metadata.get("tags", []))


def runs_in_the_page(cell: NotebookNode) -> bool:
    needs_a_desktop = any(tag.startswith("needs-") for tag in tags_of(cell))
    return cell.cell_type == "code" and not needs_a_desktop


def parts_of(notebook: NotebookNode) -> Iterator[NotebookNode | Exercise]:
    """Yield the cells in order, with the four cells of an exercise as one `Exercise`."""
    cells, place = notebook.cells, 0
    while place < len(cells):
        if set(PARTS).isdisjoint(tags_of(cells[place])):
            yield cells[place]
            place += 1
        else:
            yield _exercise(cells[place - 1], cells[place : place + len(PARTS)])
            place += len(PARTS)


def exercises_of(script: Path) -> list[Exercise]:
    return [part for part in parts_of(read(script)) if isinstance(part, Exercise)]


def _exercise(text: NotebookNode, cells: list[NotebookNode]) -> Exercise:
    titles = re.findall(r"(?m)^### \d+\. (.+)", text.source)
    starter = re.fullmatch(r"(?s)```python\n(.*)\n```", cells[0].source.strip())
    if [tags_of(cell) for cell in cells] != [[tag] for tag in PARTS]:
        raise ValueError(
            f"The cells after this should be tagged {PARTS}:\n{text.source}"
        )
    if not (titles and starter):
        raise ValueError(
            "An exercise needs a heading such as '### 1. Seeds', and a starter that is one "
            f"python fence:\n{text.source}"
        )
    return Exercise(titles[-1], starter[1], *(cell.source for cell in cells[1:]))
