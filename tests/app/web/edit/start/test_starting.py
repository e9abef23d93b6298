"""Start, as its page would call it."""

import io
import json

import pytest
from PIL import Image

from generator.app.web.edit.app import App
from generator.app.web.edit.start.shelf import COVERS, starters
from generator.app.web.routes import Refusal, Request
from generator.base import limits
from generator.base.resources import SHIPPED_GAMES, starter_names
from tests.app.web.asking import read
from tests.app.web.edit.start.sources import picture, sheet_of_cards, workbook_with_a_hidden_row
from tests.kits import BuiltKit


class Newcomer:
    def __init__(self):
        self.app, self.sent = App(None, [], {}), {"name": "mine", "settings": {}}

    def post(self, action, body=None, query=None, **more):
        request = Request("", query or {}, json.dumps(self.sent | more).encode() if body is None else body)
        return json.loads(self.app.routes.actions[f"/start/{action}"](request).body)

    def drop(self, files):
        self.sent |= self.post("begin")
        for name, data in files.items():
            self.post("add", data, {"drop": self.sent["drop"], "name": name})
        self.sent["source"] = self.post("sources")["sources"][0][0]

    def answer(self, words):
        questions = self.post("make")["questions"]
        said = json.dumps([[each["message"], each["hint"], each["file"]] for each in questions])
        assert not any(jargon in said for jargon in ("--set", "`", "yaml", ".cheesepress"))
        answer = {each["words"]: each for each in questions[0]["answers"]}[words]
        self.sent["settings"] |= answer.get("settings", {})
        if "rename" in answer:
            self.post("rename", name=answer["rename"][0], to=answer["rename"][1])


def test_every_starter_is_offered_with_its_picture():
    assert {*starters()} == {*starter_names(), *(game.name for game in SHIPPED_GAMES.iterdir())}
    assert {*starters()} == {cover.stem for cover in COVERS.iterdir()}


CYRILLIC = "name,text\nКрапива,Она сильно жжётся\nРоса,Возьмите карту из колоды\n".encode("cp1251")
AMOUNTS = b"Name,Amount\nImp,3\nElf,2\n"
UNHEADED = b"Imp,3,Take a card from any one of your rivals.\nElf,2,Draw a card and then discard a card.\n"
DOUBTFUL = {name: picture() for name in ("Strike.png", "Strike Back.png", "Parry.png")}


@pytest.mark.parametrize(
    ("files", "words", "copies"),
    [
        ({"a.xlsx": workbook_with_a_hidden_row()}, "Leave them out", {"imp": 1}),
        ({"a.xlsx": workbook_with_a_hidden_row()}, "Print them", {"imp": 1, "elf": 1}),
        ({"a.csv": CYRILLIC}, "It says “Крапива”", {"крапива": 1, "роса": 1}),
        ({"a.csv": UNHEADED}, "It is a card", {"imp": 1, "elf": 1}),
        ({"a.csv": b"Beast\nImp\n"}, "It is the headings", {"1": 1}),
        ({"a.csv": AMOUNTS}, "Yes, it is how many to print", {"imp": 3, "elf": 2}),
        ({"a.csv": AMOUNTS}, "No, show it on the cards", {"imp": 1, "elf": 1}),
        (DOUBTFUL, "It is a card", {"strike": 1, "strike-back": 1, "parry": 1}),
        (DOUBTFUL, "It is the back of Strike", {"strike": 1, "parry": 1}),
        ({"imp 3x.png": picture()}, "Print 3 copies", {"imp": 3}),
        ({"imp.png": picture((700, 1208))}, "Make the cards tarot size", {"imp": 1}),
    ],
)
def test_an_answer_gives_the_cards_that_it_promises(files, words, copies, here, cheesepress):
    user = Newcomer()
    user.drop(files)
    user.answer(words)
    assert user.post("make") == {"game": "mine"}
    assert [path.name for path in here.iterdir()] == ["mine"]
    assert cheesepress("build", "mine").status == 0
    assert BuiltKit(here / "output/mine").copies == {f"cards/{name}": count for name, count in copies.items()}


def test_a_pdf_is_asked_which_way_it_turns(here):
    user = Newcomer()
    user.drop({"deck.pdf": sheet_of_cards(pages=2, is_landscape=True)})
    user.sent["settings"] = {"sets.cards.back_pages": "alternate"}
    user.answer("At the bottom left (its long edge)")
    assert user.post("make") == {"game": "mine"} and "back_flip: long" in (here / "mine/game.yaml").read_text()


def test_a_pdf_to_fold_is_asked_where_its_backs_are(here):
    user = Newcomer()
    user.drop({"deck.pdf": sheet_of_cards(has_backs_below=True)})
    user.sent["settings"] = {"sets.cards.back_pages": "beside"}
    user.answer("Below it")
    assert user.post("make") == {"game": "mine"} and "back_flip: short" in (here / "mine/game.yaml").read_text()


def test_a_warning_is_read_before_anything_is_made(here):
    user = Newcomer()
    user.drop({"a.csv": b"name,art\nImp,imp.png\nElf,elf.png\n", "art/imp.png": picture()})
    told = user.post("make")
    assert told["mayGoOn"] and "elf.png" in told["questions"][0]["message"] and not (here / "mine").exists()
    user.post("make", accepted=told["questions"])
    assert Image.open(io.BytesIO((here / "mine/art/imp.png").read_bytes())).size == (750, 1050)


@pytest.mark.parametrize("name", ["../up", "/top", "a/../../up", "C:\\up", "..", "a\0", ""])
def test_no_name_leads_out_of_the_folder(name, here):
    user = Newcomer()
    user.drop({"a.png": picture()})
    for refused in (
        lambda: user.post("add", b"x", {"drop": user.sent["drop"], "name": name}),
        lambda: user.post("rename", name=name, to="b.png"),
        lambda: user.post("make", name=name),
        lambda: user.post("make", source=name),
        lambda: user.post("copy", starter="pig", name=name),
        lambda: user.post("copy", starter=name),
        lambda: user.post("open", game=name),
    ):
        with pytest.raises(Refusal):
            refused()
    user.post("discard")
    assert not any(here.iterdir())


@pytest.mark.parametrize("limit", ["DROPPED_FILES", "DROPPED_BYTES", "BINARY_FILE_BYTES"])
def test_a_drop_is_bounded(limit, here, monkeypatch):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(Refusal, match="over the limit"):
        Newcomer().drop({"a.png": b"12", "b.png": b"34"})


def test_a_game_is_never_copied_over_another_and_has_a_picture(here):
    user = Newcomer()
    user.post("copy", starter="pig", name="pig")
    with pytest.raises(Refusal, match="already something called 'pig'"):
        user.post("copy", starter="hearts", name="pig")
    shelf = json.loads(read(user.app.routes, Request("/start/games")).body)
    assert shelf["games"] == [{"name": "pig", "isOpen": False}]
    assert "pig-2" in [each["freeName"] for each in shelf["starters"]]
    assert b"<path" in read(user.app.routes, Request("/start/cover", {"game": "pig"})).body
