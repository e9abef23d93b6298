"""A quick designer and a slow server. Things are found by role and label, and the files are what is judged."""

import csv
import io
import random

import pytest
from playwright.sync_api import expect

from tests.app.web.edit.bench import Bench
from tests.app.web.edit.designing import MOON


def slowly():
    return 0.2


def cards(game):
    return list(csv.DictReader(io.StringIO((game / "cards.csv").read_text(encoding="utf-8"))))


@pytest.mark.parametrize("seed", [1, 2])
def test_any_quick_series_changes_just_what_was_meant(opened, page, game, seed):
    chance, delays = random.Random(seed), random.Random(seed)
    wanted = [{"name": f"Card {number}", "text": "Old", "notes": ""} for number in range(8)]
    (game / "cards.csv").write_text("name,text,notes\n" + "".join(f"{row['name']},Old,\n" for row in wanted))
    (game / "game.yaml").write_text("title: Quick\nsets: {cards: {items: cards.csv}}\n")
    _, hand = opened("Cards", lambda: delays.choice([0, 0.05, 0.3]))
    # A renamed card's labels change when the server answers, so these are the cards that a label surely finds.
    findable = list(wanted)
    for step in range(16):
        act, row = chance.choice(["type"] * 5 + ["rename", "remove", "add", "tab"]), chance.choice(findable)
        if act == "add":
            hand.tap("+ Add a card")
            hand.keys(f"Added {step}\tNew {step}")
            wanted.append({"name": f"Added {step}", "text": f"New {step}", "notes": ""})
        elif act == "tab":
            hand.tap("Rules")
            hand.tap("Cards")
        elif act == "type" or len(findable) < 3:
            field = chance.choice(["text", "notes"])
            row[field] = chance.choice([f"{step}", f'a, "b" {step}', f"More than a short cell holds {step}"])
            hand.retype(f"{field.title()} of {row['name']}", row[field])
            page.keyboard.press(chance.choice(["Enter", "Tab", "End"]))
        elif act == "rename":
            hand.retype(f"Name of {row['name']}", f"Named {step}\tThen {step}")
            row.update(name=f"Named {step}", text=f"Then {step}")
            findable.remove(row)
        else:
            hand.tap(f"Remove {row['name']}")
            wanted.remove(row)
            findable.remove(row)
    hand.finish()
    assert cards(game) == wanted


def test_rows_stay_under_the_pointer_while_others_are_removed(opened, page, game):
    _, hand = opened("Cards", slowly)
    places = [page.get_by_role("button", name=f"Remove {name}").bounding_box() for name in ("Key", "Gem", "Crown")]
    for number, place in enumerate(places):
        page.mouse.click(place["x"] + 9, place["y"] + 9)
        if number:
            hand.saved()
    assert [row["name"] for row in cards(game)] == ["Coin", "Map", "Trap"]
    hand.tap("Undo")
    expect(hand.field("Name of Crown")).to_be_visible()


def test_columns_stay_where_they_are_and_a_new_name_doesnt_lose_its_card(opened, page, game):
    (game / "game.yaml").write_text("title: New\nsets: {cards: {items: [{name: New}]}}\n")
    bench, hand = opened("Cards", slowly)
    hand.retype("Text of New", "Go")
    hand.field("Value of New").click()
    hand.saved()
    page.keyboard.type("7")
    hand.retype("Name of New", "Moon")
    hand.tap("Choose Image of New")
    moon = MOON.encode()
    page.get_by_label("choose one").set_input_files({"name": "full.svg", "mimeType": "image/svg+xml", "buffer": moon})
    expect(hand.field("Image of Moon")).to_have_value("full.svg")
    assert "{name: Moon, text: Go, value: 7, image: full.svg}" in bench.text("game.yaml")


def test_the_design_panel_saves_what_was_typed_wherever_the_next_click_is(opened, page, game):
    bench, hand = opened("door", slowly)
    hand.retype("The element's name", "gate")
    hand.retype("Top", "22")
    expect(page.get_by_role("button", name="gate", exact=True)).to_be_visible()
    page.keyboard.type(".5")
    page.mouse.click(*hand.at(-5, 40))
    hand.retype("This card's text", "Of the coin")
    page.get_by_title("Key", exact=True).click()
    hand.retype("This card's text", "Of the key")
    hand.finish()
    assert "top: 22.5" in bench.text("layouts/treasure.yaml").partition("gate:")[2]
    assert [row["text"] for row in cards(game)[:2]] == ["Of the coin", "Of the key"]


def test_the_rulebook_outlasts_escape_other_saves_and_a_stopped_server(opened, page, game):
    bench, hand = opened("Rules")
    hand.tap("Rulebook")
    hand.retype("Rulebook", "Mine")
    page.keyboard.press("Escape")
    (game / "game.yaml").write_text(bench.text("game.yaml").replace("One More Door", "Theirs"))
    bench.workbench.refresh()
    expect(page.get_by_role("heading", name="Theirs")).to_be_visible()
    hand.finish()
    assert bench.text("rulebook.md").strip() == "Mine"

    hand.retype("Rulebook", "Mine again")
    (game / "rulebook.md").write_text("Theirs")
    expect(page.get_by_text("Saved", exact=True)).to_be_hidden()
    page.keyboard.press("Tab")
    expect(page.get_by_role("status")).to_contain_text("changed elsewhere")
    assert bench.text("rulebook.md") == "Theirs"
    hand.tap("Save mine")
    hand.saved()

    bench.stop()
    hand.retype("Rulebook", "Unheard")
    hand.tap("Cards")
    hand.tap("Rules")
    expect(page.get_by_text("Not saved", exact=True)).to_be_visible()
    expect(hand.field("Rulebook")).to_have_value("Unheard")
    with Bench(game).served(bench.server.port) as server:
        page.on("dialog", lambda leaving: leaving.accept())
        page.goto(server.url)
        hand.saved()
    assert bench.text("rulebook.md").strip() == "Unheard"


def test_a_refused_text_stays_and_a_figure_or_a_count_isnt_lost(opened, page, game):
    with (game / "game.yaml").open("a") as file:
        file.write("checks: [{set: cards, count: 18}]\n")
    bench, hand = opened("Cards")
    before = bench.files()
    hand.retype("Text of Coin", "{{ half")
    hand.tap("Rules")
    expect(page.get_by_role("region", name="Not saved")).to_contain_text("{{ half")
    hand.tap("Discard")
    hand.type("Check 1 Count", "")
    expect(hand.field("Check 1 Count")).to_have_value("18")
    hand.tap("+ Add a figure")
    hand.keys("Traps\t9\n")
    expect(page.get_by_role("dialog")).to_contain_text("already a figure")
    hand.tap("Leave it as it is")
    hand.settle()
    assert bench.files() == before


def test_a_card_is_added_in_sight_past_the_first_page(opened, page, game):
    (game / "cards.csv").write_text("name\n" + "".join(f"Card {number}\n" for number in range(52)))
    (game / "game.yaml").write_text("title: Many\nsets: {cards: {items: cards.csv}}\n")
    _, hand = opened("Cards", slowly)
    hand.tap("+ Add a card")
    expect(hand.field("Name of New card")).to_be_in_viewport()
    page.keyboard.type("Last")
    hand.finish()
    assert cards(game)[-1] == {"name": "Last"}
