"""What a choice gains and risks, from what lies face up."""

from collections.abc import Iterator

from generator.games.hold_the_cheese.rules.setup import Card
from generator.games.hold_the_cheese.rules.table import Racer, Table
from generator.games.hold_the_cheese.scenes.landings import Landing
from generator.games.hold_the_cheese.scenes.words import Words


def next_cards(racer: Racer) -> list[Card]:
    """What the next card may be, as anyone could count it."""
    return racer.unseen[-1] if racer.unseen else racer.discards


def of_turning(words: Words, racer: Racer) -> str:
    cards = next_cards(racer)
    notes = [words.say("You go further, but faster")]
    if hurts := sum(card.injury for card in cards):
        sentence = "{chances} in {cards} that it is an Injury, which ends your hand"
        notes.append(words.say(sentence, chances=hurts, cards=len(cards)))
    return words.note(notes)


def of_fixing(words: Words, table: Table, racer: Racer) -> str:
    gains = [words.say("remove an Injury")] * bool(racer.injuries) + [words.say("take a bonus card")] * bool(
        table.bonus
    )
    gain = words.say("{one} or {other}", one=gains[0], other=gains[1]) if gains[1:] else gains[0]
    sentence = "Give up {count} card from this hand to {gain}|Give up {count} cards from this hand to {gain}"
    return words.say(sentence, count=table.rules.deck_fix.discards, gain=gain)


def of_healing(words: Words, table: Table) -> str:
    return words.say("It would count {points} at the end", points=table.rules.scoring.injury)


def of_landing(words: Words, seat: int, landing: Landing) -> Iterator[str]:
    """Each thing on the way that hurts or comes to nothing, with its reason."""
    say, cause = words.say, ""
    for event in (event for event in landing.events if event.racer == seat):
        if event.kind == "move":
            cause = event.obstacle and words.obstacle(event.obstacle)
        elif event.kind == "injury" and event.why == "limit":
            yield say("an Injury: Speed {speed} breaks the limit of {limit}", speed=event.speed, limit=event.number)
        elif event.kind == "injury":
            yield say("an Injury from the {obstacle}", obstacle=cause) if cause else say("an Injury")
        elif event.kind == "lose" and event.cards:
            yield say("lose {count} card|lose {count} cards", count=len(event.cards))
        elif event.kind in ("halt", "stop"):
            yield say("no more cards this round")
        elif event.kind in ("miss", "catch"):
            yield words.of([event])
