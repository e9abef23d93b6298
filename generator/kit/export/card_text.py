"""What a card says, as plain words."""

import re
from contextlib import suppress

from generator.base.diagnostics import Problem
from generator.graphics.drawing.nodes import Text, leaves
from generator.graphics.text.collect import Look, Markup
from generator.printing.pieces.parts import Part


def card_text(part: Part, markup: Markup) -> str:
    """Its `text` field, with icons by their names. With none, the words on its front, apart from its name."""
    text = part.item.fields.get("text")
    if isinstance(text, str) and text.strip():
        with suppress(Problem):  # Markup is checked only where a layout prints it.
            words = "".join(f" {each.text} " if each.is_icon else each.text for each in markup.spans(text, Look()))
            return "\n".join(map(_tidy, words.strip().splitlines()))
    printed = (_tidy(leaf.words) for leaf, _ in leaves(part.front.drawing) if isinstance(leaf, Text))
    return "\n".join(line for line in dict.fromkeys(printed) if line and line.casefold() != part.item.name.casefold())


def _tidy(line: str) -> str:
    """An icon or a change of style leaves a space before the punctuation that follows it."""
    return re.sub(r" (?=[.,)](?!\d))", "", " ".join(line.split()))
