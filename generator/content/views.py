"""A tree of content, as templates read it."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from generator.base.diagnostics import Problem
from generator.content.names import field_name, formerly_named, tidy_name
from generator.content.quoting.bilingual import as_original
from generator.content.quoting.lookups import Indexed, Rows
from generator.content.quoting.values import BLANK, is_template, typed
from generator.content.tree import Map, Scalar, Seq


class TreeView(Mapping[str, Any], Indexed):
    """A mapping whose values are typed, and their quotes filled in, when first asked for."""

    def __init__(
        self,
        tree: Map,
        fill: Callable[[Scalar], str],
        blanks: frozenset[str] = frozenset(),
        read: set[str] | None = None,
    ) -> None:
        """`read` gathers the keys that are asked for."""
        self._tree, self._fill, self._blanks, self._read = tree, fill, blanks, read
        self._known: dict[str, Any] = {}
        self._open: set[str] = set()

    def _key(self, name: object) -> str | None:
        """`hand_size` finds `hand-size`, which a template would read as a subtraction."""
        text = str(as_original(name))
        spellings = (text, tidy_name(text), field_name(text), text.replace("_", "-"), text.replace("_", " "))
        found = next((key for key in spellings if key in self._tree or key in self._blanks), None)
        return formerly_named(text, self._tree) if found is None else found

    def __contains__(self, name: object) -> bool:
        return name in self._tree or self._key(name) is not None

    def __getitem__(self, name: str) -> Any:
        key = name if name in self._tree else self._key(name)
        if key is None:
            raise KeyError(name)
        if self._read is not None:
            self._read.add(key)
        if key not in self._tree:
            return BLANK
        if key not in self._known:
            if key in self._open:
                raise Problem("quotes-itself", self._tree[key].place, f"'{key}' quotes itself.", "Quote another value.")
            self._open.add(key)
            try:
                self._known[key] = self._convert(self._tree[key])
            finally:
                self._open.discard(key)
        return self._known[key]

    def has_given(self, dotted: str) -> bool:
        """Whether a template has asked for this value, such as rules.hand_size."""
        first, _, rest = dotted.partition(".")
        inner = self._known.get(first)
        return inner.has_given(rest) if rest and isinstance(inner, TreeView) else first in self._known

    def _convert(self, tree: Any) -> Any:
        if isinstance(tree, Map):
            return TreeView(tree, self._fill)
        if isinstance(tree, Seq):
            return Rows(map(self._convert, tree))
        return typed(self._fill(tree) if is_template(tree) else tree)

    def __iter__(self) -> Iterator[str]:
        return iter(self._tree)

    def __len__(self) -> int:
        return len(self._tree)
