"""Each entry of the gallery has all its parts, and its prompt can be followed."""

import ast
import re
from html.parser import HTMLParser
from itertools import pairwise, product
from statistics import mean
from types import SimpleNamespace

import pytest

from automata import Controller, environment
from automata.display.players.player import Player
from automata.display.players.remote import Remote
from automata.models.gallery import GALLERY
from tests.helpers import ROOT, command, package

PAGE = (ROOT / "docs/gallery.md").read_text(encoding="utf-8")
ENTRY = re.compile(
    r"# [^\n]+\n\n(?P<description>(?:[^\n]+\n)+)\n"
    r"```\{model\} (?P<name>\S+) \d+\n:alt: (?P<alt>[^\n]+)\n```\n\n"
    r"```\{live\}\n(?P<code>.*?)```\n\n"
    r"\*\*Try this\.\*\* (?P<prompt>.*?)(?:\n\n|\Z)",
    re.DOTALL,
)
ENTRIES = {
    page.stem: ENTRY.match(page.read_text(encoding="utf-8"))
    for page in sorted(ROOT.glob("docs/gallery/*.md"))
}


def prompt_of(name):
    return " ".join(ENTRIES[name]["prompt"].split())


def run(name, code=None):
    """Run a fence as the page does, and return the player that its last line gives."""
    *lines, last = ast.parse(code or ENTRIES[name]["code"]).body
    names = {"__name__": "__main__"}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(environment, "page", SimpleNamespace(play=lambda shown: shown))
        exec(compile(ast.Module(lines, []), name, "exec"), names)
        value = eval(compile(ast.Expression(last.value), name, "eval"), names)
    return Player(value) if isinstance(value, Controller) else value


def run_changed(name, parameter):
    """Run a fence, after giving a parameter the value that the prompt asks for."""
    value = re.search(rf"[Cc]hange `{parameter}` to ([\d.]*\d)", prompt_of(name))[1]
    code, edits = re.subn(
        rf"\b({parameter} ?= ?)[\d.]+", rf"\g<1>{value}", ENTRIES[name]["code"]
    )
    assert edits == 1
    return run(name, code)


def charted(player, generations):
    """Take some steps, and return the lines of the charts."""
    for _ in range(generations):
        player.step()
    assert not player.message
    return {
        line.name: line.values
        for chart in player.readings.charts()
        for line in chart.lines
    }


def test_every_model_has_one_entry_with_all_its_parts():
    assert ENTRIES.keys() == GALLERY.keys()
    listed = " ".join(re.findall(r"\{models\}\n(.*)", PAGE)).split()
    assert sorted(listed) == sorted(entry["name"] for entry in ENTRIES.values())
    assert f"Here are {len(GALLERY)} models" in PAGE
    for name, entry in ENTRIES.items():
        assert len(entry["description"].split()) >= 30, name
        assert len(entry["alt"].split()) >= 10, name
        assert "?" in entry["prompt"], name


@pytest.mark.parametrize("name", ENTRIES)
def test_a_fence_gives_a_player_with_all_that_its_prompt_names(name):
    player, prompt = run(name), prompt_of(name)
    assert f"from {GALLERY[name].scene.__module__} import" in ENTRIES[name]["code"]
    remote = Remote(player)
    view = remote.answer({"action": "step"})
    assert not view["message"]
    assert len(view["legend"]) >= 2
    assert len(view["charts"]) >= 2 or "last chart" not in prompt
    assert set(re.findall(r'"draw (.+?)"', prompt)) <= set(view["brushes"])

    sliders = {slider["label"]: slider for slider in view["sliders"]}
    in_the_code = set(re.findall(r"\w+", ENTRIES[name]["code"]))
    for word in re.findall(r"`([A-Za-z_][\w.]+)`", prompt):
        assert word in sliders or word in in_the_code | {"True", "False"}

    moves = re.findall(r"slider `(\S+)` (?:down )?to ([\d.]*\d)", prompt)
    assert len(moves) == prompt.count("slider")
    for label, value in moves:
        low, high = sliders[label]["low"], sliders[label]["high"]
        assert low <= float(value) <= high
        notch = (float(value) - low) / (high - low) * 200  # See sliders.js.
        assert notch == pytest.approx(round(notch))
        view = remote.answer({"action": "slide", "args": [label, float(value)]})
        assert not view["message"]


@pytest.mark.parametrize("name", ENTRIES)
def test_clear_and_randomise_give_no_error(name):
    remote = Remote(run(name))
    for action in ("clear", "step", "randomise", "step"):
        assert remote.answer({"action": action})["message"] == [], action


def test_the_seasons_can_be_stepped_at_either_end_of_each_slider():
    player = run("seasons")
    for slider, end in product(player.sliders(), ["high", "low"]):
        player.slide(slider.label, getattr(slider, end)), player.step()
        assert player.message == "", slider.label


def test_day_and_night_goes_to_the_state_that_starts_ahead():
    sparse = run("day-and-night").game.step(300)
    dense = run_changed("day-and-night", "density").game.step(300)
    assert f"of the {len(dense.cells):,} cells" in prompt_of("day-and-night")
    assert sparse.population < 0.25 * 15_000
    assert dense.population > 0.75 * 15_000


def test_the_north_fills_first_unless_the_cold_has_no_effect():
    def lead(player):
        fish = charted(player, 20)
        return max(n - s for n, s in zip(fish["north"], fish["south"], strict=True))

    assert lead(run("seasons")) > 500
    assert lead(run_changed("seasons", "cold_delay")) < 200


@pytest.mark.slow
def test_the_peaks_of_fish_come_sooner_if_the_cold_has_no_effect():
    def period(player):
        fish = player.game.run(250)["SeasonalFish"]
        rises = [n for n, (a, b) in enumerate(pairwise(fish)) if a < 1500 <= b]
        return mean(b - a for a, b in pairwise(rises))

    assert period(run_changed("seasons", "cold_delay")) < 0.8 * period(run("seasons"))


def test_the_wire_after_the_lower_diode_has_three_heads_beside_it():
    player = run("wireworld")
    player.explain(16, 6)
    assert "count(Part.HEAD) → 3" in player.message


def test_the_hint_for_seeds_leads_to_a_pattern_that_moves():
    code = ENTRIES["seeds"]["code"].replace("OO..\n    O...", ".OO.\n    O..O")
    game = run("seeds", code).game
    before = {(cell.x, cell.y - 5) for cell in game if cell.alive}
    assert {(cell.x, cell.y) for cell in game.step(5) if cell.alive} == before


def test_the_command_in_the_introduction_runs():
    (line,) = re.findall(r"`automata (run \w+ --set .*?)`", PAGE)
    assert "generation 1" in command(*line.split(), "-n", "1").stdout


def test_a_legend_shows_a_name_as_text(monkeypatch):
    package("sphinx")
    monkeypatch.syspath_prepend(ROOT / "docs/_ext")
    from model_entries import legend

    html, texts = legend([("<b>", (255, 0, 0)), ("this & that", "white")]), []
    parser = HTMLParser()
    parser.handle_data = texts.append
    parser.feed(html)
    assert texts == ["<b>", "this & that"]
    assert re.findall(r"#\w+", html) == ["#ff0000", "#ffffff"]
