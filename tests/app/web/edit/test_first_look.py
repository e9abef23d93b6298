"""The face on the stage shows as soon as it is drawn, and never differs from what the whole reading then gives."""

import threading

import pytest
from playwright.sync_api import expect

from generator.app.web.routes import Request
from generator.printing.pieces.item_faces import ItemFaces
from tests.app.web.asking import read
from tests.app.web.edit.bench import Bench

GAME = "sets: {{cards: {{size: {size}, back: basic, items: [{{name: One, text: {one}}}, {{name: Two, text: {two}}}]}}}}"


def save(bench, one="Go.", two="Stop.", size="63x88"):
    (path := bench.folder / "game.yaml").write_text(GAME.format(one=one, two=two, size=size), encoding="utf-8")
    bench.workbench.refresh([path])


@pytest.fixture
def offers(monkeypatch):
    """Gives a list of what a page would be offered near the end of each reading, with the picture itself."""

    def watch(bench):
        def finish(*given):
            if offer := bench.get("/first-look"):
                found.append(offer | {"svg": read(bench.app.routes, Request(offer["picture"])).body})
            return usual(*given)

        found, usual = [], ItemFaces.finish
        monkeypatch.setattr(ItemFaces, "finish", finish)
        return found

    return watch


@pytest.fixture
def bench(write_game):
    return Bench(write_game(GAME.format(one="Go.", two="Stop.", size="63x88")))


@pytest.mark.parametrize("side", ["front", "back"])
def test_it_is_the_picture_that_the_whole_reading_gives(bench, offers, side):
    before, found = bench.look(item="cards/two", side=side)["face"], offers(bench)
    save(bench, two="Wait.")
    after = bench.look(item="cards/two", side=side)["face"]
    svg = bench.workbench.shown.picture(after["picture"]).svg()
    assert found == [{"old": before["picture"], "key": before["key"], "picture": after["picture"], "svg": svg}]
    assert bench.get("/first-look") == {}


@pytest.mark.parametrize("change", [{"two": "Wait."}, {"size": "44x63"}, {"size": "huge"}])
def test_nothing_is_offered_for_another_card_or_another_size(bench, offers, change):
    found = offers(bench)
    save(bench, **change)
    assert found == []


def test_a_drag_is_not_shown_until_it_has_landed_but_its_undoing_is(starter, offers):
    bench = Bench(starter)
    found = offers(bench)
    bench.move(["door", "picture"], [2, 0, 2, 0])
    assert found == []
    bench.post("/undo")
    assert [each["picture"] for each in found] == [bench.state["face"]["picture"]]


def test_the_page_shows_it_while_the_rest_is_still_being_read(page, bench, monkeypatch):
    is_shown, usual = threading.Event(), ItemFaces.finish
    with bench.served() as server:
        with page.expect_response("**/first-look"):  # By now it follows the server, and has begun its last load.
            page.goto(server.url)
        page.wait_for_selector("#bench[aria-busy=false]")
        picture = page.locator("[role=application] > img")
        expect(picture).to_have_attribute("src", before := bench.state["face"]["picture"])
        monkeypatch.setattr(ItemFaces, "finish", lambda *given: is_shown.wait(30) and usual(*given))
        (saving := threading.Thread(target=save, args=(bench, "Run."))).start()
        try:
            expect(picture).not_to_have_attribute("src", before)
            assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
            early = picture.get_attribute("src")
        finally:
            is_shown.set()
            saving.join()
    assert early == bench.look()["face"]["picture"]
