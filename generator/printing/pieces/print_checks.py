"""What would spoil a face on paper: text near the cut, small type, poor contrast and coarse pictures."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import cast

from generator.base.colours import WHITE, contrast, over
from generator.base.diagnostics import Report, Severity
from generator.base.resources import TEMPLATES
from generator.base.units import POINTS_PER_MM
from generator.graphics.drawing.colour_at import Backdrop, Layers
from generator.graphics.drawing.geometry import IDENTITY, Box, Transform
from generator.graphics.drawing.nodes import Group, Image, Node, Text, leaves
from generator.graphics.text.style import SMALLEST_COMFORTABLE_PT
from generator.layout.blame import tell
from generator.layout.face import Face
from generator.layout.item_messages import ItemMessages, Message
from generator.layout.layouts import is_built_in
from generator.printing.pieces.hidden_text import hidden_text
from generator.printing.pieces.legibility import Effect, contrasts_through
from generator.printing.pieces.parts import Part

SAFE_MM = 3
_LONGEST_NAME = 40
_ROOMY_PT = 9
SMALLEST_PT = 6
LEAST_CONTRAST = 3  # WCAG's floor for large type and symbols.
LEAST_DPI = 200
Sample = tuple[float, str, str]
"""A contrast, with the colours of the ground and the letters."""


class PrintChecks:
    def __init__(self) -> None:
        self._backdrop = Backdrop()
        self._found: dict[Face, list[Message]] = {}

    def check(self, face: Face) -> list[Message]:
        if (found := self._found.get(face)) is None:
            found = self._found[face] = []
            self._add_findings(found, face, face.drawing, IDENTITY, [], ())
            found += hidden_text(face.drawing)
        return found

    def _add_findings(
        self,
        found: list[Message],
        face: Face,
        node: Group,
        transform: Transform,
        beneath: list[tuple[Node, Transform]],
        around: tuple[Effect, ...],
    ) -> None:
        if node.transform is not IDENTITY:
            transform = node.transform.then(transform)
        depth, scale = len(beneath), 1 if transform is IDENTITY else transform.scale
        if node.shadow or node.is_veiled:
            around = (*around, Effect(node, transform, depth))
        for child in node.children:
            if isinstance(child, Text):
                box = child.bounds if transform is IDENTITY else transform.box(child.bounds)
                found += _margin_findings(child, box, face)
                if child not in face.small_print:
                    found += _size_findings(child, scale)
                if node.ink != "low" and child.runs:
                    found += self._contrast_findings(child, box, transform, beneath, around)
                continue
            if isinstance(child, Group):
                if child.is_other_part:
                    for leaf, at in leaves(child, transform):
                        found += _resolution_findings(leaf, at.scale) if isinstance(leaf, Image) else ()
                elif not child.is_only_shapes:
                    self._add_findings(found, face, child, transform, beneath, around)
                if child.ink == "low":
                    continue
            elif isinstance(child, Image):
                found += _resolution_findings(child, scale)
            beneath.append((child, transform))
        del beneath[depth:]

    def _contrast_findings(
        self, text: Text, box: Box, transform: Transform, beneath: Layers, around: tuple[Effect, ...]
    ) -> Iterator[Message]:
        if around or text.gradient:
            ratio, ground, colour = _nearly_worst(contrasts_through(text, transform, beneath, around))
        elif text.stroke and contrast(text.colour, text.stroke) >= LEAST_CONTRAST:
            return
        else:
            grounds = self._backdrop.behind(text, box, transform, beneath)
            ratio, ground, colour = _on_grounds(text.colour, text.stroke, *grounds)
        if ratio < LEAST_CONTRAST:
            behind = "white" if ground == WHITE else ground
            message = f"Text in {colour} on {behind} is hard to read: its contrast is {ratio:.1f} to 1."
            hint = (
                f"Aim for {LEAST_CONTRAST} to 1 or more. Make one of them darker or lighter, or give the text a stroke."
            )
            # On a gradient or a picture, each card's words meet other colours, but one line of the layout mends all.
            topic = str(text.place) if text.place and not is_built_in(text.place) else ""
            yield Message("warning", "low-contrast", text.place, message, hint, topic=topic)


def _nearly_worst(samples: Iterable[Sample]) -> Sample:
    """One sample on an outline in the art is no fault."""
    in_order = sorted(samples)
    return in_order[len(in_order) // 4]


@lru_cache(maxsize=1024)
def _on_grounds(colour: str, stroke: str | None, *grounds: str) -> Sample:
    inks = colour, stroke or colour
    return _nearly_worst((max(contrast(over(ink, each), each) for ink in inks), each, colour) for each in grounds)


def check_low_ink(parts: Iterable[Part], redraw: Callable[[Node], Node], report: Report) -> None:
    """Low ink changes colours, so contrast is checked again. The rest was checked in full ink."""
    messages = ItemMessages()
    checks = PrintChecks()
    redrawn: dict[Face, Face] = {}
    for part in parts:
        for face in filter(None, (part.front, part.back)):
            if face not in redrawn:
                redrawn[face] = replace(face, drawing=cast(Group, redraw(face.drawing)))
            for finding in checks.check(redrawn[face]):
                if finding.code == "low-contrast":
                    tell(messages, finding, part.item, None, None)
    messages.report_to(report)


def _margin_findings(text: Text, box: Box, face: Face) -> Iterator[Message]:
    (x, y, width, height), (across, down) = box, face.size
    gap = min(x, y, across - (x + width), down - (y + height))
    if face.outline.verbs != "MLLLZ":
        gap = min(face.outline.distance(*at) * (1 if face.outline.contains(*at) else -1) for at in box.corners)
    if gap >= SAFE_MM - 0.05:
        return
    hint = f"Keep text {SAFE_MM} mm inside the edge, since printers and scissors drift."
    if gap < -0.05:
        yield Message("error", "text-cut-off", text.place, f"'{text.words[:30]}' runs over the cut.", hint)
    else:
        yield Message("warning", "text-near-cut", text.place, f"Text is within {SAFE_MM} mm of the cut.", hint)


def _size_findings(text: Text, scale: float) -> Iterator[Message]:
    points = text.size * scale * POINTS_PER_MM
    if points < SMALLEST_COMFORTABLE_PT - 0.01:
        hint = (
            f"Under {SMALLEST_COMFORTABLE_PT} pt is hard to read, and under {SMALLEST_PT} pt is refused. Aim for 9. "
            "If it is meant, as for a credit, give the element small_print: true."
        )
        severity: Severity = "error" if points < SMALLEST_PT - 0.01 else "warning"
        yield Message(severity, "small-type", text.place, f"Text is set in {points:.3g} pt.", hint)
    elif text.shrunk < 2 / 3 - 1e-6 and not _is_meant_to_shrink(text):
        hint = "It may look out of place beside the others. Shorten it, or give it a larger box or a smaller size."
        yield Message("note", "text-shrunk", text.place, "Text had to shrink by more than a third to fit.", hint)


def _is_meant_to_shrink(text: Text) -> bool:
    """Our own layouts ask for large type for a name, a number or a question, to fill whatever room it has."""
    is_ours = text.place is not None and os.path.abspath(text.place.file).startswith(str(TEMPLATES))  # noqa: PTH100
    return is_ours and (len(text.words) <= _LONGEST_NAME or text.size * POINTS_PER_MM >= _ROOMY_PT)


def _resolution_findings(image: Image, scale: float) -> Iterator[Message]:
    if image.raster.pixels:
        inches = [max(side * scale / 25.4, 1e-6) for side in image.bounds.size]
        dpi = min(pixels / side for pixels, side in zip(image.raster.pixels, inches, strict=True))
        if dpi < LEAST_DPI - 0.5:
            needed = " × ".join(f"{side * LEAST_DPI:.0f}" for side in inches)
            message = f"A picture prints at {dpi:.0f} dpi, and will look blurred under {LEAST_DPI}."
            yield Message("warning", "low-resolution", image.place, message, f"Use one of at least {needed} pixels.")
