"""Hashes of what a rulebook says and shows. Paper, type and page breaks are no part of them, and nor is the version."""

from dataclasses import fields, is_dataclass
from itertools import groupby

from generator.graphics.drawing.nodes import digest_of
from generator.graphics.text.collect import Look
from generator.rulebook.document import Break, Heading, Miniature, Rulebook, Span, plain

_UNSEEN = {"id", "is_wide"}
_EMPTY = (None, "", ())


def chapter_digests(book: Rulebook, players: str) -> dict[str, str]:
    """By title, in order. The cover, and any words before the first chapter, are the opening."""
    cover = book.title, book.tagline, book.cover if book.has_cover_page else None, book.palette, players
    title = book.studio.say("The opening")
    chapters: dict[str, list[object]] = {title: [cover]}
    for block in book.blocks:
        if isinstance(block, Heading) and block.level == 2:
            title = plain(block.words)
        chapters.setdefault(title, []).append(block)
    return {title: digest_of(_spelt(tuple(blocks))) for title, blocks in chapters.items()}


def whole_digest(book: Rulebook, chapters: dict[str, str]) -> str:
    """With the order of the chapters, two of which may share a title."""
    titles = [plain(block.words) for block in book.blocks if isinstance(block, Heading)]
    return digest_of(repr([chapters, titles]))


def _spelt(value: object) -> str:
    """What is empty is left out, so that the model can gain a field without changing any hash."""
    if isinstance(value, Miniature):
        return value.drawing.digest
    if is_dataclass(value):
        kept = [(field.name, getattr(value, field.name)) for field in fields(value) if field.name not in _UNSEEN]
        return type(value).__name__ + repr(
            [(name, _spelt(each)) for name, each in kept if each not in _EMPTY and each is not False]
        )
    if isinstance(value, Look) and not value.strike:
        value = value[: Look._fields.index("strike")]
    if not isinstance(value, tuple):
        return repr(value)
    if value and all(isinstance(each, Span) for each in value):
        return _spelt_words(value)
    return repr([_spelt(each) for each in value if each != Break(starts_page=True)])


def _spelt_words(words: tuple[Span, ...]) -> str:
    """Rewrapping a line of the source cuts the same words into other spans."""

    def style(span: Span) -> list[tuple[str, str]]:
        return [(name, _spelt(each)) for name, each in span._asdict().items() if each and name != "text"]

    return repr(
        [
            (key, "".join(span.text or "\ufffc" * bool(span.picture) for span in run))
            for key, run in groupby(words, style)
        ]
    )
