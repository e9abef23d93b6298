import random

import pytest
import zxingcpp
from PIL import Image, ImageOps

from generator.base.files.folder import Folder
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.low_ink import LowInk
from generator.graphics.drawing.nodes import Group
from generator.graphics.render.pixels import Shot, render
from generator.layout.fonts_and_art import Studio
from tests.kits import picture_file

ADDRESS = "https://example.invalid/rules"
BOX = Box(0, 0, 25, 25)


def code(text=ADDRESS):
    made = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode)
    return Image.fromarray(made.to_image(scale=1)).convert("L")


def enlarged(picture):
    return picture.resize((picture.width * 10, picture.height * 10), Image.Resampling.NEAREST)


def as_svg(module, around="{}"):
    side = code().width
    dark = [module.format(n % side, n // side) for n, level in enumerate(code().tobytes()) if not level]
    return f'<svg viewBox="0 0 {side} {side}">{around.format("".join(dark))}</svg>'.encode()


def on_nothing():
    picture = Image.new("RGBA", enlarged(code()).size)
    picture.putalpha(ImageOps.invert(enlarged(code())))
    return picture


def in_a_corner():
    card = Image.new("RGB", (700, 700), "darkred")
    card.paste(enlarged(code()), (300, 310))
    return card


CODES = {
    "a.png": lambda: picture_file(enlarged(code())),
    "tiny.png": lambda: picture_file(code().convert("1")),
    "a.jpg": lambda: picture_file(enlarged(code()), "JPEG"),
    "clear.png": lambda: picture_file(on_nothing()),
    "corner.png": lambda: picture_file(in_a_corner()),
    "path.svg": lambda: as_svg("M{} {}h1v1h-1z", '<rect width="99" height="99" fill="#fff"/><path d="{}"/>'),
    "rects.svg": lambda: as_svg('<rect x="{}" y="{}" width="1" height="1"/>'),
    "strokes.svg": lambda: as_svg("M{} {}.5h1", '<path stroke="#000" d="{}"/>'),
    "styled.svg": lambda: as_svg("M{} {}h1v1h-1z", '<style>path{{fill:navy}}</style><path d="{}"/>'),
}


@pytest.mark.parametrize("name", CODES)
def test_a_qr_code_scans_in_low_ink(tmp_path, name):
    (tmp_path / name).write_bytes(CODES[name]())
    low = LowInk().redraw(Group((Studio(Folder(tmp_path)).picture(name, BOX),)))
    printed = next(render([Shot(low, BOX, (300, 300))]))
    assert [each.text for each in zxingcpp.read_barcodes(printed)] == [ADDRESS]
    assert name != "corner.png" or printed.getpixel((50, 50)) == (255, 255, 255)


@pytest.mark.parametrize(
    "paint", ["fill: white, opacity: 0.9", "fill: '#ffffff55'", "fill: navy, opacity: 0.9, radius: 2"]
)
def test_a_translucent_panel_hides_the_sketch_behind_its_words(built, paint):
    noise = Image.frombytes("L", (40, 40), random.Random(1).randbytes(1600))
    layout = f"""
        draw:
          photo: {{picture: a}}
          panel: {{shape: rect, box: {{top: 20}}, {paint}}}
          words: {{text: Hi, box: {{top: 28, height: 8, left: 4, width: 9}}, colour: black, stroke: white}}
    """
    files = {"a.png": picture_file(enlarged(noise)), "layouts/own.yaml": layout}
    face = built("sets: {cards: {size: 40mm, front: own, items: [{id: a}]}}", files, "--ink", "low").face().convert("L")
    assert face.crop((80, 110, 190, 190)).getextrema() == (255, 255) and face.crop((9, 9, 99, 90)).getextrema()[0] < 150
