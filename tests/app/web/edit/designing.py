"""Turning the starter into another deck, with only a pointer and a keyboard. The README's picture is taken of it."""

from base64 import b64encode

from playwright.sync_api import expect

MOON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
<path fill="#F4C542" d="M25 3a17 17 0 1 0 12 25A14 14 0 0 1 25 3"/>
<path fill="#7B5CC4" d="m29 9 1.500 4 4 1.500-4 1.500-1.500 4-1.500-4-4-1.500 4-1.500"/></svg>"""
_DROP = """(target, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))], name));
    }
    target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


class Designer:
    def __init__(self, page):
        self.page = page

    def settle(self):
        self.page.wait_for_selector("#bench[aria-busy=false]")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.page.locator("dialog, #bench[aria-busy=false]").first.wait_for()

    def type(self, label, text):
        field = self.page.get_by_label(label, exact=True)
        field.fill(text)
        field.press("Enter")
        self.page.locator("dialog, #bench[aria-busy=false]").first.wait_for()

    def pick(self, label, choice):
        self.page.get_by_label(label, exact=True).select_option(choice)
        self.settle()

    def at(self, x, y):
        """A place on a standard card, from mm to pixels."""
        card = self.page.locator(".card").bounding_box()
        return card["x"] + x * card["width"] / 63, card["y"] + y * card["width"] / 63

    def click(self, x, y, element):
        self.page.mouse.click(*self.at(x, y))
        expect(self.page.locator(".tag")).to_have_text(element)

    def drag(self, start, end):
        self.page.mouse.move(*self.at(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.at(*end), steps=2)
        self.page.mouse.up()
        self.settle()

    def drop(self, target, name, text):
        self.drop_files(target, {name: text.encode()})

    def drop_files(self, target, files):
        target.evaluate(_DROP, [[name, b64encode(data).decode()] for name, data in files.items()])
        self.settle()


def redesign(page):
    hand = Designer(page)
    hand.press("sunburst")
    hand.pick("Pattern", "dots")
    hand.click(31, 24, "door")
    hand.pick("Shape", "hexagon")
    hand.drag((12.5, 79), (5, 64))
    hand.drag((50.5, 41.5), (58, 41.5))
    hand.click(11, 26, "value")
    page.keyboard.press("Escape")
    hand.pick("Shape", "burst")
    hand.drag((11.5, 26.5), (51.5, 26.5))
    hand.press("Background")
    hand.press("Background: gradient")
    hand.type("Background To", "#17122B")
    hand.press("Cards")
    hand.type("Name of Coin", "Moon")
    hand.type("Colour of Moon", "#4B3A9E")
    hand.type("Text of Moon", "Worth **1 more** for each :star: Star.")
    hand.drop(page.locator("tbody").first, "Full Moon.svg", MOON)
    hand.press("+ Add a card")
    hand.type("Name of New card", "Star")
    hand.press("Remove Map")
    hand.press("Rules")
    hand.type("Title", "Night Market")
    hand.type("Traps", "3")
    hand.press("Design")
    page.get_by_title("Moon", exact=True).click()
    hand.settle()


class Quick(Designer):
    """Never waits for the server, until it is told to settle."""

    def field(self, label):
        return self.page.get_by_role("textbox", name=label, exact=True)

    def retype(self, label, text):
        self.field(label).click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.keys(text)

    def keys(self, text):
        first, *others = text.split("\t")
        self.page.keyboard.type(first)
        for each in others:
            self.page.keyboard.press("Tab")
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.type(each)

    def tap(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def saved(self):
        expect(self.page.get_by_text("Saved", exact=True)).to_be_visible()

    def finish(self):
        self.page.keyboard.press("Tab")
        self.saved()
