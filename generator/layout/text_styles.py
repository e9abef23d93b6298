"""A game's `styles`, `keywords` and `tokens`, and an element's keys, as the text engine takes them."""

from functools import lru_cache
from typing import Any

from generator.drawing.colours import INK, with_opacity
from generator.text.style import TextStyle, Typography
from generator.units import MM_PER_POINT, POINTS_PER_MM, Size

_AS_GIVEN = ("font", "align", "valign", "bold", "italic", "line_height", "wrap", "stroke")


@lru_cache(maxsize=1024)
def text_style(given: tuple[tuple[str, Any], ...], part: Size) -> tuple[TextStyle, Typography]:
    keys = dict(given)
    fields = {name: keys[name] for name in _AS_GIVEN if name in keys}
    for name in ("size", "min_size"):
        if name in keys:
            fields[name] = max(0.1, round(keys[name].of(min(part)) * POINTS_PER_MM, 3))
    if "stroke_width" in keys:
        fields["stroke_width"] = max(0, keys["stroke_width"].of(min(part)))
    colour = keys.get("colour", INK)
    style = TextStyle(colour=with_opacity(colour, keys["opacity"]) if "opacity" in keys else colour, **fields)
    more = {name: keys[name] for name in ("hyphenate", "bullets", "arc") if name in keys}
    em = style.size * MM_PER_POINT
    for name, least in (("letter_spacing", -0.2), ("paragraph_spacing", 0)):
        if name in keys:
            more[name] = max(least, keys[name].of(em) / em)
    return style, Typography(**more)
