"""Content that loads, but would print what nobody meant."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property, partial
from typing import Any

from generator.base.diagnostics import Place, Problem, Report, Severity
from generator.base.files.folder import RULEBOOK, Folder, read_text, shown
from generator.content.game import ItemSet
from generator.content.names import BASIC_FIELDS, field_name
from generator.content.read.cut_texts import keys_after_commas, note_cut_texts, report_cut_texts
from generator.content.read.yaml_file import KeyAfterComma
from generator.content.schema import OWN_RULES
from generator.content.tree import Map, Scalar, Tree, scalar

_QUOTE = re.compile(r"\{\{(?:(?!\{\{).)*?\}\}|\{%(?:(?!\{%).)*?%\}", re.DOTALL)
_SINGLE_BRACES = re.compile(r"(?<![{\\])\{ *(\w[\w. -]{0,80})(\|[^{}]{0,80})?\}(?!\})")


class GameText:
    """The text of a game's YAML, layouts and rulebook, for asking what it mentions before anything is drawn."""

    def __init__(self, tree: Map, folder: Folder) -> None:
        folder = type(folder)(folder.root)  # Looking a file over is no use of it.
        self._tree = tree
        self.layouts = [line for name in folder.names("layouts") for line in _lines(folder, f"layouts/{name}")]
        self.rulebook = list(_lines(folder, RULEBOOK))

    @cached_property
    def _drawn(self) -> set[str]:
        return _words([*self.layouts, *_quotes(_texts(self._tree))])

    @cached_property
    def _said(self) -> set[str]:
        return _words([*_quotes(self.rulebook), *_texts(self._tree)])

    def may_show(self, field: str) -> bool:
        return field_name(field) in ("name", "front", "back", *BASIC_FIELDS) or field_name(field) in self._drawn

    def mentions(self, name: str) -> bool:
        return field_name(name) in self._drawn or field_name(name) in self._said


def _quotes(texts: Iterable[str]) -> list[str]:
    return [quote for text in texts if "{" in text for quote in _QUOTE.findall(text)]


def _words(texts: Iterable[str]) -> set[str]:
    joined = set(re.findall(r"[\w-]+", " ".join(texts)))
    return set(map(field_name, joined.union(*[filter(None, each.split("-")) for each in joined])))


def report_slips(
    tree: Map, sets: Collection[ItemSet], scope: Mapping[str, Any], written: GameText, report: Report
) -> None:
    everyones: set[str] = set()
    tokens = tree.get("tokens")
    check = partial(_report_single_braces, scope=scope, tokens=tokens if isinstance(tokens, Map) else (), report=report)
    for each in sets:
        names = {*each.field_names, *each.spec.for_each}
        everyones |= names
        unshown = {name for name in each.field_names if not written.may_show(name) and not written.mentions(name)}
        check(_texts(each.tree, () if "engine" in tree else unshown), names)
    for key, value in tree.items():
        if key not in ("sets", "checks"):
            check(_texts(value), ())
    check(written.layouts, everyones)
    check(_outside_code(written.rulebook), ())
    quoted = _words(_quotes(written.rulebook))
    for section, severity in _where_a_comma_may_cut(tree):
        keys = (key for key in section if not written.may_show(key) and field_name(key) not in quoted)
        report_cut_texts(keys, report, severity)
    # Whether an item's field is read is known only once all is drawn, and an engine reads its own rules.
    figures = [tree[key] for key in ("values", "rules")[: 1 if "engine" in tree else 2] if key in tree]
    note_cut_texts((key for each in figures for key in keys_after_commas(each) if not written.mentions(key)), report)


def _where_a_comma_may_cut(tree: Map) -> Iterator[tuple[Iterable[KeyAfterComma], Severity]]:
    """With an engine or `play`, an item's fields are judged later, once it is known which of them are read."""
    if "engine" not in tree:
        yield keys_after_commas(tree), "error"
        return
    steps = " ".join(_texts(tree.get(OWN_RULES, Scalar())))
    for name in (name for name in ("values", "rules") if name in tree):
        may_be_read = name == "rules" and tree["engine"] != OWN_RULES  # An engine needn't say which rules it reads.
        unread = [key for key in keys_after_commas(tree[name]) if not re.search(rf"\.{re.escape(key)}\b", steps)]
        yield unread, "warning" if may_be_read else "error"


def _texts(tree: Tree, besides: Collection[str] = ()) -> Iterator[Scalar]:
    if isinstance(tree, Scalar):
        yield tree
        return
    for key, child in tree.items() if isinstance(tree, Map) else enumerate(tree):
        if not (besides and isinstance(key, str) and field_name(key) in besides):
            yield from _texts(child, besides)


def _outside_code(lines: Iterable[Scalar]) -> Iterator[Scalar]:
    is_fenced = False
    for line in lines:
        is_fenced ^= line.lstrip().startswith(("```", "~~~"))
        if not is_fenced:
            yield scalar(re.sub(r"`[^`]*`", "", line), line.place)


def _lines(folder: Folder, name: str) -> Iterator[Scalar]:
    """Whoever reads the file in earnest reports what is wrong with it."""
    with suppress(Problem):
        if name.lower().endswith((".yaml", ".yml", ".md")) and (path := folder.find(name)):
            file = shown(path)
            for number, line in enumerate(read_text(path).splitlines(), 1):
                if line.strip():
                    yield scalar(line if name.endswith(".md") else re.sub(r"(^| )# .*", "", line), Place(file, number))


def _report_single_braces(
    texts: Iterable[Scalar], fields: Collection[str], scope: Mapping[str, Any], tokens: Collection[str], report: Report
) -> None:
    for text in (text for text in texts if "{" in text):
        for found in _SINGLE_BRACES.finditer(_QUOTE.sub("", text)):
            name = found[1].strip()
            first = name.partition(".")[0]
            is_symbol = len(name) <= 2 and name.isupper()  # Such as {W}, beside a column headed w.
            is_symbol |= found[0] in tokens
            if not is_symbol and (first in fields or field_name(first) in fields or _is_value(name, scope)):
                mended = f"{name.replace(' ', '_')} {found[2] or ''}".strip()
                hint = f"To print its value, double the braces: {{{{ {mended} }}}}."
                hint += f" To print the braces, write {{{{ '{found[0]}' }}}}."
                report.error("single-braces", text.place, f"'{found[0]}' would be printed as it is.", hint)


def _is_value(name: str, scope: Mapping[str, Any]) -> bool:
    value: Any = scope
    try:
        for step in name.split("."):
            value = value[step]
    except (LookupError, TypeError, Problem):
        return False
    return not isinstance(value, Mapping | list)
