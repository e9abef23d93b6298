"""A picture that has been read, and fitting it in a box."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from generator.base.diagnostics import Place, Severity
from generator.base.records import record
from generator.base.units import Size
from generator.graphics.drawing.colour_at import colours_at
from generator.graphics.drawing.geometry import Box, Point, Transform
from generator.graphics.drawing.nodes import Group, Image, Node, Path
from generator.graphics.drawing.outline import polygon, rectangle
from generator.graphics.drawing.raster import Raster
from generator.graphics.pictures.corners import Patch, corner_patches, may_have_white_corners, white_patches

_CLOSE_LOOK = 400


class Omission(NamedTuple):
    """Something in a picture that we can't draw."""

    severity: Severity
    what: str
    hint: str = "Change it in your drawing program, or export the picture as a PNG."


@record
class Picture:
    view: Box
    content: Group | Raster
    omissions: tuple[Omission, ...] = ()
    corners: tuple[Patch, ...] | None = None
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
        """To go under it, where its own corners are round and clear: the colour of its border."""
        onto = self._from_shares(box, fit, anchor)
        clear = [patch for patch in self.corner_patches if not patch.is_over_white]
        patches = tuple(Path(rectangle(onto.box(patch.box)), patch.colour) for patch in clear)
        return Group(patches, clip=rectangle(box), ink="full") if patches else None

    def over_white_corners(self, placed: Node, box: Box, fit: str, anchor: Point, cut: Box) -> Node:
        """With the colour of its border over each white round corner that is a corner of the cut too."""
        onto = self._from_shares(box, fit, anchor)
        ends = [Box(x, y, 0, 0) for x in (cut.x, cut.right) for y in (cut.y, cut.bottom)]
        covers = [
            Path(polygon(*(onto.point(*share) for share in patch.outside_the_curve())), patch.colour)
            for patch in self.corner_patches
            if patch.is_over_white and any(map(onto.box(patch.box).inset(-0.3).contains, ends))
        ]
        return Group((placed, Group(tuple(covers), clip=rectangle(box), ink="full"))) if covers else placed

    def _from_shares(self, box: Box, fit: str, anchor: Point) -> Transform:
        x, y, width, height = self._area(box, fit, anchor)[0]
        return Transform(width, 0, 0, height, x, y)

    def _area(self, box: Box, fit: str, anchor: Point) -> tuple[Box, float, float]:
        across, down = box.width / self.view.width, box.height / self.view.height
        if fit != "stretch":
            across = down = max(across, down) if fit == "fill" else min(across, down)
        width, height = self.view.width * across, self.view.height * down
        x, y = box.x + (box.width - width) * anchor[0], box.y + (box.height - height) * anchor[1]
        return Box(x, y, width, height), across, down

    @cached_property
    def corner_patches(self) -> tuple[Patch, ...]:
        if self.corners is not None:
            return self.corners
        content = self.content
        if isinstance(content, Raster) and all(content.colour_at(x, y)[7:] == "ff" for x in (0, 1) for y in (0, 1)):
            return tuple(white_patches(self.size, self._solid_colours())) if may_have_white_corners(content) else ()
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
