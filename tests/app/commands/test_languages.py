"""Whole kits in another language."""

import io
import json
import re
import zipfile
from html import unescape
from pathlib import Path

import pypdfium2
import pytest

from generator import api
from generator.base.language.phrasebook import PLACEHOLDER, catalogue

GAME = "sets: {cards: {back: basic-back, items: [{name: Star, name_de: Stern}, {name: Paw, name_de: Pfote}]}}"
EVERY_KIND = """
version: "2"
sets:
  cards: {back: basic-back, items: [{name: A1}, {name: A2}]}
  chips: {title: A3, kind: token, back: basic, items: [{name: A4}]}
  men: {title: A5, kind: standee, items: [{name: A6}]}
  board: {kind: board, size: 250x300mm}
  pad: {title: A7, kind: sheet}
  box: {title: A8, kind: box, holds: [cards]}
"""
ENGLISH = re.compile(
    r"\b(the|and|of|to|with|for|you|your|is|it|on|cards?|sheets?|players?|cat|mouse|draws?|wins|glue|tile|back|edge)\b",
    re.IGNORECASE,
)


def text_of(name, data):
    if name.endswith(".pdf"):
        with pypdfium2.PdfDocument(data) as pdf:
            return " ".join([pdf.get_metadata_value("Title").partition(":")[0], *map(_page_text, pdf)])
    page = re.sub(r"<style>.*?</style>", "", data.decode(), flags=re.DOTALL)
    return unescape(" ".join([*re.findall(r'(?:aria-label|alt|title)="([^"]*)"', page), re.sub("<[^>]*>", " ", page)]))


def _page_text(page):
    return page.get_textpage().get_text_range()


def english_in(files):
    """Common words, and the opening of any sentence of ours that German words otherwise."""
    text = " ".join(text_of(name, data) for name, data in files.items() if name.endswith((".pdf", ".html")))
    text = re.sub(r"[\w-]+\.(pdf|html)", "", " ".join(text.split()))
    starts = {PLACEHOLDER.split(own)[0].strip("* "): words for own, words in catalogue("de").items()}
    found = [own for own, words in starts.items() if len(own) > 7 and own not in words and own in text]
    return found + ENGLISH.findall(text)


def files_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


def test_cheese_chase_is_whole_in_german(here):
    result = api.build("cheese-chase", options={"language": "de"})
    assert result.diagnostics == () and {path.parent for path in result.files} == {Path("output/cheese-chase/de")}
    files = files_in("output/cheese-chase/de")
    assert english_in(files) == []
    assert "Person 1 hat die Maus und zieht Käse 1 von Person 4." in text_of("rulebook.html", files["rulebook.html"])
    assert b'<html lang="de"' in files["index.html"] and b'<html lang="de"' in files["rulebook.html"]
    ids = [item.id for item in result.game.sets["cards"].items]
    assert ids == [item.id for item in api.load("cheese-chase").game.sets["cards"].items]


def test_no_english_is_left_in_a_german_zip_of_every_kind_of_part(cheesepress, write_game):
    game = write_game(EVERY_KIND, {"languages/de.yaml": "title: Winzig"})
    assert "warning" not in cheesepress("export", game, "--to", "zip", "--language", "de").err
    assert cheesepress("rulebook", game, "--language", "de").status == 0
    with zipfile.ZipFile(io.BytesIO(Path("output/game/de/game.zip").read_bytes())) as archive:
        files = {name: archive.read(name) for name in archive.namelist() if "/a4/" in name}
    assert "game/a4/calibration.pdf" in files and english_in(files | files_in("output/game/de")) == []


@pytest.mark.parametrize("code", ["de", "fr", "es"])
def test_the_calibration_sheet_fits_in_each_language(code):
    from generator.base.language.phrasebook import Language
    from generator.base.units import PAPER_SIZES
    from generator.layout.fonts_and_art import Studio
    from generator.printing.sheets.calibration_to_send import pages_to_send
    from generator.printing.sheets.options import PrintOptions

    studio = Studio(language=code, say=Language(code).say)
    assert len(pages_to_send(PrintOptions(PAPER_SIZES["letter"]), True, studio)) == 2


def test_each_language_has_its_own_kit_and_record(cheesepress, write_game):
    game, german = write_game(GAME, {"languages/de.yaml": "title: Winzig"}), ("--language", "de")
    assert cheesepress("build", game, *german).status == cheesepress("build", game).status == 0
    assert cheesepress("printed", game, *german).status == 0
    assert [path.name for path in game.glob("printed*")] == ["printed.de.json"]
    assert "[not-printed]" in cheesepress("reprint", game).err
    cheesepress("printed", game)
    write_game(GAME.replace("Pfote", "Tatze"))
    assert "Nothing has changed" in cheesepress("reprint", game).out
    ran = cheesepress("reprint", game, *german)
    assert "which has changed" in ran.out and "printed game --language de" in ran.out
    files = files_in("output/game/de/reprint")
    assert [each["id"] for each in json.loads(files["manifest.json"])["components"]] == ["cards/paw"]
    assert "changes.html" in files and english_in(files) == []


def test_a_game_can_reword_our_sentences_in_its_own_language(built):
    built(GAME, {"languages/en.yaml": "phrases: {What you need: Gather <these> **now**}"})
    assert "Gather &lt;these&gt; <b>now</b>" in Path("output/game/index.html").read_text(encoding="utf-8")


def test_a_language_that_the_game_lacks_is_a_wrong_call(cheesepress, write_game):
    ran = cheesepress("build", write_game(GAME), "--language", "fr")
    assert ran.status == 2 and "It has: en, de." in ran.err and not Path("output").exists()


def test_a_language_is_not_saved_with_the_printer(cheesepress, write_game):
    Path("printer.yaml").write_text("language: de\n", encoding="utf-8")
    assert "Give --language" in cheesepress("build", write_game(GAME)).err


def test_a_page_that_falls_back_on_english_runs_from_the_left(cheesepress, write_game):
    assert "[no-catalogue]" in cheesepress("build", write_game("language: he\n" + GAME)).err
    assert '<html lang="en-GB">' in Path("output/game/index.html").read_text(encoding="utf-8")


def test_an_owner_is_named_in_the_translation_and_keeps_its_id(write_game):
    game = "values: {teams: [Red]}\nsets: {cards: {for_each: {team: teams}, items: [{name: Star, name_de: Stern}]}}"
    game = game.replace("items:", "defaults: {text: '{{ team }}'}, items:")
    api.build(write_game(game, {"languages/de.yaml": "values: {teams: [Rot]}"}), options={"language": "de"})
    (card,) = json.loads(Path("output/game/de/manifest.json").read_bytes())["components"]
    assert (card["id"], card["name"]) == ("cards/red/star", "Karten (Rot): Stern")


def test_a_copy_of_a_game_leaves_each_record_behind(cheesepress, write_game):
    cheesepress("new", "copy", "--from", write_game(GAME, {"printed.pt-BR.json": "{}", "languages/de.yaml": "{}"}))
    assert Path("copy/languages/de.yaml").is_file() and not list(Path("copy").glob("printed*"))
