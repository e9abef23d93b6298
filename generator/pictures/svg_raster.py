"""An SVG with gradients, masks, filters or text, drawn as pixels by resvg."""

import io
from collections.abc import Callable
from copy import copy
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from generator.diagnostics import Problem
from generator.drawing.nodes import digest_of
from generator.drawing.raster import Pixels, Raster
from generator.pictures.svg_file import SvgFile
from generator.resources import FALLBACK_FONTS, packaged_file


def svg_raster(svg: SvgFile, colour: str, require_glyphs: Callable[[list[str]], None]) -> Raster:
    root = copy(svg.root)
    root.attrib = {
        "color": colour,
        **root.attrib,
        "viewBox": " ".join(map(str, svg.view)),
        "preserveAspectRatio": "none",
    }
    if not root.tag.startswith("{"):
        root.set("xmlns", "http://www.w3.org/2000/svg")
    words = [word for each in root.iter() if each.tag.endswith("text") for word in "".join(each.itertext()).split()]
    # The machine's own fonts would make the same game print differently elsewhere.
    fonts = [str(packaged_file("fira_sans", f"FiraSans-{style}.ttf")) for style in ("Regular", "Bold", "Italic")]
    fonts += [str(packaged_file(*fallback)) for fallback in FALLBACK_FONTS]
    try:
        require_glyphs(words)
    except Problem as problem:
        problem.hint = "In your drawing program, turn the SVG's text into outlines."
        raise

    def render(pixels: Pixels) -> Image.Image:
        sized = copy(root)
        sized.attrib = {**root.attrib, "width": str(pixels[0]), "height": str(pixels[1])}
        png = resvg_py.svg_to_bytes(
            svg_string=ElementTree.tostring(sized, "unicode"),
            skip_system_fonts=True,
            font_files=fonts if words else [],
            font_family="Fira Sans",
            serif_family="Fira Sans",
            sans_serif_family="Fira Sans",
            monospace_family="Fira Sans",
        )
        image = Image.open(io.BytesIO(png)).convert("RGBA")
        return image if image.size == pixels else image.resize(pixels)

    raster = Raster(digest_of(ElementTree.tostring(root, "unicode")), None, render)
    try:
        raster.colour_at(0, 0)
    except ValueError as error:
        raise Problem(
            "bad-picture", None, f"This SVG can't be drawn: {error}.", "Save it as plain SVG or PNG."
        ) from error
    return raster
