import pytest

from tests.rulebook.books import SHIPPED, TINY

FAULTS = """async () => {
    await document.fonts.ready;
    const all = selector => [...document.querySelectorAll(selector)];
    const page = document.documentElement;
    return {
        scrolls: page.scrollWidth > page.clientWidth,
        dead: all("a[href^='#'], use").map(link => decodeURIComponent(link.getAttribute("href")))
            .filter(address => !document.getElementById(address.slice(1))),
        repeated: all("[id]").length - new Set(all("[id]").map(each => each.id)).size,
        unlabelled: all("svg:not([aria-hidden])").filter(svg => !svg.getAttribute("aria-label")).length,
        unseen: all("svg[role]").filter(svg => svg.getBoundingClientRect().height < 8).length,
        scripts: document.scripts.length,
        broken_fonts: [...document.fonts].filter(font => font.status == "error").length,
    };
}"""


def faults_at(page, written, width):
    address, requests = (written.folder / "rulebook.html").as_uri(), []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(address)
    found = page.evaluate(FAULTS) | {"fetched": [url for url in requests if url != address and url[:5] != "data:"]}
    return {name: fault for name, fault in found.items() if fault}


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_rulebook_reads_well(page, shipped, name, width):
    assert faults_at(page, shipped[name], width) == {}
    assert page.evaluate("[...document.querySelectorAll('.table')].every(t => t.scrollWidth <= t.clientWidth)")
    assert page.locator("nav a").all_inner_texts() == page.locator("h2, h3").all_inner_texts()
    page.locator("nav a", has_text="Summary").click()
    assert 0 <= page.locator("h2#summary").bounding_box()["y"] < 400
    assert len(shipped[name].html.markup.encode()) < 2_000_000


def test_awkward_content_still_fits_a_phone_in_our_own_fonts(page, book):
    long, cells = "W" * 90, "| Heading " * 12
    markdown = f"# {long}\n\n## {long}\n\n## Сыр ♥\n\n## Сыр ♥\n\n{long} [a](#сыр) ♠ *✓* **Příliš**\n\n"
    markdown += f"{cells}|\n{'|-' * 12}|\n{cells}|\n\n    {long}\n\n{{{{ picture('star', width=400) }}}}"
    assert faults_at(page, book(markdown, TINY), 360) == {}

    session = page.context.new_cdp_session(page)
    session.send("DOM.enable")
    session.send("CSS.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    nodes = session.send("DOM.querySelectorAll", {"nodeId": root, "selector": "h2, main p, em, strong, th, nav a"})
    used = [session.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"] for node in nodes["nodeIds"]]
    assert {font["isCustomFont"] for fonts in used for font in fonts} == {True}


def test_a_phone_has_a_way_back_to_the_contents_and_a_set_up_that_can_be_read(page, shipped):
    faults_at(page, shipped[SHIPPED[0]], 360)
    page.locator("nav a", has_text="Mud").click()
    button = page.locator(".to-contents")
    assert 0 <= page.locator("h3#mud").bounding_box()["y"] < 400 and 600 < button.bounding_box()["y"] < 800
    button.click()
    assert 0 <= round(page.locator("nav").bounding_box()["y"]) < 100
    set_up = page.locator(".broad > svg").first
    assert set_up.bounding_box()["width"] / float(set_up.get_attribute("viewBox").split()[2]) > 3.7  # Life size.
    assert page.locator(".slide").first.is_visible()
