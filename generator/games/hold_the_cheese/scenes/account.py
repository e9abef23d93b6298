"""What has happened so far, and the scores."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.games.hold_the_cheese.rules.events import Event
from generator.games.hold_the_cheese.rules.results import points
from generator.games.hold_the_cheese.rules.story import Story, without_idling
from generator.games.hold_the_cheese.rules.table import Racer, Table
from generator.games.hold_the_cheese.scenes.words import Words


def account(words: Words, story: Story, events: Sequence[Event], player: int, is_building: bool) -> Iterator[str]:
    if is_building:
        began = max(at for at, event in enumerate(events) if event.kind == "whistle") + 1
        events = [*events[:began], *(event for event in events[began:] if event.racer == player)]
    told = (event for event in without_idling(events) if event.kind not in ("obstacle", "score"))
    for is_heading, part in groupby(told, lambda event: event.kind == "whistle"):
        if is_heading:
            for event in part:
                name = words.name(event.racer)
                yield "# " + words.say("Round {number}: {name} has the Whistle", number=event.number, name=name)
        else:
            yield from story.turns(list(part))


def scores(words: Words, table: Table) -> list[str]:
    """From the winner down, once all are home."""
    if table.finishers < len(table.racers):
        return []
    parts = {racer: points(table, racer) for racer in table.racers}
    totals = {racer: sum(each.values()) for racer, each in parts.items()}
    return [
        f"{words.name(racer.seat)}: {words.say('{count} point|{count} points', count=totals[racer])} "
        f"({_itemised(words, racer, parts[racer])})"
        for racer in sorted(parts, key=lambda racer: (-totals[racer], racer.place))
    ]


def _itemised(words: Words, racer: Racer, parts: dict[str, int]) -> str:
    reasons = [words.say("place {place}", place=racer.place), *[words.say("the Cheese")] * ("the Cheese" in parts)]
    reasons += [words.injuries(racer.injuries)] * bool(racer.injuries)
    pairs = zip(parts.values(), reasons, strict=True)
    return ", ".join(words.say("{points} for {reason}", points=value, reason=reason) for value, reason in pairs)
