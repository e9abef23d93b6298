from pathlib import Path

import openpyxl
import pytest

from tests.kits import BuiltKit, plain_picture


def started(cheesepress, source):
    ran = cheesepress("new", "mine", "--from", source)
    assert ran.status == 0 and "warning" not in ran.err, ran.err
    built = cheesepress("build", "mine")
    assert built.status == 0 and "warning" not in built.err and "unread-field" not in built.err, built.err
    return BuiltKit(Path("output/mine"))


def test_each_sheet_is_a_set_that_shows_every_column(cheesepress):
    book = openpyxl.Workbook()
    heroes, loot = book.create_sheet("Big Heroes"), book.create_sheet("Loot")
    heroes.append(["Title", "Type", "Qty", "Hit Points", "Home", "Effect", "Flavour"])
    heroes.append(["Knight", "Human", 2, 0, "The far north", "Draw a card.", "Onward"])
    heroes.append(["Imp", "Demon", 1, 17, None, "Steal a coin.", None])
    loot.append(["Name", "Text"])
    loot.append(["Tome", "Read this aloud, and slowly. " * 70 + "Finis"])
    book.save("cards.xlsx")
    kit = started(cheesepress, "cards.xlsx")
    assert kit.copies == {"big-heroes/1": 2, "big-heroes/2": 1, "loot/tome": 1}
    text = " ".join(kit.text(name) for name in kit.files if name.startswith("cards") and name.endswith(".pdf"))
    wanted = "Knight", "Demon", "Hit Points 0", "17", "Home: The far north", "Steal a coin.", "Onward", "Finis"
    assert [words for words in wanted if words not in text] == []


def test_sheets_with_like_names_are_numbered(cheesepress):
    book = openpyxl.Workbook()
    for title in ("Loot", "Loot!", "Loot 2", "(Loot)"):
        sheet = book.create_sheet(title)
        sheet.append(["Name", "Text"])
        sheet.append(["Gem", "Shine."])
    book.save("cards.xlsx")
    assert set(started(cheesepress, "cards.xlsx").copies) == {"loot/gem", "loot-2/gem", "loot-2-2/gem", "loot-3/gem"}


@pytest.mark.parametrize("headings", ["Front,Back,Part", "ID,Count,2nd", "a,a,", "if,Colour,Image", "title,#,icon"])
def test_any_headings_give_a_game_that_builds(cheesepress, headings):
    Path("a.csv").write_text(f"{headings}\nAlpha,Beta,Gamma\nAlpha,Delta,Omega\n")
    text = started(cheesepress, "a.csv").text()
    assert [word for word in ("Alpha", "Beta", "Gamma", "Delta", "Omega") if word not in text] == []


def test_pictures_that_cells_name_come_along(cheesepress):
    Path("imp.png").write_bytes(plain_picture("red", (700, 700)))
    Path("a.csv").write_text("name,art,color,id\nImp,imp.png,gold,A1\nElf,,,A2\n")
    assert "imp.png" not in started(cheesepress, "a.csv").text() and Path("mine/art/imp.png").is_file()


def test_a_folder_of_pictures_becomes_a_game(cheesepress):
    Path("pics").mkdir()
    for name in ("2x imp.png", "back.png"):
        Path("pics", name).write_bytes(plain_picture("red", (504, 704)))
    assert started(cheesepress, "pics").copies == {"cards/imp": 2}


def test_a_spreadsheet_with_no_rows_writes_nothing(cheesepress):
    Path("a.csv").write_text("name,text\n")
    assert "no rows" in cheesepress("new", "mine", "--from", "a.csv").err and not Path("mine").exists()


def test_emoji_that_no_font_has_are_spelt_out(cheesepress):
    Path("a.csv").write_text("name,💰,text\nImp,2,Gain 1 🔥 and ★\n", encoding="utf-8")
    text = started(cheesepress, "a.csv").text()
    assert "[money bag]" in text and "Gain 1 [fire] and ★" in text
