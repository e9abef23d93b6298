"""The rules play as release 0.2's did. Its Python engine recorded these games, so never record them again."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from generator.base.diagnostics import Report
from generator.games.cheese_chase.reading import Released
from generator.play.loading import load
from generator.play.rules.engine import start
from generator.plugin import Chance
from tests.games.cheese_chase.chases import hands_of
from tests.games.playing import CHASE, loaded, source_line

STORED = Path(__file__).parents[2] / "format_1"
RECORDED = [json.loads(line) for line in Path(__file__).with_name("recorded.jsonl").read_text("utf-8").splitlines()]
COPIES = [CHASE, STORED / "release-0.1" / CHASE, STORED / "release-0.2" / CHASE]


@pytest.mark.parametrize("copy", COPIES, ids=["shipped", "0.1", "0.2"])
def test_the_recorded_games(copy):
    for game in RECORDED:
        state = start(loaded(copy, *game["settings"]).setup, game["players"], Chance(game["seed"]))
        assert hands_of(state) == game["hands"]
        offered = []
        for action in game["decisions"].split(", "):
            offered.append((state.player, sorted(state.actions)))
            state.apply(action)
        assert sha256(json.dumps(offered).encode()).hexdigest()[:12] == game["offered"]
        assert list(state.result().winners) == game["winners"]
        assert game["metrics"].items() <= state.result().metrics.items()


@pytest.mark.parametrize("copy", COPIES, ids=["shipped", "0.1", "0.2"])
def test_each_copy_has_its_own_pictures_and_captions(copy):
    assert isinstance(loaded(copy).setup, Released)
    assert [each.caption for each in loaded(copy).examples] == [each.caption for each in loaded(CHASE).examples]


def test_the_shipped_game_and_a_stored_copy_have_the_same_needs():
    def needs(copy):
        return [(need.that.text, need.code, need.message, need.hint) for need in loaded(copy).setup.needs]

    assert needs(CHASE) == needs(COPIES[-1])


def test_a_game_saved_by_the_last_release_replays_with_the_shipped_rules_until_they_change(cheesepress, here):
    saved = STORED / "release-0.2/saved/cheese-chase-21.json"
    cheesepress("new", "mine", "--from", CHASE)
    assert "Won by player 2" in cheesepress("replay", "mine", "--saved", saved).out
    play = here / "mine/play.yaml"
    play.write_text(play.read_text("utf-8").replace("- where is cheese\n", "- where yes\n"), "utf-8")
    assert "[other-rules]" in cheesepress("replay", "mine", "--saved", saved).err


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("cards.yaml", "Mozzarella, number: 7", "Mozzarella, role: mouse", "second-mouse"),
        ("rules.yaml", "declare: optional", "declare: never", "bad-value"),
        ("rules.yaml", "4: 2}", "4: 3}", "too-few-cards"),
    ],
)
def test_a_stored_copy_has_its_faults_at_its_own_lines(tmp_path, file, old, new, code):
    folder, report = shutil.copytree(COPIES[-1], tmp_path / CHASE), Report()
    (folder / file).write_text((folder / file).read_text("utf-8").replace(old, new), "utf-8")
    load(folder, (), report)
    (error,) = report
    assert error.code == code and new in source_line(tmp_path, CHASE, error)


def test_a_stored_copy_may_keep_cheeses_for_larger_tables():
    assert loaded(COPIES[-1], "sets.cards.items.mozzarella.min_players=3", "rules.cheeses_to_find=7").setup
