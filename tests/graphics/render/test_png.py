import io
import random

import pytest
from PIL import Image, ImageDraw

from generator.graphics.render.png import as_png, is_painterly


def flat_art(mode, size):
    picture = Image.new(mode, size, "#1f4e9c80")
    for top in range(0, size[1], 40):
        ImageDraw.Draw(picture).text((9, top), "Roll down the hill. " * 4, "#fffaee", font_size=30)
    return picture


def painting(mode, size):
    return Image.frombytes(mode, (9, 9), random.Random(1).randbytes(81 * len(mode))).resize(size)


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("size", [(744, 1039), (641, 640), (1, 1), (3001, 97)])
@pytest.mark.parametrize("make", [flat_art, painting])
def test_a_png_keeps_every_pixel_and_its_resolution(make, size, mode):
    picture = make(mode, size)
    data = as_png(picture, 300)
    Image.open(io.BytesIO(data)).verify()
    read = Image.open(io.BytesIO(data))
    assert (read.mode, read.size, read.tobytes()) == (mode, size, picture.tobytes())
    assert read.info["dpi"] == pytest.approx((300, 300), abs=0.01)


@pytest.mark.parametrize(("make", "is_painting"), [(flat_art, False), (painting, True)])
def test_neither_kind_of_art_is_larger_than_pillow_alone_would_make_it(make, is_painting):
    picture, usual = make("RGB", (744, 1039)), io.BytesIO()
    picture.save(usual, "PNG", dpi=(300, 300), compress_level=3)
    assert is_painterly(picture) == is_painting and len(as_png(picture, 300)) <= usual.tell()
