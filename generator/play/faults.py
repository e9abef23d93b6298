"""Saying that the rules went wrong in a game, with the command that shows it."""

from collections.abc import Callable
from typing import TypeAlias

from generator.base.diagnostics import Problem, Report, counted
from generator.play.rules.running.events import Fault

STALL = "games-stall"
Replay: TypeAlias = Callable[[int, int], str]
"""Given the number of players and of a game, gives the command that tells it."""


def as_problem(fault: Fault, players: int, command: str) -> Problem:
    message = f"With {counted(players, 'player')}: {fault.message}"
    return Problem(fault.code, fault.place, message, f"{fault.hint} To see it, run: {command}".strip())


def report_fault(fault: Fault, players: int, command: str, report: Report, is_sure: bool = False) -> None:
    """A game that is called off counts as a stall in the figures. After any other fault they would be wrong."""
    tell = report.warning if fault.code == STALL and not is_sure else report.error
    problem = as_problem(fault, players, command)
    tell(problem.code, problem.place, problem.message, problem.hint)
