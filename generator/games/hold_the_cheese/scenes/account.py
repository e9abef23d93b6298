"""What has happened so far, and the scores."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.games.hold_the_cheese.rules.events import Event
from generator.games.hold_the_cheese.rules.results import itemised, points
from generator.games.hold_the_cheese.rules.setup import Setup
from generator.games.hold_the_cheese.rules.story import Story, without_idling
from generator.games.hold_the_cheese.rules.table import Table
from generator.plugin import counted


def account(setup: Setup, events: Sequence[Event], player: int, is_building: bool) -> Iterator[str]:
    if is_building:
        began = max(at for at, event in enumerate(events) if event.kind == "whistle") + 1
        events = [*events[:began], *(event for event in events[began:] if event.racer == player)]
    story = Story(setup, setup.track.rows)
    told = (event for event in without_idling(events) if event.kind not in ("obstacle", "score"))
    for is_heading, part in groupby(told, lambda event: event.kind == "whistle"):
        if is_heading:
            yield from (f"# Round {event.number}: {story.name(event.racer)} has the Whistle" for event in part)
        else:
            yield from story.turns(list(part))


def scores(setup: Setup, table: Table) -> list[str]:
    """From the winner down, once all are home."""
    if table.finishers < len(table.racers):
        return []
    parts = {racer: points(table, racer) for racer in table.racers}
    totals = {racer: sum(each.values()) for racer, each in parts.items()}
    return [
        f"{setup.racers[racer.seat].name}: {counted(totals[racer], 'point')} ({itemised(parts[racer])})"
        for racer in sorted(parts, key=lambda racer: (-totals[racer], racer.place))
    ]
