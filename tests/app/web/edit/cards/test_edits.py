"""Blocks, order and names, as the page asks for them."""

import json

import pytest

from generator.app.web.routes import Refusal
from generator.base.diagnostics import Problem
from tests.app.web.edit.bench import Bench, copy_of
from tests.app.web.edit.designing import MOON

SOURCES = {
    "csv": ("cards.csv", 'name;cost;text\r\nAxe;2;"Two\nlines"\r\nBow;10\r\nCap;1;Hat\r\n'),
    "lines": (
        '\n      # Sharp\n      - name: Axe\n        cost: 2  # cheap\n        text: "Two\\nlines"\n'
        "      - {name: Bow, cost: 10}\n      - name: Cap\n        cost: 1\n        text: Hat",
        "",
    ),
    "brackets": (
        '[{name: Axe, cost: 2, text: "Two\\nlines"}, {name: Bow, cost: 10}, {name: Cap, cost: 1, text: Hat}]',
        "",
    ),
}
AXE = {"name": "Axe", "cost": "2", "text": "Two\nlines"}
BOW, CAP = {"name": "Bow", "cost": "10"}, {"name": "Cap", "cost": "1", "text": "Hat"}


@pytest.fixture(params=SOURCES)
def bench(request, tmp_path):
    items, table = SOURCES[request.param]
    (tmp_path / "game.yaml").write_text(f"title: T\nsets:\n  cards:\n    items: {items}")
    if table:
        (tmp_path / "cards.csv").write_bytes(table.encode())
    bench = Bench(tmp_path)
    before = bench.files()
    yield bench
    bench.post("/undo")
    assert {name: data for name, data in bench.files().items() if data} == before, "One undo takes it all back"


def cells(bench):
    return [row["cells"] for row in bench.state["game"]["sets"][0]["rows"]]


def errors(bench):
    return [each["message"] for each in bench.state["messages"] if each["severity"] == "error"]


def test_a_pasted_block_covers_rows_and_then_adds_rows_and_columns(bench):
    block = [["", "a; b", ""], ["4", "", "x"], ["5", 'Say "hi"\nagain', ""], ["", "", ""], ["6", "Six", ""]]
    bench.edit("paste", set="cards", rows=[bench.row(1), bench.row(2)], fields=["cost", "text"], block=block)
    changed = [{"name": "Bow", "text": "a; b"}, {"name": "Cap", "cost": "4", "column_1": "x"}]
    assert cells(bench) == [AXE, *changed, {"cost": "5", "text": 'Say "hi"\nagain'}, {"cost": "6", "text": "Six"}]


def test_pasted_headings_choose_the_columns(bench):
    block = [["Qty", "Name", "Suit"], ["2", "Dart", "Sun"]]
    bench.edit("paste", set="cards", rows=[], fields=["name", "cost", "text"], block=block)
    assert cells(bench) == [AXE, BOW, CAP, {"name": "Dart", "copies": "2", "suit": "Sun"}]


def test_one_bad_cell_stops_the_whole_paste(bench):
    with pytest.raises(Problem, match="whole number"):
        bench.edit("paste", set="cards", rows=[bench.row(0)], fields=["name", "copies"], block=[["A", "1"], ["B", "x"]])
    assert cells(bench) == [AXE, BOW, CAP]


def test_rows_keep_their_keys_and_comments_in_a_new_order(bench):
    keys, lines = [bench.row(at) for at in (2, 0, 1)], sorted(bench.text("game.yaml").split("#")[1:])
    bench.edit("order_rows", set="cards", rows=keys, action="Sort")
    assert cells(bench) == [CAP, AXE, BOW] and [bench.row(at) for at in range(3)] == keys
    assert not lines or "# Sharp\n      - name: Axe\n        cost: 2  # cheap" in bench.text("game.yaml")


@pytest.mark.parametrize("kept", [[], [0], [1]])
def test_many_rows_are_removed(bench, kept):
    bench.edit("remove_rows", set="cards", rows=[bench.row(at) for at in range(3) if at not in kept])
    assert cells(bench) == [[AXE, BOW][at] for at in kept]


def test_a_column_is_removed(bench):
    bench.edit("remove_column", set="cards", field="cost")
    assert cells(bench) == [{key: row[key] for key in row if key != "cost"} for row in (AXE, BOW, CAP)]


def test_a_column_is_renamed(bench):
    bench.edit("rename_column", set="cards", field="cost", name="Shop price")
    assert [row["shop_price"] for row in cells(bench)] == ["2", "10", "1"]


@pytest.mark.parametrize(("answer", "kept"), [("add", [AXE, BOW, CAP]), ("replace", [])])
def test_a_file_is_imported_by_its_headings(bench, answer, kept):
    data = "Text,Name\nSüß,Dart\n,Egg\n".encode("utf-16")
    bench.upload("import_rows", data, set="cards", name="More.csv", answers=[answer])
    assert cells(bench) == [*kept, {"name": "Dart", "text": "Süß"}, {"name": "Egg"}]


def test_pictures_match_by_name(bench):
    names = ["AXE.svg", "cap.svg", "stray.svg"]
    data = json.dumps([[name, len(MOON)] for name in names]) + "\n" + MOON * 3
    result = bench.upload("match_pictures", data.encode(), set="cards")
    assert [row.get("image") for row in cells(bench)] == ["axe.svg", None, "cap.svg"]
    assert "stray.svg" in result["note"] and not errors(bench)


def test_a_column_s_new_name_follows_it_everywhere(starter):
    with (starter / "game.yaml").open("a") as file:
        file.write("checks:\n  - {set: cards, where: value is given, sum: value, min: 1, hint: Add value}\n")
    with (starter / "rulebook.md").open("a") as file:
        file.write('\nEach value: {{ table("cards", "name", "value") }}\n')
    (starter / "languages").mkdir()
    (starter / "languages/de.yaml").write_text(
        "sets: {cards: {items: {key: {value: zwei, text: '{{ value }} value'}}}}"
    )
    bench = Bench(starter)
    bench.edit("rename_column", set="cards", field="value", name="Worth")
    assert not errors(bench) and bench.text("cards.csv").startswith("name,Worth,icon")
    assert "where: worth is given, sum: worth, min: 1, hint: Add value" in bench.text("game.yaml")
    assert "sum(haul, worth) + the key bonus" in bench.text("play.yaml")
    assert 'value: {text: "{{ worth }}"' in bench.text("layouts/treasure.yaml")
    assert 'Each value: {{ table("cards", "name", "worth") }}' in bench.text("rulebook.md")
    assert "{worth: zwei, text: '{{ worth }} value'}" in bench.text("languages/de.yaml")


@pytest.mark.parametrize(
    ("name", "set", "field", "file", "wanted"),
    [
        ("deck-builder", "cards", "pence", "play.yaml", "earn sum(sold, zork) pence"),
        ("deduction", "cards", "floor", "cards.csv", "own up to the zork of your haunt"),
        ("track", "spaces", "ashore", "layouts/canal.yaml", "when: place.zork or place.afloat"),
        ("track", "crates", "colour", "layouts/crates.yaml", 'colour: "{{ zork }}"'),
    ],
)
def test_it_follows_into_verbs_cells_and_the_layouts_of_other_sets(here, name, set, field, file, wanted):
    bench = Bench(copy_of(name, here))
    bench.edit("rename_column", set=set, field=field, name="Zork")
    assert not errors(bench) and wanted in bench.text(file)


@pytest.mark.parametrize(("name", "field"), [("deck-builder", "when"), ("cheese-chase", "role")])
def test_a_column_that_a_program_reads_keeps_its_name(here, name, field):
    with pytest.raises(Refusal, match="knows it by that name"):
        Bench(copy_of(name, here)).edit("rename_column", set="cards", field=field, name="Zork")


def test_a_built_in_look_is_handed_a_renamed_column_until_it_has_its_old_name_again(write_game):
    table = "name,text,colour,image\nAxe,Chop.,red,gem\nBow,,,\n"
    bench = Bench(write_game("sets: {cards: {items: cards.csv}}", {"cards.csv": table}))
    before = bench.state["game"]["sets"][0]
    names = {"text": "effect", "colour": "hue", "image": "art"}
    for old, new in names.items():
        bench.edit("rename_column", set="cards", field=old, name=new)
    after = bench.state["game"]["sets"][0]
    assert after["items"] == before["items"] and not bench.state["messages"]
    assert after["columns"] == [names.get(each, each) for each in before["columns"]]
    assert after["pictureColumns"] == ["art", "icon"]
    for old, new in names.items():
        bench.edit("rename_column", set="cards", field=new, name=old)
    assert bench.state["game"]["sets"][0] == before and "{{" not in bench.text("layouts/cards.yaml")


def test_an_edit_that_is_taken_back_leaves_what_could_be_redone(starter):
    bench = Bench(starter)
    bench.edit("set_cell", set="cards", row=bench.row(0), field="text", value="Mine")
    bench.post("/undo")
    with pytest.raises(Refusal, match="the game needs it"):
        bench.edit("remove_column", set="cards", field="value")
    bench.post("/redo")
    assert cells(bench)[0]["text"] == "Mine"


def test_a_set_s_new_name_follows_it_unless_it_has_been_printed(starter):
    bench = Bench(starter)
    bench.edit("rename_set", set="cards", name="Old doors")
    assert not errors(bench) and "starts_with: old-doors," in bench.text("play.yaml")
    assert "{{ sets['old-doors'] | total }} cards" in bench.text("rulebook.md")
    (starter / "printed.json").write_text("{}")
    bench.edit("rename_set", set="medals", name="Cups")
    assert [(each["name"], each["title"]) for each in bench.state["game"]["sets"]][1] == ("medals", "Cups")


@pytest.mark.parametrize(
    ("edit", "details", "reason"),
    [
        ("rename_column", {"set": "cards", "field": "value", "name": "score"}, "for something else"),
        ("rename_column", {"set": "cards", "field": "value", "name": "Qty"}, "name of its own"),
        ("remove_column", {"set": "cards", "field": "value"}, "the game needs it"),
        ("remove_set", {"set": "medals"}, "needs it in play.yaml"),
        ("remove_set", {"set": "cards"}, "the rulebook"),
    ],
)
def test_what_would_break_the_game_is_refused_with_the_reason(starter, edit, details, reason):
    bench = Bench(starter)
    before = bench.files()
    with pytest.raises(Refusal, match=reason):
        bench.edit(edit, **details)
    assert bench.files() == before


def test_a_row_that_would_be_read_as_a_total_is_not_lost_from_the_page(starter):
    bench = Bench(starter)
    with pytest.raises(Refusal, match="can't be read as a card"):
        bench.edit("paste", set="cards", rows=[], fields=["name", "copies"], block=[["Total", "18"]])
    assert len(cells(bench)) == 6


def test_a_pulled_sheet_says_where_to_change_it(starter):
    (starter / "game.yaml").write_text(
        "title: T\nsets: {cards: {items: cards.csv, source: 'https://example.com/a.csv'}}"
    )
    bench = Bench(starter)
    with pytest.raises(Refusal, match="Change the shared sheet"):
        bench.edit("paste", set="cards", rows=[], fields=["name"], block=[["A"], ["B"]])
