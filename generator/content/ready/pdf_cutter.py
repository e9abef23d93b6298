"""Cutting a PDF's pages into cards."""

from statistics import mode

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem, Report
from generator.base.units import Size
from generator.content.ready import pdf_checks
from generator.content.ready.card_sizes import is_same_card, known_card
from generator.content.ready.pdf_cell import PdfCell, cell_of, glance
from generator.content.ready.pdf_checks import SeenPage
from generator.content.ready.pdf_file import PdfFile, PdfPage
from generator.content.ready.pdf_grids import PIXELS_PER_MM, CardGrid, LongInk
from generator.content.ready.pdf_marks import marked_grid
from generator.content.ready.settings import SetKeys, is_about
from generator.content.sizes import default_size
from generator.graphics.drawing.geometry import Box

PAGES_LOOKED_OVER = 12
_SAME_MM = 0.6

PagePair = tuple[int, int | None]
"""A page of fronts, and that of their backs."""


def seen_page(pdf: PdfFile, number: int, page: PdfPage, half: Box | None = None) -> SeenPage:
    """Of a `half`, lengths are from its own corner."""
    part = half or page.box
    pdf.spend(part.size, PIXELS_PER_MM * 25.4)
    picture, box = glance(page, part), Box(0, 0, *part.size)
    ink = LongInk(picture, box)
    marks = marked_grid(picture, box, ink.block, bool(half)) or marked_grid(picture, box, ink.body, bool(half))
    return SeenPage(number, box, ink, marks)


def _halves(page: Box, is_fold_upright: bool) -> tuple[Box, Box]:
    if is_fold_upright:
        return (first := page._replace(width=page.width / 2)), first._replace(x=first.right)
    return (first := page._replace(height=page.height / 2)), first._replace(y=first.bottom)


def first_sheets(pdf: PdfFile) -> list[SeenPage]:
    """Those of its first pages that are large enough for several cards."""
    seen = []
    for number in range(1, min(pdf.count, PAGES_LOOKED_OVER) + 1):
        with pdf.page(number) as page:
            if min((page.trim() or page.box).size) > pdf_checks.LARGEST_CARD:
                seen.append(seen_page(pdf, number, page))
    return seen


class Cutter:
    def __init__(self, pdf: PdfFile, name: str, keys: SetKeys, report: Report) -> None:
        self._pdf, self._name, self._keys, self._report = pdf, name, keys, report
        self.size = keys.size() or default_size(keys.text("kind") or "card")
        self._bleed, self._is_placed = keys.bleed(), bool(keys.text("offset"))
        self._grid: CardGrid | None = None
        self._seen: dict[int, SeenPage] = {}
        self._fronts: list[SeenPage] = []
        self.is_fold_upright: bool | None = None
        """Only for pages that fold in half, with crop marks round the fronts alone. The grid is then the fronts'."""
        if counts := keys.grid():
            gap = keys.lengths("gap") or (2 * self._bleed, 2 * self._bleed)
            self._grid = CardGrid(*counts, self.size, gap, keys.lengths("offset") or (0, 0))

    @property
    def has_grid(self) -> bool:
        return self._grid is not None

    @property
    def counts(self) -> tuple[int, int]:
        """Of the cells across and down a page."""
        return (self._grid.across, self._grid.down) if self._grid else (1, 1)

    def plan(self, pairs: list[PagePair]) -> list[PagePair]:
        """Settles the grid and the size, and gives the pages that have cards of it."""
        numbers = [number for number, _ in pairs[:PAGES_LOOKED_OVER]]
        if marked := self._marked(numbers) or self._marked_on_one_half(numbers[0]):
            self._grid, self._is_placed, self.size = marked, True, self._keys.size() or marked.cell
        if not (grid := self._grid):
            return self._plan_single_cards(pairs)
        if len(pairs) * grid.across * grid.down > limits.PARTS:
            raise OverLimit(self._pdf.place, f"This grid gives more than the limit of {limits.PARTS:,} cards.")
        halves = (gap / 2 for gap, count in zip(grid.gap, (grid.across, grid.down), strict=True) if count > 1)
        self._bleed = min([self._bleed, *halves])
        return pairs

    def fronts(self, number: int) -> list[PdfCell]:
        with self._pdf.page(number) as page:
            if not self._grid:
                return self._cut(page, number, [self._whole(page)])
            self._fronts.append(seen := self._laid_on(page, number))
            assert seen.grid
            return self._cut(page, number, seen.grid.cells())

    def upside_down(self, number: int) -> list[PdfCell]:
        """The cells of a grid, in the same order as `fronts`, but each turned round."""
        with self._pdf.page(number) as page:
            grid = self._laid_on(page, number).grid
            assert grid
            return self._cut(page, number, grid.cells(), True)

    def across_the_fold(self, number: int) -> list[PdfCell]:
        """The back of each of `fronts`, on a page that folds in half."""
        with self._pdf.page(number) as page:
            seen, (width, height) = self._laid_on(page, number), page.box.size
            if not (seen.grid and seen.marks):
                message = f"Page {number} isn't a sheet to fold like the first, so it has no backs beside its fronts."
                raise Problem("backs-astray", self._pdf.place, message, "Leave it out with the set's `pages`.")
            cuts = [
                cut._replace(x=width - cut.right) if self.is_fold_upright else cut._replace(y=height - cut.bottom)
                for cut in seen.grid.cells()
            ]
            return self._cut(page, number, cuts, not self.is_fold_upright)

    def backs(self, number: int, is_tumbled: bool) -> list[PdfCell]:
        """In the order of their fronts. A tumbled sheet turns from top to bottom, and any other from side to side."""
        with self._pdf.page(number) as page:
            if not self._grid:
                return self._cut(page, number, [self._whole(page)], is_tumbled)
            seen = self._laid_on(page, number)
            assert seen.grid
            grid, box = seen.grid, seen.grid.box
            corner = (box.x, page.box.height - box.bottom) if is_tumbled else (page.box.width - box.right, box.y)
            turned = grid._replace(corner=corner)
            # Some makers reverse the cards' order, but leave the grid in place.
            stays = seen.ink.has_edges_of(box) or (seen.ink.ends_on(grid) and not seen.ink.ends_on(turned))
            if self._is_placed and not stays and not self._has_own_marks(seen):
                grid = turned
            cells = grid.cells()
            rows = [cells[at : at + grid.across] for at in range(0, len(cells), grid.across)]
            rows = rows[::-1] if is_tumbled else [row[::-1] for row in rows]
            return self._cut(page, number, [cell for row in rows for cell in row], is_tumbled)

    def look_over(self) -> None:
        if self._grid:
            pdf_checks.check_grid(self._fronts, self._keys, self._pdf.place, self._report)

    def _marked(self, numbers: list[int]) -> CardGrid | None:
        """The grid that crop marks give, unless the file or the set says otherwise."""
        asked, seen = self._keys.size(), []
        if self._is_placed or self._keys.text("gap"):
            return None
        for number in numbers:
            with self._pdf.page(number) as page:
                is_meant_whole = asked is not None and is_same_card(asked, page.box.size)
                is_small = min(self._whole(page).size) <= pdf_checks.LARGEST_CARD
                is_one_card = is_meant_whole or (is_small and (page.trim() or known_card(page.box.size)))
                if self._grid or not is_one_card:
                    seen.append(self._see(number, page))
        found = pdf_checks.best_guess([page for page in seen if page.marks])
        if not (found and self._grid):
            return found[1] if found else None
        marks = found[1]
        is_as_asked = marks[:2] == self._grid[:2] and (asked is None or is_about(asked, marks.cell, 1))
        return marks if is_as_asked else None

    def _marked_on_one_half(self, number: int) -> CardGrid | None:
        if self._grid or number not in self._seen:
            return None
        with self._pdf.page(number) as page:
            for is_upright in (True, False):
                first, second = _halves(page.box, is_upright)
                marks = seen_page(self._pdf, number, page, first).marks
                if not marks or (behind := seen_page(self._pdf, number, page, second)).marks or not behind.ink.block:
                    continue
                if self._keys.text("back_pages") != "beside":
                    message = f"Page {number} has crop marks on one half only, so it looks like a sheet to fold."
                    hint = f"If so, {self._keys.how_to_set({'back_pages': 'beside'})}"
                    raise Problem("needs-grid", self._pdf.place, message, hint)
                self.is_fold_upright, self._seen = is_upright, {}
                return marks
        return None

    def _plan_single_cards(self, pairs: list[PagePair]) -> list[PagePair]:
        sizes = self._sizes(pairs)
        usual = mode(Size(round(width, 2), round(height, 2)) for width, height in sizes.values())
        with self._pdf.page(next(at for at, size in sizes.items() if is_about(size, usual, 0.01))) as page:
            made = None if page.trim() or self._keys.text("bleed") else known_card(usual, self._keys.size())
        if made and made.bleed:
            self._bleed, usual = made.bleed, made.card
            sizes = self._sizes(pairs)
            message = f"The pages are cards of {usual} with {made.bleed:g} mm of bleed, which is cut off."
            self._report.note("has-bleed", self._pdf.place, message)
        kept = [pair for pair in pairs if is_same_card(sizes[pair[0]], usual, _SAME_MM)]
        seen = []
        for number, _ in kept[:PAGES_LOOKED_OVER] if min(usual) > pdf_checks.LARGEST_CARD else ():
            with self._pdf.page(number) as page:
                seen.append(self._see(number, page))
        pdf_checks.check_single_cards(usual, seen, self._keys, self._pdf.place, self._report)
        if others := [number for number, size in sizes.items() if not is_same_card(size, usual, _SAME_MM)]:
            pages = sorted({number for pair in kept for number in pair if number})
            pdf_checks.report_other_sizes(others, pages, usual, self._keys, self._pdf.place, self._report)
        self.size = self._keys.size() or usual
        return kept

    def _sizes(self, pairs: list[PagePair]) -> dict[int, Size]:
        sizes = {}
        for number, _ in pairs:
            with self._pdf.page(number) as page:
                sizes[number] = self._whole(page).size
        return sizes

    def _cut(self, page: PdfPage, number: int, cuts: list[Box], is_upside_down: bool = False) -> list[PdfCell]:
        name = f"{self._name}, page {number}"
        return [cell_of(self._pdf, page, number, cut, self._bleed, name, is_upside_down) for cut in cuts]

    def _whole(self, page: PdfPage) -> Box:
        if min(page.box.size) <= 2 * self._bleed:
            raise Problem("bad-value", self._pdf.place, "The set's `bleed` leaves nothing of a page.", "Make it less.")
        return page.trim() or page.box.inset(self._bleed)

    def _see(self, number: int, page: PdfPage) -> SeenPage:
        if number not in self._seen:
            half = None if self.is_fold_upright is None else _halves(page.box, self.is_fold_upright)[0]
            self._seen[number] = seen_page(self._pdf, number, page, half)
        return self._seen[number]

    def _has_own_marks(self, seen: SeenPage) -> bool:
        """Of the same grid, which each page may then place for itself."""
        if not (self._grid and seen.marks and self._is_placed) or self._keys.text("offset"):
            return False
        return seen.marks[:2] == self._grid[:2] and is_about(seen.marks.cell, self._grid.cell, _SAME_MM)

    def _laid_on(self, page: PdfPage, number: int) -> SeenPage:
        assert self._grid
        seen = self._see(number, page)
        grid = self._grid if self._is_placed else self._grid.centred_on(page.trim() or page.box)
        seen = seen._replace(grid=seen.marks if self._has_own_marks(seen) else grid)
        pdf_checks.require_fit(seen, self._keys, self._pdf.place)
        return seen
