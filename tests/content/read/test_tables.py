import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from generator.base.diagnostics import Report
from generator.base.files.folder import read_text
from tests.kits import only

FROM_CSV = "sets:\n  cards:\n    items: cards.csv\n"
FROM_XLSX = FROM_CSV.replace("csv", "xlsx")
CLEAN = 'name,value,colour,text,copies\nGruyère,3,red,"Nutty, firm",2\nBrie,1,navy,Soft; mild,1\n'


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "\n\n,,,,\n").encode(),
        f"My cards, second draft\n\n{CLEAN}".encode(),
        f"My cards,,,,\nName,Our group,,,\n{CLEAN}".encode(),
        'name;value;colour;text;copies\nGruyère;3;red;Nutty, firm;2,0\nBrie;1;navy;"Soft; mild";\n'.encode(),
        "name\tvalue\tcolour\ttext\tcopies\nGruyère\t3\tred\tNutty, firm\t2\nBrie\t1\tnavy\tSoft; mild\t1\n".encode(),
        CLEAN.replace("name,value", " Name ,VALUE").encode(),
        *(CLEAN.replace("copies", alias).encode() for alias in ("qty", "Quantity", "count")),
        CLEAN.replace("colour", "color").encode(),
        CLEAN.replace("è", "e\u0300").encode(),
        CLEAN.replace(",2\n", ",2.0\n").encode() + b"Edam,1,red,None,0\n",
        *(CLEAN.replace("red", red).encode() for red in ("#f00", '"rgb(255,0,0)"', "RED")),
    ],
)
def test_a_csv_gives_the_same_cards_however_it_was_saved(built, saved):
    clean, varied = built(FROM_CSV, {"cards.csv": CLEAN}), built(FROM_CSV, {"cards.csv": saved})
    assert varied.copies == {"cards/gruyere": 2, "cards/brie": 1}
    assert varied.hashes == clean.hashes


@pytest.mark.parametrize("copies", ["2.5", "-1", "1162167", "two", "1.000"])
def test_bad_copies_name_the_row_and_column(diagnose, copies):
    found = only(diagnose(FROM_CSV, {"cards.csv": f"name,copies\nA,1\nB,{copies}\n"}), "bad-copies")
    assert (found["file"], found["line"]) == ("game/cards.csv", 3)
    assert found["message"].startswith("Row 3, column B (copies)")


def test_a_row_counts_as_one_when_its_text_has_several_lines(diagnose):
    found = only(diagnose(FROM_CSV, {"cards.csv": 'name,text,copies\nA,"one\ntwo",1\nB,,x\n'}), "bad-copies")
    assert found["line"] == 4 and found["message"].startswith("Row 3")


def test_an_unquoted_comma_is_not_dropped_silently(diagnose):
    only(diagnose(FROM_CSV, {"cards.csv": "name,text\nA,Move\nB,Move, then stop\nC,Go\n"}), "no-heading")


def test_an_unclosed_quote_does_not_swallow_later_rows(diagnose):
    assert diagnose(FROM_CSV, {"cards.csv": 'name,text\nA,"Move\nB,Stop\n'})[0]["code"] == "bad-table"


def test_two_columns_with_one_heading_are_an_error(diagnose):
    only(diagnose(FROM_CSV, {"cards.csv": "name,Name\nA,B\n"}), "duplicate-key")


def test_a_single_column_keeps_its_semicolons(built):
    assert "Stop; go" in built(FROM_CSV, {"cards.csv": "name\nStop; go\nWait\n"}).text()


def test_a_number_in_a_workbook_has_no_decimal_point(built):
    words = (
        built(FROM_XLSX, {"cards.xlsx": workbook(S=[["name", "value"], ["A", 3.0], ["B", 0.1 + 0.2]])}).text().split()
    )
    assert "3" in words and "0.3" in words


def test_a_workbook_error_names_the_sheet_row_and_column(diagnose):
    book = workbook(Deck=[["Draft"], [], [None, "name", "copies"], [None, "A", 2.5]])
    errors = [each for each in diagnose(FROM_XLSX, {"cards.xlsx": book}) if each["severity"] == "error"]
    assert only(errors, "bad-copies")["message"].startswith("Sheet 'Deck', row 4, column C")


def test_a_workbook_of_several_sheets_needs_one_named(diagnose, built):
    files = {"cards.xlsx": workbook(One=[["name"], ["A"]], Two=[["name"], ["B"]])}
    assert "One, Two" in only(diagnose(FROM_XLSX, files), "bad-table")["message"]
    assert list(built(f"{FROM_XLSX}    sheet: two\n", files).copies) == ["cards/b"]


@pytest.mark.parametrize("cell", ["=1+1", "#DIV/0!"])
def test_a_formula_with_no_result_is_not_printed_blank(diagnose, cell):
    found = only(diagnose(FROM_XLSX, {"cards.xlsx": workbook(S=[["name", "value"], ["A", cell]])}), "bad-table")
    assert "row 2, column B" in found["message"]


def test_a_file_that_is_no_workbook_is_an_error(diagnose):
    only(diagnose(FROM_XLSX, {"cards.xlsx": CLEAN}), "bad-table")


def test_a_sheet_of_notes_beside_the_items_is_passed_over(built):
    files = {"cards.xlsx": workbook(Notes=[["Read this first"]], Deck=[["name"], ["A"]])}
    assert list(built(FROM_XLSX, files).copies) == ["cards/a"]


def test_a_row_of_totals_is_not_printed_silently(diagnose):
    assert only(diagnose(FROM_CSV, {"cards.csv": "name,copies\nA,2\nB,3\nTotal,5\n"}), "total-row")["line"] == 4


@settings(max_examples=300)
@given(
    words=st.lists(st.sampled_from(["Gruyère", "€5", "–", "“x”", "½×", "Ñ", "£", "Card 1", ",", "\n"]), max_size=6),
    wide=st.sampled_from(["", "猫", "♥ ♠ ★ → ✓", "Сыр"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_short_files_are_decoded_rightly_or_stop(here, words, wide, encoding):
    text = f"name,text\n{' '.join(words)}{'' if encoding == 'cp1252' else wide}"
    (here / "a.csv").write_bytes(text.encode(encoding))
    report = Report()
    assert read_text(here / "a.csv", report) == text or (encoding == "cp1252" and report.has_errors)


@pytest.mark.parametrize("rows", ['A,"Deal 2.\nB,Block.\nC,"Shoot."\nD,Chop\n', 'A,"Run" now,"Hello\n'])
def test_a_stray_quote_is_an_error_at_its_row(diagnose, rows):
    assert only(diagnose(FROM_CSV, {"cards.csv": f"name,text\n{rows}"}), "bad-table")["line"] == 2


def test_an_inch_mark_is_text(built):
    assert 'Shoot 6" away' in built(FROM_CSV, {"cards.csv": 'name,text\nBow,Shoot 6" away\nAxe,"Chop\nchop"\n'}).text()


def edited(rows, edit):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    edit(book.active)
    book.save(file)
    return {"cards.xlsx": file.getvalue()}


def test_a_cell_merged_downwards_is_on_each_card(built):
    files = edited([["name", "text"], ["A", "Shared"], ["B"]], lambda sheet: sheet.merge_cells("B2:B3"))
    assert built(FROM_XLSX, files).text().count("Shared") == 2
