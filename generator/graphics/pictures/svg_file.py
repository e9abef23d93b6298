"""An SVG file, parsed and made safe: it names nothing outside the game, and expands to a bounded size."""

import base64
import binascii
import math
import re
from collections.abc import Callable, Iterator
from itertools import count
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem
from generator.base.units import Size
from generator.graphics.drawing.geometry import Box
from generator.graphics.pictures.photos import read_raster

NUMBER = re.compile(r"[-+]?(?:\d++\.?+\d*+|\.\d++)(?:[eE][-+]?0*\d{1,2}(?!\d))?")
_OUTSIDE_URL = re.compile(r"url\(\s*['\"]?(?!#|data:|['\"\s])([^)'\"]*)|@import\s*(\S+)")
PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def local(name: str) -> str:
    return name.rpartition("}")[2]


def link_of(element: Element) -> str:
    return element.get("href") or element.get("{http://www.w3.org/1999/xlink}href") or ""


def data_link(data: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


class SvgFile:
    def __init__(
        self,
        data: bytes,
        read_linked: Callable[[str], bytes],
        subject: str = "This SVG",
        outer: "SvgFile | None" = None,
    ) -> None:
        """`subject` is what messages call it. `outer` is the SVG that holds this one, and whose limits it shares."""
        self.subject = subject
        try:
            self.root = ElementTree.fromstring(data)
        except (ElementTree.ParseError, LookupError, ValueError) as error:
            message = f"{subject} can't be read: {error}."
            raise Problem("bad-picture", None, message, "Save it again as plain SVG.") from error
        # Of two elements with one id, the first counts.
        self.by_id = {name: element for element in reversed(list(self.root.iter())) if (name := element.get("id"))}
        self.embedded: dict[str, SvgFile | bytes] = {}
        """The pictures inside it, by their links."""
        self._counter: Iterator[int] = outer._counter if outer else count(1)
        self._depth: int = outer._depth + 8 if outer else 0
        self._measure(self.root, self._depth)
        for element in self.root.iter():
            self._embed_links(element, read_linked)
        if b"url(" in data or b"@import" in data:
            styles = " ".join(" ".join([*each.attrib.values(), each.text or ""]) for each in self.root.iter())
            if found := _OUTSIDE_URL.search(styles):
                message = f"{subject} refers to '{found[1] or found[2]}', which is outside it."
                raise Problem("outside-folder", None, message, "Embed what it needs, and turn its text into outlines.")
        self.view_box = self._view_box()
        self.view, self.size = self._shown()
        """The area that shows, in its own units, and the shape that this is stretched to."""

    @property
    def has_margins(self) -> bool:
        """Whether its page is of another shape than its viewBox, which lies in the middle."""
        is_centred = self.view.contains(self.view_box) and math.dist(self.view.centre, self.view_box.centre) < 1e-6
        return is_centred and self.view != self.view_box

    @property
    def has_style_sheet(self) -> bool:
        return any(local(element.tag) == "style" and (element.text or "").strip() for element in self.root.iter())

    def _measure(self, element: Element, depth: int) -> None:
        if depth > limits.NESTING or next(self._counter) > limits.SVG_ELEMENTS:
            limit = f"{limits.SVG_ELEMENTS:,} elements, or of {limits.NESTING} levels"
            raise OverLimit(None, f"{self.subject} is over the limit of {limit}.")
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
            if local(key) == "href" and local(element.tag) != "a" and not value.startswith("#"):
                element.set(key, self._embed(value.strip(), read_linked) if value.strip() else "#")

    def _embed(self, link: str, read_linked: Callable[[str], bytes]) -> str:
        subject, (head, _, body) = f"A picture inside {self.subject[0].lower()}{self.subject[1:]}", link.partition(",")
        try:
            if not link.startswith("data:"):
                data = read_linked(unquote(link))
            else:
                data = base64.b64decode(unquote(body) + "==") if head.endswith("base64") else unquote_to_bytes(body)
        except (binascii.Error, ValueError) as error:
            raise Problem("bad-picture", None, f"{subject} is damaged.", "Embed a PNG or JPEG.") from error
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
            beside = "" if link.startswith("data:") else "".join(unquote(link).rpartition("/")[:2])
            inner = SvgFile(data, lambda name: read_linked(name if ":" in name else beside + name), subject, self)
            link = data_link(ElementTree.tostring(inner.root), "svg+xml")
            self.embedded[link] = inner
            return link
        kind = (
            "jpeg" if read_raster(data, subject).is_photo else {b"\x89PN": "png", b"GIF": "gif"}.get(data[:3], "webp")
        )
        self.embedded[link := data_link(data, kind)] = data
        return link

    def _stated_size(self) -> Size:
        """In pixels. A side that isn't given, or is a per cent, is 0."""
        sides = [
            re.fullmatch(rf"({NUMBER.pattern})\s*([a-z]*)", self.root.get(side, "").strip())
            for side in ("width", "height")
        ]
        return Size(*(float(side[1]) * PIXELS_PER_UNIT.get(side[2], 0) if side else 0 for side in sides))

    def _view_box(self) -> Box:
        numbers = [float(number) for number in NUMBER.findall(self.root.get("viewBox", ""))]
        if len(numbers) != 4:
            numbers = [0, 0, *self._stated_size()]
        if local(self.root.tag) != "svg" or not all(1e-3 < side < 1e7 for side in numbers[2:]):
            message = f"{self.subject} doesn't say how large it is."
            raise Problem("bad-picture", None, message, "Give its <svg> tag a viewBox.")
        return Box(*numbers)

    def _shown(self) -> tuple[Box, Size]:
        box, stated, rule = self.view_box, self._stated_size(), self.root.get("preserveAspectRatio", "").strip()
        across, down = stated.width / box.width, stated.height / box.height
        if not all(1e-3 < side < 1e7 for side in stated) or abs(across / down - 1) < 1e-3:
            return box, box.size
        if rule.startswith("none"):
            return box, stated
        align = re.fullmatch(r"x(Min|Mid|Max)Y(Min|Mid|Max)\s*(meet|slice)?", rule) or ("", "Mid", "Mid", "meet")
        scale = max(across, down) if align[3] == "slice" else min(across, down)
        size = Size(stated.width / scale, stated.height / scale)
        x, y = (("Min", "Mid", "Max").index(each) / 2 for each in (align[1], align[2]))
        return Box(box.x + x * (box.width - size.width), box.y + y * (box.height - size.height), *size), size
