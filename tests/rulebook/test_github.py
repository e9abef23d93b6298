"""What GitHub adds to Markdown, on the page and on paper."""

import io
import re

import pypdf
import pypdfium2
import pytest

from tests.rulebook.books import TINY, faults

SETUP = (
    TINY + "  setup:\n    kind: sheet\n    size: 100x150mm\n    items: [{name: Table, text: Sit here., copies: 0}]\n"
)


@pytest.mark.parametrize("width", [5, 90])
def test_a_fenced_diagram_keeps_its_columns(book, width):
    rows = [f"{inside:<{width}}#" for inside in ("iii", "WWW", " ★ ->", "┌─┐▚")]
    made = book("```\n" + "\n".join(rows) + "\n```")
    with pypdfium2.PdfDocument(made.pdf) as pdf:
        text = pdf[len(pdf) - 1].get_textpage()
        boxes = [text.get_charbox(at) for at in range(text.count_chars()) if text.get_text_range(at, 1) == "#"]
    assert len({round(box[1]) for box in boxes}) == 4
    assert max(box[0] for box in boxes) - min(box[0] for box in boxes) < 0.1
    page = re.search(r"<pre[^>]*>\n(.*)\n</pre>", made.html.markup, re.DOTALL)[1]
    assert re.sub("<[^>]*>", "", page).replace("&gt;", ">").split("\n") == rows


def test_struck_words_have_a_line_through_them(book):
    live, struck = book("Draw two cards, 2~3 or 4~5."), book("Draw ~~two~~ cards, 2~3 or 4~5.")
    assert struck.says("Draw two cards, 2~3 or 4~5.") and "<del>two</del>" in struck.html.markup
    assert _lines_drawn(struck) == _lines_drawn(live) + 1


def _lines_drawn(made):
    with pypdfium2.PdfDocument(made.pdf) as pdf:
        return len(list(pdf[len(pdf) - 1].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])))


def test_footnotes_are_numbered_linked_and_listed_at_the_end(book):
    made = book("[^b]: Unless **tied**.\n\n## Play[^b]\n\nDraw.[^a]\n\n[^a]: If you can.\n\nStop.")
    assert "^" not in made.printed and re.search(r"Stop\. 1\. Unless tied\. 2\. If you can\.", made.printed)
    assert [each["id"] for each in made.html.all("li") if "id" in each] == ["_note-1", "_note-2"]
    assert {"#_note-1", "#_note-2", "#play"} <= {each["href"] for each in made.html.all("a")}
    assert len(pypdf.PdfReader(io.BytesIO(made.pdf)).pages[-1].annotations) == 2


def test_tasks_alerts_addresses_breaks_and_comments(book):
    made = book(
        "- [x] Cut\n- [ ] Fold\n\n> [!TIP]\n> Wait.\n\nSee www.example.org, or https://example.org/a:b:c.\n\n"
        "One<br>two <!-- secret --> `<br>`\n\n<!-- a\n\nsecret -->\n"
    )
    assert all(map(made.says, ["☑ Cut", "☐ Fold", "Tip Wait.", "One two <br>"]))
    assert {"http://www.example.org", "https://example.org/a:b:c"} <= {each["href"] for each in made.html.all("a")}
    assert "secret" not in made.printed + made.html.markup


def test_a_mermaid_diagram_stops(cheesepress, write_game):
    game = write_game(TINY, {"rulebook.md": "Play.\n\n```mermaid\ngraph TD\n```"})
    assert faults(cheesepress("check", game, "--json")) == [("cannot-draw", "rulebook.md", 3)]


@pytest.mark.parametrize("call", ["piece('setup')", "card('setup/table')", "cards('setup')", "board('table')"])
def test_an_item_with_no_copies_is_shown_when_it_is_named(book, call):
    assert "Sit here." in book("## Set-up\n\n{{ " + call + " }}", SETUP).printed
    assert "Sit here." not in book("{{ parts() }}", SETUP).printed


def test_a_field_that_only_odds_reads_is_read(cheesepress, write_game):
    game = "sets: {cards: {front: card, items: [{name: A, suit: red}, {name: B, suit: blue}]}}"
    files = {"layouts/card.yaml": 'draw: {name: {text: "{{ name }}", box: {inset: 6}}}'}
    assert "'suit'" in cheesepress("check", write_game(game, files)).err
    files["rulebook.md"] = """{{ odds("cards", draw=1, where="suit == 'red'") }}"""
    assert "'suit'" not in cheesepress("check", write_game(game, files)).err
