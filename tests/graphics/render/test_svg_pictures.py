import base64
import io
import re

import pytest
from PIL import Image as PillowImage

from generator.graphics.drawing.geometry import Box, scaled
from generator.graphics.drawing.nodes import Group, Image
from generator.graphics.drawing.raster import Raster
from generator.graphics.render.svg import SvgWriter

ART = Raster("art", (900, 900), lambda pixels: PillowImage.new("RGB", pixels, "red"))
SMALL, LARGE = (Image(ART, Box(0, 0, side, side)) for side in (5.09, 50.9))
FACE = Group((SMALL,), reusable=True)


@pytest.mark.parametrize(
    "drawings",
    [[Group((SMALL, LARGE))], [Group((LARGE, SMALL))], [SMALL, LARGE], [FACE, Group((FACE,), scaled(10, 10))]],
    ids=["small first", "large first", "in two pictures", "enlarged"],
)
def test_a_picture_is_held_once_and_is_sharp_at_its_largest(drawings):
    writer = SvgWriter()
    for drawing in drawings:
        writer.picture(drawing, Box(0, 0, 60, 60), "")
    (held,) = re.findall(r'base64,([^"]+)', writer.definitions())
    assert PillowImage.open(io.BytesIO(base64.b64decode(held))).size == (300, 300)
