"""Fonts that are dropped on the page, and a sample of each that can be chosen."""

import re
from pathlib import PurePosixPath

from generator.app.web.edit.design.key_edits import element_at, set_key
from generator.app.web.edit.design.looks import look_of
from generator.app.web.edit.draft import Draft
from generator.app.web.edit.reading import Reading
from generator.app.web.pictures import ServedPicture
from generator.app.web.routes import Refusal
from generator.base.files.folder import read_bytes
from generator.content.names import file_stems
from generator.graphics.drawing.geometry import Box
from generator.graphics.text.font_files import SUFFIXES, read_typefaces
from generator.graphics.text.style import TextStyle
from generator.layout.fonts_and_art import Studio

_SAMPLE = "Draw 2 cards, quickly"
_LONGEST_NAME = 60


def add_font(draft: Draft, set: str, item: str, side: str, name: str, data: bytes, element: list[str] | None) -> str:
    """It goes to this element if that has words, or else to the whole face. With none, it is only kept."""
    font = _stored(draft, name, data)
    if element is None:
        draft.note(f"{font} is now among the game's fonts.")
        return f"Add the font {font}"
    look = look_of(draft.reading, set, item, side)
    if element and {"text", "table"} & element_at(look, element).keys():
        set_key(draft, look, element, ["font"], font)
        draft.note(f"'{element[-1]}' is now in {font}.")
    else:
        set_key(draft, look, [], ["style", "font"], font)
        draft.note(f"The {side} is now in {font}. To change words that have a font of their own, click them.")
    return f"Add the font {font}"


def _stored(draft: Draft, name: str, data: bytes) -> str:
    """Its name is kept as far as it can be, since an ending such as -Bold tells which of a family it is."""
    given, folder = PurePosixPath(name.replace("\\", "/")), draft.reading.game.folder
    if given.suffix.lower() not in SUFFIXES:
        raise Refusal(f"'{given.name}' isn't a TTF, OTF, TTC or WOFF font. If it is a ZIP file, open that first.")
    for face in read_typefaces(data):
        face.require_embeddable()
    stem = next(file_stems(re.sub(r"[^\w-]+", "-", given.stem)[:_LONGEST_NAME].strip("-") or "font"))
    for other in map(PurePosixPath, folder.names("fonts")):
        if other.suffix.lower() in SUFFIXES and other.stem.lower().replace(" ", "") == stem.lower():
            path = folder.need(f"fonts/{other}")
            if read_bytes(path) == data:
                return other.stem
            draft.ask(f"The game already has another font called {other.stem}.", {"replace": "Replace it"})
            draft.remove_file(path)
    draft.replace_file((folder.subfolder("fonts") or folder.root / "fonts") / f"{stem}{given.suffix.lower()}", data)
    return stem


def font_sample(reading: Reading, font: str) -> ServedPicture:
    box = Box(0, 0, 80, 10)
    return ServedPicture(Studio(reading.game.folder).label(_SAMPLE, box, TextStyle(18, font=font, align="left")), box)
