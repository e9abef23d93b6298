"""The racers and the cards, as the people at one table call them."""

from collections.abc import Sequence

from generator.games.hold_the_cheese.rules.clauses import Clauses
from generator.games.hold_the_cheese.rules.setup import Card


class Words(Clauses):
    def card(self, card: Card) -> str:
        """A card with only steps prints its number, and not its name."""
        return self._printed_name(card.id, card.name) if card.ability or card.injury else str(card.steps)

    def label(self, card: Card) -> str:
        """For a card that is named by itself, where a bare number would be a riddle."""
        if card.ability or card.injury:
            return self.card(card)
        return self.say("{count} step|{count} steps", count=card.steps)

    def obstacle(self, kind: str) -> str:
        return self._printed_name(f"obstacles/{kind}", self._setup.hazards[kind].name)

    def text(self, card: Card) -> str:
        """What its ability does, as the player aid or the card itself puts it."""
        fields = self._items[card.id].fields if card.id in self._items else {}
        return str(fields.get("reminder") or fields.get("text") or "").replace("*", "")

    def injuries(self, count: int) -> str:
        return self.say("{count} Injury|{count} Injuries", count=count)

    def note(self, parts: Sequence[str]) -> str:
        text = " · ".join(filter(None, parts))
        return text[:1].upper() + text[1:]
