"""A drawing with the far parts of its long outlines drawn in, so that its digest depends only on what is near an area.

A frame round a whole board runs through every tile. Without this, making the board longer would change them all.
"""

from collections.abc import Iterator
from dataclasses import replace

from generator.graphics.drawing.geometry import IDENTITY, Box, Point
from generator.graphics.drawing.nodes import Group, Node, Path
from generator.graphics.drawing.outline import Outline

_LONGEST_MITRE = 5  # In widths of the line.


def cropped(node: Node, area: Box) -> Node:
    """It looks the same inside the area. Dashes, gradients, shadows and pictures depend on their whole extent."""
    if not isinstance(node, Group) and area.contains(node.bounds):
        return node
    if (
        isinstance(node, Path)
        and not node.dash
        and all(isinstance(paint, str | None) for paint in (node.fill, node.stroke))
    ):
        return replace(node, outline=_drawn_in(node.outline, area.inset(-1 - _LONGEST_MITRE * node.width)))
    if not isinstance(node, Group) or node.reusable or node.shadow:
        return node
    inner = area if node.transform is IDENTITY else node.transform.inverse().box(area)
    children = tuple([cropped(child, inner) for child in node.children])
    return replace(node, children=children, clip=node.clip and _drawn_in(node.clip, inner.inset(-1)))


def _drawn_in(outline: Outline, area: Box) -> Outline:
    """A step that misses the area, or runs straight across or down, is moved to its edge. The rest stay as they are."""

    def nearest(point: Point) -> Point:
        return min(max(point[0], area.x), area.right), min(max(point[1], area.y), area.bottom)

    steps: list[tuple[str, tuple[Point, ...]]] = []
    for verb, points in _steps(outline):
        xs, ys = zip(*points, strict=True)
        misses = max(xs) < area.x or min(xs) > area.right or max(ys) < area.y or min(ys) > area.bottom
        if verb in "MZ":
            steps.append((verb, (nearest(points[0]),) if verb == "M" else ()))
        elif misses or (verb == "L" and (xs[0] == xs[1] or ys[0] == ys[1])):
            if steps[-1] != (step := ("L", (nearest(points[-1]),))):
                steps.append(step)
        else:
            steps += [("L", points[:1]), (verb, points[1:])]
    numbers = tuple(number for _, points in steps for point in points for number in point)
    return replace(outline, verbs="".join(verb for verb, _ in steps), numbers=numbers)


def _steps(outline: Outline) -> Iterator[tuple[str, tuple[Point, ...]]]:
    """Each with the point that it starts from. The line that closes a shape is spelt out, as a fill has it."""
    start = last = (0.0, 0.0)
    for verb, points in outline.steps():
        if verb in "MZ":
            if last != start:
                yield "L", (last, start)
            start = last = points[0] if points else start
            yield verb, (start,)
        else:
            yield verb, (last, *points)
            last = points[-1]
    if last != start:
        yield "L", (last, start)
