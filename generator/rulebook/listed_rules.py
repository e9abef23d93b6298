"""Rules in words, as paragraphs and lists."""

from collections.abc import Sequence

from generator.rulebook.document import Block, Listing, Paragraph, Span
from generator.rulebook.lines import Line
from generator.rulebook.spans import Wording


def as_blocks(lines: Sequence[Line], wording: Wording, depth: int = 0) -> tuple[Block, ...]:
    """Steps have numbers and bullets by turns, so that each depth can be told from the next."""
    if not lines:
        return ()
    if not depth and not any(line.is_step or line.term for line in lines):
        return (Paragraph(wording.marked_up(" ".join(line.text for line in lines))),)
    is_alone = len(lines) == 1 and lines[0].is_step and not depth
    entries = []
    for line in lines:
        term = wording.marked_up(f"{line.term}: ", Span(bold=True)) if line.term else ()
        under = as_blocks(line.under, wording, depth + (not is_alone))
        entries.append((Paragraph((*term, *wording.marked_up(line.text))), *under))
    return (
        entries[0]
        if is_alone
        else (Listing(tuple(entries), 1 if lines[0].is_step and len(lines) > 1 and not depth % 2 else None),)
    )
