"""Where each card is likely to be, from what one player has seen."""

from collections.abc import Sequence
from operator import mul

from generator.games.cheese_chase.rules.events import Event, View
from generator.games.cheese_chase.rules.setup import Card

DOUBT = 1e-4
"""Cards are tracked apart, so the odds are rough, and a place that seems impossible is kept in mind."""
HINT = 0.15
"""The odds left to something that a sensible rival wouldn't do."""


class Belief:
    def __init__(self, cards: Sequence[Card], view: View) -> None:
        self._seat, self._players, self._row, self._read = view.seat, view.players, len(view.hand), 0
        self.odds = {card.word: [1 / view.players] * view.players for card in cards}
        """For each card, by its word, the odds that each player has it."""
        self._shown: tuple[Card | None, ...] = ()
        self._crossed_out: set[int] = set()

    def catch_up(self, view: View, cat_is_wanted: bool) -> None:
        for event in view.seen[self._read :]:
            if event.kind == "deal" and event.player == self._seat:
                self._settle({card.word for card in event.cards if card})
            elif event.kind in ("show", "declare"):
                self._shown = event.cards
                self._crossed_out |= {card.number for card in event.cards if card and event.kind == "declare"}
            elif event.kind == "return":
                self._learn(event, cat_is_wanted)
        if self._read < len(view.seen):
            self._settle({card.word for card in view.hand})
        self._read = len(view.seen)

    def _learn(self, event: Event, cat_is_wanted: bool) -> None:
        a, b, shown = event.player, event.other, [card for card in self._shown if card]
        returned, kept = event.cards
        if returned:
            # In its own turn, or one that drew on it, this player sees whatever changes hands.
            for card in (*shown, *filter(None, [kept])):
                self._place(card.word, a)
            self._place(returned.word, b)
            return
        had = self.odds[shown[0].word]
        from_a = (had[a] + DOUBT) / (had[a] + had[b] + 2 * DOUBT)
        # The hidden card came from whichever of the two didn't have the one that was shown.
        hidden = {
            word: (
                (1 - from_a) * odds[a] / max(DOUBT, self._row - had[a]),
                from_a * odds[b] / max(DOUBT, self._row - had[b]),
            )
            for word, odds in self.odds.items()
            if len(shown) == 1 and word != shown[0].word
        }
        weights = dict.fromkeys(hidden, 1.0)
        if hidden and shown[0].number not in self._crossed_out:
            weights["mouse"] = HINT
        total = sum(sum(each) * weights[word] for word, each in hidden.items()) or 1
        for word, odds in self.odds.items():
            before = hidden.get(word, (0, 0))
            in_pair = sum(before) * weights.get(word, 0) / total
            # What is left once it is known not to have been one of the two.
            rest = [*odds]
            for seat in (a, b):
                rest[seat] = 0 if self._row == 1 else odds[seat] * (self._row - 1) / self._row
            scale = (1 - in_pair) / (sum(rest) or 1)
            stays = 0.5 if word != "cat" else 1 - HINT if cat_is_wanted else HINT
            odds[:] = [each * scale for each in rest]
            odds[a] += in_pair * stays
            odds[b] += in_pair * (1 - stays)
        for card in shown:
            self._place(card.word, a, b)

    def _place(self, word: str, *seats: int) -> None:
        self.odds[word] = [(seat in seats) / len(seats) for seat in range(self._players)]

    def _settle(self, held: set[str]) -> None:
        """Makes the odds agree with its own hand, and with each rival having a whole row and no more."""
        others = [odds for word, odds in self.odds.items() if word not in held]
        for word in held:
            self._place(word, self._seat)
        for odds in others:
            odds[:] = [0 if seat == self._seat else each + DOUBT for seat, each in enumerate(odds)]
        for _ in range(2):
            for odds in others:
                total = sum(odds)
                odds[:] = [each / total for each in odds]
            room = [self._row / (sum(column) or 1) for column in zip(*others, strict=True)]
            for odds in others:
                odds[:] = map(mul, odds, room)
