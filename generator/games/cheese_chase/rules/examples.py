"""Playing the entries of `examples.yaml`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.games.cheese_chase.rules.chase import Chase
from generator.games.cheese_chase.rules.events import Event
from generator.games.cheese_chase.rules.schema import Example
from generator.games.cheese_chase.rules.setup import Card, Setup
from generator.games.cheese_chase.rules.story import player_name, sentence
from generator.plugin import Fault, PlayedExample, Say, Stacked, captioned, counted, follow, in_english, joined, listing


@dataclass(frozen=True)
class Position:
    hands: tuple[tuple[Card, ...], ...]
    crossed_out: tuple[int, ...]
    winners: tuple[int, ...] = ()
    """Counted from 0. Empty while the game goes on."""


def play_examples(setup: Setup) -> list[PlayedExample[Position, Event]]:
    return [play_example(setup, example) for example in setup.examples]


def play_example(setup: Setup, example: Example) -> PlayedExample[Position, Event]:
    cards = {card.word: card for card in setup.cards}
    hands = [[cards[word] for word in _words(hand) if word in cards] for hand in example.hands]
    before = after = Position(tuple(map(tuple, hands)), example.crossed_out)
    log: list[Event] = []
    stopped = _bad_deal(setup, example)
    if not stopped:
        chase = Chase(setup, hands, Stacked(), log, example.crossed_out)
        stopped = follow(chase, example.decisions, player_name)
        if not (stopped or chase.over or chase.asking == "opponent"):
            options = listing(f"'{action}'" for action in chase.actions)
            stopped = Fault(("decisions",), f"{player_name(chase.player)} has still to choose from: {options}.")
        after = Position(tuple(map(tuple, hands)), chase.crossed_out, chase.winners)
    events = tuple(event for event in log if event.kind != "deal")
    return PlayedExample(
        id=example.id,
        title=example.title,
        before=before,
        after=after,
        events=events,
        caption=captioned(told(before, events), stopped),
        stopped=stopped,
        surprises=() if stopped else tuple(_surprises(example, after)),
    )


def told(before: Position, events: Sequence[Event], say: Say = in_english) -> str:
    rows = any(len(hand) > 1 for hand in before.hands)
    return " ".join(sentence(event, rows, say) for event in events)


def _words(hand: Sequence[str]) -> list[str]:
    return [f"cheese {word}" if word.isdecimal() else word.lower() for word in hand]


def _bad_deal(setup: Setup, example: Example) -> Fault | None:
    players = len(example.hands)
    each, deck = setup.cards_each(players), setup.cards_for(players)
    if players < 2:
        return Fault(("hands",), "It needs at least 2 players.")
    if any(len(hand) != each for hand in example.hands):
        return Fault(("hands",), f"With {players} players, each has {counted(each, 'card')}.")
    if sorted(word for hand in example.hands for word in _words(hand)) != sorted(card.word for card in deck):
        return Fault(("hands",), f"With {players} players, the cards are {joined(map(str, deck))}, once each.")
    crossed = example.crossed_out
    if len({card.number for card in deck} & set(crossed)) < len(crossed):
        return Fault(("crossed_out",), "Only a cheese in play can be crossed out, and only once.")
    if crossed and len(crossed) >= setup.cheeses_to_find(players):
        return Fault(("crossed_out",), f"With {counted(len(crossed), 'cheese')} crossed out, the game is over.")
    return None


def _surprises(example: Example, after: Position) -> Iterator[Fault]:
    expected = example.expect
    held = [sorted(card.word for card in hand) for hand in after.hands]
    if expected.hands is not None and [sorted(_words(hand)) for hand in expected.hands] != held:
        yield Fault(("expect", "hands"), f"The hands end as: {'; '.join(map(joined, held))}.")
    found = {"crossed_out": sorted(after.crossed_out), "winners": [seat + 1 for seat in after.winners]}
    for key, numbers in found.items():
        if (written := getattr(expected, key)) is not None and sorted(written) != numbers:
            yield Fault(("expect", key), f"It ends with {key}: {numbers}, not {list(written)}.")
