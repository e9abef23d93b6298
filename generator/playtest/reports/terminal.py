"""Tables and bars in plain text."""

from collections.abc import Iterator, Sequence

BAR = 24


def text_bar(share: float) -> str:
    return "█" * round(BAR * share)


def aligned(*tables: Sequence[Sequence[str]]) -> Iterator[str]:
    """Each table after a blank line. Its first row is its heading, and the columns line up through them all."""
    rows = [[[f"{'  ' * bool(at)}{row[0]}", *row[1:]] for at, row in enumerate(table)] for table in tables]
    widths = [max(map(len, column)) for column in zip(*(row for table in rows for row in table), strict=True)]
    for table in rows:
        yield ""
        for row in table:
            yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
