"""Every card is screened at once, and the few suspects are then tried again on fresh games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import median

from generator.play.expert.bot import EXPERT
from generator.play.playout import Match
from generator.play.rules.model import Rules
from generator.playtest.statistics import Sample, estimate
from generator.playtest.summary import Summary
from generator.playtest.trials.effects import Effect, Evidence, Liking, Subject
from generator.playtest.trials.lots import Lots, Tried
from generator.playtest.trials.survey import survey

WORK = 9_000
"""For each of the two rounds, and each game of the main run. A unit is roughly a microsecond."""
ASKING, ASKING_THE_EXPERT = 60, 130
"""The work of one decision."""
GREAT = {"draw": 0.15, "gain": 0.10, "use": 0.10}
"""The change in wins that is too much for one card. A choice is measured against the next best, so it needs less."""
STANDS_OUT, SURELY = 2, 1.5
"""It must also be so many times what other cards make: as measured, and at the least. Then no ace is blamed."""
SUSPICIOUS = 0.7
"""A card that comes so near to both is tried again."""
MOST_SUSPECTS = 3
"""Of each sort."""


@dataclass(frozen=True)
class Trials:
    screened: Mapping[Subject, Effect]
    """A card against the others that might have been drawn or chosen in its place."""
    likings: Mapping[Subject, Liking]
    leader_wins: Sample
    games: int
    confirmed: Mapping[Subject, Effect]

    def liking(self, subject: Subject) -> Liking:
        return self.likings.get(subject, Liking())

    def by_kind(self) -> dict[int, tuple[str, Effect]]:
        """Each card's words and effect. When to use one depends on the bot, so getting it counts if that was tried."""
        tried = sorted(self.screened.items(), reverse=True)
        return {subject.kind: (subject.words, effect) for subject, effect in tried if subject.way != "option"}

    def peers(self, subject: Subject) -> float:
        """How much difference the notable ones among the other cards make. It leaves out any as broken as this."""
        others = [each for other, each in self.screened.items() if other[:2] == subject[:2] and other != subject]
        sizes = sorted((abs(each.mean) for each in others), reverse=True)
        return sizes[min(2, len(sizes) // 4)] if sizes else 0

    def stands_out(self, subject: Subject) -> bool:
        """On fresh games, beyond doubt, and in the direction that was suspected."""
        effect, suspected = self.confirmed[subject], self.screened.get(subject)
        least = min(abs(effect.within().low), abs(effect.within().high))
        peers = self.peers(subject)
        is_great = abs(effect.mean) >= max(GREAT[subject.way], STANDS_OUT * peers) and least >= SURELY * peers
        return is_great and suspected is not None and suspected.mean * effect.mean > 0


def try_cards(
    rules: Rules, match: Match, main: Summary, play: Callable[[Lots, int, str], list[Tried]], confirms: bool
) -> Trials:
    players, asking = match.players, ASKING_THE_EXPERT if EXPERT in match.bots else ASKING
    seen = survey(rules, players)
    cost = 300 + estimate(main.lengths).mean * (asking + seen.records_per_decision * (3 + 2 * players))
    games = min(int(main.games * WORK / cost), main.games * 3 if seen.has_cards else main.games // 2)
    lots = Lots(seen.ways, main.winners / players, int(median(main.lengths.elements()) / 2))
    first = play(lots, games, "trying every card" if seen.has_cards else "trying the options")
    likings: dict[Subject, Liking] = defaultdict(Liking)
    for game in first:
        for subject, liking in game.likings.items():
            likings[subject] = likings[subject].plus(liking)
    # A card that players compete for is judged by that alone. Drawing it later is of little moment.
    gained = {subject.kind for subject in likings if subject.way == "gain"}
    screened = {key: each for key, each in _effects(first).items() if key.way == "gain" or key.kind not in gained}
    likings = {key: each for key, each in likings.items() if key.way == "gain" or key.kind not in gained}
    leads = Counter[float](game.leader_won for game in first if game.leader_won is not None)
    trials = Trials(screened, likings, leads, games, {})
    if not (confirms and (suspects := _suspects(trials))):
        return trials
    again = _effects(play(replace(lots, suspects=suspects), games, "trying the suspects again"))
    return replace(trials, confirmed={subject: again[subject] for subject in suspects if subject in again})


def _effects(games: Sequence[Tried]) -> dict[Subject, Effect]:
    found: dict[Subject, list[Evidence]] = defaultdict(list)
    for game in games:
        for subject, evidence in game.evidence.items():
            found[subject].append(evidence)
    return {subject: effect for subject in sorted(found) if (effect := Effect.of(found[subject]))}


def _suspects(trials: Trials) -> tuple[Subject, ...]:
    screened, likings = trials.screened, trials.likings
    great = [
        key
        for key, each in screened.items()
        if abs(each.mean) >= SUSPICIOUS * max(GREAT[key.way], STANDS_OUT * trials.peers(key))
    ]
    great.sort(key=lambda key: -abs(screened[key].mean))
    shunned = [key for key in sorted(likings) if likings[key].is_shunned and key.way != "option"]
    shunned.sort(key=lambda key: screened[key].mean if key in screened else 0)
    options = [key for key in sorted(likings) if key.way == "option"]
    settled = [key for key in options if likings[key].is_a_habit or _is_shunned_among_several(likings[key])]
    settled.sort(key=lambda key: -likings[key].offered)
    return tuple(dict.fromkeys(key for some in (great, shunned, settled) for key in some[:MOST_SUSPECTS]))


def _is_shunned_among_several(liking: Liking) -> bool:
    """Of two options, it is enough to say that the other is always right."""
    return liking.is_shunned and liking.evenly < liking.offered * 0.45
