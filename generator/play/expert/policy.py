"""What has been learnt of one game at one number of players, and playing by it."""

import io
import json
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import numpy as np

from generator.play.chance import Chance
from generator.play.expert.features import Batch, Features
from generator.play.expert.memory import Asked, Memories, Memory
from generator.play.expert.network import Network
from generator.play.expert.outline import Outline
from generator.play.expert.practice import MOST_TRIED
from generator.play.expert.scales import Scale
from generator.play.expert.traits import Floats
from generator.play.rules.running.state import Program
from generator.play.rules.running.view import View

LEAST_SHARE = 0.1
"""Learning keeps trying poor moves. In play, those that are so much less likely than the best are dropped."""
LONG = 2
"""Once a game is so many times as long as any between random players, it tries other moves, so as not to stall."""


@dataclass
class Progress:
    """How the learning went."""

    games: int = 0
    random_wins: float = 0
    """The share of games that a random player wins among its like."""
    halfway: tuple[int, int] = (0, 0)
    at_the_end: tuple[int, int] = (0, 0)
    """Its wins and games among random players."""


class Policy:
    def __init__(self, program: Program, outline: Outline) -> None:
        self.outline = outline
        self.features, self.memories = Features(program, outline), Memories(program, outline.keeps_odds)
        self.scales: Sequence[Scale] = ()
        self.network, self.progress = Network({}), Progress()

    def scaled(self, batch: Batch) -> Batch:
        return Batch(self.scales[0](batch.states), self.scales[1](batch.actions), batch.counts)

    def batch(self, decisions: Sequence[Asked]) -> Batch:
        return self.scaled(self.features.batch(decisions))

    def chances(self, view: View, memory: Memory, actions: Sequence[Any]) -> Floats:
        memory.catch_up(view)
        return self.chances_of([Asked(view, memory, actions)])[0]

    def chances_of(self, decisions: Sequence[Asked]) -> list[Floats]:
        """How likely it is to play each action. Many decisions at once cost several times less than one by one."""
        if not self.network.weights:
            return [np.full(len(asked.actions), 1 / len(asked.actions), np.float32) for asked in decisions]
        made = self.network.forward(batch := self.batch(decisions))
        # It has only ever had to beat a few other actions at a time, so among many it must be surer.
        sureness = np.maximum(batch.counts / MOST_TRIED, 1).astype(np.float32)[made.of]
        chances = np.exp((made.log_chances - np.maximum.reduceat(made.log_chances, made.starts)[made.of]) * sureness)
        chances *= np.clip(2 * chances / LEAST_SHARE - 1.5, 0, 1)  # By degrees, so that no last digit decides.
        chances /= np.add.reduceat(chances, made.starts)[made.of]
        found = []
        for asked, start in zip(decisions, made.starts.tolist(), strict=True):
            own = chances[start : start + len(asked.actions)]
            overdue = min(len(asked.view.account) / (LONG * self.outline.most_events + 200) - 1, 1)
            found.append(own + overdue * (1 / len(own) - own) if overdue > 0 else own)
        return found

    def as_bytes(self) -> bytes:
        about = json.dumps([self.outline, vars(self.progress)]).encode()
        arrays: dict[str, Any] = {
            f"scale {at} {name}": part for at, scale in enumerate(self.scales) for name, part in scale._asdict().items()
        }
        arrays |= self.network.weights
        np.savez(file := io.BytesIO(), about=np.frombuffer(about, np.uint8), **arrays)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, program: Program, data: bytes) -> "Policy":
        arrays = dict(np.load(io.BytesIO(data), allow_pickle=False))
        outline, progress = json.loads(arrays.pop("about").tobytes())
        policy = cls(program, Outline(*outline))
        if arrays:
            policy.scales = [Scale(*(arrays.pop(f"scale {at} {name}") for name in Scale._fields)) for at in range(2)]
        policy.network, policy.progress = Network(arrays), Progress(**progress)
        return policy


class Player:
    """One seat of one game."""

    def __init__(self, policy: Policy, seat: int, chance: Chance) -> None:
        self._policy, self._memory, self._chance = policy, policy.memories.new(seat), chance

    def __call__(self, view: View, actions: Sequence[str]) -> str:
        return drawn(actions, self._policy.chances(view, self._memory, actions), self._chance)


def drawn(actions: Sequence[str], chances: Floats, chance: Chance) -> str:
    bounds = list(accumulate(chances.tolist()))
    return actions[bisect(bounds, chance.fraction() * bounds[-1])]
