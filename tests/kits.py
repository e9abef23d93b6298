"""A built kit, seen from the outside: its manifest, and the pixels and words of its real PDFs."""

import io
import json
from functools import lru_cache

import pypdfium2
from PIL import Image

PIXELS_PER_MM = 5
POINTS_PER_MM = 72 / 25.4


@lru_cache(maxsize=16)
def _drawn(data, page):
    """Tests cut many faces out of one page."""
    with pypdfium2.PdfDocument(data) as pdf:
        return pdf[page - 1].render(scale=PIXELS_PER_MM / POINTS_PER_MM).to_pil().convert("RGB")


class BuiltKit:
    def __init__(self, folder):
        self.folder = folder
        self.manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
        self.placements = self.manifest["placements"]
        self.copies = {each["id"]: each["copies"] for each in self.manifest["components"]}
        self.hashes = {each["id"]: each["hash"] for each in self.manifest["components"]}
        self.files = {name: (folder / name).read_bytes() for name in self.manifest["files"]}

    def pages(self, file="cards.pdf"):
        with pypdfium2.PdfDocument(self.files[file]) as pdf:
            return len(pdf)

    def picture(self, file="cards.pdf", page=1):
        return _drawn(self.files[file], page).copy()

    def text(self, file="cards.pdf"):
        with pypdfium2.PdfDocument(self.files[file]) as pdf:
            return " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())

    def face(self, index=0):
        """A placement, cut out and held upright."""
        placed = self.placements[index]
        x, y, width, height = placed["box_mm"]
        box = [round(edge * PIXELS_PER_MM) for edge in (x, y, x + width, y + height)]
        return self.picture(placed["file"], placed["page"]).crop(box).rotate(placed["turn"], expand=True)


def colour_at(picture, x_mm, y_mm):
    return picture.getpixel((int(x_mm * PIXELS_PER_MM), int(y_mm * PIXELS_PER_MM)))


def is_near(colour, wanted, slack=12):
    return all(abs(a - b) <= slack for a, b in zip(colour, wanted, strict=True))


def picture_file(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def plain_picture(colour, size=(900, 900), kind="PNG"):
    return picture_file(Image.new("RGB", size, colour), kind)


def only(diagnostics, code):
    """The one diagnostic there is, which must have this code."""
    assert [each["code"] for each in diagnostics] == [code], diagnostics
    return diagnostics[0]
