"""A designer's names and values, as the page for playtesters shows them."""

import re
from contextlib import suppress

from markupsafe import Markup, escape

from generator.base.diagnostics import Problem
from generator.base.language.phrasebook import Language
from generator.content.quoting.bilingual import as_shown
from generator.graphics.drawing.geometry import Box
from generator.graphics.render.svg import SvgWriter
from generator.graphics.text.collect import Look
from generator.layout.fonts_and_art import Studio

_ICON = re.compile("\0([^\0]+)\0")
_ICON_BOX = Box(0, 0, 5, 5)


class PageWords:
    def __init__(self, studio: Studio, language: Language) -> None:
        self._studio, self._language, self._writer = studio, language, SvgWriter()

    def plain(self, marked_up: str) -> str:
        """Without its markup. An icon is one word, which `html` draws."""
        text, has_icon = str(as_shown(marked_up)).replace("\0", ""), self._studio.pictures.has
        with suppress(Problem):  # What was printed may use a style that has gone.
            spans = self._studio.setter.markup.spans(text, Look())
            icons = {each.text: "\0{}\0" if has_icon(each.text) else ":{}:" for each in spans if each.is_icon}
            return "".join(icons[each.text].format(each.text) if each.is_icon else each.text for each in spans)
        return text

    def html(self, plain: str) -> Markup:
        pieces = _ICON.split(plain)
        return Markup().join(self._icon(piece) if at % 2 else escape(piece) for at, piece in enumerate(pieces))

    def shown(self, marked_up: str) -> Markup:
        return self.html(self.plain(marked_up))

    def spoken(self, marked_up: str) -> str:
        """For where no picture can go."""
        return " ".join(_ICON.sub(" ", self.plain(marked_up)).split())

    def definitions(self) -> Markup:
        """Of the icons so far."""
        return Markup(self._writer.definitions())

    def field(self, name: str) -> str:
        """Nothing, for a name that has no translation: the pictures show which part of the card it is."""
        language, say = self._language, self._language.say
        if language.is_english and not language.source:
            return name
        if own := self._phrase(name):
            return own
        ours = {"name": say("Name"), "text": say("Text"), "copies": say("Copies"), "title": say("Title")}
        ours |= {"value": say("Value"), "cost": say("Cost")}
        ours |= {"players.min": say("Fewest players"), "players.max": say("Most players")}
        return ours.get(name, "" if language.source else name)

    def value(self, name: str) -> str:
        """A figure of the game's means nothing without its name."""
        return self.field(name) or name

    def _phrase(self, name: str) -> str | None:
        last = name.rpartition(".")[2]
        heading = last.replace("_", " ").capitalize()
        return next(filter(None, map(self._language.phrase, (name, last, heading))), None)

    def _icon(self, name: str) -> Markup:
        with suppress(Problem):
            drawing = self._studio.pictures.get(name).placed(_ICON_BOX)
            return Markup(self._writer.picture(drawing, _ICON_BOX, name, 'class="icon"'))
        return escape(name)
