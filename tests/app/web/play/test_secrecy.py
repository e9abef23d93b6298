"""What is sent to a player is the same, byte for byte, whatever the secrets are."""

import re
from random import Random

import pytest

from generator.app.web.routes import Refusal, Request
from generator.play.chance import Chance
from tests.app.web.asking import read
from tests.app.web.play.tables import Visitor


def addresses(sent):
    return set(re.findall(r"/pictures/\w+\.svg", sent.decode()))


@pytest.mark.parametrize(("game", "seats"), [("chase", 2), ("chase", 4), ("chase", 6), ("race", 3)])
def test_dealing_the_secrets_afresh_changes_no_byte(request, game, seats):
    table, moments = request.getfixturevalue(game), 0
    for seed in range(1 if game == "race" else 4):
        visitor = Visitor(table, ["random", "", *["random"] * (seats - 2)], seed)
        for _ in visitor.play_out(Random(seed)):
            sent, sitting = visitor.sent(), visitor.sitting
            sitting.state.redeal(1, Chance(moments))
            table.screen.forget()
            assert visitor.sent() == sent
            moments += 1
            sitting._deal(sitting.transcript().actions)
            table.screen.forget()
    assert moments > 3


def test_a_hand_that_a_rival_has_just_built_changes_no_byte(race):
    def sent_to_the_second_builder(more_cards):
        visitor = Visitor(race, ["", ""], 3)
        visitor.move("Lane 1")
        visitor.move("Lane 2")
        visitor.take_the_screen()
        first = visitor.game["you"]
        for _ in range(more_cards):
            visitor.move("Turn a card")
        visitor.move("Stay")
        own = addresses(visitor.sent())
        assert visitor.ask("/hand-over")["isCovered"]
        covered = visitor.sent()
        assert addresses(covered) == {aid["url"] for aid in visitor.shown["aids"]}
        assert visitor.ask("/hand-over")["you"] != first
        theirs = own - addresses(visitor.sent())
        assert theirs and not any(read(race.routes, Request(address)) for address in theirs)
        return covered, visitor.sent()

    assert sent_to_the_second_builder(0) == sent_to_the_second_builder(2)


def test_a_game_is_not_saved_while_it_has_secrets_and_a_stale_click_does_nothing(chase):
    visitor = Visitor(chase, ["", "random", "random"], 1)
    with pytest.raises(Refusal, match="once it is over"):
        visitor.post("/saved")
    visitor.post("/move", move=0)
    with pytest.raises(Refusal, match="moved on"):
        visitor.post("/move", move=0)


def test_an_engine_without_scenes_shows_only_your_own_actions_until_the_end(chase, monkeypatch):
    monkeypatch.setattr(chase.table.stage, "_scenes", None)
    visitor = Visitor(chase, ["", "random", "random"], 2)
    for game in visitor.play_out(Random(1)):
        assert [move["label"].lower() for move in game["moves"]] == list(visitor.sitting.state.actions)
        assert game["account"] == [f"You: {action}" for seat, action in visitor.sitting.decisions if seat == 0]
    decisions = visitor.sitting.decisions
    assert {seat for seat, _ in decisions} > {0}
    assert any(line.startswith("Player 2") for line in visitor.game["account"])


def test_a_seed_that_nobody_typed_is_long_and_kept_back_until_the_end(chase):
    visitor = Visitor(chase, ["", "random"], None)
    seed = visitor.sitting.seed
    assert seed >= 10**14
    for _ in visitor.play_out(Random(1)):
        assert str(seed).encode() not in visitor.sent()
    assert visitor.shown["host"]["seed"] == seed
    assert Visitor(chase, ["", "random"], 7).shown["host"]["seed"] == 7
