"""Lengths in a layout, and the box that they describe."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from generator.base import limits
from generator.base.diagnostics import Problem, Unusable
from generator.base.units import parse_length
from generator.graphics.drawing.geometry import Box

# The most that --bleed may ask for. Faces always have this much, so that bleed is no part of their hash.
BLEED = 10.0
AUTO = "auto"
_PLACING = ("inset", "left", "right", "width", "x", "top", "bottom", "height", "y")
# Spaces are otherwise passed over, which would make 24 of `2 4`. They may set off thousands.
_SEVERAL = re.compile(r"\d[.,]? ++(?!\d{3}\b)[.,]?\d")


class Length(NamedTuple):
    mm: float
    share: float = 0

    def of(self, whole: float) -> float:
        return self.mm + self.share * whole


@lru_cache(maxsize=4096)
def parse_measure(text: str, default_unit: str = "mm") -> Length:
    """`12`, `0.5in`, `50%` or a sum such as `50% - 3`."""
    if _SEVERAL.search(text):
        hint = "Give one, like 12, 0.5in or 50% - 3. Only `radius` takes a list, like [3, 3, 0, 0]."
        raise Unusable("bad-length", None, f"'{text}' is more than one length.", hint)
    mm = share = 0.0
    for term in re.split(r"(?<=[^\s+-])\s*(?=[+-])", text.strip()):
        term = term.replace(" ", "").replace("+-", "-").replace("--", "+")
        if term.endswith("%"):
            share += parse_length(term[:-1]) / 100
        else:
            mm += parse_length(term, default_unit)
    if abs(mm) > 2 * limits.PART_SIZE_MM or abs(share) > 100:
        raise Unusable(
            "bad-length", None, f"'{text}' is over the limit of {2 * limits.PART_SIZE_MM} mm.", "Lengths are in mm."
        )
    return Length(mm, share)


def parse_size(text: str) -> Length | str:
    return AUTO if text.strip().lower() == AUTO else parse_measure(text)


def _span(lengths: Sequence[Length | None], whole: float, inset: float) -> tuple[float, float]:
    start, end, size, middle = [each.of(whole) if each else None for each in lengths]
    if size is None:
        start = inset if start is None else start
        return start, whole - start - (inset if end is None else end)
    if start is not None:
        return start, size
    return (
        (whole - end - size, size) if end is not None else ((whole / 2 if middle is None else middle) - size / 2, size)
    )


def box_in(parent: Box, keys: Mapping[str, Any]) -> Box:
    """A side that isn't given stretches to the parent's; a size with no side is centred."""
    return parent if keys.keys().isdisjoint(_PLACING) else _box_in(parent, *map(keys.get, _PLACING))


@lru_cache(maxsize=1024)
def _box_in(parent: Box, all_round: Length | None, *sides: Length | None) -> Box:
    inset = all_round.of(min(parent.size)) if all_round else 0
    x, width = _span(sides[:4], parent.width, inset)
    y, height = _span(sides[4:], parent.height, inset)
    if width < -1e-6 or height < -1e-6:
        name, length, given = ("width", width, sides[2]) if width < height else ("height", height, sides[6])
        if given:
            raise Problem("no-room", None, f"This box has a {name} of {length:.3g} mm.", "Make it 0 or more.")
        message = f"This box has no room inside the {parent.size} around it."
        raise Problem("no-room", None, message, "Make its margins smaller, or give them in per cent.")
    return Box(parent.x + x, parent.y + y, max(0, width), max(0, height))


def with_bleed(box: Box, cut: Box | None) -> Box:
    """Carried on past the cut, on each side where it reaches it."""
    if cut is None:
        return box
    gaps = (box.x - cut.x, box.y - cut.y, cut.right - box.right, cut.bottom - box.bottom)
    return box.grown(*(max(0, BLEED + gap) if gap < 0.01 else 0 for gap in gaps))
