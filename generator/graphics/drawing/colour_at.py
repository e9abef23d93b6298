"""The colour that a drawing shows at a point, worked out from its shapes with no rendering."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from generator.base.colours import WHITE, over, rgba, with_opacity
from generator.graphics.drawing.geometry import IDENTITY, Box, Point, Transform
from generator.graphics.drawing.nodes import Group, Image, Node, Path, Text
from generator.graphics.drawing.outline import Outline
from generator.graphics.drawing.paint import Shadow, paint_at
from generator.graphics.drawing.recolouring import silhouette

Layers = Sequence[tuple[Node, Transform]]
_ONE_SAMPLE_MM = 4
_THIN_MM = 1  # Lines and halftone finer than this don't change the ground that text stands on.


class Backdrop:
    def __init__(self) -> None:
        self._samples: dict[tuple[object, ...], list[str]] = {}
        self._covered: dict[tuple[Outline, float, float, float, float], bool] = {}

    def behind(self, text: Text, box: Box, transform: Transform, layers: Layers) -> list[str]:
        """Samples of the colour under the text, whose `box` is its bounds after `transform`."""
        if plain := self._plain_behind(box, layers):
            return plain
        near = tuple(
            [(node, at) for node, at in layers if box.overlaps(node.bounds if at is IDENTITY else at.box(node.bounds))]
        )
        if (key := (text, transform, near)) not in self._samples:
            self._samples[key] = [colour_at(*transform.point(*point), near) for point in sample_points(text)]
        return self._samples[key]

    def _plain_behind(self, box: Box, layers: Layers) -> list[str]:
        """A quick answer for the usual case, in which the topmost shape there is one plain panel. Otherwise empty."""
        for node, transform in reversed(layers):
            if transform is not IDENTITY:
                return []
            if node.bounds.overlaps(box):
                if not ((panel := _panel(node)) and self._covers(panel, box)):
                    return []
                if panel.fill:
                    return [panel.fill] if isinstance(panel.fill, str) and len(panel.fill) == 7 else []
        return [WHITE]

    def _covers(self, path: Path, box: Box) -> bool:
        """Asked of a box rounded out to whole millimetres, so that one answer serves many cards."""
        x, y, width, height = box
        key = path.outline, x // 1, y // 1, -(-(x + width) // 1), -(-(y + height) // 1)
        if (found := self._covered.get(key)) is None:
            found = self._covered[key] = all(path.outline.contains(*at) for at in product(key[1::2], key[2::2]))
        return found


def _panel(node: Node) -> Path | None:
    while isinstance(node, Group) and len(node.children) == 1 and node.ink != "low":
        if node.clip or node.transform is not IDENTITY or node.is_veiled or node.shadow:
            return None
        node = node.children[0]
    return node if isinstance(node, Path) and node.outline.verbs in ("MLLLZ", "MLCLCLCLCZ") else None


def sample_points(text: Text) -> list[Point]:
    return [
        (run.x + share * run.width, run.y - 0.3 * text.size)
        for run in text.runs[:: max(1, len(text.runs) // 4)]
        for share in ((0.1, 0.3, 0.5, 0.7, 0.9) if run.width > _ONE_SAMPLE_MM else (0.5,))
    ]


def colour_at(x: float, y: float, layers: Layers) -> str:
    found = []
    for node, transform in reversed(layers):
        at = transform.inverse().point(x, y)
        for colour in colours_at(node, *at, transform.scale):
            found.append(colour)
            if len(colour) == 7 or colour.endswith("ff"):
                return _blended(found)
    return _blended(found)


def _blended(top_down: list[str], colour: str = WHITE) -> str:
    for layer in reversed(top_down):
        colour = over(layer, colour)
    return colour


def colours_at(node: Node, x: float, y: float, scale: float) -> Iterator[str]:
    """From the top down."""
    left, top, width, height = node.bounds
    if not (left <= x < left + width and top <= y < top + height):
        return
    if isinstance(node, Path):
        if (
            node.stroke
            and not node.dash
            and node.width * scale > _THIN_MM
            and node.outline.distance(x, y) < node.width / 2
        ):
            yield paint_at(node.stroke, x, y)
        if node.fill and node.outline.contains(x, y, node.even_odd):
            yield paint_at(node.fill, x, y)
    elif isinstance(node, Image):
        yield node.raster.colour_at((x - left) / width, (y - top) / height)
    elif isinstance(node, Group) and node.ink != "low":
        if node.transform is not IDENTITY:
            (x, y), scale = node.transform.inverse().point(x, y), scale * node.transform.scale
        if node.clip and not node.clip.contains(x, y):
            return
        if node.is_veiled:
            yield _veiled(list(_inside(node, x, y, scale)), showing(node, x, y))
        else:
            yield from _inside(node, x, y, scale)


def _inside(node: Group, x: float, y: float, scale: float) -> Iterator[str]:
    for child in reversed(node.children):
        yield from colours_at(child, x, y, scale)
    if node.shadow:
        yield shade_at(node, node.shadow, x, y)


def showing(node: Group, x: float, y: float) -> float:
    """How much of the group its opacity and mask let through, at a point in its children's coordinates."""
    lightness = rgba(_blended(list(colours_at(node.mask, x, y, 1e6)), "#000000"))[1] if node.mask else 1
    return node.opacity * lightness


def _cover(colours: Iterable[str]) -> float:
    return 1 - math.prod(1 - rgba(colour)[3] for colour in colours)


def _veiled(top_down: list[str], share: float) -> str:
    """The layers as one colour, of which only this share shows."""
    cover, on_black = _cover(top_down), rgba(_blended(top_down, "#000000"))
    channels = bytes(min(255, round(255 * channel / (cover or 1))) for channel in on_black[:3])
    return with_opacity(f"#{channels.hex()}", cover * share)


def shade_at(node: Group, shadow: Shadow, x: float, y: float) -> str:
    """Five samples of the silhouette stand in for the blur."""
    shape, step = [silhouette(child) for child in node.children], 0.7 * shadow.blur
    points = [(x - shadow.x + a * step, y - shadow.y + b * step) for a, b in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))]
    cover = sum(_cover(each for child in shape for each in colours_at(child, *point, 1)) for point in points) / 5
    return with_opacity(shadow.colour, cover * shadow.gain)
