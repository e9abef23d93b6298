"""`back_pages: beside`: which cells of a page are fronts, and which back each is folded on to."""

from generator.base.diagnostics import Place, Problem
from generator.content.ready.pdf_backs import are_alike
from generator.content.ready.pdf_cell import PdfCell
from generator.content.ready.pdf_cutter import Cutter
from generator.content.ready.settings import SetKeys, written_lengths

Lines = list[list[PdfCell]]
"""Each runs across the folds: a row if they are upright, and otherwise a column."""


def folded(cutter: Cutter, number: int, keys: SetKeys, place: Place) -> tuple[list[PdfCell], list[PdfCell]]:
    """The fronts of that page, and a back for each."""
    cells = cutter.fronts(number)
    if cutter.is_fold_upright is not None:
        return cells, cutter.across_the_fold(number)
    across, down = cutter.counts
    is_upright = _is_fold_upright(cutter, keys, place)

    def lines(of: list[PdfCell], are_rows: bool) -> Lines:
        if are_rows:
            return [of[at : at + across] for at in range(0, len(of), across)]
        return [of[at::across] for at in range(across)]

    own = lines(cells, is_upright)
    is_mirrored = _has_backs_in_second_half(own)
    is_unsaid = not (keys.text("back_flip") or across % 2 or down % 2 or is_mirrored)
    if is_unsaid and _has_backs_in_second_half(lines(cells, not is_upright)):
        side, below = (keys.how_to_set({"back_flip": _edge(cutter, each)}) for each in (True, False))
        message = f"The lower half of page {number} is all alike, so it may hold the backs."
        raise Problem("needs-flip", place, message, f"If so, {below} (If each back is to the right, {side})")
    # A back that folds up from below is printed upside down.
    behind = own if is_upright else lines(cutter.upside_down(number), False)
    half = len(own[0]) // 2
    fronts = [cell for line in own for cell in (line[:half] if is_mirrored else line[::2])]
    backs = [cell for line in behind for cell in (line[: half - 1 : -1] if is_mirrored else line[1::2])]
    if any(front.is_empty and not back.is_empty for front, back in zip(fronts, backs, strict=True)):
        message = f"Page {number} has a back with no front beside it, so they can't be paired."
        hint = "Each front lies to the left of its back, or above it. Check the set's `grid` and `back_flip`."
        raise Problem("backs-astray", place, message, hint)
    return fronts, backs


def _edge(cutter: Cutter, is_upright: bool) -> str:
    """The edge of the card that such a fold runs along."""
    return "long" if is_upright == (cutter.size.height >= cutter.size.width) else "short"


def _is_fold_upright(cutter: Cutter, keys: SetKeys, place: Place) -> bool:
    (across, down), flip = cutter.counts, keys.text("back_flip")
    is_upright = flip == _edge(cutter, True) if flip else across % 2 == 0
    if (across if is_upright else down) % 2 == 0:
        return is_upright
    hint = "The `grid` counts backs as well as fronts, and `back_flip` is the edge of the card at which it folds."
    if not cutter.has_grid:
        halves = {"grid": "2x1", "size": written_lengths(cutter.size.width / 2, cutter.size.height)}
        hint = f"If each page is one front with its back to the right, {keys.how_to_set(halves)}"
    message = f"With {across} across and {down} down, not every front has a back beside it."
    raise Problem("backs-astray", place, message, hint)


def _has_backs_in_second_half(lines: Lines) -> bool:
    """As on a page with one fold down its middle, whose cards share a back."""
    half = len(lines[0]) // 2
    second = [cell for line in lines for cell in line[half:] if not cell.is_empty]
    first = [cell for line in lines for cell in line[:half] if not cell.is_empty]
    is_one_design = len(first) == len(second) > 1 and are_alike(second)
    return is_one_design and not any(are_alike([second[0], cell]) for cell in first)
