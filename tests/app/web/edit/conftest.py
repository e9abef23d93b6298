import shutil

import pytest
from playwright.sync_api import expect

from generator.base.resources import TEMPLATES

expect.set_options(timeout=20_000)


@pytest.fixture
def game(page, here):
    """The starter. An error in the page's script, or a blocked request, fails the test."""
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    yield shutil.copytree(TEMPLATES / "starters/one-more-door", here / "game")
    assert not faults
