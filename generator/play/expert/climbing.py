"""Following gradients: by Muon (Jordan and others, 2024) for tables of weights, and by Adam for the rest."""

import numpy as np
from numpy.typing import NDArray

from generator.play.expert.network import with_rows
from generator.play.expert.traits import Floats

TABLE_RATE = 0.3
FORGETTING = 0.1
"""Weights shrink a little at each step, so that those which only fitted luck fade."""


class Climber:
    def __init__(self, weights: dict[str, Floats]) -> None:
        self._weights, self._steps = weights, 0
        self._means = {name: np.zeros_like(each) for name, each in weights.items()}
        self._squares = {name: np.zeros_like(each) for name, each in weights.items() if each.ndim == 1}

    def climb(self, gradients: dict[str, Floats], rate: float) -> None:
        self._steps += 1
        for name, gradient in gradients.items():
            mean = self._means[name] = with_rows(self._means[name], len(gradient))
            mean += 0.1 * (gradient - mean)
            step = self._by_adam(name, gradient) if name in self._squares else _evened(mean) * TABLE_RATE
            self._weights[name] += rate * (step - FORGETTING * self._weights[name])

    def _by_adam(self, name: str, gradient: Floats) -> Floats:
        square = self._squares[name] = with_rows(self._squares[name], len(gradient))
        square += 0.01 * (gradient * gradient - square)
        size = (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps) * (0.1 if name == "plain value" else 1)
        step: Floats = size * self._means[name] / (np.sqrt(square) + 1e-7)
        return step


def _evened(table: Floats) -> Floats:
    """With about the same strength in every direction, so that the strongest features don't drown the others."""
    is_tall = table.shape[0] > table.shape[1]
    wide = (table.T if is_tall else table) / (float(np.linalg.norm(table)) + 1e-12)
    # Each step multiplies the table by a small square, so only those squares are multiplied until the end.
    square = wide @ wide.T
    same = np.eye(len(square), dtype=np.float32)
    steps: NDArray[np.floating] = same
    for _ in range(4):
        step = 3.4445 * same + 2.0315 * square @ square - 4.775 * square
        square, steps = step @ square @ step, step @ steps
    wide = steps @ wide
    return np.asarray((wide.T if is_tall else wide) * max(table.shape) ** 0.5, np.float32)
