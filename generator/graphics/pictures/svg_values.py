"""CSS values as browsers take them, rewritten in the older forms that resvg reads."""

import math
import re

from PIL import ImageColor

from generator.graphics.pictures.svg_file import NUMBER, PIXELS_PER_UNIT
from generator.graphics.pictures.svg_shapes import transform_steps

_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color")
_PAINT_WORDS = {
    word.lower(): word for word in ("none", "currentColor", "transparent", "context-fill", "context-stroke")
}
_SYSTEM_COLOUR = re.compile(r"\w*text|(accent|button|canvas|field|highlight|mark|menu|selected|threed|window)\w*")
_FREE_TEXT = ("font", "font-family")
_QUANTITY = re.compile(rf"(?<![\w#.])({NUMBER.pattern})([a-zA-Z]+|%)?")
_DEGREES = {"deg": 1, "rad": 180 / math.pi, "grad": 0.9, "turn": 360}
_MORE_PIXELS = {"rem": 16, "q": 96 / 25.4 / 4}
_COLOUR_FUNCTION = re.compile(r"\b(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\([^()]*\)", re.IGNORECASE)
_FUNCTIONS = {"url", "blur", "brightness", "contrast", "drop-shadow", "grayscale", "hue-rotate", "invert", "opacity"}
_FUNCTIONS |= {"saturate", "sepia"}
_STEPS = {
    **{name.lower(): name + "({})" for name in ("matrix", "translate", "scale", "rotate", "skewX", "skewY")},
    "translatex": "translate({} 0)",
    "translatey": "translate(0 {})",
    "rotatez": "rotate({})",
    "scalex": "scale({} 1)",
    "scaley": "scale(1 {})",
}


def plain_value(name: str, value: str) -> str | None:
    """None for what a browser would pass over too. Raises ValueError for what only a browser can draw."""
    value = re.sub(r"(?i)url\(\s*['\"]?(#[^()'\"]*+)['\"]?\s*\)", r"url(\1)", value.strip())
    if value.lower() in ("inherit", "unset", "initial", "revert"):
        is_own = name in ("opacity", "display", "transform", "filter", "mask", "clip-path")
        if value.lower() == "initial" and name in ("fill", "stroke"):
            return "black" if name == "fill" else "none"
        return None if is_own and value.lower() != "inherit" else "inherit"
    if not value or name in _FREE_TEXT:
        return value or None
    if name in _PAINTS:
        return _paint(value)
    if name == "transform":
        return _transform(value)
    value = _COLOUR_FUNCTION.sub(lambda found: _paint(found[0]) or "black", value)
    if set(re.findall(r"(?<![\w-])([\w-]++)\(", value.lower())) - _FUNCTIONS:
        raise ValueError(value)
    if "url(" in value:
        return value
    return _QUANTITY.sub(
        _length, value if name.endswith("rendering") or name == "color-interpolation-filters" else value.lower()
    )


def _length(found: re.Match[str]) -> str:
    if found[2] in ("vw", "vh", "vmin", "vmax", "ch"):
        raise ValueError(found[0])
    return f"{float(found[1]) * _MORE_PIXELS[found[2]]:g}" if found[2] in _MORE_PIXELS else found[0]


def _paint(value: str) -> str | None:
    if reference := re.match(r"(url\([^)]*\))\s*([^u].*)?", value):
        return f"{reference[1]} {_paint(reference[2] or '') or ''}".strip()
    # Drawing programs put a press's own inks after the colour for screens.
    value = re.split(r"(?<!\s)\s++(?:icc-color|device-cmyk)\(", value.lower())[0]
    if value in _PAINT_WORDS:
        return _PAINT_WORDS[value]
    if value in ImageColor.colormap:
        return "#" + bytes(ImageColor.getrgb(value)).hex()
    if _SYSTEM_COLOUR.fullmatch(value):
        raise ValueError(value)
    if "(" not in value:
        return value if re.fullmatch(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", value) else None
    if channels := re.fullmatch(r"rgb\((\d+),(\d+),(\d+)\)", value.replace(" ", "")):
        return "#" + bytes(min(255, int(each)) for each in channels.groups()).hex()
    from coloraide import Color  # Slow to import, and few files need it.

    return Color(value).convert("srgb").to_string(hex=True, fit="clip")


def _transform(value: str) -> str:
    def number(found: re.Match[str]) -> str:
        unit = (found[2] or "").lower()
        if unit not in _DEGREES and unit not in PIXELS_PER_UNIT:
            raise ValueError(value)
        return f"{float(found[1]) * (_DEGREES.get(unit) or PIXELS_PER_UNIT[unit])!r}" if unit else found[0]

    steps = transform_steps(value)
    if any(name.lower() not in _STEPS or "(" in arguments for name, arguments in steps):
        raise ValueError(value)
    return " ".join(_STEPS[name.lower()].format(_QUANTITY.sub(number, given)) for name, given in steps) or "scale(1)"
