"""The fonts of a page, cut down to the characters that it uses and carried inside it."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress

import uharfbuzz

from generator.diagnostics import Problem
from generator.render.pdf_fonts import pin_axes
from generator.text.fallback import by_font
from generator.text.font import Font
from generator.text.fonts import Fonts
from generator.text.scripts import ASIAN, needs_shaping

Style = tuple[str, bool, bool]
"""The family, and whether it is bold and italic."""


def font_face(family: str, font: Font, characters: Iterable[str], descriptors: str = "") -> str:
    # fontTools takes a hundred times as long over this.
    wanted, own = uharfbuzz.SubsetInput(), "".join(filter(font.has, characters))
    wanted.unicode_set.update(uharfbuzz.Set(map(ord, own)))
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    if not (needs_shaping(own) or ASIAN.search(own) or font.is_coloured):
        wanted.layout_feature_tag_set.set(uharfbuzz.Set([int.from_bytes(b"kern")]))
    pin_axes(wanted, font)
    try:
        file = uharfbuzz.subset(font.face, wanted).blob.data
    except RuntimeError as error:
        message = f"The font for '{own.strip()[:20]}' is damaged, and can't be put in a web page."
        raise Problem("bad-font", None, message, "Download or export it again.") from error
    return f'@font-face{{font-family:"{family}";{descriptors}src:url(data:font/ttf;base64,{b64encode(file).decode()})}}'


def font_css(fonts: Fonts, used: Mapping[Style, Iterable[str]]) -> str:
    """Defines the families Text and Title, and --fallbacks, which lists those that have what they lack."""
    everything = set(" \xa0" + "".join([text for texts in used.values() for text in texts]))
    rules: dict[str, None] = {}
    borrowed: dict[Font, set[str]] = defaultdict(set)
    for (family, bold, italic), texts in sorted(used.items()):
        font = fonts.font(family, bold, italic)
        rules[font_face(family.capitalize(), font, everything, _descriptors(font, bold, italic))] = None
        for text in sorted(texts):
            with suppress(Problem):  # Only spaces and invisible marks get this far without a font.
                for owner, part in by_font(fonts, text, family, bold, italic):
                    if owner is not font:
                        borrowed[owner].update(part)
    fallbacks = {f"More {number}": each for number, each in enumerate(borrowed.items())}
    faces = [*rules, *(font_face(name, font, characters) for name, (font, characters) in fallbacks.items())]
    stack = "".join(f'"{name}",' for name in fallbacks)
    return "\n".join([*faces, f":root{{--fallbacks:{stack}sans-serif}}"])


def _descriptors(font: Font, bold: bool, italic: bool) -> str:
    """Where a family has no bold or italic, the browser fakes it as the PDF does."""
    return "font-weight:700;" * (bold and not font.thickened) + "font-style:italic;" * (italic and not font.slanted)
