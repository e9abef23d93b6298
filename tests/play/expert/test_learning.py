"""How well it plays on a full budget is for tests/benchmarks/expert.py."""

import pytest

from generator.play.chance import Chance
from generator.play.expert.learner import Learner
from generator.play.expert.learning import learn
from generator.play.expert.policy import Policy
from generator.play.expert.survey import Survey
from generator.play.rules.compiling.program import program_for
from generator.play.rules.running.state import Playing
from tests.play.expert import kuhn
from tests.play.expert.matches import match, rules_of
from tests.play.rules.made import CARDS, loaded, with_steps


@pytest.fixture(autouse=True)
def short_survey(monkeypatch):
    monkeypatch.setattr("generator.play.expert.survey.DECISIONS", 300)
    monkeypatch.setattr("generator.play.expert.survey.SKETCHED_SAMPLES", 25)


def made(play, players=2, **options):
    game, report = loaded(play, players=players, **options)
    assert not report.has_errors, list(report)
    return program_for(game.setup, players)


def test_it_learns_pig():
    program = program_for(rules_of("pig"), 2)
    assert match(program, learn(program, 3_000_000), None, 200)[0] > 0.8


def test_the_sum_for_kuhn_poker_knows_perfect_and_random_play():
    jack, queen, king = kuhn.CARDS
    bets = {(card, played): float(card == king) for card in kuhn.CARDS for seat in kuhn.MOMENTS for played in seat}
    bets |= {(king, ()): 0, (queen, ("pass", "bet")): 1 / 3, (queen, ("bet",)): 1 / 3, (jack, ("pass",)): 1 / 3}
    assert kuhn.exploitable(bets) == pytest.approx(0)
    assert kuhn.exploitable(dict.fromkeys(bets, 0.5)) == pytest.approx(11 / 24)


def test_it_bluffs_at_kuhn_poker_and_no_reply_wins_more_hands():
    program = program_for(rules_of("kuhn"), 2)
    bets = kuhn.betting(program, learn(program, 700_000))
    assert bets[kuhn.JACK, ("pass",)] > 0.2
    assert kuhn.exploitable(bets, kuhn.win) < 0.02
    assert kuhn.exploitable(bets) < 0.34  # In chips, which the rules of this game don't ask it to save.


def test_the_same_rules_give_the_same_player_on_one_core_or_two(monkeypatch):
    monkeypatch.undo()  # The other process makes a whole survey.
    program = program_for(rules_of("one-more-door"), 2)
    first, second = (learn(program, 1_000_000, on_two_cores=two) for two in (False, True))
    assert first.progress.games > 100
    assert first.as_bytes() == second.as_bytes()


@pytest.mark.parametrize("name", ["deduction", "draft", "cheese-chase"])
def test_a_redealt_game_gives_the_same_chances(name):
    program, chance = program_for(rules_of(name), 3), Chance(1)
    learnt = learn(program, 1)
    policy, state, changed = Policy.from_bytes(program, learnt.as_bytes()), Playing(program, chance).run(), 0
    while not state.over and state.decisions < 12:
        seat, twin = state.player, state.copy(Chance(2))
        twin.redeal(seat, Chance(state.decisions))
        changed += twin.piles != state.piles
        real = learnt.chances(state.view(seat), learnt.memories.new(seat), state.actions)
        assert policy.chances(twin.view(seat), policy.memories.new(seat), twin.actions).tolist() == real.tolist()
        state.apply(chance.pick(state.actions))
    assert changed


def test_it_plays_alike_in_seats_that_are_alike():
    program = program_for(rules_of("goofspiel"), 2)
    policy, state = learn(program, 300_000), Playing(program, Chance(1)).run()
    while not state.over:
        chances = []
        for seat in range(2):
            chances.append(policy.chances(state.view(seat), policy.memories.new(seat), state.actions).tolist())
            state.apply(state.actions[len(state.actions) // 2])
        assert chances[0] == pytest.approx(chances[1], abs=1e-5)


NO_CARDS = "counters: {score: {each: player}, mood: {holds: word}, bag: {holds: list}}\nwinner: highest score\n"
ODD_GAMES = {
    "a thousand options": """
        - each player in turn:
            - choose a number from 1 to 1000 as pick
            - set your score to 0 - (pick - 700) * (pick - 700)
        """,
    "huge numbers, fractions and words": """
        - each player in turn:
            - choose a value from [0.5, -3, 999999999, "cat"] as pick
            - add pick to the bag
            - if pick == 0.5: add 999999999 to your score
        """,
    "a word that no card has": """
        - each player in turn:
            - choose a value from ["sulk", "smile", "frown"] as face
            - set the mood to face
            - choose a value from ["sulk", "smile", "frown"] as guess
            - if the mood == "smile" and guess == "frown": add 1 to your score
        """,
}


@pytest.mark.parametrize(
    ("name", "work", "least"), [*zip(ODD_GAMES, (3_000_000, 400_000, 400_000), (0.7, 0.85, 0.85), strict=True)]
)
def test_it_learns_odd_games(name, work, least):
    program = made(f"{NO_CARDS}steps:{ODD_GAMES[name]}")
    own, random, _ = match(program, learn(program, work), None, 30)
    assert own > least and random < 0.5


@pytest.mark.parametrize(("players", "teams"), [(1, ""), (2, ""), (4, "teams: [Red, Blue]\n")])
def test_it_learns_to_win_alone_and_together(players, teams):
    play = f"""{teams}counters: {{pot: }}
steps:
  - repeat 2 times:
      - each player in turn:
          - roll a die as pips
          - choose one:
              - high if pips > 0: [if pips > 3: add 1 to the pot]
              - low: [if pips <= 3: add 1 to the pot]
  - if the pot > player count * 1.5: end the game, won by everyone
  - end the game, won by nobody
"""
    program = made(play, players)
    policy = learn(program, 500_000)
    assert match(program, policy, policy, 40)[0] > 0.8


def test_a_game_with_no_decisions_costs_next_to_nothing():
    program = made(with_steps("- each player: add 1 to your score"))
    assert learn(program, 30_000_000).progress.games == 0
    assert Survey(program).bill.total < 100_000


def test_hundreds_of_kinds_keep_within_the_budget():
    cards = CARDS + "".join(f"Card {number},sun,{number},,1\n" for number in range(300))
    steps = """
        - shuffle the deck
        - deal 3 cards from the deck to each player's hand
        - each player in turn:
            - choose a card from your hand as played
            - add the rank of played to your score
        """
    program = made(with_steps(steps), cards=cards)
    learner = Learner(program, Survey(program), 1_500_000, 0)
    while (notes := learner.round()).done < 1:
        learner.agree([notes])
    assert match(program, learner.finished(), None, 100)[0] > 0.65
    assert learner.bill.total < 1_600_000


def test_experts_end_a_game_in_which_nobody_wants_to_move():
    steps = """
        - take turns:
            - choose one:
                - wait
                - give in:
                    - subtract 1 from your score
                    - end the game
        """
    program = made(with_steps(steps))
    policy = learn(program, 300_000)
    assert match(program, policy, policy, 10)[2] == 0
