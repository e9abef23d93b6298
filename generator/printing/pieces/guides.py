"""Lines to cut and fold along. Cuts are solid, and folds are dashed."""

from generator.base.colours import INK, WHITE
from generator.graphics.drawing.nodes import Group, Path
from generator.graphics.drawing.outline import Outline
from generator.graphics.text.style import TextStyle

NOTE = TextStyle(size=7, wrap=False)


def cut_line(outline: Outline) -> Path:
    return Path(outline, stroke=INK, width=0.15)


def visible_on_any_ground(outline: Outline, dash: tuple[float, ...] = ()) -> Group:
    halo = Path(outline, stroke=WHITE, width=0.5, cap="butt", dash=dash)
    return Group((halo, Path(outline, stroke=INK, width=0.15, cap="butt", dash=dash)))


def fold_line(outline: Outline) -> Group:
    return visible_on_any_ground(outline, dash=(1.5, 1.5))
