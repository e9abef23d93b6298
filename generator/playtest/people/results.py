"""A finished game as it is kept: a saved game, with one more key. docs/scripting.md gives the format."""

import json
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel, Field, FiniteFloat

from generator.base.diagnostics import Problem
from generator.base.files.folder import is_junk, read_bytes
from generator.base.files.played_games import RESULT_ENDING
from generator.play.choices import options_taken
from generator.play.loading import Loaded
from generator.play.playing import play_of
from generator.play.rules.model import Rules
from generator.play.saved_games import SavedGame
from generator.play.sitting import Sitting

BEST_RATING = 5
LONGEST_SENTENCE = 300
CARDS = "Cards played"


class Opinion(BaseModel):
    name: str
    rating: Annotated[int, Field(ge=1, le=BEST_RATING, strict=True)] | None
    said: Annotated[str, Field(max_length=LONGEST_SENTENCE)]


class Chosen(BaseModel):
    group: str
    id: str
    name: str


class Player(BaseModel):
    name: str
    """As the table called them."""
    guest: str
    """The name that they joined by. Nothing for a bot, or for somebody at the host's screen."""
    chose: list[Chosen]
    opinion: Opinion | None = None


class Outcome(BaseModel):
    format: Literal[1] = 1
    ended: AwareDatetime
    minutes: FiniteFloat
    version: str
    first: int
    metrics: dict[str, FiniteFloat]
    titles: dict[str, str]
    shares: list[str]
    players: list[Player]


class KeptResult(SavedGame):
    checksum: str
    result: Annotated[Outcome, Field(strict=False)]


class Shelf(NamedTuple):
    results: list[KeptResult]
    unread: list[str]
    """The names of files that are damaged, or from a later release."""


def version_id(rules: Mapping[str, str]) -> str:
    return sha256(json.dumps(rules, sort_keys=True).encode()).hexdigest()[:8]


def read_result(path: Path) -> KeptResult | None:
    with suppress(Problem, ValueError):
        kept = KeptResult.model_validate_json(read_bytes(path))
        seats = range(len(kept.result.players))
        if len(kept.seats) == len(seats) and all(seat in seats for seat in [*kept.winners, kept.result.first]):
            return kept
    return None


def read_results(folder: Path) -> Shelf:
    paths = [path for path in sorted(folder.glob(f"*{RESULT_ENDING}")) if not is_junk(path.name)]
    found = {path.name: read_result(path) for path in paths}
    return Shelf([each for each in found.values() if each], [name for name, each in found.items() if not each])


def chosen_by(loaded: Loaded, sitting: Sitting, seat: int) -> list[Chosen]:
    """By the same measures as the bots' habits."""
    play, setup = play_of(loaded), loaded.setup
    offered = play.choices(setup) if play.choices else ()
    titles = {choice.name: choice.title for choice in offered}
    chosen = [
        Chosen(group=titles[choice], id=option, name=option[:1].upper() + option[1:])
        for choice, option, player in options_taken(offered, sitting.decisions)
        if player == seat
    ]
    if play.cards_played and isinstance(setup, Rules):
        played = zip(setup.kinds, play.cards_played(sitting.state), strict=True)
        chosen += [Chosen(group=CARDS, id=kind.id, name=kind.name) for kind, by in played if by >> seat & 1]
    return chosen
