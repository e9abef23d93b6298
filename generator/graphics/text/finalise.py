"""Step four: lines to positioned glyphs, and those to nodes. Text gets its colour here, and nowhere else."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.base.records import record
from generator.graphics.drawing.font import Font, Shaped
from generator.graphics.drawing.geometry import Box, box_around
from generator.graphics.drawing.nodes import Group, Node, Path, Text, TextRun
from generator.graphics.drawing.outline import polyline
from generator.graphics.text import scripts
from generator.graphics.text.breaking import Line
from generator.graphics.text.collect import Look
from generator.graphics.text.glyphs import coloured_glyphs, text_outline
from generator.graphics.text.prepare import ICON_EMS, Fragment, Lettering, Sort
from generator.graphics.text.shaping import shape, spaced

_SHARE = {"left": 0, "justify": 0, "centre": 0.5, "right": 1, "end": 1}
_SHARE_FROM_THE_RIGHT = {"left": 1, "justify": 1, "centre": 0.5, "right": 1, "end": 0}

DrawIcon = Callable[[str, Box, str], Node]
"""Given its name, its box and the colour of the text around it."""


@record
class Stretch:
    """Part of a line, in one font and look."""

    look: Look
    run: TextRun | None
    """None for an icon."""
    icon: str = ""
    area: Box = Box(0, 0, 0, 0)
    """Of the icon."""

    def box(self, em: float) -> Box:
        return _box_of(self.run, em * self.look.scale) if self.run else self.area


def _box_of(run: TextRun, size: float) -> Box:
    return Box(run.x, run.y - 0.7 * size, run.width, 0.7 * size)


def share_of(align: str, right_to_left: bool) -> float:
    """How much of a line's spare room lies to its left. `left` is the side on which its paragraph starts."""
    return (_SHARE_FROM_THE_RIGHT if right_to_left else _SHARE)[align]


def can_justify(line: Line) -> bool:
    is_unspaced = any(scripts.UNSPACED.match(each.text) for word in line.words for each in word.fragments)
    return not line.is_last and (is_unspaced or any(word.space for word in line.words[1:]))


def stretches(line: Line, x: float, y: float, em: float, cap: float, spare: float = 0) -> list[Stretch]:
    """From left to right. `cap` is the height of capitals, and `spare` the room that the gaps take up, in ems."""
    if not line.words:
        return []
    # With the spaces, but for one at the start.
    fragments = [*line.words[0].fragments]
    for word in line.words[1:]:
        fragments += word.pieces
    if spare:
        fragments = _justified(fragments, spare)
    known, sorts = fragments[0].lettering.runs, tuple([each.sort for each in fragments])
    placed: list[Stretch] = []
    at = 0.0
    for lettering, font, members, spaces in known.get(sorts) or known.setdefault(sorts, _runs(sorts)):
        look, width, shapes, text, manner = lettering.look, 0.0, [], [], ""
        for index in members:
            each = fragments[index]
            shaped = spaces.get(index, each.shaped) if spaces else each.shaped
            shapes.append(shaped)
            text.append(shaped.text)
            width += each.width
            manner += shaped.manner
        if font is None:
            size = em * look.scale
            area = Box(x + at * em, y - (cap + ICON_EMS) * size / 2, shaped.width * size, ICON_EMS * size)
            placed.append(Stretch(look, None, each.text, area))
        elif sorts[members[0]].space is None or look.underline or look.strike:
            typed = "".join(text[::-1] if lettering.level % 2 else text)
            run = TextRun(font, typed, x + at * em, y - look.rise * em, width * em, tuple(shapes), manner)
            placed.append(Stretch(look, run))
        at += width
    return placed


def _justified(fragments: list[Fragment], spare: float) -> list[Fragment]:
    """The spaces widen. In Japanese or Thai, all the characters move apart."""
    if any(scripts.UNSPACED.match(each.text) for each in fragments):
        extra = spare / max(1, sum([len(each.shaped.clusters()) for each in fragments]) - 1)
        return [_widened(each, extra) for each in fragments]
    extra = spare / max(1, sum([each.text == " " for each in fragments]))
    return [_widened(each, extra) if each.text == " " else each for each in fragments]


def _widened(fragment: Fragment, ems: float) -> Fragment:
    if not fragment.font:
        return fragment
    lettering = fragment.lettering
    return lettering.fragment(fragment.font, fragment.text, spaced(fragment.shaped, ems / lettering.look.scale))


class _Run(NamedTuple):
    lettering: Lettering
    font: Font | None
    members: list[int]
    """The places of its fragments in the line, from left to right."""
    spaces: dict[int, Shaped]
    """Those that were of another font, in its own."""


def _runs(sorts: Sequence[Sort]) -> list[_Run]:
    """From left to right. Words in one font and look, with a space between them, make one run."""
    runs: list[_Run] = []
    for at in scripts.visual_order([each.lettering.level for each in sorts]):
        each = sorts[at]
        if len(runs) > 1 and each.font and (space := sorts[between := runs[-1].members[0]]).space is not None:
            last = sorts[runs[-2].members[-1]]
            is_alike = last.font is each.font and _is_alike(last, each) and _is_alike(space, each)
            own = None if space.font is each.font or not is_alike else shape(each.font, " ")
            if is_alike and (not own or own.width == space.space or each.is_complex):
                runs.pop()
                runs[-1].members.extend((between, at))
                if own:
                    runs[-1].spaces[between] = spaced(own, space.space - own.width)
                continue
        runs.append(_Run(each.lettering, each.font, [at], {}))
    return runs


def _is_alike(one: Sort, other: Sort) -> bool:
    """But for their fonts."""
    first, second = one.lettering, other.lettering
    return first is second or (first.level == second.level and first.look[3:] == second.look[3:])


def nodes(placed: Sequence[Stretch], like: Text, draw_icon: DrawIcon) -> list[Node]:
    """`like` is the whole text without its runs. Each change of colour or size starts another Text."""
    em, texts, glyphs, others = like.size, [], list[Node](), list[Node]()
    alike: list[tuple[tuple[str, float], list[TextRun]]] = []
    for each in placed:
        look, run = each.look, each.run
        if not run:
            others.append(draw_icon(each.icon, each.area, _colour(look.colour, like)))
        else:
            if not alike or alike[-1][0] != (look.colour, look.scale):
                alike.append(((look.colour, look.scale), []))
            alike[-1][1].append(run)
            if look.underline:
                size = em * look.scale
                line = polyline((run.x, run.y + 0.15 * size), (run.x + run.width, run.y + 0.15 * size))
                others.append(Path(line, stroke=_colour(look.colour, like), width=0.05 * size, cap="butt"))
        if look.strike:
            others.append(_line_through(each, like))
    for (colour, scale), own in alike:
        bounds = like.bounds if len(alike) == 1 else box_around([_box_of(run, em * scale) for run in own])
        runs = tuple(own)
        text = Text(runs, em * scale, _colour(colour, like), bounds, like.stroke, like.width, like.place, like.shrunk)
        texts.append(text)
        glyphs += [picture for run in runs if run.font.is_coloured for picture in coloured_glyphs(run, text)]
    if len(texts) > 1 and like.stroke:
        return [*map(halo, texts), *(replace(text, width=0) for text in texts), *glyphs, *others]
    return [*(texts or [like]), *glyphs, *others]


def _line_through(stretch: Stretch, like: Text) -> Path:
    box, size = stretch.box(like.size), like.size * stretch.look.scale
    y = box.y + 0.6 * box.height
    line = polyline((box.x, y), (box.x + box.width, y))
    return Path(line, stroke=_colour(stretch.look.colour, like), width=0.07 * size, cap="butt")


def halo(text: Text) -> Node:
    """Its stroke alone, to lie under all the parts of a text, so that none covers its neighbour."""
    return Group((Path(text_outline(text), stroke=text.stroke, width=text.width),), ink="full")


def _colour(own: str, like: Text) -> str:
    """A span's own colour fades with the rest."""
    return (own if len(own) > 7 else own + like.colour[7:]) if own else like.colour
