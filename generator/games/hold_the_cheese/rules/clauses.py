"""The words for each thing that happens, to follow a racer's name. They go through `say`, to be translated."""

from collections.abc import Sequence

from generator.games.hold_the_cheese.rules.events import Event
from generator.games.hold_the_cheese.rules.setup import Card, Setup
from generator.games.hold_the_cheese.rules.terms import by_printed_names
from generator.plugin import Game, Say, in_english

ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()  # noqa: SIM905
VERBS = {"step": "rolls", "slide": "slides", "roll": "tumbles", "jump": "jumps", "skip": "skips", "veer": "veers"}
ONTO = {"mud": "into the mud", "stone": "onto the stone", "shrub": "into the shrub"}
MISSES = {
    "grab": "finds nothing in reach",
    "jump": "has no obstacle that can be cleared",
    "swap": "finds nobody to swap with",
    "rival": "finds no rival in reach",
    "heal": "has no Injury to remove",
}
ALWAYS_ALIKE = {
    "halt": "halts there for the rest of the round",
    "stop": "sits out the rest of the round",
    "wait": "waits on the last row, since nobody has finished",
    "gone": "is out of the game",
}


def way_of(move: Event) -> str:
    assert move.start and move.end
    if move.end.row < move.start.row:
        return "uphill"
    return {-1: "left", 0: "forward", 1: "right"}[move.end.lane - move.start.lane]


def moving(verb: str | None, way: str) -> str:
    """With no verb, it is a racer's own steps."""
    if verb is None:
        return f"steps {way}|takes {{count}} steps {way}"
    aside = "" if way == "forward" else f" {way}"
    return f"{verb} {{count}} space{aside}|{verb} {{count}} spaces{aside}"


class Clauses:
    """In the language of `game`, with the names that it prints. With none, in English and as they were written."""

    def __init__(self, setup: Setup, rows: int, game: Game | None = None, seats: Sequence[str] = ()) -> None:
        """`seats` has a person's name, or nothing, for each racer."""
        self._setup, self._rows, self._seats = setup, rows, seats
        self.say: Say = by_printed_names(game) if game else in_english
        self._is_english = game is None or game.language.is_english
        self._items = {item.id: item for each in game.sets.values() for item in each.items} if game else {}

    def name(self, seat: int | None) -> str:
        if seat is None:
            return self.say("The Cheese")
        return (self._seats[seat] if self._seats else "") or self.racer(seat)

    def racer(self, seat: int) -> str:
        return self._printed_name(self._setup.racers[seat].id, self._setup.racers[seat].name)

    def joined(self, words: Sequence[str]) -> str:
        if len(words) < 2:
            return "".join(words)
        return self.say("{others} and {last}", others=", ".join(words[:-1]), last=words[-1])

    def of(self, run: Sequence[Event]) -> str:
        """For one event, or for several that are told as one."""
        say, event = self.say, run[0]
        match event.kind:
            case "move":
                return self._move(event, run[-1])
            case "line-up":
                assert event.end
                words = "starts in lane {lane} on row {row}" if event.end.row else "starts in lane {lane}"
                return say(words, lane=event.end.lane, row=event.end.row)
            case "turn":
                cards = [each.cards[0] for each in run]
                words = "turns over {cards}, which ends the hand" if cards[-1].injury else "turns over {cards}"
                return say(words, cards=self._cards(cards))
            case "shuffle":
                return say(
                    "has its cards reshuffled" if event.racer is None else "shuffles the discards into a new pile"
                )
            case "fix":
                return say("fixes the deck by discarding {cards}", cards=self._cards(event.cards) or say("nothing"))
            case "heal":
                return say(f"removes an Injury from the {event.why} for good")
            case "bonus":
                return say("puts {card} on the discard pile", card=self._cards(event.cards))
            case "play":
                return self._play(event)
            case "injury" if event.why == "limit":
                return say("takes an Injury for breaking the limit of {limit}", limit=event.number)
            case "injury":
                return say("takes an Injury to go on" if event.why == "go on" else "takes an Injury")
            case "choose":
                return say("chooses ‘{option}’", option=say(event.why))
            case "speed":
                change = "speeds up to" if event.number > 0 else "slows to" if event.number else "stays at"
                return say(change + " Speed {speed}", speed=event.speed)
            case "swap":
                assert event.end
                words = "swaps places with {other}, to stand on row {row} of lane {lane}"
                return say(words, other=self.name(event.other), row=event.end.row, lane=event.end.lane)
            case "pick":
                return say("picks on {other}", other=self.name(event.other))
            case "lose":
                return say("loses {cards} from the hand", cards=self._cards(event.cards) or say("no cards"))
            case "miss":
                return say(MISSES.get(event.why, "can do nothing") + ", so the card is spent" * bool(event.cards))
            case "grab":
                words = "grabs {other}, whose next card is {card}"
                return say(words, other=self.name(event.other), card=self._cards(event.cards))
            case "catch" if event.other is None:
                return say("catches the Cheese")
            case "catch":
                return say("steals the Cheese from {other}", other=self.name(event.other))
            case "finish":
                return say(f"finishes {ORDINALS[event.number - 1]}")
            case "score":
                return f"scores {event.number}: {event.why}"  # Only in a replay, which is in English.
            case _:
                return say(ALWAYS_ALIKE[event.kind])

    def _printed_name(self, id: str, written: str) -> str:
        return self._items[id].name if id in self._items else written

    def _card(self, card: Card) -> str:
        if card.injury:
            return self.say("an Injury")
        word = card.name if card.ability else str(card.steps)
        words = "an {card}" if word[:1] in "AEIOU8" or word in ("11", "18") else "a {card}"
        return self.say(words, card=self._printed_name(card.id, word) if card.ability else word)

    def _cards(self, cards: Sequence[Card]) -> str:
        return self.joined([self._card(card) for card in cards])

    def _play(self, event: Event) -> str:
        card, words = event.cards[0], "plays {card}" if event.other is None else "uses it"
        if card.ability and card.steps:
            words += f" for {{count}} step|{words} for {{count}} steps" if event.why == "steps" else " for its ability"
        return self.say(words, card=self._card(card), count=card.steps)

    def _move(self, first: Event, last: Event) -> str:
        assert first.start and last.end
        say, way, (lane, row) = self.say, way_of(last), last.end
        words = moving(VERBS[last.why] if last.racer is None or last.why != "step" else None, way)
        moves = say(words, count=abs(lane - first.start.lane) + abs(row - first.start.row))
        if row > self._rows:
            return say("{moves} over the finish line", moves=moves)
        if way in ("left", "right"):
            words = "{moves} {onto} in lane {lane}" if last.obstacle else "{moves} to lane {lane}"
        else:
            words = "{moves} {onto} on row {row}" if last.obstacle else "{moves} to row {row}"
        moves = say(words, moves=moves, onto=last.obstacle and self._onto(last.obstacle), lane=lane, row=row)
        if last.racer is None:
            return moves
        words = "{moves} (Speed {speed})" if last.why in ("step", "slide") else "{moves} (still Speed {speed})"
        return say(words, moves=moves, speed=last.speed)

    def _onto(self, kind: str) -> str:
        written = self._setup.hazards[kind].name
        if kind in ONTO and written.lower() == kind:
            return self.say(ONTO[kind])
        name = self._printed_name(f"obstacles/{kind}", written)
        return self.say("onto the {obstacle}", obstacle=name.lower() if self._is_english else name)
