"""The expert in many games at once. It makes the very moves that `Player` would."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from generator.play.crowd import Question
from generator.play.expert.features import Asked
from generator.play.expert.policy import _GRAIN, LEAST_SHARE, SHARPNESS, Policy

CLOSE_CALL = 5e-4
"""Sums differ in their last digits with the size of a batch, so a choice as close as this is worked out alone."""


def answers(policy: Policy, questions: Sequence[Question]) -> list[str]:
    asked = [_caught_up(policy, question) for question in questions]
    lucks = np.array([question.seat.chance.pick(range(_GRAIN)) / _GRAIN for question in questions])
    taken, is_close = _drawn(policy, asked, lucks)
    for at in np.flatnonzero(is_close):
        bounds = np.cumsum(policy.chances(*asked[at]))
        taken[at] = np.searchsorted(bounds, float(lucks[at]) * bounds[-1], side="right")
    return [question.actions[at] for question, at in zip(questions, taken.tolist(), strict=True)]


def _caught_up(policy: Policy, question: Question) -> Asked:
    seat, view = question.seat, question.view
    seat.memory = seat.memory or policy.memories.new(view.seat)
    seat.memory.catch_up(view)
    actions: Any = question.actions
    return Asked(view, seat.memory, actions)


def _drawn(policy: Policy, asked: Sequence[Asked], lucks: Any) -> tuple[Any, Any]:
    """Each decision's action, and whether it was a close call."""
    if not policy.network.weights:
        return np.zeros(len(asked), np.intp), np.ones(len(asked), bool)
    made = policy.network.forward(policy.batch(asked))
    starts, of = made.starts, made.of
    chances = np.exp(made.log_chances.astype(np.float64) * SHARPNESS)
    above_least = chances / (np.maximum.reduceat(chances, starts)[of] * LEAST_SHARE) - 1
    chances *= above_least >= 0
    chances /= np.add.reduceat(chances, starts)[of]
    past_luck = np.cumsum(chances) - of - lucks[of]
    is_close = np.minimum(np.abs(above_least), np.abs(past_luck)) < CLOSE_CALL
    return np.add.reduceat((past_luck <= 0).astype(np.intp), starts), np.logical_or.reduceat(is_close, starts)
