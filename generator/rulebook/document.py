"""A rulebook as values. The HTML and the PDF are both written from these, and neither reads any markup."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from generator.base.colours import INK, WHITE, contrast, mix, readable
from generator.base.units import Size
from generator.graphics.drawing.nodes import Node
from generator.graphics.text.collect import Look
from generator.graphics.text.scripts import runs_right_to_left
from generator.layout.fonts_and_art import Studio

BODY_POINTS = 10
HOUSE_MARK = "†"
WIDEST_IN_A_COLUMN = 110
EVEN_FONT = "Source Code Pro"
NOTE_ID = "_note-"
_MOST_CHARACTERS_IN_A_COLUMN = 52


@dataclass(frozen=True, eq=False)
class Miniature:
    drawing: Node
    size: Size
    """As it prints where there is room for it."""
    label: str
    """For those who can't see it."""


class Span(NamedTuple):
    """Text in one style, where a newline ends the line; or a picture."""

    text: str = ""
    bold: bool = False
    italic: bool = False
    link: str = ""
    picture: Miniature | None = None
    is_house_mark: bool = False
    look: Look = Look(font="")
    """What one of the game's styles adds: a colour, size, font or underline."""

    @property
    def is_note_mark(self) -> bool:
        return self.link.startswith(f"#{NOTE_ID}")


Words: TypeAlias = tuple[Span, ...]


def plain(words: Iterable[Span]) -> str:
    return " ".join("".join(span.text for span in words if not (span.is_house_mark or span.is_note_mark)).split())


def lone_picture(words: Words) -> Miniature | None:
    return words[0].picture if len(words) == 1 else None


@dataclass(frozen=True)
class Heading:
    level: int
    """2 is a chapter."""
    words: Words
    id: str


@dataclass(frozen=True)
class Paragraph:
    words: Words


@dataclass(frozen=True)
class Listing:
    entries: tuple[tuple["Block", ...], ...]
    start: int | None
    """None for bullets."""
    ticks: tuple[bool | None, ...] = ()
    """Of a list of tasks: whether each entry's box is ticked, if it has one."""
    are_notes: bool = False
    """The book's footnotes, which links lead to."""

    def box(self, index: int) -> str:
        tick = self.ticks[index] if self.ticks else None
        return "" if tick is None else "☑" if tick else "☐"


class Piece(NamedTuple):
    column: int
    columns: int
    text: str
    is_borrowed: bool
    """It comes from another font, whose characters have other widths."""


@dataclass(frozen=True)
class Diagram:
    rows: tuple[tuple[Piece, ...], ...]

    @property
    def columns(self) -> int:
        return max((row[-1].column + row[-1].columns for row in self.rows if row), default=0)

    @property
    def is_wide(self) -> bool:
        return self.columns > _MOST_CHARACTERS_IN_A_COLUMN


@dataclass(frozen=True)
class Panel:
    blocks: tuple["Block", ...]


@dataclass(frozen=True)
class TableBlock:
    head: tuple[Words, ...]
    rows: tuple[tuple[Words, ...], ...]
    aligns: tuple[str, ...]
    is_wide: bool = False


class Tile(NamedTuple):
    picture: Miniature
    caption: Words = ()


@dataclass(frozen=True)
class Gallery:
    tiles: tuple[Tile, ...]
    is_wide: bool = False
    """It runs across the page, in cells of one width."""


@dataclass(frozen=True)
class Illustration:
    title: Words
    picture: Miniature | None
    caption: Words
    is_example: bool = False

    @property
    def is_wide(self) -> bool:
        return self.picture is not None and self.picture.size.width > WIDEST_IN_A_COLUMN


@dataclass(frozen=True)
class Break:
    starts_page: bool = False


Block: TypeAlias = Heading | Paragraph | Listing | Panel | TableBlock | Gallery | Illustration | Diagram | Break


def headings(blocks: Iterable[Block]) -> Iterator[Heading]:
    for block in blocks:
        if isinstance(block, Heading):
            yield block
        elif isinstance(block, Panel):
            yield from headings(block.blocks)
        elif isinstance(block, Listing):
            yield from headings(inner for entry in block.entries for inner in entry)


def characters_in(value: object) -> int:
    """Of any blocks or words."""
    if isinstance(value, Span):
        return len(value.text)
    if isinstance(value, Block):
        value = tuple(vars(value).values())
    return sum(map(characters_in, value)) if isinstance(value, tuple) else 0


class BookColours(NamedTuple):
    ink: str = INK
    paper: str = "#f6ecd2"
    accent: str = "#1f3a68"
    highlight: str = "#e8b02a"

    @property
    def text(self) -> str:
        return self.ink if contrast(self.ink, self.tint) >= 4.5 else INK

    @property
    def tint(self) -> str:
        """The ground of a panel, kept pale whatever the paper."""
        return mix(self.paper, WHITE, 0.35 if contrast(self.paper, WHITE) < 1.5 else 0.9)

    @property
    def strong(self) -> str:
        """The accent, where it can be read as text."""
        return self.accent if contrast(self.accent, self.tint) >= 4 else self.text

    @property
    def on_accent(self) -> str:
        return readable(self.accent, *([self.highlight] if contrast(self.accent, self.highlight) >= 7 else []))


@dataclass(frozen=True)
class Rulebook:
    title: Words
    title_id: str
    """What a link to it gives, if rulebook.md has it as a heading."""
    tagline: Words
    edition: Words
    """The number of players, the version and the author."""
    cover: Miniature | None
    cover_has_title: bool
    blocks: tuple[Block, ...]
    palette: BookColours
    is_low_ink: bool
    studio: Studio
    examples: frozenset[str] = frozenset()
    """The ids of those that it shows."""
    author: str = ""
    has_cover_page: bool = True
    """Otherwise, on paper, the title heads the first page and there is no list of contents."""

    @property
    def runs_right_to_left(self) -> bool:
        return runs_right_to_left(self.studio.language)

    @property
    def chapters(self) -> list[Heading]:
        return [heading for heading in headings(self.blocks) if heading.level == 2]
