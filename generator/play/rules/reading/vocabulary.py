"""The names that one game's rules may use."""

from dataclasses import dataclass, field
from typing import Any

from generator.content.quoting.values import Flag, typed
from generator.content.tree import Map, Scalar, Seq, Tree, plain
from generator.play.rules.model import Figure
from generator.play.rules.reading.words import name_key

ONE_PLAYER = {"player": "players", "rival": "rivals", "teammate": "teammates", "other player": "other players"}
PLAYERS = ("everyone", "teams", *ONE_PLAYER.values())
NOUNS = frozenset(
    {
        *("you", "them", "nobody", "next player", "previous player", "current player", *PLAYERS),
        *("this card", "it", "group", "player count", "turns", "yes", "no", "true", "false"),
    }
)
PROPERTIES = frozenset({"owner", "space", "team", "seat"})
"""Each is asked of something, as in `the owner of best`."""
KEYWORDS = frozenset(
    {
        *("from", "to", "of", "in", "as", "at", "by", "be", "where", "with", "and", "or", "not", "if", "then"),
        *("times", "until", "your", "their", "each", "forward", "back", "secretly", "card", "cards", "all"),
    }
)


@dataclass
class Vocabulary:
    tree: Map
    """The whole game's, in which figures are found."""
    declared: set[str] = field(default_factory=set)
    """Piles, counters and formulas."""
    fields: set[str] = field(default_factory=set)
    with_blanks: set[str] = field(default_factory=set)
    """The formulas that are called as functions are."""
    local: set[str] = field(default_factory=set)
    """What the steps in hand have named so far."""
    dice: set[str] = field(default_factory=set)
    spellings: dict[str, str] = field(default_factory=dict)
    figures: dict[tuple[str, ...], Figure] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)

    @property
    def own_names(self) -> set[str]:
        return self.declared | self.fields | self.local

    def value_of(self, written: Tree) -> Any:
        """A number, a word, a tuple or a dict. A blank is None."""
        if isinstance(written, Seq):
            return tuple(map(self.value_of, written))
        if isinstance(written, Map):
            return {self.word(key): self.value_of(value) for key, value in written.items()}
        return self.word(plain(written) if isinstance(written, Scalar) else written)

    def word(self, text: str) -> Any:
        value = typed(str(text).strip())
        if isinstance(value, Flag):
            return bool(value)
        if isinstance(value, int):
            return int(value)
        if isinstance(value, float):
            return int(value) if value.is_integer() else float(value)
        return self.spellings.setdefault(value.casefold(), str(value)) if value else None


def entry(tree: Tree, name: str) -> Tree | None:
    """A mapping's value, however its key is spelt."""
    if not isinstance(tree, Map):
        return None
    return next((value for key, value in tree.items() if name_key(key) == name_key(name)), None)
