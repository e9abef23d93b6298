"""Writing a value as YAML, in the way that a person would."""

import json
import re
from collections.abc import Iterator
from typing import Any

from generator.content.editing.spans import TextSpan, column_of, difference, line_end
from generator.content.editing.yaml_spans import AliasTo, Written

_WIDTH = 100
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_PLAIN = re.compile(r"(?!.*(: | #|[: ]$))(-?[\w.(]|<<$).*")


class OnLines(dict[str, Any]):
    """A map to be written with a line for each key, however short it is."""


def word(text: str, style: str = "", in_brackets: bool = False) -> str:
    """In this style of quotation marks, if it can be."""
    if not UNPRINTABLE.search(text):
        if not style and _PLAIN.fullmatch(text) and not (in_brackets and re.search(r"[,\[\]{}?]", text)):
            return text
        if style == "'":
            return "'" + text.replace("'", "''") + "'"
    return UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


def inline(value: Any, in_brackets: bool = False) -> str:
    if isinstance(value, AliasTo):
        return f"*{value.anchor}"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key, True)}: {inline(each, True)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(each, True) for each in value) + "]"
    return word(value, "", in_brackets)


def entry_lines(key: str | int, value: Any, step: int = 2) -> list[str]:
    """A key with its value; or for a number, an entry in a list."""
    head = "-" if isinstance(key, int) else f"{word(key)}:"
    if not (value and isinstance(value, dict | list)) or not (
        isinstance(value, OnLines) or len(inline(value)) > _WIDTH
    ):
        return [f"{head} {inline(value)}"]
    pairs: Any = value.items() if isinstance(value, dict) else enumerate(value)
    first, *rest = [line for pair in pairs for line in entry_lines(pair[0], pair[1], step)]
    if isinstance(key, int):
        return [f"- {first}", *(f"  {line}" for line in rest)]
    return [head, *(" " * step + line for line in (first, *rest))]


def rewordings(text: str, old: Written, new: str) -> Iterator[str]:
    """The file with a text changed, in ways that may or may not read back right. The least change comes first."""
    source = old.span.of(text)
    is_block = old.style in ("|", ">")
    header = re.match(r"[^\r\n]*", source)
    body = old.span.start + (header.end() if is_block and header else len(old.style))
    if re.search(r"[\r\n]", source) and not UNPRINTABLE.search(new.replace("\n", "")):
        yield from _respliced(text, TextSpan(body, old.span.end), old.text, new)
        if is_block and (first := re.compile(r"[^ \r\n]").search(text, body, old.span.end)):
            indent = " " * column_of(text, first.start())
            lines = new.removesuffix("\n")
            lines = re.sub(r"\n+", lambda found: found[0] + "\n", lines) if old.style == ">" else lines
            rest = "".join(line_end(text) + (line and indent + line) for line in lines.split("\n"))
            kept = re.sub(r"^(.)[+-]?", r"\1" if new.endswith("\n") else r"\1-", text[old.span.start : body])
            yield old.span.replaced(text, kept + rest)
    in_brackets = bool(old.parent and old.parent.style)
    gap = " " * (not source and text[old.span.start - 1] != " ")
    for style in ("" if is_block else old.style, '"'):
        yield old.span.replaced(text, gap + word(new, style, in_brackets) + heading_comment(text, old))


def heading_comment(text: str, node: Written) -> str:
    """One after a | or a >, which lies within the value's span."""
    found = re.match(r"[|>]\S*+([ \t]++#[^\r\n]*)", node.span.of(text))
    return found[1] if found else ""


def _respliced(text: str, body: TextSpan, old: str, new: str) -> Iterator[str]:
    """Text over several lines keeps its line breaks. Its letters are found by counting, since only spaces differ."""
    span, typed = difference(old, new)
    letters = [body.start + found.start() for found in re.finditer(r"\S", body.of(text))]
    before, through = (len("".join(old[:at].split())) for at in span)
    if not letters or through > len(letters) or "\n" in typed:
        return

    def place(at: int, count: int) -> int:
        follows_space = count < len(letters) and (at == 0 or old[at - 1].isspace())
        return letters[count] if follows_space else letters[count - 1] + 1

    yield TextSpan(place(span.start, before), place(span.end, through)).replaced(text, typed)
