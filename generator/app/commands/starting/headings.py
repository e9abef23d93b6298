"""Whether a sheet is a table of cards, and whether its first row is headings or a card."""

import re
from dataclasses import replace

from generator.content.items import WHOLE
from generator.content.names import ROWS_TO_SEARCH, field_name, has_known_heading, heading_index, tidy_name
from generator.content.read.cells import Address, Grid, column_letter
from generator.content.ready.picture_folders import PICTURES

NAMES = r"(card_?)?(name|title|titel|titre|nom|nombre|nome|naam|nazwa|имя|название)|card"
KINDS = r"(card_?)?(type|typ|kind|class|suit|faction|category|kategorie|element|clan|deck|rarity)"
RULES = r"(card_|rules?_)?(text|description|effect|ability|rules?|action)"
_USUAL = rf"({NAMES}|{KINDS}|{RULES}|word|term|question|answer|prompt|phrase|item|cost|art|picture|role|event)s?"
_NOTES = r"read_?me|notes?|instructions?|about|info|help|how_to.*|change_?log|to_?do|credits|summary|stats|totals?"


def heading_row(grid: Grid) -> int:
    filled = grid.filled_rows()[:ROWS_TO_SEARCH]
    return filled[heading_index([grid.rows[row] for row in filled])]


def holds_notes(grid: Grid) -> bool:
    """Such as a tab called Read me."""
    headings = grid.rows[heading_row(grid)]
    if re.fullmatch(_NOTES, tidy_name(grid.name)):
        return sum(map(_is_usual, headings)) < 2
    is_prose = all(sum(bool(cell.strip()) for cell in row) <= 1 for row in grid.rows)
    return is_prose and not any(map(_is_usual, headings)) and any(_is_sentence(cell) for cell in headings)


def may_lack_headings(grid: Grid) -> bool:
    top = heading_row(grid)
    first = {at: cell.strip() for at, cell in enumerate(grid.rows[top]) if cell.strip()}
    usual = sum(map(_is_usual, first.values()))
    if usual > 1 or "name" in map(field_name, first.values()):
        return False
    below = [{row[at].strip() for row in grid.rows[top + 1 :] if at < len(row)} for at in first]
    is_like_a_card = any(_is_like(cell, others) for cell, others in zip(first.values(), below, strict=True))
    return is_like_a_card or (not usual and max(sum(map(bool, row)) for row in grid.rows) == 1)


def with_headings(grid: Grid) -> Grid:
    """For a sheet that has none. Its first column of short words is the Name, and its first of long ones the Text."""
    top, headings = heading_row(grid), list[str]()
    for at in range(max(map(len, grid.rows))):
        cells = [cell for row in grid.filled_rows() if row >= top and (cell := grid.text(Address(row, at)))]
        has_words = not all(WHOLE.fullmatch(cell) or cell.lower().endswith(PICTURES) for cell in cells)
        heading = "Text" if any(map(_is_sentence, cells)) or "Name" in headings else "Name"
        is_free = has_words and heading not in headings and at not in grid.hidden_columns
        headings.append(heading if is_free else f"Column {column_letter(at)}" * bool(cells))

    def lower(cell: Address) -> Address:
        return cell._replace(row=cell.row + (cell.row >= top))

    return replace(
        grid,
        rows=[*grid.rows[:top], headings, *grid.rows[top:]],
        lines=grid.lines and [*grid.lines[:top], 0, *grid.lines[top:]],
        numbers={lower(cell): number for cell, number in grid.numbers.items()},
        hidden_rows={row + (row >= top) for row in grid.hidden_rows},
        unformatted=set(map(lower, grid.unformatted)),
        pictures={lower(cell): name for cell, name in grid.pictures.items()},
        without_result=set(map(lower, grid.without_result)),
    )


def _is_usual(heading: str) -> bool:
    return has_known_heading([heading]) or bool(re.fullmatch(_USUAL, tidy_name(heading)))


def _is_sentence(cell: str) -> bool:
    return len(cell.split()) > 5 or bool(re.search(r"\w+ .*\w{3}[.!]$", cell.strip()))


def _is_like(cell: str, others: set[str]) -> bool:
    if WHOLE.fullmatch(cell):
        return any(map(WHOLE.fullmatch, others))
    is_repeated = cell in others and not _is_usual(cell)
    return is_repeated or cell.lower().endswith(PICTURES) or (_is_sentence(cell) and any(map(_is_sentence, others)))
