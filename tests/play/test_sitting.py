"""People who act at once, bots that think aside, and a sitting that is put away and taken out again."""

import json
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from generator.base.diagnostics import Report
from generator.base.resources import SHIPPED_GAMES, TEMPLATES
from generator.play import saved_games
from generator.play.chance import Chance
from generator.play.loading import load
from generator.play.playing import play_of
from generator.play.protocol import Play, Result, Scripted
from generator.play.showing import scene_for
from generator.play.sitting import BEGIN, PERSON, Sitting

GAMES = {
    "race": (SHIPPED_GAMES / "hold-the-cheese", ["track.length=30"]),
    "draft": (TEMPLATES / "starters/draft", []),
}


@cache
def loaded(name):
    return load(*GAMES[name], Report())


def sit(name, seats, seed=1, **options):
    return Sitting(play_of(loaded(name)), loaded(name).setup, seats, seed, **options)


def played(name, order, between=lambda sitting: sitting, **options):
    """Each person's choices come from luck of their own, so only the order of their clicks differs."""
    sitting, lucks, most_due = sit(name, [PERSON, "random", PERSON, PERSON], **options), [*map(Random, range(4))], 0
    while not sitting.over:
        people = [seat for seat in sitting.due if seat in sitting.people]
        most_due = max(most_due, len(people))
        if (thought := sitting.thought()) and (not people or order.random() < 0.5):
            assert sitting.accept(thought, thought.think())
        else:
            seat = order.choice(people)
            sitting.move([lucks[seat].choice(sitting.actions(seat))], seat)
        sitting = between(sitting)
    assert most_due == 3
    return sitting


@pytest.mark.parametrize("name", GAMES)
def test_neither_the_order_of_clicks_nor_slow_bots_nor_a_restart_changes_the_game(name):
    luck = Random(0)

    def restarted(sitting):
        if luck.random() > 0.05:
            return sitting
        record = json.loads(json.dumps(sitting.record()))
        return Sitting.restored(play_of(loaded(name)), loaded(name).setup, record, bots_wait=True)

    first = played(name, Random(1))
    assert played(name, Random(2), restarted, bots_wait=True).decisions == first.decisions
    assert name != "race" or any(event.kind == "shuffle" and event.racer is not None for event in first.events)


def test_a_hand_that_is_built_early_is_the_hand_that_is_played():
    shown = {}

    def watch(sitting):
        table = sitting.state.table
        if table.asking == "build":
            for seat in sitting.people:
                hand = [card.id for card in sitting.seen_by(seat).state.table.racers[seat].hand]
                before = shown.get((table.round, seat), [])
                assert hand[: len(before)] == before
                shown[table.round, seat] = hand
        return sitting

    events, turned, number = played("race", Random(3), watch).events, {}, 0
    for event in events:
        number = event.number if event.kind == "whistle" else number
        if event.kind == "turn":
            turned.setdefault((number, event.racer), []).append(event.cards[0].id)
    assert len(shown) > 9 and all(turned.get(key, [])[: len(hand)] == hand for key, hand in shown.items())


def test_undo_takes_back_an_early_answer_and_overtakes_a_thought():
    sitting = sit("draft", ["random", PERSON, PERSON], bots_wait=True)
    before = sitting.record()
    sitting.move(sitting.actions(2)[:1], 2)
    thought = sitting.thought()
    assert sitting.due == [0, 1]
    with pytest.raises(ValueError, match="not open"):
        sitting.move(sitting.actions(1)[:1], 2)
    sitting.undo()
    assert sitting.record() == before | {"was_seen": True}
    assert not sitting.accept(thought, thought.think())


@pytest.mark.parametrize("bot", ["careful", "reckless", "hunter", "steady", "expert"])
def test_a_bot_can_take_a_seat_at_any_moment_and_give_it_back(bot):
    sitting, luck = sit("race", [PERSON, PERSON], bots_wait=True), Random(1)
    while not sitting.over:
        if luck.random() < 0.2:
            sitting.hand_to(0, PERSON if sitting.seats[0] else bot)
        elif thought := sitting.thought():
            assert sitting.accept(thought, thought.think())
        else:
            sitting.move([luck.choice(sitting.actions(sitting.due[0]))])
    assert sitting.result().winners


class Glimpse(NamedTuple):
    my_hand: tuple[int, ...]
    is_last: bool


class Sudden(Scripted):
    """The first player wins at once."""

    def __init__(self, *_):
        super().__init__(each for each in [(0, ("win", "win well"))])

    def view(self, player):
        return Glimpse((1, 2), True)

    def result(self):
        return Result(winners=(0,))


def test_the_deal_is_seen_first_and_an_engine_with_no_scenes_is_told_in_words():
    play, game = Play(start=Sudden), loaded("draft")
    game = replace(game, engine=replace(game.engine, play=play))
    sitting = Sitting(play, None, ["random", PERSON], 1)
    sitting.names[0] = "Ann"
    scene = scene_for(game, None, sitting, 1)
    assert not sitting.over and scene.moves[0].actions == (BEGIN,) and not scene.account
    assert scene.rows[0].note == "My hand: 1, 2\nIs last: yes"
    sitting.move([BEGIN], 1)
    assert sitting.over and scene_for(game, None, sitting, 1).account[0].startswith("Ann: win")


def test_a_race_that_was_saved_with_one_stream_of_luck_still_replays(tmp_path, monkeypatch):
    monkeypatch.setattr(Chance, "apart", lambda chance, name: chance)
    monkeypatch.setattr(saved_games, "_FORMAT", 2)
    sitting = sit("race", ["careful", "reckless"])
    (tmp_path / "saved.json").write_bytes(saved_games.saved_bytes(loaded("race"), [], sitting))
    monkeypatch.undo()
    assert sit("race", ["careful", "reckless"]).decisions != sitting.decisions
    assert saved_games.play_saved(loaded("race"), tmp_path / "saved.json").decisions == sitting.decisions
