"""YAML to a tree. It is built from the parser's events, so each value keeps its own text and place."""

import re
from collections.abc import Callable, Iterator
from copy import copy
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from generator.base import limits
from generator.base.diagnostics import OverLimit, Place, Problem, Report
from generator.base.files.folder import read_text, shown
from generator.content.read.yaml_hints import QUOTE_IT, syntax_problem
from generator.content.read.yaml_texts import has_value, may_be_words
from generator.content.tree import Map, Scalar, Seq, Tree, Typed, mapping, merged, scalar, seq

LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")


class KeyAfterComma(Scalar):
    """A key between braces that follows text with no quotes, and so may have been meant as more of that text."""

    before: str
    has_bare_value: bool
    """Whoever puts quotes or braces round its value most likely knows that it is a key."""

    @classmethod
    def of(cls, key: Scalar, before: str, has_bare_value: bool) -> "KeyAfterComma":
        made = cls(key)
        made.place, made.before, made.has_bare_value = key.place, before, has_bare_value
        return made


class UnknownAlias(Problem):
    def __init__(self, name: str, place: Place) -> None:
        super().__init__("needs-quotes", place, f"'*{name}' was read as a reference to an earlier '&{name}'.", QUOTE_IT)
        self.name = name


def read_yaml(path: Path, report: Report) -> Map:
    tree, remarks = parsed_map(read_text(path, report), shown(path))
    report.extend(remarks)
    return copy(tree)


def parsed_map(text: str, file: str) -> tuple[Map, Report]:
    """With what is wrong in it. A save changes one file, and many layouts extend one, so the result is shared."""
    return _last_of(file)(text)


@lru_cache(maxsize=256)
def _last_of(file: str) -> Callable[[str], tuple[Map, Report]]:
    return lru_cache(maxsize=1)(lambda text: (parse_map(text, file, remarks := Report()), remarks))


def parse_map(text: str, file: str, report: Report) -> Map:
    tree = parse_yaml(text, file, report)
    if tree is None:
        return mapping((), Place(file, 1))
    if not isinstance(tree, Map):
        raise Problem(
            "wrong-type", tree.place, "This file must hold names and values.", "Write lines like `title: Tiny`."
        )
    return tree


def parse_yaml(text: str, file: str, report: Report) -> Tree | None:
    builder = _Builder(text, file, report)
    try:
        return builder.document()
    except yaml.YAMLError as error:
        raise syntax_problem(error, file, text, builder.lines) from error


def _position(mark: Any) -> tuple[int, int]:
    return mark.line + 1, mark.column + 1


class _Builder:
    def __init__(self, text: str, file: str, report: Report) -> None:
        self.file, self.report = file, report
        self.lines = LINE_BREAK.split(text)
        self.events: Iterator[yaml.Event] = yaml.parse(text, Loader=yaml.CSafeLoader)
        self.anchors: dict[str, tuple[Tree | None, int, int]] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.size = self.deepest = 0
        self.last_end: tuple[int, int] | None = None

    def document(self) -> Tree | None:
        tree = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent) and (more := self.node(next(self.events), 0, [])) is not None:
                if tree is not None:
                    raise Problem("yaml-syntax", self.place(event), "'---' starts a second document.", "Remove it.")
                tree = more
        for name, place in self.unused_anchors.items():
            message = f"'&{name}' was read as a label, and won't print."
            self.report.error(
                "needs-quotes", place, message, f"{QUOTE_IT} If it is a label, nothing uses it: remove it."
            )
        return tree

    def place(self, event: yaml.Event) -> Place:
        line, column = _position(event.start_mark)
        return Place(self.file, line, "", column, _position(event.end_mark))

    def count(self, size: int, depth: int, place: Place) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise OverLimit(place, f"This is nested more than the limit of {limits.NESTING} levels deep.")
        if self.size > limits.VALUES_IN_A_FILE:
            raise OverLimit(place, f"This file expands to more than the limit of {limits.VALUES_IN_A_FILE:,} values.")

    def node(self, event: yaml.Event, depth: int, typed: list[Typed]) -> Tree | None:
        """None for a blank. What was typed is added to `typed` all the same."""
        place = self.place(event)
        anchor, self.last_end = getattr(event, "anchor", None) or "", place.end
        if isinstance(event, yaml.AliasEvent):
            typed.append(Typed(scalar(anchor, place), "*", ""))
            return self.alias(anchor, depth, place)
        if (tag := getattr(event, "tag", None)) and tag != "tag:yaml.org,2002:str":
            self.report.error("needs-quotes", place, "A value that starts with '!' is read as a YAML tag.", QUOTE_IT)
        size_before, deepest_before, self.deepest = self.size, self.deepest, 0
        self.count(1, depth, place)
        tree: Tree | None
        if isinstance(event, yaml.ScalarEvent):
            text = scalar(event.value, place)
            typed.append(Typed(text, event.style or "", anchor))
            tree = text if has_value(event, place, self.lines, self.report) else None
        else:
            in_brackets = bool(getattr(event, "flow_style", False))
            read = self.mapping if isinstance(event, yaml.MappingStartEvent) else self.sequence
            tree = read(in_brackets, depth + 1, place)
            tree.place = place._replace(end=self.last_end)
            typed.append(Typed(tree, "{" * in_brackets, anchor))
        if anchor:
            self.anchors[anchor] = tree, self.size - size_before, self.deepest - depth
            if isinstance(event, yaml.ScalarEvent) and not event.style and may_be_words(event.value, place, self.lines):
                self.unused_anchors[anchor] = place
        self.deepest = max(self.deepest, deepest_before)
        return tree

    def until_the_end(self, in_brackets: bool) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event
        if in_brackets:  # Any other ends with its last value, and not with the comments below that.
            self.last_end = _position(event.end_mark)

    def alias(self, name: str, depth: int, place: Place) -> Tree | None:
        if name not in self.anchors:
            raise UnknownAlias(name, place)
        self.unused_anchors.pop(name, None)
        tree, size, height = self.anchors[name]
        self.count(size, depth + height, place)
        return tree

    def sequence(self, in_brackets: bool, depth: int, place: Place) -> Seq:
        typed: list[Typed] = []
        entries = [self.node(event, depth, typed) for event in self.until_the_end(in_brackets)]
        tree = seq((entry for entry in entries if entry is not None), place)
        tree.typed = typed
        return tree

    def mapping(self, in_brackets: bool, depth: int, place: Place) -> Map:
        tree, sources, typed = mapping((), place), list[Map](), list[Typed]()
        seen: dict[str, Place] = {}
        unquoted: Scalar | None = None
        for event in self.until_the_end(in_brackets):
            if not isinstance(event, yaml.ScalarEvent | yaml.AliasEvent):
                raise Problem(
                    "needs-quotes", self.place(event), "A value that starts with '{{' needs quotes.", QUOTE_IT
                )
            key = self.node(event, depth, typed)
            value = self.node(value_event := next(self.events), depth, typed)
            is_quoted = bool(getattr(value_event, "style", None))
            if in_brackets and unquoted and isinstance(key, Scalar) and key.place.line == unquoted.place.line:
                key = KeyAfterComma.of(key, unquoted, has_bare_value=not is_quoted and not isinstance(value, Map))
            unquoted = value if isinstance(value, Scalar) and not is_quoted else None
            if not isinstance(key, Scalar):
                self.report.error(
                    "yaml-syntax", self.place(event), "This value has no name.", "Put one before the colon."
                )
            elif key == "<<":
                sources += self.maps_to_merge(value)
            elif key in seen:
                message = f"'{key}' is given twice, on line {seen[key].line} and on line {key.place.line}."
                self.report.error("duplicate-key", key.place, message, "Remove one. A new item starts with '- '.")
            elif value is not None:
                seen[key], tree[key] = key.place, value
            elif in_brackets and not self.has_colon(event):
                message = f"A comma ended the value before '{key}', which was read as a name with no value."
                self.report.error(
                    "needs-quotes", key.place, message, f"{QUOTE_IT} After a name, put a colon and a space."
                )
            else:
                seen[key] = key.place
        tree = merged(tree, sources) if sources else tree
        tree.typed, tree.blanks = typed, tuple(key for key in seen if key not in tree)
        return tree

    def maps_to_merge(self, value: Tree | None) -> Iterator[Map]:
        """For `<<`, with the one that wins last."""
        for each in value[::-1] if isinstance(value, list) else [value]:
            if isinstance(each, Map):
                yield each
            elif each is not None:
                message = "This '<<' does nothing, since it isn't given names and values."
                self.report.note("unused-key", each.place, message, "Put a * before the label, like <<: *base.")

    def has_colon(self, key: yaml.Event) -> bool:
        end = key.end_mark
        return end is not None and self.lines[end.line][end.column :].lstrip().startswith(":")
