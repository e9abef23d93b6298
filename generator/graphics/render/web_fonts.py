"""The fonts of a page, cut down to the characters that it uses and carried inside it."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from contextlib import suppress
from unicodedata import normalize

import uharfbuzz

from generator.base.diagnostics import Problem
from generator.graphics.drawing.font import Font
from generator.graphics.drawing.nodes import digest_of
from generator.graphics.render.pdf_fonts import fit_to_font
from generator.graphics.text.fallback import by_font
from generator.graphics.text.font_files import family_name
from generator.graphics.text.fonts import Fonts
from generator.graphics.text.scripts import combines

Style = tuple[str, bool, bool]
"""The family, and whether it is bold and italic."""

# Unicode lists none of these as a part of anything. A space stands in for what is invisible.
_UNTYPED = "\N{KHMER VOWEL SIGN E}\N{DOTTED CIRCLE} "


def font_face(family: str, font: Font, characters: Iterable[str], descriptors: str = "") -> str:
    # fontTools takes a hundred times as long over this.
    wanted, own = uharfbuzz.SubsetInput(), "".join(filter(font.has, characters))
    wanted.unicode_set.update(uharfbuzz.Set(map(ord, own + _parts_of(own))))
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    fit_to_font(wanted, font)
    try:
        file = uharfbuzz.subset(font.face, wanted).blob.data
    except RuntimeError as error:
        message = f"The font for '{own.strip()[:20]}' is damaged, and can't be put in a web page."
        raise Problem("bad-font", None, message, "Download or export it again.") from error
    return f'@font-face{{font-family:"{family}";{descriptors}src:url(data:font/ttf;base64,{b64encode(file).decode()})}}'


def _parts_of(characters: str) -> str:
    """A browser draws some letters, such as Thai's am and Tamil's o, from parts that nobody typed."""
    return normalize("NFKD", characters) + _UNTYPED if combines(characters) else ""


def font_css(fonts: Fonts, used: Mapping[Style, Iterable[str]]) -> str:
    """Each family's `font_variable` lists it, and then the fonts that have what it lacks."""
    everything = set(" \xa0" + "".join([text for texts in used.values() for text in texts]))
    faces: dict[tuple[str, str, str], tuple[Font, set[str]]] = {}
    stacks: dict[str, dict[str, str]] = {}
    for (family, bold, italic), texts in sorted(used.items()):
        font, name = fonts.font(family, bold, italic), _css_name(family).capitalize()
        stack = stacks.setdefault(family, {"": name})
        faces[name, _descriptors(font, bold, italic), font.name] = font, everything
        for text in sorted(texts):
            with suppress(Problem):  # Only spaces and invisible marks get this far without a font.
                for owner, part in by_font(fonts, text, family, bold, italic):
                    if owner is not font:
                        more = stack.setdefault(family_name(owner.face) or owner.name, f"{name} {len(stack)}")
                        key = more, _descriptors(owner, bold, italic), owner.name
                        faces.setdefault(key, (owner, set()))[1].update(part)
    rules = [font_face(name, font, characters, style) for (name, style, _), (font, characters) in faces.items()]
    for family, stack in stacks.items():
        names = "".join(f'"{name}",' for name in stack.values())
        rules.append(f":root{{{font_variable(family)}:{names}sans-serif}}")
    return "\n".join(rules)


def font_variable(family: str) -> str:
    return f"--{_css_name(family)}-font"


def _css_name(family: str) -> str:
    return family if family in ("text", "title") else f"own{digest_of(family)[:8]}"


def _descriptors(font: Font, bold: bool, italic: bool) -> str:
    """Where a family has no bold or italic, the browser fakes it as the PDF does."""
    return "font-weight:700;" * (bold and not font.thickened) + "font-style:italic;" * (italic and not font.slanted)
