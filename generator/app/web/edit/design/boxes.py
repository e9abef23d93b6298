"""Moving the edges of an element's box, in the terms in which it was written."""

import re
from collections.abc import Mapping

from generator.base.units import MM_PER_UNIT, Size
from generator.content.quoting.values import is_template
from generator.layout.measures import parse_measure

AXES = (("left", "right", "width", "x"), ("top", "bottom", "height", "y"))
_LAST_TERM = re.compile(
    r'(?P<head>.*?)(?P<sign>[+-]?\s*)(?P<number>\d+(?:[.,]\d*)?|[.,]\d+)(?P<unit>\s*(?:mm|cm|in|"|pt|px|%|))'
)
_PLACES = {"in": 4, '"': 4, "cm": 3}
_UNSEEN = 0.005


def shifted(written: str, by: float, whole: float) -> str:
    """`0.5in` stays in inches, and `40%` in per cent of `whole`. A quote stays, with a length added after it."""
    term = _LAST_TERM.fullmatch(written.strip().lower())
    head = written.strip()[: len(term["head"])] if term else ""
    if not term or (head and not term["sign"].strip()) or (head.count("{{") > head.count("}}")):
        return f"{written} {'-' if by < 0 else '+'} {_figure(abs(by))}"
    unit = term["unit"].strip()
    old = float(term["number"].replace(",", ".")) * (-1 if "-" in term["sign"] else 1)
    new = old + by / (max(whole, 0.01) / 100 if unit == "%" else MM_PER_UNIT[unit])
    number = _figure(abs(new), _PLACES.get(unit, 2)).replace(".", "," if "," in term["number"] else ".")
    suffix = written.strip()[term.start("unit") :]
    if not head:
        return "-" * (new < 0 and number != "0") + number + suffix
    return head.rstrip() if number == "0" else f"{head}{'-' if new < 0 else '+'}{term['sign'][1:]}{number}{suffix}"


def _figure(number: float, places: int = 2) -> str:
    return f"{number:.{places}f}".rstrip("0").rstrip(".")


def box_changes(
    box: Mapping[str, str],
    edges: tuple[float, ...],
    size: Size,
    parent: Size,
    stacked_axis: int | None = None,
    line_up: str = "centre",
) -> dict[str, str]:
    """The keys to write, when the left, top, right and bottom edges move by these mm. `size` is what it had."""
    changes = {}
    for axis, (start, end, length, middle) in enumerate(AXES):
        first, last, whole = edges[axis], edges[axis + 2], parent[axis]
        if length not in box:
            moves = {start: first, end: -last}
        elif axis == stacked_axis:
            moves = {length: last - first}
        else:
            # With no side of its own, it lies where its stack lines it up.
            lined_up = {"start": start, start: start, "end": end, end: end}.get(line_up, middle)
            side = next((key for key in (start, end, middle) if key in box), lined_up)
            moves = {length: last - first, side: {start: first, end: -last, middle: (first + last) / 2}[side]}
        for key, by in moves.items():
            if abs(by) >= _UNSEEN:
                written = box.get(key, "50% + 0" if key == middle else _inset(box, parent))
                changes[key] = shifted(_figure(size[axis]) if written.strip().lower() == "auto" else written, by, whole)
    return changes


def without_idle_limits(box: Mapping[str, str]) -> dict[str, str]:
    """A size that is fixed may have no least or greatest."""
    fixed = [size for _, _, size, _ in AXES if box.get(size) and box[size].strip().lower() != "auto"]
    idle = {f"{end}_{size}" for size in fixed for end in ("min", "max") if not is_template(box[size])}
    return {key: value for key, value in box.items() if key not in idle}


def _inset(box: Mapping[str, str], parent: Size) -> str:
    """An inset's per cent is of the shorter side, and a side's is not."""
    inset = box.get("inset", "0")
    return _figure(parse_measure(inset).of(min(parent))) if "%" in inset and not is_template(inset) else inset
