"""The paragraphs of Inkscape's flowed text, as measured words."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.graphics.pictures.svg_file import NUMBER, PIXELS_PER_UNIT, local
from generator.graphics.pictures.svg_fonts import Style, SvgFonts, own_style
from generator.graphics.text.scripts import break_points
from generator.graphics.text.shaping import shape

_USUAL_SIZE = 12.0
_USUAL_LINE = 1.25
_LENGTH = re.compile(rf"({NUMBER.pattern})\s*([a-z%]*)")


class Look(NamedTuple):
    style: Style
    """With all that it inherits."""
    own: Style
    """What is set inside the flowed text, and so isn't inherited from its group."""
    size: float = _USUAL_SIZE

    def inside(self, element: Element) -> "Look":
        own = own_style(element)
        size = in_pixels(own.get("font-size", ""), self.size, self.size)
        return Look({**self.style, **own}, {**self.own, **own}, size)

    @property
    def line_height(self) -> float:
        written = self.style.get("line-height", "")
        with_unit = f"{written}em" if NUMBER.fullmatch(written) else written
        return in_pixels(with_unit, self.size, _USUAL_LINE * self.size)


class Scrap(NamedTuple):
    """Part of a word, in one look."""

    text: str
    look: Look
    width: float
    """With any spaces at its end."""
    ink_width: float


Word = list[Scrap]


class Paragraph(NamedTuple):
    look: Look
    words: list[Word]


def in_pixels(length: str, em: float, otherwise: float) -> float:
    found, units = _LENGTH.fullmatch(length.strip()), {**PIXELS_PER_UNIT, "em": em, "ex": em / 2, "%": em / 100}
    return float(found[1]) * units[found[2]] if found and found[2] in units else otherwise


def paragraphs(holder: Element, look: Look, fonts: SvgFonts) -> Iterator[Paragraph]:
    for child in holder:
        inner = look.inside(child)
        if inner.own.get("display") == "none":
            continue
        if local(child.tag) == "flowDiv" and any(local(each.tag) == "flowPara" for each in child):
            yield from paragraphs(child, inner, fonts)
        elif not local(child.tag).startswith("flowRegion"):
            lines: list[list[tuple[str, Look]]] = [[]]
            _gather(child, inner, lines)
            yield from (Paragraph(inner, _words(line, fonts)) for line in lines)


def _gather(element: Element, look: Look, lines: list[list[tuple[str, Look]]]) -> None:
    lines[-1].append((element.text or "", look))
    for child in element:
        _gather(child, look.inside(child), lines)
        if local(child.tag) in ("flowLine", "flowRegionBreak"):
            lines.append([])
        lines[-1].append((child.tail or "", look))


def _words(spans: list[tuple[str, Look]], fonts: SvgFonts) -> list[Word]:
    spans = [(re.sub(r"[\n\t][\n\t ]*", " ", text), look) for text, look in spans]
    whole = "".join(text for text, _ in spans)
    breaks = break_points(whole) if whole else set()
    starts = accumulate((len(text) for text, _ in spans), initial=0)
    words: list[Word] = []
    for (text, look), start in zip(spans, starts, strict=False):
        cuts = [at for at in range(len(text)) if not at or start + at in breaks]
        for first, last in pairwise([*cuts, len(text)]):
            if not words or start + first in breaks:
                words.append([])
            scrap = text[first:last]
            words[-1].append(Scrap(scrap, look, _width(scrap, look, fonts), _width(scrap.rstrip(" "), look, fonts)))
    return words


def _width(text: str, look: Look, fonts: SvgFonts) -> float:
    if not text:
        return 0
    letters, words = (in_pixels(look.style.get(f"{each}-spacing", ""), look.size, 0) for each in ("letter", "word"))
    return shape(fonts.font(look.style), text).width * look.size + letters * len(text) + words * text.count(" ")
