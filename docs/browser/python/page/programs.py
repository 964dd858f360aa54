"""The code of one run and the files that come with it. A saved run carries both."""

import base64
import json
from pathlib import Path

from attrs import frozen

from automata.files.runs.document import FORMAT, VERSION


@frozen
class Program:
    code: str
    #: The contents of each file, in base 64, by its name.
    files: dict[str, str]
    #: The name of one of those: a saved run, to go on with once the code has run.
    resume: str | None

    def write_files(self) -> None:
        for name, data in self.files.items():
            Path(name).write_bytes(base64.b64decode(data))

    def carried_by(self, data: bytes) -> bytes:
        """Return a file to download. If it is a saved run, this program is added to it."""
        start = f'{{\n  "format": "{FORMAT}",\n  "version": {VERSION},\n'.encode()
        if not data.startswith(start) or b'\n  "code": ' in data:
            return data
        files = {name: it for name, it in self.files.items() if name != self.resume}
        entry = {"code": {"lines": self.code.split("\n"), "files": files}}
        text = json.dumps(entry, indent=2).removeprefix("{\n").removesuffix("\n}")
        return start + f"{text},\n".encode() + data.removeprefix(start)
