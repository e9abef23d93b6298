"""Keys that do nothing where they stand. Released layouts may hold them, so they are only noted."""

from collections.abc import Iterator
from contextlib import suppress

from generator.base.diagnostics import Problem, Report
from generator.content.tree import Map, Scalar, key_place
from generator.layout.measures import parse_measure

_SIZE_ALONG = {"down": "height", "columns": "height", "across": "width", "rows": "width"}
_LIMITS = ("min_width", "max_width", "min_height", "max_height")
_OF_A_HOLDER = {
    "stack": "It arranges the elements under `draw`. To set repeats side by side, write rows: 1.",
    "padding": "It is the room round the elements under `draw`. To move this one in, write box: {inset: 2}.",
    "clip": "It cuts the elements under `draw` to this one's shape.",
}


def note_idle_keys(holder: Map, report: Report, may_be_skipped: bool = False) -> None:
    """In all that a layout or an element holds."""
    inside = holder.get("draw")
    for name, keys in inside.items() if isinstance(inside, Map) else ():
        if not isinstance(keys, Map):
            continue
        for key, hint in _idle(keys, holder):
            # One that comes from the layout that is extended may be needed there.
            if _is_given(keys, key) and (place := key_place(keys, key)).file == keys.place.file:
                report.note("unused-key", place, f"'{key}' does nothing to '{name}'.", hint)
        is_optional = may_be_skipped or "when" in keys or "repeat" in keys
        if isinstance(box := keys.get("box"), Map):
            # A width or height below 0 is an error once it is drawn.
            for key in (*_LIMITS, "width", "height") if is_optional else _LIMITS:
                if key in box and _is_negative(str(box[key])):
                    message = f"The {key} of '{name}' is less than 0."
                    report.note("bad-length", box[key].place, message, "Remove the minus sign.")
        note_idle_keys(keys, report, is_optional)


def _idle(keys: Map, holder: Map) -> Iterator[tuple[str, str]]:
    """Each key that would do nothing if it were given, with a hint."""
    if "draw" not in keys:
        yield from _OF_A_HOLDER.items()
    is_divided = "repeat" in keys and "grid" not in keys and ("columns" in keys or "rows" in keys)
    if not (_is_given(keys, "stack") or is_divided):
        yield "gap", "It is for an element that has a `stack`, or a `repeat` with `rows` or `columns`."
    if "repeat" not in keys and "grid" not in keys:
        yield from ((key, "It is for a `grid` or a `repeat`.") for key in ("columns", "rows"))
    size, box = _SIZE_ALONG.get(str(holder.get("stack")).strip().lower(), ""), keys.get("box")
    if not _is_given(holder, "stack"):
        yield "grow", "It is for an element in a stack. Give the one that holds it `stack: down` or `stack: across`."
    elif isinstance(box, Map) and _is_given(box, size) and "{" not in box[size]:
        yield "grow", f"It has a {size} of its own. Remove one or the other."


def _is_given(keys: Map, key: str) -> bool:
    return isinstance(value := keys.get(key), Scalar) and bool(value.strip())


def _is_negative(text: str) -> bool:
    """However large the box that it lies in."""
    with suppress(Problem):
        return "-" in text and min(length := parse_measure(text)) < 0 and max(length) <= 0
    return False
