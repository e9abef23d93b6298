"""SVG's shapes and transforms as outlines and matrices."""

import math
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise

from generator.graphics.drawing.geometry import IDENTITY, Box, Point, Transform, moved, scaled, turned
from generator.graphics.drawing.outline import Outline, Pen, ellipse, polygon, polyline, rectangle
from generator.graphics.pictures.svg_file import NUMBER

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")


def numbers_in(text: str) -> list[float]:
    return [float(number) for number in NUMBER.findall(text)]


def plain_number(text: str) -> float:
    """Raises ValueError for a per cent or a unit."""
    number = float(text.removesuffix("px"))
    if not abs(number) < 1e9:
        raise ValueError(text)
    return number


@lru_cache(maxsize=8192)
def path_outline(data: str) -> Outline:
    """From the `d` of an SVG path. Raises ValueError if it isn't one."""
    from fontTools.svgLib.path.parser import parse_path  # Slow to import, and a plain deck may have no SVG.

    pen = Pen()
    try:
        parse_path(data, pen)
    except (IndexError, TypeError, AttributeError, ArithmeticError) as error:
        raise ValueError(data) from error
    outline = pen.outline()
    if outline.verbs[:1] not in ("", "M") or not sum(map(abs, outline.numbers)) < 1e12:
        raise ValueError(data)
    return outline


def shape_outline(tag: str, attributes: Mapping[str, str]) -> Outline:
    def number(name: str, default: str = "0") -> float:
        return plain_number(attributes.get(name, default))

    if tag == "path":
        return path_outline(attributes.get("d", ""))
    if tag == "line":
        return polyline((number("x1"), number("y1")), (number("x2"), number("y2")))
    if tag in ("polyline", "polygon"):
        numbers = numbers_in(attributes.get("points", ""))
        points = list(zip(numbers[0::2], numbers[1::2], strict=False))
        return (polygon if tag == "polygon" else polyline)(*points) if points else Outline("", ())
    rx = number("r") if tag == "circle" else number("rx", attributes.get("ry", "0"))
    ry = rx if tag == "circle" else number("ry", str(rx))
    if tag == "rect":
        box = Box(number("x"), number("y"), number("width"), number("height"))
    else:
        box = Box(number("cx") - rx, number("cy") - ry, 2 * rx, 2 * ry)
    if min(box.size) <= 0 and any(box.size):
        return Outline("", ())
    return rectangle(box, rx, ry) if tag == "rect" else ellipse(box)


def mitres(outline: Outline) -> Iterator[float]:
    """How far each corner's point would reach, in stroke widths."""
    points = zip(outline.numbers[0::2], outline.numbers[1::2], strict=True)
    for verbs in re.findall("M[^M]*", outline.verbs):
        start = at = next(points)
        ends: list[tuple[float, float]] = []  # The headings with which each step starts and ends.
        for verb in verbs[1:]:
            step: list[Point] = (
                [at, start] if verb == "Z" else [at, *(next(points) for _ in range(1 + 2 * (verb == "C")))]
            )
            headings = [math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in pairwise(step) if math.dist(a, b) > 1e-9]
            ends += [(headings[0], headings[-1])] if headings else []
            at = step[-1]
        for (_, arriving), (leaving, _) in pairwise(ends + ends[:1] if verbs.endswith("Z") else ends):
            yield 1 / max(1e-9, abs(math.cos((leaving - arriving) / 2)))


def transform_steps(text: str) -> list[tuple[str, str]]:
    """Each name, with what is in its brackets. Any left open are cut off first, or each would be read to the end."""
    return re.findall(r"\b(\w++)\s*+\(([^)]*+)\)", text[: text.rfind(")") + 1])


def parse_transform(text: str) -> Transform:
    whole = IDENTITY
    for name, arguments in transform_steps(text):
        match name, numbers_in(arguments):
            case "matrix", [a, b, c, d, e, f]:
                step = Transform(a, b, c, d, e, f)
            case "translate", [x, *rest]:
                step = moved(x, rest[0] if rest else 0)
            case "scale", [x, *rest]:
                step = scaled(x, rest[0] if rest else x)
            case "rotate", [degrees, x, y]:
                step = turned(degrees, (x, y))
            case "rotate", [degrees]:
                step = turned(degrees)
            case "skewX", [degrees]:
                step = Transform(c=math.tan(math.radians(degrees)))
            case "skewY", [degrees]:
                step = Transform(b=math.tan(math.radians(degrees)))
            case _:
                raise ValueError(text)
        whole = step.then(whole)
    if not sum(map(abs, whole)) < 1e9:
        raise ValueError(text)
    return whole
