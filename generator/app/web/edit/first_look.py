"""The face on the stage, offered as soon as a save has redrawn it. The rest of the game, and all checks, follow."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from generator.app.web.pictures import ServedPicture, as_svg
from generator.app.web.routes import Json, Resource
from generator.graphics.drawing.nodes import Node
from generator.kit.front_page.samples import face_view
from generator.layout.face import Face
from generator.printing.pieces.kept_faces import KeptFaces, Watched


class FirstLook:
    def __init__(self, kept: KeptFaces, announce: Callable[[], None]) -> None:
        self._kept, self._announce = kept, announce
        self.on_stage: Json = {}
        """The face that a page last asked for."""
        self.offer: Json = {}
        """Empty but while the game is being read."""
        self._pictures: dict[str, Resource | None] = {}
        self._writing = threading.Lock()

    @contextmanager
    def offering(self, redraw: Callable[[Node], Node]) -> Iterator[None]:
        if "picture" in (face := self.on_stage):
            self._kept.watched = Watched(face["item"], face["side"], partial(self._show, face, redraw))
        try:
            yield
        finally:
            self._kept.watched, self.offer = None, {}

    def picture(self, address: str) -> Resource | None:
        with self._writing:
            return self._pictures.get(address)

    def _show(self, old: Json, redraw: Callable[[Node], Node], faces: list[Face]) -> None:
        for face in faces[old["page"] :][:1]:
            view = face_view("", face)
            picture = ServedPicture(redraw(view.drawing), view.box)
            if face.size == old["size"] and picture.url != old["picture"]:
                with self._writing:  # Here, since a request's thread would have to take turns with the reading.
                    self.offer = {"old": old["picture"], "key": old["key"], "picture": picture.url}
                    self._announce()
                    self._pictures = {picture.url: as_svg(picture)}
