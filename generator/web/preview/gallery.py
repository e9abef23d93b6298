"""One good result: every part and sheet as pictures, and which of them differ from the result before."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.diagnostics import counted
from generator.drawing.geometry import Box
from generator.drawing.nodes import group
from generator.pieces.parts import Component, Part
from generator.pipeline.kit import Kit
from generator.reports.samples import FramedDrawing, face_view, tile_view
from generator.sheets.pages import in_ink
from generator.sheets.settings import printer_settings
from generator.web.pictures import ServedPicture


class Entry(NamedTuple):
    id: str
    name: str
    pictures: list[ServedPicture]
    copies: int = 1

    @property
    def look(self) -> tuple[object, ...]:
        return self.copies, *(picture.url for picture in self.pictures)


class Shelf(NamedTuple):
    title: str
    note: str
    entries: list[Entry]


@dataclass
class Proofs:
    title: str
    kit: Kit | None = None
    """Holding it keeps its art decoded for the next save."""
    parts: list[Shelf] = field(default_factory=list)
    sheets: list[Shelf] = field(default_factory=list)
    changed: set[str] = field(default_factory=set)
    """The ids of the entries that the last change touched."""
    removed: list[str] = field(default_factory=list)

    def entries(self) -> dict[str, Entry]:
        return {entry.id: entry for shelf in self.parts + self.sheets for entry in shelf.entries}

    def pictures(self) -> dict[str, ServedPicture]:
        return {picture.url: picture for entry in self.entries().values() for picture in entry.pictures}

    def mark_changes(self, before: "Proofs") -> None:
        old, new = before.entries(), self.entries()
        self.changed = {name for name, entry in new.items() if name not in old or old[name].look != entry.look}
        self.removed = [entry.name for shelf in before.parts for entry in shelf.entries if entry.id not in new]
        # Editors often write a file twice, and the second time must not wipe the marks.
        if not self.changed and not self.removed:
            self.changed, self.removed = before.changed, before.removed


def gallery_of(kit: Kit) -> Proofs:
    redraw = in_ink(kit.options.ink)
    sets: dict[str, list[Component]] = {}
    for component, _ in kit.wanted:
        sets.setdefault(component.part.item_set.name, []).append(component)
    gallery = Proofs(kit.composed.game.title, kit)
    for components in sets.values():
        entries = [
            Entry(name, views[0].label, [ServedPicture(redraw(view.drawing), view.box) for view in views], copies)
            for name, views, copies in _views(components)
        ]
        total = counted(sum(component.copies for component in components), "part")
        gallery.parts.append(Shelf(components[0].part.item_set.title, total, entries))
    for document in kit.documents:
        sides: dict[int, list[ServedPicture]] = {}
        for page, drawing in zip(document.pages, kit.pages[document.name], strict=True):
            sides.setdefault(page.sheet, []).append(ServedPicture(drawing, Box(0, 0, *kit.options.paper)))
        entries = [Entry(f"{document.name}#{sheet}", f"Sheet {sheet}", pages) for sheet, pages in sides.items()]
        note = f"{counted(document.sheets, 'sheet')} of {kit.options.paper_name}. "
        gallery.sheets.append(Shelf(document.name, note + printer_settings(document, kit.options), entries))
    return gallery


def _views(components: list[Component]) -> Iterator[tuple[str, list[FramedDrawing], int]]:
    """A board is shown whole and then as tiles, a box as its net, and anything else by its faces."""
    last: Part | None = None
    for component in components:
        part = component.part
        if part.kind == "board" and part is not last:
            name = part.item.name if len(part.item_set.items) > 1 else part.item_set.title
            yield f"{part.item.id}#whole", [face_view(f"{name}: joined up", part.front)], component.copies
        if part.kind == "board":
            views = [tile_view(component)]
        elif part.kind == "box":
            frame = Box(0, 0, *component.size).grown(*component.tabs).inset(-1)
            views = [FramedDrawing(component.name, group([component.front, component.guides]), frame)]
        else:
            views = [face_view(component.name, face) for face in (part.front, part.back) if face]
        yield component.id, views, component.copies
        last = part
