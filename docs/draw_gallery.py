"""Redraws gallery.png from the showcase game."""

from pathlib import Path

from generator.diagnostics import Report
from generator.drawing.geometry import Box, moved, scaled
from generator.drawing.nodes import Group
from generator.drawing.nodes import Path as Shape
from generator.drawing.outline import rectangle
from generator.pipeline.composing import compose_game
from generator.pipeline.designs import designs_of
from generator.render.pixels import Shot, render

DOCS = Path(__file__).parent
TABLE = Box(0, 0, 500, 288)
# The id, side, left and top in mm, and scale.
PLACES = [
    ("voyages/seed-corn", "front", 10, 10, 1),
    ("voyages/the-great-lamp", "front", 78, 10, 1),
    ("voyages/seed-corn", "back", 146, 10, 1),
    ("winds/breeze", "front", 216, 10, 1),
    ("boats/puffin", "front", 221, 62, 1),
    ("boats/eider", "front", 253, 62, 1),
    ("isles/holm", "front", 292, 10, 1),
    ("isles/holm", "back", 332, 10, 1),
    ("reefs/reef", "front", 374, 16, 1),
    ("lamps/lamp", "front", 294, 56, 1),
    ("lamps/lamp", "back", 324, 56, 1),
    ("flags/tern/1", "front", 356, 58, 1),
    ("flags/tern/1", "back", 378, 58, 1),
    ("crates/timber", "front", 356, 80, 1),
    ("pearls/2", "front", 377, 79, 1),
    ("voyages/new-oars", "front", 427, 10, 1),
    ("log/1", "front", 434, 226, 0.38),
    ("sea/1", "front", 10, 106, 0.573),
    ("coast/1", "front", 224, 106, 0.633),
    ("quay/1", "front", 224, 214, 0.427),
    ("box/1", "front", 350, 212, 0.52),
]


def main() -> None:
    composed = compose_game(DOCS / "showcase", (), Report())
    designs = {design.id: design for design in designs_of(composed.components)}
    nodes = [Shape(rectangle(TABLE), "#efe9dc")]
    for name, side, left, top, scale in PLACES:
        face = getattr(designs[name], side)
        paper = [] if name.startswith("box") else [Shape(face.outline, "#ffffff")]
        nodes.append(Group((*paper, face.trimmed()), scaled(scale).then(moved(left, top))))
    (picture,) = render([Shot(Group(tuple(nodes)), TABLE, (3 * TABLE.width, 3 * TABLE.height))])
    picture.save(DOCS / "gallery.png", optimize=True)


if __name__ == "__main__":
    main()
