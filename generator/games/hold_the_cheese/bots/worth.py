"""What it is worth, in points, to begin a round on each space with so many Injuries.

It is worked out once from the track, the starting deck and the scoring, on a hill with no obstacles and no Cheese.
"""

from collections import Counter
from statistics import fmean
from weakref import WeakKeyDictionary

from generator.games.hold_the_cheese.rules.hill import Hill
from generator.games.hold_the_cheese.rules.setup import Setup

HASTE = 0.4
"""The share of the gap between first and last place that one round's delay is reckoned to cost."""
LANE_WEIGHT = 0.5
"""How much of a clear run ahead is reckoned to be used, since the cards may not allow it."""
UNSEEN_INJURY = 0.6
"""A new Injury lies in the discards, and this often it is healed before it can be turned over."""
MOST_INJURIES, _MOST_BROKEN, _LUCKS = 9, 3, 6
_known: WeakKeyDictionary[Hill, dict[int, "Worth"]] = WeakKeyDictionary()


def worth_of(setup: Setup, players: int) -> "Worth":
    known = _known.setdefault(setup.hill, {})
    if players not in known:
        known[players] = Worth(setup, players)
    return known[players]


class Worth:
    def __init__(self, setup: Setup, players: int) -> None:
        hill, self.rows, scoring = setup.hill, setup.hill.rows, setup.rules.scoring
        deck = [card.steps for card in setup.racers[0].deck if not card.injury and card.min_players <= players]
        self.deck, self.card_steps = len(deck), max(1.0, fmean(deck))
        self.injury, self._price = scoring.injury, setup.rules.deck_fix.discards
        rolls = Counter(card.steps for card in setup.cheese_roll if card.min_players <= players)
        self.cheese_steps, self.cheese_hit = fmean(rolls.elements()), max(rolls.values()) / rolls.total()
        # A tie goes to the earlier finisher, so haste is worth something even if the places are not.
        spread = max(0, scoring.for_place(1) - scoring.for_place(players)) + 0.5
        self.round = HASTE * spread
        self._paid = self._price * (self.card_steps + min(deck)) / 2
        self._most = max(1, sum(deck))
        runs = [[self._runs(hill, lane, row) for row in range(self.rows + 1)] for lane in range(1, hill.lanes + 1)]
        usual = [
            [fmean(each) for each in zip(*(lane[row] for lane in runs), strict=True)] for row in range(self.rows + 1)
        ]
        lucks = [self._lucks(injuries) for injuries in range(MOST_INJURIES + 1)]
        run = fmean(run[0] + run[1] for run in usual[: max(1, self.rows // 2)]) / 2
        self.pace = max(
            1.0, fmean(min(run, max(0, cards * self.card_steps - self._paid)) for cards in lucks[1]), run / 2
        )
        """The rows gained in a usual round."""
        self.row = self.round / self.pace
        self.hand = max(1.0, self.pace / self.card_steps)
        """The cards played in a usual round."""
        self.hunts: dict[tuple[object, ...], list[tuple[float, float]]] = {}
        """How a hunt for the Cheese would go, as each case comes up."""
        self.by_lane = [[0.0] * (self.rows + 1)] + [
            [LANE_WEIGHT * self.row * (sum(run[:2]) - sum(usual[row][:2])) / 2 for row, run in enumerate(lane)]
            for lane in runs
        ]
        self.by_row = [[0.0] * (self.rows + 1) for _ in range(MOST_INJURIES + 1)]
        for row in reversed(range(self.rows + 1)):
            for injuries in range(MOST_INJURIES + 1):
                self.by_row[injuries][row] = self._solve(row, injuries, usual[row], lucks[injuries])

    def at(self, lane: int, row: int, injuries: int) -> float:
        """Lane 0 is any lane."""
        if injuries > MOST_INJURIES:
            return self.at(lane, row, MOST_INJURIES) + (injuries - MOST_INJURIES) * (self.injury - self.row)
        return self.by_row[injuries][row] + self.by_lane[lane][row]

    def finished(self, injuries: int, cards: float) -> float:
        """Within one round, whoever needs the fewest cards is home first."""
        return injuries * self.injury + self.round * self.hand / (self.hand + cards)

    def _runs(self, hill: Hill, lane: int, row: int) -> list[int]:
        """The rows that one round can gain while breaking 0, 1, 2 or 3 limits, perhaps after a step aside."""
        best = [0] * (_MOST_BROKEN + 1)
        for down in range(max(1, lane - 1), min(hill.lanes, lane + 1) + 1):
            aside, broken, gained = abs(down - lane), 0, 0
            while broken <= _MOST_BROKEN and gained + aside < self._most and row + gained <= self.rows:
                gained += 1
                if hill.breaks_limit(down, row + gained - 1, down, row + gained, gained + aside):
                    best[broken] = max(best[broken], gained - 1)
                    broken += 1
            best[broken:] = [max(each, gained) for each in best[broken:]]
        return best

    def _lucks(self, injuries: int) -> list[int]:
        """How many cards come before an Injury, in equally likely hands from the worst to the best."""
        exposed, lucks, cards, going = max(0.0, injuries - UNSEEN_INJURY), list[int](), 0, 1.0
        while len(lucks) < _LUCKS:
            left = self.deck - cards
            going *= left / (left + exposed) if left else 0
            lucks += [cards] * (round((1 - going) * _LUCKS) - len(lucks))
            cards += 1
        return lucks

    def _solve(self, row: int, injuries: int, runs: list[float], lucks: list[int]) -> float:
        values: dict[int, float] = {}
        for cards in set(lucks):
            steps = cards * self.card_steps
            plans = [(injuries, max(1, round(steps)))]
            if injuries and cards >= self._price:
                plans.append((injuries - 1, max(0, round(steps - self._paid)) * (cards > self._price)))
            values[cards] = max(
                self._after(row, min(most, max(1, round(run))), owned + broken)
                for owned, most in plans
                for broken, run in enumerate(runs)
            )
        return fmean(values[cards] for cards in lucks) - self.round

    def _after(self, row: int, gained: int, injuries: int) -> float:
        if row + gained > self.rows:
            return self.finished(injuries, (self.rows + 1 - row) / self.card_steps)
        if not gained and not self.by_row[min(injuries, MOST_INJURIES)][row]:
            return -1e9  # Not worked out yet, and standing still to take an Injury is never the plan.
        return self.at(0, row + gained, injuries)
