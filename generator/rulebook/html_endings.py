"""A browser can't level its pages, so the blocks before a page break are bound, lest a few lines print alone."""

from collections.abc import Iterator, Sequence

from generator.base.units import Size
from generator.rulebook.document import (
    Block,
    Break,
    Diagram,
    Gallery,
    Heading,
    Illustration,
    Listing,
    Panel,
    Paragraph,
    TableBlock,
    Words,
    lone_picture,
)

# Rough measures of rulebook.css in print, in mm.
_LINE, _LETTER, _GAP, _HEADING = 4.8, 1.7, 2.6, 11
_ENOUGH, _TOO_MUCH = 0.42, 0.6  # As shares of a page.


def with_endings(blocks: Sequence[Block], page: Size) -> Iterator[tuple[Sequence[Block], bool]]:
    """All the blocks, in stretches, each with whether it is bound."""
    start = 0
    breaks = [at for at, block in enumerate(blocks) if isinstance(block, Break) and block.starts_page]
    for end in [*breaks, len(blocks)]:
        first, height = end, 0.0
        while first > start and (height < _ENOUGH * page.height or isinstance(blocks[first - 1], Heading)):
            height += _height(blocks[first - 1], page.width)
            if height > _TOO_MUCH * page.height:
                break
            first -= 1
        yield blocks[start:first], False
        yield blocks[first:end], first < end
        yield blocks[end : end + 1], False
        start = end + 1


def _lines(words: Words, width: float) -> float:
    return _LINE * (1 + sum(len(span.text) for span in words) * _LETTER // width)


def _height(block: Block, width: float) -> float:
    match block:
        case Heading():
            return _HEADING
        case Paragraph(words):
            return _lines(words, width) + _GAP
        case Listing(entries):
            return sum(_height(inner, width) for entry in entries for inner in entry)
        case Panel(blocks):
            return sum(_height(inner, width) for inner in blocks) + 3 * _GAP
        case TableBlock(_, rows):
            return sum(max(_cell_height(cell, width) for cell in row) + _GAP for row in rows)
        case Gallery(tiles):
            rows_of_tiles = 1 + sum(tile.picture.size.width + 3 * _GAP for tile in tiles) // width
            return rows_of_tiles * (max((tile.picture.size.height for tile in tiles), default=0) + 2 * _LINE)
        case Illustration(_, picture, caption):
            return (picture.size.height if picture else 0) + _lines(caption, width) + 2 * _GAP
        case Diagram():
            return _LINE * len(block.rows) + 3 * _GAP
        case Break():
            return 4 * _GAP


def _cell_height(words: Words, width: float) -> float:
    picture = lone_picture(words)
    return picture.size.height / 2 if picture else _lines(words, width)
