from itertools import islice
from random import Random

import pytest
from playwright.sync_api import expect

from generator.app.web.server import Server
from tests.app.web.play.guests import as_host
from tests.app.web.play.phones import join, start, turns

expect.set_options(timeout=20_000)


@pytest.fixture
def phones(browser):
    joined = []

    def come(url, count=2):
        people = [("Ann", 320, 568), ("<i>Bartholomew</i>", 390, 664)]
        joined.extend(join(browser, url, *person) for person in people[:count])
        return joined

    yield come
    for phone in joined:
        phone.context.close()
        assert phone.faults == []


@pytest.mark.parametrize(
    ("name", "players"), [("cheese-chase", 3), ("hold-the-cheese", 2), ("goofspiel", 2), ("deduction", 2), ("draft", 2)]
)
def test_two_phones_play_to_the_end_through_a_restart(share, phones, name, players):
    table, luck = share(name), Random(1)
    as_host(table, "/seat", seat=0, occupant="random")
    both = phones(table.sharing.url)
    expect(both[0].locator("#lobby .goal")).to_contain_text(table.table.stage.goal)
    start(table, players, 3)
    assert len(list(islice(turns(table, both, luck), 3))) == 3
    table = share(name)
    both[0].reload()
    assert len(list(turns(table, both, luck))) > 1
    for phone in both:
        expect(phone.locator(".headline")).to_be_in_viewport(ratio=1)
        expect(phone.get_by_role("log")).to_contain_text("Ann" if phone is both[1] else "<i>Bartholomew</i>")


def test_a_newcomer_finds_the_rules_the_aid_and_a_cards_words(share, phones, page):
    table = share("deduction")
    with Server(table.routes, 0) as server:
        page.goto(server.url)
        expect(page.locator("#lobby .invitation img")).not_to_have_js_property("naturalWidth", 0)
        (phone,) = phones(page.locator("#lobby .address").inner_text(), 1)
        page.get_by_label("Players").select_option("2")
        page.get_by_label("Player 1").select_option("Bot: random")
        page.get_by_role("button", name="Start").click()
        expect(phone.locator("#goal")).to_be_in_viewport()
        phone.get_by_role("button", name="Rules").tap()
        expect(phone.frame_locator("iframe").locator("body")).to_contain_text("Candle")
        phone.get_by_role("button", name="Close").tap()
        phone.get_by_role("button", name="Player aid").tap()
        expect(phone.locator("dialog img").first).not_to_have_js_property("naturalWidth", 0)
        phone.get_by_role("button", name="Close").tap()
        phone.locator("#near .playable").first.tap()
        assert phone.locator("dialog img").first.bounding_box()["width"] > 240
        phone.locator("dialog .primary").first.tap()
        page.get_by_role("button", name="Undo").click()
        expect(phone.locator("#notices")).to_have_text("The host took back the last move.")
        phone.goto("about:blank")
        page.get_by_role("button", name="Give the seat to a bot").click()
        expect(page.locator(".headline")).to_be_visible()
