import pytest

from generator.app.commands.rulebook import write_rulebook
from generator.base.diagnostics import Report
from generator.base.resources import SHIPPED_GAMES
from generator.printing.sheets.options import PrintOptions
from tests.rulebook.books import SHIPPED, TINY, Book


@pytest.fixture(scope="session")
def shipped(tmp_path_factory):
    output, report = tmp_path_factory.mktemp("rulebooks"), Report()
    for name in SHIPPED:
        write_rulebook(SHIPPED_GAMES / name, output, [], PrintOptions(), report)
    assert list(report) == []
    return {name: Book(output / name) for name in SHIPPED}


@pytest.fixture
def book(cheesepress, write_game, here):
    """Writes a rulebook that must have no errors. With None for its Markdown, the game has no rulebook.md."""

    def write(markdown, game=TINY, files=None, *arguments):
        files = {**({} if markdown is None else {"rulebook.md": markdown}), **(files or {})}
        ran = cheesepress("rulebook", write_game(game, files), *arguments)
        assert ran.status == 0, ran.err
        return Book(here / "output/game")

    return write
