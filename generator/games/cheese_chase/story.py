"""The turns of a worked example, told in words for its caption."""

from typing import Literal, NamedTuple

from generator.games.cheese_chase.table import Card
from generator.plugin import Say, in_english

Kind = Literal[
    "draw",  # the player draws from `other`; `cards` are the player's own and the one drawn
    "catch",  # `cards` are the cat and the mouse, shown by the player; `other` had the cat, and wins
    "declare",  # `cards` are the mouse and a cheese, shown by the player; the cheese is crossed out
    "show",  # the player shows the one cheese in `cards`
    "return",  # `cards` are the one returned to `other` and the one kept
    "escape",  # the last cheese is crossed out; `other` holds the cat, and loses
]


class Event(NamedTuple):
    kind: Kind
    player: int
    other: int
    cards: tuple[Card, ...]


def player_name(seat: int, say: Say = in_english) -> str:
    return say("Player {number}", number=seat + 1)


def _card_name(card: Card, say: Say) -> str:
    names = {"cat": say("the cat"), "mouse": say("the mouse"), "cheese": say("cheese {number}", number=card.number)}
    return names[card.role]


def sentence(event: Event, rows: bool, say: Say = in_english) -> str:
    first, second, *_ = *(_card_name(card, say) for card in event.cards), "", ""
    name, other = player_name(event.player, say), player_name(event.other, say)
    sentences = {
        "draw": "{name} holds {first} and draws {second} from {other}.",
        "pick": "{name} picks {first} and draws {second} from {other}.",
        "catch": "Cat and mouse are together, so both are shown. {other} had the cat, and wins alone.",
        "declare": "{name} shows both cards, and {second} is crossed out.",
        "show": "{name} shows only {first}.",
        "return": "{other} is handed {first} face down, and {name} keeps {second}.",
        "escape": "That was the last cheese to find. {other} has the cat and loses, and everyone else wins.",
    }
    # All are said, so that a translator is asked for each, whatever the examples happen to show.
    said = {kind: say(words, name=name, other=other, first=first, second=second) for kind, words in sentences.items()}
    return said["pick" if rows and event.kind == "draw" else event.kind]
