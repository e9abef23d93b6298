"""Which back on a page of them belongs to which front."""

from PIL import ImageChops

from generator.base.diagnostics import Report
from generator.content.ready.pdf_cell import PdfCell
from generator.content.ready.pdf_cutter import Cutter
from generator.content.ready.pdf_file import PdfFile
from generator.content.ready.settings import SetKeys

_SAME_LOOK = 48  # Levels by which one picture differs from itself, when it lies a hair to one side.


class Backs:
    def __init__(self, cutter: Cutter, pdf: PdfFile, keys: SetKeys, report: Report) -> None:
        self._cutter, self._pdf, self._keys, self._report = cutter, pdf, keys, report
        self._pages: dict[int, list[PdfCell]] = {}

    def behind(self, fronts: list[PdfCell], number: int) -> list[PdfCell]:
        """A back for each front, from that page."""
        if number not in self._pages:
            self._pages[number] = self._cut(number)
        backs = self._pages[number]
        drawn = [back for back in backs if not back.is_empty]
        pairs = list(zip(fronts, backs, strict=True))
        if not drawn or not any(back.is_empty and not front.is_empty for front, back in pairs):
            return backs
        # A blank back is the maker's choice, unless another lies behind nothing, or the page serves the whole deck.
        has_strays = any(front.is_empty and not back.is_empty for front, back in pairs)
        if not (has_strays or self._keys.text("back_pages") == "last"):
            return backs
        if not are_alike(drawn):
            message = f"The backs on page {number} differ, and don't all lie behind cards, so they can't be paired."
            other = "short" if self._edge(number) == "long" else "long"
            hint = f"If the sheet turns on its {other} edge, {self._keys.how_to_set({'back_flip': other})}"
            hint += " (If not, leave that sheet out with `pages`.)"
            self._report.error("backs-astray", self._pdf.place, message, hint)
        return [drawn[0] if back.is_empty else back for back in backs]

    def _cut(self, number: int) -> list[PdfCell]:
        is_landscape = self._is_landscape(number)
        backs = self._cutter.backs(number, is_tumbled=is_landscape == (self._edge(number) == "long"))
        is_unsaid = is_landscape and len(backs) > 1 and not (self._keys.text("back_flip") or self._pdf.flip)
        if is_unsaid and not are_alike([back for back in backs if not back.is_empty]):
            message = "The backs differ, and the file doesn't say which way its sheets turn over."
            short, long = (self._keys.how_to_set({"back_flip": edge}) for edge in ("short", "long"))
            hint = f"If the first card's back is at the top right of its page, {short} (If at the bottom left, {long})"
            self._report.error("needs-flip", self._pdf.place, message, hint)
        return backs

    def _is_landscape(self, number: int) -> bool:
        with self._pdf.page(number) as page:
            return page.box.width > page.box.height

    def _edge(self, number: int) -> str:
        """With nothing said, the one that turns a page from side to side."""
        hinted = self._pdf.flip if self._cutter.has_grid else None
        return self._keys.text("back_flip") or hinted or ("short" if self._is_landscape(number) else "long")


def are_alike(cells: list[PdfCell]) -> bool:
    differences = (ImageChops.difference(cells[0].sketch, cell.sketch) for cell in cells[1:])
    return all(max(difference.tobytes()) <= _SAME_LOOK for difference in differences)
