"""Headless Chromium and Firefox, and the built site served on loopback."""

import functools
import http.server
import os
import re
import threading
import time
from contextlib import contextmanager

from tests.helpers import ROOT, missing, package, program

SITE = ROOT / "docs/_build/html"
STATUS, MESSAGE = ".automata-status", ".automata-message"
PHONE = {
    "viewport": {"width": 380, "height": 740},
    "has_touch": True,
    "is_mobile": True,
}


@contextmanager
def chromium():
    package("playwright")
    from playwright.sync_api import sync_playwright

    path, is_root = program("chromium"), os.geteuid() == 0
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, chromium_sandbox=not is_root
        )
        yield browser
        browser.close()


@contextmanager
def firefox():
    """Start Debian's Firefox. Playwright can drive only its own build, so Selenium does."""
    package("selenium")
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1280, 1000)
        driver.implicitly_wait(60)
        yield Firefox(driver)


class Firefox:
    """The little that a smoke test needs."""

    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def set_code(self, code):
        """Put some code in the first editor."""
        script = "arguments[0].CodeMirror.setValue(arguments[1])"
        self.driver.execute_script(script, self.find(".CodeMirror"), code)

    def says(self, selector, words):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        eventually(lambda: words in self.driver.execute_script(script, selector))


def eventually(condition):
    """Wait until something is true, and return it."""
    deadline = time.monotonic() + 60
    while not (answer := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return answer


class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextmanager
def served_site(handler=Quiet):
    if not (SITE / "_static/live/worker.js").exists():
        missing("the site, built with Node")
    handler = functools.partial(handler, directory=SITE)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def set_code(example, code):
    example.locator(".CodeMirror").evaluate(
        "(e, code) => e.CodeMirror.setValue(code)", code
    )


def get_code(example):
    return example.locator(".CodeMirror").evaluate("e => e.CodeMirror.getValue()")


def run(example, code=None):
    if code is not None:
        set_code(example, code)
    press(example, "Run")


def press(example, name):
    example.get_by_role("button", name=name, exact=True).click()


def finish(example, button):
    """Press a button, wait until the code has ended, and return any error or warning."""
    press(example, button)
    example.page.wait_for_function(
        "example => !example.matches('.is-busy')",
        arg=example.element_handle(),
        polling=20,
        timeout=240_000,
    )
    return example.locator(".live-report").text_content()


def expect(locator):
    from playwright.sync_api import expect

    expect.set_options(timeout=60_000)
    return expect(locator)


def says(example, selector, words):
    expect(example.locator(selector)).to_contain_text(words)


def generation(example):
    return int(re.search(r"generation (\d+)", example.locator(STATUS).inner_text())[1])


def spot(example, x, y, width, height):
    box = example.locator("canvas").bounding_box()
    return {
        "x": (x + 0.5) * box["width"] / width,
        "y": (y + 0.5) * box["height"] / height,
    }


def drawn(example, width, height):
    """Return the positions where the canvas is dark."""
    found = example.locator("canvas").evaluate(
        """(canvas, [w, h]) => [...Array(w * h).keys()].filter((i) => canvas.getContext("2d")
            .getImageData((i % w + 0.5) * canvas.width / w,
                          (Math.floor(i / w) + 0.5) * canvas.height / h, 1, 1).data[0] < 99)""",
        [width, height],
    )
    return {(i % width, i // width) for i in found}
