"""A whole game of Cheese Chase. With five or more players, each row is one card long."""

from generator.games.cheese_chase.rules.events import Event, Kind, Question, View
from generator.games.cheese_chase.rules.imagining import Turn, imagine
from generator.games.cheese_chase.rules.setup import Card, Setup
from generator.plugin import Chance, Metric, Result, Script, Scripted

METRICS = (
    Metric("cat_wins", "Games won by the cat", share=True),
    Metric("turns", "Turns in a game"),
    Metric("cheeses_found", "Cheeses crossed out"),
)


class Chase(Scripted):
    def __init__(
        self,
        setup: Setup,
        hands: list[list[Card]],
        chance: Chance,
        log: list[Event] | None = None,
        crossed_out: tuple[int, ...] = (),
    ) -> None:
        self._setup, self.rules, self._crossed_out_at_start = setup, setup.rules, crossed_out
        self._to_find, self._first = setup.cheeses_to_find(len(hands)), chance.pick(range(len(hands)))
        self._deal(hands, chance, log)

    def _deal(self, hands: list[list[Card]], chance: Chance, log: list[Event] | None) -> None:
        self.hands, self.crossed_out, self._chance, self._log = hands, self._crossed_out_at_start, chance, log
        self._seen: list[list[Event]] = [[] for _ in hands]
        self._pair: tuple[Card, ...] = ()
        self.asking: Question = "opponent"
        self.winners: tuple[int, ...] = ()
        self.turns, self._cat_won = 0, False
        self.drawn_from = self._my_gap = 0
        super().__init__(self._game())

    def view(self, player: int) -> View:
        # A row's order is left out, as it says which of its cards a rival is about to draw.
        hand = tuple(sorted(self.hands[player], key=lambda card: card.word))
        mine = player == self.player
        asking: Question = self.asking if mine else "opponent"
        return View(player, asking, hand, self._pair * mine, self.crossed_out, len(self.hands), self._seen[player])

    def result(self) -> Result:
        metrics = {"cat_wins": int(self._cat_won), "turns": self.turns, "cheeses_found": len(self.crossed_out)}
        return Result(winners=self.winners, stalled=not self.winners, first=self._first, metrics=metrics)

    def redeal(self, player: int, chance: Chance) -> None:
        """Plays the game again from an invented deal, so that the rivals' memories are as new as their cards."""
        if self.over:
            return
        asking, other, own_chance, log = self.asking, self.drawn_from, self._chance, self._log
        picked = self.hands[self.player][self._my_gap] if player == self.player else None
        hands, turns = imagine(self._setup, self.view(player), chance)
        for hand in hands:
            chance.shuffle(hand)
        self._deal(hands, chance, None)
        for turn in turns:
            self._repeat(turn)
        if asking in ("own card", "their card"):
            self.apply(f"draw from player {other + 1}")
        if asking == "their card":
            self.apply(f"pick {picked.word}" if picked else chance.pick(self.actions))
        self._chance, self._log = own_chance, log

    def _repeat(self, turn: Turn) -> None:
        assert turn.own and turn.drawn and turn.returned
        self.apply(f"draw from player {turn.other + 1}")
        if self.asking == "own card":
            self.apply(f"pick {turn.own.word}")
            self.apply(f"take card {self.hands[turn.other].index(turn.drawn) + 1}")
        if turn.shown:
            self.apply("show both" if len(turn.shown) == 2 else f"show {turn.shown[0].word}")
        if turn.ended:
            self.apply(f"return {turn.returned.word}")

    def _note(self, kind: Kind, player: int, other: int, cards: tuple[Card, ...], other_sees: int = -1) -> None:
        """Shown cards are seen by all. Of the rest, `other` sees at most the one at `other_sees`."""
        whole = theirs = anyones = Event(kind, player, other, cards)
        if kind in ("draw", "return"):
            anyones = Event(kind, player, other, (None, None))
            theirs = Event(kind, player, other, tuple(c if at == other_sees else None for at, c in enumerate(cards)))
        elif kind == "deal":
            anyones = Event(kind, player, other, (None,) * len(cards))
        for seat, seen in enumerate(self._seen):
            seen.append(whole if seat == player else theirs if seat == other else anyones)
        if self._log is not None:
            self._log.append(whole)

    def _game(self) -> Script:
        for seat, hand in enumerate(self.hands):
            self._note("deal", seat, seat, tuple(sorted(hand, key=lambda card: card.word)))
        while not self.winners and self.turns < self.rules.max_turns:
            self.turns += 1
            yield from self._turn((self._first + self.turns - 1) % len(self.hands))

    def _turn(self, me: int) -> Script:
        self.asking, self._pair = "opponent", ()
        opponents = {f"draw from player {seat + 1}": seat for seat in range(len(self.hands)) if seat != me}
        other = self.drawn_from = opponents[(yield me, tuple(opponents))]
        mine, theirs, my_gap, their_gap = self.hands[me], self.hands[other], 0, 0
        if len(mine) > 1:
            self.asking = "own card"
            own = {f"pick {card.word}": at for at, card in enumerate(mine)}
            my_gap = self._my_gap = own[(yield me, sorted(own))]
            self.asking = "their card"
            unseen = {f"take card {at + 1}": at for at in range(len(theirs))}
            their_gap = unseen[(yield me, tuple(unseen))]
        pair = self._pair = mine[my_gap], theirs[their_gap]
        self._note("draw", me, other, pair, other_sees=1)

        if not (pair[0].number or pair[1].number):
            self.winners, self._cat_won = (me if pair[0].role == "cat" else other,), True
            self._note("catch", me, self.winners[0], pair if pair[0].role == "cat" else pair[::-1])
            return
        yield from self._show(me, other, pair)
        if self.winners:
            return

        self.asking = "return"
        returns = {f"return {pair[0].word}": pair, f"return {pair[1].word}": pair[::-1]}
        returned, kept = returns[(yield me, tuple(returns))]
        theirs[their_gap], mine[my_gap] = returned, kept
        self._note("return", me, other, (returned, kept), other_sees=0)
        # Rearranging a row at random gives the least away, so every player does.
        self._chance.shuffle(mine)
        self._chance.shuffle(theirs)

    def _show(self, me: int, other: int, pair: tuple[Card, Card]) -> Script:
        self.asking = "show"
        shows: dict[str, tuple[Card, ...]] = {f"show {card.word}": (card,) for card in pair if card.number}
        mouse, cheese = sorted(pair, key=lambda card: card.number)
        if mouse.role == "mouse" and cheese.number not in self.crossed_out:
            shows = {"show both": (mouse, cheese), **(shows if self.rules.declare == "optional" else {})}
        shown = shows[(yield me, tuple(shows))]
        self._note("declare" if len(shown) == 2 else "show", me, other, shown)
        if len(shown) == 2:
            self.crossed_out += (cheese.number,)
            if len(self.crossed_out) >= self._to_find:
                cat = next(seat for seat, hand in enumerate(self.hands) if any(card.role == "cat" for card in hand))
                self.winners = tuple(seat for seat in range(len(self.hands)) if seat != cat)
                self._note("escape", me, cat, ())


def start(setup: Setup, players: int, chance: Chance, log: list[Event] | None = None) -> Chase:
    deck = setup.cards_for(players)
    chance.shuffle(deck)
    return Chase(setup, [deck[seat::players] for seat in range(players)], chance, log)
