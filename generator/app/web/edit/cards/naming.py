"""Changing a name within a piece of a designer's text, and leaving the same word alone where it is only prose."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any

from generator.content.editing.spans import TextSpan, spliced
from generator.content.editing.yaml_spans import Written, read_to_edit

_QUOTE = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_STRING = r"""''[^']+''|"[^"]*"|(?<!\w)'[^']*'"""
_FIGURES = r"\b(?:rules|values|sets|players)(?:\.\w+)+"
# These take a column's name in quotation marks.
_BY_NAME = r"\b(?:table|cards|map|sum|total|sort|groupby|unique|selectattr|rejectattr|where)\([^()]*\)"
_HIDDEN = "\0"

Path = tuple[str | int, ...]


def in_formula(text: str, old: str, new: str) -> str:
    """Not in a string, a filter, a call, or a figure such as rules.cost."""
    pattern = rf"{_STRING}|{_FIGURES}|\|\s*\w+|\b({re.escape(old)})\b(?!\(|=[^=])"
    return as_argument(re.sub(pattern, lambda found: new if found[1] else found[0], text), old, new)


def as_argument(text: str, old: str, new: str) -> str:
    return re.sub(_BY_NAME, lambda call: re.sub(rf"""(?<=["']){re.escape(old)}(?=\\?["'])""", new, call[0]), text)


def in_steps(text: str, old: str, new: str, phrases: Collection[str]) -> str:
    """Not where it is a word of one of these longer names. A word in capitals there is a blank, as in earn N pence."""

    def hidden(found: re.Match[str]) -> str:
        return "".join(each if at % 2 else _hiding(old, each) for at, each in enumerate(found.groups()))

    for phrase in phrases:
        words = re.split(r"\b[A-Z]+\b", phrase)
        text = re.sub(r"\b(" + r")([^;:\n]+)(".join(map(re.escape, words)) + r")\b", hidden, text)
    return in_formula(text, old, new).replace(_HIDDEN, old)


def _hiding(word: str, text: str) -> str:
    return re.sub(rf"\b{re.escape(word)}\b", _HIDDEN, text)


def each_quote(text: str, change: Callable[[str], str]) -> str:
    return _QUOTE.sub(lambda found: change(found[0]), text)


def in_quotes(text: str, old: str, new: str) -> str:
    return each_quote(text, lambda quote: in_formula(quote, old, new))


def as_word(text: str, old: str, new: str) -> str:
    return re.sub(rf"(?<![\w.-]){re.escape(old)}(?![\w-])", new, text, count=1)


def set_in_formula(text: str, old: str, new: str) -> str:
    return re.sub(rf"\bsets\.{re.escape(old)}\b", f"sets.{new}" if new.isidentifier() else f"sets['{new}']", text)


def set_in_quotes(text: str, old: str, new: str) -> str:
    """As in sets.cards, table("cards") and "cards/coin"."""
    name = re.escape(old)

    def change(quote: str) -> str:
        quote = set_in_formula(quote, old, new)
        quote = re.sub(rf"""(["']){name}/""", rf"\g<1>{new}/", quote)
        return re.sub(
            rf"""(\b(?:sets\[|(?:table|cards|parts|board|card)\()\s*\\?["']){name}(?=\\?["'])""", rf"\g<1>{new}", quote
        )

    return each_quote(text, change)


def in_yaml(text: str, change: Callable[[Path, str, bool], str]) -> str:
    """`change` is given the path to each value and key, what is written there, and whether it is a key."""
    root = read_to_edit(text)
    texts = _texts(root) if root else ()
    return spliced(text, [(span, change(path, span.of(text), is_key)) for path, span, is_key in texts])


def _texts(node: Written) -> Iterator[tuple[Path, TextSpan, bool]]:
    if node.kind == "text":
        marks = int(node.style in ("'", '"'))
        yield node.path, TextSpan(node.span.start + marks, node.span.end - marks), False
    for entry in node.entries:
        if node.kind == "map":
            yield node.path, TextSpan(entry.start, entry.key_end), True
        yield from _texts(entry.value)


def data_of(text: str) -> dict[str, Any]:
    root = read_to_edit(text)
    return dict(root.data()) if root and root.kind == "map" else {}
