import random

import pytest

from generator.app.commands.translate import translate
from generator.app.web.play.page import PlayPage
from generator.base.diagnostics import Report
from generator.kit.composing import compose_game
from tests.app.web.play.tables import Visitor

GAME = """\
title: Trial
players: {min: 2, max: 2}
sets:
  cards: {back: basic-back, items: [{name: Ace}, {name: Two}, {name: Three}, {name: Four}, {name: Six}]}
  spaces: {defaults: {copies: 0}, items: [{name: Start}, {name: Lane}, {name: Well}, {name: Home}]}
  board: {kind: board, size: 100 x 100, front: map, items: [{name: Map}]}
play:
  winner: highest pawn
  pawns: {pawn: {each: player, track: spaces, board: board}}
  piles:
    deck: {starts_with: cards, seen_by: nobody}
    hand: {each: player, seen_by: owner}
    discard: {seen_by: everyone}
  steps:
    - deal 2 cards from the deck to each player's hand
"""
BOARD = "draw: {space: {repeat: {each: sets.spaces}, columns: 2, shape: rect, fill: wheat}}"
IN_TURN = """\
    - take turns until count(your hand) == 0:
        - choose a card from your hand to play as played
        - move played to the discard
        - move your pawn forward 1 space
"""
AT_ONCE = """\
    - each player at once:
        - choose a card from your hand to bid as bid
        - move bid to the discard
"""
STEALING = """\
    - take turns until count(your hand) > 3:
        - choose a rival to rob as target
        - choose a card from target's hand to steal as loot
        - move loot to your hand
        - end the game
"""


@pytest.fixture
def folder(tmp_path):
    def write(steps=IN_TURN, board=BOARD, change=("", "")):
        (tmp_path / "layouts").mkdir(exist_ok=True)
        (tmp_path / "layouts" / "map.yaml").write_text(board, encoding="utf-8")
        (tmp_path / "game.yaml").write_text((GAME + steps).replace(*change), encoding="utf-8")
        return tmp_path

    return write


def seated(folder, seats=("", "random")):
    table = PlayPage(folder, (), {})
    table.refresh()
    visitor = Visitor(table, list(seats), 1)
    visitor.take_the_screen()
    return visitor


def row(visitor, title):
    return next(each for each in visitor.game["rows"] if each["title"].startswith(title))


def test_a_hand_is_clickable_and_a_pawn_moves_over_the_printed_spaces(folder):
    visitor = seated(folder(change=("hand) == 0", "hand) == 1")))
    assert visitor.game["prompt"] == "Choose a card to play."
    assert [(card["name"], card["move"]) for card in row(visitor, "Player 1")["cards"]] == [("Ace", 0), ("Three", 1)]
    game = visitor.move("Play Three")
    assert "You play the Three." in game["account"]
    assert "Player 2 moves to space 2 (Lane)." in row(visitor, "Player 2")["note"]
    for x, y, width, height in (piece["box"] for piece in game["pieces"]):
        assert 50 <= x < x + width <= 100
        assert 0 <= y < y + height <= 50


def test_other_cards_in_the_hidden_piles_change_no_byte(folder):
    visitor = seated(folder())
    before, state = visitor.sent(), visitor.sitting.state
    state.table.kind_of[1], state.table.kind_of[4] = state.table.kind_of[4], state.table.kind_of[1]
    state._accounts.clear()
    visitor.table.screen.forget()
    assert visitor.sent() == before
    assert len({card["url"] for title in ("Player 2", "The deck") for card in row(visitor, title)["cards"]}) == 1


def test_a_rivals_cards_are_clicked_blind(folder):
    visitor = seated(folder(STEALING))
    assert [(card["name"], card["move"]) for card in row(visitor, "Player 2")["cards"]] == [
        ("A face-down card", 0),
        ("A face-down card", 1),
    ]


def test_a_choice_made_at_once_is_kept_from_the_next_person(folder):
    seen = []
    for bid in ("Bid Ace", "Bid Three"):
        visitor = seated(folder(AT_ONCE), ["", ""])
        visitor.move(bid)
        visitor.take_the_screen()
        seen.append(visitor.sent())
    assert seen[0] == seen[1]


@pytest.mark.parametrize(("seats", "asked"), [(["", "random"], 1), (["", ""], 4)])
def test_people_who_share_a_screen_are_asked_even_with_one_move(folder, seats, asked):
    assert len(list(seated(folder(), seats).play_out(random.Random(1)))) == asked


def test_a_lone_person_is_asked_out_of_turn_even_with_one_move(folder):
    visitor = seated(folder(AT_ONCE, change=("deal 2", "deal 1")))
    assert [move["label"] for move in visitor.game["moves"]] == ["Bid Ace"]


def test_a_game_with_no_secrets_needs_no_handing_over(folder):
    visitor = seated(folder(change=("seen_by: owner", "seen_by: everyone")), ["", ""])
    assert visitor.move("Play Ace")["you"] == "Player 2"


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (BOARD.replace("columns: 2", "columns: 2, when: each.name != 'Well'"), "doesn't show 'Well'."),
        ("draw: {space: {shape: rect, fill: wheat}}", "doesn't show 'Start', 'Lane'"),
        (BOARD.replace("columns: 2", 'box: {inset: "{{ loop.index }}"}'), "draws all the spaces in one place"),
    ],
)
def test_a_board_that_lacks_a_space_is_an_error(folder, board, words):
    compose_game(folder(board=board), (), report := Report())
    assert [words in each.message for each in report if each.code == "missing-space"] == [True]


def test_translate_lists_the_names_of_piles_and_the_purposes_of_choices(folder):
    listed = translate(folder(), "de", Report()).file.read_text(encoding="utf-8").replace('"', "")
    assert all(f"  {words}:" in listed for words in ("deck", "hand", "pawn", "play"))
