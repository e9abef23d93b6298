"""What the trials say of cards and options."""

from collections.abc import Iterator, Sequence, Set

from generator.play.rules.model import Kind
from generator.playtest.headlines.headline import Headline, Level, share, wins
from generator.playtest.statistics import Estimate
from generator.playtest.trials.effects import Subject
from generator.playtest.trials.judging import GREAT, Trials
from generator.playtest.trials.named_choices import Forced

WORTH_SAYING = 0.02
MOST_FOR_AN_OPTION = 0.08
"""A dull choice spoils no game, however wrong its other answer is."""


def card_headlines(trials: Trials, kinds: Sequence[Kind]) -> Iterator[Headline]:
    found = [each for subject in trials.confirmed if (each := _verdict(trials, subject, kinds))]
    found.sort(key=lambda each: each.weight)
    yield from {each.cards or each.says: each for each in found}.values()
    yield from _extremes(trials, kinds, {id for each in found for id in each.cards})


def _verdict(trials: Trials, subject: Subject, kinds: Sequence[Kind]) -> Headline | None:
    effect, liking = trials.confirmed[subject], trials.liking(subject)
    sure, figure, size = effect.within(len(trials.confirmed)), effect.within(), abs(effect.mean)
    if sure.low <= 0 <= sure.high or size < WORTH_SAYING:
        return None
    how = "Drawing it, in place of another card," if subject.way == "draw" else "Choosing it, and not the next best,"
    trial = "the shuffle decided who drew it" if subject.way == "draw" else "luck decided who took it"
    evidence = f"{how} {wins(figure)}, by {effect.games:,} further games in which {trial}."
    if liking.offered:
        evidence += f" Left free, players choose it {liking.share:.0%} of the times that they can."
    if subject.way == "option":
        if liking.is_a_habit != (effect.mean > 0):
            return None
        kind, says = ("always-right", "nearly always") if liking.is_a_habit else ("never-right", "hardly ever")
        return Headline(
            "problem", kind, f"“{subject.words}” is {says} right.", evidence, figure, min(size, MOST_FOR_AN_OPTION)
        )
    card = kinds[subject.kind]
    if effect.mean < 0 and liking.is_shunned:
        kind, says = "never-worth-it", f"{card.name} is hardly ever worth choosing to {subject.words}."
    elif trials.stands_out(subject):
        kind = "too-strong" if effect.mean > 0 else "too-weak"
        says = f"{card.name} is {kind.replace('-', ' ')}."
        evidence += f" Most other cards change no more than {max(1, trials.peers(subject) * 100):.0f} in 100."
    else:
        return None
    return Headline("problem", kind, says, evidence, figure, size, (card.id,))


def _extremes(trials: Trials, kinds: Sequence[Kind], blamed: Set[str]) -> Iterator[Headline]:
    """The best and the worst of many are flattered by luck, so each is named only if it is beyond that."""
    screened = trials.screened
    way = next((way for way in ("gain", "draw", "use") if any(subject.way == way for subject in screened)), None)
    tried = [subject for subject in screened if subject.way == way and kinds[subject.kind].id not in blamed]
    tried.sort(key=lambda each: -screened[each].mean)
    if len(tried) < 2:
        return
    ends = [tried[0]] * (screened[tried[0]].within(len(tried)).low > 0)
    ends += [tried[-1]] * (screened[tried[-1]].within(len(tried)).high < 0)
    evidence = [f"To {each.words} {kinds[each.kind].name} {wins(screened[each].within())}." for each in ends]
    evidence.insert(0, f"{len(tried)} cards were each tried against the others, in {trials.games:,} games.")
    says = f"No {'other ' * bool(blamed)}card was found to be far out of line."
    evidence += ["One faulty card can hide another, so run this again once you have mended it."] * bool(blamed)
    yield Headline("note", "cards", says, " ".join(evidence), None, 1, tuple(kinds[each.kind].id for each in ends))


def choice_headlines(tried: Sequence[Forced]) -> Iterator[Headline]:
    for trial, games, won, par in tried:
        change, name = Estimate(*(each - par for each in won)), f"{trial.choice} {trial.option}"
        # There may be two trials, and they are short, so one that only just clears par isn't believed.
        if change.low <= (change.mean - change.low) / 5 and change.high >= (change.mean - change.high) / 5:
            continue
        is_great = min(abs(change.low), abs(change.high)) >= GREAT["gain"]
        level: Level = "problem" if is_great else "note"
        kind = "too-strong" if change.mean > 0 else "too-weak"
        says = f"“{name}” is {kind.replace('-', ' ') if is_great else 'a help' if change.mean > 0 else 'a handicap'}."
        evidence = (
            f"In {games:,} fresh games, a player who was made to take it won {share(won)}, beside {par:.0%} for all."
        )
        yield Headline(level, kind if is_great else "choice", says, evidence, change, abs(change.mean))
