from random import Random

from generator.app.web.play.page import PlayPage
from generator.base.language.phrasebook import Language, our_sentences
from generator.base.resources import SHIPPED_GAMES
from tests.app.web.play.tables import SHORT_RACE, Visitor
from tests.base.language.sentences import ROOT, said_in_python

RACE = SHIPPED_GAMES / "hold-the-cheese"


def test_translate_lists_all_that_the_table_says(cheesepress, here, monkeypatch):
    table, said, pattern = PlayPage(RACE, [SHORT_RACE], {}), set(), Language.pattern
    table.refresh()
    monkeypatch.setattr(Language, "pattern", lambda own, text, *more: said.add(text) or pattern(own, text, *more))
    list(Visitor(table, ["", "random", "hunter"], 1).play_out(Random(1)))
    monkeypatch.setattr(Language, "pattern", pattern)
    code = ROOT / "generator/games/hold_the_cheese"
    for path in [*code.glob("scenes/*.py"), *code.glob("rules/*.py")]:
        said.update(said_in_python(path))
    assert said - our_sentences() - set(table.table.stage.loaded.phrases) == set()

    cheesepress("new", "race", "--from", RACE)
    assert cheesepress("translate", "race", "de").status == 0
    file = here / "race/languages/de.yaml"
    blank, text = '"Choose your lane.": ""', file.read_text(encoding="utf-8")
    assert blank in text
    file.write_text(text.replace(blank, '"Choose your lane.": "Wähle deine Bahn."'), encoding="utf-8")
    table = PlayPage(here / "race", [], {"language": "de"})
    table.refresh()
    assert Visitor(table, ["", "random", "random"], 1).game["prompt"] == "Wähle deine Bahn."
