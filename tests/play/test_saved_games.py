import shutil
from pathlib import Path

import pytest

from generator.base.diagnostics import Problem, Report
from generator.play import loading
from generator.play.engine import installed
from generator.play.saved_games import play_saved, saved_bytes
from generator.play.sitting import Sitting
from tests.play.dash_engine import ENGINE


@pytest.mark.parametrize(("change", "is_noticed"), [("value=9", True), ("copies=7", True), ("text=Hop.", False)])
def test_an_engine_that_lists_no_fields_may_play_by_any(here, monkeypatch, change, is_noticed):
    for module in (installed, loading):
        monkeypatch.setattr(module, "find_engine", lambda name: ENGINE)
    game = shutil.copytree(Path(__file__).parents[1] / "format_1/release-0.1/dash", here / "dash")
    loaded, saved = loading.load(game, [], Report()), here / "saved.json"
    saved.write_bytes(saved_bytes(loaded, [], Sitting(ENGINE.play, loaded.setup, ["greedy"] * 2, 1)))
    name, cards = next(iter(loaded.game.sets.items()))
    changed = loading.load(game, [f"sets.{name}.items.{cards.items[0].key}.{change}"], Report())
    if is_noticed:
        with pytest.raises(Problem, match=f"`sets.{name}` has changed"):
            play_saved(changed, saved)
    else:
        assert play_saved(changed, saved).result.winners
