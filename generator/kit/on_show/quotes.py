"""Which names a text prints. One in a condition, a colour or a picture's name only decides a look."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import accumulate

from generator.base import limits
from generator.base.diagnostics import Place
from generator.content.names import field_name
from generator.content.quoting.bilingual import as_original, as_shown
from generator.content.quoting.printed_words import printable
from generator.content.tree import Map, Tree
from generator.layout.elements import Element
from generator.layout.face import Face
from generator.layout.layouts import Layout


@lru_cache(maxsize=4096)
def tidy_path(dotted: str) -> str:
    return ".".join(map(field_name, dotted.split(".")))


def quotes_in(text: str) -> set[str]:
    """In either wording of a translated text."""
    wordings = {str(as_shown(text)), str(as_original(text))}
    return {tidy_path(name) for wording in wordings for name in printable(wording).quotes}


def is_quoted(dotted: str, quotes: set[str]) -> bool:
    """By itself, or with a group that holds it."""
    return not quotes.isdisjoint(_with_groups(dotted))


@lru_cache(maxsize=4096)
def _with_groups(dotted: str) -> list[str]:
    return list(accumulate(tidy_path(dotted).split("."), "{}.{}".format))


def followed(quotes: Iterable[str], sources: Mapping[str, str]) -> set[str]:
    """With what those names quote in their turn. `sources` holds their texts."""
    found, waiting = set[str](), set(quotes)
    while waiting:
        found |= waiting
        waiting = {more for name in waiting if name in sources for more in quotes_in(sources[name])} - found
    return found


def flat(tree: Mapping[str, Tree], prefix: str = "") -> Iterator[tuple[str, str]]:
    """A list of plain values is one value. Other lists are left out, since their entries have no names."""
    for key, value in tree.items():
        if isinstance(value, str):
            yield prefix + key, value
        elif isinstance(value, Map):
            yield from flat(value, f"{prefix}{key}.")
        elif all(isinstance(entry, str) for entry in value):
            yield prefix + key, ", ".join(map(str, value))


def short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limits.RECORDED_LENGTH else f"{text[: limits.RECORDED_LENGTH - 1]}…"


def quotes_on(faces: Iterable[Face]) -> set[str]:
    """Of the texts and tables that were drawn, and not of those that a `when` left out."""
    found: set[str] = set()
    for face in faces:
        if face.layout:
            by_place = _quotes_by_place(face.layout)
            for text in face.texts:
                found.update(by_place.get(text.place, ()))
    return found


@lru_cache(maxsize=64)
def _quotes_by_place(layout: Layout) -> dict[Place | None, set[str]]:
    found: dict[Place | None, set[str]] = {}

    def gather(element: Element, sources: dict[str, str]) -> None:
        if element.repeat:
            sources = {**sources, field_name(element.repeat[0]): element.repeat[1].expression.source}
        for key in element.quoted.keys() & {"text", "table"}:
            quotes = followed(quotes_in(element.quoted[key].template.source), sources)
            found.setdefault(element.place, set()).update(quotes)
        for child in element.children:
            gather(child, sources)

    gather(layout.root, {name: each.source for name, each in layout.defaults.quoted.items()})
    return found
