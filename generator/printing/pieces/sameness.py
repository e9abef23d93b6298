"""What is compared from one save to the next, to tell whether a face may be kept."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import dropwhile
from pathlib import Path
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Problem
from generator.base.files.folder import read_bytes
from generator.content.game import Game, ItemSet
from generator.content.names import field_name, slug
from generator.content.quoting.sandbox import IN_WORDS
from generator.content.quoting.templates import Template, template
from generator.content.quoting.values import is_template
from generator.content.tree import Map, Scalar, Tree
from generator.graphics.drawing.nodes import digest_of
from generator.layout.layouts import Layout
from generator.printing.pieces.keeping import Field, Uses


def as_typed(tree: Tree) -> Hashable:
    """Without its place, which is looked up afresh for each message."""
    if isinstance(tree, Scalar):
        return str(tree), getattr(tree, "number", None)
    if isinstance(tree, Map):
        return "map", *[(key, as_typed(each)) for key, each in tree.items()]
    return "list", *map(as_typed, tree)


def all_values(game: Game) -> Hashable:
    return tuple([(key, as_typed(value)) for key, value in game.tree.items() if key not in ("sets", "checks")])


def quotes_of(layout: Layout) -> list[Template]:
    groups = [each for each in layout.defaults.written.values() if not isinstance(each, Scalar)]
    return [*(quote for quote, _ in layout.reads()), *_quotes_in(groups)]


def _quotes_in(trees: Iterable[Tree]) -> Iterator[Template]:
    for tree in trees:
        if not isinstance(tree, Scalar):
            yield from _quotes_in(tree.values() if isinstance(tree, Map) else tree)
        elif is_template(tree):
            yield template(str(tree))


def paths_in(quotes: Iterable[Template]) -> set[tuple[str, ...]]:
    """From the top of the game, so `game.title` is `title`. The whole game is an empty path."""
    return {tuple(dropwhile("game".__eq__, path)) for quote in quotes for path in quote.paths}


def values_quoted(layout: Layout, game: Game) -> Hashable:
    """Those of the game's own that can change what it draws or reports."""
    quotes = quotes_of(layout)
    paths, names = paths_in(quotes), {field_name(name) for quote in quotes for name in quote.names}
    if any(path[:1] in ((), (IN_WORDS,)) for path in paths):
        return all_values(game)
    # Layouts often share a list of short names for colours, and each uses a few. The others need only be there.
    for name, quote in layout.defaults.quoted.items():
        if quote.is_plain and name not in names:
            quotes.remove(quote)
    needed = paths_in(quotes)
    values = {path: _value_at(game.scope, path) for path in sorted(paths) if path[0] != "sets"}
    return tuple([(path, each if path in needed or not isinstance(each, str) else "") for path, each in values.items()])


def _value_at(value: Any, path: tuple[str, ...]) -> Hashable:
    """A single value gives its text."""
    for depth, step in enumerate(path):
        if not (isinstance(value, Mapping) and step in value):
            return (depth, _frozen(value)) if depth else None
        value = value[step]
    return _frozen(value)


def _frozen(value: Any) -> Hashable:
    if isinstance(value, Mapping):
        return "map", *[(key, _frozen(each)) for key, each in value.items()]
    return ("list", *map(_frozen, value)) if isinstance(value, list) else str(value)


def sets_reached(paths: Iterable[tuple[str, ...]], item_set: ItemSet, game: Game) -> list[str]:
    """Those whose items a face of this set may read, by `sets` or by `for_each`."""
    named = {slug(path[1]) if path[1:] else None for path in paths if path[:1] in ((), ("sets",))}
    reached = [name for name in game.sets if None in named or slug(name) in named]
    reached += [item_set.name] * bool(item_set.spec.for_each)
    for name in reached:
        reached += [
            each for each in game.sets if each in game.sets[name].spec.for_each.values() and each not in reached
        ]
    return reached


def digest_of_set(item_set: ItemSet, game: Game, uses: Uses) -> str:
    """Of its rows, with only the values that were read."""
    sources = item_set.spec.for_each
    is_over_values = not all(isinstance(source, str) and source in game.sets for source in sources.values())
    found: list[object] = [sorted(item_set.field_names), sources, is_over_values and all_values(game)]
    counted = {key for key in item_set.field_names if Field(item_set.name, key) in uses}
    for item in item_set.items:
        values = [(key, as_typed(value) if key in counted else None) for key, value in item.fields.items()]
        found.append((item.id, item.copies, values))
    return digest_of(repr(found))


def contents_of(path: Path) -> object:
    """A layout may be saved twice within the tick of a disk's clock. A link may lead outside, and so isn't read."""
    with suppress(Problem):
        if path.is_file() and not path.is_symlink():
            return read_bytes(path, limits.TEXT_FILE_BYTES)
    return stamp_of(path)


def stamp_of(path: Path) -> object:
    with suppress(OSError):
        found = path.stat()
        return str(path), found.st_size, found.st_mtime_ns, found.st_ctime_ns, found.st_ino
    return str(path)


def stamps_of(uses: Uses) -> list[object]:
    """A file that is used by name may be one that listings leave out."""
    return [stamp_of(each) for each in uses if isinstance(each, Path)]
