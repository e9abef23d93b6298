"""A person can do all that a bot can."""

from random import Random

import pytest

from generator.games.hold_the_cheese.scenes.offers import offers
from generator.games.hold_the_cheese.scenes.words import Words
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
    return offers(Words(setup, setup.track.rows), Hillside(), race.table, race.table.racers[race.player], race.actions)[
        1
    ]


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


def test_cards_go_by_what_they_print_and_a_move_says_what_it_gains_and_risks():
    game, said = loaded(RACE, "track.length=30"), set()
    words = Words(game.setup, game.setup.track.rows, game.game, ["Ann", "", ""])
    for seed in range(2):
        race, random = copy_game(game.engine.play, game.setup, Transcript(3, f"{seed}/1"), []), Random(seed)
        while not race.over:
            prompt, moves = offers(words, Hillside(), race.table, race.table.racers[race.player], race.actions)
            said |= {prompt, *(f"{move.label}: {move.note}" for move in moves)}
            assert all("Injury" in move.note for move in moves if move.is_risky)
            for action in random.choice(moves).actions:
                race.apply(action)
    text = "\n".join(said)
    assert "Jog" not in text and "Flail" not in text and "Where will your 1 take you?" in said
    for expected in ("breaks the limit of", "to remove an Injury or take a bonus card", "Finds nothing in reach"):
        assert expected in text
