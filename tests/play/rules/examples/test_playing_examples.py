import pickle
from textwrap import dedent, indent

import pytest

from generator.base.diagnostics import Report
from generator.play.engine.checking_examples import checked_examples
from generator.play.rules.examples.example import Example
from generator.play.rules.examples.playing import play_example
from tests.play.rules.made import CARDS, loaded, with_steps

TRICKS = """
- deal 2 cards from the deck to each player's hand
- repeat 2 times:
    - each player in turn:
        - choose a card from your hand to play as played:
            - if you can, suit == the suit of the first card of the discard
        - move played to the discard
    - let best be the card in the discard with highest rank
    - give the turn to the owner of best
    - move the discard to your won
"""
DICE = """
- take turns:
    - repeat:
        - roll a die as pips
        - if pips == 1: end the turn
        - add pips to the pot
        - if the pot > 20: end the game, won by you
        - choose one:
            - roll again
            - bank: [add the pot to your score, set the pot to 0, end the turn]
"""
DOORS = """
- take turns:
    - move the discard to the deck
    - shuffle the deck
    - move 2 cards from the deck to your won
"""
BIDS = """
- deal 2 cards from the deck to each player's hand
- repeat 2 times:
    - each player at once:
        - choose a card from your hand to bid as bid
        - move bid to your won
    - add 1 to the pot
"""
HANDS = "player 1's hand: [Ace, Six], player 2's hand: [Two, Four], player 3's hand: [Three, Pebble]"


def checked(steps, example, more="", **options):
    top = "examples:\n  - id: one\n    title: One\n" + indent(dedent(example).strip(), "    ")
    game, report = loaded(with_steps(steps, more), top=top, **options)
    played = checked_examples(game, report).get("one")
    return played, [each for each in report if each.severity != "note"]


def told(steps, example, **options):
    played, faults = checked(steps, example, **options)
    assert faults == []
    return played.caption


def test_forced_moves_need_no_writing_and_it_stops_at_the_end_of_the_trick():
    example = f"""
    start: {{{HANDS}}}
    decisions: [PLAY the ace]
    expect: {{player 3's won: [Three, Ace, Two], discard: [], player 1's hand: 1, turn: player 3, winners: []}}
    """
    assert "Six" not in told(TRICKS, example)


def test_forced_moves_may_be_written_and_any_player_may_start():
    example = f"""
    start: {{{HANDS}, turn: player 2}}
    decisions: [play two, play three, player 1: play ace]
    expect: {{player 3's won: 3}}
    """
    assert told(TRICKS, example).startswith("Player 2 plays")


@pytest.mark.parametrize(
    "example",
    [
        "start: {pot: 3}\nrolls: [4, 5]\ndecisions: [roll again, bank]\nexpect: {player 1's score: 12, turn: 2}",
        "rolls: [4]\nexpect: {pot: 4, turn: player 1}",
        "rolls: [4]\ndecisions: [roll again]\nexpect: {pot: 4, turn: player 1}",
        "rolls: [1, 1]\nexpect: {turn: player 3}",
        "start: {pot: 19, turn: player 2}\nrolls: [2]\nexpect: {winners: [player 2]}",
        "from: ending\nstart: {player 3's score: 5}\nexpect: {winners: player 3}",
    ],
)
def test_dice_fall_as_written(example):
    assert "Player" in told(DICE, example)


def test_a_written_deck_survives_a_shuffle_and_with_no_decisions_one_turn_is_played():
    example = """
    start: {deck: [Six, Pebble, Two], discard: [Ace, 2 Pebbles]}
    expect: {player 1's won: [Six, Pebble], player 2's won: [], deck: [Two]}
    """
    assert "Player 2" not in told(DOORS, example)


@pytest.mark.parametrize(
    "decisions", ["[bid six, bid two, bid pebble]", "[player 3: bid pebble, player 1: bid six, player 2: bid two]"]
)
def test_choices_made_at_once(decisions):
    example = f"start: {{{HANDS}}}\ndecisions: {decisions}\nexpect: {{player 1's won: [Six], pot: 1}}"
    assert "Ace" not in told(BIDS, example)


def test_the_next_players_turn_is_not_half_played():
    steps = "- each player in turn:\n  - move a card from the deck to your won\n  - choose one: [stay, go]"
    assert "Player 2" not in told(steps, "decisions: [stay]\nexpect: {player 2's won: [], turn: player 2}")


def test_it_can_start_from_a_later_step():
    example = "from: each player in turn\nstart: {player 1's hand: [Six, Ace]}\ndecisions: [play six]"
    assert told(BIDS + TRICKS.replace("deal 2", "deal 0"), example + "\nexpect: {pot: 2}", players=1)


def test_no_card_is_lost_and_other_hands_keep_their_size():
    rules = loaded(with_steps(TRICKS))[0].setup
    played = play_example(rules, Example(id="a", title="A", players=3, start={"player 1's hand": ["Two", "Three"]}))
    table, piles = played.before.program.table, played.before.piles
    assert [len(piles[pile]) for pile in table.pile_at["hand"][:3]] == [2, 2, 2]
    assert sorted(kind for pile in piles for kind in pile) == table.kind_of


def test_a_name_may_hold_a_comma():
    cards = CARDS.replace("Six", '"Run, Run"')
    start = """start: {player 1's hand: ["Run, Run", Ace]}\n"""
    assert "Run, Run" in told(TRICKS, start + "decisions:\n  - play Run, Run", cards=cards)
    (fault,) = checked(TRICKS, start + "decisions: [play Run, Run]", cards=cards)[1]
    assert "quotation marks" in fault.message


@pytest.mark.parametrize(
    ("steps", "example", "code", "line", "words"),
    [
        (TRICKS, "start:\n  player 1's hnad: [Ace]", "unknown-name", 2, "Did you mean 'player 1's hand'"),
        (TRICKS, "start:\n  hand: [Ace]", "unknown-name", 2, "Say whose"),
        (TRICKS, "players: 9", "bad-figure", 1, "Write 3"),
        (TRICKS, "from: each playr", "unknown-name", 1, "each player in turn"),
        (TRICKS, "start:\n  deck:\n  - Ace\n  - Pebbel", "example-illegal", 4, "Did you mean 'Pebble'"),
        (TRICKS, "start:\n  deck: [4 Pebble]", "example-illegal", 2, "than the 3"),
        (TRICKS, "start:\n  pot: lots", "example-illegal", 2, "holds a number"),
        (TRICKS, f"start: {{{HANDS}}}\ndecisions:\n- play aec", "example-illegal", 3, "Did you mean 'play ace'"),
        (BIDS, f"start: {{{HANDS}}}\ndecisions: [bid ace]", "example-illegal", 2, "Player 2 has a decision"),
        (DICE, "rolls:\n- 7", "example-illegal", 2, "can't show 7"),
        (DICE, "rolls: [3]\ndecisions: [roll again, bank]", "example-illegal", 1, "Add what it shows"),
        (DICE, "rolls: [3]\nexpect:\n  pot: 4", "example-differs", 3, "The pot ends as 3"),
        (DOORS, "expect:\n  winners: [1]", "example-differs", 2, "isn't over"),
        (DOORS, "expect:\n  player 1's won:", "example-differs", 1, "holds the Ace"),
    ],
)
def test_a_fault_comes_at_its_line(steps, example, code, line, words):
    (fault,) = checked(steps, example)[1]
    assert (fault.code, fault.line - 5) == (code, line)
    assert words in f"{fault.message} {fault.hint}"


def test_rules_with_examples_can_be_sent_to_another_process():
    game, _ = loaded(with_steps(DICE), top="examples: [{id: a, title: A, rolls: [3], start: {pot: 2}}]")
    assert pickle.loads(pickle.dumps(game.setup)).examples == game.setup.examples
    assert list(checked_examples(game, Report())) == ["a"]
