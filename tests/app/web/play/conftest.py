import pytest

from generator.app.web.play.page import PlayPage
from generator.base.resources import SHIPPED_GAMES
from tests.app.web.play.phones import shared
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


@pytest.fixture
def share(monkeypatch, tmp_path):
    """Opens a table to guests, on loopback. Opening the same game again is a restart."""
    tables = {}
    monkeypatch.setattr("generator.app.web.play.keeping.cache_folder", lambda: tmp_path)

    def open_table(name, language=None):
        if name in tables:
            tables[name].close()
        tables[name] = shared(name, language)
        return tables[name]

    yield open_table
    for table in tables.values():
        table.close()
