"""`simulate`: many games, on every core."""

import multiprocessing
import pickle
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from generator.diagnostics import Problem
from generator.pipeline.engines import find_engine
from generator.pipeline.loading import Loaded
from generator.pipeline.playing import play_of
from generator.play.findings import Findings, PlayedVersion
from generator.play.playout import Match, play_game
from generator.play.summary import Summary
from generator.reports.balance import balance_html
from generator.store.writer import write_files

BATCH = 100


def write_balance(findings: Findings, folder: Path) -> Path:
    write_files(folder, {"balance.html": balance_html(findings).encode()})
    return folder / "balance.html"


def simulate(
    versions: Sequence[Loaded],
    match: Match,
    games: int,
    *,
    settings: Sequence[str] = (),
    tweak: Sequence[str] = (),
    jobs: int | None = None,
    progress: Callable[[str, int, int], None] = lambda stage, done, total: None,
) -> Findings:
    """Plays the original, and then its tweak if there are two versions."""
    batches = [range(first, min(first + BATCH, games + 1)) for first in range(1, games + 1, BATCH)]
    runs = []
    with ExitStack() as stack:
        each: Callable[..., Iterator[Summary]] = map
        if jobs != 1 and len(batches) > 1:
            # Spawn is all that Windows has, and using it everywhere means one way to test.
            pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _leave_interrupts_to_parent)
            stack.callback(pool.shutdown, cancel_futures=True)
            each = pool.map
        for loaded, stage in zip(versions, (f"playing {games:,} games", "playing the tweak"), strict=False):
            packed, summary = _packed(loaded), Summary()
            for batch in each(_play_batch, [(str(loaded.game.spec.engine), packed, match, b) for b in batches]):
                summary.merge(batch)
                progress(stage, summary.games, games)
            heat_maps = play_of(loaded).heat_maps
            runs.append(PlayedVersion(summary, heat_maps(loaded.setup) if heat_maps else ()))
    return Findings.of(versions[0].game.title, match, play_of(versions[0]).metrics, runs, settings, tweak)


def _packed(loaded: Loaded) -> bytes:
    try:
        return pickle.dumps(loaded.setup)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        message = f"The engine's setup can't be sent to other processes: {error}."
        hint = "Its `read` must return plain values. See docs/engines.md."
        raise Problem("broken-engine", loaded.game.place("engine"), message, hint) from error


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_batch(task: tuple[str, bytes, Match, range]) -> Summary:
    engine, packed, match, numbers = task
    play, setup = find_engine(engine).play, pickle.loads(packed)
    assert play
    return Summary.of(play_game(play, setup, match, number) for number in numbers)
