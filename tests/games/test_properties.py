"""What every engine must do under random play."""

import gc
import os
import pickle
from collections import Counter
from pathlib import Path
from types import FunctionType, ModuleType

import pytest

from generator.play.chance import Chance
from generator.play.playout import Match, tell_game
from tests.games.playing import CHASE, RACE, loaded

TABLES = [(name, players) for name in (RACE, CHASE) for players in loaded(name).game.player_counts]
every_table = pytest.mark.parametrize(("name", "players"), TABLES)


def random_states(name, players, seed):
    """The state before each decision, and once more at the end."""
    game = loaded(name)
    state, choices = game.engine.play.start(game.setup, players, Chance(seed), None), Chance(-seed)
    while not state.over:
        yield state
        state.apply(choices.pick(state.actions))
    yield state


def race_parts(race):
    table, cards = race.table, Counter()
    for racer, pile in zip(table.racers, race.hidden.piles, strict=True):
        owned = [*pile, *racer.hand, *racer.played, *racer.discards]
        assert racer.injuries == sum(card.injury for card in owned)
        cards.update("injury" if card.injury else card.id for card in owned)
    cards.update(card.id for pile in table.bonus.values() for card in pile)
    cards["injury"] += table.counts["healed"] - table.counts["injuries"]
    cheeses = table.cheese.loose + table.cheese.gone + (table.cheese.holder is not None)
    return cards, cheeses, [list(lane) for lane in table.obstacles], Counter(race.hidden.cheese_deck)


def chase_parts(chase):
    return Counter(card for pile in chase.piles for card in pile)


def reachable(root):
    found, waiting = {}, [root]
    while waiting:
        each = waiting.pop()
        if id(each) not in found and not isinstance(each, type | ModuleType | FunctionType):
            found[id(each)] = each
            waiting += gc.get_referents(each)
    return found


def race_secrets(race, player):
    return [race, race.hidden, race.hidden.chance, race.hidden.cheese_pile, *race.hidden.piles]


def chase_secrets(chase, player):
    return [chase, chase.chance, chase.piles, *chase.piles, chase.records]


PARTS = {RACE: race_parts, CHASE: chase_parts}
SECRETS = {RACE: race_secrets, CHASE: chase_secrets}
SEEDS = {RACE: [1], CHASE: range(1, 11)}


@every_table
def test_nothing_is_created_or_lost(name, players):
    for seed in SEEDS[name]:
        states = random_states(name, players, seed)
        dealt = PARTS[name](next(states))
        assert all(PARTS[name](state) == dealt for state in states)


@every_table
def test_a_decision_always_has_a_legal_action_and_the_game_ends(name, players):
    for seed in range(1, 6):
        for state in random_states(name, players, seed):
            assert state.over or (0 <= state.player < players and 0 < len(state.actions) == len(set(state.actions)))
        result = state.result()
        assert result.winners and not result.stalled and not state.actions
        assert set(result.metrics) == {metric.name for metric in loaded(name).engine.play.metrics}


@every_table
def test_no_secret_can_be_reached_from_a_view(name, players):
    for decision, state in enumerate(random_states(name, players, 1)):
        if decision % (500 if name == RACE else 20) == 0:
            for player in range(players):
                found = reachable(state.view(player))
                assert not any(id(secret) in found for secret in SECRETS[name](state, player))


@pytest.mark.parametrize("players", loaded(CHASE).game.player_counts)
def test_a_chase_view_names_only_cards_that_were_held_drawn_or_shown(players):
    for seed in range(1, 6):
        *_, state = random_states(CHASE, players, seed)
        owners = state.table.owners
        for seat in range(players):
            known = {None}
            for event in state.view(seat).account:
                if event.what == "show" or seat in (owners[event.source], owners[event.target]):
                    known |= set(event.cards)
                assert set(event.cards) <= known


def test_a_race_view_is_the_same_whatever_the_order_of_the_piles():
    game = loaded(RACE, "sets.obstacles.items=[{id: mud, copies: 0}]")
    races = [game.engine.play.start(game.setup, 2, Chance(seed), None) for seed in range(12)]
    alike = [race for race in races if race.table.whistle == 0]
    assert len({tuple(race.hidden.piles[0]) for race in alike}) > 1
    assert len({pickle.dumps(race.view(0)) for race in alike}) == 1


@pytest.mark.parametrize(("name", "players"), [(RACE, 2), (RACE, 6), (CHASE, 2), (CHASE, 9)])
def test_a_seed_replays_and_another_differs(name, players):
    game = loaded(name)
    play = game.engine.play

    def told(seed):
        return list(tell_game(play, game.setup, Match.of(play, players, list(play.all_bots), seed), 1))[1:]

    assert told(7) == told(7) != told(8)


@pytest.mark.parametrize("name", [RACE, CHASE])
def test_an_illegal_action_is_refused(name):
    state = next(random_states(name, 4, 1))
    with pytest.raises(ValueError, match="not among the legal actions"):
        state.apply("cheat")


@pytest.mark.parametrize(("name", "players", "seed"), [(RACE, 3, 1), (CHASE, 3, 1), (CHASE, 6, 1)])
def test_the_recorded_playthrough(name, players, seed):
    """After a change to the rules, run with RECORD=1 and read the diff."""
    game, path = loaded(name), Path(__file__).parent / "playthroughs" / f"{name}-{players}.txt"
    play = game.engine.play
    told = "".join(f"{line}\n" for line in tell_game(play, game.setup, Match.of(play, players, seed=seed), 1))
    if os.environ.get("RECORD"):
        path.write_text(told, encoding="utf-8")
    assert told == path.read_text(encoding="utf-8")
