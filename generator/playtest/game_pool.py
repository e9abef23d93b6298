"""Runs of games, shared out between the cores."""

import gc
import multiprocessing
import pickle
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import lru_cache, partial
from typing import Any

from generator.base.diagnostics import Problem, Problems, Report
from generator.play.engine.installed import find_engine
from generator.play.faults import STALL, as_problem, report_fault
from generator.play.loading import Loaded
from generator.play.playing import play_of
from generator.play.playout import Match, play_game
from generator.play.protocol import Play
from generator.playtest.replaying import replay_command
from generator.playtest.summary import Summary

BATCH = 25
WORTH_A_POOL = 100
"""Up to this many games are played sooner than other processes would start."""


class GamePool(ExitStack):
    """`planned` is how many games all its runs will come to, so that one progress bar covers them."""

    def __init__(self, jobs: int | None, planned: int, progress: Callable[[str, int, int], None]) -> None:
        super().__init__()
        self._planned, self._progress, self._done = planned, progress, 0
        self._played: dict[tuple[bytes, Match, int], Summary] = {}
        self.stalls = Report()
        """Warnings of the games that were called off."""
        self._each: Callable[..., Iterator[Summary]] = map
        if jobs != 1 and planned > WORTH_A_POOL:
            # Spawn is all that Windows has, and using it everywhere means one way to test.
            pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
            self.callback(pool.shutdown, cancel_futures=True)
            self._each = pool.map

    def play(self, loaded: Loaded, match: Match, games: int, stage: str) -> Summary:
        if prepare := play_of(loaded).prepare:
            # Learning takes a while, so a fault that any game shows is found first.
            quick = Match.of(play_of(loaded), match.players, seed=match.seed)
            _refuse_broken(loaded, quick, Summary.of([play_game(play_of(loaded), loaded.setup, quick, 1)]))
            prepare(loaded.setup, match.players, match.bots, partial(self._progress, "learning to play"))
        key = (packed := packed_setup(loaded), match, games)
        if key not in self._played:
            summary = self._played[key] = Summary()
            batches = [range(first, min(first + BATCH, games + 1)) for first in range(1, games + 1, BATCH)]
            for batch in self._each(_play_batch, [(str(loaded.game.spec.engine), packed, match, b) for b in batches]):
                summary.merge(batch)
                _refuse_broken(loaded, match, batch)
                self._progress(stage, self._done + summary.games, self._planned)
            for number, fault in summary.faults.values() if not any(self.stalls) else ():
                report_fault(fault, match.players, replay_command(loaded, match, number), self.stalls)
        self._done += games
        return self._played[key]


def _refuse_broken(loaded: Loaded, match: Match, summary: Summary) -> None:
    """Figures from rules that have gone wrong would mislead."""
    found = [each for each in summary.faults.values() if each[1].code != STALL]
    if found:
        raise Problems([as_problem(fault, match.players, replay_command(loaded, match, at)) for at, fault in found])


def packed_setup(loaded: Loaded) -> bytes:
    try:
        return pickle.dumps(loaded.setup)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        message = f"The engine's setup can't be sent to other processes: {error}."
        hint = "Its `read` must return plain values. See docs/engines.md."
        raise Problem("broken-engine", loaded.game.place("engine"), message, hint) from error


def _start_worker() -> None:
    # Bots keep large tables, which Python would otherwise search for garbage every few hundred objects.
    gc.set_threshold(100_000, 20, 20)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.


def _play_batch(task: tuple[str, bytes, Match, range]) -> Summary:
    engine, packed, match, numbers = task
    play, setup = _unpacked(engine, packed)
    summary = Summary()
    for number in numbers:
        summary.add(play_game(play, setup, match, number))
        if any(fault.code != STALL for _, fault in summary.faults.values()):
            break
    return summary


@lru_cache(maxsize=4)  # Rules are compiled when they are first played.
def _unpacked(engine: str, packed: bytes) -> tuple[Play[Any], Any]:
    setup = pickle.loads(packed)
    play = find_engine(engine).fitted_to(setup).play
    assert play
    return play, setup
