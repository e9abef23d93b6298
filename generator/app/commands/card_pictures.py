"""The cards that a simulation's findings name, as they are printed."""

from collections.abc import Collection

from generator.base.diagnostics import Problem, Report
from generator.graphics.render.svg import SvgWriter
from generator.kit.composing import compose_loaded
from generator.play.loading import Loaded
from generator.playtest.reports.balance import Pictures
from generator.rulebook.figures import Easel


def card_pictures(loaded: Loaded, ids: Collection[str]) -> Pictures:
    """A fault in a layout is for `build` to report. Here it only costs the pictures."""
    try:
        composed = compose_loaded(loaded, Report())
    except Problem:
        return Pictures()
    easel, writer, drawn = Easel(composed.studio, composed.parts), SvgWriter(), {}
    for id in ids:
        for part in easel.parts_of.get(id, [])[:1]:
            box = part.front.box
            drawn[id] = writer.picture(easel.part(part.id, box), box.inset(-0.4), part.item.name)
    return Pictures(drawn, writer.definitions())
