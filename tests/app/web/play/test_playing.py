import json
import re
import shutil
from random import Random

import pytest

from generator.app.web.play.page import PlayPage
from generator.app.web.routes import Refusal
from generator.base.diagnostics import Problem
from generator.base.resources import SHIPPED_GAMES
from tests.app.web.play.tables import SHORT_RACE, Visitor


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_card_ends_where_and_how_its_button_says(race, seed):
    visitor, luck, checked = Visitor(race, ["", "", "careful"], seed), Random(seed), 0
    while not visitor.game.get("result"):
        visitor.take_the_screen()
        sitting = visitor.sitting
        move = luck.choice(race.screen.moves)
        if (said := re.match(r"Row (\d+), lane (\d+)", move.label)) and "then choose" not in move.note:
            me = sitting.state.table.racers[sitting.state.player]
            before, injuries = sitting.transcript().actions, me.injuries
            for action in move.actions:
                sitting.state.apply(action)
            assert (me.row, me.lane) == tuple(map(int, said.groups()))
            assert move.is_risky == (me.injuries > injuries)
            sitting._deal(before)
            checked += 1
        visitor.ask("/move", move=race.screen.moves.index(move))
    assert checked > 5


@pytest.mark.parametrize("game", ["race", "chase"])
def test_undo_goes_back_exactly_and_the_same_moves_give_the_same_game(request, game):
    visitor = Visitor(request.getfixturevalue(game), ["", "random", "random"], 2)
    moments = list(visitor.play_out(Random(0)))
    end = visitor.game
    assert len(moments) > 2
    assert [visitor.ask("/undo") for _ in moments] == moments[::-1]
    assert list(visitor.play_out(Random(0))) == moments and visitor.game == end


@pytest.mark.parametrize(
    ("seats", "seed"), [([""], 1), (["", "nobody"], 1), ("", 1), (["", ""], "1"), (["", ""], -1), (["", 2], 1)]
)
def test_wrong_seats_or_seeds_are_refused(chase, seats, seed):
    with pytest.raises((Refusal, Problem)):
        Visitor(chase, seats, seed)


def test_a_saved_game_is_told_only_whole_and_under_its_own_rules(race, cheesepress, here):
    visitor = Visitor(race, ["", "careful"], 5)
    list(visitor.play_out(Random(0)))
    text = json.loads(visitor.post("/saved"))["text"]

    def replay(text, game="hold-the-cheese", *settings):
        (here / "saved.json").write_text(text)
        return cheesepress("replay", game, "--saved", "saved.json", *(f"--set={each}" for each in settings))

    told = replay(text, "hold-the-cheese", SHORT_RACE)
    name, points = re.match(r"(\w+): (-?\d+)", visitor.game["result"]["scores"][0]).groups()
    assert told.status == 0 and "player 1 is a person" in told.out and f"{name} scores {points}" in told.out
    assert f"--set {SHORT_RACE}" in replay(text).err
    assert "[other-rules]" in replay(text, "hold-the-cheese", SHORT_RACE, "rules.scoring.finisher=1").err
    assert "a game of Hold the Cheese" in replay(text, "cheese-chase").err
    for damaged in (
        "",
        "[]",
        text[:-40],
        text.replace('"forward"', '"left"', 1),
        text.replace('"seed": 5', '"seed": "5"'),
    ):
        ran = replay(damaged, "cheese-chase")
        assert ran.status == 1 and "[bad-saved-game]" in ran.err
    assert cheesepress("replay", "cheese-chase", "--saved", "saved.json", "--seed", "2").status == 2


def test_a_game_in_progress_keeps_its_rules_when_they_are_changed(cheesepress, here):
    cheesepress("new", "mine", "--from", "cheese-chase")
    table = PlayPage(here / "mine", [], {})
    table.refresh()
    visitor, rules = Visitor(table, ["", "random"], 1), here / "mine/rules.yaml"
    before = visitor.game
    rules.write_text(rules.read_text().replace("with_rows: 3", "with_rows: 2"))
    table.refresh()
    assert visitor.ask("/look") == before and visitor.shown["host"]["hasOldRules"]
    assert visitor.ask("/new", seats=["", "random"], seed=1)["account"].count("The goal is now 2.") == 1


def test_a_game_with_no_engine_is_refused_at_once(cheesepress, write_game):
    ran = cheesepress("play", write_game("sets: {cards: {items: [{name: A}]}}"), "--no-open")
    assert ran.status == 1 and "[no-engine]" in ran.err


def test_a_part_that_cant_be_drawn_doesnt_stop_play(here):
    folder = shutil.copytree(SHIPPED_GAMES / "cheese-chase", here / "game")
    text = (folder / "game.yaml").read_text(encoding="utf-8")
    aid = f"\nsets:\n  long_aid: {{items: [{{name: Aid, text: {'Far too long. ' * 300}}}]}}\n"
    (folder / "game.yaml").write_text(text + aid, encoding="utf-8")
    table = PlayPage(folder, [], {})
    table.refresh()
    visitor = Visitor(table, ["", "random"], 1)
    assert visitor.game["moves"] and "long_aid" in visitor.shown["host"]["errors"][0]["message"]
