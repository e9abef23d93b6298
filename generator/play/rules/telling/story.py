"""Events to lines of text. It reads nothing but the events that it is given, so it can tell no more than they do."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from generator.play.rules.running.events import Event
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NOBODY
from generator.play.rules.telling import cards, happenings
from generator.play.rules.telling.english import capitalised
from generator.play.rules.telling.headings import headings
from generator.play.rules.telling.merging import REACTING, merged, purpose_of
from generator.play.rules.telling.names import Names

_NOTHING = Event("", 0, NOBODY, (), 0, 0, None)


class Line(NamedTuple):
    text: str
    player: int = NOBODY
    """Whose doing it tells."""
    is_heading: bool = False


def tell(names: Names, events: Sequence[Event], scores: Sequence[Any] = (), out: Iterable[int] = ()) -> list[Line]:
    """A whole account, or any run of one. The `scores` are told at its end. Some may be `out` as it starts."""
    return _Teller(names, events, scores, out).lines


def replay_lines(state: Playing) -> Iterator[str]:
    """With every secret."""
    indent = ""
    for at, line in enumerate(tell(Names(state.program), state.account(NOBODY), state.scores)):
        if line.is_heading:
            indent = "  "
            yield from [""] * bool(at)
        yield line.text if line.is_heading else indent + line.text


class _Teller:
    def __init__(self, names: Names, events: Sequence[Event], scores: Sequence[Any], out: Iterable[int]) -> None:
        self._names, self._scores, self._steps = names, scores, names.rules.every_step
        kept, self._purposes = merged(events, names.table)
        self._places, self._events = list(kept), list(kept.values())
        self._has_begun = False
        self._out = set(out)
        self.lines: list[Line] = []
        waiting = sorted(headings(names, events).items(), reverse=True)
        for at, event in enumerate(self._events):
            while waiting and waiting[-1][0] <= self._places[at]:
                self.lines.append(Line(waiting.pop()[1], is_heading=True))
            for sentence in self._sentences(at, event):
                self._add(capitalised(sentence), at, event)

    def _add(self, sentence: str, at: int, event: Event) -> None:
        """What a roll comes to goes on its line."""
        if event.what == "count" and self._event(at - 1).what == "roll" and not self.lines[-1].is_heading:
            self.lines[-1] = self.lines[-1]._replace(text=f"{self.lines[-1].text} {sentence}")
        else:
            is_a_deed = event.what not in ("knock out", "bring back")
            self.lines.append(Line(sentence, event.player if is_a_deed else NOBODY))

    def _event(self, at: int) -> Event:
        return self._events[at] if 0 <= at < len(self._events) else _NOTHING

    def _sentences(self, at: int, event: Event) -> Iterator[str]:
        names = self._names
        match event.what:
            case "turn":
                self._has_begun = True
            case "choose":
                yield from self._choice(at, event)
            case "move":
                yield from self._move(at, event)
            case "show" if self._purposes.get(self._places[at]) == REACTING:
                yield cards.chosen_cards(names, event, REACTING)
            case "show" | "look":
                yield cards.shown_cards(names, event)
            case "shuffle" | "sort":
                yield self._reordered(event)
            case "count" if not self._repeats_a_choice(at, event):
                yield happenings.changed(names, event, self._steps[event.step])
            case "roll":
                yield happenings.rolled(names, event)
            case "do" if event.source and self._event(at - 1).cards != event.cards:
                yield names.say("{card} takes effect.", card=names.cards(event.cards))
            case "announce" | "cancel":
                yield happenings.announced(names, event)
            case "say" if event.value:
                yield f"“{names.value(event.value)}”"
            case "give turn" if not self._has_begun:
                yield names.say("{player} goes first.", player=event.value[0])
            case "give turn" if event.player == NOBODY:
                pass  # Between turns, the next line says as much.
            case "give turn" | "skip" | "miss" | "knock out" | "bring back":
                yield from (happenings.about_player(names, event.what, each) for each in self._affected(at, event))
            case "reverse":
                yield names.say("Play now goes the other way round.")
            case "fault":
                yield happenings.gone_wrong(names, event.value)
            case "end":
                named = happenings.named_scores(names, self._scores)
                if scores := [names.say("{score} for {name}", score=score, name=name) for name, score in named]:
                    yield names.say("Final scores: {scores}.", scores=names.joined(scores))
                yield happenings.verdict(names, event.value)

    def _affected(self, at: int, event: Event) -> Sequence[int]:
        """Those of whom it is news. That the turn passes over a teammate is only the order of play."""
        players: Sequence[int] = event.value
        before, after = self._event(at - 1), self._event(at + 1)
        if event.what == "knock out":
            self._out.update(players)
        elif event.what == "bring back":
            players = [player for player in players if player in self._out]
            self._out.difference_update(players)
        elif event.what == "skip" and after.what == "miss" and after.value == players:
            return ()
        elif event.what == "miss" and before.what == "skip" and before.player != NOBODY:
            teammates = set(self._names.table.teammates(before.player)) - {before.player}
            return [player for player in players if player not in teammates]
        return players

    def _repeats_a_choice(self, at: int, event: Event) -> bool:
        """After "Player 2 bids 3", nobody says "Player 2's bid is now 3"."""
        choice = self._event(at - 1)
        if choice.what != "choose" or not choice.value or choice.value.sort != "value":
            return False
        title = self._names.table.counters[event.target].spec.title
        return choice.value.purpose in title.split() and choice.value.value == event.value[1]

    def _reordered(self, event: Event) -> str:
        names = self._names
        pile, count = names.pile(event.target), 2 if names.pile(event.target).endswith("s") else 1
        if event.what == "sort":
            return names.say("{pile} is sorted.|{pile} are sorted.", count=count, pile=pile)
        return names.say("{pile} is shuffled.|{pile} are shuffled.", count=count, pile=pile)

    def _move(self, at: int, event: Event) -> Iterator[str]:
        names, step = self._names, self._steps[event.step]

        def is_refill(move: Event) -> bool:
            return bool(move.value) and names.table.refill_of(move.target) == move.source

        def is_dealt(place: int) -> bool:
            return self._event(place)[:2] == event[:2] and not is_refill(self._event(place))

        written = step.parts.get("target")
        if is_refill(event) and not (written and written.op == "end"):
            source, target = names.pile(event.source), names.pile(event.target)
            yield names.say("Shuffling {source} refills {target}.", source=source, target=target)
        elif step.word == "deal":
            last = at
            while is_dealt(last + 1):
                last += 1
            if not is_dealt(at - 1):
                yield from cards.dealt(names, self._events[at : last + 1])
        elif purpose := self._purposes.get(self._places[at]):
            yield cards.chosen_cards(names, event, purpose)
        else:
            yield cards.moved(names, event, step)

    def _choice(self, at: int, event: Event) -> Iterator[str]:
        names, step, action, player = self._names, self._steps[event.step], event.value, event.player
        before, after = self._event(at - 1), self._event(at + 1)
        if event.cards:
            yield cards.chosen_cards(names, event, purpose_of(step))
        elif action is None:
            yield names.say("{player} chooses in secret.", player=player)
        elif action.sort == "pass":
            if step.otherwise or (before.what == "turn" and (after.what == "turn" or after.player != player)):
                yield happenings.passed(names, player, step)
        elif action.sort != "option":
            what = names.player(action.value) if action.sort == "player" else names.value(action.value)
            yield cards.chosen(names, player, step.label, what)
        elif step.word != "may" and after.what != action.split()[0]:  # Otherwise what follows says it all.
            yield names.say("{player} chooses “{option}”.", player=player, option=names.own(action.purpose))
