"""What a text prints: words of its own, and values that it quotes. Names in conditions are neither."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from jinja2 import Environment, TemplateSyntaxError, nodes

from generator.content.quoting.values import is_template

_NOT_WORDS = r":[\w-]+:|\[/?[\w-]+\]|\{\w{1,3}\}|#[0-9A-Fa-f]{3,8}\b|https?://\S+"
_WORD = r"[^\W\d_]{2}|[\u2e80-\ud7af]"  # Slow to compile, and needed only to translate.
_PRINT_THEIR_ARGUMENTS = ("plural", "noun", "default")


class Printable(NamedTuple):
    wording: str
    """All that it prints of its own."""
    quotes: frozenset[str] = frozenset()
    """Such as rules.hand_size."""
    reads: frozenset[str] = frozenset()
    """Those, and the names in its conditions."""

    @property
    def has_words(self) -> bool:
        return re.search(_WORD, re.sub(_NOT_WORDS, " ", self.wording)) is not None


@lru_cache(maxsize=4096)
def printable(text: str) -> Printable:
    """A template that can't be read is reported when it is filled in."""
    if not is_template(text):
        return Printable(text)
    try:
        tree = Environment().parse(text)
        ends = [end for node in tree.find_all((nodes.Output, nodes.Assign)) for end in _printed(node)]
        reads = frozenset(filter(None, map(_dotted, tree.find_all((nodes.Name, nodes.Getattr, nodes.Getitem)))))
    except (TemplateSyntaxError, RecursionError):
        return Printable("")
    own = [end.data for end in ends if isinstance(end, nodes.TemplateData)]
    own += [end.value for end in ends if isinstance(end, nodes.Const) and isinstance(end.value, str)]
    return Printable("0".join(own), frozenset(filter(None, map(_dotted, ends))), reads)


def _printed(node: nodes.Node | None) -> Iterator[nodes.Node]:
    parts: list[nodes.Node | None]
    if isinstance(node, nodes.Assign):
        parts = [node.node]
    elif isinstance(node, nodes.CondExpr):
        parts = [node.expr1, node.expr2]
    elif isinstance(node, nodes.Filter):
        parts = [] if node.name == "say" else [node.node, *(node.args if node.name in _PRINT_THEIR_ARGUMENTS else ())]
    elif isinstance(node, nodes.Output | nodes.Concat | nodes.BinExpr | nodes.List):
        parts = list(node.iter_child_nodes())
    else:
        parts = []
        if node:
            yield node
    for part in parts:
        yield from _printed(part)


def _dotted(node: nodes.Node) -> str:
    if isinstance(node, nodes.Name):
        return node.name.lower()
    if isinstance(node, nodes.Getitem):
        return _dotted(node.node)
    owner = _dotted(node.node) if isinstance(node, nodes.Getattr) else ""
    return f"{owner}.{node.attr.lower()}".removeprefix("game.") if isinstance(node, nodes.Getattr) and owner else ""
