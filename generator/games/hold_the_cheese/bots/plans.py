"""The best way to play out a hand, once all the hands are on the table."""

from collections.abc import Sequence

from generator.games.hold_the_cheese.bots.hunt import playable
from generator.games.hold_the_cheese.bots.outlook import Outlook
from generator.games.hold_the_cheese.bots.routes import Branch, Leg, Router, no_contact
from generator.games.hold_the_cheese.rules.effects import CONTACTS, Act, Effect
from generator.games.hold_the_cheese.rules.setup import Card, steps_of
from generator.games.hold_the_cheese.rules.table import CHEESE, Racer


class Planner:
    def __init__(self, outlook: Outlook, hand: Sequence[Card]) -> None:
        self._outlook, self._hand, self._turn = outlook, hand, 0
        self._router = outlook.router(self._contact, self._spare_steps())
        self._share = 1 / max(1, len(outlook.rivals))
        """How much of one rival's loss is this racer's gain."""

    def best(self, pending: Effect | None = None) -> Leg:
        """`pending` is what is left of a card that is already in play."""
        me, hand, router = self._outlook.me, self._hand, self._router
        legs, ends = [Leg(me.lane, me.row, me.speed, resting=me in self._outlook.table.halted)], []
        while legs:
            if pending is not None:
                moved, pending = router.follow(legs[0], pending), None
            else:
                moved = self._play(legs)
            moved, legs = self._risking(moved) if self._turn == 0 else moved, []
            for leg in router.narrowed(moved):
                if leg.resting or leg.spent >= len(hand):
                    ends.append((self._outlook.ending(leg, self._turn), leg))
                else:
                    legs.append(leg)
            self._turn += 1
        return max(ends, key=lambda end: end[0])[1]

    def _play(self, legs: list[Leg]) -> list[Leg]:
        """Each leg plays its next card. Those that have lost cards are at different ones."""
        moved: list[Leg] = []
        for at in dict.fromkeys(leg.spent for leg in legs):
            here = [leg for leg in legs if leg.spent == at]
            if at >= len(self._hand):
                moved += here
                continue
            card = self._hand[at]
            if card.steps:
                moved += self._router.walk([_playing(leg, "play steps") for leg in here], card.steps)
            for leg in here if card.ability else ():
                played = _playing(leg, f"play {card.ability}")
                moved += self._router.follow(played, card.effect) if self._works(played, card.effect) else [played]
        return moved

    def _works(self, leg: Leg, effect: Effect) -> bool:
        if effect and effect[0].word == "jump":
            return bool(self._outlook.table.jumps(leg.lane, leg.row, effect[0].amount))
        return bool(effect) and (effect[0].word not in CONTACTS or bool(self._contact(leg, effect[0])))

    def _spare_steps(self) -> int:
        outlook, quarry, row = self._outlook, self._outlook.quarry, self._outlook.me.row
        if not quarry.prize:
            return 0
        steps, spare = outlook.table.steps_left * (outlook.table.asking == "step"), 0
        for turn, card in enumerate(self._hand, bool(steps)):
            if card.reach is not None and (rows := [each for each in quarry.chances(turn) if each >= row]):
                spare = max(spare, row + steps - min(rows))
            steps += card.steps
        return max(spare, row + steps - outlook.worth.rows if outlook.cheese_on(outlook.worth.rows) > 0 else 0)

    def _risking(self, legs: list[Leg]) -> list[Leg]:
        """A holder keeps out of reach of a rival whose next card is a Grab."""
        for rival, steps, reach in self._outlook.robbers:
            if not steps:
                legs = [
                    leg._replace(gain=leg.gain - self._outlook.stake)
                    if leg.row == rival.row and abs(leg.lane - rival.lane) <= reach
                    else leg
                    for leg in legs
                ]
        return legs

    def _contact(self, leg: Leg, act: Act) -> list[Branch]:
        if act.word == "grab":
            return self._grabs(leg, act.amount)
        branches: list[Branch] = []
        for rival in self._outlook.rivals:
            # By a later turn, a rival is expected to have run straight on.
            row = rival.row + steps_of(playable(rival)[: self._turn])
            if row > self._outlook.worth.rows or max(abs(row - leg.row), abs(rival.lane - leg.lane)) > act.amount:
                continue
            if act.word == "swap":
                gain = leg.gain + self._share * self._outlook.worth.row * (row - leg.row)
                branches.append(
                    (
                        leg.choosing(f"swap with racer {rival.seat + 1}")._replace(lane=rival.lane, row=row, gain=gain),
                        (),
                    )
                )
            else:
                gain = leg.gain + self._share * self._harm(rival, row, act.effect)
                branches.append((leg.choosing(f"pick racer {rival.seat + 1}")._replace(gain=gain), ()))
        return branches

    def _harm(self, rival: Racer, row: int, effect: Effect) -> float:
        """The least that an effect can cost a rival. Of two equal harms, the leader's is the better."""
        outlook, hand = self._outlook, playable(rival)[self._turn :]
        router = Router(outlook.table, no_contact, (outlook.worth.row, outlook.injury, 0))

        def loss(leg: Leg) -> float:
            unplayed = steps_of(hand if leg.resting else hand[: leg.spent])
            rows = row - leg.row + unplayed + (leg.speed - rival.speed) * bool(hand)
            return rows * outlook.worth.row + max(leg.hurt, -rival.injuries) * outlook.injury

        return (
            min(map(loss, router.follow(Leg(rival.lane, row, rival.speed), effect)))
            * (1 + row / outlook.worth.rows)
            / 2
        )

    def _grabs(self, leg: Leg, reach: int) -> list[Branch]:
        outlook, quarry, turn = self._outlook, self._outlook.quarry, self._turn
        branches: list[Branch] = []
        if quarry.prize and abs(leg.lane - quarry.lane) <= reach and (chance := quarry.chances(turn).get(leg.row)):
            branches.append((leg.choosing(CHEESE)._replace(catch=leg.catch + (1 - leg.catch) * chance), ()))
        for rival in outlook.rivals if turn == 0 else ():
            if rival.row == leg.row and abs(rival.lane - leg.lane) <= reach and rival.can_play():
                card = rival.hand[0]
                # Using up a robber's Grab keeps the Cheese safe from it.
                gain = self._share * outlook.worth.row * card.steps + outlook.stake / 2 * (card.reach is not None)
                grabbed = leg.choosing(f"grab racer {rival.seat + 1}")._replace(gain=leg.gain + gain)
                if card.steps:
                    branches.append((grabbed.choosing("play steps"), (Act("steps", card.steps),)))
                if card.ability and card.reach is None:
                    branches.append((grabbed.choosing(f"play {card.ability}"), card.effect))
        return branches


def _playing(leg: Leg, action: str) -> Leg:
    return leg._replace(spent=leg.spent + 1, trail=(leg, action))
