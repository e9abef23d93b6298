import pytest

from generator.app.web.play.page import PlayPage
from generator.base.resources import SHIPPED_GAMES
from tests.app.web.play.tables import SHORT_RACE


def _table(name, settings=()):
    table = PlayPage(SHIPPED_GAMES / name, settings, {})
    table.refresh()
    return table


@pytest.fixture(scope="session")
def race():
    return _table("hold-the-cheese", [SHORT_RACE])


@pytest.fixture(scope="session")
def chase():
    return _table("cheese-chase")
