"""What a second version of the game changed in its cards' worth, and in a leader's hold."""

from collections.abc import Iterator, Sequence
from math import hypot

from generator.play.rules.model import Kind
from generator.playtest.headlines.headline import Headline, share, wins
from generator.playtest.relearning import SLACK_OF_A_SHARE
from generator.playtest.statistics import difference, estimate
from generator.playtest.trials.effects import Effect
from generator.playtest.trials.judging import Trials

LEAST_CHANGE = 0.05
"""In a card's wins. Less may come of two experts' learning apart."""
MOST_CARDS = 3


def card_changes(trials: Sequence[Trials], kinds: Sequence[Sequence[Kind]], other: str) -> Iterator[Headline]:
    """`trials` and `kinds` have the first version, and then the second."""
    before, after = (
        {own[kind].id: tried for kind, tried in each.by_kind().items()} for each, own in zip(trials, kinds, strict=True)
    )
    names, found = {kind.id: kind.name for kind in kinds[1]}, []
    shared = [id for id in before if id in after and before[id][0] == after[id][0]]
    for id in shared:
        (words, old), (_, new) = before[id], after[id]
        change = Effect(new.mean - old.mean, hypot(old.error, new.error), new.games).within(len(shared))
        if abs(change.mean) >= LEAST_CHANGE and change.low * change.high > 0:
            says = f"{names[id]} is worth {'more' if change.mean > 0 else 'less'} with {other}."
            evidence = f"Unchanged, to {words} it {wins(old.within())}. With the change, it {wins(new.within())}."
            found.append(Headline("note", "change", says, evidence, new.within(), 1 + 2 * abs(change.mean), (id,)))
    yield from sorted(found, key=lambda each: -each.weight)[:MOST_CARDS]


def leader_changes(trials: Sequence[Trials], other: str) -> Iterator[Headline]:
    before, after = (each.leader_wins for each in trials)
    if before and after and (found := difference(before, after, True, 1, SLACK_OF_A_SHARE)).real:
        old, new = estimate(before, True), estimate(after, True)
        says = f"A leader is caught {'less' if found.change > 0 else 'more'} often with {other}."
        evidence = f"Whoever was ahead halfway through won {share(old)} before, and {share(new)} afterwards."
        yield Headline("note", "change", says, evidence, new, 1 + abs(found.change))
