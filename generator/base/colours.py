"""Colours as people type them, to `#rrggbb` or `#rrggbbaa`, and the sums done on them."""

import re
from functools import lru_cache

from PIL import ImageColor

from generator.base.diagnostics import Problem, nearest

INK = "#2b2118"
WHITE = "#ffffff"


@lru_cache(maxsize=4096)
def parse_colour(text: str) -> str:
    # Pillow reads the last number of rgba() from 0 to 255, and CSS from 0 to 1.
    if see_through := re.fullmatch(r"rgba\((.+),(\d*+\.\d++|\d++)\)", text.replace(" ", "").lower()):
        return with_opacity(parse_colour(f"rgb({see_through[1]})"), float(see_through[2]))
    try:
        channels = ImageColor.getrgb(text.replace(" ", ""))
        return "#" + bytes(channels[:3] if channels[3:] == (255,) else channels).hex()
    except ValueError:
        if not text.strip():
            hint = "Fill in the item's cell, or give the layout one under `defaults`."
            raise Problem("bad-colour", None, "A colour is blank.", hint) from None
        guess = nearest(text, ImageColor.colormap)
        hint = f"Did you mean '{guess}'?" if guess else 'Write it like red, "#C23B22" or "rgb(194, 59, 34)".'
        raise Problem("bad-colour", None, f"'{text}' is not a colour.", hint) from None


@lru_cache(maxsize=4096)
def rgba(colour: str) -> tuple[float, float, float, float]:
    red, green, blue, *alpha = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    return red, green, blue, alpha[0] if alpha else 1.0


def with_opacity(colour: str, opacity: float) -> str:
    alpha = round(255 * rgba(colour)[3] * max(0, min(1, opacity)))
    return colour[:7] if alpha == 255 else f"{colour[:7]}{alpha:02x}"


@lru_cache(maxsize=4096)
def mix(colour: str, other: str, share: float) -> str:
    """`share` of the way from one to the other."""
    share = max(0, min(1, share))
    pairs = zip(rgba(colour)[:3], rgba(other)[:3], strict=True)
    return "#" + bytes(round(255 * (a + (b - a) * share)) for a, b in pairs).hex()


def over(top: str, beneath: str) -> str:
    return top if len(top) == 7 else mix(beneath, top, rgba(top)[3])


@lru_cache(maxsize=4096)
def luminance(colour: str) -> float:
    """Relative luminance, as WCAG 2 defines it."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgba(colour)[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    darkest, lightest = sorted((luminance(one), luminance(other)))
    return (lightest + 0.05) / (darkest + 0.05)


def lighter(colour: object, share: float = 0.5) -> str:
    return mix(parse_colour(str(colour)), WHITE, share)


def darker(colour: object, share: float = 0.3) -> str:
    return mix(parse_colour(str(colour)), "#000000", share)


def readable(ground: object, *candidates: object) -> str:
    """Whichever candidate reads best on this ground: by default, ink or white."""
    behind = over(parse_colour(str(ground)), WHITE)
    return max((parse_colour(str(c)) for c in candidates or (INK, WHITE)), key=lambda c: contrast(c, behind))
