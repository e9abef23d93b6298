"""Each racer's row of cards, and how they stand."""

from collections import Counter
from collections.abc import Iterator

from generator.games.hold_the_cheese.figures.pieces import Pieces
from generator.games.hold_the_cheese.rules.setup import Card
from generator.games.hold_the_cheese.rules.table import Racer, Table
from generator.plugin import counted
from generator.plugin.drawing import CardRow, ShownCard


def card_rows(pieces: Pieces, table: Table, me: Racer, is_asked: bool, is_building: bool) -> Iterator[CardRow]:
    asking = table.asking if is_asked else ""
    if asking == "reward" and table.bonus:
        offered = [ShownCard(pile[-1].id, pile[-1].name, action=action) for action, pile in table.bonus.items()]
        yield CardRow("Bonus cards", offered, is_near=True)
    for racer in [me, *(racer for racer in table.turn_order() if racer is not me)]:
        name, colour = pieces.setup.racers[racer.seat].name, pieces.colour(racer.seat)
        notes = _standing(table, racer)
        if is_building and racer is not me:
            yield CardRow(name, note=" · ".join(notes + ["building a hand"] * (not racer.place)), colour=colour)
            continue
        if racer is me and asking == "build":
            notes.append(_still_to_come(racer))
        cards = list(_cards(table, racer, asking if racer is me else ""))
        yield CardRow(name, cards, " · ".join(notes), colour, is_near=racer is me)


def _cards(table: Table, racer: Racer, asking: str) -> Iterator[ShownCard]:
    is_midway = asking not in ("", "card", "fix") and table.owner is racer
    for at, card in enumerate(racer.played, 1):
        is_current = is_midway and at == len(racer.played)
        yield ShownCard(card.id, f"{card.name}, played", is_spent=not is_current, is_current=is_current)
    for at, card in enumerate(racer.hand, 1):
        is_next = at == 1 and asking in ("card", "fix") and (asking == "fix" or table.owner is racer)
        yield ShownCard(card.id, card.name, is_current=is_next, action=f"discard card {at}" * bool(asking))


def _standing(table: Table, racer: Racer) -> list[str]:
    if not racer.lane:
        return ["Yet to line up"]
    where = f"Home in place {racer.place}" if racer.place else f"Row {racer.row}" if racer.row else "On the start line"
    notes = [where, *[f"Speed {racer.speed}"] * (not racer.place), counted(racer.injuries, "Injury", "Injuries")]
    notes += ["holds the Cheese"] * (table.cheese.holder is racer)
    return notes + ["out for this round"] * (racer.resting and not racer.place)


def _still_to_come(racer: Racer) -> str:
    """What the next card may be, as anyone could count it."""
    cards: list[Card] = racer.unseen[-1] if racer.unseen else racer.discards
    kinds = ", ".join(f"{count} {name}" for name, count in sorted(Counter(card.name for card in cards).items()))
    return f"the next card is one of {kinds}"
