"""In every starter, nothing that reaches a player changes with the cards that they can't see."""

import json
from functools import cache
from itertools import combinations

import pytest

from generator.app.web.play.screen import Screen
from generator.app.web.play.stage import Stage
from generator.base.diagnostics import Report
from generator.base.resources import SHIPPED_GAMES, STARTERS
from generator.kit.composing import compose_game
from generator.play.chance import Chance
from generator.play.rules.engine import start
from generator.play.rules.running import state as state_module
from generator.play.rules.running.bits import bits_of
from generator.play.rules.running.table import NOBODY
from generator.play.sitting import PERSON, Sitting

FOLDERS = {path.parent.name: path.parent for path in sorted(STARTERS.glob("*/game.yaml"))}
FOLDERS["cheese-chase"] = SHIPPED_GAMES / "cheese-chase"
TABLES = pytest.mark.parametrize(("name", "end"), [(name, end) for name in FOLDERS for end in (0, -1)])


@cache
def stage_of(name):
    return Stage(compose_game(FOLDERS[name], [], Report()))


@cache
def moments(name, end):
    """Games in progress at the fewest or the most players, each with whoever must decide or with an onlooker."""
    rules, found = stage_of(name).loaded.setup, []
    players = rules.player_counts[end]
    for seed in range(2):
        luck, every = Chance(f"{seed}/{end}"), []
        state = start(rules, players, luck)
        while not state.over:
            every.append(state.copy(luck))
            state.apply(luck.pick(state.actions))
        for onlooker, moment in enumerate(luck.sample(every, min(2, len(every)))):
            found.append((moment, (moment.player + onlooker) % players))
    return found


def received(name, state, player):
    """Their view, with its moves and account, and every byte of their screen, with the pictures that it may fetch."""
    stage = stage_of(name)
    screen = Screen(stage, Sitting(stage.play, stage.loaded.setup, [PERSON] * state.table.players, 1), [player])
    screen.sitting.state = state
    screen.sitting._private, screen.sitting._pending = {}, [[] for _ in screen.sitting.seats]
    return state.view(player), json.dumps(screen.shown()), list(screen.pictures)


def redealt(state, player, luck):
    twin = state.copy(Chance(0))
    twin.redeal(player, Chance(luck))
    return twin


def truth(state):
    """With every secret: the past, each rival's view, and how it goes on."""
    now = [state.view(seat) for seat in range(state.table.players)], list(state.account(NOBODY))
    for _ in range(10):
        if not state.over:
            state.apply(state.actions[-1])
    return now, state.account(NOBODY)


def never_seen(state, player):
    """Two cards of different kinds, in different piles if it can be, that may have been each other all along."""
    opening = {card: pile for pile, cards in enumerate(state.program.piles) for card in cards}
    shuffled = {record[6] for record in state.records if record[0] == "shuffle"}
    unseen = {card for card in opening if opening[card] in shuffled and not state.known_to(card) >> player & 1}
    for _, _, _, cards, known, *_ in state.records:
        each = [known] * len(cards) if isinstance(known, int) else known
        unseen -= {card for card, by in zip(cards, each, strict=True) if by >> player & 1}
    kind_of, where = state.table.kind_of, state.where
    pairs = [
        (a, b) for a, b in combinations(sorted(unseen), 2) if kind_of[a] != kind_of[b] and opening[a] == opening[b]
    ]
    return max(pairs, key=lambda pair: where[pair[0]] != where[pair[1]], default=None)


def swapped(state, first, second):
    twin, other = state.copy(Chance(0)), {first: second, second: first}
    twin.piles = [[other.get(card, card) for card in pile] for pile in state.piles]
    twin.bits = [bits_of(pile) for pile in twin.piles]
    twin.noticed = {other.get(card, card): by for card, by in state.noticed.items()}
    twin.records = [(*each[:3], [other.get(card, card) for card in each[3]], *each[4:]) for each in state.records]
    for by_card in (twin.where, twin.owners):
        by_card[first], by_card[second] = by_card[second], by_card[first]
    return twin


def check_redeals(name, end):
    for luck, (state, player) in enumerate(moments(name, end)):
        assert received(name, redealt(state, player, luck), player) == received(name, state, player)


def check_swaps(name, end):
    for state, player in moments(name, end):
        if pair := never_seen(state, player):
            assert received(name, swapped(state, *pair), player) == received(name, state, player)


@TABLES
def test_a_redeal_changes_no_byte(name, end):
    check_redeals(name, end)


@TABLES
def test_swapping_two_cards_that_were_never_seen_changes_no_byte(name, end):
    check_swaps(name, end)


@TABLES
def test_a_redeal_differs_from_the_truth_and_owes_nothing_to_it(name, end):
    have_secrets, differ = [], []
    for state, player in moments(name, end):
        other = redealt(state, player, "other")
        assert truth(redealt(state, player, 1)) == truth(redealt(other, player, 1))
        have_secrets.append(never_seen(state, player) is not None)
        differ.append((other.piles, other.account(NOBODY)) != (state.piles, state.account(NOBODY)))
    assert any(differ) or not any(have_secrets)


def test_a_view_that_gave_away_hidden_cards_would_be_caught(monkeypatch):
    honest = state_module.view_of

    def leaking(state, player):
        return tuple(tuple(state.table.kind_of[card] for card in pile) for pile in state.piles), honest(state, player)[
            1
        ]

    monkeypatch.setattr(state_module, "view_of", leaking)
    with pytest.raises(AssertionError):
        check_swaps("hearts", 0)


def test_a_screen_that_gave_away_a_rivals_hand_would_be_caught(monkeypatch):
    honest = Stage.scene
    monkeypatch.setattr(Stage, "scene", lambda stage, sitting, player: honest(stage, sitting, (player + 1) % 4))
    with pytest.raises(AssertionError):
        check_redeals("hearts", 0)
