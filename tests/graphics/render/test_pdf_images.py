import io
import random
import subprocess
import zlib

import pytest
from PIL import Image, ImageDraw
from pypdf import PdfReader

from generator.base.units import Size
from generator.graphics.drawing import nodes
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.raster import Raster
from generator.graphics.render.pdf import write_pdf
from generator.graphics.render.pdf_images import image_stream

PIXELS = (520, 500)
AREA = Box(0, 0, 90, 90)


def painting(mode):
    return Image.frombytes(mode, (40, 40), random.Random(1).randbytes(1600 * len(mode))).resize(PIXELS)


def lettering():
    image = Image.new("RGB", PIXELS, "wheat")
    ImageDraw.Draw(image).text((0, 0), ("Draw a card. " * 9 + "\n") * 40, "navy")
    return image


def raster_of(image, name="picture"):
    return Raster(name, image.size, lambda _: image)


@pytest.mark.parametrize("image", [painting("RGB"), painting("RGBA"), lettering()], ids=["paint", "alpha", "flat"])
def test_what_is_no_photograph_loses_nothing(image, tmp_path):
    (tmp_path / "a.pdf").write_bytes(write_pdf([nodes.Image(raster_of(image), AREA)], AREA.size, ""))
    subprocess.run(["pdfimages", "a.pdf", "out"], cwd=tmp_path, check=True)
    found = [Image.open(io.BytesIO(path.read_bytes())).convert("RGB") for path in sorted(tmp_path.glob("out-*"))]
    wanted = [image, *image.split()[3:]]
    assert [each.tobytes() for each in found] == [each.convert("RGB").tobytes() for each in wanted]


def test_each_kind_of_art_is_packed_in_the_way_that_suits_it():
    for image, share in ((painting("RGB"), 0.7), (lettering(), 1)):
        assert len(image_stream(raster_of(image), PIXELS).data) <= share * len(zlib.compress(image.tobytes()))


def test_pictures_keep_their_order_and_are_counted():
    pages = [nodes.Image(raster_of(Image.new("RGB", (1, 1), (red, 0, 0)), str(red)), AREA) for red in range(40)]
    told = []
    pdf = PdfReader(io.BytesIO(write_pdf(pages, Size(90, 90), "", None, lambda *step: told.append(step))), strict=True)
    assert [page.images[0].image.getpixel((0, 0))[0] for page in pdf.pages] == list(range(40))
    assert told == [(number, 40) for number in range(1, 41)] * 2
