"""The expert in many games at once. It makes the very moves that `Player` would."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from generator.play.crowd import Question
from generator.play.expert.memory import Asked
from generator.play.expert.policy import Policy

CLOSE_CALL = 2e-4
"""Sums differ in their last digits with the size of a batch, so a choice as close as this is worked out alone."""


def answers(policy: Policy, questions: Sequence[Question]) -> list[str]:
    asked, chosen = [_caught_up(policy, question) for question in questions], []
    for question, decision, chances in zip(questions, asked, policy.chances_of(asked), strict=True):
        luck, bounds = question.seat.chance.fraction(), list(accumulate(chances.tolist()))
        if any(abs(luck - bound) < CLOSE_CALL for bound in bounds):
            bounds = list(accumulate(policy.chances(*decision).tolist()))
        chosen.append(question.actions[bisect(bounds, luck * bounds[-1])])
    return chosen


def _caught_up(policy: Policy, question: Question) -> Asked:
    seat, view = question.seat, question.view
    seat.memory = seat.memory or policy.memories.new(view.seat)
    seat.memory.catch_up(view)
    actions: Any = question.actions
    return Asked(view, seat.memory, actions)
