from collections import Counter

from generator.games.hold_the_cheese.rules.race import start
from generator.play.playout import Match, play_game
from generator.plugin import Chance
from tests.games.playing import RACE, loaded


def owned(race):
    racers = zip(race.table.racers, race.hidden.piles, strict=True)
    return [Counter(card.id for card in (*pile, *each.hand, *each.played, *each.discards)) for each, pile in racers]


def test_a_redeal_keeps_every_card_and_the_count_of_each_pile():
    race, chance = start(loaded(RACE, "track.length=20").setup, 3, Chance(1)), Chance(2)
    while not race.over:
        cards, hand = owned(race), list(race.table.racers[race.player].hand)
        race.redeal(race.player, chance)
        assert owned(race) == cards and race.table.racers[race.player].hand == hand
        for racer, pile in zip(race.table.racers, race.hidden.piles, strict=True):
            assert Counter(pile) == Counter(card for layer in racer.unseen for card in layer)
        race.apply(chance.pick(race.actions))


def test_a_redeal_keeps_the_layers_of_a_new_pile_and_hides_hands_built_at_the_same_time():
    hands = set()
    for luck in range(8):
        race = start(loaded(RACE).setup, 2, Chance(1))
        for action in ("lane 1", "lane 2", "turn a card", "stay"):
            race.apply(action)
        race.redeal(race.player, Chance(luck))
        assert [card.steps for card in race.hidden.piles[race.player][-5:]] == [1] * 5
        hands.add(len(race.table.racers[1 - race.player].hand))
    assert len(hands) > 1


def test_a_bonus_card_is_used_only_by_someone_who_took_it():
    game, used = loaded(RACE, "track.length=40"), set()
    for number in range(1, 4):
        outcome = play_game(game.engine.play, game.setup, Match.of(game.engine.play, 4, ["random"]), number)
        assert all(("bonus", card, seat) in outcome.taken for seat, card in outcome.result.used["bonus"])
        assert sorted(seat for choice, _, seat in outcome.taken if choice == "lane") == [0, 1, 2, 3]
        used |= {card for _, card in outcome.result.used["bonus"]}
    assert used >= {"stop", "roll"}


def test_a_racer_who_could_cross_the_line_and_does_not_is_lingering():
    short = "track.length=5", "rules.cheese.head_start=5", "sets.obstacles.items=[{id: mud, copies: 0}]"
    race = start(loaded(RACE, *short, "sets.starting-deck.items=[{steps: 6, copies: 9}]").setup, 2, Chance(1))
    while not race.over:
        dawdles = race.player == 0 and race.table.round < 3 and race.table.asking == "step"
        race.apply(race.actions[-1 if dawdles or race.table.asking == "build" else 0])
    assert race.result().metrics["lingering"] == 2 / 2
