"""`extends`: a layout laid over its parent. Each level has its own rule, since any name may be a default."""

from collections.abc import Callable

from generator.content.names import field_name
from generator.content.tree import Map, Tree, key_place, mapping, scalar
from generator.layout.elements import respelt
from generator.layout.keys import SORTS

Merge = Callable[[Map, Map], Map]


def overlaid(parent: Map, child: Map) -> Map:
    return _merged(parent, child, {"defaults": _defaults, "style": _style, "draw": _elements}.get)


def _merged(parent: Map, child: Map, merge_for: Callable[[str], Merge | None]) -> Map:
    """In the parent's order, with the child's keys, so that a message points at the child's line."""
    own_keys = {key: key for key in child}

    def value(key: str) -> Tree:
        earlier, later, merge = parent.get(key), child.get(key), merge_for(key)
        if merge and isinstance(earlier, Map) and isinstance(later, Map):
            return merge(earlier, later)
        return parent[key] if later is None else later

    return mapping(((own_keys.get(key, key), value(key)) for key in parent | child), child.place)


def _defaults(parent: Map, child: Map) -> Map:
    def as_fields(tree: Map) -> Map:
        return mapping(((scalar(field_name(key), key_place(tree, key)), tree[key]) for key in tree), tree.place)

    return _values(as_fields(parent), as_fields(child))


def _values(parent: Map, child: Map) -> Map:
    return _merged(parent, child, lambda _: _values)


def _style(parent: Map, child: Map) -> Map:
    return _values(respelt(parent), respelt(child))


def _elements(parent: Map, child: Map) -> Map:
    return _merged(parent, child, lambda _: _element)


def _element(parent: Map, child: Map) -> Map:
    """A box is replaced whole, since its sides only make sense together. A new sort of thing keeps only its place."""
    if any(sort in parent for sort in SORTS) and any(sort in child and sort not in parent for sort in SORTS):
        parent = mapping((pair for pair in parent.items() if pair[0] in ("box", "when")), parent.place)
    return _merged(respelt(parent), respelt(child), {"draw": _elements}.get)
