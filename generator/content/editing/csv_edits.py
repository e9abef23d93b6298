"""Edits to the text of a CSV or TSV file. Each is read back, and refused unless it changed just what was asked."""

from collections.abc import Mapping

from generator.base.diagnostics import Report
from generator.content.editing.spans import TextSpan, cannot_edit, inserted, line_end, without_lines
from generator.content.editing.text_file import retyped
from generator.content.names import ROWS_TO_SEARCH, field_name, heading_index, tidy_name
from generator.content.read.delimited import cell_pattern, delimiter_of, read_delimited

Rows = list[list[str]]


class CsvText:
    """A row is named by the line that it starts on, as in a `Place`."""

    def __init__(self, text: str) -> None:
        self.text, self._delimiter = text, delimiter_of(text)
        grid = read_delimited(text, "", Report())
        self._rows, self._lines, self._spans = grid.rows, grid.lines, _cell_spans(text, self._delimiter)
        self._filled = [row for row, cells in enumerate(grid.rows) if any(map(str.strip, cells))]
        if not self._filled:
            raise cannot_edit("The table has no headings.", "Give it a first row such as: name, text.")
        self._top = self._filled[heading_index([grid.rows[row] for row in self._filled[:ROWS_TO_SEARCH]])]

    def column(self, field: str) -> int | None:
        headings = self._rows[self._top]
        spellings = (spelt for spelt in (tidy_name, field_name) if spelt(field) in map(spelt, headings))
        return next(([*map(spelt, headings)].index(spelt(field)) for spelt in spellings), None)

    def with_cell(self, line: int, field: str, value: str) -> str:
        row, column = self._lines.index(line), self.column(field)
        if column is None:
            if value and (stray := "".join(self._rows[row][len(self._rows[self._top]) :]).strip()):
                raise cannot_edit(f"'{stray}' is in a column with no heading.", "Give that column one first.")
            return CsvText(self.with_column(field)).with_cell(line, field, value) if value else self.text
        spans, wanted = self._spans[row], [list(cells) for cells in self._rows]
        wanted[row] += [""] * (column + 1 - len(wanted[row]))
        if wanted[row][column].strip() == value.strip():
            return self.text
        wanted[row][column] = value
        if not any(map(str.strip, wanted[row])):
            raise cannot_edit("That would leave the row empty.", "To be rid of the card, remove it.")
        if column >= len(spans):
            new = self._delimiter * (column + 1 - len(spans)) + self._cell(value)
            return self._checked(inserted(self.text, spans[-1].end, new), wanted)
        old = spans[column].of(self.text)
        start = spans[column].start + len(old) - len(old.lstrip(" "))
        core = old.strip(" ")
        new = retyped(core, self._cell(value, core.startswith('"')))
        return self._checked(TextSpan(start, start + len(core)).replaced(self.text, new), wanted)

    def with_column(self, heading: str) -> str:
        """Each row that reached the last column gains a cell, since some programs insist."""
        text, wanted = self.text, [list(cells) for cells in self._rows]
        width = len(wanted[self._top])
        for row in reversed(range(self._top, len(wanted))):
            if len(wanted[row]) == width:
                new = self._cell(heading, self._is_quoted(row, width - 1)) if row == self._top else ""
                text = inserted(text, self._spans[row][-1].end, self._delimiter + new)
                wanted[row].append(heading if row == self._top else "")
        return self._checked(text, wanted)

    def with_row(self, fields: Mapping[str, str]) -> str:
        """After the last. If every cell there is in quotation marks, so are these."""
        if missing := [field for field in fields if self.column(field) is None]:
            return CsvText(self.with_column(missing[0])).with_row(fields)
        last, values = self._filled[-1], {self.column(field): value for field, value in fields.items()}
        cells = [values.get(column, "") for column in range(len(self._rows[self._top]))]
        is_quoted = all(self._is_quoted(last, column) for column in range(len(self._spans[last])))
        new = "\n" + self._delimiter.join(self._cell(cell, is_quoted) for cell in cells)
        text = inserted(self.text, self._spans[last][-1].end, new.replace("\n", line_end(self.text)))
        return self._checked(text, [*self._rows[: last + 1], cells, *self._rows[last + 1 :]])

    def without_row(self, line: int) -> str:
        row = self._lines.index(line)
        text = without_lines(self.text, TextSpan(self._spans[row][0].start, self._spans[row][-1].end))
        return self._checked(text, self._rows[:row] + self._rows[row + 1 :])

    def _is_quoted(self, row: int, column: int) -> bool:
        return self._spans[row][column].of(self.text).lstrip(" ").startswith('"')

    def _cell(self, value: str, is_quoted: bool = False) -> str:
        # With one column, any separator in a cell might be taken for the file's own.
        separators = self._delimiter if len(self._rows[self._top]) > 1 else ",;\t"
        return '"' + value.replace('"', '""') + '"' if is_quoted or set(value) & {*separators, *'"\r\n'} else value

    def _checked(self, text: str, wanted: Rows) -> str:
        def tidy(rows: Rows) -> Rows:
            return [[cell.strip() for cell in row] for row in rows if any(map(str.strip, row))]

        rows = tidy(read_delimited(text, "", Report()).rows)
        # A card taken for the headings would turn those above it into titles.
        if rows != tidy(wanted) or heading_index(rows) != self._filled.index(self._top):
            message = (
                "The table is written in such a way that something else would change too, so it was left as it is."
            )
            raise cannot_edit(message, "Make this change in a spreadsheet program.")
        return text


def _cell_spans(text: str, delimiter: str) -> list[list[TextSpan]]:
    rows: list[list[TextSpan]] = [[]]
    for found in cell_pattern(delimiter).finditer(text):
        rows[-1].append(TextSpan(*found.span(1)))
        if found[2] != delimiter:
            rows.append([])
    return rows
