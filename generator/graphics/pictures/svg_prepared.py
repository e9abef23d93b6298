"""A copy of an SVG that resvg draws as a browser draws the original, and a list of what it can't."""

import re
from collections.abc import Mapping
from itertools import count
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator.base.diagnostics import Severity
from generator.graphics.pictures.photos import needs_redrawing, read_raster
from generator.graphics.pictures.picture import Omission
from generator.graphics.pictures.svg_file import SvgFile, data_link, link_of, local
from generator.graphics.pictures.svg_flow import set_flowed_text
from generator.graphics.pictures.svg_fonts import SvgFonts
from generator.graphics.pictures.svg_known import INERT, PAINTING
from generator.graphics.pictures.svg_omissions import PRESS_INKS, ROOT_CLIP, omissions_of, stand_ins_for
from generator.graphics.pictures.svg_styles import declared_styles, paints_in_use, with_variables
from generator.graphics.pictures.svg_values import plain_value

NAMESPACE = "http://www.w3.org/2000/svg"
_GEOMETRY = ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry")
_DRAWN = re.compile(
    "|".join([*PAINTING, *_GEOMETRY])
    + r"|filter|mask(-type)?|marker(-start|-mid|-end)?|paint-order|mix-blend-mode|stroke-dashoffset|clip-rule|isolation"
    r"|transform(-origin|-box)?|(stop|flood)-(color|opacity)|(lighting|background)-color|overflow|vector-effect"
    r"|font(-family|-size|-style|-weight|-stretch|-variant|-kerning)?|text-(anchor|decoration|transform)|writing-mode"
    r"|(letter|word)-spacing|(dominant|alignment)-baseline|baseline-shift|(shape|text|image)-rendering|direction"
    r"|color-interpolation-filters|white-space|line-height|text-align"
)
_UNDRAWN = re.compile(r"rotate|scale|translate|mask-.*|background-image|text-shadow|offset-path|d|zoom")
_ONLY_IN_CSS = ("mix-blend-mode", "isolation", "font", "marker", "background-color", "transform-box", "text-transform")
_NOT_GRAPHICS = ("title", "desc", "metadata", "style")
_PRESS_INKS = re.compile(r"(icc-color|device-cmyk)\(", re.IGNORECASE)
_CASES = {"uppercase": str.upper, "lowercase": str.lower, "capitalize": str.title}


class PreparedSvg:
    def __init__(self, svg: SvgFile, colour: str, fonts: SvgFonts) -> None:
        self._svg, self._numbers, self.fonts = svg, count(), fonts
        self._styles, rules = declared_styles(svg.root)
        self.omissions = [Omission("error", f"the style rule '{rule[:60]}'") for rule in rules]
        self.stand_ins: list[tuple[Element, Omission]] = []
        """Hidden shapes where something was left out. It matters only if they would show."""
        self.inner: list[PreparedSvg] = []
        self._links = {link: self._prepared_link(link, held) for link, held in svg.embedded.items()}
        self._definitions = Element("defs")
        self._has_variables = any(name.startswith("--") for each in self._styles.values() for name, _ in each)
        self._painted_with = paints_in_use(self._styles)
        self.root = self._framed(self._copy(svg.root, {}), colour)
        self.stand_ins += set_flowed_text(self.root, fonts)
        fonts.apply_to(self.root, {})

    def _prepared_link(self, link: str, held: SvgFile | bytes) -> str:
        if isinstance(held, SvgFile):
            self.inner.append(inner := PreparedSvg(held, "black", self.fonts))
            self.omissions += inner.omissions + [omission for _, omission in inner.stand_ins]
            inner.root.attrib |= {"width": str(held.size.width), "height": str(held.size.height)}
            return data_link(ElementTree.tostring(inner.root), "svg+xml")
        if not needs_redrawing(held):
            return link
        raster = read_raster(held)
        assert raster.pixels
        data, media_type = raster.encoded(raster.pixels)
        return data_link(data, media_type.removeprefix("image/"))

    def _framed(self, drawing: Element, colour: str) -> Element:
        """Inside an <svg> that shows just the view. Per cents still count from the viewBox."""
        view, box = self._svg.view, self._svg.view_box
        root = Element(
            "svg", xmlns=NAMESPACE, viewBox=" ".join(map(str, view)), preserveAspectRatio="none", color=colour
        )
        sides = ("x", "y", "width", "height")
        style = dict(each.split(":", 1) for each in drawing.get("style", "").split(";") if each)
        x, y = view.centre
        turn = f"translate({x} {y}) {drawing.get('transform', '')} translate({-x} {-y})"
        holder = ElementTree.SubElement(root, "g", transform=turn)
        if ground := style.get("background-color"):
            ElementTree.SubElement(holder, "rect", dict(zip(sides, map(str, view), strict=True)), fill=ground)
        frame = dict(zip(sides, map(str, box), strict=True), viewBox=" ".join(map(str, box)), overflow="visible")
        drawing.tag, drawing.attrib = "g", {k: v for k, v in drawing.items() if k == "style" or k.endswith("}space")}
        ElementTree.SubElement(holder, "svg", frame).extend([self._definitions, drawing])
        return root

    def _copy(self, source: Element, inherited: Mapping[str, str], is_clone: bool = False) -> Element:
        """`inherited` has the properties of the elements round it, and their variables."""
        tag = local(source.tag)
        made = Element(
            tag, {k: v for k, v in source.items() if not _DRAWN.fullmatch(k) and k not in ("style", "class")}
        )
        made.text, made.tail = source.text, source.tail
        for key, value in made.items():
            if local(key) == "href":
                made.set(key, self._links.get(value, value))
        if is_clone or self._svg.by_id.get(source.get("id", "")) is not source:
            made.attrib.pop("id", None)
        for condition in ("requiredFeatures", "requiredExtensions", "systemLanguage"):
            made.attrib.pop(condition, None)
        already = len(self.omissions)
        style = self._style(source, made, inherited)
        around = {**inherited, **style}
        self.omissions += omissions_of(source, style, around, self._painted_with)
        if source is self._svg.root and style.get("clip-path", "none") != "none":
            self.omissions.append(ROOT_CLIP)
        if tag == "foreignObject":
            self.stand_ins += stand_ins_for(source, made)
            return made
        if tag == "use" and self._has_variables and (used := self._svg.by_id.get(link_of(source)[1:])) is not None:
            # A copy takes its variables from where it is used.
            self._definitions.append(clone := self._copy(used, around, is_clone=True))
            clone.set("id", f"copy.{next(self._numbers)}")
            made.attrib = {k: v for k, v in made.items() if local(k) != "href"} | {"href": f"#{clone.get('id')}"}
        for child in self._children(source):
            if _is_svg(child) and local(child.tag) not in _NOT_GRAPHICS and _applies(child):
                made.append(self._copy(child, around, is_clone))
            elif len(made):
                made[-1].tail = (made[-1].tail or "") + (child.tail or "")
            else:
                made.text = (made.text or "") + (child.tail or "")
        if recase := _CASES.get(around.get("text-transform", "")):
            made.text = recase(made.text or "")
            for child in made:
                child.tail = recase(child.tail or "")
        if style.get("display") == "none":
            del self.omissions[already:]
        return made

    def _children(self, source: Element) -> list[Element]:
        if local(source.tag) != "switch":
            return list(source)
        options = [each for each in source if _is_svg(each) and local(each.tag) not in _NOT_GRAPHICS and _applies(each)]
        if len(options) > 1 and local(options[0].tag) == "foreignObject":
            self.omissions.append(Omission("note", "HTML in a foreignObject", "Its plain stand-in is drawn instead."))
            return options[1:2]
        return options[:1]

    def _style(self, source: Element, made: Element, inherited: Mapping[str, str]) -> dict[str, str]:
        """Writes the winning value of each property on the copy."""
        declared = self._styles[source]
        style = {name: value for name, value in declared if name.startswith("--")}
        variables = {name: value for name, value in inherited.items() if name.startswith("--")} | style
        refused: dict[str, str] = {}
        for name, value in [*(each for each in source.items() if _is_presentation(*each)), *declared]:
            name = "background-color" if name == "background" and not value.startswith("new") else name
            if name == "d" and (path := re.fullmatch(r"(?s)path\(\s*['\"](.*)['\"]\s*\)", value)):
                made.set("d", path[1])
            elif _DRAWN.fullmatch(name):
                try:
                    if (plain := plain_value(name, with_variables(value, variables))) is not None:
                        style.pop(name, None)  # Order matters after a shorthand, such as `font`.
                        style[name] = plain
                        refused.pop(name, None)
                        self.omissions += [PRESS_INKS] * bool(_PRESS_INKS.search(value))
                except ValueError:
                    refused[name] = value
            elif value not in ("none", "normal", "auto") and (
                _UNDRAWN.fullmatch(name) or not re.fullmatch(INERT, name)
            ):
                severity: Severity = "error" if _UNDRAWN.fullmatch(name) else "note"
                self.omissions.append(Omission(severity, f"'{name}: {value[:60]}'"))
        self.omissions += [Omission("error", f"'{name}: {value[:60]}'") for name, value in refused.items()]
        for name in ("filter", "mask", "clip-path"):
            if (link := re.fullmatch(r"url\(#(.*)\)", style.get(name, ""))) and link[1] not in self._svg.by_id:
                del style[name]  # resvg would leave out the whole element.
        as_attributes = (*_GEOMETRY, "transform", "transform-origin")
        made.attrib |= {name: style[name] for name in as_attributes if name in style}
        written = [f"{k}:{v}" for k, v in style.items() if k not in as_attributes and k[0] != "-" and ";" not in v]
        if written:
            made.set("style", ";".join(written))
        if style.get("white-space", "").startswith("pre"):
            made.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
        return style


def _is_presentation(attribute: str, value: str) -> bool:
    if attribute == "transform" and re.search(r"\d(px|deg|%)", value):
        return False  # Only CSS allows units there.
    return attribute not in _ONLY_IN_CSS and bool(_DRAWN.fullmatch(attribute))


def _is_svg(element: Element) -> bool:
    return not element.tag.removeprefix(f"{{{NAMESPACE}}}").startswith("{")


def _applies(element: Element) -> bool:
    """As in a browser that is set to English."""
    languages = [each.strip().lower().split("-")[0] for each in element.get("systemLanguage", "en").split(",")]
    return "en" in languages and element.get("requiredExtensions", "1999/xhtml").endswith("1999/xhtml")
