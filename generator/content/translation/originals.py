"""What each translation was made from. It is a comment above it, so that the translator reads it and it can't part."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from typing import NamedTuple

from generator.content.editing.spans import TextSpan
from generator.content.editing.yaml_spans import Written, YamlEntry, read_written
from generator.content.editing.yaml_words import UNPRINTABLE
from generator.content.tree import Scalar

FilePath = tuple[str | int, ...]
Spot = tuple[int, int]
"""The line and column at which a value starts."""

# Release 0.2 headed a file with this, and wrote each original as a bare comment.
BARE_HEADING = "The original stands above each blank"
_OURS = re.compile(r"[ \t]*# (original|CHANGED)(?: of (.+?))?:(?: (.*)|)$")
_CHANGED = 'it was "{}". Look at the translation again, and then delete this line.'


class Original(NamedTuple):
    lines: tuple[str, ...]
    change: str = ""
    """The words of its CHANGED line, until the translator deletes that."""
    spare_lines: int = 0
    """How many lines of a bare comment may be the translator's own."""

    @property
    def text(self) -> str:
        return " ".join(self.lines)

    def within(self, lines: tuple[str, ...]) -> int | None:
        """The line from which it says this text. Wrapping a text anew doesn't change it."""
        if self.text == " ".join(lines):
            return 0
        spare = len(self.lines) - len(lines)
        starts = range(spare + 1) if lines and spare <= self.spare_lines else ()
        return next((at for at in starts if self.lines[at : at + len(lines)] == lines), None)

    def says(self, text: str) -> bool:
        return self.within(lines_of(text)) is not None

    def changed_to(self, text: str) -> "Original":
        return Original(lines_of(text), self.change or ("" if self.says(text) else _CHANGED.format(self.text)))


class Entry(NamedTuple):
    """A text in a language's file."""

    value: Written
    spot: Spot
    line: TextSpan
    """The indent of the line on which its key stands."""
    label: str
    """What tells it from the others on that line."""
    comments: list[TextSpan]
    """The whole lines directly above that."""


def lines_of(text: str) -> tuple[str, ...]:
    lines = (" ".join(UNPRINTABLE.sub(" ", line).split()) for line in text.splitlines())
    return tuple(filter(None, lines))


def spot_of(given: Scalar) -> Spot:
    return given.place.line or 0, given.place.column or 0


def is_ours(comment: str) -> bool:
    return _OURS.match(comment) is not None


def comment_lines(original: Original, label: str) -> list[str]:
    of = f" of {label}" if label else ""
    lines = [f"# original{of}: {line}".rstrip() for line in original.lines or [""]]
    return lines + [f"# CHANGED{of}: {original.change}"] * bool(original.change)


def entries_of(text: str) -> Iterator[Entry]:
    """Of a file with plain line ends. Phrases are left out, since each has its original for a key."""
    root, starts = read_written(text), [0, *(found.end() for found in re.finditer("\n", text))]
    text_ends = 0
    for chain in _chains(root) if root else ():
        value, line = chain[-1].value, bisect_right(starts, chain[-1].start) - 1
        on_line = [each for each in chain if each.start >= starts[line]]
        before = text[starts[line] : on_line[0].start]
        label = ".".join(str(each.key) for each in on_line[not before.strip() :])
        indent = TextSpan(starts[line], starts[line] + len(before) - len(before.lstrip()))
        above = line
        while above and starts[above - 1] >= text_ends and text[starts[above - 1] : starts[above]].lstrip()[:1] == "#":
            above -= 1
        start = text.rindex(f"&{value.anchor}", 0, value.span.start) if value.anchor else value.span.start
        number = bisect_right(starts, start)
        spot = number, start - starts[number - 1] + 1
        if chain[0].key != "phrases" and starts[line] >= text_ends:
            yield Entry(value, spot, indent, label, [TextSpan(starts[n], starts[n + 1]) for n in range(above, line)])
        if "\n" in value.span.of(text):
            text_ends = value.span.end


def _chains(node: Written) -> Iterator[list[YamlEntry]]:
    for entry in node.entries:
        if entry.value.kind == "text":
            yield [entry]
        yield from ([entry, *rest] for rest in _chains(entry.value))


def read_originals(text: str, entries: Collection[Entry], game_texts: Collection[str]) -> dict[FilePath, Original]:
    marked = {each.value.path: found for each in entries if (found := _marked(text, each))}
    bare = {each.value.path: found for each in entries if (found := _bare(text, each))}
    # With no heading to say so, bare comments are originals if most of them are texts of the game.
    are_mostly_known = not marked and 2 * sum(each.text in game_texts for each in bare.values()) > len(bare)
    return bare | marked if BARE_HEADING in text or are_mostly_known else marked


def _marked(text: str, entry: Entry) -> Original | None:
    found = [_OURS.match(each.of(text).rstrip()) for each in entry.comments]
    own = [(each[1], each[3] or "") for each in found if each and (each[2] or "") == entry.label]
    if not own:
        return None
    lines = lines_of("\n".join(words for kind, words in own if kind == "original"))
    return Original(lines, " ".join(words or "?" for kind, words in own if kind == "CHANGED"))


def bare_words(comment: str) -> str:
    return " ".join(comment.strip().removeprefix("#").split())


def _bare(text: str, entry: Entry) -> Original | None:
    lines = [bare_words(each.of(text)) for each in entry.comments]
    heading_ends = max((at + 2 for at, line in enumerate(lines) if BARE_HEADING in line), default=0)
    own = tuple(filter(None, lines[heading_ends:]))
    if entry.label or not own:
        return None
    # A line that the translation has too is part of the original, and no remark.
    return Original(own, spare_lines=max(0, len(own) - len(lines_of(entry.value.text))))
