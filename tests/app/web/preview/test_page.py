import io
import re

from PIL import Image
from playwright.sync_api import expect

from generator.base.resources import packaged_file
from tests.kits import is_near, plain_picture

GAME = """
    sets:
      cards:
        back: basic-back
        items:
          - {name: Sprint, text: Move three.}
          - {name: Rest, text: Stay put., copies: 9}
"""
CHANGED = "#parts-view .changed figcaption"


def test_a_save_shows_with_only_the_changed_part_marked(opened, page, write_game):
    opened(GAME)
    expect(page.locator("#parts-view figcaption")).to_have_text(["Sprint", "Rest × 9"])
    write_game(GAME.replace("three", "four"))
    expect(page.get_by_alt_text("Move four.")).to_be_visible()
    expect(page.locator(CHANGED)).to_have_text(["Sprint changed"])
    page.get_by_role("link", name="Sheets").click()
    expect(page.locator("#sheets-view figcaption")).to_have_text(["Sheet 1 changed", "Sheet 2"])
    expect(page.locator("#sheets-view img").last).not_to_have_js_property("naturalWidth", 0)
    write_game(GAME.replace("- {name: Sprint", "# {name: Sprint"))
    expect(page.get_by_role("status")).to_have_text("Removed: Cards: Sprint.")


def test_an_error_shows_with_its_line_over_the_last_good_result(opened, page, write_game):
    opened(GAME)
    write_game(GAME.replace("copies: 9", "copies: <i>many</i>"))
    expect(page.locator("#messages code")).to_have_text(re.compile(r"game.game\.yaml:8"))
    expect(page.locator("#messages pre")).to_contain_text("{name: Rest, text: Stay put., copies: <i>many</i>}")
    expect(page.get_by_alt_text("Stay put.")).to_be_visible()
    write_game(GAME.replace("copies: 9", "copies: 2"))
    expect(page.locator("#messages")).to_be_hidden()
    expect(page.locator(CHANGED)).to_have_text(["Rest × 2 changed"])


def test_a_game_that_is_broken_at_the_start_appears_once_it_is_mended(opened, page, write_game):
    opened("sets: {cards: {size: huge, items: [{name: Sprint}]}}")
    expect(page.locator("#messages")).to_contain_text("game.yaml:3")
    expect(page.locator("figure")).to_have_count(0)
    write_game(GAME)
    expect(page.get_by_alt_text("Move three.")).to_be_visible()


def test_a_replaced_picture_spreadsheet_layout_font_and_printer_file_are_followed(opened, page, here):
    files = {
        "cards.csv": "name\nOne\n",
        "art/hill.png": plain_picture("red"),
        "layouts/own.yaml": "draw:\n  art: {picture: hill}\n  name: {text: '{{ name }}', box: {top: 4, height: 8}}\n",
    }
    opened("sets: {cards: {front: own, items: cards.csv}}", files)
    card = page.locator("#parts-view a img")

    def save(name, data):
        """As editors do, by renaming a new file over the old."""
        before = card.get_attribute("src")
        (here / "saving").write_bytes(data)
        (here / name).parent.mkdir(exist_ok=True)
        (here / "saving").replace(here / name)
        expect(card).not_to_have_attribute("src", before)
        card.evaluate("image => image.decode()")

    def middle():
        picture = Image.open(io.BytesIO(card.screenshot())).convert("RGB")
        return picture.getpixel((picture.width // 2, picture.height // 2))

    assert is_near(middle(), (255, 0, 0))
    save("game/art/hill.png", plain_picture("blue"))
    assert is_near(middle(), (0, 0, 255))
    save("game/cards.csv", b"name\nTwo\n")
    save("game/layouts/own.yaml", files["layouts/own.yaml"].replace("{{ name }}", "{{ name }}!").encode())
    expect(card).to_have_attribute("alt", "Two!")
    save("game/fonts/text.ttf", packaged_file("alfa_slab_one", "AlfaSlabOne-Regular.ttf").read_bytes())
    save("printer.yaml", b"ink: low\npaper: letter\n")
    assert is_near(middle(), (255, 255, 255))
    page.get_by_role("link", name="Sheets").click()
    expect(page.locator("#sheets-view h2")).to_contain_text("1 sheet of Letter")
    (here / "printer.yaml").write_text("paper: letter\nflip: over\n")
    expect(page.locator("#messages code")).to_have_text("printer.yaml:2")


def test_the_rulebook_is_followed_and_keeps_its_place(opened, page, here):
    text = "# Rules\n\nMove {{ rules.steps }} steps.\n\n" + "More.\n\n" * 80
    opened(GAME + "    rules: {steps: 3}", {"rulebook.md": text}, "--set", "rules.steps=4")
    page.get_by_role("link", name="Rulebook", exact=True).click()
    book = page.frame_locator("iframe").locator("body")
    expect(book).to_contain_text("Move 4 steps.")
    book.evaluate("() => scrollTo({top: 500, behavior: 'instant'})")
    (here / "game/rulebook.md").write_text(text.replace("Move", "Run"))
    expect(book).to_contain_text("Run 4 steps.")
    expect(page.frame_locator("iframe").locator("html")).to_have_js_property("scrollTop", 500)
    (here / "game/rulebook.md").write_text(text.replace("rules.steps", "rules.stops"))
    expect(page.locator("#messages code")).to_contain_text("rulebook.md:3")
    expect(book).to_contain_text("Run 4 steps.")
    page.get_by_role("link", name="Parts").click()
    (here / "game/rulebook.md").write_text("# Rules\n\nSaved out of sight.\n")
    expect(page.locator("#messages")).to_be_hidden()
    page.get_by_role("link", name="Rulebook", exact=True).click()
    expect(book).to_contain_text("Saved out of sight.")


def test_ctrl_c_stops_it_cleanly_with_no_file_written_and_the_page_says_so(opened, page, write_game, here):
    preview = opened(GAME)
    write_game(GAME.replace("three", "four"))
    expect(page.locator(CHANGED)).to_have_count(1)
    assert preview.interrupt() == (0, "")
    expect(page.locator("#stopped")).to_be_visible()
    assert sorted(path.name for path in here.rglob("*")) == ["game", "game.yaml"]


def test_enter_opens_the_match_however_soon_it_is_pressed_and_a_renamed_card_is_followed(opened, page, write_game):
    opened(GAME)
    expect(page.get_by_alt_text("Stay put.")).to_be_visible()
    held = []
    page.route("**/shelves?*", lambda route: held.append(route))
    page.get_by_role("searchbox").fill("stay")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("rest$"))
    for route in held:
        route.continue_()
    page.unroute("**/shelves?*")
    for name in ("Nap", "Doze"):
        write_game(GAME.replace("Rest", name))
        expect(page.get_by_role("heading", name=name)).to_be_visible()
    expect(page).to_have_url(re.compile("doze$"))
