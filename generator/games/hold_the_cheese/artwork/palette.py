"""The board's colours, from `values` in the game's YAML."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from generator.games.hold_the_cheese.rules.schema import SpeedLimits
from generator.plugin import Game, Problem
from generator.plugin.drawing import mix, parse_colour

WHITE = "#ffffff"


@dataclass(frozen=True)
class TrackColours:
    ink: str
    paper: str
    red: str
    cheese: str
    limits: tuple[str, ...]
    no_limit: str
    obstacle_rows: str
    speed_limits: SpeedLimits

    def of_limit(self, limit: int) -> str:
        """The listed colours are spread over the range that the rules allow, however wide it is."""
        least, most = self.speed_limits.min, self.speed_limits.max
        share = min(1, max(0, (limit - least) / (most - least))) if most > least else 0.5
        index, rest = divmod(share * (len(self.limits) - 1), 1)
        return mix(self.limits[int(index)], self.limits[min(int(index) + 1, len(self.limits) - 1)], rest)


@dataclass(frozen=True)
class Palette(TrackColours):
    """With the scenery's."""

    sky: str
    far_grass: str
    near_grass: str
    shadow: str
    clothes: tuple[str, ...]

    @property
    def of_track(self) -> TrackColours:
        return TrackColours(*(getattr(self, each.name) for each in fields(TrackColours)))

    def grass(self, depth: float) -> str:
        """Hazy at the top of the hill, where `depth` is 0, and rich at the foot, where it is 1."""
        return mix(self.far_grass, self.near_grass, depth)


def read_palette(game: Game, speed_limits: SpeedLimits) -> Palette:
    def one(*path: str) -> str:
        return _colour(game, _value(game, path), path)

    def several(*path: str) -> tuple[str, ...]:
        listed = _value(game, path)
        if not (isinstance(listed, list) and listed):
            message = f"'{path[-1]}' must be a list of colours."
            raise Problem("bad-value", game.place("values", *path), message, 'Write it like [red, "#F0C665"].')
        return tuple(_colour(game, entry, (*path, index)) for index, entry in enumerate(listed))

    return Palette(
        **{name: one("colours", name) for name in ("ink", "paper", "red", "cheese", "sky")},
        **{name: one("board", name) for name in ("far_grass", "near_grass", "shadow", "no_limit", "obstacle_rows")},
        limits=several("colours", "limits"),
        clothes=several("board", "clothes"),
        speed_limits=speed_limits,
    )


def _value(game: Game, path: tuple[str, ...]) -> Any:
    value: Any = game.scope
    for key in ("values", *path):
        if not isinstance(value, Mapping) or key not in value:
            message = f"The board needs values.{'.'.join(path)}."
            raise Problem("missing-key", game.place("values", *path), message, f"Add {path[-1]}: and its colour.")
        value = value[key]
    return value


def _colour(game: Game, written: object, path: tuple[str | int, ...]) -> str:
    try:
        return parse_colour(str(written))
    except Problem as problem:
        raise Problem(problem.code, game.place("values", *path), problem.message, problem.hint) from None
