"""How often each option is taken and used, and how often its taker wins. These are habits, and not causes."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.play.protocol import Choice
from generator.playtest.statistics import Estimate, proportion
from generator.playtest.summary import Summary


class Habit(NamedTuple):
    option: str
    taken: Estimate
    """The share of players who take it at least once in a game."""
    used: Estimate | None
    """The share of its takers who use it at least once."""
    wins: Estimate
    """The share of its takers who win."""


class Habits(NamedTuple):
    choice: Choice
    rows: tuple[Habit, ...]
    par: float
    """How often the average player wins."""

    @classmethod
    def of(cls, choice: Choice, summary: Summary, players: int) -> "Habits":
        def habit(option: str) -> Habit:
            wins, used = (summary.options.get((choice.name, option, what), Counter()) for what in ("wins", "used"))
            taken = Counter({(0, players): summary.games - wins.total()})
            for (_, takers), games in wins.items():
                taken[takers, players] += games
            is_usable = choice.name in summary.usable
            return Habit(option, proportion(taken), proportion(used) if is_usable else None, proportion(wins))

        return cls(choice, tuple(map(habit, choice.options)), summary.seat_wins.total() / summary.games / players)

    @property
    def is_usable(self) -> bool:
        return any(row.used for row in self.rows)

    @property
    def most_doubtful(self) -> str:
        """The option most worth a real test: one that nobody takes, or else the furthest from par."""
        return max(self.rows, key=self.doubt).option

    def doubt(self, row: Habit) -> float:
        return max(not row.taken.mean, row.wins.low - self.par, self.par - row.wins.high)


def habits_json(groups: Sequence[Habits]) -> dict[str, Any]:
    return {
        group.choice.name: {
            row.option: {name: found._asdict() for name in ("taken", "used", "wins") if (found := getattr(row, name))}
            for row in group.rows
        }
        for group in groups
    }
