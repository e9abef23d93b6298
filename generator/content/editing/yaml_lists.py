"""Edits to many entries of one YAML list, for which the file is read back once and not once for each."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from generator.content.editing import yaml_entries
from generator.content.editing.spans import TextSpan, cannot_edit, end_of_line, line_end, spliced, start_of_line
from generator.content.editing.yaml_edits import KeyPath, changed, checked, minding_the_last_line
from generator.content.editing.yaml_spans import Written, read_to_edit


@minding_the_last_line
def with_entries_edited(text: str, path: KeyPath, edits: Mapping[int, Callable[[str], str]]) -> str:
    """Each edit is given a list that holds only its own entry. One that uses an alias can't be read alone."""
    root, owner = _list_at(text, path)
    splices, wanted = [], {}
    for at, edit in edits.items():
        span, before, after = owner.entries[at].span, "[", "]"
        if not owner.style:
            span = TextSpan(start_of_line(text, span.start), end_of_line(text, span.end))
            before, after = "", line_end(text)
        alone = edit(before + span.of(text) + after)
        splices.append((span, alone.removeprefix(before).removesuffix(after)))
        wanted[at] = _list_at(alone, [])[1].entries[0].value.data()

    def change(data: list[Any]) -> None:
        data[:] = [wanted.get(at, entry) for at, entry in enumerate(data)]

    return checked([spliced(text, splices)], changed(root, owner, change))


@minding_the_last_line
def extended(text: str, path: KeyPath, values: Sequence[Any]) -> str:
    """The list has an entry already."""
    root, owner = _list_at(text, path)
    for value in reversed(values):  # Each goes straight after the old last entry.
        text = yaml_entries.added(text, owner, 0, value)
    return checked([text], changed(root, owner, lambda data: data.extend(values)))


@minding_the_last_line
def without_entries(text: str, path: KeyPath, gone: Collection[int]) -> str:
    root, owner = _list_at(text, path)
    for at in sorted(gone, reverse=True):
        text = yaml_entries.removed(text, owner, owner.entries[at])

    def change(data: list[Any]) -> None:
        data[:] = [entry for at, entry in enumerate(data) if at not in gone]

    return checked([text], changed(root, owner, change))


@minding_the_last_line
def in_order(text: str, path: KeyPath, chosen: Sequence[int]) -> str:
    """These entries change places among themselves."""
    root, owner = _list_at(text, path)
    moves = dict(zip(sorted(chosen), chosen, strict=True))
    order = [moves.get(at, at) for at in range(len(owner.entries))]

    def change(data: list[Any]) -> None:
        data[:] = [data[at] for at in order]

    return checked([yaml_entries.in_order(text, owner, order)], changed(root, owner, change))


def _list_at(text: str, path: KeyPath) -> tuple[Written, Written]:
    root = read_to_edit(text)
    if not (root and (node := root.at(path)) and node.kind == "list" and node.entries):
        raise cannot_edit("These rows aren't written here, but come from another part of the file.")
    return root, node
