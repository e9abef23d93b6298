import sys

from generator.app.cli import progress


def shown(capsys):
    with progress.progress_bar("potions") as advance:
        for stage, done in [("Drawing", 1), ("Drawing", 4), ("Writing", 2), ("Writing", 4), ("Writing", 3)]:
            advance(stage, done, 4)
    return capsys.readouterr().err


def test_quick_work_shows_nothing(capsys):
    assert shown(capsys) == ""


def test_a_log_gets_a_line_for_each_stage(capsys, monkeypatch):
    monkeypatch.setattr(progress, "_PATIENCE_SECONDS", 0)
    assert shown(capsys) == "potions: Drawing…\npotions: Writing…\n"


def test_a_terminal_gets_a_bar_for_each_count(capsys, monkeypatch):
    monkeypatch.setattr(progress, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    drawing, writing, again, _ = shown(capsys).split("\n")
    assert "25%" in drawing and "100%" in drawing
    assert "50%" in writing and "100%" in writing
    assert "75%" in again
