"""Keeping each game that people finish, and what they then say of it. Hold the table's lock."""

import json
import math
from collections.abc import Sequence
from datetime import datetime
from http import HTTPStatus
from pathlib import Path
from time import gmtime, monotonic, strftime
from typing import Any

from generator.app.web.play.game import Game
from generator.app.web.play.seating import Seating
from generator.app.web.play.stage import Stage
from generator.app.web.routes import Refusal
from generator.base.diagnostics import Problem
from generator.base.files.json_file import as_json
from generator.base.files.played_games import RESULT_ENDING, RULES_ENDING
from generator.base.files.replacing import Replacement, replace_designers_files
from generator.base.language.phrasebook import Say
from generator.kit.reprint.kept_version import packed_version
from generator.play.saved_games import saved_bytes
from generator.play.sitting import PERSON
from generator.playtest.people.results import (
    BEST_RATING,
    LONGEST_SENTENCE,
    KeptResult,
    Opinion,
    Outcome,
    Player,
    chosen_by,
    read_result,
    version_id,
)

_LONGEST_PAUSE_SECONDS = 600


class Results:
    def __init__(self, folder: Path | None, settings: Sequence[str], seating: Seating) -> None:
        """With no folder, nothing is kept and nobody is asked."""
        self._folder, self._settings, self._seating = folder, settings, seating
        self._rules_files: dict[str, bytes] = {}
        self._kept: dict[str, tuple[Game, KeptResult]] = {}
        """By a game's id. Earlier ones stay, since somebody may be typing when the next is dealt."""
        self._timed: tuple[Game | None, float] = None, 0.0
        self._unwritten: set[str] = set()

    def note_rules(self, stage: Stage) -> None:
        """Now, since the files may have been changed by the time that a game ends."""
        if self._folder and (version := version_id(stage.rules)) not in self._rules_files:
            self._rules_files[version] = packed_version(stage.loaded)

    def time(self, game: Game, is_playing: bool) -> None:
        """After each change. A game that is left overnight didn't last all night."""
        (last_game, since), now = self._timed, monotonic()
        if last_game is game:
            game.seconds += min(now - since, _LONGEST_PAUSE_SECONDS)
        self._timed = game if is_playing else None, now

    def keep(self, game: Game) -> None:
        """One that is undone and finished again replaces itself, and keeps what was said of it."""
        if not (self._folder and (game.sitting.people or game.sitting.can_undo)):
            return
        outcome = self._outcome(game)
        if earlier := self._result_of(game):
            for player, before in zip(outcome.players, earlier.result.players, strict=True):
                player.opinion = before.opinion
        saved = json.loads(saved_bytes(game.stage.as_written, self._settings, game.sitting))
        self._kept[game.id] = game, KeptResult(**saved, result=outcome)
        self._write(game.id)

    def shown(self, game: Game | None, person: str | None) -> dict[str, Any] | None:
        """The seats that this person has yet to speak for. Nobody is sent what anybody said."""
        if not (game and game.sitting.over and (kept := self._result_of(game))):
            return None
        players, own = kept.result.players, self._seats_of(game, kept, person)
        return {
            "game": game.id,
            "seats": [{"seat": seat, "name": players[seat].name} for seat in own if not players[seat].opinion],
            "own": len(own),
            "hasAnswered": any(players[seat].opinion for seat in own),
            "isUnwritten": game.id in self._unwritten,
            "best": BEST_RATING,
            "longest": LONGEST_SENTENCE,
        }

    def hear(self, person: str | None, sent: dict[str, Any], say: Say) -> None:
        game, kept = self._kept.get(str(sent.get("game")), (None, None))
        seat = sent.get("seat")
        if not (game and kept and type(seat) is int and seat in self._seats_of(game, kept, person)):
            raise Refusal("That seat isn't open to you.")
        player = kept.result.players[seat]
        if player.opinion:
            raise Refusal(say("This seat has answered already."), HTTPStatus.CONFLICT)
        player.opinion = _opinion(player.name, sent, say)
        if not self._write(game.id):
            player.opinion = None
            raise Refusal(say("The result can’t be written to the host’s disk."))

    def _seats_of(self, game: Game, kept: KeptResult, person: str | None) -> list[int]:
        """Those that they held at the end, and still hold."""
        name = self._seating.name_of(person or "")
        return [
            seat
            for seat, player in enumerate(kept.result.players)
            if game.occupants[seat] == person and kept.seats[seat] == PERSON and player.guest == name
        ]

    def _result_of(self, game: Game) -> KeptResult | None:
        """It may be from before a restart."""
        if game.id not in self._kept and self._folder and (kept := read_result(self._path(game))):
            self._kept[game.id] = game, kept
        return self._kept[game.id][1] if game.id in self._kept else None

    def _path(self, game: Game) -> Path:
        assert self._folder
        return self._folder / f"{strftime('%Y-%m-%d', gmtime(game.started))}-{game.id}{RESULT_ENDING}"

    def _outcome(self, game: Game) -> Outcome:
        stage, sitting, result = game.stage, game.sitting, game.sitting.result()
        players = [
            Player(name=name, guest=self._seating.name_of(occupant), chose=chosen_by(stage.as_written, sitting, seat))
            for seat, (name, occupant) in enumerate(zip(stage.names(sitting.names), game.occupants, strict=True))
        ]
        return Outcome(
            ended=datetime.now().astimezone().replace(microsecond=0),
            minutes=round(game.seconds / 60, 1),
            version=str(stage.loaded.game.spec.version or ""),
            first=result.first,
            metrics={name: value for name, value in result.metrics.items() if math.isfinite(value)},
            titles={metric.name: metric.title for metric in stage.play.metrics},
            shares=[metric.name for metric in stage.play.metrics if metric.share],
            players=players,
        )

    def _write(self, game_id: str) -> bool:
        game, kept = self._kept[game_id]
        path, version = self._path(game), version_id(kept.rules)
        rules_path, rules = path.with_name(f"rules-{version}{RULES_ENDING}"), self._rules_files.get(version)
        try:
            before = path.read_bytes() if path.exists() else None
            files = [Replacement(path, before, as_json(kept.model_dump(mode="json")))]
            if rules and not rules_path.exists():
                files.append(Replacement(rules_path, None, rules))
            replace_designers_files(path.parent.parent, files)
        except (OSError, Problem):
            self._unwritten.add(game_id)
            return False
        self._unwritten.discard(game_id)
        return True


def _opinion(name: str, sent: dict[str, Any], say: Say) -> Opinion:
    rating, typed = sent.get("rating"), sent.get("said")
    try:
        said = " ".join(typed.split()) if isinstance(typed, str) else ""
        said.encode()  # Half of an emoji can't be written.
        if said or rating is not None:
            return Opinion(name=name, rating=rating, said=said)
    except ValueError:
        pass
    raise Refusal(say("Choose a rating, or write up to {number} letters.", number=LONGEST_SENTENCE))
