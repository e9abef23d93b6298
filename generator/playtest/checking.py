"""The play half of `check`: the worked examples, and seeded games at each number of players."""

from collections.abc import Mapping
from typing import Any

from generator.base.diagnostics import Report, counted, listing
from generator.content.game import Game
from generator.play.engine.checking_examples import checked_examples
from generator.play.loading import Loaded
from generator.play.playing import note_unplayed
from generator.play.playout import Match, play_game
from generator.play.protocol import Play
from generator.playtest.replaying import replay_command
from generator.playtest.summary import Summary

# Work is counted in decisions and never in seconds, so the verdict is the same on every machine.
DECISIONS = 540_000
MOST_GAMES = 150


def playtest(loaded: Loaded, report: Report) -> None:
    game, engine = loaded.game, loaded.engine
    if engine is None or loaded.setup is None:
        return
    checked_examples(loaded, report)
    if engine.play is None:
        return
    note_unplayed(game, report)
    if engine.try_out:
        play = engine.play
        engine.try_out(
            game, loaded.setup, lambda players, n: replay_command(loaded, Match.of(play, players), n), report
        )
        return
    budget = DECISIONS // len(game.player_counts)
    summaries = {players: _sample(engine.play, loaded.setup, players, budget) for players in game.player_counts}
    _warn_of_stalls(game, engine.play, engine.stall_limit, summaries, report)
    if engine.review:
        engine.review(game, loaded.setup, summaries, report)


def _sample(play: Play[Any], setup: Any, players: int, budget: int) -> Summary:
    match, summary = Match.of(play, players), Summary()
    while budget > 0 and summary.games < MOST_GAMES:
        outcome = play_game(play, setup, match, summary.games + 1)
        summary.add(outcome)
        budget -= outcome.decisions
    return summary


def _warn_of_stalls(
    game: Game, play: Play[Any], key: tuple[str, ...], summaries: Mapping[int, Summary], report: Report
) -> None:
    stalls = {players: summary for players, summary in summaries.items() if summary.stalled}
    if not stalls:
        return
    stalled, games = sum(each.stalled for each in stalls.values()), sum(each.games for each in summaries.values())
    players = min(stalls)
    bots = f" --bots {','.join(play.check_mix)}" * (play.check_mix != play.default_mix)
    report.warning(
        "games-stall",
        game.place(*key),
        f"{stalled} of {counted(games, 'playtest')} stalled without ending, with {listing(stalls, 12)} players.",
        f"To see why, replay this game with --players {players} --game {stalls[players].first_stalled}{bots}.",
    )
