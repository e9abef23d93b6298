"""A racer's deck: stacking it, building a hand from it, and fixing it. The top of a pile is the end of its list."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from generator.games.hold_the_cheese.rules.setup import Card
from generator.games.hold_the_cheese.rules.table import Racer, Table
from generator.plugin import Chance, Script


def in_order(cards: Iterable[Card]) -> list[Card]:
    """Sorted, so that nothing is left of how they lay."""
    return sorted(cards, key=attrgetter("id"))


def layers_of(cards: Sequence[Card]) -> list[list[Card]]:
    """The fewest steps on top. Injuries are dealt into the other layers, from the bottom one up."""
    sizes = sorted({card.steps for card in cards if not card.injury}, reverse=True)
    layers = [[card for card in cards if card.steps == size and not card.injury] for size in sizes]
    for number, injury in enumerate(card for card in cards if card.injury):
        layers[number % max(1, len(layers) - 1)].append(injury)
    return layers


def stack_layers(layers: Sequence[Sequence[Card]], chance: Chance) -> list[Card]:
    shuffled = [list(layer) for layer in layers]
    for layer in shuffled:
        chance.shuffle(layer)
    return [card for layer in shuffled for card in layer]


def stack_deck(cards: Sequence[Card], chance: Chance) -> list[Card]:
    return stack_layers(layers_of(cards), chance)


def build_hand(table: Table, racer: Racer, pile: list[Card], chance: Chance) -> Script:
    table.asking = "build"
    while pile or racer.discards:
        if (yield racer.seat, ("turn a card", "stay") if racer.hand else ("turn a card",)) == "stay":
            return
        if not pile:
            table.note("shuffle", racer)
        card = turn_card(racer, pile, chance if pile else chance.apart(f"{table.round}/{racer.seat}"))
        if table.log is not None:
            table.note("turn", racer, cards=(card,))
        if card.injury:
            return


def turn_card(racer: Racer, pile: list[Card], chance: Chance) -> Card:
    if not pile:
        pile[:], racer.unseen, racer.discards = racer.discards, [in_order(racer.discards)], []
        chance.shuffle(pile)
    racer.hand.append(card := pile.pop())
    _count_out(racer, card)
    return card


def _count_out(racer: Racer, card: Card) -> None:
    """A card has left the draw pile, from the highest layer that held it."""
    for layer in reversed(racer.unseen):
        if card in layer:
            layer.remove(card)
            if not layer:
                racer.unseen = [layer for layer in racer.unseen if layer]
            return


def cures(racer: Racer, pile: list[Card]) -> dict[str, str]:
    """Where an Injury can be removed from, under the action that does so."""
    piles = {"hand": racer.hand, "draw pile": pile, "discards": racer.discards}
    return {f"remove injury from {name}": name for name, cards in piles.items() if any(c.injury for c in cards)}


def remove_injury(table: Table, racer: Racer, pile: list[Card], source: str) -> None:
    cards = {"hand": racer.hand, "draw pile": pile, "discards": racer.discards}[source]
    injury = cards.pop(max(at for at, card in enumerate(cards) if card.injury))
    if cards is pile:
        _count_out(racer, injury)
    racer.injuries -= 1
    table.counts["healed"] += 1
    table.note("heal", racer, source, cards=(injury,))


def fix_deck(table: Table, racer: Racer, pile: list[Card]) -> Script:
    price = table.rules.deck_fix.discards
    if not (racer.injuries or table.bonus) or len([card for card in racer.hand if not card.injury]) < price:
        return
    table.asking = "fix"
    if (yield racer.seat, ("no fix", "fix")) == "no fix":
        return
    table.asking = "discard"
    paid = []
    for _ in range(price):
        options = {f"discard card {at + 1}": at for at, card in enumerate(racer.hand) if not card.injury}
        paid.append(racer.hand.pop(options[(yield racer.seat, tuple(options))]))
        racer.discards.append(paid[-1])
    table.counts["fixes"] += 1
    table.note("fix", racer, cards=tuple(paid))

    table.asking, places = "reward", cures(racer, pile)
    choice = yield racer.seat, (*places, *table.bonus)
    if choice in places:
        remove_injury(table, racer, pile, places[choice])
    else:
        card = table.bonus[choice].pop()
        if not table.bonus[choice]:
            del table.bonus[choice]
        racer.discards.append(card)
        racer.bonus.append(card)
        racer.injuries += card.injury
        table.note("bonus", racer, cards=(card,))
