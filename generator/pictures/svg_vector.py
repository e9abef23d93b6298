"""An SVG as display-list nodes. Whatever paths and clips can't express exactly is refused, never approximated."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from generator.diagnostics import Problem
from generator.drawing.colours import parse_colour, with_opacity
from generator.drawing.geometry import IDENTITY, moved
from generator.drawing.nodes import Group, Ink, Node, Path, group
from generator.drawing.outline import Outline, rectangle
from generator.pictures.svg_file import SvgFile, link_of, local
from generator.pictures.svg_shapes import SHAPES, numbers_in, parse_transform, plain_number, shape_outline

_INHERITED = {
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-dasharray": "none",
    "color": "black",
    "visibility": "visible",
}
# Each is harmless at this value.
_BEYOND_PATHS = {
    **dict.fromkeys(("filter", "mask", "marker", "marker-start", "marker-mid", "marker-end", "vector-effect"), "none"),
    **dict.fromkeys(("paint-order", "mix-blend-mode"), "normal"),
    **dict.fromkeys(("transform-origin", "transform-box", "pathLength"), ""),
    "stroke-dashoffset": "0",
    "clip-rule": "nonzero",
    "clipPathUnits": "userSpaceOnUse",
}
_NOT_DRAWN = ("title", "desc", "metadata", "defs", "clipPath", "linearGradient", "radialGradient", "pattern", "symbol")
_INK_OF_CLASS: dict[str, Ink] = {"shade": "full", "keep": "same"}
_SVG_NAMESPACE = "{http://www.w3.org/2000/svg}"


def vector_drawing(svg: SvgFile, colour: str) -> Group | None:
    """In the viewBox's own units, or None if it needs the rasteriser."""
    if any(local(element.tag) == "style" and (element.text or "").strip() for element in svg.root.iter()):
        return None
    try:
        node = _node(svg, svg.root, {**_INHERITED, "color": colour})
    except (ValueError, Problem):
        return None
    return Group((node,) if node else (), clip=rectangle(svg.view), reusable=True)


def _properties(element: Element) -> Mapping[str, str]:
    found = element.attrib
    if "style" in found:
        declared = {
            key.strip(): value.strip() for key, _, value in (part.partition(":") for part in found["style"].split(";"))
        }
        if "transform" in declared:
            raise ValueError("a CSS transform")
        found = {**found, **declared}
    for key in _BEYOND_PATHS.keys() & found.keys():
        if found[key] != _BEYOND_PATHS[key]:
            raise ValueError(key)
    return found


def _node(svg: SvgFile, element: Element, inherited: dict[str, str]) -> Node | None:
    tag = element.tag.removeprefix(_SVG_NAMESPACE)
    if tag in _NOT_DRAWN or tag == "style" or tag.startswith("{"):
        return None
    own = _properties(element)
    if own.get("display") == "none":
        return None
    style = inherited | {key: own[key] for key in _INHERITED.keys() & own.keys() if own[key] != "inherit"}
    opacity = plain_number(own.get("opacity", "1"))
    node: Node | None
    if tag in SHAPES:
        node = _painted(shape_outline(tag, own), style, opacity)
    elif opacity < 1:
        raise ValueError("a translucent group")
    elif tag == "use" and (used := svg.by_id.get(link_of(element)[1:])) is not None and local(used.tag) != "symbol":
        node = group([_node(svg, used, style)], moved(plain_number(own.get("x", "0")), plain_number(own.get("y", "0"))))
    elif tag in ("g", "a") or element is svg.root:
        node = group(_node(svg, child, style) for child in element)
    else:
        raise ValueError(tag)
    ink: Ink = next((_INK_OF_CLASS[name] for name in own.get("class", "").split() if name in _INK_OF_CLASS), "auto")
    clip = _clip(svg, own["clip-path"]) if own.get("clip-path", "none") != "none" else None
    transform = parse_transform(own["transform"]) if "transform" in own else IDENTITY
    return (
        Group((node,), transform, clip, ink) if node and (clip or ink != "auto" or transform is not IDENTITY) else node
    )


def _clip(svg: SvgFile, reference: str) -> Outline:
    clip = svg.by_id.get(re.sub(r"^url\(['\"]?#|['\"]?\)$", "", reference))
    if clip is None or len(clip) != 1:
        raise ValueError("a clip of several shapes")
    chain = [clip[0], clip]
    if local(clip[0].tag) == "use" and not {"x", "y"} & clip[0].attrib.keys():
        chain.insert(0, svg.by_id.get(link_of(clip[0])[1:], clip))
    if local(chain[0].tag) not in SHAPES or any("clip-path" in _properties(each) for each in chain):
        raise ValueError("a clip that isn't one shape")
    outline = shape_outline(local(chain[0].tag), chain[0].attrib)
    transform = " ".join(each.get("transform", "") for each in reversed(chain)).strip()
    if not outline.verbs:
        raise ValueError("an empty clip")
    return outline.transformed(parse_transform(transform)) if transform else outline


def _painted(outline: Outline, style: dict[str, str], opacity: float) -> Path | None:
    def paint(name: str) -> str | None:
        given = style["color"] if style[name].lower() == "currentcolor" else style[name]
        if given in ("none", "transparent"):
            return None
        return with_opacity(parse_colour(given), opacity * plain_number(style[f"{name}-opacity"]))

    width = plain_number(style["stroke-width"])
    fill, stroke = paint("fill"), paint("stroke") if width > 0 else None
    cap, join, dash = style["stroke-linecap"], style["stroke-linejoin"], tuple(numbers_in(style["stroke-dasharray"]))
    if (
        (fill and stroke and opacity < 1)
        or cap not in ("butt", "round", "square")
        or join not in ("miter", "round", "bevel")
    ):
        raise ValueError("paint")
    if not outline.verbs or not (fill or stroke) or style["visibility"] != "visible":
        return None
    return Path(
        outline,
        fill,
        stroke,
        width,
        cap,
        join,
        dash if dash and min(dash) >= 0 < sum(dash) else (),
        style["fill-rule"] == "evenodd",
    )
