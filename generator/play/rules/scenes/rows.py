"""The piles and counters as rows of cards: the player's own, the table's, and then each rival's."""

from collections.abc import Iterator, Sequence

from generator.play.engine.scenes import CardRow, ShownCard
from generator.play.rules.running.table import IN_THE_BOX, NOBODY
from generator.play.rules.running.view import View
from generator.play.rules.scenes.asking import already_chosen, clicks
from generator.play.rules.scenes.board import seat_colour
from generator.play.rules.telling.english import capitalised
from generator.play.rules.telling.names import Names
from generator.play.rules.telling.story import Line

_FEW = 5
_MOST_LAID_OUT = 10
_MOST_BACKS = 15
_MOST_DEEDS = 3


class Rows:
    def __init__(self, names: Names, view: View, backs: Sequence[str], story: Sequence[Line]) -> None:
        self._names, self._table, self._view, self._backs, self._story = names, names.table, view, backs, story
        self._clicks, self._chosen = clicks(names, view), already_chosen(view)

    def __iter__(self) -> Iterator[CardRow]:
        table, view = self._table, self._view
        piles = [self._pile(pile) for pile in self._piles_of(NOBODY)]
        yield from (row for row in piles if row.cards)
        empty = [f"{row.title}: {self._names.say('empty')}" for row in piles if not row.cards]
        if facts := [*self._counters_of(NOBODY), *empty]:
            yield CardRow(self._names.say("The table"), note="\n".join(facts))
        for after in range(table.players):
            yield from self._seat((view.seat + after) % table.players)

    def _piles_of(self, owner: int) -> list[int]:
        """The box is shown only while there is something to choose from it."""
        piles = [at for at, each in enumerate(self._table.owners) if each == owner and at >= IN_THE_BOX]
        return [at for at in piles if at != IN_THE_BOX or self._is_offered(at)]

    def _is_offered(self, pile: int) -> bool:
        return any(at == pile for at, _ in self._clicks)

    def _counters_of(self, owner: int) -> list[str]:
        names, found = self._names, []
        for at, (spec, each, viewers) in enumerate(self._table.counters):
            if at and each == owner and viewers >> self._view.seat & 1:
                title = names.counter(at) if spec.each == "team" else names.own(spec.title)
                found.append(f"{capitalised(title)}: {names.held(at, self._view.counters[at])}")
        return found

    def _seat(self, seat: int) -> Iterator[CardRow]:
        """A player's first pile shares a row with their name. Their others appear once they hold something."""
        names, view = self._names, self._view
        colour = seat_colour(self._table.team_of[seat] if names.rules.teams else seat)
        piles, facts = self._piles_of(seat), self._counters_of(seat)
        first = piles.pop(0) if piles and self._table.piles[piles[0]].spec.each == "player" else None
        row = CardRow("", is_near=seat == view.seat) if first is None else self._pile(first)
        if first is not None:
            facts.insert(0, f"{capitalised(names.own(self._table.piles[first].spec.title))}: {row.note}")
        title = " · ".join([names.seat(seat), *self._standing(seat)])
        note = "\n".join(filter(None, [" · ".join(facts), self._deeds(seat)]))
        yield row._replace(title=title, note=note, colour=colour)
        yield from (self._pile(pile)._replace(colour=colour) for pile in piles if view.piles[pile])

    def _standing(self, seat: int) -> Iterator[str]:
        names, view = self._names, self._view
        if names.rules.teams:
            yield names.team(seat)
        if seat not in view.still_in:
            yield names.say("out")
        elif seat == view.turn:
            yield names.say("your turn") if seat == view.seat else names.say("their turn")
        elif seat in view.skips:
            yield names.say("misses a turn")

    def _deeds(self, seat: int) -> str:
        """The last few things that a rival did."""
        deeds: list[str] = []
        for line in reversed(self._story):
            if line.player == seat != self._view.seat:
                deeds.insert(0, line.text)
            elif deeds:
                break
        return " ".join(deeds[-_MOST_DEEDS:])

    def _pile(self, pile: int) -> CardRow:
        names, (spec, owner, _), kinds = self._names, self._table.piles[pile], self._view.piles[pile]
        is_own_hand = owner == self._view.seat and spec.seen_by in ("owner", "team")
        cards = [self._card(pile, at) for at in self._places(pile)]
        if len(cards) < len(kinds) and None not in kinds:  # A face-up stack may be looked through.
            from_the_top = [names.card(kind) for kind in reversed(kinds) if kind is not None]
            cards[-1] = cards[-1]._replace(name=", ".join(from_the_top))
        is_near = is_own_hand or self._is_offered(pile)
        return CardRow(capitalised(names.pile(pile)), cards, names.counted(len(kinds), pile, kinds), is_near=is_near)

    def _places(self, pile: int) -> Sequence[int]:
        """A stack shows its top and what is known, as do many face-down cards. A few, like a trick, all show."""
        spec, kinds = self._table.piles[pile].spec, self._view.piles[pile]
        everything = range(len(kinds))
        if self._is_offered(pile) and not (spec.order == "stack" and None in kinds and len(kinds) > _MOST_BACKS):
            return everything
        if spec.order != "stack" and kinds.count(None) <= _FEW:
            return everything
        if None in kinds:
            return [at for at in everything if kinds[at] is not None or at == len(kinds) - 1]
        most = max(_FEW, self._table.players) if spec.each == "table" else _MOST_LAID_OUT
        is_spread = spec.seen_by != "everyone" or len(kinds) <= most
        return everything if is_spread else everything[-1:]

    def _card(self, pile: int, at: int) -> ShownCard:
        kinds, action = self._view.piles[pile], self._clicks.get((pile, at), "")
        if (kind := kinds[at]) is None:
            return ShownCard(self._backs[pile], self._names.say("A face-down card"), "back", action=action)
        is_chosen = kinds[:at].count(kind) < self._chosen[pile, kind]
        part, name = self._names.rules.kinds[kind].id, self._names.card(kind)
        return ShownCard(part, name, is_spent=is_chosen, action="" if is_chosen else action)
