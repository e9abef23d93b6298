"""What would cut a PDF in the wrong places."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.base.diagnostics import Place, Problem, Report, listing
from generator.base.units import CARD_SIZES, Size
from generator.content.ready.pdf_grids import CardGrid, LongInk, apart
from generator.content.ready.settings import SetKeys, is_about, written_lengths
from generator.graphics.drawing.geometry import Box

LARGEST_CARD = 100  # The shorter side of a page that could hold no more than one.
_SMALLEST_PAPER = 195
_BLEED_AND_MORE = 4.5


class SeenPage(NamedTuple):
    number: int
    box: Box
    ink: LongInk
    grid: CardGrid | None


def best_guess(pages: Sequence[SeenPage]) -> tuple[SeenPage, CardGrid] | None:
    """From the fullest page, since the last is often part empty."""
    guesses = [(page, guess) for page in pages if (guess := page.ink.guess())]
    return max(guesses, key=lambda pair: pair[1].across * pair[1].down, default=None)


def _advice(pages: Sequence[SeenPage], keys: SetKeys) -> str:
    if found := best_guess(pages):
        page, guess = found
        looks = f"Page {page.number} looks like {guess.across} across and {guess.down} down, each {guess.cell}."
        return f"{looks} If so, {keys.how_to_set(guess.as_keys(page.box))}"
    blocks = [block for page in pages if (block := page.ink.block)]
    block = max(blocks, key=lambda each: each.width * each.height, default=None)
    covers = (
        f"The ink covers {written_lengths(*block.size, 1)} from {written_lengths(*block[:2], 1)}. " if block else ""
    )
    example = keys.how_to_set({"grid": "3x3", "size": "poker"})
    return f"{covers}Say how the cards lie, with `offset` and `gap` if need be. For nine poker cards, {example}"


def check_single_cards(page: Size, seen: Sequence[SeenPage], keys: SetKeys, place: Place, report: Report) -> None:
    """With no grid, each page is one card."""
    asked = keys.size()
    is_meant = asked is not None and any(is_about(asked, way, 2) for way in (page, page.turned()))
    if keys.text("kind") in (None, "card", "token", "standee") and not is_meant:
        whole = keys.how_to_set({"size": written_lengths(*page)})
        hint = f"{_advice(seen, keys)} (If each page really is one card, {whole})"
        if min(page) > _SMALLEST_PAPER or (best_guess(seen) and min(page) > LARGEST_CARD):
            message = f"These pages are {page}, and look like sheets of cards, but there is no `grid` to cut them by."
            raise Problem("needs-grid", place, message, hint)
    if asked and not is_meant and abs(scale := max(asked) / max(page) - 1) > 0.015:
        message = f"The pages are {page}, so they are printed at {1 + scale:.0%} to make {asked}."
        report.note("pdf-scaled", place, message, "For their true size, leave `size` out.")
    for name, size in CARD_SIZES.items() if not (asked or keys.text("bleed")) else ():
        for bleed, written in ((3, "3mm"), (3.175, "0.125in")):
            if is_about(Size(*sorted(page)), Size(size.width + 2 * bleed, size.height + 2 * bleed), 0.2):
                message = f"The pages are {page}, which is a {name} card with {written} of bleed. All of it is printed."
                report.note("has-bleed", place, message, f"To cut it off, {keys.how_to_set({'bleed': written})}")


def warn_of_other_sizes(numbers: list[int], usual: Size, keys: SetKeys, place: Place, report: Report) -> None:
    message = f"Pages that aren't {usual} like the others are left out: {listing(numbers, most=20)}."
    report.warning("other-size", place, message, f"To print one, {keys.how_to_set({'pages': str(numbers[0])})}")


def require_fit(page: SeenPage, keys: SetKeys, place: Place) -> None:
    assert page.grid
    if not page.box.inset(-0.5).contains(page.grid.box):
        cards = f"{page.grid.across} across and {page.grid.down} down, each {page.grid.cell},"
        message = f"Cards {cards} run off page {page.number}, which is {page.box.size}."
        raise Problem("bad-grid", place, message, _advice([page], keys))


def check_grid(pages: Sequence[SeenPage], keys: SetKeys, place: Place, report: Report) -> None:
    astray = [page for page in pages if _has_ink_outside(page)]
    if found := best_guess(pages):
        page, guess = found
        assert page.grid
        is_alike = (guess.across, guess.down) == (page.grid.across, page.grid.down)
        # Bleed or a white border makes the ink larger or smaller than the cards, but by as much on every side.
        is_off = is_alike and any(map(_is_off_centre, guess.cells(), page.grid.cells()))
        astray += [page] * is_off
    if astray:
        numbers = listing(sorted({page.number for page in astray}))
        message = (
            f"The grid doesn't seem to lie on the cards, so they may be cut in the wrong places. See page {numbers}."
        )
        report.warning("grid-astray", place, message, _advice(pages, keys))
    words = [page.number for page in pages if page.ink.block is None and page.ink.has_any]
    if words and any(page.ink.block for page in pages):
        message = f"Page {listing(words)} doesn't look like a page of cards, but is cut up as one."
        report.warning("not-cards", place, message, "If it is a cover or the rules, leave it out with `pages`.")


def _is_off_centre(seen: Box, cut: Box) -> bool:
    margins = seen.x - cut.x, cut.right - seen.right, seen.y - cut.y, cut.bottom - seen.bottom
    return max(margins) - min(margins) > 0.9


def _has_ink_outside(page: SeenPage) -> bool:
    assert page.grid
    block, box = page.ink.block, page.grid.box
    if block is None or apart(block, page.box) < 1 or page.ink.has_edges_of(box):
        return False
    return not box.inset(-_BLEED_AND_MORE).contains(block)
