"""What a designer who has seen no YAML and no terminal is told, and offered."""

import shutil

import pytest

from generator.app.web.edit.page_hints import for_the_page
from generator.app.web.edit.start import shelf
from generator.base.diagnostics import Diagnostic
from tests.app.web.edit.bench import Bench, copy_of
from tests.kits import plain_picture


def test_a_message_names_the_card_or_the_row_as_the_table_numbers_it(write_game):
    folder = write_game("sets: {cards: {items: cards.csv}}\n")
    (folder / "cards.csv").write_text("name,colour,copies\nOne,red,1\nOld Key,gren,1\n")
    (message,) = Bench(folder).state["messages"]
    assert message["message"] == "Old Key: in 'colour', 'gren' is not a colour."
    assert message["hint"] == "Did you mean 'green'?" and message["isOfRows"]
    (folder / "cards.csv").write_text("name,colour,copies\nOne,red,1\nOld Key,red,lots\n")
    assert Bench(folder).state["messages"][0]["message"].startswith("Row 2, column copies: ")


def test_a_hint_keeps_only_what_can_be_done_on_the_page():
    hint = "Add some. `cheesepress new FOLDER` writes an example. Or use --only."
    assert for_the_page(Diagnostic("error", "any", None, None, "Wrong.", hint)).hint == "Add some."


def test_a_layouts_keys_are_called_as_the_panel_calls_them(write_game):
    layout = "draw: {a: {shape: rect, fill: red, grow: 2}}"
    bench = Bench(write_game("sets: {cards: {front: own, items: [{}]}}", {"layouts/own.yaml": layout}))
    assert bench.state["messages"][0]["hint"].endswith("holds it “Stack: down” or “Stack: across”.")


@pytest.mark.parametrize("name", ["one-more-door", "deck-builder"])
def test_an_example_that_the_cards_have_outgrown_is_told_of_at_once_and_can_be_removed(name, here):
    folder = copy_of(name, here)
    examples = folder / "examples.yaml"
    examples.write_text(examples.read_text().replace("decisions: [", "decisions: [fly away, "))
    bench = Bench(folder)
    assert bench.state["messages"]
    while bench.state["messages"]:
        remedy = bench.state["messages"][0]["remedy"]
        bench.edit(remedy["edit"], **remedy["details"])
    assert bench.job("build")["state"] == "done"


@pytest.mark.parametrize("name, title", [("dark-wood", "Dark wood"), ("Yes & No", "Yes & No"), ("pig-2", "Pig")])
def test_a_copy_takes_the_name_that_was_typed(name, title, here):
    folder = shutil.copytree(shelf.starter_folder("pig"), here / name)
    shelf.retitle(folder, "pig")
    assert Bench(folder).state["game"]["title"] == title


def test_a_finished_picture_becomes_one_front_and_a_look_takes_it_back(opened, page):
    bench, hand = opened("Design")
    hand.press("Looks…")
    hand.tap("A finished picture")
    picture = {"name": "Mine.png", "mimeType": "image/png", "buffer": plain_picture("red", (744, 1039))}
    page.get_by_label("Drop a picture here").set_input_files(picture)
    hand.saved()
    assert bench.text("cards.csv").count("mine.png") == 1 and not bench.look()["messages"]
    hand.press("Looks…")
    hand.tap("Treasure")
    page.get_by_role("button", name="sunburst").wait_for()
    hand.press("Set: Medals")
    page.get_by_role("heading", name="On this token").wait_for()
