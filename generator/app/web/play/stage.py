"""The game as its files stood at one save: its rules, and its art as pictures."""

from math import ceil
from typing import Any

from generator.app.web.pictures import ServedPicture
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import group, within
from generator.kit.composing import Composed
from generator.play.engine.scenes import Scene, ShownCard
from generator.play.playing import play_of
from generator.play.saved_games import rules_of
from generator.play.showing import scene_for, seat_names
from generator.play.sitting import Sitting
from generator.rulebook.figures import Easel, Figure

_BAND_MM = 150  # A long board is sent in bands, so that a browser draws only those in sight.
_OVERLAP_MM = 1
_BLANK_CARD = Box(0, 0, 63, 88)


class Stage:
    def __init__(self, composed: Composed) -> None:
        self.loaded = loaded = composed.loaded
        self.play, self.rules = play_of(loaded), rules_of(loaded)
        self._easel = Easel(composed.studio, composed.parts)
        make = loaded.engine and loaded.engine.scenes
        self._scenes = make(loaded.game, loaded.setup, self._easel) if make else None
        self.pictures: dict[str, ServedPicture] = {}
        """Those whose addresses have been sent. An address says what a picture shows, and not which card it is."""
        self.board = self._bands(self._scenes.board) if self._scenes and self._scenes.board else None
        self._of_board = dict(self.pictures)

    def forget_pictures(self) -> None:
        """Or asking for an address would tell whether someone else has been shown that card."""
        self.pictures = dict(self._of_board)

    def names(self, players: int) -> list[str]:
        return seat_names(self.loaded, self._scenes, [""] * players)

    def scene(self, sitting: Sitting, player: int) -> Scene:
        return scene_for(self.loaded, self._scenes, sitting, player)

    def card(self, card: ShownCard) -> dict[str, Any]:
        face = self._easel.face(card.id, card.side)
        box = face.box if face else _BLANK_CARD
        frame = box.inset(-0.4)
        url = self._address(ServedPicture(self._easel.part(card.id, box, card.side), frame))
        return {"url": url, "ratio": round(frame.width / frame.height, 3)}

    def figure(self, figure: Figure) -> str:
        return self._address(ServedPicture(figure.drawing, Box(0, 0, *figure.size)))

    def _address(self, picture: ServedPicture) -> str:
        self.pictures.setdefault(picture.url, picture)
        return picture.url

    def _bands(self, board: Figure) -> dict[str, Any]:
        width, height = board.size
        count = ceil(height / _BAND_MM)
        tops = [height * number / count for number in range(count)]
        boxes = [Box(0, top, width, min(height / count + _OVERLAP_MM, height - top)) for top in tops]
        bands = [
            {"url": self._address(ServedPicture(group([within(board.drawing, box)]), box)), "box": box} for box in boxes
        ]
        return {"size": board.size, "name": board.caption or "The board", "bands": bands}
