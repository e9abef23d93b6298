"""A face with its bleed, and lines where it is cut and where its text is safe."""

from collections.abc import Callable

from generator.app.web.pictures import ServedPicture
from generator.base.colours import WHITE
from generator.graphics.drawing.geometry import Transform
from generator.graphics.drawing.nodes import Group, Node, Path, group
from generator.graphics.drawing.outline import rectangle
from generator.layout.face import Face
from generator.printing.pieces.print_checks import SAFE_MM

_BLEED_MM = 3
_CUT, _SAFE = "#e0007a", "#0072e5"


def with_cut_lines(face: Face, redraw: Callable[[Node], Node]) -> ServedPicture:
    frame, width = face.box.inset(-_BLEED_MM), max(0.15, min(face.size) / 250)
    nodes: list[Node] = [Path(rectangle(frame), WHITE), Group((redraw(face.drawing),), clip=rectangle(frame))]
    # A white line under each keeps it clear on any colour.
    nodes += [Path(face.outline, None, WHITE, 2.2 * width), Path(face.outline, None, _CUT, width)]
    if min(face.size) > 2 * SAFE_MM:
        safe = (
            Path(face.outline, None, WHITE, 2.2 * width),
            Path(face.outline, None, _SAFE, width, dash=(4 * width,) * 2),
        )
        nodes.append(Group(safe, _to_safe_line(face)))
    return ServedPicture(group(nodes), frame)


def _to_safe_line(face: Face) -> Transform:
    """A rectangle shrinks by the margin on each side, and any other shape by as much at its nearest edge."""
    x, y = face.box.centre
    across, down = (x, y) if face.outline.verbs == "MLLLZ" else (max(SAFE_MM, face.outline.distance(x, y)),) * 2
    return Transform(1 - SAFE_MM / across, 0, 0, 1 - SAFE_MM / down, x * SAFE_MM / across, y * SAFE_MM / down)
