"""A table as bands, one to a row."""

from generator.base.units import Size
from generator.graphics.drawing.nodes import Path
from generator.graphics.drawing.outline import polyline
from generator.rulebook.document import BookColours, TableBlock, Words, lone_picture
from generator.rulebook.pdf_columns import Band, Placed, gathered, height_of, stacked
from generator.rulebook.pdf_lines import SHARE, Type, Typesetter
from generator.rulebook.pictures import fitted

_ACROSS, _DOWN = 1.4, 1.1
_KEPT_WHOLE_MM = 50
_TYPE = Type(9, leading=1.25)


def table_bands(table: TableBlock, room: Size, typesetter: Typesetter, palette: BookColours) -> list[Band]:
    widths = _widths(table, room.width, typesetter)

    def row(cells: tuple[Words, ...], style: Type, rule: float) -> list[Band]:
        columns = [
            _cell(words, Size(max(1, width - 2 * _ACROSS), room.height / 3), style._replace(align=align), typesetter)
            for words, width, align in zip(cells, widths, table.aligns, strict=True)
        ]
        height = max(map(height_of, columns)) + 2 * _DOWN
        if height > room.height / 2:
            # Too deep to keep whole: its cells follow one another, and may run on to the next column.
            return [
                line for words in cells for line in _cell(words, Size(room.width, room.height / 3), style, typesetter)
            ]
        laid: list[Placed] = []
        for number, column in enumerate(columns):
            laid += stacked(column, sum(widths[:number]) + _ACROSS, (height - height_of(column)) / 2)
        line = Path(polyline((0, height), (room.width, height)), stroke=palette.text, width=rule, cap="butt")
        return [gathered(laid, height, [line])]

    head = row(table.head, _TYPE._replace(bold=True, colour=palette.strong), 0.45) if any(table.head) else []
    bands = [band._replace(keep=bool(table.rows)) for band in head]
    body = [band for cells in table.rows for band in row(cells, _TYPE, 0.1)]
    is_short = height_of(body) <= _KEPT_WHOLE_MM
    for number, band in enumerate(body, 1):
        keep = number < len(body) and (is_short or number in (1, len(body) - 1))
        bands.append(band._replace(keep=keep, head=head[0] if len(head) == 1 else None))
    return bands


def _cell(words: Words, room: Size, style: Type, typesetter: Typesetter) -> list[Band]:
    if picture := lone_picture(words):
        size = fitted(picture.size, room, most=1)
        x = (room.width - size.width) * SHARE[style.align]
        return [Band(size.height, (typesetter.placed(picture, x, 0, size.width),))]
    return typesetter.lines(words, room.width, style)


def _widths(table: TableBlock, room: float, typesetter: Typesetter) -> list[float]:
    """As a browser shares them out: each column gets its longest word, and the rest by what it could use."""
    least, most = [], []
    for number, title in enumerate(table.head):
        extents = [typesetter.extent(title, _TYPE._replace(bold=True))]
        for words in {row[number] for row in table.rows}:
            picture = lone_picture(words)
            extents.append((picture.size.width, picture.size.width) if picture else typesetter.extent(words, _TYPE))
        least.append(min(room / 2, max(word for word, _ in extents) + 2 * _ACROSS))
        most.append(min(2 * room, max(whole for _, whole in extents) + 2 * _ACROSS))
    if sum(most) <= room or sum(least) >= room:
        widths = most if sum(most) <= room else least
        return [width * room / sum(widths) for width in widths]
    share = (room - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]
