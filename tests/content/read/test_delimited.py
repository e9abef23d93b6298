import random

import pytest

CSV = "sets:\n  cards:\n    items: cards.csv\n"
WORDS = [
    ("Меч,Возьми карту.", "cp1251"),
    ("Łódź,x", "cp1250"),
    ("Żaba,x", "cp1250"),
    ("Erő,x", "cp1250"),
    ("Księga,Dobierz kartę.", "cp1250"),
    ("Meč,Vezmi si kartu.", "cp1250"),
    ("Kılıç,x", "cp1254"),
    ("长剑,抽一张牌", "gb18030"),
]


@pytest.mark.parametrize(("row", "encoding"), WORDS)
def test_a_file_that_is_neither_unicode_nor_western_stops_with_the_line_to_paste(read, row, encoding):
    word, files = row.partition(",")[0], {"cards.csv": ("name,text\n" + "A,Draw a card.\n" * 20 + row).encode(encoding)}
    guessed = read(CSV, files)
    assert guessed.codes == [("error", "not-unicode")] and guessed.found[0].line == 22
    both = word, word.encode(encoding).decode("cp1252", "replace")
    assert all(each in guessed.said for each in (*both, f"`encoding: {encoding}`"))
    told = read(f"{CSV}    encoding: {encoding}\n", files)
    assert (told.column("name")[-1], told.found) == (word, [])


DOUBTFUL = ["Naïve", "Noël Città", "Bête ™", "¡Olé!", "©2024", "2÷2", "Nazgûl", "Così Œuvre", "Voilà §3"]


@pytest.mark.parametrize("word", DOUBTFUL)
def test_a_western_file_with_too_little_to_go_by_stops_with_its_line(read, word):
    files = {"cards.csv": f"name\n{word}\n".encode("cp1252")}
    assert "`encoding: cp1252`" in read(CSV, files).said
    assert read(f"{CSV}    encoding: cp1252\n", files).column("name") == [word]


@pytest.mark.parametrize("word", ["Gruyère", "Café", "Größe", "Piña", "It’s “£5”", "Déjà vu", "Æther", "½", "€5"])
def test_a_western_file_is_read(read, word):
    got = read(CSV, {"cards.csv": f"name\n{word}\n".encode("cp1252")})
    assert (got.column("name"), got.codes) == ([word], [("note", "not-unicode")])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_gets_no_note(read, encoding):
    assert read(CSV, {"cards.csv": "name\nМеч €5\n".encode(encoding)}).found == []


@pytest.mark.parametrize(("file", "text"), [("more.yaml", "values: {a: Возьми}"), ("rulebook.md", "# Возьми")])
def test_yaml_and_markdown_stop_too(diagnose, file, text):
    files = {"more.yaml": "", file: text.encode("cp1251")}
    [found] = diagnose("include: more.yaml\nsets: {c: {items: [{name: A}]}}", files)
    assert (found["severity"], found["code"], found["file"]) == ("error", "not-unicode", f"game/{file}")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_mark_is_read(read, encoding):
    assert read(CSV, {"cards.csv": "name,text\nA,Меч\n".encode(encoding)}).column("text") == ["Меч"]


@pytest.mark.parametrize(
    ("encoding", "code"),
    [("cp1251", "wrong-encoding"), ("ascii", "unreadable"), *((name, "bad-value") for name in ("nope", "zip", "idna"))],
)
def test_a_wrong_encoding_stops(read, encoding, code):
    assert read(f"{CSV}    encoding: {encoding}\n", {"cards.csv": "name\nМеч\n"}).codes == [("error", code)]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ('"Hello, you" he said.', '"Hello, you" he said.'),
        ('"Go" ', "Go"),
        ('"Pay 1,000.\nThen, go"', "Pay 1,000.\nThen, go"),
    ],
)
def test_quotation_marks_that_are_part_of_the_text_are_printed(read, typed, text):
    got = read(CSV, {"cards.csv": f"name,text\nA,{typed}\nB,x\n"})
    assert (got.column("text"), got.found) == ([text, "x"], [])


@pytest.mark.parametrize("rows", ['A,"One\ntwo".', 'A,"Deal 2\nB,Block\nC,Range 6"', 'A,"\nB,"'])
def test_a_quotation_mark_that_swallows_rows_stops(read, rows):
    assert read(CSV, {"cards.csv": f"name,text\n{rows}\nD,x\n"}).codes == [("error", "stray-quote")]


@pytest.mark.parametrize("cell", ["#REF!", "#N/A", "#DIV/0!", "#NAME?", "Err:502", "#BEZUG!"])
def test_a_failed_formula_stops_only_where_it_is_printed(read, cell):
    got = read(CSV, {"cards.csv": f"name,text\n#1,#WIN!\nB,{cell}\nC,{cell}\n"})
    assert read(CSV, {"cards.csv": f"name,text,qty,notes\nA,x,1,{cell}\nB,{cell},0,\n"}).found == []
    assert got.codes == [("error", "failed-formula")] and "Row 3, column B" in got.said and "B4" in got.said


DECK = "name,text,copies,done\nA,Go,3,TRUE\nB,Stop,4,FALSE\n"


@pytest.mark.parametrize(
    ("rows", "codes"),
    [
        (",,7\n", ["total-row"]),
        ("Total,,,\n", ["total-row"]),
        ("Total cards,,9\nAverage,,3.5\n", ["total-row"]),
        (",TOTAL:,7\n", ["total-row"]),
        (",,,FALSE\n" * 30, ["blank-row"]),
        (",0,,FALSE\n,,7,FALSE\n,,,FALSE\n", ["total-row", "blank-row"]),
    ],
)
def test_a_row_that_is_no_card_is_left_out_with_a_note(read, rows, codes):
    got = read(CSV, {"cards.csv": DECK + rows})
    assert got.column("name") == ["A", "B"] and got.codes == [("note", code) for code in codes]


@pytest.mark.parametrize(
    ("row", "code"), [(",,9,", "blank-row"), (",0,,", "blank-row"), ("Total for spells,,7,", "total-row")]
)
def test_a_row_that_may_be_a_card_stops_until_it_has_an_id(read, row, code):
    deck = DECK.replace("done", "id")
    assert read(CSV, {"cards.csv": deck + row}).codes == [("error", code)]
    got = read(CSV, {"cards.csv": f"{deck}{row}blank"})
    assert (len(got.column("name")), got.found) == (3, [])


def test_a_column_of_words_called_back_is_one_message(diagnose):
    [found] = diagnose(CSV, {"cards.csv": "name,Back\n" + "".join(f"A{n},Answer {n}\n" for n in range(14))})
    assert found["code"] == "words-for-a-face" and "back_text" in found["hint"]


@pytest.mark.parametrize(
    "table",
    [
        DECK + "Total War,Fight,1\n",
        DECK + "C,Go,7,TRUE\n",
        DECK + ",,0\n",
        DECK + "Total Eclipse,,7\n",
        DECK + "Sum,Add two dice.,7\n",
        "name,value,text\nCopper,1,a\nSilver,2,b\nGold,3,\n",
        "value,copies\n1,1\n2,1\n3,\n",
        "name\nAdd\nSum\n",
        "value\n0\n1\n2\n3\n",
        "name\nTrue\nFalse\n",
    ],
)
def test_a_real_card_is_not_taken_for_a_stray_row(read, table):
    got = read(CSV, {"cards.csv": table})
    assert (len(got.column("name")), got.found) == (table.count("\n") - 1, [])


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
            is_named = f"<{number}>" in got.said or f"Row {number} repeats" in got.said
            assert is_used or is_named or ("Note" in row and ("note", "blank-row") in got.codes), row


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
    assert word.encode(encoding).decode("cp1252", "replace")[:2] in found.message
    assert "UTF-8" in found.hint and "`encoding" in found.hint


def test_the_line_under_a_message_is_shown_in_the_sets_encoding(cheesepress, write_game):
    files = {"a.csv": "name,copies\nМеч,many\n".encode("cp1251")}
    assert "2 | Меч,many" in cheesepress("check", write_game("sets: {a: {items: a.csv, encoding: cp1251}}", files)).err
