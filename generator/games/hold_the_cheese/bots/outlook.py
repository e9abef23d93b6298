"""What each way of ending this round is worth to one racer, in points."""

from generator.games.hold_the_cheese.bots.hunt import Quarry, grabs_to_come, playable
from generator.games.hold_the_cheese.bots.routes import Contact, Leg, Router
from generator.games.hold_the_cheese.bots.worth import worth_of
from generator.games.hold_the_cheese.rules.results import points
from generator.games.hold_the_cheese.rules.setup import Setup, steps_of
from generator.games.hold_the_cheese.rules.table import Racer, Table

LIMP = 0.3
"""The share of a round that each Injury costs a racer who is chasing the Cheese."""
_DAWDLING = 1e-4
"""Of two routes over the line that are otherwise equal, the straighter is taken."""
ASIDE, _MOST_ASIDE = 2, 7
"""How many steps aside are looked at: usually, and when there is a Cheese to stay with."""


class Outlook:
    def __init__(self, setup: Setup, table: Table, me: Racer) -> None:
        self.table, self.me = table, me
        self.worth = worth = worth_of(setup, len(table.racers))
        self.rivals = [each for each in table.racers if each is not me and not each.place]
        self.quarry = Quarry(worth, table, me)
        self.drawn = worth.hand + table.rules.deck_fix.discards
        """The cards turned in a usual round."""
        self.grabs = grabs_to_come(me, self.drawn) if self.quarry.prize else (0.0, 0.0)
        self._on_row: dict[int, float] = {}
        self._urgency: dict[int, float] = {}
        self.ahead = min(worth.rows, me.row + round(worth.pace))
        """The row that a usual round would end on."""
        self.injury = worth.at(0, self.ahead, me.injuries) - worth.at(0, self.ahead, me.injuries + 1)
        self.restless = worth.row * max(0.0, table.round - 2 * (1 + worth.rows / worth.pace))
        """Extra points for each row, which grow once a race drags on, so that no space is too good to leave."""
        self.stake = max(0, table.rules.scoring.cheese) / 2 if table.cheese.holder is me else 0
        feared = self.rivals if self.stake and table.hands_are_shown else []
        self.robbers = [each for rival in feared for each in _robberies(rival)]

    def router(self, contact: Contact, spare_steps: int = 0) -> Router:
        """`spare_steps` may have to be used up sideways."""
        aside = min(_MOST_ASIDE, max(ASIDE, spare_steps))
        router = Router(self.table, contact, (self.worth.row, self.injury, self.quarry.prize), aside)
        router.near = self.quarry.lane if spare_steps > 0 and self.quarry.prize else 0
        return router

    def ending(self, leg: Leg, cards: float, healed: int = 0) -> float:
        """For a racer who ends the round there, having played so many more cards."""
        injuries = max(0, self.me.injuries + leg.hurt - healed)
        if leg.row > self.worth.rows:
            value = self.worth.finished(injuries, cards) + self._haste(injuries) - _DAWDLING * leg.aside
        else:
            value = self.worth.at(leg.lane, leg.row, injuries) + (1 - leg.catch) * self.cheese_on(leg.row)
        return value + self.restless * leg.row + leg.gain + leg.catch * self.quarry.prize

    def cheese_on(self, row: int) -> float:
        """What ending the round on this row does for the chance of winning the Cheese, or of keeping it."""
        if (value := self._on_row.get(row)) is None:
            value = self.hunting(row, self.grabs) if self.grabs[1] else 0.0
            for rival, steps, _ in self.robbers:
                value -= self.stake / 2 * (rival.row <= row <= rival.row + steps)
            self._on_row[row] = value
        return value

    def hunting(self, row: int, grabs: tuple[float, float]) -> float:
        """A hunter who runs far ahead of the Cheese must wait for it again, and Injuries hold one back."""
        row -= round(LIMP * self.worth.pace * self.me.injuries) * (row < self.quarry.ends_on)
        wasted = max(0, row - self.quarry.ends_on - self.quarry.lead)
        return max(0.0, self.quarry.later(row, grabs) - wasted * self.worth.row)

    def _haste(self, injuries: int) -> float:
        """How much more, or less, than a usual round it would cost to put off finishing."""
        if injuries not in self._urgency:
            self._urgency[injuries] = self._reckon_haste(injuries)
        return self._urgency[injuries]

    def _reckon_haste(self, injuries: int) -> float:
        table, worth, scoring = self.table, self.worth, self.table.rules.scoring
        place = table.finishers + 1
        placed = scoring.for_place(place)
        home = max((sum(points(table, each).values()) for each in table.racers if each.place), default=None)
        mine = placed + scoring.cheese * bool(self.stake) + injuries * scoring.injury
        if home is not None and placed + scoring.cheese * bool(self.stake or self.grabs[1]) <= home:
            return abs(scoring.injury) + worth.round  # The race is lost, so there is nothing to wait for.
        close = sum(rival.row + worth.pace > worth.rows for rival in self.rivals)
        theirs = scoring.for_place(place + 1) if self.rivals else mine
        if not close and mine >= theirs and (home is None or mine > home):
            return 0.0
        lost = placed - scoring.for_place(place + close)
        # Waiting is cheap with nobody close behind, though never free: they come closer.
        return max(lost, worth.round / 2) - worth.round if not close else max(0.0, lost - worth.round)


def _robberies(rival: Racer) -> list[tuple[Racer, int, int]]:
    """For each Grab in a rival's hand: the rival, the steps that come before it, and its reach."""
    hand = playable(rival)
    return [(rival, steps_of(hand[:at]), each.reach) for at, each in enumerate(hand) if each.reach is not None]
