"""An SVG with gradients, masks, filters or text, drawn as pixels by resvg."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image, ImageChops

from generator.base.diagnostics import Problem
from generator.base.files.cache import Cache
from generator.base.resources import FALLBACK_FONTS, packaged_file
from generator.graphics.drawing.font import Font
from generator.graphics.drawing.nodes import digest_of
from generator.graphics.drawing.raster import Pixels, Raster, RasterSource
from generator.graphics.pictures.picture import Omission
from generator.graphics.pictures.svg_file import SvgFile, local
from generator.graphics.pictures.svg_fonts import USUAL_FAMILY, SvgFonts
from generator.graphics.pictures.svg_prepared import PreparedSvg
from generator.graphics.text.fallback import require_packaged_glyphs

_GLANCE = (160, 160)
_MOST_GLANCES = 20  # After so many, whatever is in doubt is taken to show.


def svg_raster(svg: SvgFile, colour: str, fonts: SvgFonts, cache: Cache) -> tuple[Raster, tuple[Omission, ...]]:
    """With what it leaves out. Raises ValueError if resvg refuses it."""
    prepared = PreparedSvg(svg, colour, fonts)
    root, omissions = prepared.root, prepared.omissions
    look = drawn(prepared, _GLANCE)
    for number, (shape, omission) in enumerate(prepared.stand_ins):
        if number >= _MOST_GLANCES or _shows(prepared, shape, "display", "inline", look):
            omissions.append(omission)
    _check_text(prepared, look)
    packaged = [(font.name, font.stat().st_size) for font in _fonts()]
    digest = digest_of(ElementTree.tostring(root, "unicode") + "".join(fonts.used))
    source = RasterSource(f"{digest} {resvg_py.__version__} {packaged}", cache)
    raster = Raster(digest, None, partial(_drawn, root, tuple(fonts.used.values())), source=source)
    return raster, tuple(dict.fromkeys(omissions))


def drawn(prepared: PreparedSvg, pixels: Pixels) -> Image.Image:
    return _drawn(prepared.root, tuple(prepared.fonts.used.values()), pixels)


@contextmanager
def _as_files(fonts: tuple[Font, ...]) -> Iterator[list[Path]]:
    """resvg takes only paths, and can't unpack a WOFF file."""
    if not fonts:
        yield []
        return
    with TemporaryDirectory() as folder:
        files = {face: Path(folder, f"{number}.ttf") for number, face in enumerate(font.face for font in fonts)}
        for face, file in files.items():
            file.write_bytes(face.blob.data)
        yield list(files.values())


def _drawn(root: Element, fonts: tuple[Font, ...], pixels: Pixels) -> Image.Image:
    sized = copy(root)
    sized.attrib = {**root.attrib, "width": str(pixels[0]), "height": str(pixels[1])}
    markup = ElementTree.tostring(sized, "unicode")
    with _as_files(fonts) as own:
        png = resvg_py.svg_to_bytes(
            svg_string=markup,
            dpi=96,
            skip_system_fonts=True,
            font_files=[str(font) for font in (*own, *_fonts())] if "text>" in markup or "svg+xml" in markup else [],
            font_family=USUAL_FAMILY,
            serif_family=USUAL_FAMILY,
            sans_serif_family=USUAL_FAMILY,
            monospace_family=USUAL_FAMILY,
        )
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    return image if image.size == pixels else image.resize(pixels)


def _fonts() -> list[Path]:
    """The machine's own would make the same game print differently elsewhere."""
    fonts = [packaged_file("fira_sans", f"FiraSans-{style}.ttf") for style in ("Regular", "Bold", "Italic")]
    return fonts + [packaged_file(*fallback) for fallback in FALLBACK_FONTS]


def _shows(prepared: PreparedSvg, element: Element, attribute: str, value: str, look: Image.Image) -> bool:
    """Whether the picture would look different with this attribute."""
    before = element.attrib
    element.attrib = {**before, attribute: value}
    try:
        return any(ImageChops.difference(drawn(prepared, look.size).convert("RGBa"), look.convert("RGBa")).tobytes())
    finally:
        element.attrib = before


def _check_text(prepared: PreparedSvg, look: Image.Image | None) -> None:
    """Artists leave notes beside the page, so a missing character matters only where it shows."""
    glances = 0
    for text in (each for each in prepared.root.iter() if local(each.tag) == "text"):
        try:
            require_packaged_glyphs(prepared.fonts.lacking("".join(text.itertext())).split())
        except Problem as problem:
            glances += 1
            if look is None or glances > _MOST_GLANCES or _shows(prepared, text, "style", "display:none", look):
                hint = (
                    "In your drawing program, turn the SVG's text into outlines. Or put its font in the fonts folder."
                )
                raise Problem(problem.code, None, problem.message, hint) from None
    for inner in prepared.inner:
        _check_text(inner, None)
