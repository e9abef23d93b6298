"""A player who remembers, and follows rules of thumb."""

from collections.abc import Callable, Sequence

from generator.games.cheese_chase.rules.events import Event, View
from generator.games.cheese_chase.rules.setup import Card, Setup
from generator.plugin import Chance


class Memory:
    """For each card, by its word, the odds that each player has it. Cards are tracked apart, so the odds are rough."""

    def __init__(self, cards: Sequence[Card], view: View) -> None:
        self._seat, self._players, self._row, self._read = view.seat, view.players, len(view.hand), 0
        self.odds = {card.word: [1 / view.players] * view.players for card in cards}
        self._shown: tuple[Card | None, ...] = ()

    def catch_up(self, view: View) -> None:
        if self._read == len(view.seen):
            return
        for event in view.seen[self._read :]:
            self._learn(event)
        self._read = len(view.seen)
        held = {card.word for card in view.hand}
        for word in self.odds:
            if word in held:
                self._place(word, self._seat)
            else:
                self._rule_out(word, self._seat)

    def _learn(self, event: Event) -> None:
        if event.kind in ("show", "declare"):
            self._shown = event.cards
        if event.kind != "return":
            return
        a, b = event.player, event.other
        known = {card.word: card for card in (*self._shown, *event.cards) if card}
        for word, odds in self.odds.items():
            if word in known:
                self._place(word, a, b)
            elif len(known) == 2 and self._row == 1:
                self._rule_out(word, a, b)
            elif len(known) < 2:
                # It may have been the hidden card of the two, and then is as likely to have changed hands as not.
                moved = (odds[a] - odds[b]) / (2 * self._row)
                odds[a], odds[b] = odds[a] - moved, odds[b] + moved
        returned, kept = event.cards
        if returned:
            self._place(returned.word, b)
            for word in known.keys() - {returned.word}:
                self._place(word, a)
        if kept:
            self._place(kept.word, a)

    def _place(self, word: str, *seats: int) -> None:
        self.odds[word] = [(seat in seats) / len(seats) for seat in range(self._players)]

    def _rule_out(self, word: str, *seats: int) -> None:
        # The floor keeps a card in mind when rough odds had it wrong.
        odds = [0 if seat in seats else odd + 1e-6 for seat, odd in enumerate(self.odds[word])]
        total = sum(odds) or 1
        self.odds[word] = [odd / total for odd in odds]


class Tracker:
    """With the cat it goes where the mouse is likeliest. Otherwise it brings the mouse and a fresh cheese together."""

    def __init__(self, setup: Setup, chance: Chance) -> None:
        self._setup, self._chance = setup, chance
        self._memory: Memory | None = None

    def __call__(self, view: View, actions: Sequence[str]) -> str:
        memory = self._memory = self._memory or Memory(self._setup.cards_for(view.players), view)
        memory.catch_up(view)
        held = {card.word for card in view.hand}
        match view.asking:
            case "opponent":
                return self._plan(view, memory, actions)
            case "own card":
                return f"pick {self._any(self._aims(view, memory)[0])}"
            case "show":
                # Whoever has the cat would only be hurrying their own loss.
                return actions[-1] if "cat" in held else actions[0] if "show both" in actions else self._any(actions)
            case "return":
                return self._give_back(view, held, actions)
            case _:
                return self._any(actions)

    def _any(self, options: Sequence[str]) -> str:
        return self._chance.pick(options)

    def _best(self, options: Sequence[str], worth: Callable[[str], float]) -> str:
        worths = [round(worth(option), 2) for option in options]
        return self._any([option for option, each in zip(options, worths, strict=True) if each == max(worths)])

    def _aims(self, view: View, memory: Memory) -> tuple[list[str], list[str]]:
        """The cards of its own worth picking, and the cards that it hopes to draw."""
        held = [card.word for card in view.hand]
        fresh = [word for word in memory.odds if word.startswith("cheese") and int(word[7:]) not in view.crossed_out]
        if "mouse" in held:
            # Holding the cat as well, it means to pass the mouse on.
            return ["mouse"], fresh
        if "cat" in held:
            return ["cat"], ["mouse"]
        own_fresh = [word for word in held if word in fresh]
        return (own_fresh, ["mouse"]) if own_fresh else (held, [*fresh, "mouse"])

    def _plan(self, view: View, memory: Memory, actions: Sequence[str]) -> str:
        odds, (own, wanted) = memory.odds, self._aims(view, memory)
        danger = 3 * ("mouse" in own)

        def worth(action: str) -> float:
            seat = int(action.split()[-1]) - 1
            return sum(odds[word][seat] for word in wanted) - danger * odds["cat"][seat]

        return self._best(actions, worth)

    def _give_back(self, view: View, held: set[str], actions: Sequence[str]) -> str:
        pair = [card.word for card in view.pair]
        if "cat" in pair:
            nearly_lost = self._setup.cheeses_to_find(view.players) - len(view.crossed_out) <= 1
            if nearly_lost and len(view.crossed_out) > 0:
                return "return cat"
            return next(action for action in actions if action != "return cat")
        if "mouse" in pair and "cat" in held:
            return "return mouse"
        # A toss of a coin leaves the cat guessing.
        return self._any(actions)
