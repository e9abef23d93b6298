"""Step four: lines to positioned glyphs, and those to nodes. Text gets its colour here, and nowhere else."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from generator.graphics.drawing.font import Font
from generator.graphics.drawing.geometry import Box, box_around
from generator.graphics.drawing.nodes import Group, Node, Path, Text, TextRun
from generator.graphics.drawing.outline import polyline
from generator.graphics.text import scripts
from generator.graphics.text.breaking import Line
from generator.graphics.text.collect import Look
from generator.graphics.text.glyphs import coloured_glyphs, text_outline
from generator.graphics.text.prepare import ICON_EMS, Fragment
from generator.graphics.text.shaping import shape, spaced

_SHARE = {"left": 0, "justify": 0, "centre": 0.5, "right": 1, "end": 1}
_SHARE_FROM_THE_RIGHT = {"left": 1, "justify": 1, "centre": 0.5, "right": 1, "end": 0}

DrawIcon = Callable[[str, Box, str], Node]
"""Given its name, its box and the colour of the text around it."""


class Stretch(NamedTuple):
    """Part of a line, in one font and look."""

    look: Look
    run: TextRun | None
    """None for an icon."""
    icon: str = ""
    area: Box = Box(0, 0, 0, 0)
    """Of the icon."""

    def box(self, em: float) -> Box:
        size = em * self.look.scale
        return Box(self.run.x, self.run.y - 0.7 * size, self.run.width, 0.7 * size) if self.run else self.area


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
    placed: list[Stretch] = []
    at = 0.0
    for group in _runs(_ordered(line, spare)):
        lettering, font, name, shaped, _ = group[0]
        look, width = lettering.look, sum([each.width for each in group])
        if font is None:
            size = em * look.scale
            area = Box(x + at * em, y - (cap + ICON_EMS) * size / 2, shaped.width * size, ICON_EMS * size)
            placed.append(Stretch(look, None, name, area))
        elif name != " " or look.underline or look.strike:
            texts = [each.shaped.text for each in group]
            text, own = "".join(texts[:: -1 if lettering.level % 2 else 1]), tuple([each.shaped for each in group])
            manner = "".join([each.manner for each in own])
            placed.append(Stretch(look, TextRun(font, text, x + at * em, y - look.rise * em, width * em, own, manner)))
        at += width
    return placed


def _ordered(line: Line, spare: float) -> list[Fragment]:
    """With the spaces, widened to justify the line. In Japanese or Thai, all its characters move apart."""
    fragments = list(line.words[0].fragments)
    for word in line.words[1:]:
        fragments += (word.space, *word.fragments) if word.space else word.fragments
    if spare and any(scripts.UNSPACED.match(each.text) for each in fragments):
        extra = spare / max(1, sum([len(each.shaped.clusters()) for each in fragments]) - 1)
        fragments = [_widened(each, extra) for each in fragments]
    elif spare:
        extra = spare / max(1, sum([each.text == " " for each in fragments]))
        fragments = [_widened(each, extra) if each.text == " " else each for each in fragments]
    levels = [each.lettering.level for each in fragments]
    return [fragments[at] for at in scripts.visual_order(levels)] if any(levels) else fragments


def _widened(fragment: Fragment, ems: float) -> Fragment:
    if not fragment.font:
        return fragment
    scale = fragment.lettering.look.scale
    shaped = spaced(fragment.shaped, ems / scale)
    return fragment._replace(shaped=shaped, width=shaped.width * scale)


def _runs(fragments: Sequence[Fragment]) -> list[list[Fragment]]:
    """Words in one font and look, with a space between them, make one run."""
    runs: list[list[Fragment]] = []
    for each in fragments:
        if len(runs) > 1 and each.font and runs[-1][0].text == " ":
            last, space = runs[-2][-1], runs[-1][0]
            if last.font is each.font and _is_alike(last, each) and (own := _space_in(each.font, space, each)):
                runs.pop()
                runs[-1] += own, each
                continue
        runs.append([each])
    return runs


def _is_alike(one: Fragment, other: Fragment) -> bool:
    """But for their fonts."""
    first, second = one.lettering, other.lettering
    return first is second or (first.level == second.level and first.look[3:] == second.look[3:])


def _space_in(font: Font, space: Fragment, word: Fragment) -> Fragment | None:
    """The space as one of this font's, if it can be."""
    if not _is_alike(space, word):
        return None
    if space.font is font:
        return space
    own = shape(font, " ")
    if own.width != space.shaped.width and not scripts.COMPLEX.search(word.text):
        return None
    return space._replace(font=font, shaped=spaced(own, space.shaped.width - own.width))


def nodes(placed: Sequence[Stretch], like: Text, draw_icon: DrawIcon) -> list[Node]:
    """`like` is the whole text without its runs. Each change of colour or size starts another Text."""
    em, texts, others = like.size, [], list[Node]()
    lettered = [each for each in placed if each.run]
    for (colour, scale), alike in groupby(lettered, lambda each: (each.look.colour, each.look.scale)):
        own = list(alike)
        bounds = like.bounds if len(own) == len(lettered) else box_around([each.box(em) for each in own])
        runs = tuple([each.run for each in own if each.run])
        text = Text(runs, em * scale, _colour(colour, like), bounds, like.stroke, like.width, like.place, like.shrunk)
        texts.append(text)
        others += [picture for run in runs if run.font.is_coloured for picture in coloured_glyphs(run, text)]
    for each in placed:
        if not each.run:
            others.append(draw_icon(each.icon, each.area, _colour(each.look.colour, like)))
        elif each.look.underline:
            size, run = em * each.look.scale, each.run
            line = polyline((run.x, run.y + 0.15 * size), (run.x + run.width, run.y + 0.15 * size))
            others.append(Path(line, stroke=_colour(each.look.colour, like), width=0.05 * size, cap="butt"))
        if each.look.strike:
            others.append(_line_through(each, like))
    if len(texts) > 1 and like.stroke:
        return [*map(halo, texts), *(replace(text, width=0) for text in texts), *others]
    return [*(texts or [like]), *others]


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
