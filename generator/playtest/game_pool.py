"""Runs of games, shared out between the cores."""

import gc
import multiprocessing
import os
import pickle
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias, TypeVar

from generator.base.diagnostics import Problem, Problems, Report
from generator.play.engine.installed import find_engine
from generator.play.expert import bot as expert
from generator.play.faults import STALL, as_problem, report_fault
from generator.play.loading import Loaded
from generator.play.playing import play_of, prepare_bots
from generator.play.playout import Match, crowd_of, play_games
from generator.play.protocol import Play
from generator.playtest.replaying import replay_command
from generator.playtest.summary import Summary

T = TypeVar("T")
Job: TypeAlias = Callable[[Play[Any], Any, Match, range], T]
"""Given the setup, plays the games with these numbers. It is sent to other processes."""

BATCH, SIDE_BY_SIDE = 25, 100
WORTH_A_POOL = 100
"""Up to this many games are played sooner than other processes would start."""


class GamePool(ExitStack):
    """`planned` is how many games all its runs will come to, so that one progress bar covers them."""

    def __init__(self, jobs: int | None, planned: int, progress: Callable[[str, int, int], None]) -> None:
        super().__init__()
        self._planned, self._progress, self._done = planned, progress, 0
        self._has_cores = jobs != 1
        self._played: dict[tuple[bytes, Match, int], Summary] = {}
        self.stalls = Report()
        """Warnings of the games that were called off."""
        self._each: Callable[..., Iterator[Any]] = map
        if jobs != 1 and planned > WORTH_A_POOL:
            # Spawn is all that Windows has, and using it everywhere means one way to test.
            pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker, (expert.WORK,))
            self.callback(pool.shutdown, cancel_futures=True)
            self._each = pool.map

    def learn(self, versions: Sequence[tuple[Loaded, Match]]) -> None:
        """Other processes learn the rest meanwhile, and leave what they have learnt in the cache."""
        learners = [(loaded, match) for loaded, match in versions if play_of(loaded).prepare]
        for loaded, match in learners:
            # Learning takes a while, so a fault that any game shows is found first.
            quick = Match.of(play_of(loaded), match.players, seed=match.seed)
            _refuse_broken(loaded, quick, _summary(play_of(loaded), loaded.setup, quick, range(1, 2)))
        lessons: list[tuple[Loaded, Match]] = []
        for loaded, match in learners:
            if not any(loaded.setup == other.setup and match.players == its.players for other, its in lessons):
                lessons.append((loaded, match))
        others = self._each(_in_worker, [_task(_learn, loaded, match, range(0)) for loaded, match in lessons[1:]])
        for loaded, match in lessons[:1]:
            prepare_bots(loaded, match.players, match.bots, self._progress, self._has_cores and len(lessons) == 1)
        for done, _ in enumerate(others, 2):
            self._progress("learning the other versions", done, len(lessons))

    def play(self, loaded: Loaded, match: Match, games: int, stage: str, is_planned: bool = True) -> Summary:
        prepare_bots(loaded, match.players, match.bots, self._progress, self._has_cores)
        key = (packed_setup(loaded), match, games)
        if key not in self._played:
            summary = self._played[key] = Summary()
            for batch in self._in_batches(_summary, loaded, match, games):
                summary.merge(batch)
                _refuse_broken(loaded, match, batch)
                before, total = (self._done, self._planned) if is_planned else (0, games)
                self._progress(stage, before + summary.games, total)
            for number, fault in summary.faults.values() if not any(self.stalls) else ():
                report_fault(fault, match.players, replay_command(loaded, match, number), self.stalls)
        self._done += games * is_planned
        return self._played[key]

    def gather(self, job: Job[list[T]], loaded: Loaded, match: Match, games: int, stage: str) -> list[T]:
        """What a job gives for each game. These games couldn't be planned for, so they have a bar of their own."""
        found: list[T] = []
        for batch in self._in_batches(job, loaded, match, games):
            found += batch
            self._progress(stage, len(found), games)
        return found

    def _in_batches(self, job: Job[T], loaded: Loaded, match: Match, games: int) -> Iterator[T]:
        size, task = SIDE_BY_SIDE if crowd_of(play_of(loaded), match) else BATCH, _task(job, loaded, match, range(0))
        batches = [range(first, min(first + size, games + 1)) for first in range(1, games + 1, size)]
        return self._each(_in_worker, [task._replace(numbers=numbers) for numbers in batches])


class _Task(NamedTuple):
    job: Job[Any]
    engine: str
    packed: bytes
    match: Match
    numbers: range


def _task(job: Job[Any], loaded: Loaded, match: Match, numbers: range) -> _Task:
    return _Task(job, str(loaded.game.spec.engine), packed_setup(loaded), match, numbers)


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


def _start_worker(practice: int) -> None:
    expert.WORK = practice  # Whichever process learns a game must learn it alike.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Each core has a process already.
    # Bots keep large tables, which Python would otherwise search for garbage every few hundred objects.
    gc.set_threshold(100_000, 20, 20)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.


def _in_worker(task: _Task) -> Any:
    return task.job(*_unpacked(task.engine, task.packed), task.match, task.numbers)


def _learn(play: Play[Any], setup: Any, match: Match, numbers: range) -> None:
    assert play.prepare
    play.prepare(setup, match.players, match.bots, lambda done, total: None, False)


def _summary(play: Play[Any], setup: Any, match: Match, numbers: range) -> Summary:
    summary = Summary()
    for outcome in play_games(play, setup, match, numbers):
        summary.add(outcome)
        if any(fault.code != STALL for _, fault in summary.faults.values()):
            break
    return summary


@lru_cache(maxsize=4)  # Rules are compiled when they are first played.
def _unpacked(engine: str, packed: bytes) -> tuple[Play[Any], Any]:
    setup = pickle.loads(packed)
    play = find_engine(engine).fitted_to(setup).play
    assert play
    return play, setup
