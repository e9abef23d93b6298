"""Each racer's row of cards, and how they stand."""

from collections import Counter
from collections.abc import Iterator

from generator.games.hold_the_cheese.figures.pieces import Pieces
from generator.games.hold_the_cheese.rules.table import Racer, Table
from generator.games.hold_the_cheese.scenes.stakes import next_cards
from generator.games.hold_the_cheese.scenes.words import Words
from generator.plugin.drawing import CardRow, ShownCard


def card_rows(
    words: Words, pieces: Pieces, table: Table, me: Racer, is_asked: bool, is_building: bool
) -> Iterator[CardRow]:
    asking = table.asking if is_asked else ""
    if asking == "reward" and table.bonus:
        offered = [ShownCard(pile[-1].id, words.label(pile[-1]), action=action) for action, pile in table.bonus.items()]
        yield CardRow(words.say("Bonus cards"), offered, is_near=True)
    for racer in [me, *(racer for racer in table.turn_order() if racer is not me)]:
        name = " · ".join(dict.fromkeys([words.name(racer.seat), words.racer(racer.seat)]))
        colour = pieces.colour(racer.seat)
        notes = _standing(words, table, racer)
        if is_building and racer is not me:
            yield CardRow(
                name, note=" · ".join(notes + [words.say("building a hand")] * (not racer.place)), colour=colour
            )
            continue
        if racer is me and asking == "build":
            notes.append(_still_to_come(words, racer))
        cards = list(_cards(words, table, racer, asking if racer is me else ""))
        yield CardRow(name, cards, " · ".join(notes), colour, is_near=racer is me)


def _cards(words: Words, table: Table, racer: Racer, asking: str) -> Iterator[ShownCard]:
    is_midway = asking not in ("", "card", "fix") and table.owner is racer
    for at, card in enumerate(racer.played, 1):
        is_current = is_midway and at == len(racer.played)
        name = words.say("{card}, played", card=words.label(card))
        yield ShownCard(card.id, name, is_spent=not is_current, is_current=is_current)
    for at, card in enumerate(racer.hand, 1):
        is_next = at == 1 and asking in ("card", "fix") and (asking == "fix" or table.owner is racer)
        yield ShownCard(card.id, words.label(card), is_current=is_next, action=f"discard card {at}" * bool(asking))


def _standing(words: Words, table: Table, racer: Racer) -> list[str]:
    say = words.say
    if not racer.lane:
        return [say("Yet to line up")]
    if racer.place:
        notes = [say("Home in place {place}", place=racer.place)]
    else:
        notes = [say("Row {row}", row=racer.row) if racer.row else say("On the start line")]
        notes.append(say("Speed {speed}", speed=racer.speed))
    notes += [words.injuries(racer.injuries), *[say("holds the Cheese")] * (table.cheese.holder is racer)]
    return notes + [say("out for this round")] * (racer.resting and not racer.place)


def _still_to_come(words: Words, racer: Racer) -> str:
    kinds = sorted(Counter(map(words.label, next_cards(racer))).items())
    return words.say("the next card is one of: {cards}", cards=", ".join(f"{name} × {count}" for name, count in kinds))
