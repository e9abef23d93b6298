"""The best route for each number of steps, found once as a round begins. It tells what any hand would be worth."""

from collections.abc import Sequence
from itertools import combinations_with_replacement, islice
from operator import itemgetter

from generator.games.hold_the_cheese.bots.bonus import bonus_worth, effect_gain
from generator.games.hold_the_cheese.bots.outlook import Outlook
from generator.games.hold_the_cheese.bots.routes import Leg, no_contact
from generator.games.hold_the_cheese.bots.worth import MOST_INJURIES
from generator.games.hold_the_cheese.rules.setup import Card, steps_of

_MOST_FIXES, _WIDTH = 20, 4
"""How many fixes are weighed, and how many routes are followed at once."""
HOPELESS = 1.2
"""A route is given up when it is worse than the best so far by this many Injuries."""
NEVER = -1e9


class Survey:
    def __init__(self, outlook: Outlook, most: int) -> None:
        """`most` is the most steps that the hand could come to."""
        self.outlook, me, worth = outlook, outlook.me, outlook.worth
        self.price, self.injuries = outlook.table.rules.deck_fix.discards, me.injuries
        most = min(most, round(1.9 * worth.pace))
        self.plain, self.healed = [NEVER] * (most + 1), [NEVER] * (most + 1)
        """By the steps played: the best ending, and the best with one Injury fewer."""
        self._ends: tuple[dict[int, Leg], ...] = ({}, {})
        self._gains: dict[str, float] = {}
        self.overshoot = max(worth.row, 2 * outlook.injury / worth.pace)
        """The cost of each step beyond those that were worth exploring."""
        self._explore(most)
        for values in (self.plain, self.healed) if me.injuries else (self.plain,):
            for steps in range(1, most + 1):
                if values[steps] == NEVER:
                    values[steps] = values[steps - 1] - self.overshoot
        self.cards = {action: bonus_worth(outlook, pile[-1]) for action, pile in outlook.table.bonus.items()}
        """What each bonus card would be worth."""
        card = max(self.cards.values(), default=NEVER)
        self.fixed = list(map(max, self.healed, [plain + card for plain in self.plain]))

    def _explore(self, most: int) -> None:
        outlook, plain, healed, (plain_ends, healed_ends) = self.outlook, self.plain, self.healed, self._ends
        me, worth = outlook.me, outlook.worth
        waiting = outlook.ahead == worth.rows and outlook.cheese_on(worth.rows) > 0
        router = outlook.router(no_contact, waiting * round(worth.pace + me.row - worth.rows))
        width = _WIDTH * (1 + waiting)
        by_row, by_lane, owned, is_hunting = worth.by_row, worth.by_lane, me.injuries, outlook.grabs[1]
        legs, best, hopeless = [Leg(me.lane, me.row, 0)], NEVER, HOPELESS * outlook.injury + worth.row
        for steps in range(most + 1):
            going = []
            for leg in legs:
                lane, row, _, lost, hurt, _, _, _, resting, _ = leg
                if resting or outlook.restless or not 0 <= owned + hurt - (owned > 0) < MOST_INJURIES:
                    value = self._note(leg, steps)
                elif (at := steps + round(lost * worth.card_steps) if lost else steps) > most:
                    continue
                else:  # The same as `_note`, and several times as quick.
                    place = by_lane[lane][row] + (outlook.cheese_on(row) if is_hunting else 0)
                    if (value := by_row[owned + hurt][row] + place) > plain[at]:
                        plain[at], plain_ends[at] = value, leg
                    if owned and (cured := by_row[owned + hurt - 1][row] + place) > healed[at]:
                        healed[at], healed_ends[at] = cured, leg
                if value > best - hopeless and not resting:
                    going.append((value, leg))
            best = max(best, plain[steps])
            if (home := plain_ends.get(steps)) and home.row > worth.rows:
                going = [each for each in going if each[1].hurt < home.hurt]
            if not going:
                break
            if len(going) > width:
                going.sort(key=itemgetter(0), reverse=True)
            legs = router.step([leg for _, leg in going[:width]])

    def _note(self, leg: Leg, steps: int) -> float:
        """Cards lost on the way had to be in the hand, and a racer who rests leaves any number unplayed."""
        card_steps, value = self.outlook.worth.card_steps, NEVER
        first = steps if leg.resting else steps + round(leg.spent * card_steps)
        for healed in (1, 0) if self.injuries else (0,):
            values, value = self.healed if healed else self.plain, self.outlook.ending(leg, steps / card_steps, healed)
            for at, known in enumerate(values[first : None if leg.resting else first + 1], first):
                if value > known:
                    values[at], self._ends[healed][at] = value, leg
        return value

    def at(self, values: list[float], steps: int) -> float:
        over = steps - len(values) + 1
        return values[steps if steps > 0 else 0] if over <= 0 else values[-1] - over * self.overshoot

    def route(self, hand: Sequence[Card], is_healed: bool) -> Leg | None:
        """If one that was found will do for this hand, played for its steps."""
        leg = self._ends[is_healed].get(steps_of(hand))
        return None if leg is None or leg.spent else leg

    def value(self, hand: Sequence[Card], is_fixed: bool) -> float:
        outlook, values, steps = self.outlook, self.fixed if is_fixed else self.plain, steps_of(hand)
        best, before, catch = self.at(values, steps), 0, 0.0
        for turn, card in enumerate(hand):
            if not card.effect:
                before += card.steps
                continue
            if card.reach is not None:
                catch += (1 - catch) * self.catch(turn, before, card.reach)
            elif card.effect[0].word == "halt":
                best = max(best, self.at(values, before))
            if card.id not in self._gains:
                self._gains[card.id] = effect_gain(outlook, card.effect, outlook.me.row, outlook.ahead)
            best = max(best, self.at(values, steps - card.steps) + self._gains[card.id])
            before += card.steps
        return best + catch * self.catch_gain() if catch else best

    def catch_gain(self) -> float:
        return self.outlook.quarry.prize - self.outlook.cheese_on(self.outlook.ahead) / 2

    def catch(self, turn: int, steps: int, reach: int) -> float:
        """The chance that a Grab takes the Cheese, if it is played in this turn and after so many steps."""
        quarry, me = self.outlook.quarry, self.outlook.me
        if not quarry.prize:
            return 0.0
        farthest = me.row + steps - max(0, abs(me.lane - quarry.lane) - reach)
        return max([chance for row, chance in quarry.chances(turn).items() if me.row <= row <= farthest], default=0.0)

    def best_fix(self, hand: Sequence[Card]) -> tuple[float, tuple[int, ...]]:
        """What it is worth, and the places of the cards to give up."""
        # Plain cards with the same steps are alike, unless an ability comes between them.
        alike: dict[tuple[int, int], list[int]] = {}
        stretch = 0
        for at, card in enumerate(hand):
            stretch += bool(card.ability)
            alike.setdefault((card.steps, stretch), []).append(at)
            stretch += bool(card.ability)
        total, best = steps_of(hand), (NEVER, tuple[int, ...]())
        for kinds in islice(combinations_with_replacement(sorted(alike), self.price), _MOST_FIXES):
            paid = tuple([at for kind in dict.fromkeys(kinds) for at in alike[kind][: kinds.count(kind)]])
            if len(paid) < self.price:
                continue
            if stretch:
                value = self.value([card for at, card in enumerate(hand) if at not in paid], True)
            else:
                value = self.at(self.fixed, total - sum([steps for steps, _ in kinds]))
            if value > best[0]:  # Of equals, the short cards go, so that the line comes sooner.
                best = value, paid
        return best
