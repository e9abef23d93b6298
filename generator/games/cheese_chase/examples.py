"""Playing the entries of `examples.yaml` by the released rules, as the pictures and captions need them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.games.cheese_chase.schema import Example
from generator.games.cheese_chase.story import Event, player_name, sentence
from generator.games.cheese_chase.table import Card, card_of, cards_for, dealt, words_for
from generator.play.rules.model import Rules
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NOBODY
from generator.plugin import Fault, PlayedExample, Say, captioned, counted, follow, in_english, joined, listing


@dataclass(frozen=True)
class Position:
    hands: tuple[tuple[Card, ...], ...]
    crossed_out: tuple[int, ...]
    winners: tuple[int, ...] = ()
    """Counted from 0. Empty while the game goes on."""


def play_examples(rules: Rules) -> list[PlayedExample[Position, Event]]:
    return [_played(rules, example) for example in rules.examples]


def _played(rules: Rules, example: Example) -> PlayedExample[Position, Event]:
    cards = {card.word: card for card in map(card_of, reversed(rules.kinds))}
    hands = tuple(tuple(cards[word] for word in words_for(hand) if word in cards) for hand in example.hands)
    before = after = Position(hands, example.crossed_out)
    events: tuple[Event, ...] = ()
    stopped = _bad_deal(rules, example)
    if not stopped:
        state = _laid_out(rules, before)
        stopped = follow(state, example.decisions, player_name)
        if not (stopped or state.over or state.actions[0].sort == "player"):
            options = listing(f"'{action}'" for action in state.actions)
            stopped = Fault(("decisions",), f"{player_name(state.player)} has still to choose from: {options}.")
        events = tuple(_events(state))
        tally = state.counters[state.table.counter_at["tally"][0]]
        after = Position(_after_returns(hands, events), tuple(tally), state.winners or ())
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


def _laid_out(rules: Rules, position: Position) -> Playing:
    state = dealt(rules, len(position.hands))
    table, piles = state.table, list(state.piles)
    by_id = {rules.kinds[kind].id: card for card, kind in enumerate(table.kind_of)}
    for seat, hand in enumerate(position.hands):
        piles[table.pile_at["hand"][seat]] = [by_id[card.id] for card in hand]
    state.lay_out(piles)
    state.counters[table.counter_at["tally"][0]] = position.crossed_out
    state.records.clear()
    return state


def _events(state: Playing) -> Iterator[Event]:
    table, pair, other = state.table, list[Card](), 0
    for event in state.account(NOBODY):
        cards = tuple(card_of(table.rules.kinds[kind]) for kind in event.cards if kind is not None)
        player, by_role = event.player, tuple(sorted(cards, key=lambda card: (card.number, card.role)))
        shows_pair = event.what == "show" and event.source == table.pile_at["pair"][player]
        if event.what == "move" and event.target == table.pile_at["pair"][player]:
            pair, other = [*pair, *cards], table.owners[event.source]
            if len(pair) == 2:
                yield Event("draw", player, other, tuple(pair))
        elif event.what == "move" and pair:
            yield Event("return", player, other, (*cards, *(card for card in pair if card not in cards)))
            pair = []
        elif shows_pair and not any(card.number for card in cards):
            yield Event("catch", player, player if pair[0].role == "cat" else other, by_role)
        elif shows_pair:
            yield Event("declare" if len(cards) == 2 else "show", player, other, by_role)
        elif event.what == "end" and event.value and any(card.number for card in pair):
            (cat,) = set(range(table.players)).difference(event.value)
            yield Event("escape", player, cat, ())


def _after_returns(hands: tuple[tuple[Card, ...], ...], events: Sequence[Event]) -> tuple[tuple[Card, ...], ...]:
    """The two cards of an unfinished turn are pictured where they came from."""
    for event in events:
        if event.kind == "return" and event.cards[0] in hands[event.player]:
            swapped = dict(zip(event.cards, reversed(event.cards), strict=True))
            hands = tuple(tuple(swapped.get(card, card) for card in hand) for hand in hands)
    return hands


def _bad_deal(rules: Rules, example: Example) -> Fault | None:
    players = len(example.hands)
    if players < 2:
        return Fault(("hands",), "It needs at least 2 players.")
    state = dealt(rules, players)
    deck = cards_for(rules, players)
    if state.over or len(deck) < players:
        return Fault(("hands",), f"There aren't enough cards for {players} players.")
    each = len(deck) // players
    if any(len(hand) != each for hand in example.hands):
        return Fault(("hands",), f"With {players} players, each has {counted(each, 'card')}.")
    if sorted(word for hand in example.hands for word in words_for(hand)) != sorted(card.word for card in deck):
        return Fault(("hands",), f"With {players} players, the cards are {joined(map(str, deck))}, once each.")
    crossed = example.crossed_out
    if len({card.number for card in deck} & set(crossed)) < len(crossed):
        return Fault(("crossed_out",), "Only a cheese in play can be crossed out, and only once.")
    if crossed and len(crossed) >= state.counters[state.table.counter_at["goal"][0]]:
        return Fault(("crossed_out",), f"With {counted(len(crossed), 'cheese')} crossed out, the game is over.")
    return None


def _surprises(example: Example, after: Position) -> Iterator[Fault]:
    expected = example.expect
    held = [sorted(card.word for card in hand) for hand in after.hands]
    if expected.hands is not None and [sorted(words_for(hand)) for hand in expected.hands] != held:
        yield Fault(("expect", "hands"), f"The hands end as: {'; '.join(map(joined, held))}.")
    found = {"crossed_out": sorted(after.crossed_out), "winners": [seat + 1 for seat in after.winners]}
    for key, numbers in found.items():
        if (written := getattr(expected, key)) is not None and sorted(written) != numbers:
            yield Fault(("expect", key), f"It ends with {key}: {numbers}, not {list(written)}.")
