"""What a second version of the game changed."""

from collections.abc import Iterator, Sequence

from generator.playtest.figures import Finding
from generator.playtest.headlines.headline import Headline
from generator.playtest.statistics import deviation


def change_headlines(metrics: Sequence[Finding], seats: Sequence[Finding], other: str) -> Iterator[Headline]:
    """`other` is what to call the second version, after "with"."""
    moves = {row.difference.change > 0 if row.difference and row.difference.real else None for row in seats}
    if len(moves) == 1 and any(row.difference and row.difference.real for row in metrics):
        seats = ()  # When they all move together, the number of winners has changed, and no seat is the news.
    rows = [*((row, row.metric.title) for row in metrics), *((row, f"Wins by seat {row.metric.name}") for row in seats)]
    changed = [(row, title) for row, title in rows if row.difference and row.difference.real]
    for row, title in changed:
        before, after = row.estimates
        assert before and after
        says = f"{title}: {'up' if after.mean > before.mean else 'down'} from {row.figure(before.mean)}"
        evidence = f"Its interval was {row.interval(before)}, and becomes {row.interval(after)}."
        spread = deviation(row.samples[0]) + deviation(row.samples[1]) + abs(after.mean - before.mean)
        weight = 1 + abs(after.mean - before.mean) / spread
        yield Headline("note", "change", f"{says} to {row.figure(after.mean)} with {other}.", evidence, after, weight)


def no_change(other: str) -> Headline:
    says = f"Nothing changes by more than noise with {other}."
    return Headline("note", "change", says, "A small change may show with more games.", weight=1)
