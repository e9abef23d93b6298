"""What a saved game of a game with rules notices."""

import pytest

from generator.play.saved_games import rules_of
from tests.play.rules.made import loaded

PLAY = """\
piles:
  deck: {starts_with: cards, seen_by: nobody}
  hand: {each: player, seen_by: owner}
counters:
  score: {each: player}
steps:
  - shuffle the deck
  - say "Good luck!"
  - deal rules.dealt from the deck to each player's hand
  - each player:
      - set your score to sum(your hand, rank) + values.bonus + count(your hand, suit == 'A')
      - do the effect of the card in your hand
winner: highest score
needs:
  - {that: rules.dealt > 0, message: Deal something.}
"""
CARDS = "name,suit,rank,copies,text,effect\nAce,A,1,2,Low,add 1 to your score\nSix,The,6,2,High,\n"
TOP = "rules: {dealt: 1, motto: Onward}\nvalues: {bonus: 2, ink: red}"


def sums(old="", new=""):
    assert old in PLAY + CARDS + TOP
    play, cards, top = (text.replace(old, new) for text in (PLAY, CARDS, TOP))
    game, report = loaded(play, cards, top=top)
    assert not report.has_errors, list(report)
    return rules_of(game)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("shuffle the deck", "Shuffle  deck.  # well"),
        ("player's", "player’s"),
        ("Good luck!", "Off we go."),
        ("Deal something.", "Deal a card."),
        ("{starts_with: cards, seen_by: nobody}", "{seen_by: nobody, starts_with: cards}"),
        ("Onward", "Upward"),
        ("ink: red", "ink: blue"),
        ("Low", "Lowest"),
        ("Ace", "One"),
        ("add 1 to your score", "Add 1 to your score."),
    ],
)
def test_wording_and_looks_change_nothing(old, new):
    assert sums(old, new) == sums()


@pytest.mark.parametrize(
    ("old", "new", "part"),
    [
        ("highest", "lowest", "play"),
        ("  - shuffle the deck\n", "", "play"),
        ("seen_by: owner", "seen_by: everyone", "play"),
        ("'A'", "'The'", "play"),
        ("+ values", "- values", "play"),
        ("dealt: 1", "dealt: 2", "rules.dealt"),
        ("bonus: 2", "bonus: 3", "values.bonus"),
        ("6,2", "6,3", "sets.cards"),
        ("6,2", "5,2", "sets.cards"),
        ("add 1", "add 2", "sets.cards"),
    ],
)
def test_a_change_to_the_play_is_noticed_and_named(old, new, part):
    assert [name for name, checksum in sums(old, new).items() if checksum != sums()[name]] == [part]


def test_the_checksums_are_those_that_saved_games_hold():
    """If this fails, stored games would be refused. Raise the file's format, and keep the old way for old files."""
    assert sums() == {
        "play": "c37344c7c7f94dc3",
        "rules.dealt": "391552c099c101b1",
        "values.bonus": "cc11310c456c3690",
        "sets.cards": "5b33823d2b019012",
    }
