import io
import random
from pathlib import Path

import pytest
from openpyxl import Workbook

from generator.app.web.edit.design.panel import panel_keys
from generator.app.web.routes import Refusal
from generator.base.diagnostics import Problem, Report
from generator.base.resources import SHIPPED_GAMES
from generator.kit.composing import compose_game
from generator.layout.keys import KEYS
from tests.app.web.edit.bench import Bench
from tests.kits import plain_picture

PLAIN = "sets:\n  cards:  # mine\n    items:\n      - {name: One, text: Go.}\n"
OWN = "sets: {cards: {front: own, items: [{name: One}]}}"


@pytest.fixture
def bench(starter):
    return Bench(starter)


def answers(attempt):
    with pytest.raises(Refusal) as asked:
        attempt()
    return list(asked.value.answer["answers"])


def test_an_element_knows_its_place_and_a_build_traces_nothing(bench):
    assert bench.spot("door", "picture")["box"] == [19.5, 30, 24, 24]
    assert bench.state["face"]["root"]["inside"][1]["where"] == "layouts/treasure.yaml, line 12, column 3"
    plain, traced = compose_game(bench.folder, [], Report()), bench.workbench.reading.composed
    assert [each.hash for each in plain.components] == [each.hash for each in traced.components]
    assert not any(part.front.traces for part in plain.parts)


def test_the_panel_has_every_key_with_its_sort_of_value():
    keys = panel_keys()["keys"]
    assert set(KEYS) <= set(keys) and keys["fill"]["parts"]["from"]["kind"] == "colour"
    assert [keys[name]["kind"] for name in ("text", "fill", "bold", "size")] == ["words", "colour", "flag", "number"]


def test_editing_a_built_in_look_makes_a_layout_that_extends_it(write_game):
    bench = Bench(write_game(PLAIN))
    before, name = bench.files(), ["contents", "header", "name"]
    bench.edit_look("set_key", element=name, key=["bold"], value="true")
    assert bench.text("game.yaml").endswith("Go.}\n    front: cards\n")
    assert bench.text("layouts/cards.yaml").split() == [
        *["extends:", "basic", "draw:", "contents:", "draw:", "header:", "draw:", "name:", "bold:", "true"]
    ]
    bench.move(["contents", "header"], [0, 0, 0, 2])
    assert 'box: {height: "{{ bar_mm }} + 2"}' in bench.text("layouts/cards.yaml")
    picture = bench.state["face"]["picture"]
    assert answers(lambda: bench.edit_look("rename_element", element=name, value="title")) == ["copy"]
    bench.edit_look("rename_element", element=name, value="title", answers=["copy"])
    assert "extends" not in bench.text("layouts/cards.yaml") and bench.state["face"]["picture"] == picture
    assert not bench.state["messages"]
    for _ in range(3):
        bench.post("/undo")
    assert bench.files() == before
    bench.edit_look("remove_element", element=name)
    assert "when: false" in bench.text("layouts/cards.yaml")


def test_a_quote_an_anchor_and_a_parent_are_never_flattened_unasked(write_game):
    own = "extends: base\ndraw:\n  a: &dot {shape: rect, color: red, draw: {}}\n  b: *dot\n  c: {text: '{{ name }}'}\n"
    bench = Bench(write_game(OWN, {"layouts/own.yaml": own, "layouts/base.yaml": "draw: {d: {text: Hi, size: 9}}"}))
    before = bench.files()
    for name, key, value, changes in [
        ("c", "text", "Hi", {"fix": ("own", "c: {text: 'Hi'}")}),
        ("b", "colour", "tan", {"everywhere": ("own", "rect, color: tan"), "here": ("own", "{<<: *dot, color: tan}")}),
        ("d", "size", "8", {"parent": ("base", "size: 8}"), "child": ("own", "  d:\n    size: 8")}),
    ]:

        def attempt(*given, name=name, key=key, value=value):
            bench.edit_look("set_key", element=[name], key=[key], value=value, answers=given)

        assert answers(attempt) == list(changes) and bench.files() == before
        for answer, (file, wanted) in changes.items():
            attempt(answer)
            assert wanted in bench.text(f"layouts/{file}.yaml")
            bench.post("/undo")


def test_a_bad_value_is_refused_before_it_is_written(bench):
    before = bench.files()
    for key, value in [(["fill"], "bleu"), (["box", "top"], "high"), (["when"], "a >"), (["box", "bottom"], "3")]:
        with pytest.raises((Problem, Refusal)):
            bench.edit_look("set_key", element=["door"], key=key, value=value, answers=["fix"])
    for edit, details in [
        ("nonesuch", {}),
        ("set_cell", {"set": "cards"}),
        ("remove_rows", {"set": "cards", "rows": ["gone"]}),
    ]:
        with pytest.raises(Refusal):
            bench.edit(edit, **details)
    assert bench.files() == before


def test_a_message_is_on_its_element_and_its_cell(bench):
    bench.edit("set_cell", set="cards", row=bench.row(0), field="text", value="Far too long. " * 60)
    (message,) = bench.state["messages"]
    assert message["items"] == {"cards/coin": ["text"]}
    assert bench.state["face"]["root"]["inside"][3]["inside"][0]["messages"] == [0]
    assert bench.look(item="cards/key")["face"]["root"]["inside"][3]["inside"][0]["messages"] == []


def test_workbooks_pulled_files_settings_and_our_own_games_are_read_only(write_game):
    book, saved = Workbook(), io.BytesIO()
    book.active.append(["name"])
    book.active.append(["One"])
    book.save(saved)
    sets = "sets: {a: {items: a.xlsx}, b: {items: b.csv, source: 'https://sheets.test/b.csv'}, c: {items: b.csv}}"
    bench = Bench(
        write_game(f"{sets}\nrules: {{n: 1}}", {"a.xlsx": saved.getvalue(), "b.csv": "name\nOne\n"}), ["rules.n=2"]
    )
    for shown, reason in zip(bench.state["game"]["sets"], ["workbook", "pull", "pull"], strict=True):
        assert reason in shown["readOnly"]
        with pytest.raises(Refusal, match=reason):
            bench.edit("set_cell", set=shown["name"], row=shown["rows"][0]["key"], field="name", value="Two")
    with pytest.raises(Refusal, match="--set"):
        bench.edit("set_value", path=["rules", "n"], value="3")
    assert "--from cheese-chase" in Bench(SHIPPED_GAMES / "cheese-chase").state["readOnly"]


def test_rows_and_figures_are_changed_in_the_file_that_holds_them(write_game):
    more = "rules: {n: 1}\nsets: {cards: {items: [a.csv, {name: Two}, {name: Three}]}}"
    bench = Bench(write_game("include: [more.yaml]", {"more.yaml": more, "a.csv": "Name\nOne\n"}))
    bench.edit("set_cell", set="cards", row=bench.row(2), field="copies", value="2")
    bench.edit("remove_rows", set="cards", rows=[bench.row(1)])
    bench.edit("set_cell", set="cards", row=bench.row(0), field="name", value="Uno")
    bench.edit("set_value", path=["rules", "n"], value="5")
    assert bench.text("more.yaml") == "rules: {n: 5}\nsets: {cards: {items: [a.csv, {name: Three, copies: 2}]}}"
    assert bench.text("a.csv") == "Name\nUno\n"


def test_a_dropped_picture_stays_in_art_and_hides_no_other(bench, here):
    bench.drop("../../Key.PNG", plain_picture("red"))
    assert [path.relative_to(here) for path in here.rglob("*.png")] == [Path("game/art/key-2.png")]
    assert "Coin,1,key-2.png," in bench.text("cards.csv")
    for name, data in [("a.png", b"not a picture"), ("a.svg", b"<svg"), ("game.yaml", b"title: x")]:
        with pytest.raises((Problem, Refusal)):
            bench.drop(name, data)
    bench.post("/undo")
    (here / "outside").mkdir()
    (here / "game/art").symlink_to(here / "outside")
    with pytest.raises(Problem, match="not inside"):
        bench.drop("a.png", plain_picture("red"))
    assert not list((here / "outside").iterdir())


def test_a_broken_file_leaves_the_last_game_on_show(bench):
    (bench.folder / "game.yaml").write_text("title: [")
    bench.workbench.refresh()
    assert bench.look()["isStale"] and bench.state["face"]["picture"] and bench.state["messages"]


def test_a_failed_write_changes_nothing(write_game):
    bench = Bench(write_game(PLAIN))
    before = bench.files()
    (bench.folder / "game.yaml").chmod(0o444)
    with pytest.raises(Problem, match="read-only"):
        bench.edit_look("add_element", inside=[], sort="text")
    assert bench.files() == before


def random_edit(bench, chance):
    state = bench.look(set=chance.choice(["cards", "cards", "medals"]), side=chance.choice(["front", "front", "back"]))
    name, spots = state["face"]["set"], state["face"]["spots"]
    path = chance.choice(spots)["path"] if spots else ["none"]
    words = chance.choice(["a; b", 'a "b", c', "#1: é", "two\nlines", "<i>"])
    edits = [
        lambda: bench.edit("set_cell", set=name, row=bench.row(0, name), field="text", value=words, answers=["fix"]),
        lambda: bench.edit("add_row", set=name, like=chance.choice([bench.row(0, name), None])),
        lambda: name == "cards" and bench.edit("remove_rows", set=name, rows=[bench.row(1)]),
        lambda: bench.edit("set_value", path=["rules", "traps"], value=str(chance.randint(3, 99))),
        lambda: bench.edit_look("add_element", inside=[], sort=chance.choice(["text", "shape", "icon"])),
        lambda: bench.edit_look("set_key", element=path, key=["shadow", "blur"], value="1"),
        lambda: bench.edit_look("remove_element", element=path),
        lambda: bench.edit_look("copy_element", element=path),
        lambda: spots and bench.move(path, [chance.randint(-2, 2) / 2 for _ in range(4)]),
        lambda: bench.drop("a.png", plain_picture(chance.choice(["red", "blue"]))),
    ]
    chance.choice(edits)()


@pytest.mark.parametrize(("seed", "codec", "end"), [(1, "utf-8-sig", "\r\n"), (2, "utf-16", "\n")])
def test_random_edits_lose_nothing(starter, seed, codec, end):
    folder, chance = starter, random.Random(seed)
    texts = [folder / name for name in ("game.yaml", "cards.csv", "layouts/treasure.yaml")]
    for path in texts:
        path.write_bytes(path.read_text(encoding="utf-8").replace("\n", end).encode(codec))
    bench = Bench(folder)
    history = [bench.files()]
    for _ in range(16):
        try:
            random_edit(bench, chance)
        except Refusal:
            assert bench.files() == history[-1]
        history += [bench.files()] * (bench.files() != history[-1])
        assert not bench.state["isStale"]
    assert len(history) > 10
    for path in texts:
        text = path.read_bytes().decode(codec)
        assert text.encode(codec) == path.read_bytes() and text.count("\n") == text.count(end)
    assert texts[0].read_bytes().decode(codec).count("# ") == history[0]["game.yaml"].decode(codec).count("# ")
    for address, wanted in [*(("/undo", each) for each in history[-2::-1]), *(("/redo", each) for each in history[1:])]:
        bench.post(address)
        assert bench.files() == wanted

    bench.edit("set_value", path=["title"], value="Mine")
    texts[0].write_bytes(theirs := history[0]["game.yaml"])
    with pytest.raises(Refusal, match="changed elsewhere"):
        bench.edit("set_value", path=["title"], value="Mine again")
    with pytest.raises(Problem, match="changed elsewhere"):
        bench.post("/undo")
    assert texts[0].read_bytes() == theirs


@pytest.mark.parametrize(("items", "called"), [("[{}]", "Notes: "), ("[{text: '', copies: 0}, {}]", "Notes 2: ")])
def test_a_message_calls_a_part_with_no_name_by_its_set(write_game, items, called):
    layout = "draw: {words: {text: Hello, colour: '#eee', box: {inset: 9}}}"
    game = f"sets: {{notes: {{kind: sheet, front: own, items: {items}}}}}"
    messages = Bench(write_game(game, {"layouts/own.yaml": layout})).state["messages"]
    assert [each["message"].startswith(called) for each in messages if each["code"] == "low-contrast"] == [True]
