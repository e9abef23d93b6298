from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.app.web.edit.bench import Bench
from tests.app.web.edit.designing import Quick

expect.set_options(timeout=20_000)


@pytest.fixture
def game(page, starter):
    """The starter. An error in the page's script, or a blocked request, fails the test."""
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    yield starter
    assert not faults


@pytest.fixture
def opened(page, game):
    """Serves the game as it then is, from this process, and opens a view. `seconds` delays each change."""
    with ExitStack() as stack:

        def start(tab, seconds=lambda: 0):
            bench, hand = Bench(game), Quick(page)
            bench.slow_down(seconds)
            bench.server, bench.stop = stack.enter_context(bench.served()), stack.close
            page.goto(bench.server.url)
            hand.tap(tab)
            return bench, hand

        yield start
