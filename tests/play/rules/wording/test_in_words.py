import re
from pathlib import Path

import pytest

from generator.base.diagnostics import Report
from generator.play.loading import load
from generator.play.rules.wording.book import sections
from tests.play.rules.made import loaded, with_steps

STARTERS = sorted(path.parent for path in (Path(__file__).parents[4] / "templates/starters").glob("*/play.yaml"))
GAME = """
players: {min: 2, max: 2}
rules: {cards: 2}
sets:
  cards:
    defaults: {text: "{{ effect | in_words }} {{ when | in_words }} {{ then | in_words }}"}
    items:
      - {name: Study, effect: draw rules.cards cards; add the cost of this card to your score, cost: 1, copies: 9}
      - {name: Mill, when: "your turn starts, while in your hand", then: draw 1 cards}
play:
  piles:
    deck: {starts_with: cards, seen_by: nobody}
    hand: {each: player, seen_by: owner}
  counters: {score: {each: player}}
  verbs:
    draw N cards: move N cards from the deck to your hand if you can
  steps:
    - shuffle the deck
    - take turns until count(deck) == 0:
        - draw 1 cards
        - you may choose a card from your hand to play as played: do the effect of played
  winner: highest score
"""
IN_A_LAYOUT = GAME.replace("defaults: {text:", "front: own\n    defaults: {unused:").replace(
    '"{{ effect | in_words }} {{ when | in_words }} {{ then | in_words }}"', '""'
)
LAYOUT = {"layouts/own.yaml": 'draw:\n  rule:\n    text: "{{ effect | in_words }}"\n'}


def flat(lines):
    return [text for line in lines for text in (line.text, *flat(line.under))]


def texts(folder, *settings):
    report = Report()
    game = load(folder, settings, report).game
    assert not report.has_errors, list(report)
    return [item.fields["text"].strip() for item in game.sets["cards"].items]


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("- move rules.n - 1 cards from deck to your hand", "Move 2 cards from the deck to your hand."),
        ("- if count(deck) == 0: add 1 to the pot", "If the deck is empty, add 1 to the pot."),
        (
            '- if count(discard, name == "Ace") >= rules.n: end the game',
            "If there are at least 3 Ace cards in the discard, the game ends.",
        ),
        (
            "- if not (the pot < 2 and any(deck)): end the game",
            "If the pot is at least 2 or the deck is empty, the game ends.",
        ),
        ("- set the pot to (the pot + 1) * 2", "Set the pot to (the pot plus 1) times 2."),
        ("- set the pot to sum(your hand, rank)", "Set the pot to the total rank of the cards in your hand."),
        (
            "- choose a rival to rob as x; move a card from x's hand to your hand",
            "Choose a rival to rob. Move a card from the chosen player’s hand to your hand.",
        ),
        (
            "- choose a rival as giver; choose a rival as taker; swap giver's hand with taker's hand",
            "Choose a rival (call this the giver). Choose a rival. "
            "Swap the giver’s hand with the chosen player’s hand.",
        ),
        (
            "- if any(players, their score >= 9): end the game",
            "If there is a player whose score is at least 9, the game ends.",
        ),
        (
            "- give the turn to player 2\n- add 1 to your score",
            "Player 2 will play next, and is “you” in what follows. Add 1 to your score.",
        ),
        ("- if rules.n > 5: end the game\n- otherwise: add 1 to the pot", "Add 1 to the pot."),
        ("- if rules.n == 3 and the pot > 1: end the game", "If the pot is more than 1, the game ends."),
        ("- you may roll 2 dice as pips\n- measure luck as pips", "You may roll 2 dice."),
    ],
)
def test_a_step_reads_as_a_sentence(steps, words):
    game, report = loaded(with_steps(steps), top="rules: {n: 3}")
    assert not report.has_errors, list(report)
    assert " ".join(flat(sections(game.game, game.setup)["set-up"])) == words


@pytest.mark.parametrize("folder", STARTERS, ids=lambda folder: folder.name)
def test_no_formula_is_left_in_a_starters_rules(folder):
    game = load(folder, (), Report())
    words = [text for lines in sections(game.game, game.setup).values() for text in flat(lines)]
    assert len(words) > 8
    assert [text for text in words if re.search(r'[=<>_*"\[]|\w\(|rules\.|the the|None', text)] == []


def test_a_card_quotes_its_effect_and_follows_a_setting(write_game):
    study, mill = texts(write_game(GAME))
    assert study == "Draw 2 cards. Add the cost of this card to your score."
    assert mill == "At the start of your turn, while this is in your hand: Draw 1 card."
    assert texts(write_game(GAME), "rules.cards=4")[0].startswith("Draw 4 cards.")


def test_an_effect_that_cannot_be_read_stops_the_build(cheesepress, write_game):
    ran = cheesepress("build", write_game(GAME.replace("then: draw", "then: drew")))
    assert ran.status == 1 and "Did you mean 'draw'" in ran.err


def test_in_words_needs_rules(cheesepress, write_game):
    ran = cheesepress("build", write_game(GAME.partition("play:")[0]))
    assert ran.status == 1 and "the game needs rules" in ran.err


@pytest.mark.parametrize(("game", "files"), [(GAME, {}), (IN_A_LAYOUT, LAYOUT)], ids=["field", "layout"])
def test_each_sentence_is_translated_or_reported(game, files, cheesepress, write_game):
    phrases = 'phrases:\n  "Draw 2 cards.": "Ziehe 2 Karten."\n'
    folder = write_game(game, {**files, "languages/de.yaml": phrases})
    ran = cheesepress("build", folder, "--all-messages", "--language", "de")
    assert ran.status == 0 and "'Add the cost of this card" in ran.err and "'Draw 2 cards.'" not in ran.err, ran.err
    assert "Ziehe 2 Karten." in printed_words("output")
    assert (
        "'Draw 3 cards.'"
        in cheesepress("build", folder, "--all-messages", "--language", "de", "--set", "rules.cards=3").err
    )
    cheesepress("translate", folder, "de")
    assert "Add the cost of this card to your score." in (folder / "languages/de.yaml").read_text(encoding="utf-8")


def printed_words(folder):
    import pypdfium2

    pages = [page for path in Path(folder).rglob("*.pdf") for page in pypdfium2.PdfDocument(path.read_bytes())]
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def test_a_game_with_no_rulebook_gets_one_from_its_rules(cheesepress, write_game):
    ran = cheesepress("rulebook", write_game(GAME))
    assert ran.status == 0 and "warning" not in ran.err, ran.err
    words = printed_words("output")
    for sentence in ("highest score at the end wins.", "Shuffle the deck.", "Take turns until the deck is empty."):
        assert sentence in words


def test_a_rulebook_quotes_a_section(cheesepress, write_game):
    assert cheesepress("rulebook", write_game(GAME, {"rulebook.md": '{{ rules_in_words("set-up") }}'})).status == 0
    assert "Shuffle the deck." in (words := printed_words("output")) and "Take turns" not in words
    ran = cheesepress("rulebook", write_game(GAME, {"rulebook.md": '{{ rules_in_words("setup") }}'}))
    assert ran.status == 1 and "set-up" in ran.err


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("each rival: subtract 2 from your score", "Each rival: subtract 2 from their score."),
        ("if the pot > 1: add 1 to your score", "If the pot is more than 1, add 1 to your score."),
    ],
)
def test_what_others_do_is_not_worded_as_the_readers_own(step, words):
    game, _ = loaded(with_steps(f"- {step}"))
    assert words in [text for lines in sections(game.game, game.setup).values() for text in flat(lines)]


def test_the_goal_says_that_those_who_are_out_cannot_win():
    game, _ = loaded(with_steps("- knock out you"))
    assert "Only those who are still in are compared." in flat(sections(game.game, game.setup)["goal"])
