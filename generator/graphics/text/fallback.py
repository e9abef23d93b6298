"""Finding a font for each character that the chosen one lacks."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from generator.base.diagnostics import Problem, Problems
from generator.base.resources import FALLBACK_FONTS, packaged_file
from generator.graphics.drawing.font import Font
from generator.graphics.text.font_files import REGULAR
from generator.graphics.text.fonts import Fonts, nearest_font, packaged
from generator.graphics.text.scripts import ASIAN, COMPLEX, EMOJI_SEQUENCE, INVISIBLE, JOINING, clusters
from generator.graphics.text.shaping import shape

_MOST_REPORTED = 50


def by_font(
    fonts: Fonts, text: str, family: str = "text", bold: bool = False, italic: bool = False
) -> list[tuple[Font, str]]:
    """The text in stretches, each of one script and with a font that can draw it."""
    first = fonts.font(family, bold, italic)
    found: list[tuple[Font, str]] = []
    missing: list[Problem] = []
    script = ""
    for cluster in clusters(text):
        try:
            is_own = "!" <= cluster <= "~" and len(cluster) == 1 and first.own_glyph(cluster)
            if is_own or cluster == " " or not INVISIBLE.sub("", cluster):
                parts = [(found[-1][0] if found and not cluster.isascii() else first, cluster)]
            else:
                parts = _fonts_for(fonts, cluster, first, bold, italic)
        except Problem as problem:
            missing.append(problem)
            continue
        for font, part in parts:
            before, script = script, _script(part) if part[0].isalpha() or not found else script
            if found and font is found[-1][0] and script == before:
                found[-1] = font, found[-1][1] + part
            else:
                found.append((font, part))
    if missing:
        raise together(missing)
    return found


def together(problems: Iterable[Problem]) -> Problem:
    """Each cause once."""
    distinct = {(each.code, each.place, each.message, each.hint): None for one in problems for each in one.causes}
    return Problems([Problem(*each) for each in distinct][:_MOST_REPORTED])


@lru_cache(maxsize=4096)
def _script(cluster: str) -> str:
    """HarfBuzz shapes one script at a time. Those that need no shaping count as one."""
    return unicodedata.name(cluster[0], "").partition(" ")[0] if COMPLEX.match(cluster) else ""


def _fonts_for(fonts: Fonts, cluster: str, first: Font, bold: bool, italic: bool) -> list[tuple[Font, str]]:
    visible = INVISIBLE.sub("", cluster)
    is_emoji = bool(EMOJI_SEQUENCE.search(cluster))
    is_wide_symbol = unicodedata.category(visible[0]) == "So" and unicodedata.east_asian_width(visible[0]) == "W"
    wants_colour = "\ufe0e" not in cluster and (is_emoji or is_wide_symbol or "\ufe0f" in cluster)
    second_best, refusal = None, None
    for font in _candidates(fonts, visible[0], first, bold, italic):
        if not all(map(font.has, visible)):
            continue
        try:
            _require_fit(fonts.usable(font), cluster, is_emoji)
        except Problem as problem:
            refusal = refusal or problem
            continue
        if font.is_coloured == wants_colour or (font is first and not wants_colour):
            return [(font, cluster)]
        second_best = second_best or font
    if second_best:
        return [(second_best, cluster)]
    if refusal:
        raise refusal
    if len(visible) > 1 and not is_emoji and not COMPLEX.match(visible):  # An accent may come from another font.
        return [part for character in visible for part in _fonts_for(fonts, character, first, bold, italic)]
    lacking = [c for c in visible if not any(font.has(c) for font in _candidates(fonts, c, first, bold, italic))]
    raise together([*map(_missing, lacking or [visible]), *fonts.unreadable.values()])


def _candidates(fonts: Fonts, character: str, first: Font, bold: bool, italic: bool) -> Iterator[Font]:
    yield first
    is_heavy = first.name.endswith(("Bold", "One-Regular"))
    # Symbols stay upright and regular, as do the odd Latin letters that another font must lend.
    is_styled = bool(COMPLEX.match(character) or ASIAN.match(character))
    yield fonts.font("text", bold, italic) if is_styled and (bold or italic) else fonts.font("text", is_heavy)
    bold, italic = is_styled and bold, is_styled and italic
    as_title = is_heavy and bool(COMPLEX.match(character))
    own = [(stem, face) for stem, face in fonts.own() if face.font().has(character)]
    for stem, face in sorted(own, key=lambda each: (each[1].is_italic, abs(each[1].nearest_weight(REGULAR) - REGULAR))):
        heavy = fonts.styled(stem, face, True, italic) if as_title else None
        yield heavy if heavy and not heavy.thickened else fonts.styled(stem, face, bold, italic)
        yield face.font()
    for package, file in FALLBACK_FONTS:
        files = [file, file.replace("[", "-Italic[")] if italic else [file]
        yield nearest_font(
            [packaged(packaged_file(package, each)) for each in files], REGULAR, bold or as_title, italic
        )


def _require_fit(font: Font, cluster: str, is_emoji: bool) -> None:
    """Having the characters is not enough where they must combine."""
    if is_emoji and sum(glyph.advance + glyph.kern > 0.01 for glyph in shape(font, cluster).glyphs) > 1:
        raise _missing(cluster)
    can_join = font.face.has_layout_substitution or "morx" in font.face.table_tags
    if JOINING.match(cluster) and cluster[0].isalpha() and not can_join:
        message = f"The font that has {_label(cluster[0])} can't join its letters, so it would print wrongly."
        raise Problem(
            "unsupported-script", None, message, "Put a font made for this script in the game's fonts folder."
        )
    if font.face.has_color_svg and not font.is_coloured and not font.outline(shape(font, cluster).glyphs[0].id).verbs:
        message = f"The font that has {_label(cluster)} keeps it as an SVG picture, which we can't print."
        raise Problem("bad-font", None, message, "Use the font's COLR or bitmap version.")


def _label(characters: str) -> str:
    names = [f"U+{ord(each):04X} {unicodedata.name(each, 'unnamed').lower()}" for each in characters[:8]]
    return f"'{characters[:8]}' ({', '.join(names)})"


def _missing(characters: str) -> Problem:
    hint = "Add a font that has it to a folder called fonts beside game.yaml, or use an icon like :star:."
    return Problem("missing-glyph", None, f"No font has the character {_label(characters)}.", hint)


def require_packaged_glyphs(words: Iterable[str]) -> None:
    """Raises a Problem for a character that none of our own fonts has."""
    by_font(Fonts(), " ".join(words))
