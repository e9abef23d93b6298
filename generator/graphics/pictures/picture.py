"""A picture that has been read, and fitting it in a box."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.base.diagnostics import Place, Severity
from generator.base.units import Size
from generator.graphics.drawing.colour_at import colours_at
from generator.graphics.drawing.geometry import Box, Point, Transform
from generator.graphics.drawing.nodes import Group, Image, Node, Path
from generator.graphics.drawing.outline import rectangle
from generator.graphics.drawing.raster import Raster
from generator.graphics.pictures.corners import corner_patches

_CLOSE_LOOK = 400


class Omission(NamedTuple):
    """Something in a picture that we can't draw."""

    severity: Severity
    what: str
    hint: str = "Change it in your drawing program, or export the picture as a PNG."


@dataclass(frozen=True, eq=False)
class Picture:
    view: Box
    content: Group | Raster
    omissions: tuple[Omission, ...] = ()
    corners: tuple[tuple[Box, str], ...] | None = None
    """Its `corner_patches`, if they are known already."""

    @property
    def size(self) -> Size:
        return self.view.size

    def placed(self, box: Box, fit: str = "fit", anchor: Point = (0.5, 0.5), place: Place | None = None) -> Node:
        """`fit` shows it all, `fill` covers the box and crops the rest, `stretch` distorts it to the box."""
        area, across, down = self._area(box, fit, anchor)
        node: Node
        if isinstance(self.content, Raster):
            node = Image(self.content, area, place)
        else:
            x, y = area.x - self.view.x * across, area.y - self.view.y * down
            node = Group((self.content,), Transform(across, 0, 0, down, x, y))
        return Group((node,), clip=rectangle(box)) if fit == "fill" else node

    def square_corners(self, box: Box, fit: str, anchor: Point) -> Group | None:
        """To go under it, where its own corners are round: the colour of its border."""
        if not self.corner_patches:
            return None
        x, y, width, height = self._area(box, fit, anchor)[0]
        onto = Transform(width, 0, 0, height, x, y)
        patches = tuple(Path(rectangle(onto.box(share)), colour) for share, colour in self.corner_patches)
        return Group(patches, clip=rectangle(box), ink="full")

    def _area(self, box: Box, fit: str, anchor: Point) -> tuple[Box, float, float]:
        across, down = box.width / self.view.width, box.height / self.view.height
        if fit != "stretch":
            across = down = max(across, down) if fit == "fill" else min(across, down)
        width, height = self.view.width * across, self.view.height * down
        x, y = box.x + (box.width - width) * anchor[0], box.y + (box.height - height) * anchor[1]
        return Box(x, y, width, height), across, down

    @cached_property
    def corner_patches(self) -> tuple[tuple[Box, str], ...]:
        if self.corners is not None:
            return self.corners
        content = self.content
        if isinstance(content, Raster) and all(content.colour_at(x, y)[7:] == "ff" for x in (0, 1) for y in (0, 1)):
            return ()
        return tuple(corner_patches(self.size, self._solid_colours()))

    def _solid_colours(self) -> Callable[[float, float], str | None]:
        content, (x, y, width, height) = self.content, self.view
        image = content.render((_CLOSE_LOOK, _CLOSE_LOOK)).convert("RGBA") if isinstance(content, Raster) else None

        def solid(across: float, down: float) -> str | None:
            if isinstance(content, Group):
                colours = colours_at(content, x + across * width, y + down * height, 1e6)
                return next((colour for colour in colours if len(colour) == 7), None)
            assert image
            left, top = int(across * _CLOSE_LOOK), int(down * _CLOSE_LOOK)
            pixel = image.crop((left, top, left + 1, top + 1)).tobytes()
            return f"#{pixel[:3].hex()}" if pixel[3] > 240 else None

        return solid
