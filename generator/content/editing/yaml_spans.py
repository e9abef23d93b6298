"""YAML as it is written: each value with its span, and aliases left as they are."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import yaml

from generator.content.editing.spans import TextSpan, cannot_edit, start_of_line

_LABELS = re.compile(r"(?:[&!][^\s,\[\]{}]*+(?:\s|#[^\r\n]*+)*+)*+")


class YamlEntry(NamedTuple):
    key: str | int
    start: int
    """Of its key, or of the dash before it."""
    key_end: int
    value: "Written"

    @property
    def span(self) -> TextSpan:
        return TextSpan(self.start, max(self.key_end, self.value.span.end))


@dataclass(eq=False)
class Written:
    kind: Literal["text", "map", "list", "alias"]
    span: TextSpan
    """Without its anchor, and without any comment after it."""
    text: str = ""
    style: str = ""
    """A text's quotation mark, | or >; or { for a map or list in brackets."""
    entries: list[YamlEntry] = field(default_factory=list)
    anchor: str = ""
    target: "Written | None" = None
    path: tuple[str | int, ...] = ()
    parent: "Written | None" = None

    def entry(self, key: str | int) -> YamlEntry | None:
        return next((entry for entry in self.entries if entry.key == key), None)

    def merged(self, key: str | int) -> "Written | None":
        """The value that `<<` brings for this key."""
        merge = self.entry("<<")
        if merge is None:
            return None
        given = merge.value.target or merge.value
        for source in [each.value for each in given.entries] if given.kind == "list" else [given]:
            source = source.target or source
            if found := (entry.value if (entry := source.entry(key)) else source.merged(key)):
                return found
        return None

    def data(self) -> Any:
        if self.kind == "map":
            return {entry.key: entry.value.data() for entry in self.entries}
        if self.kind == "list":
            return [entry.value.data() for entry in self.entries]
        return AliasTo(self.text) if self.kind == "alias" else self.text


class AliasTo(NamedTuple):
    anchor: str


def read_written(text: str) -> Written | None:
    """None for a file with only comments. It raises a YAMLError for one that can't be read."""
    events = yaml.parse(text, Loader=yaml.CSafeLoader)
    reader = _Reader(text, events)
    roots = [reader.node(next(events), (), None) for event in events if isinstance(event, yaml.DocumentStartEvent)]
    return next((root for root in roots if root.kind != "text" or root.text), None)


def read_to_edit(text: str) -> Written | None:
    """A file may be broken while the rest of its game can still be edited."""
    try:
        return read_written(text)
    except (yaml.YAMLError, RecursionError) as error:
        raise cannot_edit("The file can't be read as YAML.", "Mend its errors in a text editor first.") from error


class _Reader:
    def __init__(self, text: str, events: Iterator[yaml.Event]) -> None:
        self.text, self.events = text, events
        self.lines = [0, *(found.end() for found in re.finditer("\r\n|[\r\n\x85\u2028\u2029]", text)), len(text)]
        self.anchors: dict[str, Written] = {}

    def at(self, mark: Any) -> int:
        return int(min(self.lines[mark.line] + mark.column, len(self.text)))

    def node(self, event: yaml.Event, path: tuple[str | int, ...], parent: Written | None) -> Written:
        start, end = self.at(event.start_mark), self.at(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise yaml.YAMLError(f"'*{event.anchor}' would have no '&{event.anchor}' before it")
            target = self.anchors[event.anchor]
            return Written("alias", TextSpan(start, end), event.anchor, target=target, path=path, parent=parent)
        labels = _LABELS.match(self.text, start, end)
        start = labels.end() if labels else start
        node = Written(
            "text", TextSpan(start, end), anchor=getattr(event, "anchor", "") or "", path=path, parent=parent
        )
        if isinstance(event, yaml.ScalarEvent):
            node.text, node.style = event.value, event.style or ""
            node.span = TextSpan(start, start + len(self.text[start:end].rstrip(" \t\r\n")))
        else:
            node.kind = "map" if isinstance(event, yaml.MappingStartEvent) else "list"
            node.style = "{" if getattr(event, "flow_style", False) else ""
            self.fill(node)
        if node.anchor:
            self.anchors[node.anchor] = node
        return node

    def fill(self, node: Written) -> None:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            start = self.at(event.start_mark)
            if node.kind == "map":
                written = self.node(event, node.path, node)
                key = unicodedata.normalize("NFC", (written.target or written).text)
                value = self.node(next(self.events), (*node.path, key), node)
                node.entries.append(YamlEntry(key, start, written.span.end, value))
            else:
                value = self.node(event, (*node.path, len(node.entries)), node)
                start = start if node.style else self.dash_before(start)
                node.entries.append(YamlEntry(len(node.entries), start, start, value))
        if node.style:
            node.span = TextSpan(node.span.start, self.at(event.end_mark))
        else:
            node.span = TextSpan(node.entries[0].start, node.entries[-1].span.end)

    def dash_before(self, at: int) -> int:
        """It may be on an earlier line, with comments between."""
        while at > 0:
            start = start_of_line(self.text, at)
            if (dash := self.text[start:at].partition("#")[0].rfind("-")) >= 0:
                return start + dash
            at = start - 1
        return 0
