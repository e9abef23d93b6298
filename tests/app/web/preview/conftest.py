from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.app.web.previewing import previewing

expect.set_options(timeout=20_000)


@pytest.fixture
def page(browser):
    """In a context of its own, which can open more tabs."""
    context = browser.new_context()
    yield context.new_page()
    context.close()


@pytest.fixture
def opened(page, write_game):
    """Previews a game in the browser. An error in the page's script, or a blocked request, fails the test."""
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    with ExitStack() as stack:

        def start(text, files=None, *arguments):
            preview = stack.enter_context(previewing(write_game(text, files), "--no-open", *arguments))
            page.goto(preview.url)
            return preview

        yield start
    assert not faults
