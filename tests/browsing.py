"""Headless Chromium, and the built site served on loopback."""

import functools
import http.server
import os
import threading
from contextlib import contextmanager

from tests.helpers import ROOT, missing, package, program

SITE = ROOT / "docs/_build/html"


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


class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextmanager
def served_site():
    if not (SITE / "_static/live/worker.js").exists():
        missing("the site, built with Node")
    handler = functools.partial(Quiet, directory=SITE)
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


def press(example, name):
    example.get_by_role("button", name=name, exact=True).click()


def says(example, selector, words):
    from playwright.sync_api import expect

    expect(example.locator(selector)).to_contain_text(words, timeout=60_000)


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
