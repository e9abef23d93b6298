"""The preview as it stands, in small answers, so that a browser is sent only what it has on screen."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.app.web.pictures import ServedPicture
from generator.app.web.preview.cut_lines import with_cut_lines
from generator.app.web.preview.gallery import Proof, Proofs, Shelf, plainly
from generator.base.diagnostics import Diagnostic
from generator.graphics.drawing.nodes import digest_of

_MOST_NAMED = 4


class LastChange(NamedTuple):
    ids: frozenset[str] = frozenset()
    removed: tuple[str, ...] = ()
    has_rulebook: bool = False


@dataclass(frozen=True)
class Edition:
    gallery: Proofs
    change: LastChange = field(default_factory=LastChange)
    messages: list[tuple[Diagnostic, str]] = field(default_factory=list)
    """The first few, each with its line of source."""
    counts: dict[str, int] = field(default_factory=dict)
    """Of all the messages, by severity."""
    rulebook: str = ""
    is_stale: bool = False
    """The last save couldn't be drawn, so the parts are from an earlier one."""

    def summary(self) -> dict[str, Any]:
        ids = self.change.ids
        parts, sheets = (
            [proof for _, proof in self._listed(view, "") if proof.id in ids] for view in ("parts", "sheets")
        )
        changed = parts or ([] if self.change.removed else sheets)
        return {
            "title": self.gallery.title,
            "hasResult": self.gallery.kit is not None,
            "isStale": self.is_stale,
            "changed": [{"id": proof.id, "name": proof.name} for proof in changed[:_MOST_NAMED]],
            "moreChanged": len(changed[_MOST_NAMED:]),
            "removed": self.change.removed[:_MOST_NAMED],
            "moreRemoved": len(self.change.removed[_MOST_NAMED:]),
            "hasRulebookChanged": self.change.has_rulebook,
            "rulebook": self.rulebook and digest_of(self.rulebook),
            "counts": self.counts,
            "messages": [each.as_json() | {"source": source} for each, source in self.messages],
        }

    def shelves(self, view: str, search: str, anchors: list[str]) -> dict[str, Any]:
        """How much room each set needs, and where those of the `anchors` that are still there lie."""
        shelves = self._found(view, search)
        return {
            "shelves": [
                {"title": shelf.title, "note": shelf.note, "count": len(shelf.proofs)}
                | {
                    "size": shelf.proofs[-1].pictures[0].box.size,
                    "sides": max(len(each.pictures) for each in shelf.proofs),
                }
                for shelf in shelves
            ],
            "anchors": {
                proof.id: (number, at)
                for number, shelf in enumerate(shelves)
                for at, proof in enumerate(shelf.proofs)
                if proof.id in anchors
            },
        }

    def proofs(self, view: str, search: str, start: int, stop: int) -> list[dict[str, Any]]:
        """Counted through all the shelves."""
        return [self.shown(shelf, proof) for shelf, proof in list(self._listed(view, search))[start:stop]]

    def close_up(self, id: str, search: str) -> dict[str, Any] | None:
        """Its neighbours are those that the search finds, if that finds it too."""
        id = id if id in self.gallery.by_id else self.gallery.renamed.get(id, id)
        for view, words in (("parts", search), ("sheets", search), ("parts", ""), ("sheets", "")):
            listed = list(self._listed(view, words))
            for at, (shelf, proof) in enumerate(listed):
                if proof.id == id:
                    return self.shown(shelf, proof) | {
                        "view": view,
                        "shelf": shelf.title,
                        "number": at + 1,
                        "count": len(listed),
                        "previous": listed[at - 1][1].id if at else None,
                        "next": listed[at + 1][1].id if at + 1 < len(listed) else None,
                        "lined": [self._picture(with_cut_lines(face, self.gallery.redraw)) for face in proof.faces],
                    }
        return None

    def shown(self, shelf: Shelf, proof: Proof) -> dict[str, Any]:
        return {
            "id": proof.id,
            "name": proof.name.removeprefix(f"{shelf.title}: "),
            "copies": proof.copies,
            "isChanged": proof.id in self.change.ids,
            "pictures": [self._picture(picture) for picture in proof.pictures],
        }

    def _picture(self, picture: ServedPicture) -> dict[str, Any]:
        return {"url": self.gallery.address(picture), "words": picture.words, "size": picture.box.size}

    def _listed(self, view: str, search: str) -> Iterator[tuple[Shelf, Proof]]:
        return ((shelf, proof) for shelf in self._found(view, search) for proof in shelf.proofs)

    def _found(self, view: str, search: str) -> list[Shelf]:
        """What has every word of the search."""
        shelves, words = self.gallery.views.get(view, []), plainly(search).split()
        if not words:
            return shelves
        kept = [[each for each in shelf.proofs if all(word in each.searchable for word in words)] for shelf in shelves]
        return [
            Shelf(shelf.title, f"{len(proofs)} of {len(shelf.proofs)} found", proofs)
            for shelf, proofs in zip(shelves, kept, strict=True)
            if proofs
        ]
