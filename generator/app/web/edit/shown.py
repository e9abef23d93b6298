"""What the page reads. Pictures are drawn only when it asks for them."""

from collections.abc import Callable
from functools import cached_property

from generator.app.web.edit.design.looks import layout_name, look_of
from generator.app.web.edit.design.shown_face import ShownLayers, spots
from generator.app.web.edit.reading import Reading, item_of
from generator.app.web.edit.shown_game import shown_game
from generator.app.web.edit.shown_messages import shown_messages
from generator.app.web.pictures import ServedPicture
from generator.app.web.routes import Json, Refusal
from generator.base.diagnostics import Problem
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Node
from generator.kit.front_page.samples import face_view
from generator.layout.face import Face
from generator.printing.pieces.parts import Part


class Shown:
    def __init__(self, reading: Reading, redraw: Callable[[Node], Node], last: "Shown | None") -> None:
        self.reading, self._redraw = reading, redraw
        self._pictures: dict[str, ServedPicture] = {}
        # A page may still be asking for the last pictures. If the game can't be read, it goes on showing them.
        self._earlier: dict[str, ServedPicture] = last._pictures if last else {}
        self._good: Shown | None = None if reading.composed or not last else last._good or last

    @cached_property
    def state(self) -> Json:
        shown = self._good or self
        game = shown_game(shown.reading, self._face_picture) if shown.reading.composed else None
        messages = shown_messages(self.reading, self.reading.report)
        return {"edition": self.reading.edition, "game": game, "isStale": shown is not self, "messages": messages}

    def face(self, set_name: str, item_id: str, side: str, page: int = 0) -> Json:
        """`page` counts the faces that the front's text runs on to."""
        reading = (self._good or self).reading
        item_set, part = reading.item_set(set_name), reading.parts.get(item_id)
        name = layout_name(item_set, item_of(item_set, item_id), side)
        pages = _pages(reading, part) if part and side == "front" else []
        page, is_run_on = page if page < len(pages) else 0, side == "back" and part and part.continues_behind
        face = pages[page][1] if pages else part.back if part and (name or is_run_on) else None
        shown: Json = {"layout": name, "root": None, "spots": [], "page": page, "pages": [each[0] for each in pages]}
        shown["shape"] = item_set.spec.shape
        if face:
            shown |= {"picture": self._face_picture(face), "size": face.size, "background": face.background}
            if is_run_on:
                return shown | {"why": "This card's text continues on its back. To change how that looks, go to Front."}
            shown["spots"] = spots(face.traces, face.box, self._published)
        try:
            if name:
                shown["root"] = ShownLayers(self.reading, look_of(reading, set_name, item_id, side), item_id).root()
        except Problem as problem:
            is_picture = face and not face.traces and problem.code == "unknown-layout"
            shown["why"] = "This face is a ready-made picture, so it has no elements." if is_picture else str(problem)
        return shown

    def spot(self, item_id: str, side: str, page: int, element: list[str]) -> Json | None:
        """None unless it is drawn as the files now stand."""
        parts = self.reading.composed.parts if self.reading.composed else ()
        if (part := next((each for each in parts if each.item.id == item_id), None)) is None:
            return None
        faces = [part.back] if side == "back" else [face for _, face in _pages(self.reading, part)][page:]
        found = spots(faces[0].traces, faces[0].box, lambda *_: "") if faces and faces[0] else []
        return next((each for each in found if each["path"] == element), None)

    def picture(self, address: str) -> ServedPicture | None:
        return self._pictures.get(address) or self._earlier.get(address)

    def art(self, name: str) -> ServedPicture:
        composed, box = self.reading.composed, Box(0, 0, 16, 16)
        if composed is None:
            raise Refusal("The game can't be read.")
        return ServedPicture(composed.studio.picture(name, box), box)

    def _face_picture(self, face: Face) -> str:
        view = face_view("", face)
        return self._published(view.drawing, view.box)

    def _published(self, drawing: Node, box: Box) -> str:
        picture = ServedPicture(self._redraw(drawing), box)
        self._pictures[picture.url] = picture
        return picture.url


def _pages(reading: Reading, first: Part) -> list[tuple[str, Face]]:
    """Each face that the front's layout draws for its item, with a name for it."""
    drawn = reading.composed.parts if reading.composed and first.count > 1 else ()
    pages = []
    for part in [each for each in drawn if each.item is first.item] or [first]:
        pages.append((f"Card {part.number}", part.front))
        if part.continues_behind and part.back:
            pages.append((f"Back of card {part.number}", part.back))
    return pages
