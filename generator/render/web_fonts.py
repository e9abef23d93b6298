"""The fonts of a page, cut down to the characters that it uses and carried inside it."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

import uharfbuzz

from generator.diagnostics import Problem
from generator.text.font import Font
from generator.text.fonts import Fonts

Style = tuple[str, bool, bool]
"""The family, and whether it is bold and italic."""


def font_face(family: str, font: Font, characters: Iterable[str], descriptors: str = "") -> str:
    # fontTools takes a hundred times as long over this.
    face, wanted = uharfbuzz.Face(font.data), uharfbuzz.SubsetInput()
    wanted.unicode_set.update(uharfbuzz.Set(map(ord, characters)))
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    wanted.layout_feature_tag_set.set(uharfbuzz.Set([int.from_bytes(b"kern")]))
    wanted.pin_all_axes_to_default(face)
    data = b64encode(uharfbuzz.subset(face, wanted).blob.data).decode()
    return f'@font-face{{font-family:"{family}";{descriptors}src:url(data:font/ttf;base64,{data})}}'


def font_css(fonts: Fonts, used: dict[Style, set[str]]) -> str:
    """Defines the families Text and Title, and --fallbacks, which lists those that have what they lack."""
    everything = {" ", "\xa0"}.union(*used.values())
    rules: dict[str, None] = {}
    borrowed: dict[Font, set[str]] = defaultdict(set)
    for (family, bold, italic), characters in sorted(used.items()):
        font = fonts.font(family, bold, italic)
        # Where a family has no bold or italic, the browser fakes it as the PDF does.
        weight = "font-weight:700;" * (bold and not font.thickened)
        slant = "font-style:italic;" * (italic and not font.slanted)
        rules[font_face(family.capitalize(), font, everything, weight + slant)] = None
        for character in sorted(characters):
            if not font.has(character):
                with suppress(Problem):  # Only spaces and invisible marks get this far without a font.
                    borrowed[fonts.split(font, character)[0][0]].add(character)
    fallbacks = {f"More {number}": each for number, each in enumerate(borrowed.items())}
    faces = [*rules, *(font_face(name, font, characters) for name, (font, characters) in fallbacks.items())]
    stack = "".join(f'"{name}",' for name in fallbacks)
    return "\n".join([*faces, f":root{{--fallbacks:{stack}sans-serif}}"])
