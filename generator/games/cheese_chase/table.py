"""The cards, and which of them the rules deal."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.play.rules.engine import start
from generator.play.rules.model import Kind, Rules
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import IN_THE_BOX
from generator.plugin import Stacked


class Card(NamedTuple):
    id: str
    """The id of the printed item, such as cards/brie."""
    role: str
    number: int = 0

    @property
    def word(self) -> str:
        """What a decision calls it."""
        return f"cheese {self.number}" if self.number else self.role

    def __str__(self) -> str:
        return self.word if self.number else f"the {self.role}"


def card_of(kind: Kind) -> Card:
    role = kind.fields["role"].lower()
    return Card(kind.id, role, kind.fields["number"] if role == "cheese" else 0)


def words_for(hand: Sequence[str]) -> list[str]:
    """An example gives a cheese by its number alone."""
    return [f"cheese {word}" if word.isdecimal() else word.lower() for word in hand]


def dealt(rules: Rules, players: int) -> Playing:
    """At the first decision, which is the first player's."""
    return start(rules, players, Stacked())


def cards_for(rules: Rules, players: int) -> list[Card]:
    """The cat, the mouse, then the cheeses from the lowest number."""
    state = dealt(rules, players)
    kinds = [rules.kinds[kind] for card, kind in enumerate(state.table.kind_of) if state.where[card] != IN_THE_BOX]
    return sorted(map(card_of, kinds), key=lambda card: (card.number, card.role))
