"""The game as its files stood at one save: its rules, and its art as pictures."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil
from typing import Any

from generator.app.web.pictures import ServedPicture
from generator.base.diagnostics import Report
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import group, within
from generator.kit.composing import Composed
from generator.kit.rulebook import rulebook_html
from generator.play.engine.scenes import Scene, ShownCard
from generator.play.playing import play_of
from generator.play.saved_games import rules_of
from generator.play.showing import scene_for, seat_names
from generator.play.sitting import Sitting
from generator.printing.sheets.options import PrintOptions
from generator.rulebook.figures import Easel, Figure

_BAND_MM = 150  # A long board is sent in bands, so that a browser draws only those in sight.
_OVERLAP_MM = 1
_BLANK_CARD = Box(0, 0, 63, 88)

Album = dict[str, ServedPicture]
"""The pictures that one screen may fetch. If screens shared one, asking would tell who has been shown which card."""


class Stage:
    def __init__(self, composed: Composed, options: PrintOptions | None = None) -> None:
        self._composed, self._options = composed, options or PrintOptions()
        self.loaded = loaded = composed.loaded
        self.as_written = loaded.original or loaded
        """Before any translation, which changes no rule."""
        self.play, self.rules = play_of(loaded), rules_of(self.as_written)
        self.say = loaded.game.language.say
        self._easel = Easel(composed.studio, composed.parts)
        make = loaded.engine and loaded.engine.scenes
        self._scenes = scenes = make(loaded.game, loaded.setup, self._easel) if make else None
        self._faces: dict[tuple[str, str], ServedPicture] = {}
        self.public: Album = {}
        self.board = self._bands(scenes.board) if scenes and scenes.board else None
        self.goal = scenes.goal if scenes else ""
        self.aids = [
            self.card(ShownCard(part.id, str(part.item.name), side), self.public)
            for part in composed.parts
            if scenes and part.id in scenes.aids
            for side in ("front", "back")[: 2 if part.back else 1]
        ]

    @cached_property
    def rulebook(self) -> str | None:
        return rulebook_html(self._composed, self._options, Report(), or_reference=True)

    def names(self, own: Sequence[str]) -> list[str]:
        return seat_names(self.loaded, self._scenes, own)

    def scene(self, sitting: Sitting, player: int) -> Scene:
        return scene_for(self.loaded, self._scenes, sitting, player)

    def card(self, card: ShownCard, album: Album) -> dict[str, Any]:
        if (card.id, card.side) not in self._faces:
            face = self._easel.face(card.id, card.side)
            box = face.box if face else _BLANK_CARD
            self._faces[card.id, card.side] = ServedPicture(self._easel.part(card.id, box, card.side), box.inset(-0.4))
        picture = self._faces[card.id, card.side]
        ratio = round(picture.box.width / picture.box.height, 3)
        return {"url": _address(picture, album), "ratio": ratio, "name": card.name}

    def figure(self, figure: Figure, album: Album) -> str:
        return _address(ServedPicture(figure.drawing, Box(0, 0, *figure.size)), album)

    def _bands(self, board: Figure) -> dict[str, Any]:
        width, height = board.size
        count = ceil(height / _BAND_MM)
        tops = [height * number / count for number in range(count)]
        boxes = [Box(0, top, width, min(height / count + _OVERLAP_MM, height - top)) for top in tops]
        pictures = [ServedPicture(group([within(board.drawing, box)]), box) for box in boxes]
        bands = [{"url": _address(picture, self.public), "box": picture.box} for picture in pictures]
        return {"size": board.size, "name": board.caption or self.say("Board"), "bands": bands}


def _address(picture: ServedPicture, album: Album) -> str:
    """It says what a picture shows, and not which card it is."""
    album.setdefault(picture.url, picture)
    return picture.url
