"""A game made ready for bots to play."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from generator.base.diagnostics import COMMAND_LINE, Problem, Report, Unusable, choices, listing
from generator.content.game import Game
from generator.play.copying import can_redeal
from generator.play.loading import Loaded, load
from generator.play.playout import Match
from generator.play.protocol import Play
from generator.play.search import SEARCH

USUAL_PLAYERS = 4


def play_of(loaded: Loaded) -> Play[Any]:
    game = loaded.game
    if loaded.engine is None:
        hint = "Write its rules under `play`, as docs/rules.md shows."
        raise Problem("no-engine", game.place("engine"), f"{game.title} has no rules to play by.", hint)
    if loaded.engine.play is None:
        message = f"The engine '{game.spec.engine}' checks this game, and can't play it."
        raise Problem("no-engine", game.place("engine"), message, "See docs/engines.md.")
    return loaded.engine.play


def usual_players(game: Game) -> int:
    return min(game.player_counts, key=lambda count: abs(count - USUAL_PLAYERS))


def match_for(loaded: Loaded, players: int | None, bots: Sequence[str], seed: int) -> Match:
    """Raises a Problem, with what is allowed, for an unknown bot or number of players."""
    play, counts = play_of(loaded), loaded.game.player_counts
    if players is None:
        players = usual_players(loaded.game)
    if players not in counts:
        message = f"{loaded.game.title} can't be played by {players}."
        raise Unusable("bad-players", COMMAND_LINE, message, f"Choose from: {listing(counts, most=25)}.")
    known = bot_names(loaded, players)
    for name in bots:
        if name == SEARCH and name not in known:
            message = f"The engine of {loaded.game.title} has no `redeal`, which the bot 'search' needs."
            hint = f"Choose from: {listing(known)}. To add it, see docs/engines.md."
            raise Unusable("unknown-bot", COMMAND_LINE, message, hint)
        if name not in known:
            raise Unusable("unknown-bot", COMMAND_LINE, f"There is no bot called '{name}'.", choices(name, known))
    return Match.of(play, players, bots or play.default_mix, seed)


def prepare_bots(
    loaded: Loaded,
    players: int,
    bots: Sequence[str],
    progress: Callable[[str, int, int], None],
    on_two_cores: bool = True,
) -> None:
    """Bots that learn would otherwise do so at their first move, and say nothing."""
    if prepare := play_of(loaded).prepare:
        stage = "the expert is learning these rules, which it then remembers"
        prepare(loaded.setup, players, bots, lambda done, total: progress(stage, done, total), on_two_cores)


def bot_names(loaded: Loaded, players: int) -> list[str]:
    play = play_of(loaded)
    return list(dict.fromkeys([*play.all_bots, *[SEARCH] * can_redeal(play, loaded.setup, players)]))


def note_unplayed(game: Game, report: Report) -> None:
    for item_set in game.sets.values():
        for item in item_set.items:
            if item.copies and not item.playtest:
                message = f"'{item.name}' is printed, and left out of the playtests."
                report.note("not-playtested", item.place("playtest"), message, "Try it at the table.")


def load_playable(folder: Path, settings: Sequence[str], report: Report) -> Loaded | None:
    """None if the content has an error. Nothing is drawn, so a fault in a layout doesn't stop play."""
    loaded = load(folder, settings, report)
    if loaded is None or report.has_errors:
        return None
    play_of(loaded)
    note_unplayed(loaded.game, report)
    return loaded
