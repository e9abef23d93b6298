import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from generator.app.web.play.screen import Screen
from generator.app.web.server import Server
from generator.play.engine.scenes import Move

expect.set_options(timeout=20_000)

# Waits for the server's answer, and gives what the page then asks.
ASKED = "() => document.body.ariaBusy === 'false' && document.querySelector('#cover h2, #turn h2').textContent"


@pytest.fixture
def opened(page):
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.emulate_media(reduced_motion="reduce")
    with ExitStack() as stack:

        def start(table):
            table.table.game, table.table.seating.seats = None, []
            table.table.take(table.table.stage)
            table.table.seating.seats[1:] = ["random"] * 3
            server = stack.enter_context(Server(table.routes, 0))
            page.goto(server.url)

        yield start
    assert not faults


def asked(page):
    return page.wait_for_function(ASKED).json_value()


def test_a_race_is_played_to_its_score_on_the_board_at_640_pixels(opened, page, race):
    page.set_viewport_size({"width": 640, "height": 720})
    opened(race)
    page.get_by_label("Players").select_option("2")
    page.get_by_label("Seed").fill("4")
    page.get_by_role("button", name="Start").click()
    page.get_by_role("button", name="On the board: Lane 3").click()
    assert "Your hand has" in asked(page)
    page.keyboard.press("u")
    assert "Choose your lane" in asked(page)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    clicks = 0
    while not (prompt := asked(page)).endswith("!"):
        steps = re.search(r"has (\d+) step", prompt)
        if "take you" in prompt and clicks % 3 == 0 and page.locator(".spot").count():
            page.locator(".spot").first.click()
        else:
            page.keyboard.press("2" if steps and int(steps[1]) > 5 else "1")
        clicks += 1
        assert clicks < 70
    expect(page.locator(".scores li")).to_have_text([re.compile(r"(Postie|Bobby): -?\d+ point")] * 2)
    expect(page.locator(".scores")).to_be_in_viewport()
    expect(page.get_by_role("log")).to_contain_text("Bobby plays")
    expect(page.locator("#pieces").get_by_alt_text("Postie")).not_to_have_js_property("naturalWidth", 0)
    assert page.evaluate("document.documentElement.scrollWidth") == 640


def test_two_people_play_a_chase_by_keyboard_and_replay_tells_it(opened, page, chase, cheesepress):
    page.set_viewport_size({"width": 640, "height": 720})
    opened(chase)
    page.get_by_label("Player 2").select_option("A person")
    for bot in ("Player 3", "Player 4"):
        page.get_by_label(bot).select_option("random")
    page.get_by_label("Seed").fill("12")
    page.keyboard.press("Enter")
    covers = 0
    for _ in range(200):
        if (prompt := asked(page)).endswith("!"):
            break
        if prompt.startswith("Pass the screen"):
            covers += 1
            assert page.locator("img, #account p").count() == 0
            page.keyboard.press("Tab")
        page.keyboard.press("Shift")  # Or the next Enter would be the second of a pair.
        page.keyboard.press("Enter")
    assert covers > 1
    expect(page.get_by_role("img", name="A face-down card")).to_have_count(0)
    page.keyboard.press("Tab")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save this game").press("Enter")
    assert download.value.suggested_filename == "cheese-chase-12.json"
    told = cheesepress("replay", "cheese-chase", "--saved", download.value.path()).out
    assert re.findall(r"player (\d)", told.splitlines()[-1]) == re.findall(r"Player (\d)", prompt) != []


def start(page, *people):
    for name in people:
        page.get_by_label(name).select_option("A person")
    page.get_by_label("Seed").fill("12")
    page.get_by_role("button", name="Start").click()
    asked(page)


def test_a_double_click_is_one_move(opened, page, chase):
    opened(chase)
    start(page)
    moves = page.get_by_role("group").get_by_role("button")
    moves.first.hover()
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        asked(page)
        moves.first.hover()
    page.keyboard.press("u")
    asked(page)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_enter_twice_leaves_the_cover_on(opened, page, chase):
    opened(chase)
    start(page, "Player 2")
    page.get_by_role("button", name="I am Player").click()
    while "’s turn." not in asked(page):
        page.keyboard.press("1")
    for _ in range(2):
        page.keyboard.press("Enter")
        assert asked(page).startswith("Pass the screen")
        page.wait_for_timeout(350)


def test_each_move_has_one_key_of_its_own(opened, page, chase, monkeypatch):
    made = []
    monkeypatch.setattr(Screen, "moves", [Move(f"Go {number}", ("go", "on")) for number in range(1, 13)])
    monkeypatch.setattr(Screen, "move", lambda _, number: made.append(number + 1))
    opened(chase)
    start(page)
    expect(page.get_by_role("button", name="Go 10")).to_have_text("AGo 10")
    page.keyboard.press("a")
    asked(page)
    assert made == [10]
