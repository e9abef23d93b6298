"""Text to measured words, and words to lines."""

import re
from typing import NamedTuple

from generator.pictures.finding import Pictures
from generator.text.font import Font
from generator.text.fonts import Fonts
from generator.text.markup import spans

ICON_EMS = 1.1
# Soft hyphens, joiners, direction marks and variation selectors come along with pasted text, and draw nothing.
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")
_NO_BREAK_SPACES = re.compile("[\u2007\u202f]")
# A line may end at a space, after a hyphen inside a word, or before a Chinese or Japanese character.
_BREAKS = re.compile(r"([^\S\xa0]+)|(?<=[^\W\d]{2}-)(?=[^\W\d]{2})|(?<=\S)(?=[\u3041-\u30fa\u3400-\u9fff])")


class Fragment(NamedTuple):
    font: Font | None
    """None for an icon."""
    text: str
    width: float


class Word(NamedTuple):
    width: float
    space_before: float
    pieces: tuple[Fragment, ...]
    only_font: Font | None = None
    """Set for the usual word: all in one font, after that font's space."""


Line = list[Word]


class Measurer:
    """Widths are in ems, so that one measuring serves every size that is tried."""

    def __init__(self, fonts: Fonts, pictures: Pictures) -> None:
        self.fonts, self.pictures = fonts, pictures
        self._words: dict[Font, dict[str, Word]] = {}

    def paragraphs(self, text: str, family: str, bold: bool, italic: bool) -> list[Line]:
        if not text.isascii():
            text = _NO_BREAK_SPACES.sub("\xa0", _INVISIBLE.sub("", text))
        elif text.isprintable() and "*" not in text and ":" not in text and "-" not in text:
            font = self.fonts.font(family, bold, italic)
            known = self._words.setdefault(font, {})
            return [[known.get(word) or self._word(font, word) for word in text.split()]]
        paragraphs: list[Line] = [[]]
        gap: float | None = 0
        for span in spans(text.strip(), self.pictures.has, bold, italic):
            font = self.fonts.font(family, span.bold, span.italic)
            for position, token in enumerate([span.text] if span.is_icon else _BREAKS.split(span.text)):
                if position % 2:
                    paragraphs += [[] for _ in range((token or "").count("\n"))]
                    gap = font.advance(" ") if token else gap or 0
                elif token:
                    word = self._icon(token) if span.is_icon else self._word(font, token)
                    if gap is None:  # A change of style inside a word.
                        last = paragraphs[-1].pop()
                        word = Word(last.width + word.width, last.space_before, last.pieces + word.pieces)
                    is_as_measured = gap is None or gap == word.space_before
                    paragraphs[-1].append(word if is_as_measured else Word(word.width, gap or 0, word.pieces))
                    gap = None
        return paragraphs

    def _icon(self, name: str) -> Word:
        size = self.pictures.get(name).size
        width = ICON_EMS * min(3, size.width / size.height)
        return Word(width, 0, (Fragment(None, name, width),))

    def _word(self, font: Font, text: str) -> Word:
        known = self._words.setdefault(font, {})
        if text not in known and font.ascii.issuperset(text):
            width = font.shape(text).width
            known[text] = Word(width, font.advance(" "), (Fragment(font, text, width),), font)
        elif text not in known:
            pieces: list[Fragment] = []
            for owner, part in self.fonts.split(font, text.replace("\xa0", " ")):
                width = sum(owner.shape(bit).width for bit in part.split(" ")) + part.count(" ") * owner.advance(" ")
                pieces.append(Fragment(owner, part, width))
            known[text] = Word(sum(piece.width for piece in pieces), font.advance(" "), tuple(pieces))
        return known[text]


def wrap(paragraphs: list[Line], ems: float) -> list[tuple[float, Line]]:
    """Each line with its width. A word that is too long has a line to itself, and overflows it."""
    lines = []
    for words in paragraphs:
        start, width = 0, 0.0
        for index, (word_width, space_before, _, _) in enumerate(words):
            if index == start:
                width = word_width
            elif width + space_before + word_width <= ems:
                width += space_before + word_width
            else:
                lines.append((width, words[start:index]))
                start, width = index, word_width
        lines.append((width, words[start:]))
    return lines


def stretches(words: Line, width: float) -> list[tuple[float, Fragment]]:
    """A line as the fewest pieces, each with its distance from the start."""
    fonts = {word.only_font for word in words}
    if len(fonts) == 1 and None not in fonts:
        return [(0, Fragment(fonts.pop(), " ".join([word.pieces[0].text for word in words]), width))]
    placed: list[tuple[float, Fragment]] = []
    at = -words[0].space_before if words else 0
    for word in words:
        gap = word.space_before
        for piece in word.pieces:
            if placed and piece.font and piece.font is placed[-1][1].font and gap == piece.font.advance(" "):
                start, last = placed.pop()
                placed.append(
                    (start, Fragment(piece.font, f"{last.text} {piece.text}", last.width + gap + piece.width))
                )
            else:
                placed.append((at + gap, piece))
            at, gap = at + gap + piece.width, 0
    return placed
