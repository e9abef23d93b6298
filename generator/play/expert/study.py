"""Learning from moves by proximal policy optimisation (Schulman and others, 2017), alike for every game."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from generator.play.expert.climbing import Climber
from generator.play.expert.features import Batch
from generator.play.expert.network import Network
from generator.play.expert.practice import Move
from generator.play.expert.traits import Floats, Ints

LESSON, FEWEST_LESSONS, PASSES = 256, 3, 3
RATE, CLIP, CURIOSITY, FORESIGHT, PATIENCE = 0.003, 0.25, 0.05, 0.65, 0.999
BARRIER = 1.5
FIRST_REWARDS = 150
"""Until it has had so many, its hopes are mostly noise, and are given less weight."""
SHARPENING, SHARPENING_FROM = 2.0, 0.7
"""Towards the end it is made surer of itself by degrees, so that it can undo that where it needs to mix its play."""


class Moves(NamedTuple):
    batch: Batch
    taken: Ints
    """Each decision's, among its own actions."""
    log_chances: Floats
    moves: Sequence[Move] = ()

    def some(self, chosen: Ints) -> "Moves":
        counts = self.batch.counts
        starts, sizes = (np.cumsum(counts) - counts)[chosen], counts[chosen]
        rows = np.repeat(starts - (np.cumsum(sizes) - sizes), sizes) + np.arange(sizes.sum())
        batch = Batch(self.batch.states[chosen], self.batch.actions[rows], sizes)
        return Moves(batch, self.taken[chosen], self.log_chances[chosen])


def _joined(parts: Sequence[Moves]) -> Moves:
    """Earlier moves lack any features that have been noticed since, which were then nought."""

    def stacked(tables: list[Floats]) -> Floats:
        width = tables[-1].shape[1]
        return np.concatenate(
            [t if t.shape[1] == width else np.pad(t, ((0, 0), (0, width - t.shape[1]))) for t in tables]
        )

    states, actions = stacked([part.batch.states for part in parts]), stacked([part.batch.actions for part in parts])
    batch = Batch(states, actions, np.concatenate([part.batch.counts for part in parts]))
    taken, log_chances = (np.concatenate([part[at] for part in parts]) for at in (1, 2))
    return Moves(batch, taken, log_chances, [move for part in parts for move in part.moves])


class Student:
    def __init__(self, network: Network, random: np.random.Generator) -> None:
        self._network, self._random, self._climber = network, random, Climber(network.weights)
        self._waiting: list[Moves] = []
        """Moves of which nothing has come yet."""
        self._sharpened, self._rewards = 0.0, 0

    def study(self, played: Sequence[Moves], done: float) -> int:
        """`done` is the share of the learning that is over. Gives how many times the weights were changed."""
        moves = _joined([*self._waiting, *played])
        has_outcome = np.array([bool(move.following) or move.reward is not None for move in moves.moves])
        ready, waiting = np.flatnonzero(has_outcome), np.flatnonzero(~has_outcome)
        self._waiting = [moves.some(waiting)._replace(moves=[moves.moves[at] for at in waiting.tolist()])]
        if len(ready) < 2:
            return 0
        advantages = _advantages(moves.moves)
        targets = advantages + np.array([move.value for move in moves.moves], np.float32)
        advantages = (advantages - advantages[ready].mean()) / (advantages[ready].std() + 1e-3)
        self._rewards += sum(move.reward is not None for move in moves.moves)
        advantages *= min(1, self._rewards / FIRST_REWARDS) ** 2
        left, lessons = max(0.02, 1 - done), max(math.ceil(len(ready) / LESSON), min(FEWEST_LESSONS, len(ready)))
        for _ in range(PASSES):
            for chosen in np.array_split(self._random.permutation(ready), lessons):
                lesson, curiosity = moves.some(chosen), CURIOSITY * (0.07 + left**3)
                self._climber.climb(
                    self._gradients(lesson, advantages[chosen], targets[chosen], curiosity), RATE * left
                )
        due = min(1, max(0, done - SHARPENING_FROM) / (1 - SHARPENING_FROM))
        self._network.sharpen(SHARPENING ** (due - self._sharpened))
        self._sharpened = due
        return PASSES * lessons

    def _gradients(self, lesson: Moves, advantages: Floats, targets: Floats, curiosity: float) -> dict[str, Floats]:
        made = self._network.forward(lesson.batch)
        rows, chances = made.starts + lesson.taken, np.exp(made.log_chances)
        ratio = np.exp(np.minimum(made.log_chances[rows] - lesson.log_chances, 2))
        push = advantages * ratio * np.where(advantages > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
        of_ratings = -chances * push[made.of]
        of_ratings[rows] += push
        entropy = -np.add.reduceat(chances * made.log_chances, made.starts)
        of_ratings -= curiosity * chances * (made.log_chances + entropy[made.of])
        of_ratings += BARRIER * curiosity * (1 / lesson.batch.counts[made.of].astype(np.float32) - chances)
        return self._network.gradients(made, of_ratings / len(rows), (targets - made.values) / len(rows))


def _advantages(moves: Sequence[Move]) -> Floats:
    """How much better each turned out than was expected."""
    for move in reversed(moves):
        if after := move.following:
            move.advantage = PATIENCE * (after.value + FORESIGHT * after.advantage) - move.value
        elif move.reward is not None:
            move.advantage = move.reward - move.value
    return np.array([move.advantage for move in moves], np.float32)
