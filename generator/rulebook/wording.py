"""Text from the content to spans, as a card would show it, with every character known to print."""

import unicodedata

from generator.layout.fonts_and_art import Studio
from generator.rulebook.document import Span, Words
from generator.rulebook.pictures import Miniatures
from generator.text.markup import spans
from generator.text.words import Measurer, Word


def measured(
    measurer: Measurer, text: str, family: str = "text", bold: bool = False, italic: bool = False
) -> list[Word]:
    """The words of text that holds no markup. Raises a Problem for a character that no font has."""
    literal = text.replace("*", "\\*").replace(":", "\\:")
    return [word for line in measurer.paragraphs(literal, family, bold, italic) for word in line]


class Wording:
    def __init__(self, studio: Studio, miniatures: Miniatures) -> None:
        self._measurer, self._miniatures = Measurer(studio.fonts, studio.pictures), miniatures
        self._has_icon = studio.pictures.has

    def literal(self, text: str, like: Span = Span()) -> Words:  # noqa: B008
        text = unicodedata.normalize("NFC", text)
        if not (text.isascii() and text.isprintable()):
            measured(self._measurer, text)
        return (like._replace(text=text),) if text else ()

    def marked_up(self, text: str, like: Span = Span(), strict: bool = False) -> Words:  # noqa: B008
        """With bold, italics and icons. Unless `strict`, an :icon: that doesn't exist prints as typed."""
        words: list[Span] = []
        for span in spans(text, self._has_icon, like.bold, like.italic):
            style = like._replace(bold=span.bold, italic=span.italic)
            if span.is_icon and (strict or self._has_icon(span.text)):
                words.append(style._replace(picture=self._miniatures.icon(span.text)))
            else:
                words += self.literal(f":{span.text}:" if span.is_icon else span.text, style)
        return tuple(words)
