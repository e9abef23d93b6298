import pytest

from generator.base.diagnostics import Report
from generator.content.load import load_game
from tests.kits import only


@pytest.fixture
def items(write_game):
    def load(text):
        report = Report()
        game = load_game(write_game(text), report)
        assert not list(report)
        return game.sets["cards"].items

    return load


def test_playing_cards_are_one_deck(items):
    deck = items("""
        values: {suits: [Spades, Hearts, Diamonds, Clubs]}
        sets:
          cards:
            combine: {suit: suits, rank: [A, 2..10, J, Q, K]}
            defaults: {name: "{{ rank }} of {{ suit }}"}
            items: [{name: Joker, copies: 2}]
    """)
    assert len({item.name for item in deck}) == 53 and {item.group for item in deck} == {""}
    assert [(item.id, item.name, item.number, item.count) for item in (deck[0], deck[22], deck[-1])] == [
        ("cards/spades-a", "A of Spades", 1, 53),
        ("cards/hearts-10", "10 of Hearts", 23, 53),
        ("cards/joker", "Joker", 53, 53),
    ]


def test_it_takes_a_set_a_run_and_an_owner(items):
    deck = items("""
        players: {min: 1, max: 2, each: suits}
        sets:
          suits: {items: [{name: Sun, tone: red}, {name: Moon, tone: navy}]}
          cards:
            for_each: {team: [Red]}
            combine: {suit: suits, Value: 2..1}
            defaults: {text: "{{ team }} {{ suit.tone }} {{ value }}"}
    """)
    assert [(item.id, item.fields["text"], item.min_players) for item in deck] == [
        ("cards/red/sun-2", "Red red 2", 1),
        ("cards/red/sun-1", "Red red 1", 1),
        ("cards/red/moon-2", "Red navy 2", 2),
        ("cards/red/moon-1", "Red navy 1", 2),
    ]


def test_a_named_list_keeps_its_entries_as_typed(items):
    (card,) = items("values: {ranges: [1..3]}\nsets: {cards: {for_each: {r: ranges}, items: [{name: '{{ r }}'}]}}")
    assert card.name == "1..3"


@pytest.mark.parametrize(
    ("lists", "code"),
    [
        ("{a: 1..999, b: 1..999, c: 1..999}", "over-limit"),
        ("{a: 1..999999999}", "over-limit"),
        ("{a: suits}", "unknown-name"),
        ("{a: []}", "empty-set"),
        ("{a: cards}", "quotes-itself"),
    ],
)
def test_a_list_at_fault(diagnose, lists, code):
    assert only(diagnose(f"sets:\n  other: {{items: [{{name: A}}]}}\n  cards: {{combine: {lists}}}"), code)["line"] == 5
