"""Adding, removing and moving the entries of a map or a list, whether it is on lines or in brackets."""

import re
from collections.abc import Sequence
from typing import Any

from generator.content.editing.spans import (
    TextSpan,
    column_of,
    end_of_line,
    inserted,
    line_end,
    spliced,
    start_of_line,
    without_lines,
)
from generator.content.editing.yaml_spans import Written, YamlEntry, read_to_edit
from generator.content.editing.yaml_words import entry_lines, heading_comment, inline

_COMMA = re.compile(r"(?:\s|#[^\r\n]*+)*+,")


def added(text: str, owner: Written, key: str | int, value: Any) -> str:
    """After the last entry."""
    if not owner.style:
        last = owner.entries[-1]
        is_spaced = len(owner.entries) > 1 and _has_blank_line_above(text, _with_comments(text, last).start)
        lines = _indented(text, entry_lines(key, value, _step(text)), column_of(text, last.start))
        return inserted(text, end_of_line(text, last.span.end), line_end(text) * is_spaced + lines)
    new = inline(value, True) if isinstance(key, int) else inline({key: value})[1:-1]
    if owner.entries:
        last = owner.entries[-1]
        lead = text[start_of_line(text, last.start) : last.start]
        if lead.strip():
            return inserted(text, last.span.end, f", {new}")
        comma = _COMMA.match(text, last.span.end)
        if not re.match(r"[ \t]*,?[ \t]*(#|$)", text[last.span.end : end_of_line(text, last.span.end)]):
            return inserted(text, last.span.end, f",{line_end(text)}{lead}{new}")
        text = inserted(text, end_of_line(text, comma.end() if comma else last.span.end), line_end(text) + lead + new)
        return text if comma else inserted(text, last.span.end, ",")
    held = _holder(owner)
    if (
        held
        and isinstance(value, dict)
        and "#" not in owner.span.of(text)
        and text[held.key_end : owner.span.start] == ": "
    ):
        lines = _indented(text, entry_lines(key, value, _step(text)), column_of(text, held.start) + _step(text))
        opened = inserted(text, end_of_line(text, owner.span.end), lines)
        return TextSpan(owner.span.start - 1, owner.span.end).replaced(opened)
    return inserted(text, owner.span.start + 1, new)


def removed(text: str, owner: Written, entry: YamlEntry) -> str:
    """Comments on other lines stay."""
    index, span = owner.entries.index(entry), entry.span
    starts_line = not text[start_of_line(text, span.start) : span.start].strip()
    following = owner.entries[index + 1] if index + 1 < len(owner.entries) else None
    if not owner.style and len(owner.entries) == 1:
        empty, held = "{}" if owner.kind == "map" else "[]", _holder(owner)
        colon = held and re.compile(r"\s*:(?: +&\S+)?").match(text, held.key_end)
        return inserted(without_lines(text, span), colon.end(), f" {empty}") if colon else span.replaced(text, empty)
    if not owner.style and starts_line:
        return without_lines(text, span)
    if following and "#" not in text[span.end : following.start]:
        return TextSpan(span.start, following.start).replaced(text)
    if not following and index and "#" not in text[owner.entries[index - 1].span.end : span.start]:
        return TextSpan(owner.entries[index - 1].span.end, span.end).replaced(text)
    comma = _COMMA.match(text, span.end) if owner.style else None
    return span.replaced(TextSpan(comma.end() - 1, comma.end()).replaced(text) if comma else text)


def moved(text: str, owner: Written, entry: YamlEntry, to: int) -> str:
    order = list(range(len(owner.entries)))
    order.insert(to, order.pop(owner.entries.index(entry)))
    return in_order(text, owner, order)


def in_order(text: str, owner: Written, order: Sequence[int]) -> str:
    """An entry takes its comments with it, and the blank lines stay where they are."""
    slots = [each.span if owner.style else _with_comments(text, each) for each in owner.entries]
    return spliced(text, [(slot, slots[at].of(text)) for slot, at in zip(slots, order, strict=True)])


def replaced(text: str, old: Written, value: Any) -> str:
    """For a value of another kind, or one with several parts."""
    held, comment = _holder(old), heading_comment(text, old)
    if held and not old.anchor:
        head, *rest = entry_lines(held.key, value, _step(text))
        if rest or (old.entries and not old.style):
            return held.span.replaced(text, head + comment + _indented(text, rest, column_of(text, held.start)))
    gap = " " * (old.span.start == old.span.end and text[old.span.start - 1] != " ")
    return old.span.replaced(text, gap + inline(value, bool(old.parent and old.parent.style)) + comment)


def with_last_line_ended(text: str) -> str:
    """It reads as it did: a text that runs to the end of the file goes from | to |-, which leaves the line end out."""
    if text[-1:] in "\r\n":
        return text
    last = read_to_edit(text)
    while last and last.entries:
        last = last.entries[-1].value
    if last and last.style in ("|", ">") and not last.text.endswith("\n"):
        text = text[: last.span.start] + re.sub(r"^(.\d?)[+-]?", r"\1-", text[last.span.start :])
    return text + line_end(text)


def _holder(node: Written) -> YamlEntry | None:
    """Its entry, if it is the value of a key on a line of its own."""
    parent = node.parent
    return parent.entry(node.path[-1]) if parent and parent.kind == "map" and not parent.style else None


def _with_comments(text: str, entry: YamlEntry) -> TextSpan:
    start = entry.start
    indent = text[start_of_line(text, start) : start]
    while not indent.strip() and (above := _line_above(text, start)) and above.of(text).startswith(f"{indent}#"):
        if "yaml-language-server" in above.of(text):
            break
        start = above.start + len(indent)
    return TextSpan(start, end_of_line(text, entry.span.end))


def _line_above(text: str, at: int) -> TextSpan | None:
    start = start_of_line(text, at)
    end = start - 1 - text.endswith("\r\n", 0, start)
    return TextSpan(start_of_line(text, end), end) if start else None


def _has_blank_line_above(text: str, at: int) -> bool:
    return (above := _line_above(text, at)) is not None and not above.of(text).strip()


def _step(text: str) -> int:
    """How far this file indents."""
    found = re.search(r"[\r\n]( +)\w", text)
    return min(len(found[1]), 8) if found else 2


def _indented(text: str, lines: list[str], column: int) -> str:
    return "".join(line_end(text) + " " * column + line for line in lines)
