"""The command that tells one of the games that were played."""

from pathlib import Path

from generator.play.loading import Loaded
from generator.play.playout import Match
from generator.playtest.reports.balance_words import command_to_copy


def as_typed(folder: Path) -> str:
    folder, here = folder.resolve(), Path.cwd().resolve()
    return (folder.relative_to(here) if folder.is_relative_to(here) else folder).as_posix()


def replay_command(loaded: Loaded, match: Match, number: int) -> str:
    words = ["cheesepress", "replay", as_typed(loaded.game.folder.root)]
    words += ["--players", str(match.players), "--game", str(number), "--bots", ",".join(match.bots)]
    words += ["--seed", str(match.seed)] * (match.seed != 1)
    return command_to_copy([*words, *(word for setting in loaded.settings for word in ("--set", setting))])
