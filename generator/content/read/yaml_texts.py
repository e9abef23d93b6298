"""Texts that YAML accepts, but may not read as they were meant."""

import re

import yaml

from generator.base import limits
from generator.base.diagnostics import OverLimit, Place, Report
from generator.content.read.yaml_hints import QUOTE_IT, swallowed_keys

_IN_CURLY_QUOTES = re.compile(r"[“‘](\{\{[^“”]*\}\}|#\w+)[”’]")
# People put a space after the # of a comment, and none in "#1" or "#ff0000".
_SWALLOWED = re.compile(r"\s*(#[^\s#].*)")
# After a figure or a setting, which no card prints as words, a # can only start a comment.
_FIGURE = re.compile(r"[-+.,x\d ]+(mm|cm|in|pt|px|%)?|true|false|yes|no|\S+\.[a-z]{3,4}")
_SETTING = re.compile(
    r"\b(format|version|language|engine|kind|size|shape|front|back|side|items|source|encoding|hidden_rows|back_pages"
    r"|overflow|extends|font|v?align|stack|fit|colou?r|fill|stroke|icon|image|picture|when|where|every|set|by|field"
    r"|sum|unique|severity|each|paper|ink|backs|marks|flip): +$"
)


def may_be_words(value: str, place: Place, lines: list[str]) -> bool:
    assert place.line and place.column
    return not (_FIGURE.fullmatch(value) or _SETTING.search(lines[place.line - 1][: place.column - 1]))


def has_value(event: yaml.ScalarEvent, place: Place, lines: list[str], report: Report) -> bool:
    """Not for a blank, or for a text whose fault is reported here."""
    assert place.line and place.end
    first, last = place.line - 1, place.end[0] - 1
    if len(event.value) > limits.TEXT_LENGTH:
        raise OverLimit(place, f"This text is longer than the limit of {limits.TEXT_LENGTH:,} characters.")
    if event.style in ("'", '"') and last > first and (problem := swallowed_keys(place.file, lines, first, last)):
        raise problem
    if event.style:
        return True
    if _IN_CURLY_QUOTES.fullmatch(event.value):
        hint = 'Turn off smart quotes in your editor, and retype them as ". To print them, put straight ones outside.'
        report.error("needs-quotes", place, "Curly quotes are read as part of the value.", hint)
        return False
    lost = _SWALLOWED.match(lines[last], place.end[1] - 1) if last < len(lines) else None
    if lost and not event.value:
        message = f"'{lost[1]}' was read as a comment, which leaves no value."
        report.error("needs-quotes", place, message, f'Put it in quotes: "{lost[1]}".')
    elif lost and may_be_words(event.value, place, lines):
        message = f"'{lost[1]}' was read as a comment, so the value is only '{event.value}'."
        report.error("read-as-comment", place, message, f"{QUOTE_IT} For a comment, put a space after the #.")
    return bool(event.value)
