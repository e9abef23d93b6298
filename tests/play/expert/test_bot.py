import shutil

import pytest

from generator.base.diagnostics import Report
from generator.play.expert import learning
from generator.play.expert.bot import policy_for
from generator.play.loading import load
from tests.play.expert.matches import ROOT


@pytest.mark.parametrize(
    ("file", "old", "new", "is_relearnt"),
    [
        ("cards.csv", "It glitters in the dark.", "It shines.", False),
        ("cards.csv", "gem,#8A4E9B", "coin,#112233", False),
        ("play.yaml", "# Steps with names.", "\n\n# Verbs.", False),
        ("cards.csv", "Crown,5", "Crown,6", True),
        ("game.yaml", "rounds: 3", "rounds: 2", True),
    ],
)
def test_it_comes_from_the_cache_until_the_rules_change(tmp_path, monkeypatch, file, old, new, is_relearnt):
    monkeypatch.setenv("CHEESEPRESS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("generator.play.expert.survey.DECISIONS", 50)
    lessons, learn = [], learning.learn
    monkeypatch.setattr(learning, "learn", lambda *arguments: lessons.append(1) or learn(*arguments))
    folder = shutil.copytree(ROOT / "templates/starters/one-more-door", tmp_path / "game")
    policy_for(load(folder, [], Report()).setup, 2)
    text = (folder / file).read_text(encoding="utf-8")
    assert old in text
    (folder / file).write_text(text.replace(old, new), encoding="utf-8")
    policy_for(load(folder, [], Report()).setup, 2)
    assert len(lessons) == 1 + is_relearnt
