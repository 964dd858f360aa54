import atexit
import os
import signal
import subprocess

import pytest
from hypothesis import HealthCheck, settings

from tests.browsing import chromium
from tests.helpers import part_of_python, program

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# A job that a shell starts in the background ignores Ctrl-C, and so would its children.
signal.signal(signal.SIGINT, signal.default_int_handler)
os.environ["MPLBACKEND"] = "Agg"
# Hundreds of tests start Python, and each would have to compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

SLOW_FOLDERS = (
    "tests/models/",
    "tests/docs/",
    "tests/course/",
    "tests/fast/",
    "tests/display/players/",
)


def pytest_collection_modifyitems(items):
    """Start the slow folders first, so that the workers finish at about the same time."""

    def place_in_the_queue(item):
        for place, folder in enumerate(SLOW_FOLDERS):
            if item.nodeid.startswith(folder):
                return place
        return len(SLOW_FOLDERS)

    items.sort(key=place_in_the_queue)


def pytest_terminal_summary(terminalreporter, config):
    """List the tests that were skipped. CI runs them where the extras are installed."""
    if hasattr(config, "cache"):
        skipped = [
            report.nodeid for report in terminalreporter.stats.get("skipped", [])
        ]
        listing = config.cache.mkdir("skipped") / "tests.txt"
        listing.write_text("\n".join(skipped), encoding="utf-8")


@pytest.fixture(autouse=True)
def _in_a_scratch_folder_and_a_usual_terminal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")


@pytest.fixture
def display(request):
    """Start a virtual screen, and return its name for the DISPLAY variable."""
    size = getattr(request, "param", "1400x1000")
    part_of_python("tkinter"), program("xdotool")
    line = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size}x24",
        "-noreset",
    ]
    server = subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    atexit.register(server.terminate)  # No sooner: Tk exits if its display vanishes.
    return ":" + server.stdout.readline().decode().strip()


@pytest.fixture(scope="module")
def browser():
    """Start one headless Chromium for all the tests in a file."""
    with chromium() as browser:
        yield browser
