"""Inkscape's flowed text (`flowRoot`), which only Inkscape draws, set as plain lines of SVG text."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from generator.graphics.drawing.outline import Outline
from generator.graphics.pictures.picture import Omission
from generator.graphics.pictures.svg_file import link_of, local
from generator.graphics.pictures.svg_flow_words import Look, Paragraph, Word, in_pixels, paragraphs
from generator.graphics.pictures.svg_fonts import SvgFonts, written
from generator.graphics.pictures.svg_shapes import SHAPES, parse_transform, shape_outline

_FLOW_ONLY = re.compile(r"(^|;)(line-height|text-align):[^;]*")
_ASCENT = 0.8
# A font that stands in for the artist's may be wider, and Inkscape would hide the words that no longer fit.
_SCALES = (1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7)
_MOST_STEPS = 2000  # Down a frame, looking for where a word fits.
_ALIGNMENTS = {"center": "middle", "middle": "middle", "end": "end", "right": "end"}
_LENGTHS = ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry")
_EVERYWHERE = {"x": "-1e5", "y": "-1e5", "width": "2e5", "height": "2e5"}
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


class _Line(NamedTuple):
    look: Look
    words: list[Word]
    left: float
    right: float
    baseline: float
    is_last: bool


def set_flowed_text(root: Element, fonts: SvgFonts) -> Iterator[tuple[Element, Omission]]:
    """In a prepared SVG. Gives a hidden shape in place of each text that can't be set."""
    by_id = {each.get("id", ""): each for each in root.iter()}
    for flow, look in list(_flows(root, Look({}, {}))):
        text, frames = list(paragraphs(flow, look._replace(own={}), fonts)), list(_frames(flow, by_id))
        words = " ".join(" ".join(flow.itertext()).split())
        has_holes = any(local(each.tag) == "flowRegionExclude" and len(each) for each in flow)
        flow.tag, flow.text, flow[:] = "g", None, []
        if not words:
            continue
        for scale in _SCALES if text and not has_holes else ():
            if (lines := _lines(text, frames, scale)) is not None:
                flow.extend(_as_text(line, scale) for line in lines)
                break
        else:
            area = dict(zip(_EVERYWHERE, map(str, frames[0].bounds), strict=True)) if frames else _EVERYWHERE
            hint = "It doesn't fit its frame. In Inkscape, make the frame larger, or choose Text > Convert to Text."
            omission = Omission("error", f"the flowed text '{words[:30]}'", hint)
            yield SubElement(flow, "rect", area, fill="#f0f", display="none"), omission
    for element in root.iter():  # They change nothing else, and so shouldn't change a hash.
        if style := _FLOW_ONLY.sub("", element.get("style", "")).lstrip(";"):
            element.set("style", style)
        else:
            element.attrib.pop("style", None)


def _flows(element: Element, look: Look) -> Iterator[tuple[Element, Look]]:
    look = look.inside(element)
    if local(element.tag) == "flowRoot":
        yield element, look
    else:
        for child in element:
            yield from _flows(child, look)


def _frames(flow: Element, by_id: Mapping[str, Element]) -> Iterator[Outline]:
    for frame in (each for region in flow if local(region.tag) == "flowRegion" for each in region):
        shape, transform = frame, frame.get("transform", "")
        if local(frame.tag) == "use":
            shape = by_id.get(link_of(frame)[1:], frame)
            transform += f" translate({frame.get('x', 0)} {frame.get('y', 0)}) {shape.get('transform', '')}"
        if local(shape.tag) in SHAPES:
            lengths = {name: str(in_pixels(value, 0, 0)) for name, value in shape.items() if name in _LENGTHS}
            outline = shape_outline(local(shape.tag), shape.attrib | lengths)
            if outline.verbs:
                yield outline.transformed(parse_transform(transform.strip()))


def _lines(text: list[Paragraph], frames: list[Outline], scale: float) -> list[_Line] | None:
    """None unless every word fits."""
    lines: list[_Line] = []
    waiting = deque((each.look, deque(each.words)) for each in text)
    for frame in frames:
        top, bottom = frame.bounds.y, frame.bounds.bottom
        for _ in range(_MOST_STEPS):
            if not waiting:
                break
            look, words = waiting[0]
            height, ascent = _depth(look, [words[0]] if words else [], scale)
            if top + ascent > bottom:
                break
            left, right = _room(frame, top + max(ascent / 4, 1e-3), top + ascent)
            taken = _take(words, (right - left) / scale)
            height, ascent = _depth(look, taken, scale) if taken else (height, ascent)
            lines += [_Line(look, taken, left, right, top + ascent, not words)] if taken else []
            if not words:
                waiting.popleft()
            top += height
    is_lost = any(scrap.text.strip() for _, words in waiting for word in words for scrap in word)
    return None if is_lost else lines


def _depth(paragraph: Look, words: list[Word], scale: float) -> tuple[float, float]:
    """A line's height, and how far down it the baseline lies."""
    looks = [scrap.look for word in words for scrap in word] or [paragraph]
    tallest = max(looks, key=lambda look: (look.line_height, look.size))
    height = tallest.line_height if tallest.line_height > tallest.size / 10 else tallest.size
    return scale * height, scale * ((height - tallest.size) / 2 + _ASCENT * tallest.size)


def _room(frame: Outline, top: float, baseline: float) -> tuple[float, float]:
    """The widest stretch that is inside the frame at both heights."""
    shared = [(max(a, c), min(b, d)) for a, b in _stretches(frame, top) for c, d in _stretches(frame, baseline)]
    return max(shared, key=lambda stretch: stretch[1] - stretch[0], default=(0, 0))


def _stretches(frame: Outline, y: float) -> list[tuple[float, float]]:
    edges = (edge for points in frame.polylines for edge in pairwise([*points, points[0]]))
    crossings = sorted(x0 + (x1 - x0) * (y - y0) / (y1 - y0) for (x0, y0), (x1, y1) in edges if (y0 < y) != (y1 < y))
    return list(zip(crossings[::2], crossings[1::2], strict=False))


def _take(words: deque[Word], room: float) -> list[Word]:
    taken, used = [], 0.0
    while words and used + _width([words[0]]) <= room:
        taken.append(words.popleft())
        used += sum(scrap.width for scrap in taken[-1])
    return taken


def _width(words: list[Word]) -> float:
    scraps = [scrap for word in words for scrap in word]
    return sum(scrap.width for scrap in scraps[:-1]) + scraps[-1].ink_width


def _as_text(line: _Line, scale: float) -> Element:
    align = line.look.style.get("text-align") or line.look.style.get("text-anchor", "")
    anchor = _ALIGNMENTS.get(align, "start")
    x = {"start": line.left, "middle": (line.left + line.right) / 2, "end": line.right}[anchor]
    # The line is drawn at its full size, and then shrunk whole, so that its spacing shrinks too.
    where = f"translate({x:.4f} {line.baseline:.4f}) scale({scale})"
    text = Element("text", {_SPACE: "preserve"}, transform=where)
    scraps = [scrap for word in line.words for scrap in word]
    scraps[-1] = scraps[-1]._replace(text=scraps[-1].text.rstrip(" "))
    gaps = sum(scrap.text.count(" ") for scrap in scraps)
    is_justified = align == "justify" and gaps and not line.is_last
    stretch = ((line.right - line.left) / scale - _width(line.words)) / gaps if is_justified else 0
    for scrap in scraps:
        spacing = in_pixels(scrap.look.style.get("word-spacing", ""), scrap.look.size, 0) + stretch
        set_here = {"font-size": f"{scrap.look.size:g}", "text-anchor": anchor, "word-spacing": f"{spacing:.4f}"}
        style = written({**scrap.look.own, **set_here})
        if len(text) and text[-1].get("style") == style:
            text[-1].text = f"{text[-1].text}{scrap.text}"
        else:
            SubElement(text, "tspan", style=style).text = scrap.text
    return text
