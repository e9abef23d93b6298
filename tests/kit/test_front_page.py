import re
import zipfile
from pathlib import Path

import pypdf
import pytest

from generator.base.diagnostics import Report
from generator.base.resources import TEMPLATES
from generator.kit.composing import compose_game
from generator.kit.front_page.files import add_front_page
from generator.kit.sheet_files import lay_out
from generator.printing.sheets.options import PrintOptions

CARDS = "sets: {cards: {back: basic-back, items: [{name: Sprint, copies: 10}]}}"
EVERYTHING = """
    sets:
      cards: {back: basic-back, items: [{name: Sprint, copies: 10}]}
      coins: {kind: token, size: 25mm, items: [{value: 1}]}
      flips: {kind: token, size: 25mm, back: basic-back, items: [{value: 2}]}
      pawns: {kind: standee, size: 25x40mm, items: [{name: Ann}]}
      map: {kind: board, size: 400x400mm, items: [{name: Map}]}
      pad: {kind: sheet, items: [{name: Pad}]}
      box: {kind: box, holds: [cards], items: [{name: Box}]}
"""


def html(kit):
    return kit.files["index.html"].decode()


def steps(kit):
    return re.findall(r'<article id="([^"]+)"', html(kit))


@pytest.mark.parametrize(
    ("backs", "expected", "sheets"),
    [
        ("duplex", ["scale", "duplex", "by-hand", "cards"], 2),
        ("separate", ["scale", "separate", "cards"], 2),
        ("fold", ["scale", "fold", "cards"], 3),
        ("none", ["scale", "cards", "sleeves"], 2),
    ],
)
def test_each_kind_of_backs_has_its_own_steps_and_count_of_sheets(built, backs, expected, sheets):
    kit = built(CARDS, None, "--backs", backs)
    assert steps(kit) == expected
    assert f"<li>{sheets} sheets of A4</li>" in html(kit)
    assert ('aria-label="The back of' in html(kit)) == (backs != "none")


def test_cards_without_backs_get_no_steps_about_backs(built):
    assert steps(built("sets: {cards: {items: [{name: Sprint}]}}", None, "--backs", "fold")) == ["scale", "cards"]


def test_the_steps_follow_the_options(built):
    page = html(built(CARDS, None, "--flip", "short", "--bleed", "2", "--paper", "letter"))
    assert "flip on the short edge" in page and "long edge" not in page
    assert "two cuts" in page and "one cut" not in page
    assert "on Letter paper" in page


def test_every_kind_of_part_has_a_step_and_a_picture_at_360_pixels(built, page):
    kit = built(EVERYTHING)
    assert steps(kit)[3:] == ["cards", "board", "standees", "tokens", "folded-tokens", "sheets", "boxes"]
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto((kit.folder / "index.html").resolve().as_uri())
    assert [url for url in requests if not url.startswith("data:")] == [page.url]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator("figure:has(svg)").count() == 7
    links = [link.get_attribute("href") for link in page.locator("a").all()]
    assert links == [name for name in kit.files if name.endswith(".pdf")]


def test_a_designers_text_stays_text(built, page):
    words = "<b id=x>R&D</b>"
    kit = built(f"sets: {{cards: {{title: '{words}', items: [{{name: '\"{words}'}}]}}}}", None, f"--set=title={words}")
    page.goto((kit.folder / "index.html").resolve().as_uri())
    assert page.inner_text("h1") == words
    assert page.locator("#x").count() == 0


def test_the_page_does_not_grow_with_the_number_of_cards(built):
    def size(count):
        rows = "".join(f"Card {number}\n" for number in range(count))
        return len(html(built("sets: {cards: {items: cards.csv}}", {"cards.csv": f"name\n{rows}"})))

    assert size(300) < size(10) * 1.05


def test_a_reprint_lists_what_to_take_out_even_with_nothing_to_print(write_game):
    report = Report()
    kit = lay_out(compose_game(Path(write_game(CARDS)).resolve(), [], report), [], PrintOptions(), report)
    add_front_page(kit, ["Cards: <Sprint>, which has changed"])
    assert "Take these out of the box" in html(kit) and "Cards: &lt;Sprint&gt;, which has changed" in html(kit)
    assert "Nothing to print" in html(kit) and not steps(kit)


RULES = {"rulebook.md": "## One\n\nPlay.\n\n{{ page_break() }}\n\n## Two\n\nWin."}


def words(markup):
    return " ".join(re.sub(r"<style>.*?</style>|<[^>]*>", "", markup, flags=re.DOTALL).split())


@pytest.mark.parametrize(("backs", "card", "paper"), [("duplex", 2, 2), ("separate", 2, 3), ("fold", 0, 6)])
def test_the_count_of_sheets_takes_in_the_rulebook(built, backs, card, paper):
    with_cover = {"rulebook.md": RULES["rulebook.md"] + '\n\n{{ cover(cards=["cards"]) }}'}
    kit = built(CARDS, with_cover, "--backs", backs)
    assert len(pypdf.PdfReader(kit.folder / "rulebook.pdf").pages) == 3
    page = words(html(kit))
    assert f"{card + paper} sheets of A4" in page and f"{paper} sheets of ordinary paper" in page
    assert (f"{card} sheets of thin white card" in page) == bool(card)


def test_what_to_bring_comes_first_and_fits_the_kit(built):
    kit = built(EVERYTHING)
    bring, _, rest = words(html(kit)).partition("Open each file")
    assert all(each in bring for each in ("g/m²", "Scissors", "glue stick", "score the folds", "40 × 40 cm"))
    (box,) = {each["page"] for each in kit.manifest["placements"] if each["id"].startswith("box/")}
    assert f"Page {box} of pieces.pdf holds only boxes" in rest and "cereal" not in rest
    only_cards = words(html(built(CARDS)))
    assert "Scissors" in only_cards and not any(each in only_cards for each in ("glue stick", "cereal", "Once joined"))


def test_markup_in_titles_is_not_shown(built):
    sets = "sets: {cards: {title: '*Fast* cards :star:', items: [{name: '**Go**'}]}}"
    page = html(built(sets, None, "--set", "title='**Big** :star: race'"))
    assert "<h1>Big race</h1>" in page and "<title>Big race: " in page and "Fast cards" in page
    assert not re.search(r"\*|:star:", page.partition("</style>")[2])


@pytest.mark.parametrize(("backs", "sides"), [("duplex", 2), ("fold", 1)])
def test_a_kit_that_is_sent_has_a_test_sheet_and_needs_no_command(cheesepress, write_game, backs, sides):
    assert cheesepress("export", write_game(CARDS), "--to", "zip", "--backs", backs, "--flip", "short").status == 0
    with zipfile.ZipFile("output/game/game.zip") as archive:
        archive.extractall("sent")
    for paper in ("A4", "Letter"):
        folder = Path("sent/game", paper.lower())
        page, sheet = (folder / "index.html").read_text(encoding="utf-8"), pypdf.PdfReader(folder / "calibration.pdf")
        told = " ".join(" ".join(side.extract_text() for side in sheet.pages).split())
        assert 'href="calibration.pdf"' in page and ("odd pages" in page) == (backs == "duplex")
        assert len(sheet.pages) == sides and f"{paper} paper" in told and "custom scale" in told
        assert ("ring marked short" in told) == (sides == 2)
        assert not re.search(r"cheesepress|yaml|--\w", words(page) + told)


def test_every_step_has_its_diagram_in_the_colours_of_diagrams():
    pages = "".join(path.read_text(encoding="utf-8") for path in (TEMPLATES / "reports").rglob("*.html"))
    diagrams = re.findall(r'<svg [^>]*viewBox="0 0 120 90"[^>]*>', pages)
    assert len(diagrams) > 10 and all('class="diagram"' in each for each in diagrams)
