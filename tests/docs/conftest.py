import re

import pytest

from tests.browsing import press, served_site


@pytest.fixture(scope="module")
def site():
    with served_site() as address:
        yield address


@pytest.fixture
def visit(browser, site):
    """Open pages of the site. None may throw an error, or ask another host for anything."""
    contexts, problems = [], []

    def only_the_site(route):
        problems.append(route.request.url)
        route.abort()

    def open_page(name, **options):
        context = browser.new_context(**{"reduced_motion": "reduce", **options})
        context.route(re.compile(f"^(?!{re.escape(site)}/)http"), only_the_site)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.goto(f"{site}/{name}.html")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture(scope="module")
def warm_page(browser, site):
    """One playground for all the tests in a file, because Python is slow to start."""
    options = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}
    page = browser.new_page(**options)
    page.goto(f"{site}/playground.html")
    yield page
    page.close()


@pytest.fixture
def examples(warm_page):
    """The playground's two examples, Life and Wa-Tor, as they first were."""
    problems = []

    def complain(error):
        problems.append(error)

    warm_page.on("pageerror", complain)
    found = warm_page.locator(".live").all()
    for example in found:
        press(example, "Reset")
    yield found
    warm_page.remove_listener("pageerror", complain)
    assert not problems
