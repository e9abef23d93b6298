"""A bot that follows a game on a copy of its own, so that it can think while the real one goes on."""

import threading
from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.play.copying import Transcript, copy_game
from generator.play.playout import make_bot
from generator.play.protocol import Play


class Mind:
    def __init__(self, play: Play[Any], setup: Any, deal: Transcript, name: str, seat: int, since: int) -> None:
        """It took the seat after `since` decisions."""
        self._play, self._setup, self._deal = play, setup, deal
        self._name, self._seat, self._since = name, seat, since
        self._known: list[str] = []
        self._answered: int | None = None
        """How many decisions came before its last answer."""
        self._lock = threading.Lock()

    def choose(self, actions: Sequence[str]) -> str:
        """After an undo or a restart it is asked everything again, so that it has the same memory and luck left."""
        with self._lock:
            answered, self._answered = self._answered, None
            if answered is None or len(actions) <= answered or list(actions[:answered]) != self._known:
                answered = None
                self._start_again()
            for at in range(len(self._known), len(actions)):
                is_own = self._state.player == self._seat and len(self._state.actions) > 1
                if is_own and at >= self._since and at != answered:
                    self._ask()
                self._state.apply(actions[at])
                self._known.append(actions[at])
            action, self._answered = self._ask(), len(actions)
            return action

    def _start_again(self) -> None:
        self._known, self._state = [], copy_game(self._play, self._setup, self._deal)
        self._bot = make_bot(self._play, self._setup, self._name, self._seat, self._deal.seed, self._so_far)

    def _so_far(self) -> Transcript:
        return self._deal._replace(actions=tuple(self._known))

    def _ask(self) -> str:
        return self._bot(self._state.view(self._seat), self._state.actions)


class Thought(NamedTuple):
    """A decision that a bot owes. `think` touches nothing of the real game, so it needs no lock."""

    mind: Mind
    after: tuple[str, ...]

    def think(self) -> str:
        return self.mind.choose(self.after)
