"""A loaded game: what layouts, engines and the rulebook all read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from generator.base.diagnostics import COMMAND_LINE, Place, Unusable
from generator.base.files.folder import Folder
from generator.base.language.phrasebook import ENGLISH, Language
from generator.content.schema import GameSpec, SetSpec
from generator.content.tree import Map, locate


@dataclass(frozen=True, eq=False)
class Item:
    id: str
    """SET/ITEM, or SET/EACH/ITEM under `for_each`."""
    fields: Map
    """Each field as text, with its quotes filled in. Pass it to `validate` for typed values."""
    copies: int
    playtest: bool
    min_players: int
    each: Mapping[str, Any]
    """What `for_each` gave this item, by name."""
    number: int = 1
    """Its place among the set's items, from 1. It starts again for each owner under `for_each`."""
    count: int = 1
    """How many items it is numbered among."""

    @property
    def key(self) -> str:
        """The item's own part of its id."""
        return self.id.rpartition("/")[2]

    @property
    def group(self) -> str:
        """The EACH part of its id, or nothing."""
        return "".join(self.id.split("/")[1:-1])

    @property
    def name(self) -> str:
        name = self.fields.get("name")
        return str(name) if isinstance(name, str) else self.key

    def place(self, *path: str | int) -> Place:
        """Where the item, or one of its fields, was written."""
        return locate(self.fields, *path)


@dataclass(frozen=True, eq=False)
class ItemSet:
    name: str
    spec: SetSpec
    tree: Map
    items: tuple[Item, ...]
    field_names: frozenset[str]
    """Every field that any of its items has."""
    fields_read: set[str] = field(default_factory=set)
    """Those that something has read so far, so that the others can be named as unused."""

    @property
    def title(self) -> str:
        return self.spec.title or self.name.replace("-", " ").replace("_", " ").capitalize()

    @property
    def count(self) -> int:
        return sum(item.copies for item in self.items)

    def place(self, *path: str | int) -> Place:
        return locate(self.tree, *path)


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    """The name of its folder."""
    folder: Folder
    spec: GameSpec
    tree: Map
    sets: Mapping[str, ItemSet]
    scope: Mapping[str, Any]
    """What any text may quote."""
    language: Language = ENGLISH

    @property
    def title(self) -> str:
        return self.spec.title

    def say(self, sentence: str, /, **values: object) -> str:
        """An English sentence in the kit's language, as in `game.say("Player {number}", number=2)`."""
        return self.language.say(sentence, **values)

    @property
    def player_counts(self) -> range:
        players = self.spec.players
        return range(players.min, (players.max or players.min) + 1)

    def place(self, *path: str | int) -> Place:
        """Where a value was written, as in `game.place("rules", "hand_size")`."""
        return locate(self.tree, *path)

    def require_players(self, players: int) -> None:
        least, most = self.spec.players.min, self.spec.players.max
        if not least <= players <= (most or players):
            hint = f"Choose from {least} to {most}." if most else f"Choose {least} or more."
            raise Unusable("bad-players", COMMAND_LINE, f"{self.title} can't be played by {players}.", hint)

    def for_players(self, players: int) -> "Game":
        """Without the parts that this many players don't need."""
        self.require_players(players)
        sets = {
            name: replace(each, items=tuple(item for item in each.items if item.min_players <= players))
            for name, each in self.sets.items()
        }
        return replace(self, sets=sets)
