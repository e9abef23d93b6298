"""One good result: every part and sheet as pictures, and which of them differ from the result before."""

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from generator.app.web.pictures import ServedPicture
from generator.base.diagnostics import counted
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Node, group
from generator.graphics.drawing.outline import rectangle
from generator.kit.front_page.samples import face_view
from generator.kit.sheet_files import Kit
from generator.layout.face import Face
from generator.printing.pieces.parts import Component, Part
from generator.printing.sheets.impose import Page
from generator.printing.sheets.pages import in_ink
from generator.printing.sheets.settings import printer_settings


@dataclass(frozen=True, eq=False)
class Proof:
    """One thing to look at: a part or a sheet."""

    id: str
    name: str
    pictures: list[ServedPicture]
    """The front, and then any back."""
    copies: int = 1
    faces: tuple[Face, ...] = ()
    """The same sides, where they have a cut to show."""
    contents: tuple[object, ...] = ()
    """All that a sheet is drawn from, so that it can be compared without being drawn."""

    @cached_property
    def look(self) -> tuple[object, ...]:
        return self.contents or (self.copies, *[picture.url for picture in self.pictures])

    @cached_property
    def searchable(self) -> str:
        return plainly(" ".join([self.id, self.name, *(picture.words for picture in self.pictures)]))


@dataclass(frozen=True)
class Shelf:
    title: str
    note: str
    proofs: list[Proof]


class Proofs:
    def __init__(self, title: str, kit: Kit | None = None, before: "Proofs | None" = None) -> None:
        self.title = title
        self.kit = kit
        """Holding it keeps its art decoded for the next save."""
        self.redraw: Callable[[Node], Node] = in_ink(kit.options.ink if kit else "full")
        is_alike = kit and before and before.kit and before.kit.options.ink == kit.options.ink
        self._earlier: dict[Face, ServedPicture] = before._of_face if before and is_alike else {}
        self._of_face: dict[Face, ServedPicture] = {}
        parts, self._earlier = list(self._parts(kit)) if kit else [], {}
        self.views = {"parts": parts, "sheets": list(_sheets(kit, parts)) if kit else []}
        self.by_id = {proof.id: proof for shelves in self.views.values() for shelf in shelves for proof in shelf.proofs}
        self.pictures: dict[str, ServedPicture] = {}
        """Those whose addresses have been given out."""
        self.renamed: dict[str, str] = self._renamed(before) if before else {}
        """The id that each has now, by one that it had earlier in this run."""

    def address(self, picture: ServedPicture) -> str:
        self.pictures.setdefault(picture.url, picture)
        return picture.url

    def picture(self, address: str) -> ServedPicture | None:
        """A tab may ask for one whose address it was given before the last save, or by an earlier run."""
        every = (picture for proof in self.by_id.values() for picture in proof.pictures)
        return self.pictures.get(address) or next((picture for picture in every if picture.url == address), None)

    def differences(self, before: "Proofs") -> tuple[set[str], list[str]]:
        """The ids that are new or changed, and the names of the parts that have gone."""
        old, new = before.by_id, self.by_id
        changed = {name for name, proof in new.items() if name not in old or old[name].look != proof.look}
        return changed, [proof.name for shelf in before.views["parts"] for proof in shelf.proofs if proof.id not in new]

    def _renamed(self, before: "Proofs") -> dict[str, str]:
        """A part was renamed if a new one has its pictures, or follows the same neighbour in a set of the same name."""
        gone, new = before._strangers(self), self._strangers(before)
        renamed = {proof.id: new[place].id for place, proof in gone.items() if place in new}
        by_look = {proof.look: proof.id for proof in new.values()}
        renamed = {proof.id: by_look[proof.look] for proof in gone.values() if proof.look in by_look} | renamed
        return {old: renamed.get(now, now) for old, now in before.renamed.items()} | renamed

    def _strangers(self, other: "Proofs") -> dict[tuple[str, str, int], Proof]:
        """The parts that the other hasn't, by their set, the last before them that it has, and how far back that is."""
        strangers = {}
        for shelf in self.views["parts"]:
            neighbour, distance = "", 0
            for proof in shelf.proofs:
                if proof.id in other.by_id:
                    neighbour, distance = proof.id, 0
                else:
                    distance += 1
                    strangers[shelf.title, neighbour, distance] = proof
        return strangers

    def _parts(self, kit: Kit) -> Iterator[Shelf]:
        sets: dict[str, list[Component]] = {}
        for component, _ in kit.wanted:
            sets.setdefault(component.part.item_set.name, []).append(component)
        for components in sets.values():
            total = counted(sum(component.copies for component in components), "part")
            yield Shelf(components[0].part.item_set.title, total, list(self._proofs(components)))

    def _proofs(self, components: list[Component]) -> Iterator[Proof]:
        """A board is shown whole and then as tiles, a box or a die as its net, and anything else by its faces."""
        last: Part | None = None
        for component in components:
            part, copies = component.part, component.copies
            if part.kind == "board" and part is not last:
                name = part.item.name if len(part.item_set.items) > 1 else part.item_set.title
                yield self._of_faces(f"{part.item.id}#whole", f"{name}: joined up", copies, part.front)
            if part.kind == "board":
                tile = Face(component.size, rectangle(Box(0, 0, *component.size)), component.front)
                yield self._of_faces(component.id, component.name, copies, tile, has_cut=False)
            elif part.kind == "box" or component.is_whole_die:
                net = self.redraw(group([component.front, component.guides]))
                area = Box(0, 0, *component.size).grown(*component.tabs).inset(-1)
                yield Proof(component.id, component.name, [ServedPicture(net, area)], copies)
            else:
                yield self._of_faces(component.id, component.name, copies, *filter(None, (part.front, part.back)))
            last = part

    def _of_faces(self, id: str, name: str, copies: int, *faces: Face, has_cut: bool = True) -> Proof:
        return Proof(id, name, list(map(self._picture_of, faces)), copies, faces * has_cut)

    def _picture_of(self, face: Face) -> ServedPicture:
        """A face that a save didn't touch is the same object, and keeps its picture."""
        picture = self._of_face.get(face) or self._earlier.get(face)
        self._of_face[face] = picture or ServedPicture(self.redraw(face_view("", face).drawing), face.box)
        return self._of_face[face]


def _sheets(kit: Kit, parts: list[Shelf]) -> Iterator[Shelf]:
    game, pictures = kit.composed.game, {proof.id: proof.look[1:] for shelf in parts for proof in shelf.proofs}
    labelled = game.title, game.spec.version, game.language.code, game.language.phrases
    for document in kit.documents:
        sides: dict[int, list[ServedPicture]] = {}
        contents: dict[int, list[object]] = {}
        for page, draw in zip(document.pages, kit.pages[document.name], strict=True):
            sides.setdefault(page.sheet, []).append(ServedPicture(draw, Box(0, 0, *kit.options.paper)))
            contents.setdefault(page.sheet, [kit.options, labelled, document.sheets]).append(_on(page, pictures))
        proofs = [
            Proof(f"{document.name}#{sheet}", f"Sheet {sheet}", pages, contents=tuple(contents[sheet]))
            for sheet, pages in sides.items()
        ]
        note = f"{counted(document.sheets, 'sheet')} of {kit.options.paper_name}. "
        yield Shelf(document.name, note + printer_settings(document, kit.options), proofs)


def _on(page: Page, pictures: dict[str, tuple[object, ...]]) -> object:
    """`pictures` are those of each part: its front, and then any back."""
    placed: list[object] = []
    for component, side, *where in page.placements:
        shown = pictures[component.id]
        if component.back and len(shown) == 2:
            shown = shown[1:] if side == "back" else shown[:1]
        placed.append((shown, component.guides and component.guides.digest, side, where))
    return page._replace(placements=[]), placed


def plainly(text: str) -> str:
    """For searching: without capitals, accents or curls on its apostrophes."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return letters if letters.isascii() else "".join(each for each in letters if not unicodedata.combining(each))
