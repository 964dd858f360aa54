"""Real pattern files against Golly's results, where a folder of them is given.

AUTOMATA_PATTERNS names a folder with an expected.tsv, whose columns are: file, expect
(runs, loads or too-large), rule, width, height, population, population_after_30.
"""

import csv
import os
import re
from pathlib import Path

import pytest

from automata import AutomataError, Pattern, evolve, load, save
from tests.helpers import golly, missing, refused

GIVEN = os.environ.get("AUTOMATA_PATTERNS", "")
FOLDER = Path(GIVEN).resolve()  # A test runs in another folder, maybe on another drive.


def expectations():
    if not GIVEN:
        return [pytest.param(None, id="none")]
    with (FOLDER / "expected.tsv").open(encoding="utf-8") as table:
        return [
            pytest.param(r, id=r["file"]) for r in csv.DictReader(table, delimiter="\t")
        ]


def small_runs():
    """Leave out those for which an endless board would take over a second or so."""
    return [
        row
        for row in expectations()
        if row.values[0] is None
        or (
            row.values[0]["expect"] == "runs"
            and ":" not in row.values[0]["rule"]
            and max(int(row.values[0][side]) for side in ("width", "height")) < 600
        )
    ]


@pytest.mark.slow
@pytest.mark.parametrize("row", small_runs())
def test_500_generations_on_the_endless_board_equal_golly(row):
    if row is None:
        missing("a folder of real pattern files, named by AUTOMATA_PATTERNS")
    game = load(FOLDER / row["file"])
    assert game.population == int(row["population"])
    save(game, "in.rle")  # Golly cannot read every format.
    algorithm = "Generations" if len(game.cell_type.states) > 2 else "QuickLife"
    assert game.step(500).to_pattern() == golly("in.rle", 500, algorithm)


def after_30(path, pattern):
    if ":" in (pattern.rule or ""):
        return load(path).step(30).population
    return evolve(pattern, 30).population


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*births from no neighbours")
@pytest.mark.parametrize("row", expectations())
def test_a_real_file(row):
    if row is None:
        missing("a folder of real pattern files, named by AUTOMATA_PATTERNS")
    path = FOLDER / row["file"]
    if row["expect"] == "too-large":
        with refused(ValueError, f"{int(row['population']):,}", "5,000,000", path.name):
            Pattern.load(path)
        return
    pattern = Pattern.load(path)
    assert (pattern.width, pattern.height, pattern.population) == tuple(
        int(row[column]) for column in ("width", "height", "population")
    )
    assert (pattern.rule or "")[:60] == row["rule"]
    if row["expect"] == "runs":
        assert after_30(path, pattern) == int(row["population_after_30"])
        return
    try:
        load(path) if re.match(r"R\d", row["rule"]) else after_30(path, pattern)
    except AutomataError as error:
        refusal = str(error)
    else:
        refusal = None
    assert refusal is None or any(
        part[:20] in refusal for part in row["rule"].split(":")
    )
