"""A whole race, from the set-up to the scores."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.games.hold_the_cheese.rules.cheese import roll_cheese
from generator.games.hold_the_cheese.rules.decks import (
    build_hand,
    fix_deck,
    in_order,
    layers_of,
    stack_layers,
    turn_card,
)
from generator.games.hold_the_cheese.rules.events import Event
from generator.games.hold_the_cheese.rules.hill import Space
from generator.games.hold_the_cheese.rules.moving import play_card
from generator.games.hold_the_cheese.rules.results import itemised, points, result_of
from generator.games.hold_the_cheese.rules.setup import Card, Setup, obstacle_rows, steps_of
from generator.games.hold_the_cheese.rules.table import CheesePiece, Racer, Table, View
from generator.plugin import Chance, Result, Script, Scripted


@dataclass
class FaceDown:
    """What nobody may see. The top of a pile is the end of its list."""

    chance: Chance
    piles: list[list[Card]]
    cheese_pile: list[Card]
    cheese_deck: list[Card] = field(default_factory=list)
    """What an empty Cheese Roll pile is made from again."""
    building: dict[int, tuple[list[list[Card]], list[Card]]] = field(default_factory=dict)
    """While hands are built: by seat, the unseen cards and the discards that each racer began with."""


class Race(Scripted):
    def __init__(self, table: Table, hidden: FaceDown, script: Script, spares: int = 0) -> None:
        self.table, self.hidden, self._spares, self._first = table, hidden, spares, table.whistle
        self._views = [View(racer, table) for racer in table.racers]
        super().__init__(script)

    def view(self, player: int) -> View:
        return self._views[player]

    @property
    def due(self) -> list[int]:
        """While hands are built, all who have yet to finish theirs."""
        later = [
            racer.seat for racer in self.table.turn_order() if not (racer.place or racer.seat in self.hidden.building)
        ]
        return [self.player, *later] if self.hidden.building else [self.player]

    def turn_to(self, player: int) -> None:
        """For a copy, which can go no further than this racer's hand."""

        def alone(waiting: tuple[int, Sequence[str]]) -> Script:
            yield from build_hand(self.table, self.table.racers[player], self.hidden.piles[player], self.hidden.chance)
            yield waiting

        super().__init__(alone((self.player, self.actions)))

    def redeal(self, player: int, chance: Chance) -> None:
        """Hands are built all at once, so until that is over the rivals' hands are secrets too."""
        hidden = self.hidden
        for racer, pile in zip(self.table.racers, hidden.piles, strict=True):
            has_built = racer.seat != player and racer.seat in hidden.building
            if has_built:
                unseen, discards = hidden.building[racer.seat]
                racer.unseen, racer.discards, racer.hand = [list(layer) for layer in unseen], in_order(discards), []
            pile[:] = stack_layers(racer.unseen, chance)
            if has_built:
                limits = self.table.rules.speed_limits
                _guess_hand(racer, pile, chance.pick(range(limits.min, limits.max + 1)), chance)
        hidden.cheese_pile = stack_layers([self.table.cheese.unseen], chance)

    def result(self) -> Result:
        return result_of(self.table, self._first, self._spares)


def _guess_hand(racer: Racer, pile: list[Card], steps: int, chance: Chance) -> None:
    while (pile or racer.discards) and steps_of(racer.hand) < steps:
        if turn_card(racer, pile, chance).injury:
            return


def start(setup: Setup, players: int, chance: Chance, log: list[Event] | None = None) -> Race:
    def used(cards: tuple[Card, ...]) -> list[Card]:
        return [card for card in cards if card.min_players <= players]

    table = Table(setup, setup.hill, players, log)
    piles = []
    for racer, entrant in zip(table.racers, setup.racers, strict=False):
        layers = layers_of(used(entrant.deck))
        piles.append(stack_layers(layers, chance))
        racer.unseen, racer.injuries = list(map(in_order, layers)), sum(card.injury for card in piles[-1])
    kinds = [obstacle.kind for obstacle in setup.obstacles if obstacle.min_players <= players]
    rows, lanes = obstacle_rows(setup.rules, setup.track.rows), setup.hill.lanes
    for kind, spot in zip(kinds, chance.sample(range(len(rows) * lanes), len(kinds)), strict=True):
        space = Space(spot % lanes + 1, rows[spot // lanes])
        table.obstacles[space.lane][space.row] = kind
        table.note("obstacle", None, kind, end=space)
    table.cheese = CheesePiece(*setup.cheese_start, loose=True)
    table.cheese.unseen = in_order(used(setup.cheese_roll))
    table.note("line-up", None, end=table.cheese.space)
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
        near = [racer for racer in table.racers if _could_cross(table, racer)]
        yield from run_round(table, hidden)
        table.counts["lingering"] += sum(not racer.place for racer in near)
        for racer in table.racers:
            racer.discards += racer.played + racer.hand
            racer.hand, racer.played, racer.speed, racer.resting = [], [], 0, bool(racer.place)
        table.whistle = (table.whistle + 1) % len(table.racers)
    if table.finishers == len(table.racers):
        for racer in sorted(table.racers, key=lambda racer: racer.place):
            parts = points(table, racer)
            table.note("score", racer, itemised(parts), number=sum(parts.values()))


def _could_cross(table: Table, racer: Racer) -> bool:
    """The line is no further off than the lowest limit, and no Injury has cut the hand too short to reach it."""
    distance = table.hill.rows + 1 - racer.row
    if racer.place or distance > table.rules.speed_limits.min:
        return False
    return steps_of(racer.hand) >= distance or not any(card.injury for card in racer.hand)


def build_hands(table: Table, hidden: FaceDown) -> Script:
    """At the table this is done all at once. Here it goes in turn, and our bots don't look at each other's hands."""
    for racer in table.turn_order():
        if not racer.place:
            racer.may_fix = True
            hidden.building[racer.seat] = ([list(layer) for layer in racer.unseen], list(racer.discards))
            yield from build_hand(table, racer, hidden.piles[racer.seat], hidden.chance)
    hidden.building.clear()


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
                yield from play_card(table, racer, hidden.piles)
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
        hidden.cheese_pile, table.cheese.unseen = list(hidden.cheese_deck), in_order(hidden.cheese_deck)
        hidden.chance.shuffle(hidden.cheese_pile)
        table.note("shuffle", None)
    if hidden.cheese_pile:
        table.cheese.unseen.remove(card := hidden.cheese_pile.pop())
        roll_cheese(table, card)
