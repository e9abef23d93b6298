"""Simple ways to race. Each bot sees only the table, and looks no further than a person would at a glance."""

from collections.abc import Sequence

from generator.games.hold_the_cheese.rules.effects import ABILITIES, Effect
from generator.games.hold_the_cheese.rules.moving import SIDEWAYS
from generator.games.hold_the_cheese.rules.setup import Setup, steps_of
from generator.games.hold_the_cheese.rules.table import CHEESE, Racer, Table, View
from generator.plugin import Chance


def _safe_steps(me: Racer, table: Table, most: int) -> int:
    """How many steps straight ahead, up to `most`, would break no limit."""
    hill, limits, obstacles = table.hill, table.hill.limits[me.lane], table.obstacles[me.lane]
    speed, steps, slide = me.speed, 0, 0
    for row in range(me.row + 1, hill.rows + 1):
        if slide:
            slide -= 1
        elif steps == most:
            break
        else:
            steps += 1
        speed += 1
        if speed > limits[row] and hill.breaks_limit(me.lane, row - 1, me.lane, row, speed):
            return steps - 1
        if obstacles[row]:
            slide += _slide(table, obstacles[row])
    return most


def _slide(table: Table, obstacle: str) -> int:
    return sum(max(0, act.amount) for act in table.hazards[obstacle].effect if act.word == "slide") if obstacle else 0


class Careful:
    """Builds a hand that keeps to the limits, steers round trouble, and gets rid of Injuries."""

    injury_cost = 6.0
    """What an Injury is worth avoiding, in steps."""
    daring = 0
    """Steps past the safe distance that it will risk."""
    injuries_borne = 0
    """It owns this many without trying to remove one."""
    bonus_wanted = 2
    likes: tuple[str, ...] = ("stop", "roll")
    """The abilities that it takes first."""

    def __init__(self, setup: Setup, chance: Chance) -> None:
        self._chance = chance
        self._longest = max(card.steps for card in setup.racers[0].deck)
        self._round, self._safe = 0, 0
        # Ties go to a side of its own, or every bot would drift the same way and skew the heat maps.
        self._side = chance.pick((1, -1))

    def __call__(self, view: View, actions: Sequence[str]) -> str:
        me, table = view
        match table.asking:
            case "step":
                return self._step(me, table, actions)
            case "build":
                return "turn a card" if self._wants_more(me, table) else "stay"
            case "fix":
                return "fix" if self._wants_fix(me, table) else "no fix"
            case "discard":
                worths = [card.steps + (9 if card.ability else 0) for card in me.hand[: len(actions)]]
                return actions[worths.index(min(worths))]
            case "reward":
                return self._reward(me, table, actions)
            case "card":
                return actions[1] if self._wants_ability(me, table) else actions[0]
            case "lane":
                return self._lane(table, actions)
            case "choose":
                options = dict(table.doing.options)
                return min(actions, key=lambda action: self._loss(me, options[action], table.steps_left - 1))
            case "swap":
                rivals = table.rivals(me, table.doing)
                return max(actions, key=lambda action: rivals[action].row)
            case "jump":
                return actions[-1]
            case "grab":
                return actions[0]
            case _:
                return self._chance.pick(actions)

    def _lane(self, table: Table, actions: Sequence[str]) -> str:
        return self._chance.pick(actions)

    def _wants_more(self, me: Racer, table: Table) -> bool:
        if self._round != table.round:
            self._round, self._safe = table.round, _safe_steps(me, table, 6 * self._longest)
        # It plans to throw two cards into a fix while it has something to gain by one.
        spare = table.rules.deck_fix.discards if self._gains_by_fix(me, table) else 0
        steps = steps_of(me.hand) - spare
        return steps <= table.hill.rows - me.row and steps + self._longest <= self._safe + self.daring

    def _gains_by_fix(self, me: Racer, table: Table) -> bool:
        return me.injuries > self.injuries_borne or (len(me.bonus) < self.bonus_wanted and bool(table.bonus))

    def _wants_fix(self, me: Racer, table: Table) -> bool:
        price = table.rules.deck_fix.discards
        steps = sorted(card.steps for card in me.hand if not card.injury)
        paid, total = sum(steps[:price]), sum(steps)
        if total > self._safe + self.daring or total - paid > table.hill.rows - me.row:
            return True
        return len(steps) > price and paid <= price + 1 and self._gains_by_fix(me, table)

    def _reward(self, me: Racer, table: Table, actions: Sequence[str]) -> str:
        cures = [action for action in actions if action not in table.bonus]
        cards = [action for action in actions if action in table.bonus]
        if cures and (me.injuries > self.injuries_borne or not cards):
            return cures[0]
        return self._chance.pick(self._liked(table, cards) or cards)

    def _liked(self, table: Table, actions: Sequence[str]) -> list[str]:
        """Every bot will try an invented card."""
        abilities = {action: table.bonus[action][-1].ability for action in actions if action in table.bonus}
        return [
            action for action, ability in abilities.items() if ability in self.likes or ability not in ("", *ABILITIES)
        ]

    def _wants_ability(self, me: Racer, table: Table) -> bool:
        card = table.card
        if not (card.effect and table.has_target(me, first := card.effect[0])):
            return False
        if first.word == "grab":
            targets = table.grabs(me, first.amount)
            rival = next(iter(targets.values()), None)
            # Grabbing a Grab could chain through every hand and move nobody.
            worthwhile = rival is not None and rival.hand[0].steps >= card.steps and rival.hand[0].ability != "grab"
            return CHEESE in targets or worthwhile
        if first.word == "jump":
            return not _slide(table, table.obstacles[me.lane][me.row + 1])
        if first.word == "swap":
            return max(rival.row for rival in table.rivals(me, first).values()) > me.row + card.steps
        if card.ability == "roll":
            ahead = steps_of(me.hand)
            return (
                me.speed <= table.hill.limits[me.lane][me.row] and _safe_steps(me, table, ahead) + self.daring < ahead
            )
        if first.word == "halt":
            return _safe_steps(me, table, card.steps) + self.daring < card.steps
        return self._chance.pick((True, False))

    def _loss(self, me: Racer, effect: Effect, steps_left: int) -> float:
        """In steps. What an effect gains is not counted."""
        loss = 0.0
        for word, amount, _, options in effect:
            if word == "injury":
                loss += self.injury_cost * amount
            elif word == "halt":
                loss += steps_of(me.hand) + steps_left
            elif word == "discard":
                loss += steps_of(me.hand[:amount])
            elif word in ("forward", "slide") and amount < 0:
                loss += self.injury_cost - amount  # Stepping on it again and again would get nowhere.
            elif options:
                loss += min(self._loss(me, option, steps_left) for _, option in options)
        return loss

    def _cost(self, me: Racer, table: Table, start: tuple[int, int], lane: int, row: int, speed: int) -> float:
        """What entering a space would lose, in steps."""
        cost = self.injury_cost * table.hill.breaks_limit(start[0], start[1], lane, row, speed)
        if obstacle := table.obstacles[lane][row]:
            cost += self._loss(me, table.hazards[obstacle].effect, table.steps_left - 1)
        return cost

    def _sidestep_cost(self, me: Racer, table: Table, lane: int) -> float:
        cost = 1 + self._cost(me, table, (me.lane, me.row), lane, me.row, me.speed + 1)
        if table.steps_left > 1 or me.can_play():
            cost += self._cost(me, table, (lane, me.row), lane, me.row + 1, me.speed + 2)
        return cost

    def _step(self, me: Racer, table: Table, ways: Sequence[str]) -> str:
        row = me.row + 1
        if me.speed < table.hill.limits[me.lane][row] and not table.obstacles[me.lane][row]:
            return "forward"  # Most steps are this plain.
        best, least = "forward", self._cost(me, table, (me.lane, me.row), me.lane, row, me.speed + 1)
        if least > 1:
            for way in ways[1:][:: self._side]:
                if (cost := self._sidestep_cost(me, table, me.lane + SIDEWAYS[way])) < least:
                    best, least = way, cost
        return best


class Reckless(Careful):
    """Builds long hands, takes Injuries sooner than lose ground, and puts up with one of them for good."""

    injury_cost = 1.5
    daring = 5
    injuries_borne = 1
    likes = ("jump", "roll", "grab")


class Steady(Careful):
    """Runs past the limits, heals as it goes, and never takes a bonus card. It is the baseline for the expert."""

    daring = 6
    bonus_wanted = 0
