"""Finding a card, looking closely at it, and never losing it."""

import io
import shutil
from urllib.parse import urlsplit

from PIL import Image
from playwright.sync_api import expect

from tests.app.web.previewing import previewing

GAME = """
    sets:
      cards: {back: basic-back, items: cards.csv}
      bonus: {items: [{name: Crème, text: Move three.}, {name: Grab, text: Take it.}]}
"""
RULES = (
    "# Rules\n\nSee [the end](#end), or [the club](https://club.example/).\n\n" + "More.\n\n" * 60 + "## End\n\nDone."
)
ALL_DRAWN = """() => {
  const pictures = [...document.querySelectorAll(".open img")];
  return pictures.length && pictures.every((each) => each.complete && each.naturalWidth);
}"""


def cards(count, above=0):
    return "name,text\n" + "".join(f"Card {number},Plain.\n" for number in [*range(900, 900 + above), *range(count)])


def go(page, view):
    page.get_by_role("link", name=view, exact=True).click()


def test_a_large_deck_is_light_and_can_be_searched_and_keeps_its_place(opened, page, write_game):
    sent = []
    page.on("response", lambda response: "/news" not in response.url and sent.append(response))
    opened(GAME, {"cards.csv": cards(600)})
    page.wait_for_function(ALL_DRAWN)
    assert page.locator(".proof").count() < 30
    page.locator("#parts-view .scroller").evaluate("list => list.scrollTo(0, list.scrollHeight / 2)")
    card = page.locator('[id="at-cards/card-300"]')
    expect(card).to_be_in_viewport()
    page.wait_for_function(ALL_DRAWN)
    top = card.bounding_box()["y"]
    card.evaluate("figure => figure.isTheSame = true")

    go(page, "Sheets")
    page.wait_for_function(ALL_DRAWN)
    go(page, "Parts")
    assert card.bounding_box()["y"] == top

    row = card.evaluate("figure => Math.floor(figure.parentNode.clientWidth / figure.offsetWidth)")
    sent.clear()
    write_game(GAME, {"cards.csv": cards(600, above=3 * row)})
    expect(page.locator("#parts-view h2").first).to_contain_text(f"{600 + 3 * row} parts")
    assert card.evaluate("figure => figure.isTheSame")
    page.wait_for_function("([card, top]) => card.getBoundingClientRect().y === top", arg=[card.element_handle(), top])
    assert [each.url for each in sent if "/pictures/" in each.url] == []
    assert sum(int(each.headers["content-length"]) for each in sent) < 40_000

    page.get_by_role("button", name="Bonus 2").click()
    expect(page.get_by_alt_text("Take it.")).to_be_in_viewport()
    expect(page.locator('[id="at-bonus/grab"] figcaption')).to_have_text("Grab no back")
    expect(page.get_by_alt_text("The back of Card 599")).to_be_attached()
    page.keyboard.press("/")
    page.keyboard.type("THREE creme")
    expect(page.locator("#parts-view figcaption")).to_have_text(["Crème no back"])
    page.keyboard.type("x")
    expect(page.get_by_text("Nothing here has “THREE cremex”.")).to_be_visible()


def test_a_card_opens_large_by_keyboard_and_follows_saves(opened, page, write_game):
    page.set_viewport_size({"width": 640, "height": 700})
    opened(GAME, {"cards.csv": cards(2)})
    page.wait_for_function(ALL_DRAWN)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    heading, sides = page.locator("#close-up-view h2"), page.locator(".sides img")
    expect(heading).to_contain_text("Card 0")
    front, back = (each.bounding_box() for each in sides.all())
    assert front["width"] > 280 and front["x"] + front["width"] < back["x"] <= 640 - back["width"]

    def has_cut_line():
        page.wait_for_function(ALL_DRAWN)
        colours = Image.open(io.BytesIO(sides.first.screenshot())).convert("RGB").getcolors(10**6)
        return any(red > 200 and green < 70 and 90 < blue < 170 for _, (red, green, blue) in colours)

    assert not has_cut_line()
    page.keyboard.press("l")
    assert has_cut_line()
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(heading).to_have_text("Crème Bonus · 3 of 4 · no back")
    write_game(GAME.replace("three", "four"))
    expect(page.get_by_alt_text("Front: Crème Move four.")).to_be_visible()
    page.reload()
    expect(page.get_by_alt_text("Front: Crème Move four.")).to_be_visible()
    page.wait_for_function(ALL_DRAWN)
    page.keyboard.press("Escape")
    expect(page.locator('[id="at-bonus/crème"] a, [id="at-bonus/creme"] a')).to_be_focused()


def test_the_page_comes_back_whole_after_a_restart(opened, page):
    preview = opened(GAME, {"cards.csv": cards(60), "rulebook.md": RULES})
    page.wait_for_function(ALL_DRAWN)
    preview.interrupt()
    expect(page.locator("#stopped")).to_be_visible()
    page.get_by_role("button", name="Bonus 2").click()
    go(page, "Sheets")
    go(page, "Rulebook")
    with previewing("game", "--no-open", "--port", urlsplit(preview.url).port):
        expect(page.frame_locator("iframe").locator("body")).to_contain_text("Done.")
        expect(page.locator("#stopped")).to_be_hidden()
        go(page, "Sheets")
        page.wait_for_function(ALL_DRAWN)
        go(page, "Parts")
        expect(page.get_by_alt_text("Take it.")).to_be_in_viewport()
        page.wait_for_function(ALL_DRAWN)


def test_six_tabs_and_a_replaced_folder_are_followed(opened, page, write_game, here):
    preview = opened(GAME, {"cards.csv": cards(1)})
    tabs = [page, *(page.context.new_page() for _ in range(6))]
    for tab in tabs[1:]:
        tab.goto(preview.url)
    write_game(GAME.replace("three", "four"))
    for tab in tabs:
        expect(tab.get_by_alt_text("Move four.")).not_to_have_js_property("naturalWidth", 0)
    for tab in tabs[1:]:
        tab.close()

    shutil.copytree(here / "game", here / "copy")
    shutil.rmtree(here / "game")
    expect(page.locator("#messages summary")).to_contain_text("1 error")
    shutil.copytree(here / "copy", here / "game")
    expect(page.get_by_alt_text("Move four.")).to_be_attached()
    expect(page.locator("#messages")).to_be_hidden()
    write_game(GAME.replace("three", "five"))
    expect(page.get_by_alt_text("Move five.")).to_be_attached()
    (here / "game").rename(here / "old")
    (here / "copy").rename(here / "game")
    expect(page.get_by_alt_text("Move four.")).to_be_attached()
    write_game(GAME.replace("three", "six"))
    expect(page.get_by_alt_text("Move six.")).to_be_attached()


def test_links_news_and_messages_at_640_pixels(opened, page, write_game):
    page.set_viewport_size({"width": 640, "height": 700})
    page.context.route("https://club.example/", lambda route: route.fulfill(body="The club", content_type="text/html"))
    opened(GAME, {"cards.csv": cards(9), "rulebook.md": RULES, "printer.yaml": "paper: letter\n"})
    messages, news = page.locator("#messages"), page.locator("#news")
    expect(messages.locator("summary")).to_have_text("1 note")
    expect(messages.get_by_text("This printer.yaml isn't read")).to_be_hidden()
    messages.locator("summary").press("Enter")
    expect(messages.get_by_text("This printer.yaml isn't read")).to_be_visible()
    box = messages.bounding_box()
    assert box["y"] + box["height"] <= page.locator("#views").bounding_box()["y"] < 350

    write_game(GAME, {"cards.csv": cards(9).replace("Card", "A much longer name for card")})
    expect(news).to_contain_text("5 more")
    assert news.evaluate("line => line.scrollWidth <= line.clientWidth && line.scrollHeight <= line.clientHeight + 1")
    assert page.evaluate("document.documentElement.scrollWidth") == 640
    write_game(GAME, {"rulebook.md": RULES.replace("Done", "Over")})
    expect(news).to_have_text("Last changed: the rulebook.")
    expect(page.locator(".changed")).to_have_count(0)

    go(page, "Rulebook")
    book = page.frame_locator("iframe")
    with page.context.expect_page() as new_tab:
        book.get_by_role("link", name="the club").click()
    expect(new_tab.value.locator("body")).to_have_text("The club")
    book.get_by_role("link", name="the end").click()
    expect(book.get_by_text("Over.")).to_be_in_viewport()
    go(page, "Parts")
    go(page, "Rulebook")
    expect(book.get_by_text("Over.")).to_be_in_viewport()
