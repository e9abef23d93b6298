import pytest

from generator.base.diagnostics import Place, Problem
from generator.content.editing.csv_edits import CsvText
from generator.content.editing.text_file import TextFile, retyped
from generator.content.tree import scalar

TABLE = 'My deck\r\n\r\nName; Qty ;Text\r\n"Axe"; 2 ;"Two\nlines"\r\nBow\r\nCap;1;a, b'


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (lambda table: table.with_cells({4: {"name": "Saw"}}), "Axe", "Saw"),
        (lambda table: table.with_cells({4: {"copies": "3"}}), " 2 ", " 3 "),
        (lambda table: table.with_cells({4: {"text": "Two\nrows"}}), "lines", "rows"),
        (lambda table: table.with_cells({6: {"text": 'a; "b"'}}), "Bow", 'Bow;;"a; ""b"""'),
        (lambda table: table.with_rows([{"name": "Dart"}]), "a, b", "a, b\r\nDart;;"),
        (lambda table: table.without_rows([4]), '"Axe"; 2 ;"Two\nlines"\r\n', ""),
        (lambda table: table.without_rows([7]), "\r\nCap;1;a, b", ""),
    ],
)
def test_only_the_characters_that_must_change_do(edit, old, new):
    assert edit(CsvText(TABLE)) == TABLE.replace(old, new)


def test_a_new_column_reaches_every_full_row():
    assert CsvText("name\tn\nA\t1\nB\t2\n").with_cells({3: {"image": "x"}}) == "name\tn\timage\nA\t1\t\nB\t2\tx\n"


@pytest.mark.parametrize(
    ("codec", "mark"),
    [("utf-8", ""), ("utf-8", "\ufeff"), ("utf-16-le", "\ufeff"), ("utf-16-be", "\ufeff"), ("cp1252", "")],
)
def test_the_encoding_and_its_mark_survive(codec, mark):
    file = TextFile.read("a.csv", f"{mark}name\nCafé au lait\n".encode(codec))
    assert file._replace(text="name\nThé à deux\n").data() == f"{mark}name\nThé à deux\n".encode(codec)


def test_a_letter_that_the_encoding_lacks_is_refused():
    file = TextFile.read("a.csv", "name\nМеч\n".encode("cp1251"), scalar("cp1251", Place("")))
    with pytest.raises(Problem, match="has no 'é'"):
        file._replace(text="name\né\n").data()


def test_retyped_text_keeps_its_line_ends():
    assert retyped("a\r\nb\nc\r\n", "a\nb\nc\nd\n") == "a\r\nb\nc\r\nd\r\n"
