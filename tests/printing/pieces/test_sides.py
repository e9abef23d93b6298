"""Text that runs on to the back, or to further cards."""

import csv
import json
import re
from pathlib import Path

import pypdfium2
import pytest

from generator.base import limits
from generator.base.diagnostics import Report
from generator.graphics.drawing.nodes import Text, leaves
from generator.kit.composing import compose_game

LAYOUT = """
    defaults: {more: ""}
    draw:
      body:
        box: {inset: 5, bottom: 8}
        stack: down
        pack: top
        gap: 2
        align: left
        draw:
          name: {text: "{{ name }}", size: 14, box: {height: auto}}
          rules: {text: "{{ text }}", box: {height: auto}, continues: true, bullets: true}
          panel:
            shape: rect
            padding: 2
            box: {height: auto}
            draw: {more: {text: "{{ more }}", italic: true, continues: true}}
      page: {text: "{{ part.page }} of {{ part.pages }}", when: part.pages > 1, box: {bottom: 4, height: 3}, size: 7}
"""


def words(count, stem="w"):
    return " ".join(f"{stem}{number}" for number in range(count))


def game(keys, count=300, more=0, front="own"):
    items = [{"name": "Long", "text": words(count), "copies": 2}, {"name": "Short", "text": "Hi"}]
    items[0] |= {"more": words(more, "m")} if more else {}
    cards = {"size": "60x80", "front": front, "back": "basic-back", "items": items} | keys
    return f"sets: {json.dumps({'box': {'kind': 'box', 'holds': ['cards']}, 'cards': cards})}"


def texts(face):
    return [leaf for leaf, _ in leaves(face.drawing) if isinstance(leaf, Text)]


def printed(face):
    return " ".join(text.words for text in texts(face))


def starts(text):
    """Where its lines start, to the nearest millimetre."""
    return {round(min(run.x for run in text.runs if run.y == line.y)) for line in text.runs}


def numbered(text):
    return re.findall(r"\b[wm]\d+", text)


@pytest.fixture
def compose(write_game):
    def run(text, layout=LAYOUT):
        report = Report()
        made = compose_game(write_game(text, {"layouts/own.yaml": layout}), (), report)
        return made, [each for each in report if each.severity != "note"]

    return run


@pytest.mark.parametrize(("count", "more", "pages"), [(150, 0, 1), (300, 0, 2), (180, 90, 2), (200, 200, 3)])
def test_every_word_is_printed_once_and_in_order(compose, count, more, pages):
    made, faults = compose(game({"overflow": "card"}, count, more))
    box, *long, short = made.parts
    assert faults == [] and (box.kind, short.id) == ("box", "cards/short")
    assert [part.id for part in long] == ["cards/long", "cards/long+2", "cards/long+3"][:pages]
    assert numbered(" ".join(printed(part.front) for part in long)) == f"{words(count)} {words(more, 'm')}".split()
    for number, part in enumerate(long if pages > 1 else (), 1):
        assert (
            printed(part.front).endswith(f"{number} of {pages}")
            and part.back.drawing.digest == short.back.drawing.digest
        )
        assert [text.size for text in texts(part.front)[:2]] == [text.size for text in texts(long[0].front)[:2]]


def test_the_type_is_as_large_as_that_many_cards_allow(compose):
    sizes = [texts(compose(game({"overflow": "card"}, count))[0].parts[1].front)[1].size for count in (200, 280)]
    assert sizes[0] > sizes[1] > 7 * 25.4 / 72


def test_the_back_is_used_before_a_second_card(compose):
    made, faults = compose(game({"overflow": "back"}, 500))
    _, first, second, short = made.parts
    assert faults == [] and [part.is_two_sided for part in (first, second, short)] == [True, False, False]
    assert numbered(" ".join(map(printed, (first.front, first.back, second.front)))) == words(500).split()
    assert printed(second.back) == printed(short.back) == "Tiny"


def test_a_back_with_text_on_it_is_printed_even_with_no_backs(built):
    built(game({"overflow": "back"}), {"layouts/own.yaml": LAYOUT}, "--backs", "none")
    pages = [page for file in Path("output/game").rglob("*.pdf") for page in pypdfium2.PdfDocument(file)]
    assert set(numbered(" ".join(page.get_textpage().get_text_range() for page in pages))) == set(words(300).split())


def test_a_change_at_the_end_alters_only_the_last_card(compose):
    def hashes(text):
        return {each.id: each.hash for each in compose(text)[0].components}

    before, after = hashes(game({"overflow": "card"})), hashes(game({"overflow": "card"}).replace("w299", "w29x"))
    assert [id for id in before if before[id] != after[id]] == ["cards/long+2"]
    assert before["cards/short"] == hashes(game({}, 1))["cards/short"]


def test_further_cards_are_counted_everywhere(cheesepress, write_game, compose):
    text = game({"overflow": "card"}).replace('"kind": "box"', '"kind": "box", "front": "lid"')
    files = {
        "layouts/lid.yaml": "draw: {n: {text: '{{ box.cards }} cards'}}",
        "rulebook.md": "{{ parts() }}\n\n{{ cards() }}",
    }
    folder = write_game(text, files)
    assert printed(compose(text)[0].parts[0].front) == "5 cards"
    assert (
        cheesepress("rulebook", folder).status
        == cheesepress("export", folder, "--to", "png", "--only", "cards").status
        == 0
    )
    book = next(Path("output").rglob("rulebook.html")).read_text(encoding="utf-8")
    assert "×\xa05" in book and "Long (2/2)" in book
    table = next(Path("output").rglob("*.csv")).read_text(encoding="utf-8-sig").splitlines()
    assert [(row["id"], row["copies"]) for row in csv.DictReader(table)] == [
        ("cards/long", "2"),
        ("cards/long+2", "2"),
        ("cards/short", "1"),
    ]


def test_the_basic_layout_continues(compose):
    made, faults = compose(game({"overflow": "card"}, front="basic"))
    assert faults == [] and numbered(" ".join(printed(part.front) for part in made.parts)) == words(300).split()


def test_a_list_keeps_its_indents_on_both_cards(compose):
    entries = "\\n".join(f"- w{number} and some more words, enough to need a second line" for number in range(14))
    made, faults = compose(game({"overflow": "card"}, 1).replace("w0", entries))
    for part in made.parts[1:3]:
        assert faults == [] and sorted(starts(texts(part.front)[1])) == [5, 7]


@pytest.mark.parametrize(
    ("keys", "layout", "said"),
    [
        ({}, LAYOUT, "`overflow: card`"),
        ({"overflow": "card"}, LAYOUT.replace(", continues: true", ""), "`continues: true`"),
        ({"overflow": "back", "secret": True}, LAYOUT, "secret"),
        ({"overflow": "card"}, LAYOUT.replace("bullets: true", "when: part.page == 1"), "limit of 3 faces"),
    ],
)
def test_text_is_never_dropped_silently(compose, monkeypatch, keys, layout, said):
    monkeypatch.setattr(limits, "FACES_OF_AN_ITEM", 3)
    (fault,) = compose(game(keys), layout)[1]
    assert fault.severity == "error" and said in fault.message + fault.hint
