"""Finding a font by name, and one that has a character."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from hashlib import blake2b
from pathlib import Path

from generator.content.folder import Folder, read_bytes, shown
from generator.diagnostics import Place, Problem, choices
from generator.resources import FALLBACK_FONTS, packaged_file
from generator.text.font import Font

_STYLES = {(False, False): "Regular", (True, False): "Bold", (False, True): "Italic", (True, True): "BoldItalic"}
# Scripts whose letters join or change places: Indic, Tibetan, Myanmar and Khmer.
_NEEDS_SHAPING = (range(0x900, 0xE00), range(0xF00, 0x10A0), range(0x1780, 0x1800))


@cache
def _packaged(package: str, file: str, slanted: bool = False) -> Font:
    return Font(packaged_file(package, file).read_bytes(), file.partition("[")[0].removesuffix(".ttf"), slanted=slanted)


@lru_cache(maxsize=32)
def _own(data: bytes, thickened: bool, slanted: bool) -> Font:
    from generator.reportlab_private import embeddable_characters  # Most games bring no fonts.

    try:
        characters = embeddable_characters(data)
    except Exception as error:  # A damaged file fails wherever the parser happens to be.
        hint = "Use a TrueType (.ttf) font that allows embedding. Most .otf and all .woff files won't do."
        raise Problem("bad-font", None, f"This font can't be put in a PDF: {error}.", hint) from error
    return Font(data, blake2b(data, digest_size=8).hexdigest(), thickened, slanted, characters)


class Fonts:
    """The families `text` and `title`, and those in a game's fonts/, which come first."""

    def __init__(self, folder: Folder | None = None) -> None:
        self._folder = folder
        files = (
            [name for name in folder.names("fonts") if name.lower().endswith((".ttf", ".otf", ".woff", ".woff2"))]
            if folder
            else []
        )
        self._files = {
            Path(name).stem.lower().replace(" ", ""): f"fonts/{name}"
            for name in sorted(files, key=lambda f: f.endswith("ttf"))
        }
        self._chosen: dict[tuple[str, bool, bool], Font] = {}
        self._pieces: dict[tuple[Font, str], tuple[tuple[Font, str], ...]] = {}

    def font(self, family: str = "text", bold: bool = False, italic: bool = False) -> Font:
        key = family, bold, italic
        if key not in self._chosen:
            self._chosen[key] = self._choose(
                Path(family.replace("\\", "/").lower()).name.removesuffix(".ttf").replace(" ", ""), bold, italic
            )
        return self._chosen[key]

    def _choose(self, family: str, bold: bool, italic: bool) -> Font:
        stem = family.removesuffix("-regular")
        if self._folder:
            for has_bold, has_italic in ((bold, italic), (bold, False), (False, italic), (False, False)):
                file = self._files.get(f"{stem}-{_STYLES[has_bold, has_italic].lower()}")
                if file := file or (None if has_bold or has_italic else self._files.get(family)):
                    path = self._folder.need(file)
                    try:
                        return _own(read_bytes(path), bold and not has_bold, italic and not has_italic)
                    except Problem as problem:
                        problem.place = Place(shown(path))
                        raise
        if family == "text":
            return _packaged("fira_sans", f"FiraSans-{_STYLES[bold, italic]}.ttf")
        if family == "title":
            return _packaged("alfa_slab_one", "AlfaSlabOne-Regular.ttf", italic)
        families = dict.fromkeys(re.sub(r"-(regular|bold|italic|bolditalic)$", "", name) for name in self._files)
        hint = f"{choices(family, ['text', 'title', *families])} Your own .ttf files go in the game's fonts folder."
        raise Problem("unknown-font", None, f"There is no font '{family}'.", hint)

    def split(self, font: Font, word: str) -> tuple[tuple[Font, str], ...]:
        """The word in stretches, each with a font that has its characters."""
        if (font, word) not in self._pieces:
            pieces: list[tuple[Font, str]] = []
            for character in word:
                owner = font if character.isascii() and font.has(character) else self._font_with(font, character)
                if pieces and pieces[-1][0] is owner:
                    pieces[-1] = owner, pieces[-1][1] + character
                else:
                    pieces.append((owner, character))
            self._pieces[font, word] = tuple(pieces)
        return self._pieces[font, word]

    def _font_with(self, first: Font, character: str) -> Font:
        label = f"'{character}' (U+{ord(character):04X} {unicodedata.name(character, 'unnamed').lower()})"
        if unicodedata.bidirectional(character) in ("R", "AL") or any(ord(character) in r for r in _NEEDS_SHAPING):
            message = f"{label} is in a script that runs right to left or joins its letters, which would print wrongly."
            hint = "Adding a .ttf font to the game's fonts folder won't mend this. Make the text a picture instead."
            raise Problem("unsupported-script", None, message, hint)
        if first.has(character):
            return first
        for family in ("text", *self._files):
            if (font := self.font(family, bold=family == "text" and first.name.endswith(("Bold", "One-Regular")))).has(
                character
            ):
                return font
        for package, file in FALLBACK_FONTS:
            if (font := _packaged(package, file)).has(character):
                return font
        hint = "Add a .ttf font that has it to a folder called fonts beside game.yaml, or use an icon like :star:."
        raise Problem("missing-glyph", None, f"No font has the character {label}.", hint)


def require_packaged_glyphs(words: Iterable[str]) -> None:
    """Raises a Problem for a character that none of our own fonts has."""
    packaged = Fonts()
    for word in words:
        packaged.split(packaged.font(), word)
