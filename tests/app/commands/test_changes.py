"""What `reprint` finds to have changed, and how it tells it."""

import json
import shutil
from pathlib import Path

import pypdfium2
import pytest

from generator.base import limits
from tests.kits import BuiltKit

GAME = """
    rules: {grab: {reach: 2}}
    sets:
      cards:
        size: 40x60
        back: basic-back
        items:
          - {name: Grab, text: "Reach {{ rules.grab.reach }} lanes to either side.", value: 1, copies: 2}
          - {name: Rest, text: Stay., copies: 3}
"""
BOOK = "## Start\n\nDeal the\n{{ sets.cards | sum(attribute='copies') }} cards.\n\n## End\n\nStop."
CHANGES = Path("output/game/reprint/changes.html")


@pytest.fixture
def printed(built, cheesepress):
    def run(game=GAME, files=None, *options):
        built(game, files, *options)
        assert cheesepress("printed", "game").status == 0

    return run


@pytest.fixture
def reprint(cheesepress, write_game):
    def run(game=GAME, files=None, *options):
        ran = cheesepress("reprint", write_game(game, files), *options)
        assert ran.status == 0, ran.err
        return BuiltKit(CHANGES.parent), ran.out + ran.err

    return run


def as_first_released():
    record = json.loads(Path("game/printed.json").read_text(encoding="utf-8"))
    kept = ("id", "name", "kind", "copies", "hash", "front_hash")
    record["components"] = [{key: each[key] for key in kept} for each in record["components"]]
    keys = ("format", "hash_version", "rules_hash", "players", "backs", "components")
    Path("game/printed.json").write_text(json.dumps({key: record[key] for key in keys}))


def test_it_says_which_values_changed_and_what_is_new(printed, reprint, page):
    printed(GAME, {"rulebook.md": BOOK})
    edited = GAME.replace("reach: 2", "reach: 3").replace("value: 1", "value: 4").replace("Rest", "Nap")
    _, said = reprint(edited + "          - {name: <b>Dive</b>, text: Go.}\n")
    assert "grab.reach: 2 → 3" in said and "value: 1 → 4" in said and "name: Rest → Nap" in said
    assert "New:\n  Cards: <b>Dive</b> (1 copy)" in said and "The rulebook: Start\n" in said
    page.goto(Path(shutil.copy(CHANGES, "sent.html")).resolve().as_uri())
    text = page.inner_text("main")
    assert "rules.grab.reach: 2 → 3" in text and "Reach 2 3 lanes" in text and "<b>Dive</b>" in text
    assert page.eval_on_selector_all("img", "all => all.map(each => each.naturalWidth > 100)") == [True] * 5
    before, after = page.eval_on_selector_all(".pairs article:first-child img", "all => all.map(each => each.src)")
    assert before != after and page.get_attribute(".button", "href").startswith("data:application/pdf")


def test_a_record_from_the_first_release_is_compared_as_it_was(printed, reprint):
    printed(GAME, {"rulebook.md": BOOK}, "--backs", "none")
    as_first_released()
    two_sided = GAME.replace("items:", "two_sided: true\n        items:")
    assert "Nothing has changed since" in reprint(two_sided, None, "--backs", "none")[1]
    kit, said = reprint(GAME.replace("reach: 2", "reach: 3"))
    assert kit.copies == {"cards/grab": 2} and "→" not in said and "rulebook.pdf" in kit.files
    assert CHANGES.read_text(encoding="utf-8").count("<img") == 1


@pytest.mark.parametrize(
    ("book", "options"),
    [
        (BOOK.replace("the\n", "the "), ()),
        (BOOK + "{# a note #}", ("--paper", "letter", "--margin", "20")),
        (BOOK, ("--ink", "low", "--set", "version=7")),
    ],
)
def test_a_rulebook_that_is_only_set_differently_has_not_changed(printed, reprint, book, options):
    shown = "\n\n{{ card('cards/grab') }}"
    printed(GAME, {"rulebook.md": BOOK + shown})
    assert "Nothing has changed since" in reprint(GAME, {"rulebook.md": book + shown}, *options)[1]


def test_a_rulebook_changes_with_a_card_that_it_shows_and_is_owed_until_it_is_printed(printed, reprint, cheesepress):
    printed(GAME, {"rulebook.md": "{{ cards('cards') }}"})
    edited = GAME.replace("Stay", "Sit")
    kit, said = reprint(edited, None, "--only", "cards")
    assert "[new-rules]" in said and "rulebook.pdf" not in kit.files
    cheesepress("printed", "game")
    assert "rulebook.pdf" in reprint(edited)[0].files
    cheesepress("printed", "game")
    assert "Nothing has changed since" in reprint(edited)[1]


def test_a_rulebook_with_faults_does_not_hold_up_the_cards(printed, reprint):
    printed(GAME, {"rulebook.md": BOOK})
    kit, said = reprint(GAME.replace("Stay", "Sit"), {"rulebook.md": "{{ nonesuch }}"})
    assert kit.copies == {"cards/rest": 3} and "[rulebook-left-out]" in said


@pytest.mark.parametrize(("ink", "copies"), [("low", {"cards/grab": 2, "cards/rest": 3}), ("full", {})])
def test_what_only_low_ink_shows_matters_if_that_is_what_was_printed(printed, reprint, ink, copies):
    game, layout = GAME.replace("back: basic-back", "front: own"), "extends: basic\ndraw: {x: {text: %s, ink: low}}"
    printed(game, {"layouts/own.yaml": layout % "A"}, "--ink", ink)
    assert reprint(game, {"layouts/own.yaml": layout % "B"}, "--ink", "low")[0].copies == copies


@pytest.mark.parametrize("backs", ["none", "duplex"])
def test_backs_that_were_left_off_are_printed_once_they_are_to_be_read(printed, reprint, backs):
    printed(GAME, None, "--backs", "none")
    kit, _ = reprint(GAME.replace("items:", "two_sided: true\n        items:"), None, "--backs", backs)
    assert [each["side"] for each in kit.placements].count("back") == 5


def test_a_designers_notes_are_not_sent_round(built):
    kit = built(GAME.replace("value: 1", "value: 1, fee: 1, icon: coin, comment: Far too strong"))
    assert kit.manifest["components"][0]["fields"].keys() == {"name", "text", "value"}


def test_the_record_is_bounded(printed, monkeypatch):
    monkeypatch.setattr(limits, "RECORDED_PICTURES", 1)
    monkeypatch.setattr(limits, "RECORDED_CHARACTERS", 55)
    printed()
    record = json.loads(Path("game/printed.json").read_text(encoding="utf-8"))
    assert len(record["pictures"]) == 1 and ["fields" in each for each in record["components"]] == [True, False]


def test_the_kit_of_another_folder_of_the_same_name_is_refused(cheesepress, write_game, monkeypatch):
    shutil.copytree(write_game(GAME), "v1/g")
    shutil.copytree(write_game(GAME.replace("Stay", "Sit")), "v2/g")
    cheesepress("build", "v1/g")
    cheesepress("build", "v2/g")
    ran = cheesepress("printed", "v1/g")
    assert ran.status == 1 and "built from v2/g" in ran.err and not Path("v1/g/printed.json").exists()
    # Its own kit is recorded even after an edit, and so is that of an exact copy.
    shutil.copytree("v2/g", "v3/g")
    shutil.copy("v1/g/game.yaml", "v2/g")
    assert [cheesepress("printed", each)[::2] for each in ("v2/g", "v3/g")] == [(0, ""), (0, "")]
    monkeypatch.setenv("CHEESEPRESS_CACHE", "emptied")
    assert "[unknown-origin]" in cheesepress("printed", "v1/g").err and not Path("v1/g/printed.json").exists()
    assert cheesepress("printed", "v1/g", "--from", "build").status == 0


def test_a_card_that_changes_in_number_too_is_taken_out_and_put_in(printed, reprint):
    printed(GAME.replace("copies: 3", "copies: 6"))
    reprint(GAME.replace("Stay", "Sit").replace("either", "any"))
    page = CHANGES.read_text(encoding="utf-8")
    assert "Take out 6 copies · Put in 3 copies" in page and page.count("Swap") == 1 and "Swap 2 copies" in page


def test_a_translated_page_and_its_pdfs_are_translated_and_draw_icons(cheesepress, write_game, page):
    game = "sets: {cards: {items: [{id: king, name: 'King :crown:', value: %d, text: 'Take :crown:.'}]}}"
    german = "title: 'Winzig :crown:'\n"
    german += "sets: {cards: {title: Karten, items: {king: {name: 'König :crown:', text: '%s :crown:.'}}}}"
    cheesepress("build", write_game(game % 1, {"languages/de.yaml": german % "Nimm"}), "--language", "de")
    cheesepress("printed", "game", "--language", "de")
    ran = cheesepress("reprint", write_game(game % 2, {"languages/de.yaml": german % "Gib"}), "--language", "de")
    assert ran.status == 0, ran.err
    page.goto(Path("output/game/de/reprint/changes.html").resolve().as_uri())
    text = page.inner_text("body")
    assert "Wert: 1 → 2" in text and "Text: Nimm" in text and "crown" not in text
    assert page.locator("svg.icon").count() == 3
    with pypdfium2.PdfDocument("output/game/de/reprint/cards.pdf") as pdf:
        assert pdf.get_metadata_value("Title") == "Winzig: Karten"


def test_a_part_whose_name_is_not_printed_is_known_by_what_is(printed, reprint):
    game = "sets: {cards: {front: own, items: [{name: Spy, steps: 7}, {name: Mole}]},"
    game += " key: {front: own, items: [{name: Map}]}}"
    printed(game, {"layouts/own.yaml": "draw: {steps: {text: 'Go {{ steps }}'}}\ndefaults: {steps: ''}"})
    kit, said = reprint(game, {"layouts/own.yaml": "draw: {steps: {text: 'Run {{ steps }}'}}\ndefaults: {steps: ''}"})
    assert [each["name"] for each in kit.manifest["components"]] == ["Cards: 7", "Cards: #2", "Key"]
    assert "Cards: 7 [cards/spy], which has changed" in said
