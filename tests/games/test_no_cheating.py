"""Two games that differ only in their secrets get the same choice from the same seed, from every bot."""

from dataclasses import replace

import pytest

from generator.play import search
from generator.play.chance import Chance
from generator.play.copying import Transcript, copy_game, imagine_game
from generator.play.playing import bot_names
from generator.play.playout import Match, make_bot, play_game
from tests.games.playing import CHASE, RACE, loaded

PLAYERS, SEED = 4, "3/1"
GAMES = [CHASE, RACE]
BOTS = [(name, bot) for name in GAMES for bot in bot_names(loaded(name), PLAYERS)]


class Twin:
    """Deals the real game, and swaps its secrets for others once it reaches the given decision."""

    def __init__(self, play, decisions, luck, setup, players, chance, log):
        self._state, self._left, self._luck = play.start(setup, players, chance, log), decisions, luck

    def __getattr__(self, name):
        return getattr(self._state, name)

    def apply(self, action):
        self._state.apply(action)
        self._left -= 1
        if self._left == 0:
            self._state.redeal(self._state.player, Chance(self._luck))


def moments(game, count):
    """Decisions with a real choice, spread over the start of one game."""
    play, made = game.engine.play, []
    play_game(play, game.setup, Match.of(play, PLAYERS, ["random"], 3), 1, None, made)
    actions = tuple(action for _, action in made)[:120]
    state, found = copy_game(play, game.setup, Transcript(PLAYERS, SEED)), []
    for at, action in enumerate(actions):
        found += [Transcript(PLAYERS, SEED, actions[:at])] * (at > 0 and len(state.actions) > 1)
        state.apply(action)
    return found[:: max(1, len(found) // count)]


def choice(game, bot, transcript, luck):
    """A new bot is asked, so that whatever it reaches through its view, or by copying, is the twin's."""
    real = game.engine.play
    play = replace(real, start=lambda *given: Twin(real, len(transcript.actions), luck, *given))
    state = copy_game(play, game.setup, transcript)
    return make_bot(play, game.setup, bot, state.player, SEED, lambda: transcript)(
        state.view(state.player), state.actions
    )


@pytest.mark.parametrize(("name", "bot"), BOTS)
def test_a_bot_chooses_alike_whatever_the_secrets(name, bot, monkeypatch):
    game = loaded(name)
    monkeypatch.setattr(search, "MOST_IMAGINED", 3)
    for transcript in moments(game, 4 if bot == "search" else 12):
        assert choice(game, bot, transcript, 1) == choice(game, bot, transcript, 2)


@pytest.mark.parametrize("name", GAMES)
def test_an_imagined_game_offers_the_same_and_owes_nothing_to_the_real_secrets(name):
    game = loaded(name)
    real, futures = game.engine.play, []
    for transcript in moments(game, 5):
        state = copy_game(real, game.setup, transcript)
        twin = replace(real, start=lambda *given, made=transcript.actions: Twin(real, len(made), 1, *given))
        seen = []
        for play, luck in ((real, "a"), (twin, "a"), (real, "b")):
            imagined, chance = imagine_game(play, game.setup, transcript, state.player, luck), Chance(0)
            assert (imagined.player, list(imagined.actions)) == (state.player, list(state.actions))
            seen.append([values(imagined.view(state.player))])
            while not imagined.over and len(seen[-1]) < 150:
                seen[-1].append(list(imagined.actions))
                imagined.apply(chance.pick(imagined.actions))
        assert seen[0] == seen[1]
        futures.append(seen[0] != seen[2])
    assert any(futures)


def values(thing):
    """A view as plain values, since its parts may have no equality of their own."""
    if isinstance(thing, list | tuple):
        return [values(each) for each in thing]
    if isinstance(thing, dict):
        return {repr(key): values(each) for key, each in thing.items()}
    if type(thing).__eq__ is object.__eq__ and thing is not None:
        return values({name: getattr(thing, name) for name in getattr(thing, "__slots__", None) or vars(thing)})
    return thing


def test_a_search_that_kept_the_true_secrets_would_be_caught(monkeypatch):
    game = loaded(CHASE)
    monkeypatch.setattr(search, "imagine_game", lambda play, setup, transcript, *_: copy_game(play, setup, transcript))
    assert any(choice(game, "search", each, 1) != choice(game, "search", each, 2) for each in moments(game, 12))
