"""The tree of a YAML file as an edit sees it: with spans of the text, and with blanks and aliases left as they are."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from generator.base.diagnostics import Problem, Report
from generator.content.editing.spans import TextSpan, cannot_edit, start_of_line
from generator.content.read.yaml_file import LINE_BREAK, parse_yaml
from generator.content.tree import Map, Scalar, Tree, Typed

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

    def at(self, path: Iterable[str | int]) -> "Written | None":
        """Only what is written there, and not what an alias or a merge brings."""
        node: Written | None = self
        for step in path:
            node = entry.value if node and (entry := node.entry(step)) else None
        return node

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
    """None for a file with only comments. It raises a Problem for one that can't be read."""
    tree = parse_yaml(text, "", Report())
    if tree is None or tree == "":
        return None
    spans = _Spans(text)
    in_brackets = spans.without_labels(tree).of(text).startswith(("{", "["))
    return spans.written(Typed(tree, "{" * in_brackets, ""), (), None)


def read_to_edit(text: str) -> Written | None:
    """A file may be broken while the rest of its game can still be edited."""
    try:
        return read_written(text)
    except Problem as error:
        raise cannot_edit("The file can't be read as YAML.", "Mend its errors in a text editor first.") from error


class _Spans:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = [0, *(found.end() for found in LINE_BREAK.finditer(text)), len(text)]
        self.anchors: dict[str, Written] = {}

    def of(self, tree: Tree) -> TextSpan:
        place = tree.place
        assert place.line and place.column and place.end
        ends = (place.line, place.column), place.end
        return TextSpan(*(min(self.lines[line - 1] + column - 1, len(self.text)) for line, column in ends))

    def without_labels(self, tree: Tree) -> TextSpan:
        start, end = self.of(tree)
        start = labels.end() if (labels := _LABELS.match(self.text, start, end)) else start
        return TextSpan(start, start + len(self.text[start:end].rstrip(" \t\r\n")))

    def written(self, typed: Typed, path: tuple[str | int, ...], parent: Written | None) -> Written:
        tree, style, anchor = typed
        node = Written("text", self.without_labels(tree), style=style, anchor=anchor, path=path, parent=parent)
        if style == "*":
            node.kind, node.text, node.style, node.target = "alias", str(tree), "", self.anchors[str(tree)]
        elif isinstance(tree, Scalar):
            node.text = str(tree)
        else:
            node.kind = "map" if isinstance(tree, Map) else "list"
            self.fill(node, iter(tree.typed))
        if anchor:
            self.anchors[anchor] = node
        return node

    def fill(self, node: Written, inside: Iterator[Typed]) -> None:
        for typed in inside:
            start = self.of(typed.value).start
            if node.kind == "map":
                name = self.written(typed, node.path, node)
                key = (name.target or name).text
                value = self.written(next(inside), (*node.path, key), node)
                node.entries.append(YamlEntry(key, start, name.span.end, value))
            else:
                value = self.written(typed, (*node.path, len(node.entries)), node)
                start = start if node.style else self.dash_before(start)
                node.entries.append(YamlEntry(len(node.entries), start, start, value))
        if not node.style:
            node.span = TextSpan(node.entries[0].start, node.entries[-1].span.end)

    def dash_before(self, at: int) -> int:
        """It may be on an earlier line, with comments between."""
        while at > 0:
            start = start_of_line(self.text, at)
            if (dash := self.text[start:at].partition("#")[0].rfind("-")) >= 0:
                return start + dash
            at = start - 1
        return 0
