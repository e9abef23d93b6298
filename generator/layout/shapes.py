"""The shapes and patterns that a layout can name."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from generator.graphics.drawing.geometry import Box, turned
from generator.graphics.drawing.nodes import Group, Node, Path
from generator.graphics.drawing.outline import Outline, ellipse, hexagon, joined, polygon, polyline, rectangle, rounded
from generator.layout.measures import Length

SHAPES = ("rect", "circle", "ellipse", "hexagon", "diamond", "triangle", "star", "burst", "line")
PATTERNS = ("dots", "stripes", "checks", "chevrons", "rays")
_MOST_REPEATS = 200
_OVERLAP = 0.05


class Corners(NamedTuple):
    top_left: Length
    top_right: Length
    bottom_right: Length
    bottom_left: Length


def shape_outline(shape: str, box: Box, keys: Mapping[str, Any]) -> Outline:
    x, y = box.centre
    match shape:
        case "circle":
            side = min(box.size)
            return ellipse(Box(x - side / 2, y - side / 2, side, side))
        case "ellipse":
            return ellipse(box)
        case "hexagon":
            return hexagon(box)
        case "diamond":
            return polygon((x, box.y), (box.right, y), (x, box.bottom), (box.x, y))
        case "triangle":
            return polygon((x, box.y), (box.right, box.bottom), (box.x, box.bottom))
        case "star" | "burst":
            points, inner = (keys.get("points", 5), 0.45) if shape == "star" else (keys.get("points", 16), 0.8)
            spokes = [(math.pi * n / points, inner if n % 2 else 1) for n in range(2 * points)]
            return polygon(
                *((x + r * box.width / 2 * math.sin(a), y - r * box.height / 2 * math.cos(a)) for a, r in spokes)
            )
        case "line":
            return (
                polyline((box.x, y), (box.right, y))
                if box.width >= box.height
                else polyline((x, box.y), (x, box.bottom))
            )
    if isinstance(keys.get("radius"), Corners):
        return rounded(box, [radius.of(min(box.size)) for radius in keys["radius"]])
    return rectangle(box, keys["radius"].of(min(box.size)) if "radius" in keys else 0)


def rounded_with_bleed(box: Box, full: Box, radii: list[float]) -> Outline:
    """`full` is the box with its bleed. A side runs on into it from a square corner, as far as the side is straight."""
    gains = (box.x - full.x, box.y - full.y, full.right - box.right, full.bottom - box.bottom)
    x, y, width, height = box.grown(*(0 if radii[n - 1] or radii[n] else gain for n, gain in enumerate(gains)))
    a, b, c, d = radii
    strips = (
        Box(full.x, y + a, gains[0] + _OVERLAP, height - a - d),
        Box(x + a, full.y, width - a - b, gains[1] + _OVERLAP),
        Box(box.right - _OVERLAP, y + b, gains[2] + _OVERLAP, height - b - c),
        Box(x + d, box.bottom - _OVERLAP, width - c - d, gains[3] + _OVERLAP),
    )
    wanted = [strips[n] for n, gain in enumerate(gains) if gain and bool(radii[n - 1]) != bool(radii[n])]
    return joined(
        [rounded(Box(x, y, width, height), radii), *(rectangle(each) for each in wanted if min(each.size) > 0)]
    )


def pattern(name: str, box: Box, area: Box, colour: str, keys: Mapping[str, Any]) -> Node:
    """Centred on the box, so that it looks the same upside down, and covering the area."""
    x, y = box.centre
    reach = max(math.dist(box.centre, corner) for corner in area.corners)
    spacing = max(
        keys["spacing"].of(min(box.size)) if "spacing" in keys else 2 if name == "dots" else 5,
        reach / _MOST_REPEATS,
        0.3,
    )
    weight, count = keys.get("weight", 0.4 if name == "dots" else 0.5), math.ceil(reach / spacing) + 1
    steps, far = range(-count, count + 1), count * spacing
    if name == "rays":
        rays = keys.get("points", 16)
        edges = [[math.tau * (n + side * weight / 2) / rays for side in (-1, 1)] for n in range(rays)]
        wedges = (
            polygon((x, y), *((x + 2 * reach * math.sin(a), y - 2 * reach * math.cos(a)) for a in pair))
            for pair in edges
        )
        path = Path(joined(wedges), fill=colour)
    elif name == "chevrons":
        zigzags = (
            polyline((x - far, y + n * spacing - far / 2), (x, y + n * spacing), (x + far, y + n * spacing - far / 2))
            for n in range(-count, 2 * count)
        )
        path = Path(joined(zigzags), stroke=colour, width=spacing * weight, cap="butt", join="miter")
    elif name == "checks":
        rows = (
            polyline((x - far - n % 2 * spacing, y + (n + 0.5) * spacing), (x + far, y + (n + 0.5) * spacing))
            for n in steps
        )
        path = Path(joined(rows), stroke=colour, width=spacing, cap="butt", dash=(spacing, spacing))
    else:
        # A dashed line with round ends is a row of dots, at a fraction of the file size.
        lines = joined(polyline((x - far, y + n * spacing), (x + far, y + n * spacing)) for n in steps)
        path = Path(
            lines, stroke=colour, width=spacing * weight, dash=(0.002, spacing - 0.002) if name == "dots" else ()
        )
    angle = keys.get("angle", 45 if name == "dots" else 0)
    return Group((Group((path,), turned(angle, box.centre)),), clip=rectangle(area))
