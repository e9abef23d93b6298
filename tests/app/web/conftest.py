import pytest

from generator.app.commands.played_games import results_folder
from generator.base.resources import TEMPLATES
from tests.app.web.edit.bench import copy_of


@pytest.fixture
def starter(here):
    return copy_of("one-more-door", here)


@pytest.fixture(scope="session", autouse=True)
def no_games_kept_in_the_project(tmp_path_factory):
    def elsewhere(game):
        folder = results_folder(game)
        return tmp_path_factory.mktemp("played") / folder.name if folder.is_relative_to(TEMPLATES.parent) else folder

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("generator.app.web.play.page.results_folder", elsewhere)
        yield
