"""The table as a spreadsheet: by keyboard, clipboard and drop. The files are what is judged."""

from playwright.sync_api import expect

from tests.app.web.edit.designing import MOON
from tests.app.web.edit.test_losing_nothing import cards, slowly

CLIPBOARD = """([type, text]) => {
    const clipboardData = new DataTransfer();
    if (text) clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(new ClipboardEvent(type, {clipboardData, bubbles: true, cancelable: true}));
    return clipboardData.getData("text/plain");
}"""


def plain_game(game, table):
    (game / "cards.csv").write_text(table)
    (game / "game.yaml").write_text("title: Plain\nsets: {cards: {items: cards.csv}}\n")


def test_thirty_pasted_rows_become_thirty_cards_and_are_found_and_copied(opened, page, game):
    plain_game(game, "name,text\nFirst,Old\n")
    _, hand = opened("Cards", slowly)
    texts = ['"Two\n""lines"""', '"Halt!"', '"Go" he said', '6" wide', *["Plain"] * 26]
    hand.tap("+ Add a card")
    page.evaluate(CLIPBOARD, ["paste", "".join(f"Card {at}\t{text}\r\n" for at, text in enumerate(texts))])
    hand.saved()
    assert [row["text"] for row in cards(game)] == ["Old", 'Two\n"lines"', *texts[1:]]
    for key in ("ArrowRight", "Shift+ArrowLeft", "Shift+ArrowUp"):
        page.keyboard.press(key)
    assert page.evaluate(CLIPBOARD, ["copy", ""]) == f"First\tOld\nCard 0\t{texts[0]}"
    expect(hand.field("Name of Card 29")).to_have_count(0)
    page.keyboard.press("Control+f")
    page.keyboard.type("card 29\nLast\n")
    hand.saved()
    assert cards(game)[-1] == {"name": "Last", "text": "Plain"}


def test_rows_are_filled_moved_and_sorted_without_waiting(opened, page, game):
    plain_game(game, "name,value,text\nAxe,10,a\nBow,9,b\nCap,,c\nDart,-2,d\n")
    bench, hand = opened("Cards", lambda: 0.05)
    hand.retype("Text of Bow", "New\n")
    for key in ("ArrowUp", "Shift+ArrowDown", "Control+d", "Alt+ArrowUp"):
        page.keyboard.press(key)
    hand.saved()
    assert bench.text("cards.csv") == "name,value,text\nBow,9,New\nCap,,New\nAxe,10,a\nDart,-2,d\n"
    page.get_by_role("rowheader").nth(3).drag_to(hand.field("Name of Bow"))
    hand.settle()
    assert [row["name"] for row in cards(game)] == ["Dart", "Bow", "Cap", "Axe"]
    hand.tap("Column: Value")
    page.get_by_role("menuitem", name="Sort from A to Z").click()
    hand.tap("Import…")
    pictures = [
        {"name": name, "mimeType": "image/svg+xml", "buffer": MOON.encode()} for name in ("axe.svg", "DART.svg")
    ]
    page.get_by_label("or choose them").set_input_files(pictures)
    expect(hand.field("Image of Axe")).to_have_value("axe.svg")
    assert [row["image"] or row["name"] for row in cards(game)] == ["dart.svg", "Bow", "axe.svg", "Cap"]

    hand.tap("Column: Value")
    page.get_by_role("menuitem", name="Rename").click()
    page.keyboard.type("Worth\n")
    expect(hand.field("Worth of Axe")).to_have_value("10")


def test_a_message_moves_no_row(opened, page, game):
    _, hand = opened("Cards")
    before = hand.field("Name of Gem").bounding_box()
    hand.type("Text of Coin", "Far too long. " * 60)
    expect(hand.field("Text of Coin")).to_have_attribute("aria-invalid", "true")
    assert hand.field("Name of Gem").bounding_box() == before
