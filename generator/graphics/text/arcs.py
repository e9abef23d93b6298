"""One line of text along an arc."""

from dataclasses import replace
from math import asin, cos, degrees, inf, pi, sin

from generator.base.diagnostics import Place
from generator.base.units import MM_PER_POINT
from generator.graphics.drawing.font import Shaped
from generator.graphics.drawing.geometry import Box, moved, turned
from generator.graphics.drawing.nodes import Group, Node, Text
from generator.graphics.text.finalise import Stretch, halo, nodes, share_of, stretches
from generator.graphics.text.passage import Passage

_MARGIN_EMS = 0.25


def along_arc(passage: Passage, box: Box, points: float, place: Place | None) -> Node | None:
    """None if it doesn't fit. In a square box the arc is the circle that fills it; in a flat one it spans the box."""
    em, cap = points * MM_PER_POINT, passage.font.cap_height
    row, *more = passage.rows(Box(0, 0, inf, inf), points)
    thickness = (cap + 2 * _MARGIN_EMS) * em
    rise = box.height - thickness
    if more or rise <= 0 or box.width <= 2 * thickness:
        return None
    half = box.width / 2
    outer = half if rise >= half else (half**2 + rise**2) / (2 * rise)
    sweep = 2 * asin(min(1, half / outer)) if rise < half else 2 * pi - 2 * em / outer if box.height >= 2 * half else pi
    # Letters are spaced along their inner edge, where they are closest.
    is_top, inner = passage.typography.arc == "top", outer - (cap + _MARGIN_EMS) * em
    baseline, spaced_on = (inner, inner) if is_top else (inner + cap * em, inner + cap * em / 2)
    spare = sweep * spaced_on - row.line.width * em
    if spare < 0:
        return None
    start = -sweep * spaced_on / 2 + spare * share_of(passage.style.align, row.right_to_left)
    side, (x, _) = 1 if is_top else -1, box.centre
    y = box.y + outer if is_top else box.bottom - outer
    halos: list[Node] = []
    letters: list[Node] = []
    for whole in stretches(row.line, start, 0, em, cap):
        for part in _clusters(whole, em):
            area = part.box(em)
            angle = area.centre[0] / spaced_on
            to_origin = moved(-area.centre[0], 0).then(turned(side * degrees(angle)))
            transform = to_origin.then(moved(x + baseline * sin(angle), y - side * baseline * cos(angle)))
            drawn = nodes([part], passage.blank(area, points, place), passage.draw_icon)
            if isinstance(drawn[0], Text) and drawn[0].stroke:
                halos.append(Group((halo(drawn[0]),), transform))
                drawn[0] = replace(drawn[0], width=0)
            letters.append(Group(tuple(drawn), transform))
    return Group((*halos, *letters))


def _clusters(stretch: Stretch, em: float) -> list[Stretch]:
    if not (run := stretch.run):
        return [stretch]
    parts, x = [], run.x
    for glyphs in (cluster for shaped in run.shapes for cluster in shaped.clusters()):
        shaped = Shaped(glyphs[0].text, glyphs, sum([glyph.advance + glyph.kern for glyph in glyphs]))
        width = shaped.width * em * stretch.look.scale
        parts.append(Stretch(stretch.look, run._replace(text=shaped.text, x=x, width=width, shapes=(shaped,))))
        x += width
    return parts
