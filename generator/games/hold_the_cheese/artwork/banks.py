"""The ground beside the track: steep banks, one in front of another, that grow towards the foot of the hill.

Both verges are drawn as the left one, with the board's edge at x = 0. The right one is then mirrored.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from generator.games.hold_the_cheese.artwork.palette import WHITE, Palette
from generator.games.hold_the_cheese.artwork.plan import Plan
from generator.plugin.drawing import Node, Outline, Path, group, mix, moved, path_outline

_FARTHEST_SCALE, _NEAREST_SCALE = 0.16, 0.37
_FULL_VERGE = 40


@dataclass(frozen=True)
class Bank:
    """Its crest falls from the track's side to the board's edge."""

    width: float
    top: float
    drop: float
    bulge: float
    scale: float
    """Of whatever stands on it."""

    def y_at(self, x: float) -> float:
        share = 1 - x / self.width
        return self.top + self.drop * share - 4 * self.bulge * share * (1 - share)

    @property
    def gradient(self) -> float:
        return -self.drop / self.width

    def crest(self, down_to: float | None = None) -> Outline:
        control = self.top + self.drop / 2 - 2 * self.bulge
        line = f"M0 {self.top + self.drop}Q{self.width / 2} {control} {self.width} {self.top}"
        return path_outline(line if down_to is None else f"{line}V{down_to}H0Z")


def lay_banks(plan: Plan, chance: Random, top: float) -> list[Bank]:
    """From `top` to the foot of the hill."""
    banks, gain = [], _NEAREST_SCALE - _FARTHEST_SCALE
    while top < plan.track.bottom - 25:
        scale = (_FARTHEST_SCALE + gain * plan.depth(top)) * min(1, plan.verge / _FULL_VERGE)
        drop = plan.verge * chance.uniform(0.62, 0.9)
        banks.append(Bank(plan.verge, top, drop, chance.uniform(0.5, 3), scale))
        top += 14 + scale * chance.uniform(132, 156)
    return banks


def draw_banks(banks: list[Bank], plan: Plan, palette: Palette) -> Iterator[Node]:
    for number, bank in enumerate(banks):
        following = banks[number + 1 : number + 2]
        bottom = following[0].y_at(0) + 1 if following else plan.size.height
        grass = palette.grass(plan.depth(bank.top) + (0.12 if number % 2 else -0.12))
        crest = bank.crest()
        rim = group([Path(crest, None, mix(grass, WHITE, 0.3), 9 * bank.scale, cap="butt")], moved(0, 5 * bank.scale))
        shade = _shadow_behind(crest, mix(grass, palette.shadow, 0.5), bank.scale)
        yield group([shade, Path(bank.crest(bottom), grass), rim], ink="full")
        yield Path(crest, None, palette.ink, 2.2 * bank.scale)


def _shadow_behind(crest: Outline, colour: str, scale: float) -> Node:
    """Halftone that fades upwards from a crest."""
    gap, lines = 0.9 + 2 * scale, 9
    return group(
        group(
            [Path(crest, None, colour, gap * 0.85 * (1 - line / (lines + 1)), dash=(0.01, gap))],
            moved(0, -gap * (0.5 + 1.1 * line)),
        )
        for line in range(lines)
    )
