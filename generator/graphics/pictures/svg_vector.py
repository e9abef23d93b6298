"""An SVG as display-list nodes. Whatever paths and clips can't express exactly is refused, never approximated."""

import re
from xml.etree.ElementTree import Element

from generator.base.colours import parse_colour, with_opacity
from generator.base.diagnostics import Problem
from generator.graphics.drawing.geometry import IDENTITY, moved
from generator.graphics.drawing.nodes import Group, Ink, Node, Path, group, leaves
from generator.graphics.drawing.outline import Outline, rectangle
from generator.graphics.pictures.svg_file import SvgFile, link_of, local
from generator.graphics.pictures.svg_known import known_properties
from generator.graphics.pictures.svg_shapes import (
    SHAPES,
    mitres,
    numbers_in,
    parse_transform,
    plain_number,
    shape_outline,
)

_INHERITED = {
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "color": "black",
    "visibility": "visible",
}
_MITRE_LIMIT = 4  # Of every path in a display list.
_FINE_DASHES = 24  # With so many round its box, a ring looks the same wherever they start.
_LEAST_SCALE = 2e-4
_NOT_DRAWN = ("title", "desc", "metadata", "defs", "clipPath", "linearGradient", "radialGradient", "pattern", "symbol")
_INK_OF_CLASS: dict[str, Ink] = {"shade": "full", "keep": "same"}
_SVG_NAMESPACE = "{http://www.w3.org/2000/svg}"


def vector_drawing(svg: SvgFile, colour: str) -> Group | None:
    """In the viewBox's own units, or None if it needs the rasteriser."""
    if svg.has_style_sheet:
        return None
    if any("clip-rule" in str(each.attrib) for each in svg.root.iter() if _tag(each) == "defs"):
        return None
    try:
        if parse_transform(svg.root.get("transform", "")) != IDENTITY:
            return None  # A browser turns the whole picture about its middle.
        node = _node(svg, svg.root, {**_INHERITED, "color": colour})
    except (ValueError, Problem):
        return None
    # Points are written to three decimal places, which a great enlargement would show.
    if node and any(at.scale > 2 * max(svg.view.size) for _, at in leaves(node)):
        return None
    return Group((node,) if node else (), clip=rectangle(svg.view), reusable=True)


def _tag(element: Element) -> str:
    return element.tag.removeprefix(_SVG_NAMESPACE)


def _is_drawn(element: Element) -> bool:
    return not (_tag(element) in _NOT_DRAWN or _tag(element) == "style" or _tag(element).startswith("{"))


def _properties(element: Element) -> dict[str, str]:
    if _tag(element) in (*SHAPES, "use") and any(map(_is_drawn, element)):
        raise ValueError("an animation")
    return known_properties(_tag(element), element)


def _node(svg: SvgFile, element: Element, inherited: dict[str, str]) -> Node | None:
    if not _is_drawn(element):
        return None
    tag, own = _tag(element), _properties(element)
    if own.get("display") == "none":
        return None
    style = inherited | {key: own[key] for key in _INHERITED.keys() & own.keys() if own[key] != "inherit"}
    opacity = min(1, plain_number(own.get("opacity", "1")))
    node: Node | None
    if tag in SHAPES:
        node = _painted(shape_outline(tag, own), style, opacity)
        if node and tag in ("rect", "circle", "ellipse") and not any(node.outline.bounds.size):
            return None  # It has no size, so not even its stroke is drawn.
        is_dashed_ring = node and node.stroke and node.dash and tag in ("circle", "ellipse")
        if node and is_dashed_ring and _FINE_DASHES * sum(node.dash) > 2 * sum(node.outline.bounds.size):
            raise ValueError("long dashes, which must start at three o'clock")
    elif opacity < 1:
        raise ValueError("a translucent group")
    elif tag == "use" and (used := svg.by_id.get(link_of(element)[1:])) is not None and local(used.tag) != "symbol":
        shift = moved(plain_number(own.get("x", "0")), plain_number(own.get("y", "0")))
        if shift != IDENTITY and own.get("clip-path", "none") != "none":
            raise ValueError("a clip that moves with its copy")
        node = group([_node(svg, used, style)], shift)
    elif tag in ("g", "a") or element is svg.root:
        node = group(_node(svg, child, style) for child in element)
    else:
        raise ValueError(tag)
    ink: Ink = next((_INK_OF_CLASS[name] for name in own.get("class", "").split() if name in _INK_OF_CLASS), "auto")
    clip = _clip(svg, own["clip-path"]) if own.get("clip-path", "none") != "none" else None
    transform = parse_transform(own["transform"]) if "transform" in own else IDENTITY
    if 0 < transform.scale < _LEAST_SCALE:
        raise ValueError("a scale that would be rounded")
    return (
        Group((node,), transform, clip, ink) if node and (clip or ink != "auto" or transform is not IDENTITY) else node
    )


def _clip(svg: SvgFile, reference: str) -> Outline:
    clip = svg.by_id.get(re.sub(r"^url\(['\"]?#|['\"]?\)$", "", reference))
    if clip is None or _tag(clip) != "clipPath" or len(clip) != 1:
        raise ValueError("a clip of several shapes")
    chain = [clip[0], clip]
    if local(clip[0].tag) == "use" and not {"x", "y"} & clip[0].attrib.keys():
        chain.insert(0, svg.by_id.get(link_of(clip[0])[1:], clip))
    if local(chain[0].tag) not in SHAPES or any("clip-path" in _properties(each) for each in chain):
        raise ValueError("a clip that isn't one shape")
    if any({"display": "none", "visibility": "hidden"}.items() & _properties(each).items() for each in chain):
        raise ValueError("a hidden clip")
    outline = shape_outline(local(chain[0].tag), _properties(chain[0]))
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
    if fill and stroke and opacity < 1:
        raise ValueError("a translucent fill and stroke")
    if stroke and cap != "butt" and "MZ" in outline.verbs:
        raise ValueError("a dot, which PDF viewers leave out")
    least, most = sorted((plain_number(style["stroke-miterlimit"]), _MITRE_LIMIT))
    if stroke and join == "miter" and least < most and any(least < each <= most for each in mitres(outline)):
        raise ValueError("a corner that its own mitre limit changes")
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
