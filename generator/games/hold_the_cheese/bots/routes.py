"""The expert's picture of its own moves: everywhere that some steps or an effect could take it."""

from collections.abc import Callable
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from generator.games.hold_the_cheese.rules.effects import MOVES, Act, Effect
from generator.games.hold_the_cheese.rules.table import Table

_MOST_WORK, _DEEPEST, _MOST_IN_ALL = 300, 3, 5000
"""However effects branch or loop, so much is followed: of one, of one inside another, and for a whole hand."""


class Leg(NamedTuple):
    """A racer part of the way along a route."""

    lane: int
    row: int
    speed: int
    spent: int = 0
    """Cards played or lost."""
    hurt: int = 0
    """Injuries taken, less those healed."""
    aside: int = 0
    """Steps taken sideways."""
    gain: float = 0
    """Points for what was done to rivals, or was risked."""
    catch: float = 0
    """The chance that it has taken the Cheese."""
    resting: bool = False
    trail: "tuple[Leg, str] | None" = None
    """The last decision, and where it was made."""

    def choosing(self, action: str) -> "Leg":
        return self._replace(trail=(self, action))

    def decisions(self) -> dict[tuple[int, ...], list[str]]:
        """Those that led here, in order, by the lane, row and Speed at which they come up."""
        found: dict[tuple[int, ...], list[str]] = {}
        trail = self.trail
        while trail:
            leg, action = trail
            found.setdefault(leg[:3], []).insert(0, action)
            trail = leg.trail
        return found


Branch: TypeAlias = tuple[Leg, Effect]
"""A leg, and what has still to happen to it."""
Contact: TypeAlias = Callable[[Leg, Act], list[Branch]]


class Router:
    def __init__(self, table: Table, contact: Contact, prices: tuple[float, float, float], aside: int = 0) -> None:
        """`prices` are the points for a row, an Injury and the Cheese. They only choose which legs are kept."""
        self._table, self._contact, self._prices, self._depth = table, contact, prices, 0
        self._most_aside, self._width = aside, 1 + 2 * aside
        self._work = 0
        self.near = 0
        """The lane of a Cheese to stay with. Every row may then matter, so a few legs are kept on each."""

    def walk(self, legs: list[Leg], steps: int) -> list[Leg]:
        for _ in range(steps):
            legs = self.narrowed(self.step(legs), spare=0)
        return legs

    def step(self, legs: list[Leg]) -> list[Leg]:
        """One ordinary step, each way that is worth a look. Most of an expert's time goes here."""
        table, hill, most_aside = self._table, self._table.hill, self._most_aside
        limits, segments, obstacles, last, highest = (
            hill.limits,
            hill.segments,
            table.obstacles,
            hill.rows,
            hill.highest,
        )
        moved: list[Leg] = []
        sideways: list[Leg] = []
        reached: dict[tuple[int, int, int, int], int] = {}
        for leg in legs:
            lane, row, speed, spent, hurt, aside, gain, catch, resting, _ = leg
            if resting:
                moved.append(leg)
                continue
            speed += 1
            if aside < most_aside and speed <= highest:
                sideways.append(leg)
            if speed > limits[lane][row + 1] and segments[lane][row + 1] != segments[lane][row]:
                hurt += 1
            row += 1
            ahead = Leg(lane, row, speed, spent, hurt, aside, gain, catch, row > last, (leg, "forward"))
            if obstacles[lane][row]:
                moved += self.follow(ahead, table.hazards[obstacles[lane][row]].effect)
            else:
                moved.append(ahead)
                reached[lane, row, speed, spent] = hurt
        for leg in sideways:
            from_lane, row, speed, spent, hurt, aside, gain, catch, _, _ = leg
            speed += 1
            for way, lane in hill.beside[from_lane]:
                if speed > limits[lane][row] or (not catch and reached.get((lane, row, speed, spent), 99) <= hurt):
                    continue
                if aside and not self.near and reached.get((lane, row + 2, speed, spent)) == hurt:
                    continue  # There and back again, round nothing.
                across = Leg(lane, row, speed, spent, hurt, aside + 1, gain, catch, False, (leg, way))
                if obstacles[lane][row]:
                    moved += self.follow(across, table.hazards[obstacles[lane][row]].effect)
                else:
                    moved.append(across)
                    reached[lane, row, speed, spent] = hurt
        return moved

    def narrowed(self, legs: list[Leg], spare: int = 2) -> list[Leg]:
        """The best, if there are more than there is time for."""
        if len(legs) <= self._width + spare:
            return legs
        per_row, per_injury, prize = self._prices
        kept: dict[tuple[int, ...], tuple[float, Leg]] = {}
        for leg in legs:
            lane, row, speed, spent, hurt, _, gain, catch, resting, _ = leg
            key, merit = (lane, row, speed, spent, resting), row * per_row - hurt * per_injury + gain + catch * prize
            if key not in kept or kept[key][0] < merit:
                kept[key] = merit, leg
        if len(kept) <= self._width + spare:
            return [leg for _, leg in kept.values()]
        if not self.near:
            return [leg for _, leg in sorted(kept.values(), key=itemgetter(0), reverse=True)[: self._width + spare]]
        rows: dict[tuple[int, int], list[Leg]] = {}
        for _, leg in sorted(kept.values(), key=lambda each: (-round(each[0], 6), abs(each[1].lane - self.near))):
            rows.setdefault((leg.row, leg.spent), []).append(leg)
        return [leg for alike in rows.values() for leg in alike[:2]][: 2 * self._width]

    def follow(self, leg: Leg, effect: Effect) -> list[Leg]:
        """Each way that an effect can end."""
        if self._depth == _DEEPEST or self._work > _MOST_IN_ALL:
            return [leg]
        self._depth += 1
        ends, branches = [], [(leg, effect)]
        for _ in range(_MOST_WORK):
            if not branches:
                break
            self._work += 1
            leg, effect = branches.pop()
            if not effect:
                ends.append(leg)
            elif leg.resting and effect[0].word in MOVES:
                branches.append((leg, effect[1:]))
            else:
                branches += [(after, first + effect[1:]) for after, first in self._branches(leg, effect[0])]
        self._depth -= 1
        return ends or [leg]

    def _enter(self, leg: Leg, lane: int, row: int, faster: int = 0, rest: Effect = ()) -> list[Branch]:
        table, (from_lane, from_row, speed, spent, hurt, aside, gain, catch, _, trail) = self._table, leg
        hurt += table.hill.breaks_limit(from_lane, from_row, lane, row, speed + faster)
        moved = Leg(lane, row, speed + faster, spent, hurt, aside, gain, catch, row > table.hill.rows, trail)
        obstacle = table.obstacles[lane][row]
        return [(moved, table.hazards[obstacle].effect + rest if obstacle else rest)]

    def _branches(self, leg: Leg, act: Act) -> list[Branch]:
        """The first thing that an act does, and what comes of it."""
        word, amount, table = act.word, act.amount, self._table
        if word in ("slide", "forward", "veer"):
            way = (amount > 0) - (amount < 0)
            lane, row = (leg.lane + way, leg.row) if word == "veer" else (leg.lane, leg.row + way)
            if not (way and row >= 0 and 1 <= lane <= table.hill.lanes):
                return [(leg, ())]
            return self._enter(leg, lane, row, word == "slide", (Act(word, amount - way),) if amount != way else ())
        match word:
            case "choose":
                return [(leg.choosing(name), option) for name, option in act.options]
            case "halt":
                return [(leg._replace(resting=True), ())]
            case "injury" | "heal":
                return [(leg._replace(hurt=leg.hurt + (amount if word == "injury" else -amount)), ())]
            case "discard":
                return [(leg._replace(spent=leg.spent + amount), ())]
            case "speed":
                return [(leg._replace(speed=max(0, leg.speed + amount)), ())]
            case "steps":
                self._work += amount * self._width
                return [(each, ()) for each in self.walk([leg], amount if self._work <= _MOST_IN_ALL else 0)]
            case "skip" if amount:
                return self._enter(leg, leg.lane, min(leg.row + amount, table.hill.rows + 1))
            case "sideways" if ways := table.hill.ways[leg.lane][1:]:
                return [(leg.choosing(way), (Act("veer", amount if way == "right" else -amount),)) for way in ways]
            case "jump" if jumps := table.jumps(leg.lane, leg.row, amount):
                return [self._enter(leg.choosing(name), leg.lane, row)[0] for name, row in jumps.items()]
            case "grab" | "swap" | "rival" if branches := self._contact(leg, act):
                return branches
        return [(leg, ())]


def no_contact(leg: Leg, act: Act) -> list[Branch]:
    return []
