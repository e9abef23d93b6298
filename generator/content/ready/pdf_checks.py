"""What would cut a PDF in the wrong places."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.base.diagnostics import Place, Problem, Report, listing
from generator.base.units import Size
from generator.content.ready.pdf_grids import CardGrid, LongInk, apart
from generator.content.ready.settings import SetKeys, is_about, written_lengths, written_pages
from generator.graphics.drawing.geometry import Box

LARGEST_CARD = 100  # The shorter side of a page that could hold no more than one.
_SMALLEST_PAPER = 195
_BLEED_AND_MORE = 4.5


class SeenPage(NamedTuple):
    number: int
    box: Box
    ink: LongInk
    marks: CardGrid | None
    """As its crop marks give it."""
    grid: CardGrid | None = None


def best_guess(pages: Sequence[SeenPage]) -> tuple[SeenPage, CardGrid] | None:
    """From the fullest page, since the last is often part empty."""
    marked = [(page, page.marks) for page in pages if page.marks]
    guesses = marked or [(page, guess) for page in pages if (guess := page.ink.guess())]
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


def report_other_sizes(
    others: list[int], kept: list[int], usual: Size, keys: SetKeys, place: Place, report: Report
) -> None:
    message = f"Page {listing(others, most=20)} isn't {usual} like the others, and a set has cards of one size."
    hint = f"To print the others, {keys.how_to_set({'pages': written_pages(kept)})}"
    report.error("other-size", place, message, hint)


def require_fit(page: SeenPage, keys: SetKeys, place: Place) -> None:
    assert page.grid
    if not page.box.inset(-0.5).contains(page.grid.box):
        cards = f"{page.grid.across} across and {page.grid.down} down, each {page.grid.cell},"
        message = f"Cards {cards} run off page {page.number}, which is {page.box.size}."
        raise Problem("bad-grid", place, message, _advice([page], keys))


def check_grid(pages: Sequence[SeenPage], keys: SetKeys, place: Place, report: Report) -> None:
    astray = {page.number for page in pages if _has_ink_outside(page)}
    found = best_guess(pages)
    is_wrong = found is not None and _disagrees(*found, is_placed=bool(keys.text("offset")))
    if found and is_wrong:
        astray.add(found[0].number)
    if astray:
        message = (
            f"The grid doesn't lie on the cards, so they would be cut wrongly. See page {listing(sorted(astray))}."
        )
        assert pages[0].grid
        where = {"offset": written_lengths(*pages[0].grid.corner), "gap": written_lengths(*pages[0].grid.gap)}
        hint = _advice(pages, keys) if is_wrong or not found else _leaving_out(astray, pages, keys)
        if not is_wrong:
            hint += f" (If the grid is right, and the other ink is no card, {keys.how_to_set(where)})"
        # Ink outside a grid that was measured in full may be a heading, or a frame.
        is_measured = not is_wrong and all(map(keys.text, where))
        (report.warning if is_measured else report.error)("grid-astray", place, message, hint)
    words = {page.number for page in pages if page.ink.block is None and page.ink.has_any}
    if words and any(page.ink.block for page in pages):
        message = f"Page {listing(sorted(words))} doesn't look like a page of cards, but would be cut up as one."
        hint = f"{_leaving_out(words, pages, keys)} (If it does hold cards, name it in `pages` too.)"
        (report.warning if keys.text("pages") else report.error)("not-cards", place, message, hint)


def _leaving_out(numbers: set[int], pages: Sequence[SeenPage], keys: SetKeys) -> str:
    if keys.text("back_pages") in ("alternate", "last"):
        return "If it is a cover or the rules, leave it out with `pages`."
    kept = written_pages(page.number for page in pages if page.number not in numbers)
    return f"If it is a cover or the rules, {keys.how_to_set({'pages': kept or '2-'})}"


def _disagrees(page: SeenPage, guess: CardGrid, is_placed: bool) -> bool:
    """With an `offset`, a grid may take just some of the cards."""
    assert page.grid
    grid, cuts = page.grid, page.grid.cells()
    cards = guess.cells()
    if is_placed:
        cards = [card for card in cards if grid.box.contains(Box(*card.centre, 0, 0))] or cards
    if page.marks:
        return not all(any(apart(card, cut) < 1 for cut in cuts) for card in cards)
    # Cards that touch could be of any size that fills the same room.
    if (guess.across, guess.down) != (grid.across, grid.down) and not any(guess.gap) and page.ink.ends_on(grid):
        return False
    return not all(any(_holds(cut, card) for cut in cuts) for card in cards)


def _holds(cut: Box, ink: Box) -> bool:
    """Bleed or a white border makes the ink larger or smaller than a card, but by as much on every side."""
    is_panel = cut.inset(1).contains(ink) and ink.width * ink.height < 0.75 * cut.width * cut.height
    return is_panel or not _is_off_centre(ink, cut)


def _is_off_centre(seen: Box, cut: Box) -> bool:
    margins = seen.x - cut.x, cut.right - seen.right, seen.y - cut.y, cut.bottom - seen.bottom
    return max(margins) - min(margins) > 0.9


def _has_ink_outside(page: SeenPage) -> bool:
    assert page.grid
    block, box = page.ink.body, page.grid.box
    if block is None or apart(block, page.box) < 1 or page.ink.has_edges_of(box):
        return False
    if page.marks and apart(page.marks.box, box) < 1:
        return False
    return not box.inset(-_BLEED_AND_MORE).contains(block)
