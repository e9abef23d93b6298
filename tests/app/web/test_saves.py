import pytest
from watchfiles import Change

from generator.app.web import saves


@pytest.mark.parametrize("begin", [lambda path: path.write_text(""), lambda path: path.unlink()])
def test_a_save_that_is_half_done_is_waited_for(here, monkeypatch, begin):
    monkeypatch.setattr(saves, "_SLOW_SAVE_SECONDS", 30)
    monkeypatch.setattr(saves, "_QUIET_SECONDS", 0.2)
    (file := here.resolve() / "game.yaml").write_text("title: Old")
    with saves.watching(file.parent) as saved:
        begin(file)
        assert next(saved) == set()
        file.write_text("title: New")
    assert file in next(saved)


def test_a_save_by_way_of_a_scratch_file_is_not_waited_for(here):
    (here / "game.yaml").write_text("title: New")
    changes = {(Change.added, "scratch"), (Change.deleted, "scratch"), (Change.added, "game.yaml")}
    assert not saves._is_half_done(changes)
