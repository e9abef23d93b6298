"""The rulebook's pictures of a game that has nothing but its rules and examples."""

from textwrap import indent

import pytest

from generator.base.diagnostics import Report
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import texts_in
from generator.kit.composing import compose_loaded
from generator.play.loading import load, translated
from generator.play.rules.figures.moments import moments_of
from generator.rulebook.figures import Easel
from tests.play.rules.examples.test_playing_examples import DICE, HANDS, TRICKS
from tests.play.rules.made import CARDS, with_steps

TRICK = f"start: {{{HANDS}}}, decisions: [play ace]"
RACE = "- take turns: [roll 2 dice as pips, move your pawn forward pips spaces]"
PAWNS = "pawns: {pawn: {each: player, track: spaces}}"


def words_in(drawing):
    return [text.words for text in texts_in([drawing])]


def drawn(folder, steps, example, more="", players=3, language=""):
    spaces = "spaces: {combine: {number: [1..40]}, defaults: {name: 'Space {{ number }}', copies: 0}}"
    (folder / "cards.csv").write_text(CARDS, encoding="utf-8")
    (folder / "game.yaml").write_text(
        f"title: Trial\nplayers: {{min: {players}, max: {players}}}\nsets: {{cards: {{items: cards.csv}}, {spaces}}}\n"
        f"examples: [{{id: a, title: A, {example}}}]\nplay:\n{indent(with_steps(steps, more), '  ')}",
        encoding="utf-8",
    )
    report = Report()
    loaded = load(folder, (), report)
    if language:
        (folder / "languages").mkdir()
        (folder / "languages" / "de.yaml").write_text(language, encoding="utf-8")
        loaded = translated(loaded, (), "de", report)
    composed = compose_loaded(loaded, report)
    assert not report.has_errors, list(report)
    (played,) = loaded.examples
    assert played.stopped is None
    return loaded.engine.figures(loaded.game, loaded.setup, Easel(composed.studio, composed.parts)), played


def words(figure):
    assert Box(0, 0, *figure.size).contains(figure.drawing.bounds, slack=0.3)
    assert figure.size.width <= 85
    return " ".join(words_in(figure.drawing))


def test_a_trick_is_drawn_in_three_rows_with_only_the_piles_that_matter(tmp_path):
    figures, played = drawn(tmp_path, TRICKS, TRICK)
    shown = words(figures.example(played))
    assert len(moments_of(played)[0]) == 3
    assert [shown.count(word) for word in ("Ace", "Six", "Discard", "Won", "Deck", "plays")] == [3, 1, 1, 1, 0, 1]


def test_dice_counters_and_the_winner(tmp_path):
    figures, played = drawn(tmp_path, DICE, "start: {pot: 12}, rolls: [4, 5], decisions: [roll again]")
    assert words(figures.example(played)) == "Player 1 roll again Pot 12 16 21 Player 1 wins"


def test_only_the_stretch_of_track_that_is_crossed(tmp_path):
    figures, played = drawn(tmp_path, RACE, """start: {"player 1's pawn": 19}, rolls: [1, 2]""", PAWNS)
    shown = " ".join(words_in(figures.example(played).drawing))
    assert "Space 19" in shown
    assert "Space 22" in shown
    assert "Space 40" not in shown
    assert "Space 40" in words(figures.named["set-up"]())


@pytest.mark.parametrize("players", [1, 2, 3, 5, 8])
def test_the_set_up_seats_everyone_and_keeps_hands_face_down(tmp_path, players):
    figures, _ = drawn(tmp_path, TRICKS.replace("deal 2", "deal 1"), "", players=players)
    figure = figures.named["set-up"]()
    assert words(figure).count("Player") == players
    assert "Pebble" not in words(figure)
    assert figure.caption.startswith(f"Ready for {players} player")


def test_labels_and_captions_are_in_the_kits_language(tmp_path):
    figures, played = drawn(tmp_path, TRICKS, TRICK, language="phrases: {discard: Ablage, play: ausspielen}")
    assert "Ablage" in words(figures.example(played))
    assert "Person 1" in figures.caption(played)
    assert "Player" not in figures.caption(played) + words(figures.named["set-up"]())


def test_one_players_deeds_make_one_sentence(tmp_path):
    figures, played = drawn(tmp_path, RACE, "rolls: [1, 2]", PAWNS)
    assert figures.caption(played) == played.caption
    steps = "- take turns: [move a card from the deck to your hand, move a card from the deck to the discard]"
    assert drawn(tmp_path, steps, "")[1].caption.count("Player 1") == 1
