"""A tutorial's cells as a reader gets them: in the page, and in a notebook to download."""

import html
import re
import textwrap

from lessons import Exercise, parts_of
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

HINT_AND_SOLUTION = """\
<details><summary>Show a hint</summary>

{hint}

</details>
<details><summary>Show a solution</summary>

<div class="exercise-solution">

```python
{solution}
```

</div>
</details>"""
CHECK = """
<details><summary>For the curious: how an answer is checked</summary>

<div class="exercise-check">

```python
{}
```

</div>
</details>"""
BOX = """\
<div class="exercise" data-title="{title}">

```{{live}}
{starter}
```

{folded}
</div>"""


def for_download(notebook: NotebookNode) -> list[NotebookNode]:
    """Return the cells, with each exercise as a cell to fill in and a cell that checks it."""
    cells = []
    for part in parts_of(notebook):
        if isinstance(part, Exercise):
            check = f'# Run this to check your answer.\n{part.check}\nprint("Correct!")'
            cells += [new_code_cell(part.starter), new_code_cell(check)]
            cells.append(new_markdown_cell(_folded(part)))
        else:
            cells.append(part)
    return cells


def for_the_page(notebook: NotebookNode) -> list[NotebookNode]:
    """Return the cells of a notebook that has been run, with each exercise as a box."""
    return [
        _box(part) if isinstance(part, Exercise) else _tidied(part)
        for part in parts_of(notebook)
    ]


def _folded(exercise: Exercise) -> str:
    return HINT_AND_SOLUTION.format(hint=exercise.hint, solution=exercise.solution)


def _box(exercise: Exercise) -> NotebookNode:
    folded = _folded(exercise) + CHECK.format(exercise.check)
    title = html.escape(exercise.title)
    return new_markdown_cell(
        BOX.format(title=title, starter=exercise.starter, folded=folded)
    )


def _tidied(cell: NotebookNode) -> NotebookNode:
    if "outputs" not in cell:
        return cell
    # A progress bar that has finished leaves an empty output.
    cell.outputs = [o for o in cell.outputs if o.get("data") != {"text/plain": ""}]
    for output in cell.outputs:
        if "text" in output:
            output.text = _wrapped(output.text)
        elif "image/png" in output.data or "<img" in output.data.get("text/html", ""):
            _describe(output, cell)
    return cell


def _describe(picture: NotebookNode, cell: NotebookNode) -> None:
    """Give a picture the alt text that is in its cell's header."""
    if not (alt := cell.metadata.get("alt")):
        raise ValueError(
            f'This cell shows a picture, so it needs alt="…":\n{cell.source}'
        )
    cell.metadata["mystnb"] = {"image": {"alt": alt}}
    if text := picture.data.get("text/html"):
        attribute = f'alt="{html.escape(alt)}"'
        picture.data["text/html"] = re.sub('alt="[^"]*"', lambda _: attribute, text)


def _wrapped(text: str) -> str:
    """Wrap sentences, as a terminal would, but leave the rows of a grid alone."""
    return re.sub(
        r"(?m)^(?=.*[a-z]{3} [a-z]).{81,}$",
        lambda line: textwrap.fill(line[0], 78),
        text,
    )
