"""Bringing a language's file up to date: each entry under its card's id, and its original above each text."""

from collections.abc import Mapping

from generator.content.editing.spans import TextSpan, spliced
from generator.content.editing.yaml_spans import read_to_edit
from generator.content.editing.yaml_words import word
from generator.content.names import numbered
from generator.content.translation.originals import FilePath, Original, bare_words, comment_lines, entries_of, is_ours


def without_originals(text: str, originals: Mapping[FilePath, Original]) -> str:
    """A translator's own comments stay."""
    spans: set[TextSpan] = set()
    for entry in entries_of(text):
        ours = [span for span in entry.comments if is_ours(span.of(text).rstrip())]
        if not ours and (original := originals.get(entry.value.path)):
            bare = [span for span in entry.comments if bare_words(span.of(text)) in original.lines]
            ours = bare[-len(original.lines) :]
        spans.update(ours)
    return spliced(text, ((span, "") for span in spans))


def with_originals(text: str, originals: Mapping[FilePath, Original]) -> str:
    above: dict[TextSpan, list[str]] = {}
    for entry in entries_of(text):
        if original := originals.get(entry.value.path):
            above.setdefault(entry.line, []).extend(comment_lines(original, entry.label))
    return spliced(
        text,
        (
            (line, "".join(f"{line.of(text)}{each}\n" for each in lines) + line.of(text))
            for line, lines in above.items()
        ),
    )


def with_new_keys(text: str, new_keys: Mapping[FilePath, str]) -> str:
    """An entry whose card has gone is kept, under a name that no card has."""
    root, changes = read_to_edit(text), []
    names = set(new_keys.values())
    for path, name in new_keys.items():
        owner = root and root.at(path[:-1])
        if owner and (entry := owner.entry(path[-1])):
            name = name or next(each for each in numbered("unused") if each not in names and not owner.entry(each))
            names.add(name)
            changes.append((TextSpan(entry.start, entry.key_end), word(name, in_brackets=True)))
    return spliced(text, changes)
