"""Two learners practise apart, and after each round both take the average of what they have learnt.

The same rules always give the same player, whether the two share a core or have one each.
"""

import gc
import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from threadpoolctl import threadpool_limits

from generator.play.expert.learner import Learner, Notes
from generator.play.expert.policy import Policy
from generator.play.expert.survey import Survey
from generator.play.rules.compiling.program import program_for
from generator.play.rules.model import Rules
from generator.play.rules.running.state import Program

Swap = Callable[[list[Notes]], list[Notes]]
"""Given the notes that were made in this process, it gives those of both learners."""


def learn(
    program: Program,
    work: int,
    progress: Callable[[int, int], None] = lambda done, total: None,
    on_two_cores: bool = False,
) -> Policy:
    """`work` is as `costs.py` reckons it, for both learners together."""
    if not on_two_cores:
        return _learn(program, work, (0, 1), list, progress)
    with _partner(program, work) as swap:
        return _learn(program, work, (0,), swap, progress)


def _learn(
    program: Program, work: int, numbers: Sequence[int], swap: Swap, progress: Callable[[int, int], None]
) -> Policy:
    with threadpool_limits(1):  # Sums come out differently on more threads.
        survey = Survey(program)
        if not survey.samples:
            return Policy(program, survey.outline)
        learners, done = [Learner(program, survey, work / 2, number) for number in numbers], 0.0
        while done < 1:
            notes = swap([learner.round() for learner in learners])
            for learner in learners:
                learner.agree(notes)
            done = min(max(each.done for each in notes), 1)
            progress(int(done * work), work)
        return learners[0].finished()


@contextmanager
def _partner(program: Program, work: int) -> Iterator[Swap]:
    context, table = multiprocessing.get_context("spawn"), program.table
    near, far = context.Pipe()
    process = context.Process(target=_as_partner, args=(table.rules, table.players, work, far), daemon=True)
    process.start()
    far.close()

    def swap(own: list[Notes]) -> list[Notes]:
        theirs: list[Notes] = near.recv()
        near.send(own)
        return own + theirs

    try:
        yield swap
    finally:
        process.terminate()
        process.join()
        near.close()


def _as_partner(rules: Rules, players: int, work: int, pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.
    gc.set_threshold(100_000, 20, 20)

    def swap(own: list[Notes]) -> list[Notes]:
        pipe.send(own)
        return [*pipe.recv(), *own]

    with suppress(EOFError, ConnectionError):  # The parent has gone.
        _learn(program_for(rules, players), work, (1,), swap, lambda done, total: None)
