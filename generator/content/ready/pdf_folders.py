"""A folder of PDFs with a card in each."""

from collections.abc import Sequence
from pathlib import Path

from generator.base.diagnostics import Place, Problem, Report
from generator.base.files.folder import shown
from generator.base.units import parse_size
from generator.content.ready.card_sizes import is_same_card
from generator.content.ready.pdf_cards import read_pdf
from generator.content.ready.settings import SetKeys
from generator.content.tree import Tree


def read_sides(files: Sequence[Path], keys: SetKeys, report: Report) -> tuple[dict[Path, list[Tree]], str]:
    """The front in each file, with its back if it has a second page; and the size that they share."""
    sides: dict[Path, list[Tree]] = {}
    first = ""
    for file in files:
        place, own = Place(shown(file)), Report()
        cards = read_pdf(file, keys, own)
        report.extend(each for each in own if each.severity != "note")
        sides[file] = [item[side] for item in cards.items for side in ("front", "back") if side in item]
        if len(sides[file]) > 2:
            message = f"This has {len(sides[file])} faces, and each PDF in a folder is one card."
            raise Problem("bad-value", place, message, "Build it by itself, or name it under a set's `items`.")
        assert cards.size
        first = first or cards.size
        if not is_same_card(parse_size(cards.size, {}), parse_size(first, {})):
            message = f"This is a card of {cards.size}, and '{files[0].name}' one of {first}."
            raise Problem("other-size", place, message, "Give each size a folder of its own.")
    return sides, first
