from pathlib import Path

import pypdfium2
import pytest

GAME = """
author: Ann O'Néill
sets:
  cards: {back: basic-back, items: [{name: Ash, copies: 10}]}
  coins: {kind: token, items: [{name: One}]}
  box: {kind: box, holds: [cards]}
"""
RULES = "".join(f"## Part {n}\n\n{'Draw a card and then play one. ' * 5}\n\n" for n in range(4))


def pages(path):
    with pypdfium2.PdfDocument(Path(path).read_bytes()) as pdf:
        return [page.render(0.3).to_pil().tobytes() for page in pdf]


def about(path):
    with pypdfium2.PdfDocument(Path(path).read_bytes()) as pdf:
        marks = {each.get_title(): each.get_dest().get_index() for each in pdf.get_toc()}
        return pdf.get_metadata_value("Author"), marks, [page.get_textpage().get_text_range() for page in pdf]


@pytest.mark.parametrize(
    "options",
    [
        "--backs duplex",
        "--backs separate --flip short --paper letter",
        "--backs fold --paper 297x210",
        "--backs none --marks silhouette",
    ],
)
def test_each_leaf_is_a_sheet_of_the_kit(cheesepress, write_game, options):
    game = write_game(GAME, {"rulebook.md": RULES})
    ran = cheesepress("export", game, "--to", "pdf", *options.split())
    assert ran.status == 0, ran.err
    assert cheesepress("build", game, *options.split()).status == 0
    whole, (_, marks, texts) = pages("output/game/game.pdf"), about("output/game/game.pdf")
    cards, blank = pages("output/game/cards.pdf"), whole[1]
    backs = pages("output/game/cards-backs.pdf") if "separate" in options else [blank] * len(cards)
    if "duplex" in options:
        cards, backs = cards[::2], cards[1::2]
    pieces, start = pages("output/game/pieces.pdf"), marks["Cards"]
    assert set(blank) == {255} and start % 2 == 0 and (marks["Rules of play"], marks["How to make it"]) == (0, 2)
    assert whole[start::2] == cards + pieces and whole[start + 1 :: 2] == backs + [blank] * len(pieces)
    making = " ".join(texts[2:start])
    assert f"{start + 1}-{marks['Pieces']}" in making and ".pdf" not in making


def test_the_author_is_everywhere_and_140_words_take_one_page(cheesepress, write_game):
    game = write_game(GAME, {"rulebook.md": RULES})
    cheesepress("build", game)
    for _ in range(2):  # The second replaces the first.
        assert cheesepress("export", game, "--to", "pdf").status == 0
    assert [about(each)[0] for each in Path("output/game").glob("*.pdf")] == ["Ann O'Néill"] * 4
    (text,) = about("output/game/rulebook.pdf")[2]
    assert "By Ann" in text and "By Ann" in Path("output/game/index.html").read_text(encoding="utf-8")


def test_each_step_of_making_has_its_diagram(cheesepress, write_game):
    assert cheesepress("export", write_game(GAME + "  map: {kind: board}"), "--to", "pdf").status == 0
    texts = about("output/game/game.pdf")[2]
    with pypdfium2.PdfDocument(Path("output/game/game.pdf").read_bytes()) as pdf:
        for title in ("Cut out the cards", "Join the board", "Make the boxes"):
            page = pdf[next(number for number, text in enumerate(texts) if title in text)]
            letters = page.get_textpage()
            left, _, _, top = letters.get_charbox(letters.search(title).get_next()[0])
            down = page.get_height() - top
            beside = page.render(1).to_pil().convert("RGB").crop((0, round(down), round(left), round(down) + 20))
            assert bytes.fromhex("F0C665") in beside.tobytes()


def test_a_list_called_author_is_still_a_list(cheesepress, write_game):
    game = write_game("author: [Ann, Bo]\nsets: {cards: {for_each: {who: author}, items: [{name: '{{ who }}'}]}}")
    assert cheesepress("export", game, "--to", "pdf").status == 0
    author, _, texts = about("output/game/game.pdf")
    assert author == "" and "Bo" in texts[2]


def test_rules_on_cards_are_written_once(cheesepress, write_game):
    text = "Draw a card and then play one. " * 60 + "Finis."
    sets = f"sets: {{guide: {{front: reference, overflow: back, items: [{{name: Turn, text: {text}}}]}}}}"
    book = "{% for each in sets.guide %}\n## {{ each.name }}\n\n{{ each.text }}\n\n{% endfor %}"
    ran = cheesepress("build", write_game(sets, {"rulebook.md": book}))
    assert ran.status == 0, ran.err
    assert all("Finis." in "".join(about(f"output/game/{name}.pdf")[2]) for name in ("cards", "rulebook"))
