"""Redraws gallery.png and sheets.png from the showcase game."""

from docs.redraw.camera import PICTURES, faultless, on_table, photograph
from generator.graphics.drawing.geometry import Box, moved, scaled
from generator.graphics.drawing.nodes import Group
from generator.graphics.drawing.nodes import Path as Shape
from generator.kit.export.designs import designs_of
from generator.kit.on_show.parts import OnShow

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
SHEETS = [
    ("sell-sheet/1", "front", 10, 10, 1.094),
    ("cover/1", "front", 228, 10, 1),
    ("tally/1", "front", 398, 10, 0.81),
    ("set-up/1", "front", 228, 140, 1.15),
    ("tide/1", "front", 455, 160, 1),
    ("tide/2", "front", 455, 198, 1),
    ("tide/storm", "front", 455, 236, 1),
]


def redraw() -> None:
    composed = faultless("showcase")
    designs = {design.part.id: design for design in designs_of(composed.components, OnShow(composed))}
    for file, places in {"gallery.png": PLACES, "sheets.png": SHEETS}.items():
        nodes = []
        for name, side, left, top, scale in places:
            face = getattr(designs[name], side)
            paper = [] if name.startswith("box") else [Shape(face.outline, "#ffffff")]
            nodes.append(Group((*paper, face.trimmed()), scaled(scale).then(moved(left, top))))
        photograph(on_table(nodes, TABLE, "#efe9dc"), 3).save(PICTURES / file, optimize=True)
