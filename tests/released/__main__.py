"""Record a release: ``python -m tests.released FOLDER``, with that release installed.

The records are kept in a folder that is named after the commit, and never edited.
"""

import json
import sys
from pathlib import Path

from automata import save
from tests.released import files, names, runs


def write(path, record):
    lines = [
        f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in record.items()
    ]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def record(folder):
    (folder / "saved").mkdir(parents=True)
    every_run = runs.OBJECT_RUNS | runs.ARRAY_RUNS | runs.FAST_OCEAN_RUNS
    write(folder / "runs.json", {k: runs.outcome(v()) for k, v in every_run.items()})
    write(folder / "names.json", names.public_names())
    write(folder / "flags.json", names.command_flags())
    for name, (make, suffixes) in files.BOARDS.items():
        for suffix in suffixes:
            save(make(), folder / "saved" / f"{name}.{suffix}")
    saved = sorted((folder / "saved").iterdir())
    write(folder / "files.json", {path.name: files.opened(path) for path in saved})


if __name__ == "__main__":
    record(Path(sys.argv[1]))
