"""A QR code as one path on its own ground, which includes the margin that scanners need."""

import math
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from generator.base import limits
from generator.base.colours import WHITE, contrast, luminance, over, with_opacity
from generator.base.diagnostics import Place, Problem
from generator.graphics.drawing.geometry import Box, Transform
from generator.graphics.drawing.nodes import Group, Node, Path
from generator.graphics.drawing.outline import Outline, joined, rectangle
from generator.graphics.drawing.paint import Paint
from generator.graphics.drawing.recolouring import repainted
from generator.layout.item_messages import Message
from generator.layout.paint.gradients import Blend, laid_over

_MARGIN = 4  # In modules, as ISO 18004 asks.
_SMALLEST_MODULE_MM = 0.35  # Four dots at 300 dpi.
_LEAST_CONTRAST = 4
_BLACK = "#000000"


@lru_cache(maxsize=256)
def _modules(text: str) -> tuple[Outline, int]:
    """The dark ones, each a unit square; and the side of the whole, with its margin."""
    if len(text.encode(errors="replace")) > limits.QR_BYTES:
        message = f"The text of a QR code is over the limit of {limits.QR_BYTES} bytes."
        raise Problem("bad-value", None, message, "Put it on a web page, and give the code that page's address.")
    import segno  # Most games have no code.

    # Unless told that it is UTF-8, a scanner has to guess.
    matrix = segno.make_qr(text, error="m", encoding=None if text.isascii() else "utf-8", eci=not text.isascii()).matrix
    runs = ((y, *run.span()) for y, row in enumerate(matrix) for run in re.finditer(b"\x01+", bytes(row)))
    outline = joined(rectangle(Box(_MARGIN + start, _MARGIN + y, end - start, 1)) for y, start, end in runs)
    return outline, len(matrix) + 2 * _MARGIN


def qr_code(keys: Mapping[str, Any], box: Box) -> Node:
    """Its ground is always solid, whatever lies behind. In low ink it is plain black on white."""
    modules, count = _modules(keys["qr"].strip())
    side, whole = min(box.size), Box(0, 0, count, count)
    if side < 1:
        raise Problem("no-room", None, "There is no room for the QR code.", "Give it a larger box.")

    def drawn(ground: Paint | None, ink: Paint | None) -> tuple[Path, Path]:
        return Path(rectangle(whole), ground), Path(modules, ink)

    ground = repainted(laid_over(keys.get("fill"), whole) or WHITE, lambda colour: over(colour, WHITE))
    chosen = drawn(ground, laid_over(keys.get("colour", _BLACK), whole.inset(_MARGIN)))
    inks = Group(chosen, ink="full", opacity=keys.get("opacity", 1)), Group(drawn(WHITE, _BLACK), ink="low")
    x, y = box.centre
    return Group(inks, Transform(side / count, 0, 0, side / count, x - side / 2, y - side / 2))


def qr_findings(keys: Mapping[str, Any], box: Box, place: Place) -> Iterator[Message]:
    if min(box.size) < 1 or len(keys["qr"].strip().encode(errors="replace")) > limits.QR_BYTES:
        return
    needed = _modules(keys["qr"].strip())[1] * _SMALLEST_MODULE_MM
    if min(box.size) < needed:
        text = f"A QR code of {min(box.size):.3g} mm is too small to scan."
        hint = f"Make its box at least {math.ceil(needed)} mm each way, or shorten its text."
        yield Message("warning", "qr-too-small", place, text, hint)
    grounds = [over(colour, WHITE) for colour in _colours(keys.get("fill") or WHITE)]
    inks = [with_opacity(colour, keys.get("opacity", 1)) for colour in _colours(keys.get("colour", _BLACK))]
    pairs = [(over(ink, ground), ground) for ink in inks for ground in grounds]
    is_faint = any(luminance(ink) > luminance(on) or contrast(ink, on) < _LEAST_CONTRAST for ink, on in pairs)
    if is_faint:
        yield faint_code(place)


def faint_code(place: Place) -> Message:
    hint = "Give it a dark `colour` on a light `fill`, with no opacity, fade or mask."
    return Message("warning", "qr-too-faint", place, "This QR code may not scan.", hint)


def _colours(paint: str | Blend) -> list[str]:
    return [paint] if isinstance(paint, str) else [colour for _, colour in paint.stops]
