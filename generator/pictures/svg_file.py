"""An SVG file, parsed and made safe: it names nothing outside the game, and expands to a bounded size."""

import base64
import binascii
import re
from collections.abc import Callable
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator import limits
from generator.diagnostics import OverLimit, Problem
from generator.drawing.geometry import Box
from generator.pictures.photos import read_raster

NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?")
_OUTSIDE_URL = re.compile(r"url\(\s*['\"]?(?!#|data:|['\"\s])([^)'\"]*)|@import\s*(\S+)")
_PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def local(name: str) -> str:
    return name.rpartition("}")[2]


def link_of(element: Element) -> str:
    return element.get("href") or element.get("{http://www.w3.org/1999/xlink}href") or ""


class SvgFile:
    def __init__(self, data: bytes, read_linked: Callable[[str], bytes]) -> None:
        try:
            self.root = ElementTree.fromstring(data)
        except (ElementTree.ParseError, LookupError, ValueError) as error:
            raise Problem(
                "bad-picture", None, f"This SVG can't be read: {error}.", "Save it again as plain SVG."
            ) from error
        self.by_id = {name: element for element in self.root.iter() if (name := element.get("id"))}
        self._elements = 0
        self._measure(self.root, 0)
        for element in self.root.iter():
            self._embed_links(element, read_linked)
        if b"url(" in data or b"@import" in data:
            styles = " ".join(" ".join([*each.attrib.values(), each.text or ""]) for each in self.root.iter())
            if found := _OUTSIDE_URL.search(styles):
                message = f"This SVG refers to '{found[1] or found[2]}', which is outside it."
                raise Problem("outside-folder", None, message, "Embed what it needs, and turn its text into outlines.")
        self.view = self._view()

    def _measure(self, element: Element, depth: int) -> None:
        self._elements += 1
        if depth > limits.NESTING or self._elements > limits.SVG_ELEMENTS:
            message = f"This SVG is over the limit of {limits.SVG_ELEMENTS:,} elements, or of {limits.NESTING} levels."
            raise OverLimit(None, message)
        for child in element:
            self._measure(child, depth + 1)
        # Patterns, masks, markers and clips multiply the work just as <use> does.
        named = [
            name for value in element.attrib.values() if "url(" in value for name in re.findall(r"#([^)'\"\s]+)", value)
        ]
        for name in (link_of(element)[1:], *named):
            if (used := self.by_id.get(name)) is not None:
                self._measure(used, depth + 1)

    def _embed_links(self, element: Element, read_linked: Callable[[str], bytes]) -> None:
        """The rasteriser would read any file that a link names, so it is handed only pictures that we have read."""
        for key, value in element.items():
            if "href" in key and local(key) == "href" and local(element.tag) != "a" and not value.startswith("#"):
                try:
                    embedded = value.startswith("data:")
                    data = (
                        base64.b64decode(unquote(value.partition(",")[2])) if embedded else read_linked(unquote(value))
                    )
                except (binascii.Error, ValueError) as error:
                    raise Problem(
                        "bad-picture", None, "A picture inside this SVG is damaged.", "Embed a PNG or JPEG."
                    ) from error
                kind = (
                    "jpeg"
                    if read_raster(data).is_photo
                    else "png"
                    if data.startswith(b"\x89PNG")
                    else "gif"
                    if data.startswith(b"GIF")
                    else "webp"
                )
                element.set(key, f"data:image/{kind};base64,{base64.b64encode(data).decode()}")

    def _view(self) -> Box:
        numbers = [float(number) for number in NUMBER.findall(self.root.get("viewBox", ""))]
        if len(numbers) != 4:
            sides = [
                re.fullmatch(rf"({NUMBER.pattern})\s*([a-z]*)", self.root.get(side, "").strip())
                for side in ("width", "height")
            ]
            numbers = [0, 0, *(float(side[1]) * _PIXELS_PER_UNIT.get(side[2], 0) if side else 0 for side in sides)]
        if local(self.root.tag) != "svg" or not all(1e-3 < side < 1e7 for side in numbers[2:]):
            raise Problem("bad-picture", None, "This SVG doesn't say how large it is.", "Give its <svg> tag a viewBox.")
        return Box(*numbers)
