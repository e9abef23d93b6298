"""The record of the kit that is on the table."""

from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from generator.content.folder import read_bytes, shown
from generator.diagnostics import Place, Problem
from generator.resources import SHIPPED_GAMES

REPRINT = "reprint"


class Printed(BaseModel):
    """One component, as a manifest lists it."""

    id: str
    name: str
    kind: str
    copies: int = Field(ge=0)
    hash: str
    front_hash: str


class Record(BaseModel):
    format: int = 1
    hash_version: int
    rules_hash: str | None = None
    players: int | None = None
    backs: str = "duplex"
    components: list[Printed]


def record_path(game: Path) -> Path:
    """Beside game.yaml, so that it outlives output/. A game inside the installed package has no folder to call ours."""
    here = Path.cwd().resolve()
    is_installed = game.parent == SHIPPED_GAMES and game.parent.parent != here and not here.is_relative_to(game.parent)
    return here / f"{game.name}.printed.json" if is_installed else game / "printed.json"


def read_record(game: Path) -> Record:
    path = record_path(game)
    if not path.is_file():
        hint = "Build the kit and print it, then run `cheesepress printed` to record it."
        raise Problem("not-printed", None, f"There is no record that {game.name} has been printed.", hint)
    hint = "Restore it from a backup; or build the game as it was when you printed it, and run `cheesepress printed`."
    if path.is_symlink():
        raise Problem("outside-folder", Place(shown(path)), "This record is a link to another file.", hint)
    try:
        record = Record.model_validate_json(read_bytes(path))
    except ValidationError as error:
        raise Problem("bad-record", Place(shown(path)), "This record of what was printed is damaged.", hint) from error
    if record.format != 1:
        raise Problem("unknown-format", Place(shown(path)), "This record is from a newer cheesepress.", "Upgrade it.")
    return record
