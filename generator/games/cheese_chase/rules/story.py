"""Events told in words, for replays and captions."""

from collections.abc import Iterator, Sequence

from generator.games.cheese_chase.rules.events import Event
from generator.games.cheese_chase.rules.setup import Card, Setup
from generator.plugin import Say, counted, in_english, joined


def player_name(seat: int, say: Say = in_english) -> str:
    return say("Player {number}", number=seat + 1)


def _card_name(card: Card | None, say: Say) -> str:
    if card is None:
        return ""
    names = {"cat": say("the cat"), "mouse": say("the mouse"), "cheese": say("cheese {number}", number=card.number)}
    return names[card.role]


def sentence(event: Event, rows: bool, say: Say = in_english) -> str:
    first, second, *_ = *(_card_name(card, say) for card in event.cards), "", ""
    name, other = player_name(event.player, say), player_name(event.other, say)
    if event.kind == "deal":
        return f"{name} is dealt {joined(map(str, event.cards))}."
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


def tell(setup: Setup, events: Sequence[Event]) -> Iterator[str]:
    players, turn = sum(event.kind == "deal" for event in events), 0
    yield f"The game ends when {counted(setup.cheeses_to_find(players), 'cheese is', 'cheeses are')} crossed out."
    for event in events:
        if event.kind == "draw":
            turn += 1
            yield from ("", f"Turn {turn}")
        yield f"  {sentence(event, setup.cards_each(players) > 1)}"
