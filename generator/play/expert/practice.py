"""Many games side by side, each waiting at a decision of the learner's."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import pstdev

from generator.play.chance import Chance
from generator.play.expert.memory import Asked, Memories, Memory
from generator.play.rules.running.actions import Action
from generator.play.rules.running.state import Playing, Program

MARGIN = 0.25
"""How much of a reward is for the score, which says more about a lost game than losing does."""
MOST_TRIED = 40
"""Among more actions than this, the learner is offered a random few."""


@dataclass(slots=True)
class Move:
    """One decision of the learner's, and what came of it."""

    value: float
    following: "Move | None" = None
    """Its player's next."""
    reward: float | None = None
    """If the game ended before that."""
    advantage: float = 0


@dataclass
class Practice:
    """The learner has every seat, or one side against random players."""

    program: Program
    memories: Memories
    chance: Chance
    is_alone: bool
    longest: int
    """A game is given up after this many decisions."""
    state: Playing = field(init=False)
    seats: dict[int, Memory] = field(init=False)
    last: dict[int, Move] = field(init=False)
    _counted: tuple[int, int] = field(init=False)

    def __post_init__(self) -> None:
        self.deal()

    def deal(self) -> None:
        table = self.program.table
        self.state, self.last = Playing(self.program, self.chance).run(), {}
        self._counted = 0, 0
        seats = table.teammates(self.chance.pick(range(table.players))) if self.is_alone else range(table.players)
        self.seats = {seat: self.memories.new(seat) for seat in seats}

    def run_on(self) -> Asked | None:
        """To the learner's next choice, or None at the end."""
        state = self.state
        while not state.over and state.decisions < self.longest:
            actions = state.actions
            if len(actions) > 1 and (memory := self.seats.get(state.player)):
                memory.catch_up(view := state.view(state.player))
                return Asked(view, memory, a_few(actions, self.chance))
            state.apply(actions[int(self.chance.fraction() * len(actions))])
        return None

    def play(self, action: str, move: Move) -> None:
        if before := self.last.get(self.state.player):
            before.following = move
        self.last[self.state.player] = move
        self.state.apply(action)

    def newly_done(self) -> tuple[int, int]:
        """The records that the game has made since this was last asked, and its work."""
        (records, work), self._counted = self._counted, (len(self.state.records), self.state.work)
        return self._counted[0] - records, self._counted[1] - work


def a_few(actions: Sequence[Action], chance: Chance) -> Sequence[Action]:
    if len(actions) <= MOST_TRIED:
        return actions
    return [actions[at] for at in sorted(chance.sample(range(len(actions)), MOST_TRIED))]


def leads(state: Playing) -> Sequence[float]:
    """How far each player is ahead of their rivals, by the score that decides the game."""
    table, winner = state.table, state.table.rules.winner
    if not state.scores or winner is None:
        return [0] * table.players
    sign = 1 if winner.parts[1].op == "highest" else -1
    scores = [sign * max(-1e9, min(score or 0, 1e9)) for score in state.scores]
    rivals = [[s for other, s in enumerate(scores) if table.team_of[other] != team] for team in table.team_of[:-1]]
    return [
        score - ((sum(others) / len(others) + max(others)) / 2 if others else 0)
        for score, others in zip(scores, rivals, strict=True)
    ]


def usual_lead(states: Sequence[Playing]) -> float:
    return pstdev([lead for state in states for lead in leads(state)]) or 1


def rewards(state: Playing, usual: float) -> list[float]:
    """A game that stalls is worse than one that is lost."""
    if not state.over or state.is_stalled:
        return [-2 * MARGIN] * state.table.players
    won = state.winners or ()
    return [(seat in won) + MARGIN * lead / (usual + abs(lead) / 4) for seat, lead in enumerate(leads(state))]
