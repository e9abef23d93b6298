"""One game between people and bots. It runs on by itself until a person has something to decide."""

from collections.abc import Sequence
from typing import Any

from generator.play.copying import Transcript, copy_game
from generator.play.playout import MOST_DECISIONS, make_bot
from generator.play.protocol import Play, Result

PERSON = ""
"""In a list of seats, in place of a bot's name."""


class Sitting:
    def __init__(self, play: Play[Any], setup: Any, seats: Sequence[str], seed: int) -> None:
        self._play, self._setup, self.seats, self.seed = play, setup, tuple(seats), seed
        self.people = [seat for seat, name in enumerate(seats) if name == PERSON]
        self._marks: list[int] = []
        """How many decisions came before each move that a person made."""
        self._deal([])
        self._run_on()

    @property
    def over(self) -> bool:
        return self.state.over or len(self.decisions) >= MOST_DECISIONS

    @property
    def can_undo(self) -> bool:
        return bool(self._marks)

    def result(self) -> Result:
        return self.state.result() if self.state.over else Result(stalled=True)

    def transcript(self) -> Transcript:
        return transcript_of(len(self.seats), self.seed, [action for _, action in self.decisions])

    def move(self, actions: Sequence[str]) -> None:
        """All of it happens or, if the engine or a bot fails, none."""
        player = self.state.player
        self._marks.append(len(self.decisions))
        try:
            for action in actions:
                if self.over or self.state.player != player or action not in self.state.actions:
                    raise ValueError(f"{action!r} is not open to player {player + 1}")
                self._apply(action)
            self._run_on()
        except Exception:
            self.undo()
            raise

    def undo(self) -> None:
        """Back to just before the last move that a person made."""
        self._deal([action for _, action in self.decisions[: self._marks.pop()]])

    def _deal(self, actions: Sequence[str]) -> None:
        """The bots are asked again, so that they remember what they did and have the same luck left."""
        self.decisions: list[tuple[int, str]] = []
        self.events: list[Any] = []
        start = self.transcript()
        self.state = copy_game(self._play, self._setup, start, self.events)
        self._bots = {
            seat: make_bot(self._play, self._setup, name, seat, start.seed, self.transcript)
            for seat, name in enumerate(self.seats)
            if name != PERSON
        }
        for action in actions:
            self._unasked()
            self._apply(action)

    def _unasked(self) -> str | None:
        """A forced action, or a bot's. None where a person must choose."""
        player, actions = self.state.player, self.state.actions
        if len(actions) == 1 and (player in self._bots or not self._would_tell()):
            return actions[0]
        return self._bots[player](self.state.view(player), actions) if player in self._bots else None

    def _would_tell(self) -> bool:
        """That a person wasn't asked shows that they had no choice. Others at the screen would notice at any step."""
        must_ask: bool | None = getattr(self.state, "must_ask", None)
        return must_ask is not None and (must_ask or len(self.people) > 1)

    def _run_on(self) -> None:
        while not self.over and (action := self._unasked()) is not None:
            self._apply(action)

    def _apply(self, action: str) -> None:
        self.decisions.append((self.state.player, action))
        self.state.apply(action)


def transcript_of(players: int, seed: int, actions: Sequence[str] = ()) -> Transcript:
    """A seed deals the same here as for the first game of `replay` and `simulate`."""
    return Transcript(players, f"{seed}/1", tuple(actions))
