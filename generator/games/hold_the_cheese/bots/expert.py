"""The bot that plays to win. It reckons everything in points, from the rules and the cards in force."""

from collections.abc import Sequence

from generator.games.hold_the_cheese.bots.hunt import playable
from generator.games.hold_the_cheese.bots.lanes import lane_worth
from generator.games.hold_the_cheese.bots.nerve import Nerve, clearing, most_steps
from generator.games.hold_the_cheese.bots.outlook import Outlook
from generator.games.hold_the_cheese.bots.plans import Planner
from generator.games.hold_the_cheese.bots.routes import Leg
from generator.games.hold_the_cheese.bots.survey import Survey
from generator.games.hold_the_cheese.rules.effects import CONTACTS, Act, Effect, every_act
from generator.games.hold_the_cheese.rules.setup import Card, Setup, steps_of
from generator.games.hold_the_cheese.rules.table import Racer, Table, View
from generator.plugin import Chance

_CURES = ("remove injury from draw pile", "remove injury from discards", "remove injury from hand")
"""The Injury that would be turned over soonest goes first."""
_LONGEST_CHAIN = 40
"""Obstacles can be worth going round and round. After so many in one turn, luck is left to find the way out."""
_LOOKS_AGAIN = 2
"""A route to the Cheese is thought out again for each of so many cards before the Grab."""


class Expert:
    def __init__(self, setup: Setup, chance: Chance) -> None:
        self._setup, self._chance = setup, chance
        self._round: tuple[int, Survey] | None = None
        self._nerve: Nerve | None = None
        self._paying: list[int] = []
        self._plan: dict[tuple[int, ...], list[str]] = {}
        self._planned_in = (0, 0, 0)
        """The round, the contacts so far and the cards played when the plan was made."""
        self._is_hunting = False

    def __call__(self, view: View, actions: Sequence[str]) -> str:
        me, table = view
        if table.agenda and len(table.entered) > _LONGEST_CHAIN:
            return self._chance.pick(actions)
        match table.asking:
            case "step" | "card":
                return self._move(me, table, actions)
            case "lane":
                outlook, lanes = Outlook(self._setup, table, me), self._chance.sample(actions, len(actions))
                return max(lanes, key=lambda action: lane_worth(outlook, int(action.removeprefix("lane "))))
            case "build":
                return "turn a card" if self._wants_card(me, table) else "stay"
            case "fix":
                return "fix" if self._wants_fix(me, table) else "no fix"
            case "discard":
                return self._discard(me, table, actions)
            case "reward":
                return self._reward(me, table, actions)
            case "heal":
                return next(action for action in _CURES if action in actions)
            case _:
                return self._move(me, table, actions)

    def _surveyed(self, me: Racer, table: Table) -> Survey:
        if self._round is None or self._round[0] != table.round:
            most = most_steps(me) if table.asking == "build" else steps_of(me.hand)
            self._round, self._nerve = (table.round, Survey(Outlook(self._setup, table, me), most)), None
        return self._round[1]

    def _wants_card(self, me: Racer, table: Table) -> bool:
        # A few steps are always safe. Many hands end on an Injury soon after, and so need less thought.
        if steps_of(me.hand) < min(table.rules.speed_limits.min, table.hill.rows - me.row):
            return True
        survey = self._surveyed(me, table)
        self._nerve = self._nerve or Nerve(survey, me)
        return self._nerve.wants_card()

    def _wants_fix(self, me: Racer, table: Table) -> bool:
        survey, hand = self._surveyed(me, table), playable(me)
        if table.cheese.holder and any(card.reach is not None for card in hand):
            survey.outlook = Outlook(self._setup, table, me)  # With the holder's hand in view.
        value, paid = survey.best_fix(hand)
        self._paying = sorted(paid, reverse=True)
        return value + clearing(survey.outlook) > survey.value(hand, False)

    def _discard(self, me: Racer, table: Table, actions: Sequence[str]) -> str:
        """From the right, so that the places of the others stay as they were."""
        if not self._paying:
            self._wants_fix(me, table)
        wanted = f"discard card {self._paying.pop(0) + 1}" if self._paying else ""
        return wanted if wanted in actions else actions[0]

    def _reward(self, me: Racer, table: Table, actions: Sequence[str]) -> str:
        survey, cards = self._surveyed(me, table), [action for action in actions if action in table.bonus]
        values = {action: survey.cards.get(action, 0.0) for action in self._chance.sample(cards, len(cards))}
        if cure := next((action for action in _CURES if action in actions), None):
            steps = steps_of(me.hand)
            values[cure] = survey.at(survey.healed, steps) - survey.at(survey.plain, steps)
            values[cure] += clearing(survey.outlook) if cure == _CURES[0] else 0
        return max(values, key=values.__getitem__)

    def _move(self, me: Racer, table: Table, actions: Sequence[str]) -> str:
        now = (table.round, table.contacts, len(me.played) - (table.asking != "card"))
        is_sound = now == self._planned_in or (now[:2] == self._planned_in[:2] and not self._looks_again(me, table))
        if is_sound and (action := self._recall(me, actions)):
            self._planned_in = now
            return action
        is_first, self._planned_in, self._paying = now[0] != self._planned_in[0], now, []
        hand = playable(me)
        pending: Effect | None = None
        if table.asking != "card":
            doing = Act("steps", table.steps_left) if table.asking == "step" else table.doing
            pending = (doing, *(act for racer, act, _ in reversed(table.agenda) if racer is me))
        elif table.owner is not me:
            hand = [table.card, *hand]
        route = self._surveyed_route(me, table) if is_first else None
        if route is None:
            outlook = Outlook(self._setup, table, me)
            route = Planner(outlook, hand).best(pending)
        self._plan, self._is_hunting = route.decisions(), route.catch > 0
        return self._recall(me, actions) or actions[0]

    def _surveyed_route(self, me: Racer, table: Table) -> Leg | None:
        """Most hands are only steps, and their route was found while they were built."""
        if self._round is None or self._round[0] != table.round or table.cheese.holder is me:
            return None
        survey, hand = self._round[1], [*me.played, *playable(me)]
        steps = 0
        for turn, card in enumerate(hand):
            if card.ability and (card.reach is None or survey.catch(turn, steps + 1, card.reach)):
                return None
            steps += card.steps
        route = survey.route(hand, me.injuries < survey.injuries)
        return route if route and (me.lane, me.row, me.speed) in route.decisions() and len(me.played) < 2 else None

    def _looks_again(self, me: Racer, table: Table) -> bool:
        """At each new card, whether what others have done since could change the plan."""
        if table.cheese.holder is me and any(_could_rob(each, me) for each in table.racers):
            return True
        coming = me.hand[: _LOOKS_AGAIN + (table.asking == "card")]
        if self._is_hunting and any(card.reach is not None for card in coming):
            return True
        return table.asking == "card" and _could_touch(me, table, table.card)

    def _recall(self, me: Racer, actions: Sequence[str]) -> str | None:
        """The plan's next decision, if the race has gone as it expected."""
        planned = self._plan.get((me.lane, me.row, me.speed))
        # A surveyed route is only steps, and doesn't say so at each card.
        if planned and actions[0] == "play steps" and not any(each in actions for each in planned):
            return actions[0]
        while planned:
            if (action := planned.pop(0)) in actions:
                return action
        return None


def _could_rob(rival: Racer, me: Racer) -> bool:
    return rival is not me and rival.row >= me.row and rival.can_play() and rival.hand[0].reach is not None


def _could_touch(me: Racer, table: Table, card: Card) -> bool:
    return any(act.word in CONTACTS and table.has_target(me, act) for act in every_act(card.effect))
