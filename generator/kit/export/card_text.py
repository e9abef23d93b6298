"""What the front of a card says, as plain words. A table shows them to whoever points at it."""

import re
from contextlib import suppress

from generator.base.diagnostics import Problem
from generator.graphics.drawing.nodes import Text, leaves
from generator.graphics.text.collect import Look, Markup
from generator.kit.on_show.parts import OnShow
from generator.kit.on_show.quotes import quotes_on
from generator.printing.pieces.parts import Part
from generator.printing.pieces.shown_words import ShownWords


def card_name(part: Part, on_show: OnShow) -> str:
    """Nothing, unless the front shows it. The further cards that a text runs on to have the name of the first."""
    front = on_show.faces[part.item][0]
    is_on_front = front.layout is None or ShownWords.on([front], on_show.markup).has(part.item.name)
    return part.name if is_on_front and on_show.has_name(part.item) else ""


def card_text(part: Part, markup: Markup) -> str:
    """Its `text` field, with icons by their names. Unless all of that is on the front, the words there but its name."""
    text = part.item.fields.get("text")
    is_quoted = "text" in quotes_on([part.front])
    if isinstance(text, str) and text.strip() and is_quoted and ShownWords.on([part.front], markup).has(text):
        with suppress(Problem):  # Markup is checked only where a layout prints it.
            words = "".join(f" {each.text} " if each.is_icon else each.text for each in markup.spans(text, Look()))
            return "\n".join(map(_tidy, words.strip().splitlines()))
    printed = (_tidy(leaf.words) for leaf, _ in leaves(part.front.drawing) if isinstance(leaf, Text))
    return "\n".join(line for line in dict.fromkeys(printed) if line and line.casefold() != part.item.name.casefold())


def _tidy(line: str) -> str:
    """An icon or a change of style leaves a space before the punctuation that follows it."""
    return re.sub(r" (?=[.,)](?!\d))", "", " ".join(line.split()))
