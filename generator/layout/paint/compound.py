"""Values with several parts, such as `fill: {from: navy, to: white}`.

Each part is a key of its own, such as `fill.from`, so it is quoted, checked and blamed as any other. They are put
together again once an item's values are known.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from generator.base.colours import INK
from generator.base.diagnostics import Problem, choices
from generator.content.tree import Map, Scalar, Seq, Tree, key_place
from generator.layout.keys import CORNER_KEYS, FADE_KEYS, GRADIENT_KEYS, KEYS, SHADOW_KEYS, Key
from generator.layout.measures import Length
from generator.layout.paint.gradients import Blend, Stop, spaced
from generator.layout.shapes import Corners

Keys = dict[str, Any]

PARTS: Mapping[str, Mapping[str, Key]] = {
    **dict.fromkeys(("fill", "stroke", "colour"), GRADIENT_KEYS),
    **dict.fromkeys(("shadow", "glow"), SHADOW_KEYS),
    "radius": CORNER_KEYS,
    "fade": FADE_KEYS,
}
_GRADIENT = "Write it like {from: navy, to: white}, or {stops: [red, gold 30%, blue]}."


def parts_of(name: str, value: Tree, written_as: str = "") -> Iterator[tuple[str, Key, Scalar]]:
    """For a key in `PARTS`, whose value may also be one word."""
    known, called = PARTS[name], written_as or name
    if isinstance(value, Scalar):
        yield name, KEYS[name], value
    elif isinstance(value, Seq):
        if name != "radius":
            hint = _GRADIENT if known is GRADIENT_KEYS else f"Its names are: {', '.join(known)}."
            raise Problem("bad-value", value.place, f"'{called}' must be one value, or names and values.", hint)
        if len(value) != len(known):
            hint = "Go clockwise from the top left, like radius: [3, 3, 0, 0]."
            raise Problem("bad-value", value.place, "A list of radii must have one for each of four corners.", hint)
        for corner, each in zip(known, value, strict=True):
            yield f"{name}.{corner}", known[corner], _one(each, name)
    else:
        yield from _named_parts(name, value, called)


def _named_parts(name: str, value: Map, called: str) -> Iterator[tuple[str, Key, Scalar]]:
    known, colours = PARTS[name], 0
    if not value or any(str(key).startswith("{") for key in value):
        raise Problem("bad-value", value.place, f"'{called}' has no value.", "If it starts with {{, put it in quotes.")
    for written, each in value.items():
        part = "colour" if written == "color" else written.replace(" ", "_").replace("-", "_")
        if part not in known:
            message = f"'{written}' is not a key of '{called}'."
            raise Problem("unknown-key", key_place(value, written), message, choices(written, known))
        if part == "stops" and isinstance(each, Seq):
            yield from ((f"{name}.stops.{n}", known[part], _one(stop, part)) for n, stop in enumerate(each))
            colours += len(each)
        else:
            yield f"{name}.{part}", known[part], _one(each, part)
            colours += {"from": 1, "to": 1, "stops": 2}.get(part, 0)
        if known is GRADIENT_KEYS and part in ("from", "to", "stops") and each == "":
            hint = 'A colour that starts with # needs quotes, like "#C23B22".'
            raise Problem("bad-colour", key_place(value, written), f"'{part}' is blank.", hint)
    if known is GRADIENT_KEYS and colours < 2:
        raise Problem("bad-value", value.place, "A gradient needs two colours or more.", _GRADIENT)


def _one(tree: Tree, name: str) -> Scalar:
    if not isinstance(tree, Scalar):
        hint = "If it starts with {{, put it in quotes." + " A colour may have its place, like gold 30%." * (
            name == "stops"
        )
        raise Problem("bad-value", tree.place, f"Each of '{name}' must be one value.", hint)
    return tree


def assembled(keys: Keys) -> Keys:
    if "." not in "".join(keys):
        return keys
    whole: Keys = {}
    parts: dict[str, Keys] = {}
    for key, value in keys.items():
        name, _, part = key.partition(".")
        (parts.setdefault(name, {}) if part else whole)[part or name] = value
    return whole | {name: _ASSEMBLERS[name](given) for name, given in parts.items()}


def _gradient(parts: Keys) -> Blend | str | None:
    """A colour that comes out blank is left out."""
    between = sorted((name for name in parts if name.startswith("stops")), key=lambda name: (len(name), name))
    stops = [stop for name in ("from", *between, "to") for stop in parts.get(name, ())]
    if len(stops) < 2:
        return stops[0].colour if stops else INK
    return Blend(spaced(stops), parts.get("angle", 0), parts.get("radial", False))


def fading(parts: Keys) -> Blend:
    """As a mask. Unless told otherwise, it is solid for the first half of the way."""
    stops = [Stop("#ffffff", parts.get("start", parts.get("end", 1) / 2)), Stop("#000000", parts.get("end", 1))]
    return Blend(spaced(stops), parts.get("angle", 90), parts.get("radial", False))


def _corners(parts: Keys) -> Corners:
    return Corners(*(parts.get(corner, Length(0)) for corner in CORNER_KEYS))


def _in_order(parts: Keys) -> tuple[tuple[str, Any], ...]:
    return tuple(sorted(parts.items()))


_ASSEMBLERS: Mapping[str, Callable[[Keys], Any]] = {
    **dict.fromkeys(("fill", "stroke", "colour"), _gradient),
    **dict.fromkeys(("shadow", "glow"), _in_order),
    "fade": fading,
    "radius": _corners,
}
