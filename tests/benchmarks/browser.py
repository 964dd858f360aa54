"""The playground's two boards in headless Chromium. Build the site first."""

import time

from tests.benchmarks.timing import report
from tests.browsing import chromium, generation, press, says, served_site

LONGEST_PAUSE = """async () => {
    let longest = 0;
    for (const end = performance.now() + 5000; performance.now() < end; ) {
        const before = performance.now();
        await new Promise((resolve) => setTimeout(resolve));
        longest = Math.max(longest, performance.now() - before);
    }
    return longest;
}"""


def main():
    with served_site() as site, chromium() as browser:
        page = browser.new_page(reduced_motion="reduce")
        page.goto(f"{site}/playground.html")
        for name, example in zip(
            ["Life", "Wa-Tor"], page.locator(".live").all(), strict=True
        ):
            start = time.perf_counter()
            press(example, "Run")
            says(example, ".automata-status", "generation 0")
            report(
                f"{name} in the browser: from Run to a board",
                time.perf_counter() - start,
                "s",
            )
            example.locator("[name=speed]").select_option("60")
            press(example, "Play")
            start, first = time.perf_counter(), generation(example)
            pause = page.evaluate(LONGEST_PAUSE)
            rate = (generation(example) - first) / (time.perf_counter() - start)
            press(example, "Pause")
            report(
                f"{name} 50x50 in the browser: generations a second",
                rate,
                "",
                at_least=10,
            )
            report(
                f"{name} in the browser: the page's longest pause",
                pause,
                "ms",
                at_most=100,
            )
