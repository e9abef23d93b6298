"""An edit names its row, its check or its picture's card, whatever has happened to the others since."""

import pytest

from generator.app.web.routes import Refusal
from tests.app.web.edit.bench import Bench, copy_of
from tests.kits import plain_picture

FROM_CSV = "sets: {cards: {items: cards.csv}}"


def test_a_key_stays_with_its_row_through_edits_undoing_and_other_programs(write_game):
    bench = Bench(write_game(FROM_CSV, {"cards.csv": "name,text\nA,x\nA,x\nB,y\nC,z\n"}))
    first, twin, b, c = map(bench.row, range(4))
    bench.edit("remove_rows", set="cards", rows=[first])
    bench.edit("set_cell", set="cards", row=twin, field="name", value="Twin")
    bench.post("/undo")
    assert bench.row(0) == twin
    (bench.folder / "cards.csv").write_text("name,text\nNew,z\nB,theirs\nA,x\n")
    bench.edit("set_cell", set="cards", row=twin, field="text", value="mine", was="x")
    for row, was, reason in [(b, "y", "changed elsewhere"), (c, "z", "isn't there")]:
        with pytest.raises(Refusal, match=reason):
            bench.edit("set_cell", set="cards", row=row, field="text", value="mine", was=was)
    assert (bench.folder / "cards.csv").read_text() == "name,text\nNew,z\nB,theirs\nA,mine\n"


def test_a_check_is_named_by_its_key_and_what_the_game_needs_is_put_back(write_game):
    game = "rules: {n: 1}\nsets: {cards: {items: [{name: '{{ rules.n }}'}]}}\nchecks:\n"
    bench = Bench(write_game(game + "- {set: cards, count: 1}\n- {set: cards, count: 2}\n"))
    first, second = bench.state["game"]["checkKeys"]
    bench.edit("remove_check", check=first)
    bench.edit("set_value", path=["checks", second, "count"], value="1")
    for path in (["checks", second, "count"], ["rules", "n"], ["title"]):
        with pytest.raises(Refusal, match="put back"):
            bench.edit("set_value", path=path, value=" ")
    assert bench.text("game.yaml").endswith(game + "- {set: cards, count: 1}\n")


def test_a_picture_on_the_back_is_the_whole_decks(starter):
    bench = Bench(starter)
    cards, backs = bench.text("cards.csv"), {bench.look(side="back")["face"]["picture"]}
    for colour, element in [("red", ["frame", "upper-star"]), ("blue", ["frame"]), ("green", [])]:
        bench.drop(f"{colour}.png", plain_picture(colour), element)
        (back,) = {bench.look(side="back", item=f"cards/{name}")["face"]["picture"] for name in ("coin", "key")}
        backs.add(back)
    assert len(backs) == 4 and bench.text("cards.csv") == cards
    assert not [each for each in bench.state["messages"] if each["severity"] == "error"]


def test_a_picture_shows_on_a_bonus_card(here):
    bench = Bench(copy_of("hold-the-cheese", here))
    bonus = next(each["name"] for each in bench.state["game"]["sets"] if "bonus" in each["name"])
    bench.look(set=bonus)
    bench.drop("mine.png", plain_picture("red"))
    assert bench.spot("image")["sort"] == "picture"


def test_a_picture_that_wouldnt_show_is_refused(write_game):
    layout = "draw: {art: {picture: '{{ image }}', when: name == 'Two'}}"
    bench = Bench(write_game("sets: {cards: {front: own, items: [{name: One}]}}", {"layouts/own.yaml": layout}))
    before = bench.files()
    with pytest.raises(Refusal, match="wouldn't show"):
        bench.drop("mine.png", plain_picture("red"))
    assert bench.files() == before
