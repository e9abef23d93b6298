import datetime
import io
import zipfile

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Floating
from openpyxl.styles import Font
from PIL import Image

from generator.content.quoting.values import typed
from tests.content.read.test_tables import FROM_XLSX, edited, workbook

ROWS = [["name", "value"], ["A", 1], ["B", 2]]


def with_format(value, code, heading="value"):
    return edited([["name", heading], ["A", value]], lambda sheet: setattr(sheet["B2"], "number_format", code))


def with_xml(old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook(S=ROWS))) as before, zipfile.ZipFile(file, "w") as after:
        assert old.encode() in before.read("xl/worksheets/sheet1.xml")
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(old.encode(), new.encode()))
    return {"cards.xlsx": file.getvalue()}


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (0.333333333333333, "# ?/?", "1/3"),
        (46025, "d-mmm", "3-Jan"),
        (0.0625, "hh:mm", "01:30"),
        (0.003125, "mm:ss", "04:30"),
        (1.25, "[h]:mm", "30:00"),
        (1234.6, "#,##0", "1,235"),
        (0.25, "0%", "25%"),
        (7, "000", "007"),
        (2, "+0;-0", "+2"),
        (2.5, '"$"0.00', "$2.50"),
        (3, "#,##0_);(#,##0)", "3"),
        (3, '0 "gold"', "3 gold"),
        (3, "General", "3"),
    ],
)
def test_a_number_prints_as_shown_and_compares_as_a_number(read, number, code, shown):
    got = read(f"{FROM_XLSX}checks: [{{set: cards, every: value == {number}}}]", with_format(number, code))
    assert (got.column("value"), got.found) == ([shown], [])
    assert str(typed(got.column("value")[0])) == shown


def test_two_cells_that_look_alike_keep_their_own_numbers(built):
    def round_off(sheet):
        sheet["B2"].number_format = sheet["B3"].number_format = "0"

    files = edited([["name", "cost"], ["A", 1.1], ["B", 1.2]], round_off)
    files["layouts/basic.yaml"] = "draw: {a: {text: '{{ cost }}={{ cost * 10 }}'}}"
    assert {"1=11", "1=12"} <= {*built(FROM_XLSX, files).text().split()}


@pytest.mark.parametrize(("number", "code"), [(3, '0"x"'), (0, "0;-0;;@"), (1000, "#,##0")])
def test_copies_are_counted_whatever_their_format(read, number, code):
    assert read(FROM_XLSX, with_format(number, code, "copies")).game.sets["cards"].count == number


@pytest.mark.parametrize("code", ["mm-dd-yy", "[$-407]d mmmm", "[$-F800]dddd", "[DBNum1]d", "ggge"])
def test_a_format_that_depends_on_the_computer_stops(read, code):
    assert read(FROM_XLSX, with_format(datetime.date(2026, 1, 3), code)).codes == [("error", "number-format")]


def hide(sheet):
    sheet.row_dimensions[3].hidden = True


def strike_cell(sheet):
    sheet["A3"].font = Font(strike=True)


def strike_word(sheet):
    sheet["A3"] = CellRichText("Draw ", TextBlock(InlineFont(strike=True), "two"))


def float_picture(sheet):
    Image.new("RGB", (2, 2)).save(file := io.BytesIO(), "PNG")
    sheet["B3"] = None
    sheet.add_image(Floating(file), "B3")


@pytest.mark.parametrize(("edit", "code"), [(hide, "hidden-row"), (float_picture, "picture-in-cell")])
def test_what_the_card_would_not_show_as_the_sheet_does_stops(read, edit, code):
    got = read(FROM_XLSX, edited(ROWS, edit))
    assert got.codes == [("error", code)] and got.found[0].line == 3


@pytest.mark.parametrize(("choice", "names"), [("print", ["A", "B"]), ("skip", ["A"])])
def test_the_set_says_what_becomes_of_hidden_rows(read, choice, names):
    got = read(f"{FROM_XLSX}    hidden_rows: {choice}\n", edited(ROWS, hide))
    assert (got.column("name"), got.found) == (names, [])


@pytest.mark.parametrize(("edit", "name"), [(strike_cell, "B\u0336"), (strike_word, "Draw t\u0336w\u0336o\u0336")])
def test_struck_out_words_stay_struck_out(read, edit, name):
    got = read(FROM_XLSX, edited(ROWS, edit))
    assert (got.column("name"), got.found) == (["A", name], [])


def test_a_struck_out_row_keeps_its_id_its_count_and_its_numbers(built):
    def strike_row(sheet):
        for cell in sheet[2]:
            cell.font = Font(strike=True)

    files = edited([["name", "value", "qty", "colour"], ["Old Axe", 4, 2, "red"]], strike_row)
    kit = built(f"{FROM_XLSX}checks: [{{set: cards, every: value == 4}}]", files)
    assert kit.copies == {"cards/old-axe": 2} and "Old Axe" in kit.text()


def test_a_hidden_column_is_not_shown_unasked(read):
    files = edited(ROWS, lambda sheet: setattr(sheet.column_dimensions["B"], "hidden", True))
    assert read(FROM_XLSX, files).codes == [("error", "hidden-column")]
    assert read(FROM_XLSX, files | {"layouts/basic.yaml": "draw: {a: {text: '{{ value }}'}}"}).found == []


def test_a_hidden_row_with_no_copies_is_no_fault(read):
    assert read(FROM_XLSX, edited([["name", "qty"], ["A", 1], ["B", 0]], hide)).found == []


@pytest.mark.parametrize("cell", ['t="e" vm="1"><v>#VALUE!</v>', '><f>IMAGE("a.png")</f><v></v>'])
def test_a_picture_placed_in_a_cell_stops(read, cell):
    got = read(FROM_XLSX, with_xml('t="n"><v>2</v>', cell))
    assert (got.column("value"), got.codes) == (["1", None], [("error", "picture-in-cell")])


def test_an_empty_style_is_no_fault(read):
    got = read(FROM_XLSX, with_xml('r="B2"', 'r="B2" s=""'))
    assert (got.column("value"), got.found) == (["1", "2"], [])


def test_a_sheet_that_no_set_reads_is_named(read):
    files = {"cards.xlsx": workbook(Cards=ROWS, Tokens=ROWS, Old=ROWS, Empty=[])}
    got = read(f"{FROM_XLSX}  tokens: {{items: cards.xlsx}}", files)
    assert [each.message for each in got.found] == ["No set reads the sheet 'Old'."]


def ods(rows):
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text", "style")
    )
    xml = f"""<office:document-content {spaces}><office:automatic-styles><style:style style:name="T1">
    <style:text-properties style:text-line-through-style="solid"/></style:style></office:automatic-styles>
    <office:body><office:spreadsheet><table:table table:name="Deck">
    <row><cell><p>name</p></cell><cell><p>value</p></cell><cell><p>text</p></cell></row>{rows}
    <row table:number-rows-repeated="1048000"><cell table:number-columns-repeated="16384"/></row>
    </table:table></office:spreadsheet></office:body></office:document-content>"""
    for short, tag in (("row", "table:table-row"), ("cell", "table:table-cell"), ("p>", "text:p>")):
        xml = xml.replace(f"<{short}", f"<{tag}").replace(f"</{short}", f"</{tag}")
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", xml)
    return "sets: {cards: {items: cards.ods}}", {"cards.ods": file.getvalue()}


def test_an_ods_file_is_read_as_shown(read):
    got = read(
        *ods("""<row><cell table:number-rows-spanned="2"><p>A</p></cell><cell office:value="0.25"><p>25%</p></cell>
        <cell><office:annotation><p>A comment</p></office:annotation><p>One</p><p>two<text:s/>three</p></cell></row>
        <row table:visibility="collapse"><table:covered-table-cell/><cell table:number-columns-repeated="2">
        <p><text:span text:style-name="T1">x</text:span></p></cell></row>""")
    )
    assert [got.column(name) for name in ("name", "value", "text")] == [
        ["A", "A"],
        ["25%", "x\u0336"],
        ["One\ntwo three", "x\u0336"],
    ]
    assert typed(got.column("value")[0]) == 0.25
    assert [(each.code, each.line) for each in got.found] == [("hidden-row", 3)]


def test_a_sheet_that_spans_too_many_cells_is_refused(read):
    assert read(*ods('<row table:number-rows-repeated="999999"><cell><p>A</p></cell></row>')).codes == [
        ("error", "over-limit")
    ]
    assert read(FROM_XLSX, with_xml('r="B3"', 'r="XFD1048576"')).codes == [("error", "over-limit")]


def test_a_long_text_repeated_down_a_sheet_is_refused(read):
    rows = f'<row table:number-rows-repeated="9000"><cell><p>{"a" * 9000}</p></cell></row>'
    assert read(*ods(rows)).codes == [("error", "over-limit")]
