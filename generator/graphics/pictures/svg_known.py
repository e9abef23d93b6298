"""All that an SVG may hold and still be drawn as paths. Anything that isn't listed here sends it to the rasteriser."""

import re
from xml.etree.ElementTree import Element

from generator.graphics.pictures.svg_file import NUMBER

_N = NUMBER.pattern
_LENGTH = rf"{_N}(px)?"
_LIST = rf"({_N}(px)?[\s,]*+)*+"
COLOUR = r"(?i:[a-z]+|#[0-9a-f]{3,4}|#[0-9a-f]{6}|#[0-9a-f]{8}|(rgba?|hsl)\(\s*[\d.]+%?(\s*,\s*[\d.]+%?){2,3}\s*\))"
_ANY = r"(?s:.*)"

PAINTING = {
    **dict.fromkeys(("fill", "stroke", "color"), COLOUR),
    **dict.fromkeys(("opacity", "fill-opacity", "stroke-opacity", "stroke-miterlimit"), _N),
    "fill-rule": "nonzero|evenodd",
    "stroke-width": rf"(?!-){_LENGTH}",
    "stroke-linecap": "butt|round|square",
    "stroke-linejoin": "miter|round|bevel",
    "stroke-dasharray": f"none|{_LIST}",
    "visibility": "visible|hidden|collapse",
    "display": "none|inline|block|inline-block",
    "clip-path": r"none|url\(['\"]?#[^)]+\)",
}
# Each changes nothing at this value.
_AT_REST = {
    **dict.fromkeys(("filter", "mask", "marker", "marker-start", "marker-mid", "marker-end", "vector-effect"), "none"),
    **dict.fromkeys(("paint-order", "mix-blend-mode"), "normal"),
    **dict.fromkeys(("background", "background-color"), "none|transparent|new [\\d\\s.-]*"),
    "stroke-dashoffset": "0",
    "clip-rule": "nonzero",
    "clipPathUnits": "userSpaceOnUse",
    "clip": "auto",
}
_GEOMETRY = {
    "path": {"d": r"[MmZzLlHhVvCcSsQqTtAa\d\s,.eE+-]*"},
    "rect": dict.fromkeys(("x", "y", "width", "height"), _LENGTH) | dict.fromkeys(("rx", "ry"), rf"(?!-){_LENGTH}"),
    "circle": dict.fromkeys(("cx", "cy", "r"), _LENGTH),
    "ellipse": dict.fromkeys(("cx", "cy", "rx", "ry"), _LENGTH),
    "line": dict.fromkeys(("x1", "y1", "x2", "y2"), _LENGTH),
    "polyline": {"points": _LIST},
    "polygon": {"points": _LIST},
    "use": dict.fromkeys(("x", "y"), _LENGTH),
}
_TRANSFORM = rf"none|(\s*(matrix|translate|scale|rotate|skew[XY])\s*\(\s*({_N}[\s,]*+)*+\)[\s,]*+)*+"
# Names, an editor's own notes, and what bears only on text, gradients, filters or the page around the picture.
INERT = (
    r"id|class|style|name|label|title|alt|role|lang|tabindex|focusable|version|baseProfile|xmlns.*|space|type|p-id|t"
    r"|href|target|rel|zoomAndPan|content(Script|Style)Type|externalResourcesRequired|requiredFeatures|on[a-z]+"
    r"|(data|aria|-inkscape|inkscape|solid|stop|flood|font|text|shape|margin|padding|transition|-webkit-font)-.*|--.*"
    r"|font|line-height|(letter|word)-spacing|white-space(-.*)?|writing-mode|direction|unicode-bidi|kerning|inline-size"
    r"|(dominant|alignment)-baseline|baseline-shift|block-progression|glyph-orientation-.*|lighting-color"
    r"|color-(interpolation(-filters)?|rendering|profile)|image-rendering|enable-background|isolation|overflow(-[xy])?"
    r"|cursor|pointer-events|(-\w+-)?user-select|touch-action|vertical-align|margin|padding|position|left|top|z-index"
    r"|flex(-.*)?|float|box-sizing|(min|max)-(width|height)|viewBox|viewbox|preserveAspectRatio"
)
# Read where they mean something, and passed over by a browser on any other element.
_PLACING = {name for names in _GEOMETRY.values() for name in names}
_COMMENT = re.compile(r"/\*.*?(\*/|$)", re.DOTALL)
# fontTools reads 007 as three numbers, and 1.e2 as two. An arc's flags may rightly be run together.
_MISREAD_NUMBER = re.compile(r"[MLHVCSQT][^MLHVCSQTAZ]*?(?<![\d.E])(?<!E[-+])0\d|\.E", re.IGNORECASE)


def known_properties(tag: str, element: Element) -> dict[str, str]:
    """Its attributes, overlaid with its `style`. Raises ValueError for a name or value that we don't know."""
    geometry = _GEOMETRY.get(tag, {})
    # Browsers pass over attributes in an editor's own namespace.
    found = {name: value.strip() for name, value in element.items() if not name.startswith("{")}
    for declaration in _COMMENT.sub("", found.get("style", "")).split(";"):
        name, colon, value = (part.strip() for part in declaration.partition(":"))
        if name in ("transform", "class", "d", "points", "x1", "y1", "x2", "y2"):
            raise ValueError(name)
        if colon:
            found[name] = value
    for name, value in found.items():
        allowed = _TRANSFORM if name == "transform" else geometry.get(name) or PAINTING.get(name) or _AT_REST.get(name)
        allowed = allowed or (_ANY if name in _PLACING or re.fullmatch(INERT, name) else None)
        if allowed is None or not (re.fullmatch(allowed, value) or (value == "inherit" and name in PAINTING)):
            raise ValueError(f"{name}: {value}")
    if tag == "path" and _MISREAD_NUMBER.search(found.get("d", "")):
        raise ValueError("d")
    return found
