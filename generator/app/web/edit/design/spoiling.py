"""What a new size or shape has done to a set's layouts, found by comparing where each element was drawn."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.app.web.edit.reading import Reading
from generator.graphics.drawing.geometry import IDENTITY, Box, Transform
from generator.layout.face import Face
from generator.layout.tracing import Trace

_SLACK_MM = 0.3
_NOTICED_SHARE = 0.15
_CONTENTS = ("text", "picture", "icon", "qr", "table")
_MOST_PARTS = 200
_MOST_TOLD = 8
Names = tuple[str, ...]


class _Placed(NamedTuple):
    box: Box
    is_placed_by_hand: bool
    """A stack keeps what it holds apart by itself."""
    is_content: bool
    """Words or a picture, as against what frames them."""
    is_solid: bool


def spoilt(set_name: str, before: Reading, after: Reading) -> dict[str, object]:
    """For the page: each harm once, with the first card that shows it."""
    found: dict[tuple[str, str], dict[str, object]] = {}
    items = after.composed.game.sets[set_name].items if after.composed else ()
    for item in items[:_MOST_PARTS]:
        old, new = before.parts.get(item.id), after.parts.get(item.id)
        sides = (("front", old.front, new.front), ("back", old.back, new.back)) if old and new else ()
        for side, was, now in sides:
            for element, words in _harms(was, now) if was and now else ():
                found.setdefault((side, words), {"item": item.id, "side": side, "element": element, "words": words})
    known = {each.message for each in before.report}
    faults = [each.message for each in after.report if each.severity != "note" and each.message not in known]
    return {"spoilt": list(found.values())[:_MOST_TOLD], "faults": faults}


def _harms(before: Face, after: Face) -> Iterator[tuple[Names, str]]:
    was, now = _placed(before.traces), _placed(after.traces)
    both = [path for path in now if path in was]
    fitted = [path for path in both if before.box.contains(was[path].box, _SLACK_MM)]
    for path in _outermost([path for path in fitted if not after.box.contains(now[path].box, _SLACK_MM)]):
        yield path, f"'{path[-1]}' now runs off the edge."
    by_hand = [path for path in both if now[path].is_placed_by_hand]
    for at, under in enumerate(by_hand):
        above = [path for path in by_hand[at + 1 :] if now[path].is_solid and path[: len(under)] != under]
        covered = {path: (_covered(was[under], was[path]), _covered(now[under], now[path])) for path in above}
        covering = [path for path, (old, new) in covered.items() if new - old > _NOTICED_SHARE]
        for over in _outermost(covering) if now[under].is_content else ():
            yield over, f"'{over[-1]}' now lies over '{under[-1]}'."
        for over in [path for path, (old, new) in covered.items() if old and not new and path[:-1] == under[:-1]]:
            yield over, f"'{over[-1]}' has come away from '{under[-1]}'."


def _outermost(paths: list[Names]) -> list[Names]:
    return [path for path in paths if not any(path[:length] in paths for length in range(len(path)))]


def _covered(under: _Placed, over: _Placed) -> float:
    """The share of the one that the other lies on."""
    width = min(under.box.right, over.box.right) - max(under.box.x, over.box.x)
    height = min(under.box.bottom, over.box.bottom) - max(under.box.y, over.box.y)
    return width * height / (under.box.width * under.box.height) if min(width, height) > _SLACK_MM else 0


def _placed(
    traces: Sequence[Trace], path: Names = (), outer: Transform = IDENTITY, is_stacked: bool = False
) -> dict[Names, _Placed]:
    found = {}
    for trace in traces:
        own, sort = (*path, trace.element.name), trace.element.sort
        if trace.node and sort != "pattern" and not trace.element.repeat:
            box = outer.box(trace.node.bounds if sort == "text" else trace.box)
            found[own] = _Placed(
                box, not is_stacked, sort in _CONTENTS, sort in _CONTENTS or bool(trace.keys.get("fill"))
            )
            found |= _placed(
                trace.inside, own, trace.transform.then(outer), is_stacked or bool(trace.keys.get("stack"))
            )
    return found
