"""Record a release: ``python -m tests.released FOLDER``, with that release installed.

The records are kept in a folder that is named after the commit, and never edited. Each
release replaces the last one's runs, names and flags. The files that an earlier release
saved stay for good, since users may still have such files.
"""

import json
import sys
from pathlib import Path

from tests.released import names, runs


def write(path, record):
    lines = [
        f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in record.items()
    ]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def record(folder):
    folder.mkdir()
    every_run = runs.OBJECT_RUNS | runs.ARRAY_RUNS | runs.FAST_OCEAN_RUNS
    write(folder / "runs.json", {k: runs.outcome(v()) for k, v in every_run.items()})
    write(folder / "names.json", names.documented_names())
    write(folder / "flags.json", names.command_flags())


if __name__ == "__main__":
    record(Path(sys.argv[1]))
