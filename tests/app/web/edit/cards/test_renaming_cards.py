"""What shows a card by its id follows when the card is renamed."""

import pytest

from tests.app.web.edit.bench import Bench

GAME = """sets:
  cards: {items: [{name: Cat}, {name: Cat 2}, {name: Dog, id: hound}]}
  box: {kind: box, holds: [cards], front: lid}
"""
LID = """draw:
  one: {part: cards/cat, box: {inset: 5, height: 20, top: 5}}  # cards/cat
  two: {part: "cards/cat-2", box: {inset: 5, height: 20, top: 30}}
  three: {part: cards/hound, box: {inset: 5, height: 20, top: 55}}
"""
BOOK = """# Rules\n\nNot "cards/cat" here.\n\n{{ card("cards/cat") }}\n\n{{ card('cards/cat-2') }}\n"""
FILES = {"layouts/lid.yaml": LID, "layouts/draft.yaml": "draw: {part: [", "rulebook.md": BOOK}


@pytest.fixture
def bench(write_game):
    return Bench(write_game(GAME, FILES))


def rename(bench, row, name):
    bench.edit("set_cell", set="cards", row=bench.row(row), field="name", value=name)


def test_layouts_and_the_rulebook_follow_and_one_undo_takes_it_all_back(bench, cheesepress):
    before = bench.files()
    rename(bench, 0, "Kätzchen")
    assert bench.text("layouts/lid.yaml") == LID.replace("part: cards/cat,", "part: cards/katzchen,")
    assert bench.text("rulebook.md") == BOOK.replace('card("cards/cat")', 'card("cards/katzchen")')
    assert cheesepress("check", bench.folder).status == 0
    bench.post("/undo")
    assert bench.files() == before


def test_each_keeps_its_own_card_when_a_name_takes_the_id_of_another(bench):
    rename(bench, 0, "Cat 2")
    assert "one: {part: cards/cat-2," in bench.text("layouts/lid.yaml")
    assert 'two: {part: "cards/cat-2-2",' in bench.text("layouts/lid.yaml")


def test_a_card_with_an_id_of_its_own_changes_no_other_file(bench):
    rename(bench, 2, "Wolf")
    assert (bench.text("layouts/lid.yaml"), bench.text("rulebook.md")) == (LID, BOOK)


def test_a_layout_that_draws_a_card_follows_the_new_name_of_its_set(bench):
    bench.edit("rename_set", set="cards", name="Pets")
    assert bench.text("layouts/lid.yaml").count("pets/") == 3
