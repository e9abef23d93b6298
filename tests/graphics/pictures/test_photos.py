import struct
import zlib

import pytest
from PIL import Image, ImageDraw

from generator.base.diagnostics import Problem
from generator.graphics.pictures.photos import read_raster
from tests.kits import colour_at, is_near, only, picture_file, plain_picture

SHOWING = "sets: {cards: {items: [{image: %s}]}}"


def linear_grey_profile():
    tags = {
        b"kTRC": b"curv" + struct.pack(">IIHH", 0, 1, 256, 0),
        b"wtpt": b"XYZ " + struct.pack(">4I", 0, 63190, 65536, 54061),
    }
    header = struct.pack(">I4xI12s12x4s28x3I48x", 192, 0x02100000, b"mntrGRAYXYZ ", b"acsp", 63190, 65536, 54061)
    table = struct.pack(">I4sII4sII", 2, b"kTRC", 156, 14, b"wtpt", 172, 20)
    return header + table + b"".join(tags.values())


@pytest.mark.parametrize(
    ("mode", "level", "kind"),
    [("L", 128, "PNG"), ("L", 128, "JPEG"), ("LA", (128, 200), "PNG"), ("I;16", 0x8080, "PNG")],
)
def test_a_grey_profile_is_applied(mode, level, kind):
    data = picture_file(Image.new(mode, (8, 8), level), kind, icc_profile=linear_grey_profile())
    pixel = read_raster(data).render((4, 4)).convert("RGBA").getpixel((1, 1))
    assert is_near(pixel, (188, 188, 188, 200 if mode == "LA" else 255), 2)


@pytest.mark.parametrize(
    ("bits", "row", "clear"),
    [(1, b"\x80", 1), (2, b"\x40", 1), (4, b"\x70", 7), (8, b"\x70\0", 112), (16, b"\x70\1\0\0", 0x7001)],
)
def test_a_grey_png_has_a_transparent_level_at_any_depth(bits, row, clear):
    chunks = [b"IHDR" + struct.pack(">IIB4x", 2, 1, bits), b"tRNS" + struct.pack(">H", clear)]
    chunks += [b"IDAT" + zlib.compress(b"\0" + row), b"IEND"]
    data = b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )
    assert read_raster(data).render((2, 1)).getchannel("A").tobytes() == b"\0\xff"


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP"])
def test_a_games_own_picture_comes_before_an_icon(pictures, kind):
    assert pictures({f"Coin.{kind}": plain_picture("red", (3, 7), kind)}).get("coin").size == (3, 7)


def beyond_notes(diagnostics):
    return [each for each in diagnostics if each["severity"] != "note"]


def test_a_format_that_we_cannot_read_is_named(diagnose, pictures):
    files = {"Art/coin.tif": plain_picture("red", (9, 9), "TIFF"), "Art/zorb.pdf": b"%PDF"}
    found = only(beyond_notes(diagnose(SHOWING % "coin", files)), "unread-picture")
    assert found["severity"] == "error" and found["file"].endswith("coin.tif")
    assert only(beyond_notes(diagnose(SHOWING % "zorb")), "bad-picture")["file"].endswith("zorb.pdf")
    with pytest.raises(Problem, match=r"^'a\.png' is damaged"):
        pictures({"a.png": b"nothing"}).get("a.png")


def test_a_background_still_shows_in_round_corners(built):
    files = {"a.png": round_card(), "layouts/own.yaml": "background: red\ndraw: {a: {picture: a}}"}
    face = built("sets: {cards: {size: 40mm, front: own, items: [{id: a}]}}", files).face()
    assert is_near(colour_at(face, 0.9, 0.9), (255, 0, 0))


def round_card():
    card = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(card).rounded_rectangle((0, 0, 399, 399), 65, "orange", "navy", 12)
    return picture_file(card)


ROUND_SVG = (
    '<svg viewBox="0 0 40 40"><rect width="40" height="40" rx="6.5" fill="navy"/><circle cx="20" cy="20" r="9"/></svg>'
)


@pytest.mark.parametrize(("name", "data"), [("a.png", round_card()), ("a.svg", ROUND_SVG)], ids=["png", "svg"])
@pytest.mark.parametrize("has_layout", [True, False])
def test_the_border_of_a_round_cornered_card_runs_on_into_the_bleed(built, name, data, has_layout):
    files = {name: data} | ({"layouts/own.yaml": "draw: {a: {picture: a}}"} if has_layout else {})
    front = "own" if has_layout else name
    kit = built(f"sets: {{cards: {{size: 40mm, front: {front}, items: [{{id: a}}]}}}}", files, "--bleed", 3)
    (x, y, width, height), page = kit.placements[0]["box_mm"], kit.picture()
    for across, down in ((-1, -1), (1, -1), (-1, 1), (2, -0.8), (0.7, 0.7), (2, 0.4)):
        assert is_near(colour_at(page, x + across, y + down), (0, 0, 128))
        assert is_near(colour_at(page, x + width - across, y + height - down), (0, 0, 128))
