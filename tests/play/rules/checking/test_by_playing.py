import json
import shlex
from textwrap import dedent, indent

import pytest

from generator.play.rules.checking import playtests
from tests.play.rules.made import CARDS, with_steps

SETS = """\
sets:
  cards: {items: cards.csv}
"""
DEAL = "- shuffle the deck\n- deal rules.hand cards from the deck to each player's hand\n"


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setattr(playtests, "MOST_GAMES", 20)
    monkeypatch.setattr(playtests, "MOST_SEARCHES", 60)
    monkeypatch.setattr("generator.base.limits.PASSES_OF_A_LOOP", 300)


@pytest.fixture
def game(write_game):
    def write(play, cards=CARDS, sets=SETS):
        top = f"players: {{min: 2, max: 3}}\nrules: {{hand: 2}}\n{dedent(sets)}"
        return write_game(f"{top}play:\n{indent(dedent(play), '  ')}", {"cards.csv": cards})

    return write


@pytest.fixture
def check(cheesepress):
    def run(folder, *options):
        said = json.loads(cheesepress("check", folder, "--json", *options).out)
        return [each for each in said if each["code"] != "unread-field"]

    return run


def replayed(cheesepress, said):
    words = shlex.split(said["hint"].partition("run: ")[2])
    assert words[:2] == ["cheesepress", "replay"] and "random" in words
    return cheesepress(*words[1:]).out


def test_a_pile_that_runs_out_comes_with_the_replay_that_shows_it(cheesepress, game, check):
    folder = game(with_steps(DEAL))
    assert check(folder) == []
    (said,) = check(folder, "--set", "rules.hand=3")
    assert (said["severity"], said["code"], said["message"][:15]) == ("error", "pile-runs-out", "With 3 players:")
    assert "runs out" in replayed(cheesepress, said)


def test_a_player_with_no_legal_move(cheesepress, game, check):
    (said,) = check(game(with_steps(DEAL + "- choose a card from your hand as one where rank > 1")))
    assert (said["severity"], said["code"]) == ("error", "no-legal-move")
    assert "no legal move" in replayed(cheesepress, said)


@pytest.mark.parametrize(("steps", "code"), [("repeat", "endless"), ("take turns", "games-stall")])
def test_a_game_that_does_not_end_is_said_once(cheesepress, game, check, steps, code):
    (said,) = check(game(with_steps(f"- {steps}: add 1 to the pot", "stalls_after: 50")))
    assert (said["severity"], said["code"]) == ("error", code)
    assert "stalled" in replayed(cheesepress, said)


def test_a_game_that_sometimes_stalls_is_a_warning(cheesepress, game, check):
    (said,) = check(game(with_steps("- take turns: you may end the game", "stalls_after: 2")))
    assert (said["severity"], said["code"]) == ("warning", "games-stall")
    assert "stalled" in replayed(cheesepress, said)


COINS = SETS + "  coins: {kind: token, items: [{name: One, copies: 3}, {name: Five, value: 5}]}\n"


def test_too_few_tokens_for_a_counter(game, check):
    play = with_steps("- each player: add rules.hand to your score").replace("score: {", "score: {tokens: coins, ")
    assert check(game(play, sets=COINS)) == []
    (said,) = check(game(play, sets=COINS), "--set", "rules.hand=3")
    assert (said["code"], "needs 9, and 'coins' comes to 8" in said["message"]) == ("too-few-tokens", True)


def test_too_few_tokens_in_a_pile(game, check):
    play = with_steps("- each player: move 2 tokens from the bank to your won")
    play = play.replace("piles:", "piles:\n  bank: {starts_with: coins, seen_by: everyone}")
    assert [each["code"] for each in check(game(play, sets=COINS))] == ["too-few-tokens"]


@pytest.mark.parametrize(
    ("steps", "severity"),
    [
        ("- end the game\n- add 2 to the pot", "warning"),
        ("- add 1 to the pot\n- if the pot > 100: add 2 to the pot", "warning"),
        ("- if count(discard) > 0: add 2 to the pot", "note"),
    ],
)
def test_a_step_never_reached(cheesepress, game, check, steps, severity):
    (said,) = check(game(with_steps(steps)))
    assert (said["severity"], said["code"], said["message"][:18]) == (severity, "never-reached", "`add 2 to the pot`")
    assert "Won by" in replayed(cheesepress, said)


def test_what_only_a_stubborn_player_reaches_or_a_figure_switches_off_is_no_fault(game, check):
    steps = """
        - repeat 25 times: you may add 1 to the pot
        - if the pot >= 24: add 1 to your score
        - if rules.hand > 5: add 1 to your score
    """
    assert check(game(with_steps(steps))) == []


@pytest.mark.parametrize(("cost", "cause"), [(99, "never went above 3"), ("", "its blank cost")])
def test_a_card_that_can_never_be_played(game, check, cost, cause):
    cards = f"name,kind,cost,copies\nHut,house,1,3\nPalace,house,{cost},2\nCurse,junk,0,2\n"
    choice = '- choose a card from your hand as one where kind == "house" and cost <= the pot if you can'
    (said,) = check(game(with_steps(f"{DEAL}- set the pot to 3\n{choice}"), cards))
    assert (said["severity"], said["code"], said["line"]) == ("warning", "never-played", 3) and cause in said["message"]


def test_an_effect_that_no_choice_allows(game, check):
    cards = "name,kind,effect,copies\nHut,house,add 1 to the pot,5\nMill,farm,add 2 to the pot,2\n"
    choice = '- choose a card from your hand as one where kind == "house" if you can\n- do the effect of one'
    (said,) = check(game(with_steps(DEAL + choice), cards))
    assert (said["severity"], said["code"], said["line"]) == ("warning", "never-played", 3)


def test_simulate_gives_no_figures_from_broken_rules(cheesepress, game):
    simulate = ("simulate", game(with_steps(DEAL)), "--bots", "random", "--games", 10, "--no-skill", "--seed", 4)
    assert cheesepress(*simulate)[0] == 0
    status, out, err = cheesepress(*simulate, "--vs", "rules.hand=3")
    assert (status, "%" in out) == (1, False)
    assert "--seed 4 --set rules.hand=3" in " ".join((out + err).split())


TWO_DECKS = """\
sets:
  cards: {items: cards.csv}
  events: {size: 50x70, items: [{name: Storm, copies: 2}, {name: Calm}]}
"""


@pytest.mark.parametrize(("last", "codes"), [("", []), ("- move fate to deck\n- shuffle deck", ["sizes-differ"])])
def test_cards_must_match_only_if_they_are_shuffled_together(game, check, last, codes):
    steps = f"{DEAL}- shuffle fate\n- move a card from fate to your hand\n{last}"
    play = with_steps(steps).replace("piles:", "piles:\n  fate: {starts_with: events, seen_by: nobody}")
    assert [each["code"] for each in check(game(play, sets=TWO_DECKS))] == codes


@pytest.mark.parametrize(("last", "codes"), [("", set()), ("\n- move your own to deck", {"backs-differ"})])
def test_players_own_decks_may_have_their_own_backs(write_game, check, last, codes):
    folder = write_game(
        """
        players: {min: 2, max: 2}
        sides: [red, blue]
        sets:
          cards: {for_each: {side: sides}, back: back, items: [{name: A}, {name: B}]}
        include: [play.yaml]
        """,
        {
            "layouts/back.yaml": "draw: {name: {text: '{{ side }}'}}",
            "play.yaml": "play:\n  piles:\n    own: {each: player, starts_with: cards, seen_by: nobody}\n"
            "    deck: {seen_by: nobody}\n  winner: highest seat of you\n  steps:\n  - each player:\n"
            + indent(f"- shuffle your own{last}", "    ")
            + "\n  - shuffle deck",
        },
    )
    assert {each["code"] for each in check(folder)} == codes


def test_odds_count_only_the_cards_in_play(cheesepress, game):
    steps = '- if player count == 2: move the cards in the deck where name == "Pebble" to the box\n'
    folder = game(with_steps(f"{steps}- shuffle the deck\n- move a card from the deck to the box"))
    asked = ("odds", folder, "cards", "--where", "name == 'Ace'", "--draw", 1, "--players")
    assert ("20" in cheesepress(*asked, 2).out, "12.5" in cheesepress(*asked, 3).out) == (True, True)


def test_no_bot_learns_rules_that_break_at_once(cheesepress, game):
    status, out, err = cheesepress("simulate", game(with_steps("- repeat: add 1 to the pot")), "--games", 10)
    assert (status, "--bots random" in " ".join((out + err).split())) == (1, True)
