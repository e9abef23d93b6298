"""Paint looks the same in pdfium, Poppler and Chromium."""

import io
import shutil
import subprocess

import pytest
from PIL import Image, ImageDraw

from generator.base.units import Size
from generator.graphics.drawing.geometry import Box, moved, turned
from generator.graphics.drawing.nodes import Group, Path
from generator.graphics.drawing.nodes import Image as Photo
from generator.graphics.drawing.outline import rectangle
from generator.graphics.drawing.paint import Shadow
from generator.graphics.drawing.recolouring import stencil, tinted
from generator.graphics.pictures.photos import read_raster
from generator.graphics.render.pdf import write_pdf
from generator.graphics.render.pixels import Shot, render
from generator.graphics.render.svg import SvgWriter
from generator.layout.paint.gradients import Blend, parse_stops, spaced
from tests.kits import colour_at, is_near, picture_file

BOX = Box(5, 5, 20, 20)
SQUARE = rectangle(BOX)
RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)


def gradient(stops, angle=0, is_radial=False):
    return Blend(spaced(parse_stops(stops)), angle, is_radial).over(BOX)


def disc():
    picture = Image.new("RGBA", (200, 200))
    ImageDraw.Draw(picture).ellipse((0, 0, 199, 199), "white")
    return read_raster(picture_file(picture))


# Each is 30 mm square, with the colours that it must have at some points.
CASES = {
    "across": (Path(SQUARE, gradient("red, blue")), {(5.2, 9): RED, (15, 9): (128, 0, 128), (24.6, 9): BLUE}),
    "sharp edge": (Path(SQUARE, gradient("red 30%, blue 30%", 90)), {(9, 10.4): RED, (9, 11.6): BLUE}),
    "radial": (Path(SQUARE, gradient("red, blue", 0, True)), {(15, 15): RED, (20, 15): (128, 0, 128), (6, 6): BLUE}),
    "to nothing": (Path(SQUARE, gradient("red, transparent")), {(15, 9): (255, 128, 128), (24.6, 9): WHITE}),
    "turned stroke": (
        Group((Path(SQUARE, None, gradient("red, blue"), 4),), turned(90, BOX.centre)),
        {(15, 3.5): RED, (15, 26.5): BLUE, (26.5, 15): (128, 0, 128), (15, 15): WHITE},
    ),
    "translucent stroke": (Path(SQUARE, "#ff0000", "#0000ff80", 4), {(6, 15): (127, 0, 128), (4, 15): (127, 127, 255)}),
    "opacity": (
        Group((Path(SQUARE, "#ff0000"), Path(rectangle(BOX.inset(5)), "#0000ff")), opacity=0.5),
        {(7, 7): (255, 128, 128), (15, 15): (128, 128, 255)},
    ),
    "mask": (Group((Path(SQUARE, "#ff0000"),), mask=Photo(stencil(disc()), BOX)), {(15, 15): RED, (6, 6): WHITE}),
    "fade of an opacity": (
        Group((Group((Path(SQUARE, "#000000"),), opacity=0.5),), mask=Path(SQUARE, gradient("white, black"))),
        {(5.3, 9): (128, 128, 128), (15, 9): (191, 191, 191), (24.6, 9): WHITE},
    ),
    "shadow of a tinted picture": (
        Group((tinted(Photo(disc(), BOX), "#ff0000"),), shadow=Shadow(4, 0, 1, "#000000")),
        {(15, 15): RED, (26.5, 15): BLACK, (28.9, 15): (107, 107, 107), (27, 6): WHITE},
    ),
    "glow": (
        Group((Path(SQUARE, "#ff0000"),), shadow=Shadow(0, 0, 2, "#0000ff80", 2.5)),
        {(15, 15): RED, (4.8, 15): (127, 127, 255), (1, 15): WHITE},
    ),
}
STRIP = Group(tuple(Group((node,), moved(30 * n, 0)) for n, (node, _) in enumerate(CASES.values())))
VIEW, PIXELS = Box(0, 0, 30 * len(CASES), 30), (150 * len(CASES), 150)


@pytest.fixture(scope="module", params=["pdfium", "Poppler", "Chromium"])
def strip(request):
    if request.param == "pdfium":
        return next(render([Shot(STRIP, VIEW, PIXELS)]))
    if request.param == "Poppler":
        if not shutil.which("pdftoppm"):
            pytest.skip("`make test` installs Poppler where it can.")
        pdf = write_pdf([STRIP], Size(*VIEW.size), "")
        ran = subprocess.run(["pdftoppm", "-r", "127"], input=pdf, capture_output=True, check=True)
        assert not ran.stderr
        return Image.open(io.BytesIO(ran.stdout))
    writer = SvgWriter()
    with request.getfixturevalue("browser").new_page(viewport={"width": PIXELS[0], "height": PIXELS[1]}) as page:
        picture = writer.picture(STRIP, VIEW, "", 'style="display:block"')
        page.set_content(f'<body style="margin:0">{picture}{writer.definitions()}')
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


@pytest.mark.parametrize("name", CASES)
def test_every_viewer_shows_the_right_colours(strip, name):
    left = 30 * list(CASES).index(name)
    for (x, y), wanted in CASES[name][1].items():
        assert is_near(found := colour_at(strip, left + x, y), wanted, 28 if "shadow" in name else 12), (x, y, found)
