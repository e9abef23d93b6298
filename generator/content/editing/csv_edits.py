"""Edits to the text of a CSV or TSV file. Each is read back, and refused unless it changed just what was asked."""

from collections.abc import Collection, Mapping, Sequence

from generator.base.diagnostics import Report
from generator.content.editing.spans import TextSpan, cannot_edit, inserted, line_end, spliced, without_lines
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
        self._row_at = {line: row for row, line in enumerate(grid.lines)}
        self._filled = [row for row, cells in enumerate(grid.rows) if any(map(str.strip, cells))]
        if not self._filled:
            raise cannot_edit("The table has no headings.", "Give it a first row such as: name, text.")
        self._top = self._filled[heading_index([grid.rows[row] for row in self._filled[:ROWS_TO_SEARCH]])]

    def column(self, field: str) -> int | None:
        headings = self._rows[self._top]
        spellings = (spelt for spelt in (tidy_name, field_name) if spelt(field) in map(spelt, headings))
        return next(([*map(spelt, headings)].index(spelt(field)) for spelt in spellings), None)

    def with_cells(self, changes: Mapping[int, Mapping[str, str]]) -> str:
        """Each row's new values, by field. A column is added for a value that needs one."""
        columns = {field: self.column(field) for field in {field for cells in changes.values() for field in cells}}
        wanted, splices = [list(cells) for cells in self._rows], []
        for line, cells in changes.items():
            row = self._row_at[line]
            if missing := [field for field, value in cells.items() if value and columns[field] is None]:
                if stray := "".join(self._rows[row][len(self._rows[self._top]) :]).strip():
                    raise cannot_edit(f"'{stray}' is in a column with no heading.", "Give that column one first.")
                return CsvText(self.with_column(missing[0])).with_cells(changes)
            values = {column: value for field, value in cells.items() if (column := columns[field]) is not None}
            splices += self._splices(row, values, wanted[row])
            if not any(map(str.strip, wanted[row])):
                raise cannot_edit("That would leave the row empty.", "To be rid of the card, remove it.")
        return self._checked(spliced(self.text, splices), wanted) if splices else self.text

    def _splices(self, row: int, values: Mapping[int, str], cells: list[str]) -> list[tuple[TextSpan, str]]:
        """It brings `cells` up to date too."""
        spans, splices = self._spans[row], []
        for column, value in values.items():
            if "".join(cells[column : column + 1]).strip() == value.strip():
                continue
            cells += [""] * (column + 1 - len(cells))
            cells[column] = value
            if column < len(spans):
                old = spans[column].of(self.text)
                start, core = spans[column].start + len(old) - len(old.lstrip(" ")), old.strip(" ")
                new = self._cell(value, core.startswith('"'))
                splices.append((TextSpan(start, start + len(core)), retyped(core, new)))
        if further := cells[len(spans) :]:
            end = TextSpan(spans[-1].end, spans[-1].end)
            splices.append((end, "".join(self._delimiter + self._cell(cell) for cell in further)))
        return splices

    def with_heading(self, field: str, heading: str) -> str:
        column, wanted = self.column(field), [list(cells) for cells in self._rows]
        splices = [] if column is None else self._splices(self._top, {column: heading}, wanted[self._top])
        return self._checked(spliced(self.text, splices), wanted)

    def without_column(self, field: str) -> str:
        if (column := self.column(field)) is None:
            return self.text
        wanted, splices = [list(cells) for cells in self._rows], []
        for row in range(self._top, len(wanted)):
            if column < len(wanted[row]):
                del wanted[row][column]
                start, end = self._spans[row][column]
                splices.append((TextSpan(start - 1, end) if column else TextSpan(start, end + bool(wanted[row])), ""))
        if sum(any(map(str.strip, cells)) for cells in wanted) < len(self._filled):
            raise cannot_edit("That would leave a row empty.", "To be rid of the card, remove it.")
        return self._checked(spliced(self.text, splices), wanted)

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

    def with_rows(self, rows: Sequence[Mapping[str, str]]) -> str:
        """After the last. If every cell there is in quotation marks, so are these."""
        columns = {field: self.column(field) for field in dict.fromkeys(field for row in rows for field in row)}
        if missing := [field for field, column in columns.items() if column is None]:
            return CsvText(self.with_column(missing[0])).with_rows(rows)
        last, width = self._filled[-1], len(self._rows[self._top])
        values = [{columns[field]: value for field, value in row.items()} for row in rows]
        added = [[each.get(column, "") for column in range(width)] for each in values]
        is_quoted = all(self._is_quoted(last, column) for column in range(len(self._spans[last])))
        new = "".join("\n" + self._delimiter.join(self._cell(cell, is_quoted) for cell in cells) for cells in added)
        text = inserted(self.text, self._spans[last][-1].end, new.replace("\n", line_end(self.text)))
        return self._checked(text, [*self._rows[: last + 1], *added, *self._rows[last + 1 :]])

    def without_rows(self, lines: Collection[int]) -> str:
        text, gone = self.text, {self._row_at[line] for line in lines}
        for row in sorted(gone, reverse=True):
            text = without_lines(text, self._whole(row))
        return self._checked(text, [cells for row, cells in enumerate(self._rows) if row not in gone])

    def in_order(self, lines: Sequence[int]) -> str:
        """These rows change places among themselves, each as it is written."""
        rows, wanted = [self._row_at[line] for line in lines], list(self._rows)
        moves = list(zip(sorted(rows), rows, strict=True))
        for place, row in moves:
            wanted[place] = self._rows[row]
        splices = [(self._whole(place), self._whole(row).of(self.text)) for place, row in moves]
        return self._checked(spliced(self.text, splices), wanted)

    def _whole(self, row: int) -> TextSpan:
        return TextSpan(self._spans[row][0].start, self._spans[row][-1].end)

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
