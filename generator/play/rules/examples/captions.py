"""What happened in an example, as one paragraph."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.play.engine.examples import captioned
from generator.play.rules.examples.example import Played
from generator.play.rules.running.events import Event
from generator.play.rules.running.table import NOBODY
from generator.play.rules.telling.names import Names
from generator.play.rules.telling.story import Line, tell

_MOST_CLAUSES = 3


def is_bookkeeping(played: Played, names: Names, counter: int) -> bool:
    """Unless the example names it: a yes or no, or anything but a number that ends as it began."""
    if counter in played.before.named_counters:
        return False
    is_as_before = played.before.counters[counter] == played.after.counters[counter]
    return names.is_flag(counter) or (is_as_before and names.table.counters[counter].spec.holds != "number")


def caption(names: Names, played: Played) -> str:
    events = list(_worth_telling(names, played))
    out = set(range(names.table.players)) - set(played.before.still_in)
    lines = [line for line in tell(names, events, played.after.scores, out) if not line.is_heading]
    sentences = _run_together(names, lines) if names.is_english else [line.text for line in lines]
    return captioned(" ".join(sentences), played.stopped)


def _worth_telling(names: Names, played: Played) -> Iterator[Event]:
    """Of a counter that holds a word, a player or a list, only its last change, which is all that is drawn."""
    last = {event.target: at for at, event in enumerate(played.events) if event.what == "count"}
    for at, event in enumerate(played.events):
        if event.what != "count":
            yield event
            continue
        is_drawn = at == last[event.target] or names.table.counters[event.target].spec.holds == "number"
        if is_drawn and not is_bookkeeping(played, names, event.target):
            yield event


def _run_together(names: Names, lines: Sequence[Line]) -> list[str]:
    """Several things that one player does make one sentence."""

    def subject(line: Line) -> str:
        start = f"{names.seat(line.player)} "
        is_simple = line.text.endswith(".") and ". " not in line.text
        return start if line.player != NOBODY and is_simple and line.text.startswith(start) else ""

    sentences: list[str] = []
    for start, run in groupby(lines, subject):
        texts = [line.text for line in run]
        if not start:
            sentences += texts
            continue
        deeds = [text.removeprefix(start).removesuffix(".") for text in texts]
        for at in range(0, len(deeds), _MOST_CLAUSES):
            *first, last = deeds[at : at + _MOST_CLAUSES]
            sentences.append(start + ", ".join([*first, f"and {last}." if first else f"{last}."]))
    return sentences
