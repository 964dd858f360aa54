"""RLE, the usual format of LifeWiki and Golly::

#N Glider
x = 3, y = 3, rule = B3/S23
bo$2bo$3o!
"""

import re
from collections.abc import Iterator
from itertools import dropwhile

from automata.errors import BadValueError
from automata.patterns import runs
from automata.patterns.board import plain_board
from automata.patterns.cells import Cells, Position
from automata.patterns.lines import is_title
from automata.patterns.sketch import Sketch, broken, numbered_lines

#: A line that gives the size or the rule. ``x = [...]`` and ``x = 0.5`` are from programs.
HEADER = re.compile(
    r"""(?im) ^ [ \t]* (x|y|rules?) [ \t]* = (?! \s* ([\w.]*[\[({] | ["']) | [ ]*($|\d*\.\d) )
            | ^ [ \t>`]* x [ \t]*=[ \t]* \d+ [ \t,;]* y [ \t]* =""",
    re.VERBOSE,
)
#: Runs, as far as the end of the first row or of the pattern.
_RUNS = re.compile(r"[\s\dbo.A-Xp-y]*+([$!]|\Z)")
#: What an email or a forum puts before a line that it quotes, and round code.
_QUOTING = re.compile(r"^[ \t>]*>|`+")
# A rule may hold commas, as in ":T30,20", but it stops before the next key.
_SETTING = re.compile(
    r"""[\s,;]* (?: (x|y) \s*=\s* (-?\d{1,18}) (?!\d)
                  | (\w{1,20}) \s*=\s* ((?: (?![,;]\s*\w{1,20}\s*=) (?:,\s(?=\d+$)|\S) )*) )
    """,
    re.IGNORECASE | re.VERBOSE,
)


def has_header(text: str) -> bool:
    """Say whether a text has a header. A long one is searched only as far as it must be."""
    return bool(HEADER.search(text, 0, text.rfind("=") + 200))


def is_runs(lines: list[str]) -> bool:
    """Say whether the first lines of a text, below any titles, are RLE with no header."""
    lines = [_unquoted(line) for line in lines if not _unquoted(line).startswith("#")]
    lines = list(dropwhile(_is_words, lines))
    runs = _RUNS.match("\n".join(lines))
    if not runs:
        return any("$" in line and "," not in line for line in lines)  # With a slip.
    if runs[1] == "!":
        return len(lines) == 1 or not is_title(runs[0])  # "Wow!" may be a title.
    return runs[1] == "$" or bool(re.search(r"\d[bo]|bo|ob", runs[0]))


def _is_words(line: str) -> bool:
    return not line.strip() or (is_title(line) and not _RUNS.match(line))


def _unquoted(line: str) -> str:
    """Return a line without its marks of quotation. The rest stays in its columns."""
    if line.lstrip().startswith("#"):
        return line.lstrip()
    return _QUOTING.sub(lambda found: " " * len(found[0]), line)


def _check_is_whole(body: list[tuple[int, str]], height: int) -> None:
    """Refuse an RLE with no final ``!``, unless it has as many rows as its header says."""
    written = "".join("".join(line.split()) for _, line in body)
    data = written.rstrip("0123456789$")
    rows = bool(data) + sum(int(n or 1) for n in re.findall(r"(\d*)\$", data))
    if rows < height:
        raise BadValueError(
            f"This RLE is cut short: it has no final '!', and only {rows} of its "
            f"{height} rows. Copy or download the whole of it."
        )
    if written[-1:].isdigit():
        raise BadValueError("This RLE is cut short: it stops in the middle of a run.")


def read(text: str) -> Sketch:
    """Return what an RLE text holds. Whatever follows the ``!`` is ignored."""
    sketch = Sketch()
    header: dict[str, str] = {}
    position: Position | None = None
    body: list[tuple[int, str]] = []
    is_above_header = has_header(text)
    for number, line in numbered_lines(text):
        is_above_header = is_above_header and not HEADER.match(line)
        line = _unquoted(line)
        if line.lstrip().startswith("#"):
            position = _read_comment(line.strip(), sketch) or position
            continue
        is_first = not header and not body and not HEADER.match(line)
        if is_above_header or (is_first and _is_words(line)):
            continue  # Words above the pattern, as in a forum post.
        if HEADER.match(line):
            if body:
                raise broken(number, "a header comes before the last pattern's '!'.")
            line = _read_header(number, line.rstrip(), header)
        data, end, _ = line.partition("!")
        if data.strip():
            body.append((number, data))
        if end:
            break
    else:
        end = ""
    if not end and len(body) > 1 and not any(re.search("[$b]", row) for _, row in body):
        raise broken(
            body[0][0],
            "this could be RLE that is cut short, or a picture below an RLE header. "
            "For a picture, remove the header.",
        )
    runs.decode(body, sketch, runs.RLE_PREFIXES)
    if not end:
        _check_is_whole(body, int(header.get("y", 0)))
    sketch.rule = header.get("rule") or header.get("rules") or sketch.rule
    sketch.origin = position or _origin(header, sketch.rule)
    return sketch


def _read_header(number: int, line: str, header: dict[str, str]) -> str:
    """Add the line's settings to `header`, and return the line without them."""
    end = 0
    while setting := _SETTING.match(line, end):
        key = (setting[1] or setting[3]).lower()
        if key in ("x", "y") and not setting[1]:
            raise broken(number, f"{key} must be a whole number, as in '{key} = 3'.")
        header[key] = (setting[2] or setting[4]).rstrip(",;")
        end = setting.end()
    rest = line[end:].lstrip(",; \t")
    if rest and not re.search(r"[$!]", rest):
        raise broken(number, f"the header ends with {rest[:30]!r}, not a setting.")
    return rest.rjust(len(line))  # Errors still name the right column.


def _read_comment(line: str, sketch: Sketch) -> Position | None:
    """Note what a ``#`` line says, and return the position if it gives one."""
    kind, rest = line[1:2], line[2:].strip()
    if line.startswith("#CXRLE"):
        if generation := re.search(r"Gen\s*=\s*(\d{1,100})", line):
            sketch.generation = int(generation[1])
        if at := re.search(r"Pos\s*=\s*(-?\d{1,100}),\s*(-?\d{1,100})", line):
            return int(at[1]), int(at[2])
    elif kind == "N" and sketch.name is None:
        sketch.name = rest or None
    elif kind == "r" and line[2:3].isspace():
        sketch.rule = rest
    elif kind not in ("P", "R"):
        sketch.comments.append(rest if kind in "CcDON" else line[1:].strip())
    return None


def _origin(header: dict[str, str], rule: str | None) -> Position:
    """Return where Golly puts the corner: centred by the header's size, if it fits."""
    width, height = int(header.get("x", 0)), int(header.get("y", 0))
    board = plain_board(rule)
    if board and not (0 < width <= board.width and 0 < height <= board.height):
        width, height = board.width, board.height
    return -(width // 2), -(height // 2)


def write(cells: Cells, about: Sketch) -> str:
    """Return the RLE of `cells`, with the rule, name and position in `about`."""
    lines = []
    centred = about.origin == (-(cells.width // 2), -(cells.height // 2))
    if about.generation or not centred:
        x, y = about.origin
        lines.append(f"#CXRLE Pos={x},{y} Gen={about.generation}")
    if about.name:
        lines.append(f"#N {about.name}")
    lines += [f"#C {comment}".rstrip() for comment in about.comments]
    rule = f", rule = {about.rule}" if about.rule else ""
    lines.append(f"x = {cells.width}, y = {cells.height}{rule}")
    return "\n".join([*lines, *_wrapped([*runs.encode(cells), "!"])]) + "\n"


def _wrapped(items: list[str]) -> Iterator[str]:
    """Yield lines of at most 70 characters that never split an item."""
    line = ""
    for item in items:
        if len(line) + len(item) > 70:
            yield line
            line = ""
        line += item
    yield line
