"""The record of the kit that is on the table."""

from collections import Counter
from pathlib import Path
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from generator.base.diagnostics import Place, Problem
from generator.base.files.folder import read_bytes, shown
from generator.kit.reprint.record_path import record_path
from generator.printing.pieces.parts import HASH_VERSION

REPRINT = "reprint"


class Printed(BaseModel):
    """One component. It is also read from a manifest or a record of release 0.2, which call its hashes looks."""

    id: str
    name: str
    kind: str
    copies: int = Field(ge=0)
    hash: str = Field(validation_alias=AliasChoices("look", "hash"))
    front_hash: str = Field(validation_alias=AliasChoices("front_look", "front_hash"))
    """Both are of the part as it was printed. See looks.py."""
    ink: str | None = None
    """None in a record from release 0.1, which had nothing below this line, and hashed no cuts or folds."""
    back: str | None = None
    fields: dict[str, str] | None = None
    is_edited: bool = Field(default=False, exclude=True)
    """A field has changed that an earlier release recorded, though it may not be printed."""


class PrintedRulebook(BaseModel):
    hash: str
    ink: str
    chapters: dict[str, str] = {}


class Record(BaseModel):
    format: int = 1
    hash_version: int
    rules_hash: str | None = None
    players: int | None = None
    backs: str = "duplex"
    options: dict[str, str] | None = None
    """The print options, as they would be typed. Records from before release 0.3 have none."""
    components: list[Printed]
    version: str | None = None
    rulebook: PrintedRulebook | None = None
    values: dict[str, str] | None = None
    pictures: dict[str, str] | None = None
    """Of fronts, by their hashes."""

    @property
    def is_from_another_release(self) -> bool:
        """One that may hash an unchanged part differently."""
        return self.hash_version != HASH_VERSION

    @property
    def holds_only_what_was_printed(self) -> bool:
        return self.hash_version >= 2

    def has_same_parts(self, other: "Record") -> bool:
        """And the same rulebook."""
        parts = [Counter[str](), Counter[str]()]
        for counts, record in zip(parts, (self, other), strict=True):
            counts.update([record.rulebook.hash] if record.rulebook else [])
            for each in record.components:
                counts[each.hash] += each.copies
        return parts[0] == parts[1]

    def as_written(self) -> dict[str, Any]:
        return self.model_dump(exclude={"components"}) | {
            "components": [each.model_dump(exclude_none=True) for each in self.components]
        }


def read_record(game: Path, language: str | None) -> Record:
    path = record_path(game, language)
    if not path.is_file():
        option, which = (f" --language {language}", f" in '{language}'") if language else ("", "")
        hint = f"Build the kit and print it, then run `cheesepress printed{option}` to record it."
        raise Problem("not-printed", None, f"There is no record that {game.name} has been printed{which}.", hint)
    hint = "Restore it from a backup; or delete it, build the game as you printed it, and run `cheesepress printed`."
    if path.is_symlink():
        raise Problem("outside-folder", Place(shown(path)), "This record is a link to another file.", hint)
    try:
        record = Record.model_validate_json(read_bytes(path))
    except ValidationError as error:
        raise Problem("bad-record", Place(shown(path)), "This record of what was printed is damaged.", hint) from error
    if record.format != 1:
        raise Problem("unknown-format", Place(shown(path)), "This record is from a newer cheesepress.", "Upgrade it.")
    return record
