"""The mark command: a folder of students' files in, and a spreadsheet out."""

from multiprocessing.pool import ThreadPool
from pathlib import Path

import click
from joblib import cpu_count
from rich.console import Console
from rich.progress import track

from automata.course import lessons, spreadsheet, submissions
from automata.course.lessons import Lesson
from automata.course.marking import Marked, mark
from automata.errors import AutomataError, BadValueError
from automata.storage import check_writable, suffix_of

#: Files and folders that a computer adds by itself. Any other file gets a row.
_OF_THE_SYSTEM = {
    *(".DS_Store", "__MACOSX", "Thumbs.db", "desktop.ini"),
    *(".git", ".ipynb_checkpoints", "__pycache__"),
}


def mark_folder(
    folder: Path,
    assignment: Path | None,
    names: tuple[str, ...],
    seconds: float,
    out: Path,
) -> None:
    """Mark every file in a folder, on an assignment or else on the tutorials named."""
    if assignment and names:
        raise BadValueError("Give either --assignment or --tutorial, and not both.")
    own = lessons.assignment(assignment) if assignment else None
    names = tuple(dict.fromkeys(names or lessons.tutorials()))
    wanted = [own] if own else list(map(lessons.tutorial, names))
    suffix_of(out, [".csv"])
    check_writable(out)
    files = _files_in(folder, but=[out, assignment or out])
    if own:
        _check_the_checks(own, seconds)

    def mark_one(name: str) -> tuple[str, Marked]:
        try:
            submission = submissions.read(folder / name, own)
        except AutomataError as error:
            return name, Marked(problem=str(error))
        return name, mark(submission, wanted, seconds)

    console = Console(stderr=True)
    with ThreadPool(cpu_count()) as pool:  # Each thread only waits for a process.
        done = pool.imap_unordered(mark_one, files)
        bar = track(done, "Marking", len(files), console=console)
        marked = dict(bar if console.is_terminal else done)
    spreadsheet.write_marks(out, {name: marked[name] for name in files}, wanted)
    click.echo(f"The marks are in {out}. Files marked: {len(files)}.")
    if doubts := sum(map(spreadsheet.needs_a_look, marked.values())):
        click.echo(f'Rows that say "{spreadsheet.UNKNOWN}": {doubts}.')
    for exercise in own.exercises if own else []:
        key = wanted[0].name, exercise.title
        if all(row.failures.get(key, "") is not None for row in marked.values()):
            click.echo(f"Nobody passed {exercise.title!r}. Is that check right?")


def _check_the_checks(assignment: Lesson, seconds: float) -> None:
    """Refuse a check that cannot fail, which would give everyone its mark."""
    empty = mark(submissions.answer_to(assignment, ""), [assignment], seconds)
    for (_, title), failure in empty.failures.items():
        if failure is None:
            raise BadValueError(
                f"The check {title!r} passes an empty file. If it defines a function, "
                "call that function at the end of the check."
            )


def _files_in(folder: Path, but: list[Path]) -> list[str]:
    """Return the files in a folder and in its folders, apart from a system's own."""
    if folder.is_file():
        raise BadValueError(
            f"{folder} is not a folder. If it is a zip file, unzip it first."
        )
    others = {path.resolve() for path in but}
    files = [p for p in folder.rglob("*") if p.is_file() and p.resolve() not in others]
    names = [path.relative_to(folder) for path in files]
    names = [name for name in names if _OF_THE_SYSTEM.isdisjoint(name.parts)]
    if not names:
        raise BadValueError(f"There are no files to mark in {folder}.")
    return sorted(name.as_posix() for name in names)
