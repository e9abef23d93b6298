"""Content as it was typed: text, lists and mappings that know their place. Nothing is retyped on loading."""

import unicodedata
from collections.abc import Iterable, Sequence
from copy import copy
from typing import NamedTuple, TypeAlias

from generator.base.diagnostics import Place
from generator.base.language.phrasebook import Gap
from generator.content.quoting.bilingual import Bilingual, as_original, as_shown


class Scalar(str):
    __slots__ = ("place",)  # There is one for each cell.
    place: Place

    def within(self, start: int, end: int) -> Place:
        """The place of `self[start:end]`; or of the whole, if it was typed with escapes or over several lines."""
        place = self.place
        if not (place.line and place.column and place.width in (len(self), len(self) + 2)):
            return place
        first = place.column + (place.width != len(self))  # After any quotation mark.
        start, end, _ = slice(start, end).indices(len(self))
        return place._replace(column=first + start, end=(place.line, first + max(start, end)))


class FormattedNumber(Scalar):
    """A workbook's cell that shows a number in a format, such as 25% for 0.25."""

    number: str


class BilingualScalar(Bilingual, Scalar):
    """A text of a translated game."""


class Typed(NamedTuple):
    """A key or a value just as it stands in a YAML file, even a blank one. Editing needs this."""

    value: "Tree"
    """For an alias, its name."""
    style: str
    """A text's quotation mark, | or >; { for a map or list in brackets; or * for an alias."""
    anchor: str


class Seq(list["Tree"]):
    place: Place
    typed: Sequence[Typed] = ()


class Map(dict[str, "Tree"]):
    """Its keys are Scalars, so they have places too. A key with no value is left out."""

    place: Place
    typed: Sequence[Typed] = ()
    """Its keys and values by turns, if it came straight from a file."""
    blanks: tuple[str, ...] = ()
    """Keys that were written, but may have been given no value."""
    sources: tuple["Map", ...] = ()
    """Those that it takes keys from with `<<`. The last comes first."""
    modelled: frozenset[str] = frozenset()
    """The keys of each schema that has read it."""


Tree: TypeAlias = Scalar | Seq | Map


def scalar(text: str, place: Place) -> Scalar:
    made = Scalar(unicodedata.normalize("NFC", text))
    made.place = place
    return made


def bilingual(translated: str, original: str, place: Place, gaps: frozenset[Gap] = frozenset()) -> Scalar:
    made = BilingualScalar.of(unicodedata.normalize("NFC", as_shown(translated)), str(as_original(original)), gaps)
    made.place = place
    return made


def as_written(tree: Tree) -> Tree:
    """Without its translation."""
    if isinstance(tree, BilingualScalar):
        return scalar(tree.original, tree.place)
    if isinstance(tree, Seq):
        return seq(map(as_written, tree), tree.place)
    return mapping(((key, as_written(tree[key])) for key in tree), tree.place) if isinstance(tree, Map) else tree


def formatted_number(text: str, number: str, place: Place) -> Scalar:
    if text == number:
        return scalar(text, place)
    made = FormattedNumber(unicodedata.normalize("NFC", text))
    made.place, made.number = place, number
    return made


def plain(text: Scalar) -> Scalar:
    """Without any number format."""
    return scalar(text.number, text.place) if isinstance(text, FormattedNumber) else text


def seq(entries: Iterable[Tree], place: Place) -> Seq:
    made = Seq(entries)
    made.place = place
    return made


def mapping(pairs: Iterable[tuple[str, Tree]], place: Place) -> Map:
    made = Map(pairs)
    made.place = place
    return made


def with_entry(tree: Map, key: str, value: Tree) -> Map:
    changed = copy(tree)
    changed[key] = value
    return changed


def merged(own: Map, sources: Iterable[Map]) -> Map:
    sources = tuple(sources)
    made = mapping((pair for each in (*sources, own) for pair in each.items()), own.place)
    made.sources = sources
    return made


def key_place(tree: Map, name: str) -> Place:
    key = next((key for key in tree if key == name), None)
    return key.place if isinstance(key, Scalar) else tree.place


def locate(tree: Tree, *path: str | int) -> Place:
    """The place of the value at this path, or of the nearest thing above it that was written."""
    place = tree.place
    for step in path:
        if isinstance(tree, Map) and str(step) in tree:
            parent, tree = tree, tree[str(step)]
            place = tree.place if isinstance(tree, Scalar) else key_place(parent, str(step))
        elif isinstance(tree, Seq) and isinstance(step, int) and step < len(tree):
            tree = tree[step]
            place = tree.place
    return place


def where(place: Place) -> str:
    """A second place, for use inside a message."""
    return f"{place.file}, line {place.line}" if place.line else place.file
