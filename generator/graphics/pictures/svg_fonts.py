"""The fonts that an SVG's text names, found as a layout's are."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

import uharfbuzz

from generator.base.diagnostics import Problem
from generator.graphics.drawing.font import Font
from generator.graphics.pictures.svg_file import local
from generator.graphics.text.font_files import BOLD, REGULAR, family_name, key_of
from generator.graphics.text.fonts import Fonts

Style = Mapping[str, str]

USUAL_FAMILY = "Fira Sans"
_GENERIC = ("", "sans", "sansserif", "serif", "monospace", "cursive", "fantasy", "systemui", key_of(USUAL_FAMILY))
_WEIGHTS = {"bold": BOLD, "bolder": BOLD, "lighter": 300}
_SHORTHAND = re.compile(
    r"(?P<manner>.*?)(?P<size>[\d.]+(?:[a-z]+|%))(?:\s*/\s*(?P<line>\S+))?\s+(?P<family>.+)", re.IGNORECASE
)


def own_style(element: Element) -> dict[str, str]:
    """Of an element in a prepared SVG, with the `font` shorthand spelt out."""
    style = {}
    for name, _, value in (each.partition(":") for each in element.get("style", "").split(";") if each):
        if name == "font" and (found := _SHORTHAND.fullmatch(value[:500])):
            manner = found["manner"].split()
            style["font-weight"] = next((each for each in manner if each in _WEIGHTS or each.isdecimal()), "normal")
            style["font-style"] = "italic" if {"italic", "oblique"} & {*manner} else "normal"
            style |= {"font-size": found["size"], "font-family": found["family"]}
            style["line-height"] = found["line"] or "normal"
        elif value != "inherit":
            style[name] = value
    return style


def written(style: Style) -> str:
    return ";".join(f"{name}:{value}" for name, value in style.items())


class SvgFonts:
    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self._found: dict[tuple[str, int, bool], Font | None] = {}
        self.used: dict[str, Font] = {}
        """Those that resvg must be given, besides our own."""

    def font(self, style: Style) -> Font:
        """The one that text in this style is drawn in."""
        return self._named(style) or Fonts().font("text", _weight(style) > 550, _is_italic(style))

    def apply_to(self, element: Element, inherited: Style) -> None:
        """resvg knows a font only by the family, weight and slant that its file states, so each is named by those."""
        own = own_style(element)
        style = {**inherited, **own}
        is_text = local(element.tag) in ("text", "tspan", "textPath") and "".join(element.itertext()).strip()
        if is_text and (font := self._named(style)):
            self.used[font.name] = font
            says = font.harfbuzz.get_style_value
            is_italic = says(uharfbuzz.StyleTag.ITALIC) or says(uharfbuzz.StyleTag.SLANT_ANGLE)
            own["font-family"] = f'"{family_name(font.face)}"'
            own["font-weight"] = str(min(900, max(100, round(says(uharfbuzz.StyleTag.WEIGHT) / 100) * 100)))
            own["font-style"] = "italic" if is_italic else "normal"
            element.set("style", written(own))
        for child in element:
            self.apply_to(child, style)

    def lacking(self, text: str) -> str:
        """The characters that none of the SVG's own fonts has."""
        return "".join(each for each in text if not any(font.has(each) for font in self.used.values()))

    def _named(self, style: Style) -> Font | None:
        for name in style.get("font-family", "").split(","):
            key = name.strip(" \t\n'\""), _weight(style), _is_italic(style)
            if key not in self._found:
                self._found[key] = None if key_of(key[0]) in _GENERIC else self._search(*key)
            if self._found[key]:
                return self._found[key]
        return None

    def _search(self, name: str, weight: int, is_italic: bool) -> Font | None:
        exact = [(f"{name} {weight}", False)] if weight not in (REGULAR, BOLD) else []
        for family, is_bold in (*exact, (name, weight > 550)):
            try:
                return self._fonts.font(family, is_bold, is_italic)
            except Problem as problem:
                if problem.code != "unknown-font":
                    raise
        return None


def _weight(style: Style) -> int:
    weight = style.get("font-weight", "")
    return int(weight[:3]) if weight.isdecimal() else _WEIGHTS.get(weight, REGULAR)


def _is_italic(style: Style) -> bool:
    return style.get("font-style", "").startswith(("italic", "oblique"))
