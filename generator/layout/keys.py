"""Every key of the layout language, with its reader and its meaning."""

from collections.abc import Callable
from typing import Any, NamedTuple

from generator.base.colours import parse_colour
from generator.layout.key_readers import (
    OneOf,
    number_in,
    read_flag,
    read_names,
    read_paint,
    read_path,
    read_share,
    read_switch_or_colour,
    read_type_size,
)
from generator.layout.measures import parse_measure, parse_size
from generator.layout.paint.gradients import parse_stops
from generator.layout.shapes import PATTERNS, SHAPES

ANCHORS = {
    f"{down} {across}".strip() or "centre": (x, y)
    for down, y in (("", 0.5), ("top", 0), ("bottom", 1))
    for across, x in (("", 0.5), ("left", 0), ("right", 1))
}

FADES = {"right": 0, "bottom": 90, "left": 180, "top": 270, "edges": None}
"""With the angle of each. The last is radial."""


class Key(NamedTuple):
    parse: Callable[[str], Any]
    meaning: str
    applies_to: tuple[str, ...] = ()
    """The sorts of element that take it; with none named, all do."""


SORTS = ("text", "shape", "path", "pattern", "picture", "icon", "part", "drawing", "grid", "table", "qr", "note")
_PLACES = ("start", "centre", "end", "top", "middle", "bottom", "left", "right")
_PAINTED = ("shape", "path", "grid")
_TYPE = ("text", "table")
_ART = ("picture", "icon")

KEYS = {
    "text": Key(str, "Words, which may have **bold**, *italics* and :icons:."),
    "shape": Key(OneOf(*SHAPES), "A shape that fills the box."),
    "path": Key(read_path, "An SVG path, in per cent of the box."),
    "pattern": Key(OneOf(*PATTERNS), "A pattern over the box. Low ink leaves it out unless `ink` says otherwise."),
    "picture": Key(str, "A PNG, JPEG or SVG file in art/."),
    "icon": Key(str, "A built-in icon or a file in art/. Unlike a picture, a small one stays solid in low ink."),
    "part": Key(str, "Another part of the game, like cards/dragon, fitted to the box."),
    "drawing": Key(str, "A drawing that the game's engine computes."),
    "grid": Key(OneOf("square", "hex"), "Spaces that fill the box. A board's seams run between them."),
    "table": Key(str, "Rows and columns of words, from a field, a list or a set."),
    "qr": Key(str, "A QR code that holds this text, such as a web address."),
    "note": Key(str, "Nothing on the part, but a message to whoever builds it."),
    "turn": Key(number_in(-360, 360), "Degrees clockwise, about the middle of the box."),
    "ink": Key(OneOf("auto", "full", "low", "same"), "Only in `full` ink, only in `low`, or the `same` in both."),
    "clip": Key(read_flag, "Cut what is inside to the shape, or to the box."),
    "hides_text": Key(read_flag, "With true, it is meant to cover letters, as a stamp does, or to clip them away."),
    "shadow": Key(read_switch_or_colour, "Its shadow: true, a colour, or like {x: 1, y: 1, blur: 1, colour: black}."),
    "glow": Key(read_switch_or_colour, "A glow round it: a colour, or like {blur: 2, colour: gold}."),
    "mask": Key(str, "A picture that it is seen through, or `none`."),
    "fade": Key(OneOf(*FADES, "none"), "Where it fades to nothing, or like {angle: 90, start: 50%}."),
    "padding": Key(parse_measure, "Room between the box and what is drawn inside it."),
    "stack": Key(
        OneOf("down", "across", "rows", "columns"), "Lay what is inside one after another. `rows` and `columns` wrap."
    ),
    "pack": Key(OneOf(*_PLACES, "spread"), "Where a stack's elements lie along it, when there is room to spare."),
    "line_up": Key(OneOf(*_PLACES), "Where a stack's elements lie across it."),
    "grow": Key(number_in(0.01, 1000), "Its share of a stack's spare room, if it has no size of its own."),
    "gap": Key(parse_measure, "Room between stacked or repeated elements."),
    "columns": Key(number_in(1, 500, int), "Columns of a grid, or of a repeat."),
    "rows": Key(number_in(1, 500, int), "Rows of a grid, or of a repeat."),
    "fill": Key(read_paint, "The colour or gradient inside, or behind a table's heading.", (*_PAINTED, "table", "qr")),
    "stroke": Key(read_paint, "The colour or gradient of the outline, or of a table's rules.", (*_PAINTED, *_TYPE)),
    "stroke_width": Key(parse_measure, "The width of the outline.", (*_PAINTED, *_TYPE)),
    "dash": Key(parse_measure, "The length of each dash in the outline.", _PAINTED),
    "radius": Key(parse_measure, "How round a rect's corners are: one length, or four.", ("shape",)),
    "points": Key(
        number_in(3, 200, int), "How many points a star or burst has, or how many rays.", ("shape", "pattern")
    ),
    "opacity": Key(read_share, "From 0, unseen, to 1, solid."),
    "spacing": Key(parse_measure, "The distance at which a pattern repeats.", ("pattern",)),
    "weight": Key(
        number_in(0.01, 1), "The size of a pattern's dots or stripes, as a share of its spacing.", ("pattern",)
    ),
    "angle": Key(number_in(-360, 360), "The slant of a pattern, in degrees.", ("pattern",)),
    "fit": Key(
        OneOf("fit", "fill", "stretch"),
        "Show it all, cover the box and crop, or stretch. A table may stretch too.",
        (*_ART, "table"),
    ),
    "side": Key(OneOf("front", "back"), "Which side of a `part` is drawn.", ("part",)),
    "anchor": Key(OneOf(*ANCHORS), "Which way it sits in its box, and so which part a crop keeps.", (*_ART, "part")),
    "flip": Key(read_flag, "Mirror it left to right.", _ART),
    "tint": Key(read_paint, "The colour that its white becomes. Its black stays black.", _ART),
    "otherwise": Key(str, "A picture to use when the first doesn't exist, or `none`.", _ART),
    "colour": Key(
        parse_colour,
        "The colour or gradient of text, an icon, a pattern, a QR code, or an SVG's currentColor.",
        (*_TYPE, "pattern", *_ART, "qr"),
    ),
    "heading": Key(read_flag, "Whether a table starts with a row of headings, in bold.", ("table",)),
    "fields": Key(read_names, "The columns that a table shows, in order, like `name, cost`.", ("table",)),
    "rules": Key(OneOf("rows", "heading", "all", "none"), "Where a table has lines.", ("table",)),
    "stripe": Key(read_paint, "The colour behind every second row of a table.", ("table",)),
    "font": Key(str, "`text`, `title`, a font in fonts/, or an installed one. A weight may follow.", _TYPE),
    "size": Key(read_type_size, "The type size, in points, or in per cent of the part's shorter side.", _TYPE),
    "min_size": Key(read_type_size, "How far the type may shrink to fit. By default, to 7 pt.", _TYPE),
    "align": Key(OneOf("left", "centre", "right", "justify", "end"), "Where the lines lie across the box.", _TYPE),
    "valign": Key(OneOf("top", "middle", "centre", "bottom"), "Down the box.", _TYPE),
    "bold": Key(read_flag, "Bold type.", _TYPE),
    "italic": Key(read_flag, "Italic type.", _TYPE),
    "line_height": Key(number_in(0.5, 5), "The distance between lines, as a multiple of the size.", _TYPE),
    "wrap": Key(read_flag, "With false, each line stays whole and shrinks to fit.", _TYPE),
    "letter_spacing": Key(parse_measure, "Room added after each letter: a length, or per cent of the size.", _TYPE),
    "paragraph_spacing": Key(parse_measure, "Room between paragraphs: a length, or per cent of the size.", _TYPE),
    "hyphenate": Key(read_flag, "With true, long words may break with a hyphen, as the game's language allows.", _TYPE),
    "bullets": Key(
        read_flag, "With true, a paragraph that starts with a dash or a number is an entry in a list.", _TYPE
    ),
    "arc": Key(OneOf("top", "bottom", "none"), "The side of the box that one line of text curves along.", ("text",)),
    "around": Key(read_names, "The elements that its lines keep clear of, such as a badge in a corner.", ("text",)),
    "clearance": Key(parse_measure, "How far its lines keep from what they run round. By default, 1 mm.", ("text",)),
    "continues": Key(read_flag, "With true, what doesn't fit goes where the set's `overflow` says.", ("text",)),
    "small_print": Key(read_flag, "With true, type under 7 pt is meant, and is neither warned of nor refused.", _TYPE),
}
# An element that holds others hands these down to them.
INHERITED = (
    "colour",
    "font",
    "size",
    "min_size",
    "align",
    "valign",
    "bold",
    "italic",
    "line_height",
    "wrap",
    "letter_spacing",
    "paragraph_spacing",
    "hyphenate",
    "bullets",
    "small_print",
)

BOX_KEYS = {
    name: Key(parse_size if name in ("width", "height") else parse_measure, meaning)
    for name, meaning in {
        "left": "From the left side.",
        "top": "From the top.",
        "right": "From the right side.",
        "bottom": "From the bottom.",
        "width": "How wide it is, or `auto` for as much as it needs.",
        "height": "How tall it is, or `auto` for as much as it needs.",
        "min_width": "The least width, for one that is `auto` or has a share of a stack.",
        "max_width": "The greatest width, for one that is `auto` or has a share of a stack.",
        "min_height": "The least height, for one that is `auto` or has a share of a stack.",
        "max_height": "The greatest height, for one that is `auto` or has a share of a stack.",
        "x": "Where its middle is, from the left.",
        "y": "Where its middle is, from the top.",
        "inset": "From every side that isn't given.",
    }.items()
}
_DIRECTION = {
    "angle": Key(number_in(-360, 360), "0 runs from left to right, and 90 from top to bottom."),
    "radial": Key(read_flag, "With true, it runs from the middle outwards."),
}
GRADIENT_KEYS = {
    "from": Key(parse_stops, "The colour that it starts with."),
    "to": Key(parse_stops, "The colour that it ends with."),
    "stops": Key(parse_stops, "More colours, in order. Each may have its place, like `gold 30%`."),
    **_DIRECTION,
}
FADE_KEYS = {
    "start": Key(read_share, "How far along it starts to fade, like 50%."),
    "end": Key(read_share, "How far along it is gone."),
    **_DIRECTION,
}
SHADOW_KEYS = {
    "x": Key(parse_measure, "How far it falls to the right."),
    "y": Key(parse_measure, "How far it falls down."),
    "blur": Key(parse_measure, "How soft its edge is. 0 is sharp."),
    "colour": Key(parse_colour, "Its colour."),
    "opacity": Key(read_share, "From 0, unseen, to 1, solid."),
}
CORNER_KEYS = dict.fromkeys(
    ("top_left", "top_right", "bottom_right", "bottom_left"), Key(parse_measure, "How round this corner is.")
)
STRUCTURE_KEYS = {
    "box": "Where it lies inside the element that holds it.",
    "when": "Draw it only if this holds, like `value is given` or `steps > 2`.",
    "repeat": "Draw it for each of a number or a list, like {n: steps}.",
    "draw": "The elements inside it, by name, from the bottom up.",
}
LAYOUT_KEYS = {
    "extends": "The layout that this one adds to and changes.",
    "background": "The colour or gradient of the whole face. It runs on past the cut.",
    "defaults": "Values for fields that an item lacks, and names for values worked out from others.",
    "overflow": "With `card`, text that continues runs on to a further card, unless the set says otherwise.",
    "style": "Type settings for all the text in the layout.",
    "draw": "The elements, by name, from the bottom up.",
}
