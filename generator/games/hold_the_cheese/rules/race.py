"""A whole race, from the set-up to the scores."""

from dataclasses import dataclass, field

from generator.games.hold_the_cheese.rules.cheese import roll_cheese
from generator.games.hold_the_cheese.rules.decks import build_hand, fix_deck, stack_deck
from generator.games.hold_the_cheese.rules.events import Event
from generator.games.hold_the_cheese.rules.hill import Space
from generator.games.hold_the_cheese.rules.moving import play_card
from generator.games.hold_the_cheese.rules.results import points, result_of
from generator.games.hold_the_cheese.rules.setup import Card, Setup, obstacle_rows
from generator.games.hold_the_cheese.rules.table import CheesePiece, Table, View
from generator.plugin import Chance, Result, Script, Scripted


@dataclass
class FaceDown:
    """What nobody may see. The top of a pile is the end of its list."""

    chance: Chance
    piles: list[list[Card]]
    cheese_pile: list[Card]
    cheese_deck: list[Card] = field(default_factory=list)
    """What an empty Cheese Roll pile is made from again."""


class Race(Scripted):
    def __init__(self, table: Table, hidden: FaceDown, script: Script, spares: int = 0) -> None:
        self.table, self.hidden, self._spares, self._first = table, hidden, spares, table.whistle
        self._views = [View(racer, table) for racer in table.racers]
        super().__init__(script)

    def view(self, player: int) -> View:
        return self._views[player]

    def result(self) -> Result:
        return result_of(self.table, self._first, self._spares)


def start(setup: Setup, players: int, chance: Chance, log: list[Event] | None = None) -> Race:
    def used(cards: tuple[Card, ...]) -> list[Card]:
        return [card for card in cards if card.min_players <= players]

    table = Table(setup.rules, setup.hill, players, setup.injury, log)
    piles = [stack_deck(used(entrant.deck), chance) for entrant in setup.racers[:players]]
    for racer, pile in zip(table.racers, piles, strict=True):
        racer.injuries = sum(card.injury for card in pile)
    kinds = [obstacle.kind for obstacle in setup.obstacles if obstacle.min_players <= players]
    rows, lanes = obstacle_rows(setup.rules, setup.track), setup.hill.lanes
    for kind, spot in zip(kinds, chance.sample(range(len(rows) * lanes), len(kinds)), strict=True):
        space = Space(spot % lanes + 1, rows[spot // lanes])
        table.obstacles[space.lane][space.row] = kind
        table.note("obstacle", None, kind, end=space)
    table.cheese = CheesePiece((lanes + 1) // 2, setup.rules.cheese.head_start, loose=True)
    table.note("line-up", None, end=Space(table.cheese.lane, table.cheese.row))
    table.stock_bonus(used(setup.bonus))
    hidden = FaceDown(chance, piles, used(setup.cheese_roll), used(setup.cheese_roll))
    chance.shuffle(hidden.cheese_pile)
    table.whistle = chance.pick(range(players))
    return Race(table, hidden, _whole_race(table, hidden), len(used(setup.spare_injuries)))


def _whole_race(table: Table, hidden: FaceDown) -> Script:
    free = {f"lane {lane}": lane for lane in range(1, table.hill.lanes + 1)}
    for racer in table.turn_order():
        racer.lane = free.pop((yield racer.seat, tuple(free)))
        table.note("line-up", racer, end=racer.space)
    while table.finishers < len(table.racers) and table.round < table.rules.max_rounds:
        table.round += 1
        table.note("whistle", table.racers[table.whistle], number=table.round)
        yield from build_hands(table, hidden)
        yield from run_round(table, hidden)
        for racer in table.racers:
            racer.discards += racer.played + racer.hand
            racer.hand, racer.played, racer.speed, racer.resting = [], [], 0, bool(racer.place)
        table.whistle = (table.whistle + 1) % len(table.racers)
    if table.finishers == len(table.racers):
        for racer in sorted(table.racers, key=lambda racer: racer.place):
            parts = points(table, racer)
            why = ", ".join(f"{value} for {reason}" for reason, value in parts.items())
            table.note("score", racer, why, number=sum(parts.values()))


def build_hands(table: Table, hidden: FaceDown) -> Script:
    """At the table this is done all at once. Here it goes in turn, and our bots don't look at each other's hands."""
    for racer in table.turn_order():
        if not racer.place:
            racer.may_fix = True
            yield from build_hand(table, racer, hidden.piles[racer.seat], hidden.chance)


def run_round(table: Table, hidden: FaceDown) -> Script:
    order = table.turn_order()
    while True:
        played = False
        for racer in order:
            if racer.may_fix and racer.can_play():
                racer.may_fix = False
                yield from fix_deck(table, racer, hidden.piles[racer.seat])
            if racer.can_play():
                played = True
                yield from play_card(table, racer)
        if order and table.finishers == len(order):
            return
        for _ in range(1 if played else table.rules.cheese.extra_cards):
            _cheese_plays(table, hidden)
        if not played:
            return


def _cheese_plays(table: Table, hidden: FaceDown) -> None:
    if not table.cheese.loose:
        return
    if not hidden.cheese_pile and hidden.cheese_deck:
        hidden.cheese_pile = list(hidden.cheese_deck)
        hidden.chance.shuffle(hidden.cheese_pile)
        table.note("shuffle", None)
    if hidden.cheese_pile:
        roll_cheese(table, hidden.cheese_pile.pop())
