"""Events told in words, for replays and captions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from generator.games.hold_the_cheese.rules.effects import Hazard
from generator.games.hold_the_cheese.rules.events import Event
from generator.games.hold_the_cheese.rules.setup import Card, Setup
from generator.plugin import counted, joined

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_VERBS = {"step": "rolls", "slide": "slides", "roll": "tumbles", "jump": "jumps", "skip": "skips", "veer": "veers"}
_ONTO = {"mud": "into the mud", "stone": "onto the stone", "shrub": "into the shrub"}
_MISSES = {
    "grab": "finds nothing in reach",
    "jump": "has no obstacle that can be cleared",
    "swap": "finds nobody to swap with",
    "rival": "finds no rival in reach",
    "heal": "has no Injury to remove",
}
_CLAUSES_IN_A_SENTENCE = 3


def _a(card: Card) -> str:
    word = "Injury" if card.injury else card.name if card.ability else str(card.steps)
    return f"an {word}" if word[:1] in "AEIOU8" or word in ("11", "18") else f"a {word}"


def _cards(cards: Sequence[Card]) -> str:
    return joined(_a(card) for card in cards)


def _way(event: Event) -> str:
    assert event.start and event.end
    if event.end.row < event.start.row:
        return "uphill"
    return {-1: "left", 0: "forward", 1: "right"}[event.end.lane - event.start.lane]


def _runs(events: Sequence[Event]) -> Iterator[list[Event]]:
    """Like things that follow each other are told as one: cards turned, or spaces moved the same way."""
    run: list[Event] = []
    for event in events:
        last = run[-1] if run else event
        alike = (last.kind, last.racer, last.why) == (event.kind, event.racer, event.why)
        straight = alike and event.kind == "move" and not last.obstacle and _way(last) == _way(event)
        if run and not (straight or (alike and event.kind == "turn")):
            yield run
            run = []
        run.append(event)
    if run:
        yield run


def _worth_telling(events: Sequence[Event]) -> list[Event]:
    """A halt speaks for itself, and an Injury taken to go on is one thing."""
    told: list[Event] = []
    for event in events:
        last = (told[-1].kind, told[-1].why) if told else ("", "")
        if last == ("choose", "halt") and event.kind in ("halt", "stop"):
            told[-1] = event
        elif last == ("choose", "go on") and event.kind == "injury" and event.why == "effect":
            told[-1] = replace(event, why="go on")
        else:
            told.append(event)
    return told


class Story:
    def __init__(self, names: Sequence[str], rows: int, hazards: Mapping[str, Hazard]) -> None:
        self._names, self._rows, self._hazards = names, rows, hazards

    def name(self, seat: int | None) -> str:
        return "The Cheese" if seat is None else self._names[seat]

    def turns(self, events: Sequence[Event]) -> Iterator[str]:
        """A few sentences for each hand built, each fix and each card played."""
        turn: list[list[Event]] = []
        for run in _runs(_worth_telling(events)):
            event = run[0]
            begins = event.kind in ("fix", "score") or (event.kind == "play" and event.other is None)
            builds = bool(turn) and turn[-1][0].kind in ("turn", "shuffle", "line-up")
            if turn and (begins or event.racer != turn[0][0].racer or (event.kind == "turn" and not builds)):
                yield self._sentences(turn)
                turn = []
            turn.append(run)
        if turn:
            yield self._sentences(turn)

    def _sentences(self, turn: list[list[Event]]) -> str:
        name = self.name(turn[0][0].racer)
        sentences: list[list[str]] = [[]]
        for run in turn:
            # A clause with a list or an aside of its own reads best at the end of a sentence.
            last = sentences[-1]
            if last and (len(last) == _CLAUSES_IN_A_SENTENCE or " and " in last[-1] or "," in last[-1]):
                sentences.append([])
            sentences[-1].append(self._clause(run))
        return " ".join(f"{name}{' then' * (at % 2)} {joined(clauses)}." for at, clauses in enumerate(sentences))

    def _move(self, run: list[Event]) -> str:
        first, last = run[0], run[-1]
        assert first.start and last.end
        spaces = abs(last.end.lane - first.start.lane) + abs(last.end.row - first.start.row)
        way = _way(last)
        if last.racer is None or last.why != "step":
            motion = f"{_VERBS[last.why]} {counted(spaces, 'space')}" + ("" if way == "forward" else f" {way}")
        else:
            motion = f"steps {way}" if spaces == 1 else f"takes {spaces} steps {way}"
        if last.end.row > self._rows:
            return f"{motion} over the finish line"
        is_across = way in ("left", "right")
        goal = f"lane {last.end.lane}" if is_across else f"row {last.end.row}"
        where = f"{self._onto(last.obstacle)} {'in' if is_across else 'on'}" if last.obstacle else "to"
        speed = f" ({'still ' * (last.why not in ('step', 'slide'))}Speed {last.speed})"
        return f"{motion} {where} {goal}{'' if last.racer is None else speed}"

    def _onto(self, kind: str) -> str:
        return _ONTO.get(kind) or f"onto the {self._hazards[kind].name.lower()}"

    def _clause(self, run: list[Event]) -> str:
        event, other = run[0], self.name(run[0].other)
        match event.kind:
            case "move":
                return self._move(run)
            case "line-up":
                assert event.end
                return f"starts in lane {event.end.lane}" + f" on row {event.end.row}" * (event.end.row > 0)
            case "turn":
                cards = [each.cards[0] for each in run]
                return f"turns over {_cards(cards)}" + ", which ends the hand" * cards[-1].injury
            case "shuffle":
                return "has its cards reshuffled" if event.racer is None else "shuffles the discards into a new pile"
            case "fix":
                return f"fixes the deck by discarding {_cards(event.cards) or 'nothing'}"
            case "heal":
                return f"removes an Injury from the {event.why} for good"
            case "bonus":
                return f"puts {_cards(event.cards)} on the discard pile"
            case "play":
                card = event.cards[0]
                what = "plays " + _a(card) if event.other is None else "uses it"
                use = counted(card.steps, "step") if event.why == "steps" else "its ability"
                return f"{what} for {use}" if card.ability and card.steps else what
            case "injury" if event.why == "limit":
                return f"takes an Injury for breaking the limit of {event.number}"
            case "injury":
                return "takes an Injury to go on" if event.why == "go on" else "takes an Injury"
            case "choose":
                return f"chooses ‘{event.why}’"
            case "speed":
                change = "speeds up to" if event.number > 0 else "slows to" if event.number else "stays at"
                return f"{change} Speed {event.speed}"
            case "swap":
                assert event.end
                return f"swaps places with {other}, to stand on row {event.end.row} of lane {event.end.lane}"
            case "pick":
                return f"picks on {other}"
            case "halt":
                return "halts there for the rest of the round"
            case "lose":
                return f"loses {_cards(event.cards) or 'no cards'} from the hand"
            case "stop":
                return "sits out the rest of the round"
            case "miss":
                missed = _MISSES.get(event.why, "can do nothing")
                return f"{missed}, so the card is spent" if event.cards else missed
            case "grab":
                return f"grabs {other}, whose next card is {_cards(event.cards)}"
            case "catch":
                return "catches the Cheese" if event.other is None else f"steals the Cheese from {other}"
            case "finish":
                return f"finishes {(*_ORDINALS, 'eleventh', 'twelfth')[event.number - 1]}"
            case "wait":
                return "waits on the last row, since nobody has finished"
            case "gone":
                return "is out of the game"
            case _:
                return f"scores {event.number}: {event.why}"


def without_idling(events: Sequence[Event]) -> Iterator[Event]:
    """Once the Cheese is waiting, its cards do nothing until someone finishes."""
    is_waiting = False
    for event in events:
        if not (is_waiting and event.racer is None):
            yield event
        is_waiting = event.kind == "wait" or (is_waiting and event.kind != "finish")


def tell(setup: Setup, events: Sequence[Event]) -> Iterator[str]:
    story = Story([racer.name for racer in setup.racers], setup.track.rows, setup.hazards)
    seats = sorted(event.racer for event in events if event.kind == "line-up" and event.racer is not None)
    yield ", ".join(f"Player {seat + 1} is {story.name(seat)}" for seat in seats).replace(", Player", ", player") + "."
    for lane in range(1, len(setup.track.lanes) + 1):
        here = sorted(
            (e.end.row, setup.hazards[e.why].name.lower())
            for e in events
            if e.kind == "obstacle" and e.end and e.end.lane == lane
        )
        yield f"Lane {lane} has {joined(f'{kind} on row {row}' for row, kind in here) or 'no obstacles'}."
    told = (event for event in without_idling(events) if event.kind != "obstacle")
    for heading, group in groupby(told, lambda event: event.kind if event.kind in ("whistle", "score") else ""):
        part = list(group)
        if heading == "whistle":
            yield from ("", f"Round {part[-1].number}. {story.name(part[-1].racer)} has the Whistle.")
            continue
        if heading == "score":
            yield from ("", "Scores")
        yield from (f"  {turn}" for turn in story.turns(part))
