"""A person can do all that a bot can."""

from random import Random

import pytest

from generator.games.hold_the_cheese.scenes.offers import offers
from generator.graphics.drawing.geometry import Box
from generator.play.copying import Transcript, copy_game
from tests.games.playing import RACE, loaded

EFFECTS = [
    "[{choose: {mend: [{heal: 1}], switch: [{swap: true}]}}]",
    "[{choose: {rest: [], dash: [{injury: 1}], wait: [{speed: 0}]}}, {steps: 2}]",
    "[{steps: 1}, {choose: {near: [{swap: 2}], far: [{swap: true}], trip: [{rival: {effect: [{discard: 1}]}}]}}]",
    "[{sideways: 1}, {jump: 3}, {grab: 2}]",
]


class Hillside:
    def box(self, space):
        return Box(*space, 1, 1)


def dealt(effect):
    deck = f"[{{name: Trick, steps: 2, copies: 5, effect: {effect}}}, {{steps: 3, copies: 2}}, {{injury: true}}]"
    game = loaded(RACE, f"sets.starting-deck.items={deck}", "track.length=20")
    return game.setup, lambda seed: copy_game(game.engine.play, game.setup, Transcript(3, f"{seed}/1"), [])


def offered(setup, race):
    return offers(setup, Hillside(), race.table, race.table.racers[race.player], race.actions)[1]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("effect", EFFECTS)
def test_any_game_can_be_played_by_clicking(effect, seed):
    setup, deal = dealt(effect)
    race, random, wanted = deal(seed), Random(seed), []
    while not race.over and len(wanted) < 300:
        wanted.append(random.choice(race.actions))
        race.apply(wanted[-1])
    race, done = deal(seed), 0
    while done < min(len(wanted), 270):
        ways = [race.actions] if len(race.actions) == 1 else [move.actions for move in offered(setup, race)]
        way = next((way for way in ways if list(way) == wanted[done : done + len(way)]), None)
        assert way, f"{wanted[done : done + 5]} is not among {ways}"
        for action in way:
            race.apply(action)
        done += len(way)


def test_each_option_of_a_card_is_one_click():
    setup, deal = dealt(EFFECTS[0])
    race, random = deal(1), Random(1)
    while "play trick" not in race.actions:
        race.apply(random.choice(race.actions))
    assert {("play trick", "mend"), ("play trick", "switch")} <= {move.actions for move in offered(setup, race)}
