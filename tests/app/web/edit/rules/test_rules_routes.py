import json

import pytest

from generator.app.web.routes import Refusal
from generator.base.resources import TEMPLATES
from tests.app.web.edit.bench import Bench, copy_of

PLAIN = "title: Plain  # mine\nsets: {my cards: {items: [{name: Sun, cost: 1, copies: 6}, {name: Moon, cost: 7}]}}\n"


@pytest.fixture
def bench(starter):
    return Bench(starter)


def ask(bench, address, **sent):
    return bench.post(f"/rules/{address}", json.dumps(sent).encode())


def test_unsaved_rules_are_checked_to_the_column_and_nothing_is_written(bench):
    before, text = bench.files(), bench.text("play.yaml").replace("shuffle the deck", "shuffle the dekc")
    found = ask(bench, "try-file", file="play.yaml", text=text)
    fault = found["messages"][0]
    assert text.splitlines()[fault["line"] - 1][fault["column"] - 1 : fault["end"] - 1] == "dekc"
    assert {"haul", "score", "key bonus", "explore", "rules.traps", "value"} <= {n["text"] for n in found["names"]}
    assert bench.files() == before
    assert not bench.state["messages"]


def test_an_unsaved_layout_is_drawn(bench):
    text = bench.text("layouts/treasure.yaml") + "\nbackgruond: red\n"
    assert "backgruond" in ask(bench, "try-file", file="layouts/treasure.yaml", text=text)["messages"][0]["message"]


def test_a_game_that_never_loaded_is_mended_with_its_line_ends(write_game):
    bench = Bench(write_game("", {"game.yaml": PLAIN}))
    (bench.folder / "game.yaml").write_bytes(PLAIN.replace("Plain", "[Plain").replace("\n", "\r\n").encode())
    bench = Bench(bench.folder)
    assert bench.state["game"] is None
    bench.edit("set_file", file="game.yaml", value=PLAIN, was=bench.get("/rules/sources")["files"]["game.yaml"])
    assert bench.state["game"]["title"] == "Plain"
    assert bench.text("game.yaml") == PLAIN.replace("\n", "\r\n")


def test_a_change_of_indent_made_elsewhere_is_kept_and_only_the_games_yaml_is_reached(bench):
    was = bench.text("play.yaml")
    (bench.folder / "play.yaml").write_text(was.replace("    - explore", "- explore"))
    with pytest.raises(Refusal, match="changed elsewhere"):
        bench.edit("set_file", file="play.yaml", value=was + "# Mine\n", was=was)
    for file in ("../other.yaml", "cards.csv"):
        with pytest.raises(Refusal, match="has no file"):
            bench.edit("set_file", file=file, value="", was="")


@pytest.mark.parametrize("include", ["", "include: more.yaml\n", "include:\n  - more.yaml  # kept\n"])
def test_the_beginning_passes_check_and_overwrites_nothing(write_game, include):
    bench = Bench(
        write_game("", {"game.yaml": PLAIN + include, "more.yaml": "rules: {n: 1}", "play.yaml": "# Old notes"})
    )
    before = bench.files()
    assert bench.get("/rules/sources")["playFile"] is None
    bench.edit("begin_rules")
    assert bench.get("/rules/sources")["playFile"] == "play-2.yaml"
    assert [each for each in bench.job("check_rules")["messages"] if each["severity"] != "note"] == []
    assert ("more.yaml" in bench.text("game.yaml")) == bool(include)
    bench.post("/undo")
    assert bench.files() == before


def test_stepping_lights_each_line_waits_for_a_move_and_goes_back(bench):
    lines, seen = bench.text("play.yaml").splitlines(), [ask(bench, "step")]
    while not seen[-1]["actions"]:
        seen.append(ask(bench, "step", **seen[-1]["position"], go="step"))
    assert all(each["next"]["text"] in lines[each["next"]["line"] - 1] for each in seen)
    shuffling = next(at for at, each in enumerate(seen) if each["next"]["text"] == "shuffle the deck")
    assert seen[shuffling]["spots"] != seen[shuffling + 1]["spots"]
    assert seen[-1]["actions"] == ["go on", "go home"]
    assert ask(bench, "step", go="end") == seen[-1]
    home = ask(bench, "step", **seen[-1]["position"] | {"moves": ["go home"]}, go="step")
    assert home["next"]["text"].startswith("set your score")
    assert ask(bench, "step", **home["position"] | {"stop": home["position"]["stop"] - 1}) == seen[-1]
    assert ask(bench, "step", moves=["fly"], stop=999) == seen[-1]


@pytest.mark.parametrize("name", ["goofspiel", "track", "deck-builder"])
def test_a_random_game_ends_and_comes_again_from_its_moves(here, name):
    bench = Bench(copy_of(name, here))
    end = ask(bench, "step", go="end", at_random=True)
    assert end["isOver"]
    assert ask(bench, "step", **end["position"]) == end


def test_checks_are_added_and_hold(write_game):
    bench = Bench(write_game("", {"game.yaml": PLAIN}))
    bench.edit("add_check", check={"set": "my cards", "count": {"min": "7"}})
    assert not bench.state["messages"]
    bench.edit("add_check", check={"set": "my cards", "field": "cost", "max": "5"})
    assert "Moon" in bench.state["messages"][0]["message"]
    assert bench.text("game.yaml").startswith(PLAIN)


@pytest.mark.parametrize("has_rules", [True, False])
def test_the_first_rulebook_is_offered_as_plain_text_that_gives_the_same_page(bench, has_rules):
    (bench.folder / "rulebook.md").unlink()
    if not has_rules:
        (bench.folder / "game.yaml").write_text(PLAIN)
    bench.workbench.refresh()
    first = bench.get("/rules/sources")["rulebook"]["text"]
    assert "{%" not in first
    template = (TEMPLATES / "rulebook" / ("first.md" if has_rules else "reference.md")).read_text()
    page = ask(bench, "try-rulebook", text=first)["page"]
    assert page
    assert page == ask(bench, "try-rulebook", text=template)["page"]
    fault = ask(bench, "try-rulebook", text="Hello\n\n{{ nonsense }}")["messages"][0]
    assert (fault["file"], fault["line"]) == ("rulebook.md", 3)
    bench.edit("set_rulebook", value=first + "Mine", was=first)
    assert bench.text("rulebook.md") == first + "Mine"
