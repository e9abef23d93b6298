"""The simple bot that goes for the Cheese."""

from collections.abc import Sequence

from generator.games.hold_the_cheese.bots.simple import Careful
from generator.games.hold_the_cheese.rules.moving import SIDEWAYS
from generator.games.hold_the_cheese.rules.setup import Setup, steps_of
from generator.games.hold_the_cheese.rules.table import Racer, Table
from generator.plugin import Chance


class Hunter(Careful):
    """Hurries to be first to the Cheese, collects Grab cards, and lingers on its row for one to come up."""

    daring = 4
    bonus_wanted = 3
    likes = ("grab",)
    patience = 3
    """The rounds that it will spend beside the waiting Cheese."""

    def __init__(self, setup: Setup, chance: Chance) -> None:
        super().__init__(setup, chance)
        self._lingered: set[int] = set()
        self._dealt_a_grab = any(card.ability == "grab" for card in setup.racers[0].deck)

    def _lane(self, table: Table, actions: Sequence[str]) -> str:
        return min(actions[:: self._side], key=lambda action: abs(int(action.split()[1]) - table.cheese.lane))

    def _stalking(self, me: Racer, table: Table) -> bool:
        """The Cheese is waiting on the last row, and there is hope of grabbing it."""
        cheese = table.cheese
        if not cheese.loose or cheese.row < table.hill.rows or table.finishers:
            return False
        armed = self._dealt_a_grab or any(card.ability == "grab" for card in me.bonus)
        return armed and table.rules.cheese.at_bottom == "waits" and len(self._lingered) <= self.patience

    def _lined_up(self, me: Racer, table: Table) -> bool:
        """The hand has a Grab, after steps enough to reach the Cheese."""
        distance = table.cheese.row - me.row + max(0, abs(me.lane - table.cheese.lane) - table.rules.grab.reach)
        for card in me.hand:
            if card.ability == "grab" and distance <= 0:
                return True
            distance -= card.steps
        return False

    def _wants_more(self, me: Racer, table: Table) -> bool:
        more = super()._wants_more(me, table)
        if self._stalking(me, table) and table.hill.rows - me.row < self._safe:
            return not self._lined_up(me, table) and steps_of(me.hand) < table.rules.speed_limits.max + self._longest
        return more

    def _wants_fix(self, me: Racer, table: Table) -> bool:
        return not (self._stalking(me, table) and self._lined_up(me, table)) and super()._wants_fix(me, table)

    def _reward(self, me: Racer, table: Table, actions: Sequence[str]) -> str:
        # Healing comes first, for speed, until it is time to have Grabs in the deck.
        late = table.cheese.loose and me.row > table.hill.rows / 3 and len(me.bonus) < 2 and self._liked(table, actions)
        return self._chance.pick(late) if late else super()._reward(me, table, actions)

    def _step(self, me: Racer, table: Table, ways: Sequence[str]) -> str:
        cheese, reach = table.cheese, table.rules.grab.reach
        if me.row < cheese.row or len(ways) == 1 or not self._stalking(me, table):
            return super()._step(me, table, ways)
        self._lingered.add(table.round)

        def drawbacks(way: str) -> tuple[int, float]:
            lane = me.lane + SIDEWAYS[way]
            out_of_reach = max(0, abs(lane - cheese.lane) - reach)
            return out_of_reach, self._cost(me, table, (me.lane, me.row), lane, me.row, me.speed + 1)

        return min(ways[1:][:: self._side], key=drawbacks)
