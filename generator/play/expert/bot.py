"""The bot `expert`. What it learns is kept in the cache, and nothing heavy is loaded until it plays."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from generator.base.files.cache import CacheFiles
from generator.play.chance import Chance
from generator.play.crowd import Question
from generator.play.protocol import Bot
from generator.play.rules.compiling.program import program_for
from generator.play.rules.model import Rules
from generator.play.rules.running.view import View

if TYPE_CHECKING:
    from generator.play.expert.policy import Policy

EXPERT = "expert"
WORK = 40_000_000
"""How much it practises one game at one number of players. See `learning.py`."""
WORTH_A_PROCESS = 2_000_000
_CODE = ("expert/*.py", "rules/compiling/*.py", "rules/running/*.py")

Progress = Callable[[int, int], None]


def prepare(rules: Rules, players: int, bots: Sequence[str], progress: Progress, on_two_cores: bool) -> None:
    """What it has learnt then travels with the rules, to other processes too."""
    if EXPERT not in bots or players in rules.learnt:
        return
    import numpy

    files, play = CacheFiles("learnt"), Path(__file__).parents[1]
    code = b"".join(path.read_bytes() for pattern in _CODE for path in sorted(play.glob(pattern)))
    key = f"{rules.fingerprint} {players} {WORK} {numpy.__version__}".encode() + code
    if (learnt := files.read(key)) is None:
        from generator.play.expert.learning import learn

        policy = learn(program_for(rules, players), WORK, progress, on_two_cores and WORK >= WORTH_A_PROCESS)
        files.write(key, learnt := policy.as_bytes())
    rules.learnt[players] = learnt


def policy_for(rules: Rules, players: int) -> "Policy":
    prepare(rules, players, [EXPERT], lambda done, total: None, False)
    return _unpacked(rules, players, rules.learnt[players])


@lru_cache(maxsize=8)
def _unpacked(rules: Rules, players: int, learnt: bytes) -> "Policy":
    from generator.play.expert.policy import Policy

    return Policy.from_bytes(program_for(rules, players), learnt)


def expert(rules: Rules, chance: Chance) -> Bot:
    """Its first view tells it where it sits."""
    seated: list[Bot] = []

    def choose(view: View, actions: Sequence[str]) -> str:
        if not seated:
            from generator.play.expert.policy import Player

            seated.append(Player(policy_for(rules, view.players), view.seat, chance))
        return seated[0](view, actions)

    return choose


def experts(rules: Rules, questions: Sequence[Question]) -> Sequence[str]:
    from generator.play.expert.crowd import answers

    return answers(policy_for(rules, questions[0].view.players), questions)
