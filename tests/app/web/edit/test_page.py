from pathlib import Path

from playwright.sync_api import expect

from tests.app.web.edit.bench import Bench
from tests.app.web.edit.designing import Designer, redesign
from tests.app.web.previewing import previewing
from tests.kits import BuiltKit


def test_the_starter_becomes_another_deck_and_is_built_with_no_text_editor(page, game):
    with previewing(game, "--no-open", page="edit") as running:
        page.goto(running.url)
        redesign(page)
        page.get_by_role("button", name="Build").click()
        with page.expect_popup() as opened:
            page.get_by_role("link", name="Open the kit").click()
        expect(opened.value.locator("h1")).to_have_text("Night Market")
        assert page.request.get(running.url.partition("?")[0] + "kit/cards.pdf").body().startswith(b"%PDF")
    kit, layout = BuiltKit(Path("output/game")), (game / "layouts/treasure.yaml").read_text(encoding="utf-8")
    assert kit.copies["cards/moon"] == 6 and kit.copies["cards/star"] == 1 and "cards/map" not in kit.copies
    assert "With three of these" in " ".join(kit.text().split()) and (game / "art/full-moon.svg").is_file()
    assert "shape: hexagon\n    box: {top: 19, width: 53, height: 45" in layout and "box: {left: 44, top: 19," in layout


def test_it_works_by_keyboard_at_640_px_and_never_overwrites_another_editor(page, game):
    bench, hand, keys = Bench(game), Designer(page), page.keyboard
    before = bench.files()
    page.set_viewport_size({"width": 640, "height": 800})
    with bench.served() as server:
        page.goto(server.url)
        page.get_by_role("button", name="Add an element").focus()
        for key in ("Tab", "Enter", "ArrowRight", "ArrowRight", "Shift+ArrowDown", "Control+ArrowLeft"):
            keys.press(key)
        hand.settle()
        assert "box: {left: 5, top: 24, width: 14.5, height: 15}" in bench.text("layouts/treasure.yaml")
        for key in "]][[]":  # The first two find nothing above it, and the rest come before the page has caught up.
            keys.press(key)
        hand.settle()
        expect(page.locator(".layer-entry span")).to_contain_text(["panel", "badge", "door"])
        assert page.evaluate("document.documentElement.scrollWidth") == 640
        hand.type("Stroke", "navy")
        expect(page.locator("dialog")).to_contain_text("{{ colour | darker(0.5) }}")
        keys.press("Escape")
        expect(page.get_by_label("Stroke", exact=True)).to_have_value("{{ colour | darker(0.5) }}")
        while bench.look()["undo"]:
            keys.press("Control+z")
            hand.settle()
        assert bench.files() == before

        hand.press("Cards")
        hand.type("Text of Coin", "<img src=x> is far too long. " * 40)
        expect(page.locator("tbody").first.locator(".message")).to_contain_text("Coin: in")
        expect(page.get_by_label("Text of Coin")).to_have_attribute("aria-invalid", "true")
        hand.type("Text of Coin", "Short.")
        hand.type("Name of Coin", "<img src=x>")
        assert page.locator("img[src=x]").count() == 0
        page.get_by_label("Value of Key").fill("99")
        theirs = before["cards.csv"].replace(b"Coin,", b"Ring,1,,,,0\nCoin,")
        (game / "cards.csv").write_bytes(theirs)
        bench.workbench.refresh()
        expect(page.get_by_label("Name of Ring")).to_be_visible()
        keys.press("Enter")
        hand.settle()
        assert (game / "cards.csv").read_bytes() == theirs.replace(b"Key,2", b"Key,99")


def test_redo_can_be_pressed_before_an_undo_has_been_answered(page, opened):
    bench, hand = opened("Design", lambda: 0.3)
    bench.move(["door", "picture"], [2, 0, 2, 0])
    moved = bench.files()
    expect(page.locator("#undo")).to_be_enabled()
    page.evaluate("() => ['undo', 'redo'].forEach((id) => document.getElementById(id).click())")
    hand.settle()
    assert bench.files() == moved


def test_the_strip_keeps_the_chosen_card_in_sight_when_the_rows_are_reordered(page, write_game):
    rows = [f"Card {number}" for number in range(28)]
    bench = Bench(write_game("sets: {cards: {items: cards.csv}}", {"cards.csv": "\n".join(["name", *rows])}))
    with bench.served() as server:
        page.goto(server.url)
        expect(page.get_by_title("Card 0", exact=True)).to_have_attribute("aria-current", "true")
        expect(page.get_by_title("Card 27", exact=True)).not_to_be_in_viewport()
        (bench.folder / "cards.csv").write_text("\n".join(["name", *reversed(rows)]))
        bench.workbench.refresh()
        expect(page.locator(".thumbnail").last).to_have_attribute("aria-current", "true")
        expect(page.locator(".thumbnail").last).to_be_in_viewport()
