"""What never changes in a game of so many players: the cards, the piles and counters, and who can see each.

Cards, piles and counters are numbers. A list by card or by player ends in one more entry, which NO_CARD and NOBODY
find, so that a step about nobody needs no special case.
"""

from typing import Any, Generic, NamedTuple, TypeVar

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem
from generator.play.rules.model import BOX, Counter, Pile, Rules
from generator.play.rules.running.bits import bits_of

NOBODY = NO_CARD = -1
NOWHERE = 0
"""The pile and the counter of nobody, which stay empty. A track's spaces count as lying here."""
IN_THE_BOX = 1

Spec = TypeVar("Spec", Pile, Counter)


class Spot(NamedTuple, Generic[Spec]):
    """One pile or counter on the table."""

    spec: Spec
    owner: int
    """A team's belongs to its first seat."""
    viewers: int
    """A bit for each player who can see it."""


class Table:
    def __init__(self, rules: Rules, players: int) -> None:
        self.rules, self.players, self.everyone = rules, players, (1 << players) - 1
        self.team_of = [seat % len(rules.teams) if rules.teams else seat for seat in range(players)] + [NOBODY]
        self.kind_of = [
            number
            for number, kind in enumerate(rules.kinds)
            if kind.min_players <= players
            and (kind.group is None or kind.group < players or not self._is_owned(kind.set))
            for _ in range(kind.copies)
        ]
        if len(self.kind_of) > limits.CARDS_IN_PLAY:
            message = f"The rules can play with up to the limit of {limits.CARDS_IN_PLAY:,} cards and tokens."
            raise OverLimit(rules.place, message)
        self.cards = range(len(self.kind_of))
        self.bit_of = [1 << card for card in self.cards]
        self.piles = [Spot(Pile("", "", rules.place), NOBODY, self.everyone)]
        self.pile_at = {
            spec.name: self._add(spec, self.piles) for spec in (Pile(BOX, BOX, rules.place), *rules.piles.values())
        }
        """By name and then by player."""
        self.counters = [Spot(Counter("", "", rules.place), NOBODY, self.everyone)]
        self.counter_at = {spec.name: self._add(spec, self.counters) for spec in rules.counters.values()}
        self.viewers = [spot.viewers for spot in self.piles]
        self.owners = [spot.owner for spot in self.piles]
        self.is_row = [spot.spec.order == "row" for spot in self.piles]
        self.has_no_order = [spot.spec.order == "none" for spot in self.piles]
        self.tracks = {spec.track: self.cards_of(spec.track) for spec in rules.counters.values() if spec.track}
        self.card_tables: list[list[Any]] = []
        """By card, the answer to each question that the rules ask of a card alone. Compiling fills it."""
        self.entries: dict[int, tuple[int, Any]] = {}
        """By step, the instruction of each choice and each use of a verb, with its Slots. Compiling fills this too."""
        self._fields: dict[str, list[Any]] = {}

    def _is_owned(self, set_name: str) -> bool:
        piles = self.rules.piles.values()
        return any(name == set_name and pile.each == "player" for pile in piles for name, _ in pile.starts_with)

    def _add(self, spec: Spec, spots: list[Spot[Spec]]) -> list[int]:
        if spec.each == "team" and not self.rules.teams:
            hint = "Name them under `play`, like teams: [Red, Blue]."
            raise Problem(
                "missing-key", spec.place, f"Each team has its own '{spec.title}', but there are no teams.", hint
            )
        first, seats = len(spots), range(self.players)
        if spec.each == "table":
            spots.append(Spot(spec, NOBODY, self._viewers(spec, NOBODY)))
            return [first] * (self.players + 1)
        owners = [self.team_of[seat] if spec.each == "team" else seat for seat in seats]
        spots += [Spot(spec, owner, self._viewers(spec, owner)) for owner in dict.fromkeys(owners)]
        return [first + owner for owner in owners] + [NOWHERE]

    def _viewers(self, spec: Pile | Counter, owner: int) -> int:
        if spec.seen_by in ("everyone", "nobody"):
            return self.everyone * (spec.seen_by == "everyone")
        team = bits_of(self.teammates(owner))
        own = team if spec.each == "team" else 1 << owner
        return {"owner": own, "team": team, "others": self.everyone & ~own}[spec.seen_by]

    def teammates(self, player: int) -> list[int]:
        """The player too."""
        return [seat for seat in range(self.players) if self.team_of[seat] == self.team_of[player]]

    def cards_of(self, set_name: str) -> tuple[int, ...]:
        return tuple(card for card in self.cards if self.rules.kinds[self.kind_of[card]].set == set_name)

    def field(self, name: str) -> list[Any]:
        """By card. A blank is None."""
        if name not in self._fields:
            self._fields[name] = [*(self.rules.kinds[kind].fields.get(name) for kind in self.kind_of), None]
        return self._fields[name]

    def refill_of(self, pile: int) -> int:
        spot = self.piles[pile]
        return self.pile_at[spot.spec.refilled_from][spot.owner] if spot.spec.refilled_from else NOWHERE
