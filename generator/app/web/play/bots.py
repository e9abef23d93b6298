"""A game's bots. They learn and think on a thread of their own, so that nobody waits for the table's lock."""

import threading
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager

from generator.app.web.play.game import Game
from generator.kit.composing import Progress
from generator.play.playing import prepare_bots

ProgressBar = Callable[[str], AbstractContextManager[Progress]]


class _Dismissed(Exception):
    """Their game has been put away."""


class Bots:
    def __init__(self, game: Game, lock: threading.RLock, moved: Callable[[], None], progress_bar: ProgressBar) -> None:
        """`moved` is called with the lock held."""
        self._game, self._lock, self._moved, self._progress_bar = game, lock, moved, progress_bar
        self._prepared_for: tuple[str, ...] = ()
        self._is_dismissed = False
        self.resting = threading.Event()
        self.resting.set()
        self.learnt: int | None = None
        """In hundredths, while the expert is learning."""
        self.have_failed = False

    def wake(self) -> None:
        """With the lock held, after any change."""
        sitting = self._game.sitting
        has_work = sitting.thought() or self._prepared_for != sitting.seats
        if has_work and self.resting.is_set():
            self.resting.clear()
            self.have_failed = False
            threading.Thread(target=self._work, daemon=True).start()

    def dismiss(self) -> None:
        self._is_dismissed = True

    def _work(self) -> None:
        try:
            while self._step():
                pass
        except _Dismissed:
            self.resting.set()
        except Exception:
            traceback.print_exc()
            with self._lock:
                self.have_failed, self.learnt = True, None
                self._rest()

    def _step(self) -> bool:
        sitting = self._game.sitting
        with self._lock:
            if self._is_dismissed:
                raise _Dismissed
            seats, thought = sitting.seats, sitting.thought()
            if seats == self._prepared_for and thought is None:
                self._rest()
                return False
        if seats != self._prepared_for:
            self._prepare(seats)
        elif thought:
            action = thought.think()
            with self._lock:
                if not self._is_dismissed and sitting.accept(thought, action):
                    self._moved()
        return True

    def _rest(self) -> None:
        self.resting.set()
        self._moved()

    def _prepare(self, seats: tuple[str, ...]) -> None:
        loaded = self._game.stage.loaded
        with self._progress_bar(loaded.game.title) as show:

            def progress(stage: str, done: int, total: int) -> None:
                if self._is_dismissed:
                    raise _Dismissed
                show(stage, done, total)
                self._have_learnt(100 * done // max(total, 1))

            prepare_bots(loaded, len(seats), seats, progress)
        self._prepared_for = seats
        self._have_learnt(None)

    def _have_learnt(self, hundredths: int | None) -> None:
        if hundredths != self.learnt:
            with self._lock:
                self.learnt = hundredths
                self._moved()
