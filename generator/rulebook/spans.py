"""Text from the content to spans, as a card would show it, with every character known to print."""

import unicodedata

from generator.graphics.text.collect import Look, unpartnered
from generator.graphics.text.fallback import by_font
from generator.layout.fonts_and_art import Studio
from generator.rulebook.diagrams import diagram
from generator.rulebook.document import EVEN_FONT, Diagram, Span, Words
from generator.rulebook.pictures import Miniatures


class Wording:
    def __init__(self, studio: Studio, miniatures: Miniatures) -> None:
        self._studio, self._miniatures = studio, miniatures
        self._markup = studio.setter.markup

    def literal(self, text: str, like: Span = Span()) -> Words:  # noqa: B008
        text = unicodedata.normalize("NFC", text)
        if not (text.isascii() and text.isprintable()):
            by_font(self._studio.fonts, " ".join(text.split()), like.look.font or "text")
        return (like._replace(text=text),) if text else ()

    def diagram(self, text: str) -> Diagram:
        text = "".join(span.text for span in self.literal(text, Span(look=Look(EVEN_FONT))))
        return diagram(text, self._studio.fonts.font(EVEN_FONT))

    def alert(self, kind: str) -> Words:
        """The title of a panel that starts with [!NOTE] or the like."""
        say = self._studio.say
        titles = {
            "NOTE": lambda: say("Note"),
            "TIP": lambda: say("Tip"),
            "IMPORTANT": lambda: say("Important"),
            "WARNING": lambda: say("Warning"),
            "CAUTION": lambda: say("Caution"),
        }
        return self.literal(titles[kind](), Span(bold=True))

    def marked_up(self, text: str, like: Span = Span(), strict: bool = False) -> Words:  # noqa: B008
        """With bold, italics and icons. Unless `strict`, an :icon: that doesn't exist prints as typed."""
        words: list[Span] = []
        for own, look, is_icon in self._markup.spans(text, _look_of(like)):
            style = _in_look(like, look)
            if is_icon and (strict or self._studio.pictures.has(own)):
                words.append(style._replace(picture=self._miniatures.icon(own)))
            else:
                words += self.literal(f":{own}:" if is_icon else own, style)
        return tuple(words)

    def across_markdown(self, text: str, like: Span, opened: list[str]) -> Words:
        """Markdown parts a paragraph at each of its own marks, so `opened` carries styles from one part to the next."""
        first, *rest = self._markup.tags.split(text) if self._markup.tags else [text]
        words = self.marked_up(first, self.within(like, opened), strict=True)
        for closes, name, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            if not closes and name not in opened:
                opened.append(name)
            elif not closes or name not in opened:
                opened.clear()
                raise unpartnered(name)
            else:
                opened.remove(name)
            words += self.marked_up(after, self.within(like, opened), strict=True)
        return words

    def within(self, like: Span, styles: list[str]) -> Span:
        for name in styles:
            like = _in_look(like, _look_of(like)._replace(**self._markup.styles[name]))
        return like


def _look_of(span: Span) -> Look:
    return span.look._replace(bold=span.bold, italic=span.italic)


def _in_look(span: Span, look: Look) -> Span:
    return span._replace(bold=look.bold, italic=look.italic, look=look._replace(bold=False, italic=False))
