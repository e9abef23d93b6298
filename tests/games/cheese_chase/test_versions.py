"""The earlier versions, made by the edits that docs/cheese-chase.md gives."""

import re
import shutil
from pathlib import Path

import pytest

from generator import api
from generator.base.resources import SHIPPED_GAMES
from generator.games.cheese_chase.reading import Released
from generator.play.rules.engine import start
from generator.plugin import Stacked
from tests.games.cheese_chase.chases import hands_of, laid_out
from tests.games.playing import CHASE, edited, summary

PAGE = (Path(__file__).parents[3] / "docs" / "cheese-chase.md").read_text(encoding="utf-8")
VERSIONS = dict(re.findall(r"^### Version (\S+):(.*?)(?=^##)", PAGE, re.DOTALL | re.MULTILINE))


def edits(version):
    for named, diff in re.findall(r"In `(\S+)`:|```diff\n(.*?)```", VERSIONS[version], re.DOTALL):
        if named:
            file = named
        else:
            lines = diff.splitlines(keepends=True)
            yield file, *("".join(line[1:] for line in lines if line[0] != other) for other in "+-")


def changed(tmp_path, version):
    game, report = edited(tmp_path, CHASE, *edits(version))
    assert list(report) == []
    return game


def drawn(game, *hands):
    return laid_out(start(game.setup, len(hands), Stacked()), *hands)


@pytest.mark.parametrize("version", ["0.2", "0.3", "0.4", "0.5"])
def test_each_is_a_short_edit_that_plays_at_every_table(tmp_path, version):
    assert len(re.findall(r"^[+-] ", VERSIONS[version], re.MULTILINE)) <= 10
    game = changed(tmp_path, version)
    assert not isinstance(game.setup, Released)
    assert not any(summary(game, players, 10, "random").stalled for players in game.game.player_counts)


@pytest.mark.parametrize(
    ("version", "actions"),
    [
        ("0.3", {"show nothing", "show cheese 1"}),
        ("0.4", {"show cat"}),
        ("0.5", {"show cat", "show cheese 1"}),
    ],
)
def test_what_a_cheese_that_draws_the_cat_may_show(tmp_path, version, actions):
    assert set(drawn(changed(tmp_path, version), "1", "cat", "mouse", "2", "3").actions) == actions


def test_the_cat_must_catch_both_mice(tmp_path):
    game = changed(tmp_path, "0.2")
    assert list(drawn(game, "mouse", "mouse", "cat", "1", "2").actions) == ["show nothing"]
    state = drawn(game, "cat", "mouse", "mouse", "1", "2")
    for action in ("show cheese 3", "return cat"):
        state.apply(action)
    assert hands_of(state)[:2] == [["cheese 3"], ["cat"]]
    state.apply("draw from player 3")
    assert state.result().winners == (1,) and state.result().metrics["cat_wins"] == 1


def test_changed_rules_get_captions_that_follow_them(tmp_path):
    edit = "play.yaml", """won by if(own's role == "cat", you, target)""", "won by you"
    game, _ = edited(tmp_path, CHASE, edit)
    examples = {each.id: each for each in game.examples}
    assert "Player 1 wins" in examples["catch"].caption and "had the cat" not in examples["catch"].caption
    assert [each.id for each in game.examples if each.stopped or each.surprises] == ["catch"]


def test_changed_rules_still_give_a_rulebook(tmp_path):
    changed(tmp_path, "0.5")
    shutil.copytree(SHIPPED_GAMES / CHASE / "art", tmp_path / CHASE / "art")
    assert {each.code for each in api.check(tmp_path / CHASE).diagnostics} <= {"unused-translation"}
