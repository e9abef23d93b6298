"""Whatever `new --from` writes builds, and loses no row, count or picture."""

import csv
import io
import random
from pathlib import Path

import openpyxl
import pytest
from openpyxl.drawing.image import Image

from generator.base.diagnostics import Report
from generator.kit.composing import compose_game
from tests.app.commands.test_new_from import started
from tests.content.read.test_tables import edited, workbook
from tests.kits import BuiltKit, plain_picture

TEXTS = [
    "Draw a card.",
    'Say "no", twice',
    "One\nTwo",
    "Gain :gribble: now",
    "{{ odd",
    "Pay {name}",
    "{{ x }}",
    "é €",
    "",
]
OTHERS = {
    "Text": TEXTS,
    "Back": TEXTS[:3],
    "Cost": [0, 1, 2, 3, ""],
    "Type": ["Spell", "Foe"],
    "Done": [True, False],
    "if": ["a", "b"],
    "Notes": [""],
}


def made_up(chance):
    """The rows, and each card's name, count and pictures."""
    headings = [chance.choice(["Name", "Card name", "Title"]), *chance.sample(sorted(OTHERS), chance.randrange(4))]
    counted, arts = chance.random() < 0.7, chance.sample(["Image", "Art", "Badge"], chance.randrange(3))
    rows, cards = [[*headings, *[chance.choice(["Qty", "Copies"])] * counted, *arts]], []
    for number in range(chance.randint(2, 5)):
        count = chance.randint(1, 4) if counted else 1
        typed = chance.choice([count, f"{count}x", f"x{count}"])
        if counted and number == 1 and chance.random() < 0.3:
            count, typed = 1, "lots"
        row, pictures = (
            [f"Card{number}", *(chance.choice(OTHERS[each]) for each in headings[1:]), *[typed] * counted],
            [],
        )
        for art in arts:
            folder, name = chance.choice(["", "art/", "My pics/"]), f"{art}{number}.png"
            row.append(chance.choice([name, folder + name, f"C:\\Users\\me\\{name}"]))
            if number == 0 or chance.random() < 0.8:
                Path(folder).mkdir(exist_ok=True)
                pictures.append(plain_picture(f"#{chance.randrange(1 << 24):06x}", (8, 8)))
                Path(folder + name).write_bytes(pictures[-1])
        rows.append(row)
        cards.append((row[0], count, pictures))
    title = [["My cards"]] * (len(rows[0]) > 2 and chance.random() < 0.3)
    return [*title, *rows, *[["Total"]] * (len(rows[0]) > 1 and chance.random() < 0.3)], cards


@pytest.mark.parametrize("seed", range(25))
def test_any_sheet_builds_and_keeps_every_row_count_and_picture(cheesepress, seed):
    chance = random.Random(seed)
    rows, cards = made_up(chance)
    if seed % 2:
        notes = {"Read me": [["Hello"], ["These are my cards."]]} if chance.random() < 0.5 else {}
        (source := Path("a.xlsx")).write_bytes(workbook(**notes, Deck=rows))
    else:
        with (source := Path("a.csv")).open("w", newline="", encoding=chance.choice(["utf-8", "utf-16"])) as file:
            csv.writer(file, delimiter=chance.choice(",;\t")).writerows(rows)
    ran = cheesepress("new", "mine", "--from", source)
    assert ran.status == 0, ran.err
    assert ("'lots'" in ran.err) == any("lots" in row for row in rows)
    composed = compose_game(Path("mine"), (), report := Report())
    assert not report.has_errors, list(report)
    items = composed.game.sets["cards"].items
    assert [(next(iter(item.fields.values())), item.copies) for item in items] == [card[:2] for card in cards]
    drawn = {path.read_bytes() for path in composed.game.folder.found if path.suffix == ".png"}
    assert drawn == {picture for card in cards for picture in card[2]}


def test_hidden_columns_and_sheets_are_not_shown_but_a_hidden_count_counts(cheesepress):
    def hide(sheet):
        sheet.column_dimensions.group("B", "C", hidden=True)
        (secret := sheet.parent.create_sheet("Fees")).sheet_state = "hidden"
        secret["A1"], secret["A2"] = "Name", "Private"

    Path("a.xlsx").write_bytes(edited([["Name", "Text", "Qty"], ["Imp", "Private", 2]], hide)["cards.xlsx"])
    kit = started(cheesepress, "a.xlsx")
    assert kit.copies == {"cards/imp": 2} and "Private" not in kit.text()


def test_a_picture_that_lies_in_a_cell_comes_along(cheesepress):
    book, picture = openpyxl.Workbook(), plain_picture("red", (700, 700))
    book.active.append(["Name", "Art"])
    book.active.append(["Imp"])
    book.active.add_image(Image(io.BytesIO(picture)), "B2")
    book.save("a.xlsx")
    started(cheesepress, "a.xlsx")
    assert Path("mine/art/B2.png").read_bytes() == picture and "B2.png" in Path("mine/cards.csv").read_text()


def test_words_in_a_column_called_back_are_on_the_back(cheesepress):
    Path("a.csv").write_text("Front,Back\nCapital of Peru?,Lima\nTwo and two?,Four\n")
    assert "Lima" in started(cheesepress, "a.csv").text()
    assert "back_text" not in Path("mine/layouts/cards.yaml").read_text()


@pytest.mark.parametrize(
    ("table", "code"),
    [
        ("Imp,2\nElf,3\n", "no-headings"),
        ("name,Amount\nImp,2\nElf,2\n", "unread-count"),
        ("Ann\nBob\n", "no-headings"),
        ("Imp,Steal a coin.\nElf,Draw two cards.\n", "no-headings"),
        ("name,text\nImp,#REF!\n", "failed-formula"),
        ("name,art\nImp,a.png\n", "bad-picture"),
    ],
)
def test_what_is_in_doubt_or_would_not_build_is_not_written(cheesepress, table, code):
    Path("a.csv").write_text(table)
    Path("a.png").write_text("damaged")
    ran = cheesepress("new", "mine", "--from", "a.csv")
    assert ran.status == 1 and f"[{code}]" in ran.err and not Path("mine").exists()


@pytest.mark.parametrize(("source", "option"), [("a.csv", "encoding=cp1251"), ("a.xlsx", "hidden_rows=skip")])
def test_the_option_that_a_message_gives_settles_it(cheesepress, source, option):
    Path("a.csv").write_bytes("name,text\nМеч,Возьми карту.\n".encode("cp1251"))
    files = edited([["name"], ["Меч"], ["Old"]], lambda sheet: setattr(sheet.row_dimensions[3], "hidden", True))
    Path("a.xlsx").write_bytes(files["cards.xlsx"])
    assert f"--set sets.cards.{option}" in cheesepress("new", "mine", "--from", source).err
    assert cheesepress("new", "mine", "--from", source, "--set", f"sets.cards.{option}").status == 0
    assert cheesepress("build", "mine").status == 0 and list(BuiltKit(Path("output/mine")).copies) == ["cards/меч"]


def test_a_sheet_of_sums_that_stops_a_new_game_may_be_hidden(cheesepress):
    sums = [["Name", "Amount"], ["Imps", 5], ["Orcs", 9]]
    Path("a.xlsx").write_bytes(workbook(Deck=[["Name", "Text"], ["Imp", "Bite"]], Armies=sums))
    ran = cheesepress("new", "mine", "--from", "a.xlsx")
    assert ran.status == 1 and "If 'Armies' holds no cards, hide that sheet." in ran.err
