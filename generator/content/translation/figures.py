"""A column or a rulebook records no original, so its figures are held against the original's."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from generator.base.diagnostics import Report, listing
from generator.content.quoting.printed_words import printable
from generator.content.shared_values import at
from generator.content.tree import Map, Scalar

# Quotes, links, icons, footnotes' labels and the numbers of a list.
_NOT_READ = re.compile(
    r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|\]\([^)\n]*\)|:[A-Za-z][\w/-]*:|\[\^\w+\]|^[ >]*\d+[.)] ",
    re.DOTALL | re.MULTILINE,
)
_FIGURE = re.compile(r"\d+(?:[.,'\u00a0\u202f ]\d{3}(?!\d))*")
_HINT = "If the original has changed, change the translation to match. A figure that is quoted follows by itself."


def _figures(text: str) -> Counter[str]:
    found = _FIGURE.findall(_NOT_READ.sub(" ", text))
    return Counter("".join(str(unicodedata.decimal(each, "")) for each in figure) for figure in found)


def differing_figures(original: str, translated: str) -> str:
    """In words, or nothing. Many languages spell out a 1, and some give in figures what English spells out."""
    theirs, ours = _figures(original), _figures(translated)
    lacking, extra = theirs - ours, ours - theirs
    if not lacking or (not extra and set(lacking) == {"1"}):
        return ""
    return f"The original has {listing(lacking)} where this translation has {listing(extra) or 'no such figure'}."


def report_outdated_figures(pairs: Iterable[tuple[str, Scalar]], game: Map, report: Report) -> None:
    """A figure that is typed where the original quotes a value is right only until that value changes."""
    for text, words in pairs:
        if "{" not in text or not (typed := _figures(words) - _figures(text)):
            continue
        for name in sorted(printable(str(text)).quotes - printable(str(words)).reads):
            value = at(game, name.split("."))
            if isinstance(value, Scalar) and value.isdecimal() and value not in typed:
                message = f"This translation has {listing(typed)} where the original quotes {name}, which is {value}."
                report.error("stale-figure", words.place, message, f"Write {{{{ {name} }}}} in its place.")


def warn_of_figures(pairs: Iterable[tuple[str, Scalar]], report: Report) -> None:
    differing = {words.place: told for text, words in pairs if (told := differing_figures(text, words))}
    if differing:
        (first, message), *others = differing.items()
        more = listing(place.cell or f"line {place.line}" for place, _ in others)
        report.warning("figures-differ", first, message + f" See also {more}." * bool(more), _HINT)
