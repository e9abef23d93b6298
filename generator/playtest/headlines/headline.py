"""One thing worth saying about a game."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from generator.playtest.statistics import Estimate

Level = Literal["caution", "problem", "note"]
_LEVELS = ("caution", "problem", "note")
MOST_PROBLEMS = 6


class Headline(NamedTuple):
    level: Level
    """A caution is about the figures, and a problem about the game."""
    kind: str
    says: str
    evidence: str
    figure: Estimate | None = None
    weight: float = 0
    """Roughly the share of games that it decides."""
    cards: tuple[str, ...] = ()
    """Their items' ids."""

    def as_json(self) -> dict[str, Any]:
        told = {name: getattr(self, name) for name in ("level", "kind", "says", "evidence", "cards")}
        return told | {"figure": self.figure._asdict() if self.figure else None}


def ranked(headlines: Iterable[Headline]) -> tuple[Headline, ...]:
    ordered = sorted(headlines, key=lambda each: (_LEVELS.index(each.level), -each.weight))
    lesser = [each for each in ordered if each.level == "problem"][MOST_PROBLEMS:]
    return tuple(each for each in ordered if each not in lesser)


def share(found: Estimate) -> str:
    return f"{found.mean:.0%} ({found.low:.0%} to {found.high:.0%})"


def wins(found: Estimate) -> str:
    """Such as 'costs a player 7 wins in 100 games (4 to 10)'."""
    verb, sign = ("gains", 100) if found.mean >= 0 else ("costs", -100)
    low, high = sorted((found.low * sign, found.high * sign))
    return f"{verb} a player {found.mean * sign:z.1f} wins in 100 games ({low:z.1f} to {high:z.1f})"
