import gc
import json
import shutil
import signal
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from generator.app.cli.group import cheesepress as command_group

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# As in the command, searching for garbage often is wasted.
gc.set_threshold(200_000, 5, 5)

# The shell comes first: it draws pages with the same engine, for a third of the work.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def pytest_collection_finish():
    gc.freeze()


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """No test writes in the cache of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CHEESEPRESS_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session", autouse=True)
def little_practice():
    """The expert learns for half a minute. A test of how well it plays sets its own budget."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("generator.play.expert.bot.WORK", 1)
        yield


@pytest.fixture(scope="session", autouse=True)
def hearing_ctrl_c():
    """A shell starts a background job with Ctrl-C ignored, and the commands that we start would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty folder, made the current one."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def cheesepress(here):
    """Runs the command in this process. A traceback fails the test."""

    def run(*arguments):
        result = CliRunner().invoke(command_group, [str(each) for each in arguments], catch_exceptions=False)
        return Ran(result.exit_code, result.stdout, result.stderr)

    return run


@pytest.fixture
def write_game(here):
    """Writes game/game.yaml from the text below its title, and any other files, by name."""

    def write(text, files=None):
        for name, content in {"game.yaml": f"format: 1\ntitle: Tiny\n{dedent(text).lstrip()}", **(files or {})}.items():
            path = here / "game" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return Path("game")

    return write


@pytest.fixture
def diagnose(cheesepress, write_game):
    """Builds a game, and gives its diagnostics as dicts."""

    def run(text, files=None, *arguments):
        return json.loads(cheesepress("build", write_game(text, files), "--json", *arguments).out)

    return run


@pytest.fixture
def built(cheesepress, write_game):
    """Builds a game that must have no errors or warnings, and gives its kit."""
    from tests.kits import BuiltKit

    def run(text, files=None, *arguments):
        ran = cheesepress("build", write_game(text, files), *arguments)
        assert ran.status == 0 and "warning" not in ran.err, ran.err
        return BuiltKit(Path("output/game"))

    return run


@pytest.fixture(scope="session")
def browser():
    """Never skipped: `make test` installs Chromium where there is none."""
    from playwright.sync_api import sync_playwright

    found = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=found)
        yield launched
        launched.close()


@pytest.fixture
def page(browser):
    opened = browser.new_page()
    yield opened
    opened.close()
