"""Starting the page's Python: over a bad connection, and in Firefox."""

import threading

import pytest

from automata import Life, save
from tests.browsing import (
    STATUS,
    Quiet,
    eventually,
    firefox,
    run,
    says,
    served_site,
)
from tests.mistaken_programs import FIBONACCI

pytestmark = pytest.mark.browser


class Unreliable(Quiet):
    """Sends half of one file. Then it hangs up, as soon as `hang_up` is set."""

    file = None
    hang_up = threading.Event()

    def copyfile(self, source, output):
        data = source.read()
        if self.file and self.path.endswith(self.file):
            output.write(data[: len(data) // 2])
            self.hang_up.wait()
        else:
            output.write(data)

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


@pytest.fixture
def playground(browser):
    with served_site(Unreliable) as site:
        page = browser.new_page(reduced_motion="reduce")
        page.clock.install()
        page.goto(f"{site}/playground.html")
        yield page.locator(".live").first
        Unreliable.hang_up.set()
        page.close()


def test_a_download_that_is_cut_gets_a_message_and_run_tries_again(playground):
    Unreliable.hang_up.set()
    for file in [
        "worker.js",
        "pyodide.js",
        "asm.js",
        "lock.json",
        ".wasm",
        "stdlib.zip",
        "automata.zip",
    ]:
        Unreliable.file = file
        run(playground)
        says(playground, ".live-error", "Check your connection, and press Run")
        assert "object" not in playground.inner_text()
    Unreliable.file = None
    run(playground)
    says(playground, STATUS, "generation 0")


def test_numpy_is_fetched_only_when_needed_and_again_if_that_breaks_off(playground):
    Unreliable.hang_up.set()
    Unreliable.file = "numpy.zip"
    run(playground)
    says(playground, STATUS, "generation 0")
    run(playground, "from automata import *\nFastController(LifeCell, 9, 7).step(3)")
    says(playground, ".live-error", "numpy could not be fetched")
    Unreliable.file = None
    run(playground)
    says(playground, STATUS, "generation 3")


def test_a_download_that_stalls_gets_the_message_too(playground):
    Unreliable.hang_up.clear()
    Unreliable.file = ".wasm"
    run(playground)
    says(playground, ".live-note", "Fetching Python")
    for _ in range(30):  # Each piece that arrives puts the time limit off.
        playground.page.clock.fast_forward("01:00")
        playground.page.wait_for_timeout(50)
    says(playground, ".live-error", "Check your connection, and press Run")


def test_a_slow_computer_may_take_minutes_to_start_python(playground):
    Unreliable.file = None
    page = playground.page
    # Hold the worker's last message back, as if it were still starting.
    page.evaluate("""() => {
        const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
        Object.defineProperty(Worker.prototype, "onmessage", { set(hear) {
            const hold = (event) => (window.goOn = () => hear(event));
            set.call(this, (event) => (event.data.ready ? hold : hear)(event));
        } });
    }""")
    run(playground)
    eventually(lambda: page.evaluate("'goOn' in window"))
    page.clock.fast_forward("05:00")
    says(playground, ".live-note", "Starting Python")
    page.evaluate("goOn()")
    says(playground, STATUS, "generation 0")


def test_the_playground_in_firefox(site):
    with firefox() as page:
        page.driver.get(f"{site}/playground.html")
        page.find(".live-run").click()
        page.find("fieldset:enabled [data-action=step]").click()
        page.says(STATUS, "generation 1,")
        page.says(".automata-chart", "alive")
        page.set_code("print('in')\nwhile True: pass")
        page.find(".live-run").click()
        page.says(".live-output", "in")
        page.find(".live-stop").click()
        page.says(".live-error", "line 2: while True: pass")
        page.says(".live-note", "Stopped")


def test_files_links_and_deep_recursion_in_firefox(site, tmp_path):
    code = "from automata import *\nclass Mine(LifeCell): pass\n"
    save(Life(5, 3).place("blinker").step(3), file := tmp_path / "run.json")
    with firefox() as page:
        page.driver.get(f"{site}/playground.html")
        page.find("input[type=file]").send_keys(str(file))
        page.says(f".live-guest {STATUS}", "generation 3, 3 alive")
        page.set_code(code)
        page.find(".live-guest .live-reset").click()
        page.driver.refresh()
        page.find(".live-guest .live-earlier").click()
        page.find(".live-guest .live-run").click()
        page.find(".live-guest fieldset:enabled [data-action=step]").click()
        page.says(f".live-guest {STATUS}", "generation 4, 3 alive")
        page.says(".live-guest .CodeMirror", "class Mine")
        page.find(".live-guest .live-tools button:nth-child(3)").click()
        link = page.find(".live-guest .live-link").get_property("value")
        page.driver.switch_to.new_window("tab")
        page.driver.get(link)
        page.says(".live-guest", "Code from a link.")
        page.set_code(FIBONACCI + "f(5000)")
        page.find(".live-guest .live-run").click()
        page.says(".live-guest .live-error", "RecursionError")
        page.says(".live-guest .live-error", "line")
        page.set_code(FIBONACCI)
        page.find(".live-guest .live-run").click()
        page.says(f".live-guest {STATUS}", "generation 3, 3 alive")
