"""How each kind of block looks on paper."""

from collections.abc import Callable, Iterable, Sequence

from generator.base.units import Size
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Node, Path
from generator.graphics.drawing.outline import polyline, rectangle
from generator.rulebook.document import (
    EVEN_FONT,
    NOTE_ID,
    Block,
    Break,
    Diagram,
    Gallery,
    Heading,
    Illustration,
    Listing,
    Miniature,
    Panel,
    Paragraph,
    Rulebook,
    Span,
    TableBlock,
    plain,
)
from generator.rulebook.pdf_columns import Band, column_width, gathered, height_of, stacked
from generator.rulebook.pdf_diagrams import diagram_bands
from generator.rulebook.pdf_galleries import CAPTION, gallery_bands
from generator.rulebook.pdf_lines import Type, Typesetter
from generator.rulebook.pdf_tables import table_bands
from generator.rulebook.pictures import fitted

_PADDING = 2.6
_NARROWEST = 25  # Lists and panels stop indenting here, however deep they go.
_UNLISTED = 7  # The level of an anchor that is no heading.
_GIVE = 0.22  # A figure may shrink by this share, to close a gap.
_BESIDE = 105  # In a panel this wide, an example's words stand beside its picture.
# What it costs to end a page in a rule's last paragraph, earlier in the rule, and between two examples.
_TIED, _LOOSELY_TIED, _AMONG_EXAMPLES = 1e6, 2500, 6000


def spaced(bands: list[Band], gap: float) -> list[Band]:
    return [bands[0]._replace(gap=max(gap, bands[0].gap)), *bands[1:]] if bands else []


def _tied(bands: list[Band], start: int, cost: float) -> None:
    bands[start:] = [band._replace(tie=max(cost, band.tie)) for band in bands[start:]]


def _giving(make: Callable[[float], list[Band]], give: float) -> list[Band]:
    """`make` sets a figure with its picture lower by so much. The first band holds the picture."""
    first, *rest = make(0)
    if (saved := first.height - make(give)[0].height) < 0.5:
        return [first, *rest]

    def lowered(by: float) -> Band:
        return make(give if by > saved - 0.01 else by)[0]

    return [first._replace(give=saved, lowered=lowered), *rest]


class BlockSetter:
    def __init__(self, book: Rulebook, page: Size) -> None:
        self._say = book.studio.say
        self._page, self._palette, self._is_low_ink = page, book.palette, book.is_low_ink
        self.typesetter = Typesetter(book.studio, book.palette)

    def of(self, blocks: Iterable[Block], width: float | None = None) -> list[Band]:
        """With no width, each block takes a column or the whole page, as suits it."""
        bands: list[Band] = []
        gap_after, section, last_block, after_example = 0.0, 0, 0, False
        for block in blocks:
            is_example = isinstance(block, Illustration) and block.is_example
            if is_example:
                _tied(bands, section, _LOOSELY_TIED)
                _tied(bands, last_block, _AMONG_EXAMPLES if after_example else _TIED)
            if is_example or isinstance(block, Heading):
                section = len(bands)
            last_block, after_example = len(bands), is_example
            is_chapter = isinstance(block, Heading) and block.level <= 2
            is_wide = width is None and (is_chapter or getattr(block, "is_wide", False))
            made = self._block(block, width or (self._page.width if is_wide else column_width(self._page.width)))
            if isinstance(block, Paragraph) and made and plain(block.words).endswith(":"):
                made[-1] = made[-1]._replace(keep=True)
            bands += spaced([band._replace(is_wide=True) for band in made] if is_wide else made, gap_after)
            gap_after = 0 if isinstance(block, Paragraph | Listing) else 3
            if isinstance(block, Heading):
                gap_after = 3 * is_chapter
        return bands

    def _block(self, block: Block, width: float) -> list[Band]:
        match block:
            case Heading():
                return self._heading(block, width)
            case Paragraph(words):
                return spaced(self.typesetter.lines(words, width, Type()), 1.7)
            case Listing():
                return self._listing(block, width)
            case Panel(blocks):
                inset = _PADDING if width > _NARROWEST else 0
                return self._panel(self.of(blocks, width - 2 * inset), width, inset)
            case Diagram():
                inset = _PADDING if width > _NARROWEST else 0
                return self._panel(diagram_bands(block, width - 2 * inset, self.typesetter), width, inset)
            case TableBlock():
                return spaced(table_bands(block, Size(width, self._page.height), self.typesetter, self._palette), 2)
            case Gallery():
                return gallery_bands(block, Size(width, self._page.height), self.typesetter, self.picture)
            case Illustration():
                return self._illustration(block, width)
            case Break(starts_page):
                line = Path(polyline((0, 0), (width, 0)), stroke=self._palette.text, width=0.2)
                return [Band(0, starts_page=True) if starts_page else Band(0.2, (line,), gap=3)]

    def _heading(self, heading: Heading, width: float) -> list[Band]:
        palette = self._palette
        if heading.level > 2:
            style = Type(12, "title", colour=palette.strong) if heading.level == 3 else Type(bold=True)
            lines = spaced(self.typesetter.lines(heading.words, width, style), 4 if heading.level == 3 else 2.6)
        else:
            inset, colour = (0, palette.strong) if self._is_low_ink else (3.5, palette.on_accent)
            lines = self.typesetter.lines(heading.words, width - 2 * inset, Type(16, "title", colour=colour))
            if len(lines) <= 4:
                height = height_of(lines) + 2.4
                under: list[Node] = [Path(polyline((0, height), (width, height)), stroke=colour, width=0.3)]
                if not self._is_low_ink:
                    banner = Box(0, 0, width, height)
                    under = [Path(rectangle(banner._replace(y=1), 1.2), palette.highlight)]
                    under.append(Path(rectangle(banner, 1.2), palette.accent))
                lines = [gathered(stacked(lines, inset, 1.2), height + 1, under)]
            else:
                lines = self.typesetter.lines(heading.words, width, Type(16, "title", colour=palette.strong))
            lines = spaced(lines, 7)
        first, *rest = [line._replace(keep=True) for line in lines or [Band(0)]]
        return [first._replace(anchors=((0, heading),)), *rest]

    def _listing(self, listing: Listing, width: float) -> list[Band]:
        last = (listing.start or 0) + len(listing.entries) - 1
        indent = 4 if listing.start is None else min(width / 3, 3.2 + 2.4 * len(str(last)))
        indent = indent if width > _NARROWEST else 0
        style = Type(family="text" if listing.start is None else "title", colour=self._palette.strong)
        bands = []
        for number, entry in enumerate(listing.entries, listing.start or 0):
            mark = self.typesetter.lines((Span("•" if listing.start is None else f"{number}."),), 99, style)[0]
            marks, x = [(mark, 0.0, 0.0)], indent
            if box := listing.box(number - (listing.start or 0)):
                shown = self.typesetter.lines((Span(box),), 99, style._replace(family=EVEN_FONT))[0]
                if listing.start is None:
                    marks = [(shown, 0, 0)]
                else:
                    marks, x = [*marks, (shown, x, 0)], x + 4
            if listing.are_notes:
                marks.append((Band(0, anchors=((0, Heading(_UNLISTED, (), f"{NOTE_ID}{number}")),)), 0, 0))
            for index, band in enumerate(self.of(entry, width - x) or [Band(mark.height)]):
                both = gathered(marks * (index == 0) + [(band, x, 0)], band.height)
                bands.append(both._replace(gap=band.gap if index else 1.3, keep=band.keep))
        return bands

    def _panel(self, inside: Sequence[Band], width: float, inset: float = _PADDING) -> list[Band]:
        height, palette = height_of(inside) + 2 * _PADDING, self._palette
        if height > 0.6 * self._page.height:
            return spaced(
                [gathered([(each, inset, 0)], each.height)._replace(gap=each.gap, keep=each.keep) for each in inside], 3
            )
        frame = rectangle(Box(0, 0, width, height), 2)
        ground = Path(frame, stroke=palette.text, width=0.15) if self._is_low_ink else Path(frame, palette.tint)
        return [gathered(stacked(inside, inset, _PADDING), height, [ground])._replace(gap=3)]

    def picture(self, picture: Miniature, width: float, share_of_page: float = 0.6, lower_by: float = 0) -> Band:
        size = fitted(picture.size, Size(width, share_of_page * self._page.height), most=1)
        size = fitted(size, Size(width, size.height - lower_by))
        return Band(size.height, (self.typesetter.placed(picture, (width - size.width) / 2, 0, size.width),), gap=3)

    def _illustration(self, figure: Illustration, width: float) -> list[Band]:
        picture = figure.picture
        if figure.is_example:
            return self._example(figure, width)
        caption = spaced(self.typesetter.lines(figure.caption, width, CAPTION._replace(italic=True)), 1.5)
        if picture is None:
            return caption
        return _giving(
            lambda by: [self.picture(picture, width, lower_by=by)._replace(keep=bool(caption)), *caption],
            _GIVE * self.picture(picture, width).height,
        )

    def _example(self, figure: Illustration, width: float) -> list[Band]:
        inner, picture = width - 2 * _PADDING, figure.picture
        is_beside = picture is not None and inner >= _BESIDE and not figure.is_wide
        for_picture = min(picture.size.width, 0.6 * inner) if picture and is_beside else inner
        for_words = inner - for_picture - _PADDING if is_beside else inner
        title = self.typesetter.lines((Span(self._say("Example:") + " "), *figure.title), for_words, Type(9.5, "title"))
        title = [line._replace(keep=True) for line in title]
        caption = spaced(self.typesetter.lines(figure.caption, for_words, Type(9, leading=1.25)), 1.5)
        if picture is None:
            return self._panel(title + caption, width)
        words = height_of(title + caption)

        def panel(lower_by: float) -> list[Band]:
            shown = self.picture(picture, for_picture, 0.5, lower_by)._replace(gap=1.2)
            if not is_beside or words > self._page.height / 2:
                return self._panel([*title, shown, *caption], width)
            height = max(shown.height, words)
            beside = stacked(title + caption, inner - for_words, (height - words) / 2)
            return self._panel([gathered([(shown, 0, (height - shown.height) / 2), *beside], height)], width)

        whole = panel(0)
        return _giving(panel, _GIVE * self.picture(picture, for_picture, 0.5).height) if len(whole) == 1 else whole
