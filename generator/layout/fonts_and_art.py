"""One game's fonts and pictures, ready to draw with. Engines know them as the Studio."""

from generator.base.colours import INK, parse_colour
from generator.base.diagnostics import Place
from generator.base.files.folder import Folder
from generator.base.language.phrasebook import ENGLISH, Say
from generator.base.units import MM_PER_POINT
from generator.graphics.drawing.geometry import Box, Point
from generator.graphics.drawing.nodes import Node
from generator.graphics.pictures.library import Pictures
from generator.graphics.pictures.photo_files import PhotoFiles
from generator.graphics.text.collect import Look, MarkedText, Markup, Vocabulary
from generator.graphics.text.fitting import TextSetter, smallest_size
from generator.graphics.text.fonts import Fonts
from generator.graphics.text.style import TextStyle


class Studio:
    """Its methods raise a Problem for text that doesn't fit, and for a missing character, font or picture."""

    def __init__(
        self,
        folder: Folder | None = None,
        language: str = "en",
        vocabulary: Vocabulary | None = None,
        say: Say = ENGLISH.say,
        photos: PhotoFiles | None = None,
    ) -> None:
        self.fonts = Fonts(folder)
        self.pictures = Pictures(folder, self.fonts, photos or PhotoFiles())
        self.folder, self.language, self.say = folder, language, say
        self.setter = TextSetter(
            self.fonts, self.pictures, Markup(self.pictures.has, vocabulary or Vocabulary()), language
        )

    def text(self, text: str, box: Box, style: TextStyle, place: Place | None = None) -> Node:
        return self.setter.fit(text, box, style, place=place)

    def label(self, text: str, box: Box, style: TextStyle) -> Node:
        """Text with no markup, on one line, cut short if it must be: for our own notes in the margins."""
        style = style._replace(wrap=False)
        text = " ".join(text.split())
        points = smallest_size(style)
        look = Look(style.font, style.bold, style.italic)
        for length in range(min(len(text), 400), -1, -1):
            shown = (MarkedText(text if length == len(text) else text[:length].rstrip() + "…", look),)
            words = self.setter.passage(shown, style).paragraphs[0].words
            if sum(word.width + word.gap for word in words) * points * MM_PER_POINT <= box.width:
                break
        return self.setter.fit(shown, box, style)

    def picture(self, name: str, box: Box, colour: str = INK, fit: str = "fit", anchor: Point = (0.5, 0.5)) -> Node:
        return self.pictures.get(name, parse_colour(colour)).placed(box, fit, anchor)
