import csv
import random

import pytest

CSV = "sets:\n  cards:\n    items: cards.csv\n"
WORDS = [("Меч", "cp1251"), ("Łódź", "cp1250"), ("长剑", "gbk"), ("Épée", "mac-roman")]


@pytest.mark.parametrize(("word", "encoding"), WORDS)
def test_a_file_that_is_not_unicode_gets_a_note_until_its_encoding_is_given(read, word, encoding):
    files = {"cards.csv": f"name\nA\n{word}\n".encode(encoding)}
    guessed = read(CSV, files)
    assert guessed.codes == [("note", "not-unicode")] and guessed.found[0].line == 3
    assert all(each in guessed.said for each in (word.encode(encoding).decode("cp1252"), "UTF-8", "`encoding`"))
    told = read(f"{CSV}    encoding: {encoding}\n", files)
    assert (told.column("name"), told.found) == (["A", word], [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_gets_no_note(read, encoding):
    assert read(CSV, {"cards.csv": "name\nМеч €5\n".encode(encoding)}).found == []


def test_yaml_and_markdown_get_the_note_too(diagnose):
    files = {"more.yaml": "values: {a: Меч}".encode("cp1251"), "rulebook.md": "# Меч".encode("cp1251")}
    found = diagnose(
        "include: more.yaml", files | {"game.yaml": "title: T\ninclude: more.yaml\nsets: {c: {items: [{name: A}]}}"}
    )
    assert [each["file"] for each in found if each["code"] == "not-unicode"] == ["game/more.yaml", "game/rulebook.md"]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
def test_utf_16_with_no_mark_is_refused_or_named(read, encoding):
    files = {"cards.csv": "name,text\nA,Меч\n".encode(encoding)}
    assert read(CSV, files).codes == [("error", "unreadable")] and "UTF-8" in read(CSV, files).said
    assert read(f"{CSV}    encoding: {encoding}\n", files).column("text") == ["Меч"]


@pytest.mark.parametrize(
    ("encoding", "code"),
    [("cp1251", "wrong-encoding"), ("ascii", "unreadable"), *((name, "bad-value") for name in ("nope", "zip", "idna"))],
)
def test_a_wrong_encoding_is_named(read, encoding, code):
    assert [each.code for each in read(f"{CSV}    encoding: {encoding}\n", {"cards.csv": "name\nМеч\n"}).found] == [
        code
    ]


@pytest.mark.parametrize("row", ['A,"Run, now".', 'A,"Hello" he said.', 'A,"Go" ', 'A,"One\ntwo".'])
def test_text_after_a_closing_quote_is_read_as_python_reads_it(read, row):
    got = read(CSV, {"cards.csv": f"name,text\n{row}\nB,x\n"})
    assert got.column("text") == [next(csv.reader(row.splitlines(True)))[1].strip(), "x"]
    assert [each.code for each in got.found] == ["stray-quote"] * (not row.endswith(" "))


@pytest.mark.parametrize("cell", ["#REF!", "#N/A", "#DIV/0!", "#NAME?", "Err:502", "#BEZUG!"])
def test_a_failed_formula_is_a_warning(read, cell):
    got = read(CSV, {"cards.csv": f"name,text\n#1,#WIN!\nB,{cell}\nC,{cell}\n"})
    assert got.codes == [("warning", "failed-formula")] and "Row 3, column B" in got.said and "B4" in got.said


DECK = "name,text,copies,done\nA,Go,3,TRUE\nB,Stop,4,FALSE\n"


@pytest.mark.parametrize(
    ("rows", "code", "named"),
    [
        (",,7\n", "total-row", "Row 4"),
        (",,9\n", "blank-row", "Row 4"),
        ("Total cards,,9\n", "total-row", "Row 4"),
        (",TOTAL:,7\n", "total-row", "Row 4"),
        ("Total for spells,,7\nC,Go,1\n", "total-row", "Row 4"),
        (",,,FALSE\n" * 30, "blank-row", "rows 5 to 33"),
        (",0,,\n", "blank-row", "Row 4"),
        (",,,ask about this\nC,Go\n", "blank-row", "Row 4"),
    ],
)
def test_a_row_that_is_no_card_is_a_warning(read, rows, code, named):
    got = read(CSV, {"cards.csv": DECK + rows})
    assert got.codes == [("warning", code)] and named in got.said


@pytest.mark.parametrize(
    "table",
    [
        DECK + "Total War,Fight,1\n",
        DECK + "C,Go,7,TRUE\n",
        DECK + ",,0\n",
        "value\n0\n1\n2\n3\n",
        "name\nTrue\nFalse\n",
    ],
)
def test_a_real_card_is_not_taken_for_a_stray_row(read, table):
    assert read(CSV, {"cards.csv": table}).found == []


def test_a_row_that_only_the_games_own_layout_shows_is_a_card(read):
    files = {"cards.csv": "name,Big Word\nA,\n,Hi\n", "layouts/basic.yaml": "draw: {a: {text: '{{ big_word }}'}}"}
    assert read(CSV, files).found == []


@pytest.mark.parametrize("items", ["cards.csv", "[{name: A, flavour: }]"])
def test_a_column_with_nothing_in_it_is_blank_on_every_card(built, items):
    layout = "draw: {a: {text: '{{ name }}<{{ flavour }}>{{ rules.n }}'}}"
    files = {"cards.csv": "name,Flavour,rules\nA,,\n", "layouts/own.yaml": layout}
    assert "A<>2" in built(f"rules: {{n: 2}}\nsets: {{cards: {{front: own, items: {items}}}}}", files).text()


@pytest.mark.parametrize("seed", range(40))
def test_every_row_is_an_item_or_is_named(read, seed):
    chance = random.Random(seed)
    titles = [chance.choice(["Deck#", "Draft#,v2", "By#,me,today"]) for _ in range(chance.randrange(3))]
    kinds = [
        "Card#,Go,1,x",
        "Card#",
        ",Text#",
        '"Card#","a, b".',
        ",,,Note#",
        "name,text,copies,notes",
        ",,,",
        ",,,,Far#",
    ]
    rows = [*titles, "name,text,copies,notes", "First#,Go,1,x", *chance.choices(kinds, k=8)]
    rows = [row.replace("#", f"<{number}>") for number, row in enumerate(rows, 1)]
    got = read(CSV, {"cards.csv": "\n".join(rows)})
    items = {item.place().line: item for item in got.game.sets["cards"].items}
    for number, row in enumerate(rows, 1):
        if row.strip(",") and number != len(titles) + 1:
            is_used = number in items and f"<{number}>" in "".join(items[number].fields.values())
            assert is_used or f"<{number}>" in got.said or f"Row {number} repeats" in got.said, row


def test_a_code_fence_round_a_table_is_no_card(read):
    got = read(CSV, {"cards.csv": f"```csv\n{DECK}```\n"})
    assert got.column("name") == ["A", "B"] and got.codes == [("note", "title-skipped")] * 2


@pytest.mark.parametrize("twelve", ["12.0", "1.2E+01", "１２"])
def test_a_number_prints_as_typed_and_compares_as_a_number(read, twelve):
    got = read(f"{CSV}checks: [{{set: cards, every: value == 12}}]", {"cards.csv": f"name,value\nA,{twelve}\n"})
    assert (got.column("value"), got.found) == ([twelve], [])


@pytest.mark.parametrize(
    ("word", "encoding"), [("Ѓавол", "cp1251"), ("Ťava", "cp1250"), ("丂剑", "gbk"), ("Fête", "mac-roman")]
)
def test_a_file_that_cannot_be_western_european_gets_a_word_a_line_and_both_cures(read, word, encoding):
    [found] = read("sets: {cards: {items: a.csv}}", {"a.csv": f"name\nAxe\n{word}\n".encode(encoding)}).found
    assert (found.severity, found.line) == ("error", 3)
    assert f"'{word.encode(encoding).decode('cp1252', 'replace')}'" in found.message
    assert "UTF-8" in found.hint and "`encoding`" in found.hint


def test_the_line_under_a_message_is_shown_in_the_sets_encoding(cheesepress, write_game):
    files = {"a.csv": "name,copies\nМеч,many\n".encode("cp1251")}
    assert "2 | Меч,many" in cheesepress("check", write_game("sets: {a: {items: a.csv, encoding: cp1251}}", files)).err
