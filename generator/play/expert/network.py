"""A small neural network that rates each action of a decision, and the position itself."""

from typing import NamedTuple

import numpy as np

from generator.play.expert.features import Batch
from generator.play.expert.traits import Floats, Ints

WIDTH, NARROW = 64, 32
_LEAST_RATING = -20
"""Chances much smaller than this gives are slow to multiply."""


class Pass(NamedTuple):
    """What the network made of a batch, with all that is needed to learn from it."""

    batch: Batch
    starts: Ints
    of: Ints
    first: Floats
    second: Floats
    critic: Floats
    log_chances: Floats
    values: Floats


class Network:
    def __init__(self, weights: dict[str, Floats]) -> None:
        self.weights = weights

    @classmethod
    def new(cls, states: int, actions: int) -> "Network":
        random = np.random.default_rng(1)

        def drawn(rows: int, columns: int, size: float) -> Floats:
            return np.asarray(random.standard_normal((rows, columns)) * size / np.sqrt(max(rows, 1)), np.float32)

        return cls(
            {
                "state": drawn(states, WIDTH, 0.7),
                "bias": np.zeros(WIDTH, np.float32),
                "critic": drawn(states, WIDTH, 0.7),
                "critic bias": np.zeros(WIDTH, np.float32),
                "action": drawn(actions, WIDTH, 1.0),
                "second": drawn(WIDTH, NARROW, 1.4),
                "second bias": np.zeros(NARROW, np.float32),
                "rating": drawn(NARROW, 1, 0.05)[:, 0],
                "direct": np.zeros(actions, np.float32),
                "value": drawn(WIDTH, 1, 0.05)[:, 0],
                "plain value": np.zeros(states, np.float32),
                "value bias": np.zeros(1, np.float32),
            }
        )

    def widen(self, states: int, actions: int) -> None:
        """New features start with no weight."""
        for name in ("state", "critic", "plain value", "action", "direct"):
            self.weights[name] = with_rows(self.weights[name], actions if name in ("action", "direct") else states)

    def sharpen(self, times: float) -> None:
        self.weights["rating"] *= times
        self.weights["direct"] *= times

    def forward(self, batch: Batch) -> Pass:
        w, counts = self.weights, batch.counts
        starts, of = np.cumsum(counts) - counts, np.repeat(np.arange(len(counts)), counts)
        state = batch.states @ w["state"] + w["bias"]
        first = np.maximum(batch.actions @ w["action"] + state[of], 0)
        second = np.maximum(first @ w["second"] + w["second bias"], 0)
        ratings = second @ w["rating"] + batch.actions @ w["direct"]
        ratings -= np.maximum.reduceat(ratings, starts)[of]
        np.maximum(ratings, _LEAST_RATING, out=ratings)
        ratings -= np.log(np.add.reduceat(np.exp(ratings), starts))[of]
        critic = np.maximum(batch.states @ w["critic"] + w["critic bias"], 0)
        values = critic @ w["value"] + batch.states @ w["plain value"] + w["value bias"]
        return Pass(batch, starts, of, first, second, critic, ratings, values)

    def gradients(self, made: Pass, of_ratings: Floats, of_values: Floats) -> dict[str, Floats]:
        w, batch = self.weights, made.batch
        second = np.outer(of_ratings, w["rating"]) * (made.second > 0)
        first = (second @ w["second"].T) * (made.first > 0)
        critic = np.outer(of_values, w["value"]) * (made.critic > 0)
        state = np.add.reduceat(first, made.starts)
        return {
            "state": batch.states.T @ state,
            "bias": state.sum(0),
            "critic": batch.states.T @ critic,
            "critic bias": critic.sum(0),
            "action": batch.actions.T @ first,
            "second": made.first.T @ second,
            "second bias": second.sum(0),
            "rating": of_ratings @ made.second,
            "direct": of_ratings @ batch.actions,
            "value": of_values @ made.critic,
            "plain value": of_values @ batch.states,
            "value bias": of_values.sum(keepdims=True),
        }


def with_rows(weights: Floats, rows: int) -> Floats:
    if len(weights) == rows:
        return weights
    return np.concatenate([weights, np.zeros((rows - len(weights), *weights.shape[1:]), np.float32)])
