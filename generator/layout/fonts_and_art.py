"""One game's fonts and pictures, ready to draw with. Engines know them as the Studio."""

from generator.content.folder import Folder
from generator.diagnostics import Place
from generator.drawing.colours import INK, parse_colour
from generator.drawing.geometry import Box, Point
from generator.drawing.nodes import Node
from generator.pictures.finding import Pictures
from generator.text.fitting import TextStyle, fit_text
from generator.text.fonts import Fonts, require_packaged_glyphs
from generator.text.words import Measurer


class Studio:
    """Its methods raise a Problem for text that doesn't fit, and for a missing character, font or picture."""

    def __init__(self, folder: Folder | None = None) -> None:
        self.fonts, self.pictures = Fonts(folder), Pictures(folder, require_packaged_glyphs)
        self._measurer = Measurer(self.fonts, self.pictures)

    def text(self, text: str, box: Box, style: TextStyle, place: Place | None = None) -> Node:
        return fit_text(text, box, style, self._measurer, place)

    def label(self, text: str, box: Box, style: TextStyle) -> Node:
        """Text with no markup, on one line, cut short if it must be: for our own notes in the margins."""
        style = style._replace(wrap=False)
        text = " ".join(text.split())
        room = box.width / (min(style.size, style.min_size or 7) * 25.4 / 72)
        for length in range(min(len(text), 400), -1, -1):
            shown = text if length == len(text) else text[:length].rstrip() + "…"
            shown = shown.replace("*", "\\*").replace(":", "\\:")
            words = self._measurer.paragraphs(shown, style.font, style.bold, style.italic)[0]
            if sum(word.width + word.space_before for word in words) <= room:
                break
        return self.text(shown, box, style)

    def picture(self, name: str, box: Box, colour: str = INK, fit: str = "fit", anchor: Point = (0.5, 0.5)) -> Node:
        return self.pictures.get(name, parse_colour(colour)).placed(box, fit, anchor)
