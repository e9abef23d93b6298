"""A PDF to items: a card to a page, or a grid of them on each."""

from collections.abc import Callable
from hashlib import blake2b
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from PIL import Image

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem, Report, counted, listing
from generator.base.units import Size
from generator.content.ready import pdf_checks
from generator.content.ready.pdf_file import PdfFile, PdfPage
from generator.content.ready.pdf_grids import PIXELS_PER_MM, CardGrid, LongInk, is_empty
from generator.content.ready.settings import SetKeys, is_about, written_lengths
from generator.content.sizes import default_size
from generator.content.tree import Map, Scalar, mapping, scalar
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.raster import PRINT_DPI, Pixels

_SAME_MM = 0.6
_PAGES_LOOKED_OVER = 12


class PdfCell(Scalar):
    """An item's `front` or `back` that is a part of a page. It is drawn only when its pixels are asked for."""

    size: Size
    bleed: float
    digest: str
    """Of how it looks, so that a new edition of the PDF changes only the cards that differ."""
    source: str
    """Exactly what is drawn, for the cache."""
    is_empty: bool
    render: Callable[[Pixels], Image.Image]


class PdfCards(NamedTuple):
    items: list[Map]
    size: str


def read_pdf(path: Path, keys: SetKeys, report: Report) -> PdfCards:
    pdf = PdfFile(path)
    pages = keys.pages(pdf.count)
    if len(pages) > limits.PDF_PAGES:
        message = f"This PDF has more than the limit of {limits.PDF_PAGES:,} pages."
        raise OverLimit(pdf.place, message, "Print some of them at a time, with the set's `pages`.")
    pairs = _paired(pages, keys, pdf, report)
    cutter = _Cutter(pdf, path.name, keys, report)
    pairs = cutter.plan(pairs)
    items, empty = [], []
    backs: dict[int | None, list[PdfCell]] = {None: []}
    for page, back in pairs:
        fronts = cutter.cut(page, is_back=False)
        if back is not None and back not in backs:
            backs[back] = cutter.cut(back, is_back=True)
        # One page of backs for the whole deck may hold only one.
        spare = [cell for cell in backs[back] if not cell.is_empty and keys.text("back_pages") == "last"]
        for at, front in enumerate(fronts):
            name = f"Page {page}, card {at + 1}" if len(fronts) > 1 else f"Page {page}"
            if front.is_empty:
                empty.append(name.lower().replace(", card", " cell"))
                continue
            fields = {"name": scalar(name, pdf.place), "front": front}
            if backs[back]:
                fields["back"] = spare[0] if spare and backs[back][at].is_empty else backs[back][at]
            items.append(mapping(((scalar(key, pdf.place), value) for key, value in fields.items()), pdf.place))
    if not items:
        hint = "Check the set's `pages`, `grid` and `offset`."
        raise Problem("no-pictures", pdf.place, "There is nothing on these pages to print.", hint)
    cutter.look_over()
    if empty:
        report.note("empty-cells", pdf.place, f"Left out, since they are empty: {listing(empty, most=20)}.")
    of_backs = f", with backs from {counted(len(backs) - 1, 'more page')}" if len(backs) > 1 else ""
    message = f"Took {counted(len(items), 'card')} of {cutter.size} from {counted(len(pairs), 'page')}{of_backs}."
    report.note("pdf-read", pdf.place, message)
    return PdfCards(items, written_lengths(*cutter.size))


def first_page(path: Path, bleed: float) -> PdfCell:
    """For a `front` or `back` that names a PDF."""
    pdf = PdfFile(path)
    with pdf.page(1) as page:
        return _cell(pdf, page, 1, page.trim() or page.box.inset(bleed), bleed, path.name)


def likely_keys(path: Path) -> dict[str, str]:
    """The keys of a set that would cut it up, if its pages look like sheets of cards."""
    pdf, seen = PdfFile(path), []
    for number in range(1, min(pdf.count, _PAGES_LOOKED_OVER) + 1):
        with pdf.page(number) as page:
            if min((page.trim() or page.box).size) > pdf_checks.LARGEST_CARD:
                seen.append(pdf_checks.SeenPage(number, page.box, LongInk(_glance(page, page.box), page.box), None))
    found = pdf_checks.best_guess(seen)
    return found[1].as_keys(found[0].box) if found else {}


def _paired(pages: list[int], keys: SetKeys, pdf: PdfFile, report: Report) -> list[tuple[int, int | None]]:
    backs = keys.text("back_pages")
    if backs == "last" and pages[1:]:
        return [(page, pages[-1]) for page in pages[:-1]]
    if backs != "alternate":
        return [(page, None) for page in pages]
    if len(pages) % 2:
        message = f"The number of pages is odd, so page {pages[-1]} has no backs, and fronts may be taken for backs."
        hint = f"To leave out a cover, {keys.how_to_set({'pages': f'{pages[0] + 1}-'})}."
        report.warning("odd-pages", pdf.place, message, hint)
    return list(zip(pages[::2], [*pages[1::2], None], strict=False))


def _glance(page: PdfPage, area: Box) -> Image.Image:
    shrink = min(1, 1000 / max(area.size))
    width, height = (max(1, round(side * PIXELS_PER_MM * shrink)) for side in area.size)
    return page.picture(area, (width, height))


def _cell(pdf: PdfFile, page: PdfPage, number: int, cut: Box, bleed: float, name: str) -> PdfCell:
    area = cut.inset(-bleed)
    pdf.spend(area.size, PRINT_DPI)

    def render(pixels: Pixels) -> Image.Image:
        with pdf.page(number) as opened:
            return opened.picture(area, pixels)

    cell, look = PdfCell(name), _glance(page, cut)
    cell.place, cell.size, cell.bleed, cell.render, cell.is_empty = pdf.place, cut.size, bleed, render, is_empty(look)
    cell.digest = blake2b(f"{cut.size} {bleed}".encode() + look.tobytes(), digest_size=10).hexdigest()
    cell.source = f"{pdf.source} {number} {area}"
    return cell


class _Cutter:
    def __init__(self, pdf: PdfFile, name: str, keys: SetKeys, report: Report) -> None:
        self._pdf, self._name, self._keys, self._report = pdf, name, keys, report
        self.size = keys.size() or default_size(keys.text("kind") or "card")
        self._bleed, self._grid = keys.bleed(), None
        self._seen: list[pdf_checks.SeenPage] = []
        if counts := keys.grid():
            gap = keys.lengths("gap") or (2 * self._bleed, 2 * self._bleed)
            self._grid = CardGrid(*counts, self.size, gap, keys.lengths("offset") or (0, 0))
            self._bleed = min([self._bleed, *(each / 2 for each, count in zip(gap, counts, strict=True) if count > 1)])

    def plan(self, pairs: list[tuple[int, int | None]]) -> list[tuple[int, int | None]]:
        """Settles the size, and gives the pages that have cards of it."""
        if self._grid:
            if len(pairs) * self._grid.across * self._grid.down > limits.PARTS:
                raise OverLimit(self._pdf.place, f"This grid gives more than the limit of {limits.PARTS:,} cards.")
            return pairs
        sizes = {}
        for number, _ in pairs:
            with self._pdf.page(number) as page:
                sizes[number] = self._whole(page).size
        usual = mode(Size(round(width, 2), round(height, 2)) for width, height in sizes.values())
        alike = [
            at for at, size in sizes.items() if any(is_about(size, way, _SAME_MM) for way in (usual, usual.turned()))
        ]
        for number in alike[:_PAGES_LOOKED_OVER] if min(usual) > pdf_checks.LARGEST_CARD else ():
            with self._pdf.page(number) as page:
                self._see(number, page)
        pdf_checks.check_single_cards(usual, self._seen, self._keys, self._pdf.place, self._report)
        if others := [number for number in sizes if number not in alike]:
            pdf_checks.warn_of_other_sizes(others, usual, self._keys, self._pdf.place, self._report)
        self.size = self._keys.size() or usual
        return [pair for pair in pairs if pair[0] not in others]

    def cut(self, number: int, is_back: bool) -> list[PdfCell]:
        with self._pdf.page(number) as page:
            cuts = self._cells(page, number, is_back) if self._grid else [self._whole(page)]
            name = f"{self._name}, page {number}"
            return [_cell(self._pdf, page, number, cut, self._bleed, name) for cut in cuts]

    def look_over(self) -> None:
        if self._grid:
            pdf_checks.check_grid(self._seen, self._keys, self._pdf.place, self._report)

    def _whole(self, page: PdfPage) -> Box:
        if min(page.box.size) <= 2 * self._bleed:
            raise Problem("bad-value", self._pdf.place, "The set's `bleed` leaves nothing of a page.", "Make it less.")
        return page.trim() or page.box.inset(self._bleed)

    def _see(self, number: int, page: PdfPage, grid: CardGrid | None = None) -> pdf_checks.SeenPage:
        self._pdf.spend(page.box.size, PIXELS_PER_MM * 25.4)
        self._seen.append(pdf_checks.SeenPage(number, page.box, LongInk(_glance(page, page.box), page.box), grid))
        return self._seen[-1]

    def _cells(self, page: PdfPage, number: int, is_back: bool) -> list[Box]:
        assert self._grid
        grid = self._grid if self._keys.text("offset") else self._grid.centred_on(page.trim() or page.box)
        seen = self._see(number, page, grid)
        pdf_checks.require_fit(seen, self._keys, self._pdf.place)
        if not is_back:
            return grid.cells()
        # A sheet is turned over from side to side. Some makers reverse the cards' order, but leave the grid in place.
        self._seen.pop()
        stays = seen.ink.has_edges_of(grid.box) or not self._keys.text("offset")
        mirror = grid.box.x + grid.box.right if stays else page.box.width
        return [cell._replace(x=mirror - cell.right) for cell in grid.cells()]
