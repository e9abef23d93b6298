"""What the preview knows: the last result that could be drawn, and the messages of the last save."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from generator.app.web.preview.edition import Edition, LastChange
from generator.app.web.preview.gallery import Proofs
from generator.app.web.preview.site import Site
from generator.app.web.serve import surviving
from generator.base.diagnostics import Diagnostic, Place, Report
from generator.base.files.folder import RULEBOOK, SourceLines
from generator.kit.composing import compose_game
from generator.kit.leftovers import note_leftovers
from generator.kit.printer import PRINTER_FILE, print_options
from generator.kit.rulebook import rulebook_html
from generator.kit.sheet_files import Kit, lay_out_whole
from generator.printing.pieces.kept_faces import KeptFaces

_MOST_MESSAGES = 50
_ORDER = {"error": 0, "warning": 1, "note": 2}


class Session:
    def __init__(self, folder: Path, settings: Sequence[str], printing: Mapping[str, str]) -> None:
        self.folder, self._settings, self._printing, self._site = folder, settings, printing, Site()
        self.routes = self._site.routes
        self._kit: Kit | None = None
        """None unless the gallery is of the last save."""
        self._is_whole = False
        """The gallery has all the parts of a save that had no errors."""
        self._gallery: Proofs | None = None
        self._rulebook: str | None = None
        self._change, self._kept = LastChange(), KeptFaces()
        self._of_parts, self._of_rulebook = Report(), Report()

    def refresh(self, saved: Collection[Path] = ()) -> None:
        """The parts are shown before the rulebook is made, so that they don't wait for it."""
        before = self._change
        if not (self._kit and set(saved) == {self.folder / RULEBOOK}):
            self._draw_parts()
            self._publish()
        if self._kit:
            self._draw_rulebook(self._kit, self._change is not before)
            self._publish()

    def _draw_parts(self) -> None:
        self._kit = None
        self._of_parts = report = Report()
        with surviving(report):
            _note_unread_printer_file(self.folder, report)
            options = print_options(self._printing, report)
            if report.has_errors:
                return
            composed = compose_game(self.folder, self._settings, report, options, kept=self._kept)
            if composed is None:
                return
            kit = lay_out_whole(composed, options, report)
            gallery = Proofs(composed.game.title, kit, self._gallery)
            changed, removed = gallery.differences(self._gallery or gallery)
            # An error stops a build, but what was drawn is still shown, unless an earlier result shows more.
            if report.has_errors and (not gallery.by_id or (removed and self._is_whole)):
                return
            self._is_whole = not report.has_errors or (self._is_whole and not removed)
            # Editors often write a file twice, and the second time must not wipe the marks.
            if changed or removed:
                self._change = LastChange(frozenset(changed), tuple(removed))
            self._kit, self._gallery = kit, gallery

    def _draw_rulebook(self, kit: Kit, have_parts_changed: bool) -> None:
        self._of_rulebook = report = Report()
        with surviving(report):
            page = rulebook_html(kit.composed, kit.options, report)
            note_leftovers(kit.composed, report)
            if not report.has_errors:
                if self._rulebook not in (None, page or ""):
                    self._change = (self._change if have_parts_changed else LastChange())._replace(has_rulebook=True)
                self._rulebook = page or ""

    def _publish(self) -> None:
        # While the parts have errors, what was found in the rulebook may be out of date.
        found: list[Diagnostic] = list(dict.fromkeys([*self._of_parts, *(self._of_rulebook if self._kit else ())]))
        found.sort(key=lambda each: _ORDER[each.severity])
        sources = SourceLines()
        messages = [(each, sources.line(each.file, each.line)) for each in found[:_MOST_MESSAGES]]
        counts = Counter[str](each.severity for each in found)
        gallery = self._gallery or Proofs(self.folder.name)
        is_stale = self._kit is None and self._gallery is not None
        self._site.publish(Edition(gallery, self._change, messages, counts, self._rulebook or "", is_stale))


def _note_unread_printer_file(folder: Path, report: Report) -> None:
    path = folder / PRINTER_FILE
    if path.is_file() and not (PRINTER_FILE.is_file() and path.samefile(PRINTER_FILE)):
        message = (
            f"This {PRINTER_FILE} isn't read, since it is in the game's folder and cheesepress was run from another."
        )
        hint = (
            f"It describes your printer and not the game, so move it to {Path.cwd()}, or run cheesepress from {folder}."
        )
        report.note("unread-printer-file", Place(str(path)), message, hint)
