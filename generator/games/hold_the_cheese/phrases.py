"""Every sentence that the table may say, for `translate` to list. A test holds it to the code, and to whole races."""

from collections.abc import Iterator

from generator.games.hold_the_cheese.rules.clauses import ALWAYS_ALIKE, MISSES, ONTO, ORDINALS, VERBS, moving
from generator.games.hold_the_cheese.rules.effects import every_act
from generator.games.hold_the_cheese.rules.setup import Setup

_WHOLE = """\
Score the most points: finish early, hold the Cheese as you do, and take no Injury on the way.
place {place}
{points} for {reason}
{count} point|{count} points
the Cheese
Round {number}: {name} has the Whistle
{count} step|{count} steps
Your hand has {steps}. Dare you turn another card?
Choose your own way
Give up your {card}
Worth {points} if you finish with it
You run all the cards that you have turned
Use their {card}
Lane {lane}
Card {number}
Take {card}
Grab the Cheese
Use {card}
Finish in lane {lane}
Row {row}, lane {lane}
Fix your deck
{count} left
Speed {speed}
then choose
the next card is one of: {cards}
{card}, played
Yet to line up
Home in place {place}
Bonus cards
Row {row}
On the start line
out for this round
holds the Cheese
building a hand
It would count {points} at the end
You go further, but faster
{one} or {other}
remove an Injury
take a bonus card
an Injury: Speed {speed} breaks the limit of {limit}
an Injury from the {obstacle}
an Injury
lose {count} card|lose {count} cards
no more cards this round
{count} Injury|{count} Injuries
{others} and {last}
onto the {obstacle}
The Cheese
{moves} over the finish line
fixes the deck by discarding {cards}
puts {card} on the discard pile
takes an Injury for breaking the limit of {limit}
chooses ‘{option}’
picks on {other}
loses {cards} from the hand
catches the Cheese
steals the Cheese from {other}
nothing
no cards
{name} is at Speed {speed}.
{name} holds the Cheese.
Turn a card
Stay
Choose your lane.
Which card will you give up to fix your deck?
Remove an Injury, or take a bonus card.
What will you grab?
Whom will you swap with?
Whom will you pick on?
Which Injury will you remove?
Where will your {card} take you?
Where will this {card} take you?
Step by step
Step forward
Step left
Step right
Grab {name}
Swap with {name}
Pick {name}
{chances} in {cards} that it is an Injury, which ends your hand
Give up {count} card from this hand to {gain}|Give up {count} cards from this hand to {gain}
starts in lane {lane}
starts in lane {lane} on row {row}
turns over {cards}
turns over {cards}, which ends the hand
has its cards reshuffled
shuffles the discards into a new pile
takes an Injury
takes an Injury to go on
speeds up to Speed {speed}
slows to Speed {speed}
stays at Speed {speed}
swaps places with {other}, to stand on row {row} of lane {lane}
grabs {other}, whose next card is {card}
a {card}
an {card}
plays {card}
plays {card} for its ability
plays {card} for {count} step|plays {card} for {count} steps
uses it
uses it for its ability
uses it for {count} step|uses it for {count} steps
{moves} to lane {lane}
{moves} to row {row}
{moves} {onto} in lane {lane}
{moves} {onto} on row {row}
{moves} (Speed {speed})
{moves} (still Speed {speed})
{name} {deeds}.
{name} then {deeds}.
"""
_WAYS = {"veer": ("left", "right"), "jump": ("forward",), "skip": ("forward",)}


def phrases(setup: Setup) -> Iterator[str]:
    yield from _WHOLE.splitlines()
    yield from (*ALWAYS_ALIKE.values(), *ONTO.values())
    yield from (f"finishes {ordinal}" for ordinal in ORDINALS[: len(setup.racers)])
    for pile in ("hand", "draw pile", "discards"):
        yield from (f"Remove an Injury from your {pile}", f"removes an Injury from the {pile} for good")
    for miss in (*MISSES.values(), "can do nothing"):
        yield from (miss, f"{miss}, so the card is spent")
    yield from (moving(None, way) for way in ("forward", "left", "right"))
    yield from (moving(verb, way) for why, verb in VERBS.items() for way in _WAYS.get(why, ("forward", "uphill")))
    yield from _of_effects(setup)


def _of_effects(setup: Setup) -> Iterator[str]:
    """An action is told as it stands, and has a capital on a button."""
    cards = [*setup.bonus, *setup.spare_injuries, *(card for racer in setup.racers for card in racer.deck)]
    yield from (f"play {card.ability}".capitalize() for card in cards if card.ability)
    effects = [*(card.effect for card in cards), *(hazard.effect for hazard in setup.hazards.values())]
    for act in (act for effect in effects for act in every_act(effect)):
        actions = [action for action, _ in act.options]
        if act.word == "jump":
            actions += [f"jump {spaces}" for spaces in range(2, min(act.amount, setup.track.rows + 1) + 1)]
        yield from (words for action in actions for words in (action, action.capitalize()))
