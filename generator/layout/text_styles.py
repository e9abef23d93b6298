"""A game's `styles`, `keywords` and `tokens`, and an element's keys, as the text engine takes them."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from generator.base.colours import INK, parse_colour, with_opacity
from generator.base.diagnostics import Problem, Report, choices
from generator.base.units import MM_PER_POINT, POINTS_PER_MM, Size
from generator.content.game import Game
from generator.content.tree import Map, Scalar
from generator.graphics.pictures.photo_files import PhotoFiles
from generator.graphics.text.collect import Vocabulary
from generator.graphics.text.style import TextStyle, Typography
from generator.layout.fonts_and_art import Studio
from generator.layout.measures import parse_measure

_AS_GIVEN = ("font", "align", "valign", "bold", "italic", "line_height", "wrap", "stroke")
_OF_ITS_SIZE = (
    *("font", "align", "valign", "bold", "italic", "line_height", "wrap", "size", "min_size", "stroke_width"),
    *("hyphenate", "bullets", "arc", "largest", "obstacles", "letter_spacing", "paragraph_spacing"),
)
_WITH_ITS_PAINT = (*_OF_ITS_SIZE, "colour", "stroke", "opacity")
_BUILT_IN = {name: {name: True} for name in ("bold", "italic", "underline")}


def style_of(keys: Mapping[str, Any], part: Size) -> tuple[TextStyle, Typography]:
    """For measuring only, since it has no paint."""
    return _style_with(part, *map(keys.get, _OF_ITS_SIZE))


def painted_style_of(keys: Mapping[str, Any], part: Size) -> tuple[TextStyle, Typography]:
    return _style_with(part, *map(keys.get, _WITH_ITS_PAINT))


@lru_cache(maxsize=1024)
def _style_with(part: Size, *values: Any) -> tuple[TextStyle, Typography]:
    keys = {name: value for name, value in zip(_WITH_ITS_PAINT, values, strict=False) if value is not None}
    fields = {name: keys[name] for name in _AS_GIVEN if name in keys}
    for name in ("size", "min_size"):
        if name in keys:
            fields[name] = max(0.1, round(keys[name].of(min(part)) * POINTS_PER_MM, 3))
    if "stroke_width" in keys:
        fields["stroke_width"] = max(0, keys["stroke_width"].of(min(part)))
    colour = keys.get("colour", INK)
    style = TextStyle(colour=with_opacity(colour, keys["opacity"]) if "opacity" in keys else colour, **fields)
    more: dict[str, Any] = {name: keys[name] for name in ("hyphenate", "bullets", "arc", "largest") if name in keys}
    more["around"] = keys.get("obstacles", ())
    em = style.size * MM_PER_POINT
    for name, least in (("letter_spacing", -0.2), ("paragraph_spacing", 0)):
        if name in keys:
            more[name] = max(least, keys[name].of(em) / em)
    return style, Typography(**more)


def studio_for(game: Game, report: Report, photos: PhotoFiles) -> Studio:
    """With the game's language and its own markup."""
    spec = game.spec
    styles = {name: _style(game, name, report) for name in spec.styles}
    known, keywords = _BUILT_IN | styles, {}
    listed = dict.fromkeys(spec.keywords, "bold") if isinstance(spec.keywords, list) else spec.keywords
    for word, name in listed.items():
        if name not in known:
            report.error(
                "unknown-style", game.place("keywords", word), f"There is no style '{name}'.", choices(name, known)
            )
        elif word.strip():
            keywords[word.strip()] = known[name]
    # A selector that asks for an emoji in colour comes and goes as text is pasted.
    tokens = {plain: icon for token, icon in spec.tokens.items() if (plain := token.strip().rstrip("\ufe0f"))}
    studio = Studio(game.folder, spec.language, Vocabulary(styles, keywords, tokens), game.say, photos)
    for token, icon in spec.tokens.items():
        with report.catching(game.place("tokens", token)):
            studio.pictures.get(icon)
    for name, style in styles.items():
        if "font" in style:
            with report.catching(game.place("styles", name, "font")):
                studio.fonts.font(style["font"])
    return studio


def _style(game: Game, name: str, report: Report) -> dict[str, Any]:
    """The fields of a Look that it changes."""
    fields = {key: value for key in _BUILT_IN if (value := getattr(game.spec.styles[name], key)) is not None}
    styles = game.tree["styles"]  # With its quotes filled in.
    written = styles[name] if isinstance(styles, Map) else None
    readers: Mapping[str, Callable[[str], dict[str, Any]]] = {
        "colour": lambda text: {"colour": parse_colour(text)},
        "font": lambda text: {"font": text},
        "size": _size,
    }
    for key, read in readers.items():
        if isinstance(written, Map) and isinstance(value := written.get(key), Scalar) and value.strip():
            with report.catching(value.place):
                fields |= read(str(value))
    return fields


def _size(text: str) -> dict[str, Any]:
    mm, share = parse_measure(text, "pt")
    if bool(mm) == bool(share) or not (0.1 <= share <= 10 or 1 <= mm * POINTS_PER_MM <= 500):
        hint = "Give points from 1 to 500, like 12, or a share of the text's own size, from 10% to 1000%."
        raise Problem("bad-value", None, f"'{text}' can't be the size of a style.", hint)
    return {"scale": share or 1, "points": mm * POINTS_PER_MM}
