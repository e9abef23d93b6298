"""What a set holds, in words that a player can check against the parts themselves."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Sequence

from generator.base.diagnostics import listing
from generator.base.language.phrasebook import Language, Say
from generator.content.game import Item
from generator.content.quoting.bilingual import as_shown
from generator.graphics.drawing.nodes import Text, leaves
from generator.graphics.text.collect import Look, Markup, Vocabulary
from generator.layout.face import Face

MOST_NAMED = 8
_LONGEST_MARK = 24
_NEVER_A_MARK = {"id", "copies", "front", "back", "min_players"}

FacesOf = Callable[[Item], Iterable[Face]]


def headed_names(source: str) -> set[str]:
    """The names that rulebook.md teaches, by giving each a heading."""
    return {_words(_plain(heading)) for heading in re.findall(r"(?m)^#+[ \t]+(.{1,200})$", source)}


def inventory(items: Sequence[Item], repeats: int, faces: FacesOf, headed: Container[str], language: Language) -> str:
    """Marked-up text. An item goes by its name if it shows it or a heading teaches it, or by a value that it shows."""
    say, number = language.say, language.number
    labels = _labels(items, faces, headed, say) if len(items) <= MOST_NAMED else None
    copies = {item.copies for item in items}
    if labels is None:
        contents = say("{number} different", number=number(len(items)))
        if len(copies) == 1 and copies != {1}:
            contents = say(
                "{number} different, {copies} of each", number=number(len(items)), copies=number(max(copies))
            )
    else:
        is_counted = copies != {1} or any(label != item.name for item, label in labels.items())
        lines = [f"{item.copies}\xa0{what}" if is_counted else what for item, what in labels.items()]
        contents = listing(lines, MOST_NAMED)
    return say("{number} sets, each with: {contents}", number=repeats, contents=contents) if repeats > 1 else contents


def _labels(items: Sequence[Item], faces: FacesOf, headed: Container[str], say: Say) -> dict[Item, str] | None:
    printed = {item: _printed_on(faces(item)) for item in items}

    def shows(item: Item, value: object) -> bool:
        words = _words(_plain(as_shown(value))) if isinstance(value, str) else ""
        return bool(words) and f" {words} " in printed[item]

    def is_known_by_name(item: Item) -> bool:
        headings = item.name, "{{ " + item.key + " }}"
        is_taught = any(_words(_plain(heading)) in headed for heading in headings)
        return "name" in item.fields and (shows(item, item.name) or is_taught)

    names = {item: item.name for item in items}
    unnamed = [item for item in items if not is_known_by_name(item)]
    if not unnamed:
        return names
    for field in unnamed[0].fields:
        marks = {item: as_shown(value) for item in unnamed if shows(item, value := item.fields.get(field))}
        tells_apart = len(set(marks.values())) == len(unnamed)
        if field not in _NEVER_A_MARK and tells_apart and max(map(len, marks.values())) <= _LONGEST_MARK:
            marked = say("marked “{mark}”").replace(" ", "\xa0")
            return names | {item: marked.replace("{mark}", mark) for item, mark in marks.items()}
    return None


def _printed_on(faces: Iterable[Face]) -> str:
    texts = [node.words for face in faces for node, _ in leaves(face.drawing) if isinstance(node, Text)]
    return f" {' | '.join(map(_words, texts))} "


def _plain(marked_up: str) -> str:
    return "".join(span.text for span in Markup(bool, Vocabulary()).spans(marked_up, Look()) if not span.is_icon)


def _words(text: str) -> str:
    """Without case or spacing. A symbol, such as a suit, is a word."""
    return " ".join(re.findall(r"\w+|\S", unicodedata.normalize("NFKC", text).casefold()))
