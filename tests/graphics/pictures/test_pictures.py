import io

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

from generator.base.diagnostics import Problem
from generator.base.files.folder import Folder
from generator.base.resources import SHIPPED_GAMES
from generator.graphics.drawing.nodes import Group
from generator.layout.fonts_and_art import Studio
from tests.kits import colour_at, is_near, only, picture_file, plain_picture

RED, BLUE, YELLOW = (255, 0, 0), (0, 0, 255), (255, 255, 0)
SQUARE = "sets: {cards: {size: 40mm, front: own, items: [{id: a}]}}"


def shown(built, name, data, keys="", *arguments):
    layout = f"background: yellow\ndraw: {{a: {{picture: '{name}', {keys}}}}}"
    return built(
        SQUARE, {"layouts/own.yaml": layout, "art/" + name.replace("\\", "/").removeprefix("art/"): data}, *arguments
    )


def halves(size=(800, 400)):
    image = Image.new("RGB", size, "red")
    image.paste("blue", (size[0] // 2, 0, *size))
    return image


def test_a_windows_path_is_found_from_the_game(built):
    assert is_near(colour_at(shown(built, "art\\mud.png", plain_picture("red")).face(), 20, 20), RED)


@pytest.mark.parametrize(
    ("keys", "corner", "right"),
    [
        ("fit: fit", YELLOW, BLUE),
        ("fit: fill", RED, BLUE),
        ("fit: fill, anchor: left", RED, RED),
        ("fit: stretch, flip: true", BLUE, RED),
    ],
)
def test_a_picture_is_fitted_filled_or_cropped(built, keys, corner, right):
    face = shown(built, "a.png", picture_file(halves()), keys).face()
    assert is_near(colour_at(face, 4, 4), corner) and is_near(colour_at(face, 35, 20), right)


@pytest.mark.parametrize("mode", ["RGBA", "P", "LA"])
def test_a_transparent_png_shows_what_is_behind(built, mode):
    image = Image.new("RGBA", (400, 400), (0, 0, 0, 0))
    image.paste((0, 0, 0, 255), (200, 0, 400, 400))
    face = shown(built, "a.png", picture_file(image.convert(mode))).face()
    assert is_near(colour_at(face, 10, 20), YELLOW) and is_near(colour_at(face, 30, 20), (0, 0, 0))


def test_a_phone_photo_is_turned_upright(built):
    exif = Image.Exif()
    exif[0x0112] = 6
    face = shown(built, "a.jpg", picture_file(halves(), "JPEG", exif=exif)).face()
    assert (
        is_near(colour_at(face, 20, 8), RED)
        and is_near(colour_at(face, 20, 32), BLUE)
        and is_near(colour_at(face, 4, 20), YELLOW)
    )


def test_cmyk_and_16_bit_pictures_keep_their_colours(built):
    face = shown(built, "a.jpg", picture_file(halves().convert("CMYK"), "JPEG")).face()
    assert is_near(colour_at(face, 10, 20), (237, 28, 36))  # The red that magenta and yellow inks make.
    grey = picture_file(Image.new("I;16", (400, 400), 0x8080))
    assert is_near(colour_at(shown(built, "a.png", grey).face(), 20, 20), (128, 128, 128))


@pytest.mark.parametrize(
    ("inside", "stays_vector"),
    [
        ('<circle cx="5" cy="5" r="4" fill="currentColor" stroke="#00f" style="stroke-width:.5"/>', True),
        ('<clipPath id="c"><circle cx="5" cy="5" r="4"/></clipPath><path d="M0 0h9v5H0z" clip-path="url(#c)"/>', True),
        (
            '<g transform="rotate(30 5 5) scale(.8)" fill="red"><rect id="r" x="2" y="2" width="4" height="3" rx="1"/>'
            '<use href="#r" y="4" fill-opacity=".5"/></g>',
            True,
        ),
        (
            '<path d="M1 5a4 3 20 1 1 8 0q-2 4-4 2t-4-2M4 4h2v2H4z" fill-rule="evenodd"/>'
            '<polyline points="1,9 5,8 9,9" fill="none" stroke="red" stroke-dasharray="1 .5"/>',
            True,
        ),
        (
            '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>'
            '<rect width="10" height="8" fill="url(#g)"/>',
            False,
        ),
        ('<style>.a{fill:currentColor}</style><rect class="a" width="50%" height="8"/>', False),
        ('<g opacity=".5"><rect width="6" height="6"/><rect x="3" y="3" width="6" height="6"/></g>', False),
    ],
)
def test_an_svg_looks_as_it_does_in_a_browser(built, page, here, inside, stays_vector):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{inside}</svg>'
    face = shown(built, "a.svg", svg, "colour: green").face()
    page.set_viewport_size({"width": 200, "height": 200})
    page.set_content(f'<body style="margin:0;background:yellow;color:green;line-height:0">{svg}')
    assert_alike(face, Image.open(io.BytesIO(page.screenshot())))
    assert isinstance(Studio(Folder(here / "game")).pictures.get("a").content, Group) == stays_vector


def assert_alike(one, other):
    small = [each.convert("RGB").resize((20, 20), Image.Resampling.BOX).crop((1, 1, 19, 19)) for each in (one, other)]
    assert max(ImageStat.Stat(ImageChops.difference(*small)).mean) < 4


@pytest.mark.parametrize("game", ["hold-the-cheese", "cheese-chase"])
def test_all_shipped_art_stays_vector(game):
    folder = Folder(SHIPPED_GAMES / game)
    names = folder.names("art")
    assert names and [name for name in names if not isinstance(Studio(folder).pictures.get(name).content, Group)] == []


def test_shipped_art_matches_another_renderer(built):
    svg = (SHIPPED_GAMES / "hold-the-cheese/art/racers/postie-run.svg").read_text().replace("currentColor", "red")
    other = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=svg, width=200, height=200, background="yellow")))
    assert_alike(shown(built, "a.svg", svg).face(), other)


def test_one_photo_on_a_hundred_cards_is_embedded_once_at_300_dpi(built):
    items = ", ".join(f"{{name: Card {n}, image: a.jpg, text: '{'word ' * (n % 2)}'}}" for n in range(100))
    kit = built(f"sets: {{cards: {{items: [{items}]}}}}", {"a.jpg": picture_file(halves((4000, 3000)), "JPEG")})
    pdf = PdfReader(io.BytesIO(kit.files["cards.pdf"]))
    objects = [pdf.get_object(number) for number in pdf.xref[0]]
    (image,) = [each for each in objects if hasattr(each, "get") and each.get("/Subtype") == "/Image"]
    assert 400 < image["/Width"] <= 63 / 25.4 * 300


def test_a_replaced_picture_shows_in_the_next_build(built):
    first, second = (shown(built, "a.png", plain_picture(colour)) for colour in ("red", "blue"))
    assert is_near(colour_at(second.face(), 20, 20), BLUE) and first.hashes != second.hashes


def test_a_png_dropped_beside_an_svg_replaces_it(built):
    files = {
        "art/star.svg": '<svg viewBox="0 0 1 1"/>',
        "art/star.png": plain_picture("red"),
        "layouts/own.yaml": "draw: {a: {picture: star}}",
    }
    assert is_near(colour_at(built(SQUARE, files).face(), 20, 20), RED)


def test_a_picture_that_ends_at_the_cut_has_real_bleed(built):
    kit = shown(built, "a.png", picture_file(halves((800, 800))), "", "--bleed", 3)
    x, y, width, _ = kit.placements[0]["box_mm"]
    assert is_near(colour_at(kit.picture(), x - 2, y + 20), RED) and is_near(
        colour_at(kit.picture(), x + width + 2, y - 2), BLUE
    )


@pytest.mark.parametrize(
    ("name", "data"), [("a.png", b"not a picture"), ("a.png", picture_file(halves())[:-400]), ("a.svg", b"<svg")]
)
def test_a_damaged_picture_is_named(diagnose, name, data):
    found = only(diagnose(f"sets: {{cards: {{items: [{{image: {name}}}]}}}}", {name: data}), "bad-picture")
    assert name in found["message"]


@pytest.mark.parametrize("name", ["IMG_1", "img_1.jpg", "art/Img_1.JPG"])
def test_a_picture_is_found_in_any_case(built, name):
    files = {
        "art/IMG_1.JPG": plain_picture("red", kind="JPEG"),
        "layouts/own.yaml": f"draw: {{a: {{picture: {name}}}}}",
    }
    assert is_near(colour_at(built(SQUARE, files).face(), 20, 20), RED)


def test_text_in_an_svg_never_prints_as_boxes(built, diagnose):
    svg = '<svg viewBox="0 0 9 9"><text y="8" font-size="8">%s</text></svg>'
    assert shown(built, "a.svg", svg % "♥").face() != shown(built, "a.svg", svg % "★").face()
    only(diagnose(SQUARE, {"art/a.svg": svg % "龍"}), "missing-glyph")


def test_a_missing_picture_is_looked_for_once_however_often_it_is_asked_for(pictures, monkeypatch):
    art = pictures({"mud.svg": "<svg/>"})
    with pytest.raises(Problem) as first:
        art.get("mudd")
    monkeypatch.setattr(Folder, "find", lambda folder, name: pytest.fail(name))
    with pytest.raises(Problem) as again:
        art.get("mudd", "red")
    assert again.value is not first.value and again.value.diagnostic() == first.value.diagnostic()
    assert "Did you mean 'mud'" in again.value.hint
