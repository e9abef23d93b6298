import base64
import io
from urllib.parse import quote

import pytest
from PIL import Image, ImageChops

from generator.base.diagnostics import OverLimit, Problem, Report
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Group
from generator.graphics.pictures.svg_known import PAINTING
from generator.graphics.render.pixels import Shot, render
from tests.kits import only, picture_file, plain_picture

BOX, SIDE = Box(0, 0, 20, 20), 80
INKSCAPE = 'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
SQUARE = '<rect x="10" y="10" width="60" height="60" {}/>'
PEAK = '<path d="M35 95 50 35 65 95" fill="none" stroke="navy" stroke-width="12" {}/>'
DISC = '<circle cx="50" cy="50" r="48" fill="green"/>'
BEYOND_PAINT = ("filter", "mask", "marker-end", "paint-order", "transform", "transform-origin", "stroke-dashoffset")


def svg(inside, root=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" {root}>{inside}</svg>'


def link(data, kind="svg+xml"):
    return f"data:image/{kind};base64,{base64.b64encode(data if isinstance(data, bytes) else data.encode()).decode()}"


def image(href):
    return f'<image width="80" height="80" href="{href}"/>'


def printed(picture):
    return next(render([Shot(picture.placed(BOX), BOX, (2 * SIDE, 2 * SIDE))]))


def remarks(pictures):
    pictures.report_to(report := Report())
    return [(each.severity, each.message) for each in report]


def sideways_photo():
    photo, exif = Image.new("RGB", (40, 40), "red"), Image.Exif()
    photo.paste("blue", (0, 0, 20, 40))
    exif[0x0112] = 6
    return picture_file(photo, "JPEG", exif=exif)


AS_IN_A_BROWSER = {
    "size in mm": svg('<rect x="5mm" y="12pt" width="1.5cm" height="3rem" fill="green"/>'),
    "stroke in mm": svg(SQUARE.format('fill="gold" stroke="navy" stroke-width="3mm"')),
    "wide gamut": svg(SQUARE.format('style="fill:#FFC800;fill:color(display-p3 1 0.78 0)"')),
    "spaced rgb": svg(SQUARE.format('fill="rgb(0 100 200 / 50%)"')),
    "oklch": svg(SQUARE.format('fill="oklch(70% 0.1 200)" stroke="hsl(20deg 80% 50%)" stroke-width="9"')),
    "no colour": svg(f'<g fill="gold">{SQUARE.format("""fill="light blue" """)}</g>'),
    "variable": svg("<style>:root{--a:gold} rect{fill:var(--a)}</style>" + SQUARE.format("")),
    "variable's fallback": svg(SQUARE.format('fill="var(--none, rgb(200 0 0))"')),
    "variable on a copy": svg(
        '<defs><rect id="a" width="50" height="50" style="fill:var(--a)"/></defs>'
        '<use href="#a" style="--a:red"/><use href="#a" x="50" style="--a:gold"/>'
    ),
    "comment": svg(SQUARE.format('style="/* c */fill:gold"')),
    "capitals": svg(SQUARE.format('style="FILL:Gold"')),
    "important": svg("<style>rect:not(.b){fill:gold!important}</style>" + SQUARE.format('style="fill:red"')),
    "media": svg(
        "<style>@media screen{rect{fill:gold}} @media (prefers-color-scheme:dark){rect{fill:red}}</style>"
        + SQUARE.format("")
    ),
    "css transform": svg(SQUARE.format('style="transform:translateX(20px) rotate(.1turn);transform-origin:center"')),
    "css geometry": svg('<style>circle{r:40px}</style><circle cx="50" cy="50"/>'),
    "long mitre": svg(PEAK.format('stroke-miterlimit="10"')),
    "dashes in mm": svg('<path d="M5 50H95" stroke="navy" stroke-width="20" stroke-dasharray="4mm 2mm"/>'),
    "dashed ring": svg(
        '<circle cx="50" cy="50" r="35" fill="none" stroke="red" stroke-width="9" stroke-dasharray="99"/>'
    ),
    "stretched": svg(DISC, 'width="200" height="100" preserveAspectRatio="none"'),
    "sliced": svg(DISC, 'width="200" height="100" preserveAspectRatio="xMinYMax slice"'),
    "aligned": svg('<rect width="50%" height="90"/>', 'width="200" height="100" preserveAspectRatio="xMaxYMin"'),
    "painted margin": svg('<circle cx="100" cy="50" r="40"/>', 'width="200" height="100"'),
    "mirrored root": svg(SQUARE.format(""), 'transform="scale(-1 1)"'),
    "ground": svg(DISC, 'style="background:gold"'),
    "size 0": svg(
        '<g stroke="red" stroke-width="20"><rect y="20" width="60" height="0"/><circle cx="50" cy="60"/></g>'
    ),
    "one id twice": svg('<defs><circle id="a" r="70"/><rect id="a" width="9" height="9"/></defs><use href="#a"/>'),
    "one gradient twice": svg(
        "".join(f'<linearGradient id="a"><stop stop-color="{each}"/></linearGradient>' for each in ("red", "blue"))
        + SQUARE.format('fill="url(#a)"')
    ),
    "switch": svg(f'<switch>{SQUARE.format("""systemLanguage="xx" """)}{DISC}{SQUARE.format("")}</switch>'),
    "another language": svg(DISC + SQUARE.format('systemLanguage="xx"')),
    "lost filter": svg(SQUARE.format('filter="url(#a)" mask="url(#b)" clip-path="url(#c)"')),
    "long exponent": svg(SQUARE.format('transform="translate(1e-009,20)"')),
    "dots": svg('<path d="M30 50h0M70 50z" stroke="red" stroke-width="24" stroke-linecap="round"/>'),
    "tiny units": svg('<path transform="scale(10000)" d="M.0014 .0014H.0086V.0056z"/>'),
    "huge units": svg('<path transform="scale(.0000014)" d="M0 0H60000000V60000000z"/>'),
    "units in a transform": svg(SQUARE.format('transform="translate(20px)"')),
    "leading zeros": svg('<path d="M010 010L090 010 090 090 010 090Z"/>'),
    "moved clip": svg(
        '<clipPath id="c"><rect width="40" height="90"/></clipPath><defs><rect id="a" width="90" height="90"/></defs>'
        '<use href="#a" x="30" clip-path="url(#c)"/>'
    ),
    "svg inside": svg(image(link(svg(SQUARE.format('fill="rgb(0 100 200)"'))))),
    "svg inside, as text": svg(image("data:image/svg+xml," + quote(svg(DISC)))),
    "bmp inside": svg(image(link(plain_picture("red", (8, 8), "BMP"), "bmp"))),
    "sideways photo inside": svg(image(link(sideways_photo(), "jpeg"))),
    "translucent stroke": svg(SQUARE.format('fill="red" stroke="blue" stroke-width="20" stroke-opacity=".5"')),
    "stray text": svg(DISC + '<text x="900" y="900">龍</text>'),
    "stray flowed text": svg(
        DISC
        + '<flowRoot><flowRegion><rect x="900" width="9" height="9"/></flowRegion><flowPara>A</flowPara></flowRoot>'
    ),
}


@pytest.fixture(scope="module")
def in_chromium(browser):
    page = browser.new_page(viewport={"width": SIDE * len(AS_IN_A_BROWSER), "height": SIDE})
    tags = (
        f'<img width={SIDE} height={SIDE} style="object-fit:contain" src="{link(each)}">'
        for each in AS_IN_A_BROWSER.values()
    )
    page.set_content(f'<body style="margin:0;display:flex">{"".join(tags)}')
    strip = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    page.close()
    return {name: strip.crop((n * SIDE, 0, n * SIDE + SIDE, SIDE)) for n, name in enumerate(AS_IN_A_BROWSER)}


@pytest.mark.parametrize("name", AS_IN_A_BROWSER)
def test_an_svg_prints_as_chromium_shows_it(pictures, in_chromium, name):
    art = pictures({"a.svg": AS_IN_A_BROWSER[name]})
    difference = ImageChops.difference(printed(art.get("a")).reduce(8), in_chromium[name].reduce(4))
    assert max(difference.tobytes()) < 56 and sum(difference.tobytes()) / 1200 < 3
    assert remarks(art) == []


@pytest.mark.parametrize(
    ("style", "root"), [("", 'clip-path="url(#c)"'), ("", 'style="clip-path:url(#c)"'), ("svg{clip-path:url(#c)}", "")]
)
def test_a_clip_on_the_root_is_drawn_in_its_own_units_with_a_warning(pictures, style, root):
    """Chromium measures it in the pixels of the screen."""
    inside = f'<style>{style}</style><clipPath id="c">{DISC}</clipPath><rect width="100" height="100"/>'
    art = pictures({"a.svg": svg(inside, root)})
    shown = printed(art.get("a"))
    assert shown.getpixel((9, 9)) == (255, 255, 255) and shown.getpixel((120, 120)) == (0, 0, 0)
    ((severity, message),) = remarks(art)
    assert severity == "warning" and "clip-path" in message


def test_empty_margins_are_left_off(pictures):
    assert pictures({"a.svg": svg(DISC, 'width="200" height="100"')}).get("a").size == (100, 100)


def test_type_in_points_is_a_third_larger_than_in_pixels(pictures):
    art = pictures({f"{size}.svg": svg(f'<text y="50" font-size="{size}">Hello</text>') for size in ("18pt", "24")})
    assert printed(art.get("18pt")) == printed(art.get("24")) and printed(art.get("24")).getextrema()[0][0] < 50


@pytest.mark.parametrize(
    "inside",
    [
        "<blink/>",
        '<rect width="9" height="9"><set attributeName="x" to="5"/></rect>',
        *(SQUARE.format(each) for each in ('glow="1"', 'style="glow:1"', 'transform="rotate(1turn)"', 'rx="-1"')),
        *(SQUARE.format(f'{name}="odd(1)"') for name in [*PAINTING, *BEYOND_PAINT]),
    ],
)
def test_an_unknown_element_attribute_or_value_is_never_drawn_as_paths(pictures, inside):
    assert not isinstance(pictures({"a.svg": svg(inside)}).get("a").content, Group)


@pytest.mark.parametrize(
    "extra",
    [
        f'{INKSCAPE} inkscape:label="A" style="font-size:9pt;-inkscape-stroke:none;marker:none;overflow:visible;"',
        'data-name="A" xml:space="preserve" enable-background="new" stroke-miterlimit="10"',
        'aria-hidden="true" shape-rendering="crispEdges" style="isolation:isolate;fill-opacity:1"',
    ],
)
def test_what_editors_add_changes_no_hash(pictures, extra):
    art = pictures({"a.svg": svg(SQUARE.format('stroke="red"')), "b.svg": svg(SQUARE.format(f'stroke="red" {extra}'))})
    assert isinstance(art.get("b").content, Group) and art.get("a").content.digest == art.get("b").content.digest


def test_pixels_are_hashed_by_what_is_drawn(pictures):
    def blurred(fill, note=""):
        return svg(f"{note}<style>rect{{fill:{fill};filter:blur(1px)}}</style>{SQUARE.format('')}")

    art = pictures({"a.svg": blurred("red"), "b.svg": blurred("red", "<title>B</title>"), "c.svg": blurred("blue")})
    red, titled, blue = (art.get(name).content for name in "abc")
    assert not isinstance(red, Group) and red.digest == titled.digest != blue.digest


@pytest.mark.parametrize(
    ("inside", "named"),
    [
        ('<flowRoot><flowRegion><rect width="4" height="50"/></flowRegion><flowPara>Hi</flowPara></flowRoot>', "'Hi'"),
        (
            '<foreignObject width="50" height="50"><p xmlns="http://www.w3.org/1999/xhtml">Hi</p></foreignObject>',
            "'Hi'",
        ),
        (SQUARE.format('fill="color-mix(in srgb, red, blue)"'), "color-mix"),
        (SQUARE.format('style="clip-path:circle(40%)"'), "circle(40%)"),
        (SQUARE.format('style="stroke-width:calc(1px + 2px)"'), "calc"),
        (SQUARE.format('style="rotate:9deg"'), "rotate"),
        ("<style>@supports (fill:red){rect{fill:red}}</style>", "@supports"),
        (image(link(svg('<meshgradient id="m"/>' + SQUARE.format('fill="url(#m)"')))), "meshgradient"),
        (SQUARE.format('fill="#f00 icc-color(press, 0, 1, 1, 0)"'), "icc-color"),
        (SQUARE.format('style="fill:#f00 icc-color(press, 0, 1, 1, 0)"'), "icc-color"),
    ],
)
def test_what_cannot_be_drawn_is_named(pictures, inside, named):
    (art := pictures({"a.svg": svg(inside)})).get("a")
    ((severity, message),) = remarks(art)
    assert severity == ("warning" if named == "icc-color" else "error") and named in message and "'a'" in message


@pytest.mark.parametrize(
    ("item", "files"), [("image: a", {}), ("name: A", {"rulebook.md": "# Rules\n\n![A](a.svg)\n"})]
)
def test_an_error_reaches_the_report_from_cards_and_rulebook(diagnose, item, files):
    art = {"art/a.svg": svg("<flowRoot><flowPara>Hi</flowPara></flowRoot>")}
    found = only(diagnose(f"sets: {{cards: {{items: [{{{item}}}]}}}}", art | files), "svg-left-out")
    assert found["severity"] == "error" and found["file"].endswith("a.svg")


def test_an_svg_that_holds_itself_is_over_the_limit(pictures):
    with pytest.raises(OverLimit):
        pictures({"a.svg": svg(image("a.svg"))}).get("a")


def test_an_svg_inside_another_names_nothing_outside(pictures):
    with pytest.raises(Problem, match="not inside the game's folder"):
        pictures({"a.svg": svg(image(link(svg(image("../../private.png")))))}).get("a")


SHEET = svg(
    '<g inkscape:groupmode="layer" inkscape:label="Sky" style="display:none">'
    '<rect width="99" height="50" fill="blue"/></g>'
    '<g transform="translate(20 60)" fill="red"><rect id="wood" width="40" height="20"/>'
    '<circle r="30" fill="lime"/></g>'
    '<symbol id="dot" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol>',
    INKSCAPE,
)


def test_an_object_is_cropped_and_a_layer_keeps_the_page(pictures):
    art = pictures({"icons.svg": SHEET})
    wood, sky = art.get("icons.svg#wood"), printed(art.get("icons#sky"))
    assert wood.size == pytest.approx((40, 20), abs=0.2) and isinstance(wood.content, Group)
    assert printed(wood).getpixel((5, 50)) == (255, 0, 0)
    assert (sky.getpixel((30, 70)), sky.getpixel((40, 110))) == ((0, 0, 255), (255, 255, 255))
    assert printed(art.get("icons#dot")).getpixel((80, 8)) == (0, 0, 0)
    with pytest.raises(Problem) as raised:
        art.get("icons#wod")
    assert "Did you mean 'wood'?" in raised.value.hint


def test_a_file_with_a_hash_in_its_name_comes_first(pictures):
    art = pictures({"icons.svg": SHEET, "icons#wood.png": plain_picture("red", (3, 7))})
    assert art.get("icons#wood").size == (3, 7)
