"""Events told in words, for replays and captions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from generator.games.hold_the_cheese.rules.clauses import Clauses, way_of
from generator.games.hold_the_cheese.rules.events import Event
from generator.games.hold_the_cheese.rules.position import Position
from generator.games.hold_the_cheese.rules.setup import Setup
from generator.plugin import Game, joined

_CLAUSES_IN_A_SENTENCE = 3


def _runs(events: Sequence[Event]) -> Iterator[list[Event]]:
    """Like things that follow each other are told as one: cards turned, or spaces moved the same way."""
    run: list[Event] = []
    for event in events:
        last = run[-1] if run else event
        alike = (last.kind, last.racer, last.why) == (event.kind, event.racer, event.why)
        straight = alike and event.kind == "move" and not last.obstacle and way_of(last) == way_of(event)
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
    """`rows` is the length of the track that it happens on. It is told in the language of `game`, if one is given."""

    def __init__(self, setup: Setup, rows: int, game: Game | None = None, seats: Sequence[str] = ()) -> None:
        self._written = Clauses(setup, rows)
        self._clauses = Clauses(setup, rows, game, seats) if game else self._written
        self.name = self._clauses.name

    def of_example(self, before: Position, events: Sequence[Event]) -> str:
        say, racers = self._clauses.say, [(self.name(seat), racer) for seat, racer in enumerate(before.racers)]
        told = [say("{name} is at Speed {speed}.", name=name, speed=each.speed) for name, each in racers if each.speed]
        told += [say("{name} holds the Cheese.", name=name) for name, each in racers if each.holds_cheese]
        return " ".join([*told, *self.turns(events)])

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
        sentences: list[list[str]] = []
        is_full = True
        for run in turn:
            if is_full:
                sentences.append([])
            english = self._written.of(run)
            sentences[-1].append(english if self._clauses is self._written else self._clauses.of(run))
            # A clause with a list or an aside of its own reads best at the end of a sentence, in any language.
            is_full = len(sentences[-1]) == _CLAUSES_IN_A_SENTENCE or " and " in english or "," in english
        say, deeds = self._clauses.say, map(self._clauses.joined, sentences)
        return " ".join(
            say("{name} then {deeds}." if at % 2 else "{name} {deeds}.", name=name, deeds=each)
            for at, each in enumerate(deeds)
        )


def without_idling(events: Sequence[Event]) -> Iterator[Event]:
    """Once the Cheese is waiting, its cards do nothing until someone finishes."""
    is_waiting = False
    for event in events:
        if not (is_waiting and event.racer is None):
            yield event
        is_waiting = event.kind == "wait" or (is_waiting and event.kind != "finish")


def tell(setup: Setup, events: Sequence[Event]) -> Iterator[str]:
    story = Story(setup, setup.track.rows)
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
