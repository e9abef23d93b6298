"""Pictures with their captions as bands, one to a row."""

from collections.abc import Callable

from generator.base.units import Size
from generator.rulebook.document import Gallery, Miniature
from generator.rulebook.pdf_columns import Band, Placed, gathered, height_of, stacked
from generator.rulebook.pdf_lines import Type, Typesetter

_TILE_GAP = 2
_NARROWEST_TILE = 30
CAPTION = Type(8.5, align="centre", leading=1.22)


def gallery_bands(
    gallery: Gallery, room: Size, typesetter: Typesetter, set_picture: Callable[[Miniature, float], Band]
) -> list[Band]:
    tiles, width = gallery.tiles, room.width
    if not tiles:
        return []
    widest = min(width, max(tile.picture.size.width for tile in tiles))
    if gallery.is_wide:
        across = max(1, int((width + _TILE_GAP) / (max(_NARROWEST_TILE, widest) + _TILE_GAP)))
    else:  # They shrink a little to share a row, and rows are of like length.
        most = max(1, int((width + _TILE_GAP) / (0.7 * widest + _TILE_GAP)))
        across = -(-len(tiles) // -(-len(tiles) // most))
    pitch = (width + _TILE_GAP) / across
    if not any(tile.caption for tile in tiles):
        pitch = min(pitch, widest + _TILE_GAP)
    rows = []
    for start in range(0, len(tiles), across):
        row = tiles[start : start + across]
        pictures = [set_picture(tile.picture, pitch - _TILE_GAP) for tile in row]
        captions = [typesetter.lines(tile.caption, pitch - _TILE_GAP, CAPTION) for tile in row]
        tallest, words = max(each.height for each in pictures), max(map(height_of, captions))
        left = (width + _TILE_GAP - pitch * len(row)) / 2
        laid: list[Placed] = []
        for number, (picture, caption) in enumerate(zip(pictures, captions, strict=True)):
            x = left + number * pitch
            laid += [(picture, x, (tallest - picture.height) / 2), *stacked(caption, x, tallest + 1)]
        if tallest + words > room.height - 1:
            rows += [band for picture, caption in zip(pictures, captions, strict=True) for band in (picture, *caption)]
        else:
            rows.append(gathered(laid, tallest + (words and words + 1))._replace(gap=3))
    return rows
