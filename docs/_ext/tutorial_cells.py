"""A tutorial's cells as a reader gets them: in the page, and in a notebook to download."""

import html
import json
import re
import textwrap
from collections.abc import Iterable
from urllib.parse import urljoin

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from automata.course.lessons import Exercise, Lesson, ScriptCell

TEXT = "[markdown]"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
DOWNLOADS = (
    "The code here [runs in the page](../in-the-page.md). For your own computer, "
    "download this tutorial as a {{download}}`notebook <downloads/{0}.ipynb>` "
    "or as a {{download}}`script <downloads/{0}.py>`."
)
MY_WORK = '<div class="my-work"></div>'
NEEDS = (
    "This needs the package `automata-classroom`, with its extras `notebook`, `networks` "
    "and `fast`. [The course's front page](../index.md) says how to install it. Run this "
    "first box before any other. It turns on the players and the checks."
)
SET_UP = "from automata.course import check_answer, use_players\n\nuse_players()"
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


def for_download(lesson: Lesson, site: str) -> list[ScriptCell]:
    """Return the cells, with each exercise as a cell to fill in and a cell that checks it.

    `site` is the address of the site, or "" if that is not known.
    """
    cells = []
    for part in _parts_without(lesson, "only-page"):
        if isinstance(part, Exercise):
            names = ", ".join(json.dumps(name) for name in (lesson.name, part.title))
            check = f"# Run this to check your answer.\ncheck_answer({names})"
            cells += [ScriptCell("", part.starter), ScriptCell("", check)]
            cells.append(ScriptCell(TEXT, _folded(part)))
        else:
            cells.append(ScriptCell(TEXT if part.is_text else "", part.source))
    title, _, rest = cells[0].source.partition("\n\n")
    top = [ScriptCell(TEXT, f"{title}\n\n{NEEDS}"), ScriptCell("", SET_UP)]
    cells = [*top, ScriptCell(TEXT, rest), *cells[1:]]
    return [_with_whole_links(cell, site) if cell.is_text else cell for cell in cells]


def _with_whole_links(cell: ScriptCell, site: str) -> ScriptCell:
    """Give each link to another page the site's address or, with none, leave its words."""

    def whole(link: re.Match[str]) -> str:
        page = re.sub(r"\.(md|ipynb|rst)\b", ".html", link[2])
        address = urljoin(f"{site.rstrip('/')}/tutorials/", page)
        return f"[{link[1]}]({address})" if site else link[1]

    links = r"\[([^\[\]]+)\]\(([\w./-]+\.(?:md|ipynb|rst)(?:#[\w.-]+)?)\)"
    return ScriptCell(cell.header, re.sub(links, whole, cell.source))


def as_script(cells: list[ScriptCell]) -> str:
    return "\n".join(
        f"# %% {TEXT}\n{textwrap.indent(cell.source, '# ', lambda line: True)}\n"
        if cell.is_text
        else f"# %%\n{cell.source}\n"
        for cell in cells
    )


def as_notebook(cells: Iterable[ScriptCell]) -> NotebookNode:
    made = [
        new_markdown_cell(cell.source)
        if cell.is_text
        else new_code_cell(cell.source, metadata=_metadata(cell))
        for cell in cells
    ]
    return new_notebook(cells=made, metadata={"kernelspec": KERNEL})


def _metadata(cell: ScriptCell) -> dict[str, object]:
    return {key: it for key, it in {"tags": cell.tags, "alt": cell.alt}.items() if it}


def for_the_page(lesson: Lesson) -> list[ScriptCell]:
    """Return the cells, with each exercise as a box, and the buttons for a reader's work."""
    parts = _parts_without(lesson, "only-download")
    cells = [_box(part) if isinstance(part, Exercise) else part for part in parts]
    title, _, rest = cells[0].source.partition("\n")
    top = f"{title}\n\n{DOWNLOADS.format(lesson.name)}\n\n{MY_WORK}\n{rest}"
    return [ScriptCell(TEXT, top), *cells[1:], ScriptCell(TEXT, MY_WORK)]


def _parts_without(lesson: Lesson, tag: str) -> list[ScriptCell | Exercise]:
    return [part for part in lesson.parts if tag not in getattr(part, "tags", [])]


def _folded(exercise: Exercise) -> str:
    return HINT_AND_SOLUTION.format(hint=exercise.hint, solution=exercise.solution)


def _box(exercise: Exercise) -> ScriptCell:
    folded = _folded(exercise) + CHECK.format(exercise.check)
    title = html.escape(exercise.title)
    return ScriptCell(
        TEXT, BOX.format(title=title, starter=exercise.starter, folded=folded)
    )


def tidy(cell: NotebookNode) -> None:
    """Make the output of a cell that has been run ready for the page."""
    # A progress bar that has finished leaves an empty output.
    cell.outputs = [o for o in cell.outputs if o.get("data") != {"text/plain": ""}]
    for output in cell.outputs:
        if "text" in output:
            output.text = _wrapped(output.text)
        elif "image/png" in output.data or "<img" in output.data.get("text/html", ""):
            _describe(output, cell)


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
