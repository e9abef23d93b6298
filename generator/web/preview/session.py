"""What the preview knows: the last good result, and the messages of the last save."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from generator.content.folder import SourceLines
from generator.diagnostics import Diagnostic, Report
from generator.drawing.nodes import digest_of
from generator.pipeline.composing import compose_game
from generator.pipeline.kit import Kit, lay_out_whole
from generator.pipeline.leftovers import note_leftovers
from generator.pipeline.printer import print_options
from generator.pipeline.rulebook import SOURCE, rulebook_html
from generator.reports.html import render
from generator.web.preview.gallery import Proofs, gallery_of
from generator.web.preview.site import Site
from generator.web.serve import surviving

_MOST_MESSAGES = 50
_ORDER = {"error": 0, "warning": 1, "note": 2}


class Session:
    def __init__(self, folder: Path, settings: Sequence[str], printing: Mapping[str, str]) -> None:
        self._folder, self._settings, self._printing, self._site = folder, settings, printing, Site()
        self.routes = self._site.routes
        self._kit: Kit | None = None
        """None while the game has errors."""
        self._gallery: Proofs | None = None
        self._rulebook = ""
        self._of_parts, self._of_rulebook = Report(), Report()

    def refresh(self, saved: Collection[Path] = ()) -> None:
        """The parts are shown before the rulebook is made, so that they don't wait for it."""
        if not (self._kit and set(saved) == {self._folder / SOURCE}):
            self._draw_parts()
            self._publish()
        if self._kit:
            self._draw_rulebook(self._kit)
            self._publish()

    def _draw_parts(self) -> None:
        self._kit = None
        self._of_parts = report = Report()
        with surviving(report):
            options = print_options(self._printing, report)
            if report.has_errors:
                return
            composed = compose_game(self._folder, self._settings, report, options)
            if composed is None:
                return
            kit = lay_out_whole(composed, options, report)
            if report.has_errors:
                return
            gallery = gallery_of(kit)
            if self._gallery:
                gallery.mark_changes(self._gallery)
            self._kit, self._gallery = kit, gallery

    def _draw_rulebook(self, kit: Kit) -> None:
        self._of_rulebook = report = Report()
        with surviving(report):
            page = rulebook_html(kit.composed, kit.options, report)
            note_leftovers(kit.composed, report)
            if not report.has_errors:
                self._rulebook = page or ""

    def _publish(self) -> None:
        # While the parts have errors, what was found in the rulebook may be out of date.
        found: list[Diagnostic] = list(dict.fromkeys([*self._of_parts, *(self._of_rulebook if self._kit else ())]))
        found.sort(key=lambda each: _ORDER[each.severity])
        sources = SourceLines()
        gallery = self._gallery or Proofs(self._folder.name)
        content = render(
            "web/preview/content.html",
            gallery=gallery,
            has_result=gallery.kit is not None,
            changed=[entry for shelf in gallery.parts for entry in shelf.entries if entry.id in gallery.changed],
            errors=sum(each.severity == "error" for each in found),
            messages=[(each, sources.line(each.file, each.line)) for each in found[:_MOST_MESSAGES]],
            unshown=len(found[_MOST_MESSAGES:]),
            rulebook_version=self._rulebook and digest_of(self._rulebook),
        )
        self._site.publish(gallery.title, content, gallery.pictures(), self._rulebook)
