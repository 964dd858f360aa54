"""The mark command: a folder of students' files in, and a spreadsheet out."""

from multiprocessing.pool import ThreadPool
from pathlib import Path

import click

from automata.course import lessons, spreadsheet
from automata.course.marking import Marked, mark
from automata.errors import BadValueError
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
    from joblib import cpu_count
    from rich.console import Console
    from rich.progress import track

    if assignment and names:
        raise BadValueError("Give either --assignment or --tutorial, and not both.")
    if assignment:
        wanted = [lessons.assignment(assignment)]
    else:
        wanted = list(
            map(lessons.tutorial, dict.fromkeys(names or lessons.tutorials()))
        )
    suffix_of(out, [".csv"])
    check_writable(out)
    files = _files_in(folder, but=[out, assignment or out])

    def mark_one(name: str) -> tuple[str, Marked]:
        return name, mark(
            folder / name, wanted, seconds, is_an_assignment=bool(assignment)
        )

    console = Console(stderr=True)
    with ThreadPool(cpu_count()) as pool:  # Each thread only waits for a process.
        done = pool.imap_unordered(mark_one, files)
        bar = track(
            done,
            "Marking",
            len(files),
            console=console,
            disable=not console.is_terminal,
        )
        marked = dict(bar)
    spreadsheet.write_marks(out, {name: marked[name] for name in files}, wanted)
    click.echo(f"The marks are in {out}. Files marked: {len(files)}.")
    if doubts := sum(map(spreadsheet.needs_a_look, marked.values())):
        click.echo(f'Rows that say "{spreadsheet.UNKNOWN}": {doubts}.')


def _files_in(folder: Path, but: list[Path]) -> list[str]:
    """Return the files in a folder and in its folders, apart from a system's own."""
    others = {path.resolve() for path in but}
    files = [p for p in folder.rglob("*") if p.is_file() and p.resolve() not in others]
    names = [path.relative_to(folder) for path in files]
    names = [name for name in names if _OF_THE_SYSTEM.isdisjoint(name.parts)]
    if not names:
        raise BadValueError(f"There are no files to mark in {folder}.")
    return sorted(name.as_posix() for name in names)
