"""A PDF to items: a card to a page, or a grid of them on each."""

from pathlib import Path

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem, Report, counted, listing
from generator.content.ready import pdf_checks
from generator.content.ready.pdf_backs import Backs
from generator.content.ready.pdf_cell import PdfCell, cell_of
from generator.content.ready.pdf_cutter import Cutter, PagePair, first_sheets
from generator.content.ready.pdf_file import PdfFile
from generator.content.ready.pdf_folds import folded
from generator.content.ready.picture_folders import ReadyCards
from generator.content.ready.settings import SetKeys, written_lengths, written_pages
from generator.content.tree import mapping, scalar, with_entry


def read_pdf(path: Path, keys: SetKeys, report: Report) -> ReadyCards:
    pdf = PdfFile(path)
    pages = keys.pages(pdf.count)
    if len(pages) > limits.PDF_PAGES:
        message = f"This PDF has more than the limit of {limits.PDF_PAGES:,} pages."
        raise OverLimit(pdf.place, message, "Print some of them at a time, with the set's `pages`.")
    if pdf.flip and not keys.text("back_pages") and _are_whole_sheets(pages):
        keys = keys._replace(
            written=with_entry(keys.written, scalar("back_pages", pdf.place), scalar("alternate", pdf.place))
        )
    cutter = Cutter(pdf, path.name, keys, report)
    pairs = cutter.plan(_paired(pages, keys, pdf, report))
    items, empty = [], []
    backs = Backs(cutter, pdf, keys, report)
    for page, back in pairs:
        if keys.text("back_pages") == "beside":
            fronts, behind = folded(cutter, page, keys, pdf.place)
        else:
            fronts = cutter.fronts(page)
            behind = backs.behind(fronts, back) if back else []
        for at, front in enumerate(fronts):
            name = f"Page {page}, card {at + 1}" if len(fronts) > 1 else f"Page {page}"
            if front.is_empty:
                empty.append(name.lower().replace(", card", " cell"))
                continue
            fields = {"name": scalar(name, pdf.place), "front": front}
            if behind:
                fields["back"] = behind[at]
            items.append(mapping(((scalar(key, pdf.place), value) for key, value in fields.items()), pdf.place))
    if not items:
        hint = "Check the set's `pages`, `grid` and `offset`."
        raise Problem("no-pictures", pdf.place, "There is nothing on these pages to print.", hint)
    cutter.look_over()
    if empty:
        report.note("empty-cells", pdf.place, f"Left out, since they are empty: {listing(empty, most=20)}.")
    back_pages = {back for _, back in pairs if back}
    of_backs = f", with backs from {counted(len(back_pages), 'more page')}" if back_pages else ""
    message = f"Took {counted(len(items), 'card')} of {cutter.size} from {counted(len(pairs), 'page')}{of_backs}."
    report.note("pdf-read", pdf.place, message)
    return ReadyCards(items, written_lengths(*cutter.size))


def first_page(path: Path, bleed: float) -> PdfCell:
    """For a `front` or `back` that names a PDF."""
    pdf = PdfFile(path)
    with pdf.page(1) as page:
        return cell_of(pdf, page, 1, page.trim() or page.box.inset(bleed), bleed, path.name)


def likely_keys(path: Path) -> dict[str, str]:
    """The keys of a set that would cut it up, if its pages look like sheets of cards and have no crop marks."""
    found = pdf_checks.best_guess(first_sheets(PdfFile(path)))
    return found[1].as_keys(found[0].box) if found and not found[0].marks else {}


def _are_whole_sheets(pages: list[int]) -> bool:
    """Whether each odd page comes with the one that would be printed behind it. The last may have none."""
    sheets = list(zip(pages[::2], pages[1::2], strict=False))
    return bool(sheets) and all(front % 2 and back == front + 1 for front, back in sheets)


def _paired(pages: list[int], keys: SetKeys, pdf: PdfFile, report: Report) -> list[PagePair]:
    backs = keys.text("back_pages")
    if backs == "last" and pages[1:]:
        return [(page, pages[-1]) for page in pages[:-1]]
    if backs != "alternate":
        return [(page, None) for page in pages]
    if len(pages) % 2:
        message = f"The number of pages is odd, so page {pages[-1]} has no backs, and fronts may be taken for backs."
        cover, last = (keys.how_to_set({"pages": written_pages(kept)}) for kept in (pages[1:], pages[:-1]))
        hint = f"To leave out a cover, {cover} (To leave out the last page, {last})" if pages[1:] else ""
        report.error("odd-pages", pdf.place, message, hint)
    return list(zip(pages[::2], [*pages[1::2], None], strict=False))
