"""The game as it was last read: its files' bytes, its parts, and its messages."""

import hashlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from generator.app.web.edit.entry_keys import CHECKS, KeyedLists, first_keys, followed, with_keys
from generator.app.web.routes import Refusal
from generator.app.web.serve import surviving
from generator.base import limits
from generator.base.diagnostics import Diagnostic, Problem, Report
from generator.base.files.folder import Folder, read_bytes
from generator.content.game import Game, Item, ItemSet
from generator.content.read.includes import read_with_includes
from generator.content.read.tables import TEXT_TABLES
from generator.content.schema import OWN_RULES
from generator.content.tree import Map, Seq, Tree
from generator.kit.composing import Composed, compose_game
from generator.kit.printer import print_options
from generator.layout.layouts import Layouts
from generator.layout.tracing import Cause
from generator.play.engine.checking_examples import checked_examples
from generator.play.rules.model import Rules
from generator.printing.pieces.kept_faces import KeptFaces
from generator.printing.pieces.parts import Part

TEXT_FILES = (".yaml", ".yml", ".md", *TEXT_TABLES)


@dataclass
class Reading:
    folder: Path
    files: Mapping[Path, bytes]
    """Taken before the game was read, so an edit can't rest on anything that is older."""
    composed: Composed | None
    report: Report
    causes: Mapping[Diagnostic, Cause]
    parts: dict[str, Part]
    """By item. One that can't be drawn keeps its last picture."""
    keyed: KeyedLists = field(default_factory=dict)
    """Each set's rows, and the checks. While the game can't be read, they stay as they last were."""

    @cached_property
    def edition(self) -> str:
        """The page sends it with each edit, to show what it was looking at."""
        hashes = [(str(path), hashlib.sha256(data).hexdigest()) for path, data in self.files.items()]
        return hashlib.sha256(ascii(hashes).encode()).hexdigest()[:20]

    @property
    def game(self) -> Game:
        if self.composed is None:
            raise Refusal("The game can't be read. Undo the last change, or mend its errors on the Rules tab.")
        return self.composed.game

    @property
    def rules(self) -> Rules | None:
        """Those under `play`, if they can be read."""
        setup = self.composed.loaded.setup if self.composed else None
        return setup if isinstance(setup, Rules) else None

    @cached_property
    def tree(self) -> Map:
        """As it is written. The game's own tree has its quotes filled in."""
        with suppress(Problem):  # A folder of pictures has no game.yaml.
            return read_with_includes(self.game.folder, Report(), lambda tree: tree) or self.game.tree
        return self.game.tree

    @cached_property
    def layouts(self) -> Layouts:
        return Layouts(self.game.folder, Report())

    def item_set(self, name: str) -> ItemSet:
        if name not in self.game.sets:
            raise Refusal(f"There is no set '{name}'.")
        return self.game.sets[name]

    def keys(self, name: str) -> list[str]:
        return [each.key for each in self.keyed.get(name, ())]

    def row_key(self, item_set: ItemSet, item: Item) -> str | None:
        row, keyed = written_row(item_set, item), self.keyed[item_set.name]
        return keyed[row].key if row is not None and row < len(keyed) else None

    def item_id(self, set_name: str, name: str) -> str | None:
        """Of the item that has this key, or this id. An id follows the item's name, and a key doesn't."""
        item_set = self.item_set(set_name)
        return next((each.id for each in item_set.items if name in (each.id, self.row_key(item_set, each))), None)

    def take_keys(self, before: KeyedLists, known: Mapping[str, Sequence[str]]) -> None:
        """`known` are the keys that an edit of ours has left. Otherwise, the entries are sought among those before."""
        if self.composed is None:
            self.keyed = before
            return
        checks = self.tree.get("checks")
        lists: dict[str, Sequence[Tree]] = {name: written_rows(each) for name, each in self.game.sets.items()}
        lists[CHECKS] = checks if isinstance(checks, Seq) else []
        keyed = dict(before)
        for name, entries in lists.items():
            if name in known and len(known[name]) == len(entries):
                keyed[name] = with_keys(entries, known[name])
            else:
                keyed[name] = followed(entries, before[name]) if name in before else first_keys(entries)
        self.keyed = keyed

    def name_of(self, file: str | Path) -> str:
        """From the game's folder, where it is inside."""
        path = Path(file).absolute()
        return path.relative_to(self.folder).as_posix() if path.is_relative_to(self.folder) else path.name


def item_of(item_set: ItemSet, id: str) -> Item | None:
    return next((each for each in item_set.items if each.id == id), None)


def written_rows(item_set: ItemSet) -> list[Map]:
    given = item_set.tree.get("items")
    return [row for row in given if isinstance(row, Map)] if isinstance(given, Seq) else []


def written_row(item_set: ItemSet, item: Item) -> int | None:
    """None for an item that `combine` made, since those come first."""
    given = item_set.tree.get("items")
    index = item.number - 1 - item.count + (len(given) if isinstance(given, Seq) else 0)
    return index if index >= 0 else None


def text_files(folder: Path) -> dict[Path, bytes]:
    found, room = {}, limits.BINARY_FILE_BYTES
    for name, path in Folder(folder).files("").items():
        if name.lower().endswith(TEXT_FILES) and not path.is_symlink() and path.is_file():
            with suppress(Problem):
                found[path] = read_bytes(path, min(room, limits.TEXT_FILE_BYTES))
                room -= len(found[path])
    return found


def read_game(
    folder: Path, settings: Sequence[str], printing: Mapping[str, str], last: Reading | None, kept: KeptFaces
) -> Reading:
    files, report, composed = text_files(folder), Report(), None
    with surviving(report):
        composed = compose_game(folder, settings, report, print_options(printing, report), kept=kept)
        if composed and composed.game.spec.engine == OWN_RULES:  # Or a build would be the first to tell of them.
            checked_examples(composed.loaded, report)
    parts = {part.item.id: part for part in reversed(composed.parts)} if composed else {}
    earlier = last.parts if last and report.has_errors else {}
    return Reading(folder, files, composed, report, composed.causes if composed else {}, earlier | parts)
