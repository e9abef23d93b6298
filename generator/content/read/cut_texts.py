"""Between braces a comma ends a value, so `{text: Draw one, then: discard}` would print only half of its text."""

import re
from collections.abc import Iterable, Iterator

from generator.base.diagnostics import Diagnostic, Report, Severity
from generator.content.read.tables import SheetRows
from generator.content.read.yaml_file import KeyAfterComma
from generator.content.tree import Map, Scalar, Tree

# Words that carry a sentence on, and that nobody would call a field.
_GOES_ON = (
    r"(then|and|or|but|so|if|when|whenever|unless|until|else|otherwise|next|after|afterwards|before|instead|also"
    r"|plus|either|finally|choose|you|each|dann|danach|oder|und|puis|ensuite|ou|et|luego|entonces|poi)( |$)"
)
# The start of a sentence that can't be the whole of one. With more capitals, it is a title.
_UNFINISHED = r"(Choose|Pick) (one|two|either)|(If|When|Whenever|Unless)( [a-z]+){1,2}|Once per [a-z]+"


def keys_after_commas(tree: Tree) -> Iterator[KeyAfterComma]:
    if isinstance(tree, Scalar | SheetRows):
        return
    for key, child in tree.items() if isinstance(tree, Map) else enumerate(tree):
        if isinstance(key, KeyAfterComma) and re.search(r"[^\W\d]", key.before):
            yield key
        yield from keys_after_commas(child)


def report_cut_texts(unread: Iterable[KeyAfterComma], report: Report, severity: Severity = "error") -> None:
    for key in filter(_is_sure, unread):
        report.add(_cut_text(severity, key))


def note_cut_texts(unread: Iterable[KeyAfterComma], report: Report) -> None:
    """Once for each key, since it may well be a field that is kept for later."""
    doubtful = [key for key in unread if " " in key.before and not _is_sure(key)]
    for key in dict.fromkeys(doubtful):
        report.add(_cut_text("note", key))


def _is_sure(key: KeyAfterComma) -> bool:
    return bool((key.has_bare_value and re.match(_GOES_ON, key.lower())) or re.fullmatch(_UNFINISHED, key.before))


def _cut_text(severity: Severity, key: KeyAfterComma) -> Diagnostic:
    message = f"A comma ended the text at '{key.before}', and '{key}' was read as the name of another value."
    hint = f'If it is all one text, put it in quotes: "{key.before}, {key}: …". If not, write "{key.before}".'
    return Diagnostic.at(severity, "needs-quotes", key.place, message, hint)
