"""The Swap and the Ice of the docs, added to a copy of the game just as the page says."""

import re
import shutil
from pathlib import Path

from generator import api
from generator.base.resources import SHIPPED_GAMES
from generator.plugin.drawing import Easel
from tests.games.playing import RACE
from tests.kits import BuiltKit

PAGE = Path(__file__).parents[3] / "docs" / f"{RACE}.md"


def test_they_are_printed_wherever_our_own_are(tmp_path, monkeypatch):
    swap, ice, figures = re.findall(r"```yaml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1:4]
    folder = shutil.copytree(SHIPPED_GAMES / RACE, tmp_path / "mine")
    for file, before, added in (("cards", "\n  spare-injuries:", swap), ("obstacles", "", ice), ("rules", "", figures)):
        text = (path := folder / f"{file}.yaml").read_text(encoding="utf-8")
        path.write_text(text.replace(before, added + before) if before else text + added, encoding="utf-8")
    drawn, part = [], Easel.part
    monkeypatch.setattr(
        Easel, "part", lambda easel, id, *more, **named: drawn.append(id) or part(easel, id, *more, **named)
    )
    result = api.build(
        folder, tmp_path / "out", settings={"track.length": 20, "rules.ice.slide": 5}, options={"players": 2}
    )
    assert result.diagnostics == ()
    kit = BuiltKit(tmp_path / "out" / "mine")
    book, cards = kit.text("rulebook.pdf"), kit.text("cards.pdf")
    assert "Ice Slide 5, then skid one lane left or right." in book and "Swap Change places with a rival" in book
    assert "Ice. Slide 5, then skid" in cards and "Swap. Change places" in cards
    assert {"obstacles/ice", "bonus/swap"} <= set(drawn)  # No example has them, so this is the set-up picture.
    assert "7 lanes and 20 rows" in book and "20" in (board := kit.text("board.pdf").split()) and "21" not in board
