"""What has been learnt of one game at one number of players, and playing by it."""

import io
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from generator.play.chance import Chance
from generator.play.expert.features import Asked, Batch, Features
from generator.play.expert.memory import Memories, Memory
from generator.play.expert.network import Network, Scale
from generator.play.expert.traits import Floats
from generator.play.rules.running.state import Program
from generator.play.rules.running.view import View

SHARPNESS = 2
LEAST_SHARE = 0.1
"""Learning keeps trying poor moves. In play the likelier are made likelier still, and the unlikely are dropped."""
_GRAIN = 2**20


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
    def __init__(self, program: Program, labels: Sequence[Any], keeps_odds: bool) -> None:
        self._labels, self._keeps_odds = labels, keeps_odds
        self.features, self.memories = Features(program, labels), Memories(program, keeps_odds)
        self.scales: Sequence[Scale] = ()
        self.network, self.progress = Network({}), Progress()

    def batch(self, decisions: Sequence[Asked]) -> Batch:
        states, actions, counts = self.features.batch(decisions)
        return Batch(self.scales[0](states), self.scales[1](actions), counts)

    def chances(self, view: View, memory: Memory, actions: Sequence[Any]) -> Floats:
        memory.catch_up(view)
        if not self.network.weights:
            return np.full(len(actions), 1 / len(actions), np.float32)
        chances = np.exp(self.network.forward(self.batch([Asked(view, memory, actions)])).log_chances * SHARPNESS)
        chances *= chances >= chances.max() * LEAST_SHARE
        return np.asarray(chances / chances.sum(), np.float32)

    def as_bytes(self) -> bytes:
        about = json.dumps([self._labels, self._keeps_odds, vars(self.progress)]).encode()
        arrays: dict[str, Any] = {
            f"scale {at} {name}": part for at, scale in enumerate(self.scales) for name, part in scale._asdict().items()
        }
        arrays |= self.network.weights
        np.savez(file := io.BytesIO(), about=np.frombuffer(about, np.uint8), **arrays)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, program: Program, data: bytes) -> "Policy":
        arrays = dict(np.load(io.BytesIO(data), allow_pickle=False))
        labels, keeps_odds, progress = json.loads(arrays.pop("about").tobytes())
        policy = cls(program, labels, keeps_odds)
        if arrays:
            policy.scales = [Scale(*(arrays.pop(f"scale {at} {name}") for name in Scale._fields)) for at in range(2)]
        policy.network, policy.progress = Network(arrays), Progress(**progress)
        return policy


class Player:
    """One seat of one game."""

    def __init__(self, policy: Policy, seat: int, chance: Chance) -> None:
        self._policy, self._memory, self._chance = policy, policy.memories.new(seat), chance

    def __call__(self, view: View, actions: Sequence[str]) -> str:
        bounds = np.cumsum(self._policy.chances(view, self._memory, actions))
        luck = self._chance.pick(range(_GRAIN)) / _GRAIN * bounds[-1]
        return actions[int(np.searchsorted(bounds, luck, side="right"))]
