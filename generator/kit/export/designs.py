"""The parts of a game that an export makes."""

from collections.abc import Iterator

from generator.graphics.drawing.geometry import Box, moved
from generator.graphics.drawing.nodes import group
from generator.graphics.drawing.outline import rectangle
from generator.kit.export.face_files import Design
from generator.kit.on_show.parts import OnShow
from generator.layout.face import Face
from generator.printing.pieces.parts import Component

_ROUND_A_NET_MM = 1


def designs_of(components: list[Component], on_show: OnShow) -> Iterator[Design]:
    """A board's tiles are one design. A box is its net, and each face of a die is a design."""
    for part, component in {part: each for each in components for part in each.faces or [each.part]}.items():
        if part.kind == "box":
            yield Design(on_show.id(component.id, part), on_show.name(component), part, _net(component), None)
        else:
            yield Design(on_show.id(part.id, part), on_show.part_name(part), part, part.front, part.back)


def _net(box: Component) -> Face:
    area = Box(0, 0, *box.size).grown(*box.tabs).inset(-_ROUND_A_NET_MM)
    return Face(area.size, rectangle(Box(0, 0, *area.size)), group([box.front, box.guides], moved(-area.x, -area.y)))
