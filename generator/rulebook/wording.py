"""Text from the content to spans, as a card would show it, with every character known to print."""

import unicodedata

from generator.layout.fonts_and_art import Studio
from generator.rulebook.document import Span, Words
from generator.rulebook.pictures import Miniatures
from generator.text.collect import Look
from generator.text.fallback import by_font


class Wording:
    def __init__(self, studio: Studio, miniatures: Miniatures) -> None:
        self._studio, self._miniatures = studio, miniatures

    def literal(self, text: str, like: Span = Span()) -> Words:  # noqa: B008
        text = unicodedata.normalize("NFC", text)
        if not (text.isascii() and text.isprintable()):
            by_font(self._studio.fonts, " ".join(text.split()))
        return (like._replace(text=text),) if text else ()

    def marked_up(self, text: str, like: Span = Span(), strict: bool = False) -> Words:  # noqa: B008
        """With bold, italics and icons. Unless `strict`, an :icon: that doesn't exist prints as typed."""
        words: list[Span] = []
        for own, look, is_icon in self._studio.setter.markup.spans(text, Look(bold=like.bold, italic=like.italic)):
            style = like._replace(bold=look.bold, italic=look.italic)
            if is_icon and (strict or self._studio.pictures.has(own)):
                words.append(style._replace(picture=self._miniatures.icon(own)))
            else:
                words += self.literal(f":{own}:" if is_icon else own, style)
        return tuple(words)
