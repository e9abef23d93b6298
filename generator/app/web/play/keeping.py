"""The table on disk, so that it outlasts the command. It holds every secret, so it lies outside the game's folder."""

import os
import tempfile
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from generator.app.web.play.game import Game
from generator.app.web.play.seating import Seating
from generator.app.web.play.stage import Stage
from generator.base.files.cache import cache_folder
from generator.play.sitting import Sitting


class KeptGame(BaseModel):
    rules: dict[str, str]
    sitting: dict[str, Any]
    occupants: list[str]
    is_seed_known: bool
    id: str
    started: float
    seconds: float = 0

    @classmethod
    def of(cls, game: Game) -> "KeptGame":
        facts = {name: getattr(game, name) for name in ("occupants", "is_seed_known", "id", "started", "seconds")}
        return cls(rules=game.stage.rules, sitting=game.sitting.record(), **facts)

    def restored(self, stage: Stage) -> Game:
        sitting = Sitting.restored(stage.play, stage.loaded.setup, self.sitting, bots_wait=True)
        return Game(stage, sitting, self.occupants, self.is_seed_known, self.id, self.started, self.seconds)


class Kept(BaseModel):
    seating: Seating
    game: KeptGame | None = None


def place_for(command: str, folder: Path, settings: Sequence[str]) -> Path:
    name = sha256(ascii([command, str(folder), *settings]).encode()).hexdigest()[:32]
    return cache_folder() / "tables" / f"{name}.json"


def read_kept(path: Path | None) -> Kept:
    try:
        return Kept.model_validate_json(path.read_bytes() if path else b"")
    except (OSError, ValueError):
        return Kept(seating=Seating())


def keep(path: Path, kept: Kept) -> None:
    """Whole or not at all, and for this user's eyes only."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, new = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(kept.model_dump_json().encode())
        Path(new).replace(path)
    finally:
        Path(new).unlink(missing_ok=True)
