"""Reasons not to trust the figures, which come before any of them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from generator.playtest.figures import share_of
from generator.playtest.headlines.headline import Headline, share
from generator.playtest.statistics import difference, estimate
from generator.playtest.summary import Summary

if TYPE_CHECKING:
    from generator.play.expert.policy import Progress
    from generator.playtest.trials.judging import Trials

TOO_MANY_STALLS, FEWEST_PRACTICE_GAMES, STILL_IMPROVING = 0.02, 500, 0.08


def stall_cautions(summary: Summary, version: str = "") -> Iterator[Headline]:
    if summary.stalled >= summary.games * TOO_MANY_STALLS:
        found = estimate(share_of(summary.stalled, summary.games), True)
        evidence = (
            f"{share(found)} were called off, and count as won by nobody. The first was game {summary.first_stalled}."
        )
        yield Headline("caution", "stalls", f"Games stall{version}, so don't trust these figures.", evidence, found, 1)


def learning_cautions(progress: "Progress", trials: "Trials | None", version: str = "") -> Iterator[Headline]:
    if evidence := _shortfall(progress, trials):
        says = f"The expert has learnt too little{version} for these figures to be trusted."
        yield Headline("caution", "expert", says, f"{evidence} A shorter game is learnt sooner.")


def _shortfall(progress: "Progress", trials: "Trials | None") -> str:
    if progress.games < FEWEST_PRACTICE_GAMES or not (progress.halfway[1] and progress.at_the_end[1]):
        return f"It finished only {progress.games:,} practice games."
    before, after = share_of(*progress.halfway), share_of(*progress.at_the_end)
    change, end = difference(before, after, True, 1), estimate(after, True)
    if change.real and change.change >= STILL_IMPROVING:
        rise = f"from {end.mean - change.change:.0%} to {end.mean:.0%}"
        return f"It was still improving fast: its wins among random players rose {rise} as its practice ended."
    chosen = [each for subject, each in trials.screened.items() if subject.way != "draw"] if trials else []
    do_choices_matter = any(each.within(len(chosen)).low > 0 for each in chosen)
    if end.high < progress.random_wins - 0.05 or (do_choices_matter and end.low <= progress.random_wins):
        return f"It wins {share(end)} among random players, who win {progress.random_wins:.0%}, though choices matter."
    return ""
