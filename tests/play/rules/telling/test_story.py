from dataclasses import replace

import pytest

from generator.base.language.phrasebook import Language
from generator.play.playout import Match, tell_game
from generator.play.rules.running.table import NOBODY
from generator.play.rules.telling import english
from generator.play.rules.telling.names import Names
from generator.play.rules.telling.story import tell
from tests.play.rules.made import Table, loaded, played, with_steps

TRICKS = """\
- deal 2 cards from the deck to each player's hand
- repeat 2 times:
    - each player in turn:
        - choose a card from your hand to play as played
        - move played to the discard
    - move the discard to your won
- add 2 to your score
"""


def told(table, you=NOBODY, **more):
    state = table.state
    lines = tell(Names(state.program, you=you, **more), state.account(you), state.scores)
    return [f"# {line.text}" if line.is_heading else line.text for line in lines]


def test_a_trick_is_one_round_and_a_choice_and_its_move_are_one_sentence():
    table = played(TRICKS).take("play ace", "play two", "play three", "play four", "play six", "play pebble")
    assert told(table, 1, seats=["Ada"]) == [
        "Each player is dealt 2 cards.",
        "You get the Two and the Six.",
        "# Round 1",
        "Ada plays the Ace.",
        "You play the Two.",
        "Player 3 plays the Three.",
        "Ada takes the discard.",
        "# Round 2",
        "Ada plays the Four.",
        "You play the Six.",
        "Player 3 plays a Pebble.",
        "Ada takes the discard.",
        "Ada’s score is now 2.",
        "# The end",
        "Final scores: 2 for Ada, 0 for you and 0 for Player 3.",
        "Ada wins.",
    ]


def test_several_cards_chosen_at_once_are_told_together_and_only_to_those_who_saw_them():
    steps = """\
    - deal 2 cards from the deck to each player's hand
    - each player at once:
        - choose 2 cards from your hand to bury as buried
        - move buried to the deck
    """
    table = played(steps, players=2).take("bury ace", "bury two", "bury three", "bury four")
    assert told(table, 0)[2:4] == ["You bury the Ace and the Three.", "Player 2 buries 2 cards."]


def test_a_move_of_other_cards_than_those_chosen_is_told_by_itself():
    steps = """\
    - move 2 cards from the deck to your hand
    - for you:
        - choose a card from your hand to keep as kept
        - move a card from your hand to the deck
    """
    assert told(played(steps).take("keep ace"), 1)[1:3] == [
        "Player 1 keeps a card.",
        "Player 1 moves a card from their hand to the deck.",
    ]


def test_a_reaction_is_told_and_a_pass_for_want_of_one_is_not():
    cards = 'name,when,then\nFence,"an attack, while in your hand",cancel the attack\nRock,,\n'
    steps = """\
    - deal a card from the deck to each player's hand
    - each player:
        - announce an attack: subtract 1 from your score
    """
    table = played(steps, cards=cards, players=2).take("react with fence", "pass", "pass")
    assert told(table, 1)[2:7] == [
        "Player 1 faces an attack.",
        "Player 1 reacts with the Fence.",
        "That cancels the attack.",
        "You face an attack.",
        "Your score is now -1.",
    ]


def test_a_counter_that_stays_is_left_out_and_a_fault_has_its_line():
    lines = told(played("- set the pot to 0\n- move 9 cards from the deck to the box"))
    assert lines[0].startswith("The rules go wrong at ")
    assert "game.yaml:18: 'the deck' runs out" in lines[0].replace("'deck'", "'the deck'")


def test_it_is_told_in_the_language_of_the_kit_with_the_designers_words_translated():
    game = loaded(with_steps(TRICKS))[0].game
    german = replace(game, language=Language("de", {"play": "ausspielen", "discard": "Stich"}, game.language))
    table = Table(with_steps(TRICKS)).take("play ace", "play two", "play three")
    assert told(table, game=german)[-3:-1] == ["Person 3 wählt Three: ausspielen.", "Person 1 nimmt alles aus „Stich“."]


def test_a_replay_tells_every_secret():
    game = loaded(with_steps(TRICKS))[0]
    lines = list(tell_game(game.engine.play, game.setup, Match.of(game.engine.play, 3, ["random"], 1), 1))
    assert "Player 3 gets the Three and a Pebble." in lines


@pytest.mark.parametrize(
    ("verb", "said"), [("pass", "passes"), ("bury", "buries"), ("play", "plays"), ("go to", "goes to")]
)
def test_a_designers_verb_goes_with_a_name(verb, said):
    assert english.third_person(verb) == said


def test_what_a_person_would_say_once_is_said_once():
    steps = """\
    - deal a card from the deck to each player's won
    - for you:
        - choose a number from 1 to 3 to score as n
        - set your score to n
    """
    table = played(steps, cards="name,copies\nGem,3\n").take("score 2")
    assert told(table)[:2] == ["Each player is dealt a Gem.", "Player 1 scores 2."]
    assert told(table)[2].startswith("Final scores")


def test_what_is_repeated_within_a_round_is_part_of_it():
    steps = """\
    - repeat 2 times:
        - repeat 2 times:
            - each player in turn: add 1 to your score
        - each player in turn: add 1 to the pot
    """
    assert [line for line in told(played(steps)) if line.startswith("# Round")] == ["# Round 1", "# Round 2"]


@pytest.mark.parametrize(
    ("cards", "use"),
    [
        ("name,effect,copies\nBell,rest,3\n", "do the effect of the top card of your won"),
        ('name,when,then,copies\nBell,"a peal, while in your won",rest,3\n', "announce a peal"),
    ],
)
def test_a_card_that_uses_a_rounds_first_verb_starts_no_round(cards, use):
    steps = f"""\
    - deal a card from the deck to each player's won
    - repeat 2 times:
        - each player at once: rest
        - add 1 to the pot
        - each player in turn: {use}
    """
    table = played(steps, "verbs: {rest: add 1 to your score}", cards=cards)
    assert [line for line in told(table) if line.startswith("# Round")] == ["# Round 1", "# Round 2"]


def test_only_one_who_was_out_is_back_in():
    lines = told(played("- knock out the next player\n- bring back players\n- bring back everyone"))
    assert [line for line in lines if "back in" in line] == ["Player 2 is back in."]


def test_a_card_is_turned_up_and_a_pass_says_on_what():
    steps = """\
    - for you: move the top of the deck to the discard
    - each player in turn:
        - you may:
            - choose a card from the discard to buy as bought
            - move bought to your won
    """
    lines = told(played(steps).take("pass", "pass"))
    assert lines[:2] == ["Player 1 turns up the Ace for the discard.", "Player 1 chooses not to buy a card."]
