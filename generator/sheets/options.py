"""The print options, as they are typed on the command line or in printer.yaml."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from generator.diagnostics import COMMAND_LINE, Place, Unusable, choices
from generator.drawing.geometry import Box
from generator.layout.measures import BLEED
from generator.units import PAPER_SIZES, Size, parse_length, parse_size

PART_MARGIN = 6.35
INK_MARGIN = 5.0
_MOST_OFFSET = 10


@dataclass(frozen=True)
class PrintOptions:
    paper: Size = PAPER_SIZES["a4"]
    margin: tuple[float, float] = (PART_MARGIN, PART_MARGIN)
    """At the sides, and at the ends."""
    ink: str = "full"
    backs: str = "duplex"
    flip: str = "long"
    back_offset: tuple[float, float] = (0, 0)
    bleed: float = 0
    players: int | None = None
    only: tuple[str, ...] = ()
    places: Mapping[str, Place] = field(default_factory=dict, compare=False)
    """Where each option was set, so that one which proves not to suit the game is blamed there."""

    def place(self, *names: str) -> Place:
        """Of these options that clash, one that was typed for this run, or else the first that was saved."""
        places = [self.places[name] for name in names if name in self.places]
        return places[0] if places and COMMAND_LINE not in places else COMMAND_LINE

    def with_typed(self, typed: Mapping[str, str], place: Place = COMMAND_LINE) -> "PrintOptions":
        for name in typed:
            if name not in PARSERS:
                raise Unusable("unknown-key", None, f"'{name}' is not a print option.", choices(name, PARSERS))
        places = {**self.places, **dict.fromkeys(typed, place)}
        return replace(self, places=places, **{name: PARSERS[name](text) for name, text in typed.items()})

    @property
    def paper_name(self) -> str:
        return next((name.capitalize() for name, size in PAPER_SIZES.items() if size == self.paper), str(self.paper))

    @property
    def part_area(self) -> Box:
        return self._inside(*self.margin)

    @property
    def ink_area(self) -> Box:
        """Marks and bleed may stray past the default margin, but a wider one means that the printer clips."""
        return self._inside(*(margin if margin > PART_MARGIN else min(margin, INK_MARGIN) for margin in self.margin))

    @property
    def mirrors_columns(self) -> bool:
        """Whether turning a sheet over swaps left and right, and not top and bottom."""
        return (self.paper.height > self.paper.width) == (self.flip == "long")

    def _inside(self, sides: float, ends: float) -> Box:
        return Box(0, 0, *self.paper).grown(-sides, -ends, -sides, -ends)


def _one_of(option: str, *names: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text.strip().lower() not in names:
            raise Unusable("bad-option", None, f"'{text}' is not a choice for {option}.", choices(text, names))
        return text.strip().lower()

    return parse


def _lengths(text: str, counts: tuple[int, ...], least: float, most: float, example: str) -> tuple[float, ...]:
    lengths = tuple(parse_length(part) for part in text.split(","))
    if len(lengths) not in counts or not all(least <= length <= most for length in lengths):
        hint = f"Write it like {example}, in mm from {least:g} to {most:g}, with a full stop for decimals."
        raise Unusable("bad-option", None, f"'{text}' won't do here.", hint)
    return lengths


def _margin(text: str) -> tuple[float, float]:
    lengths = _lengths(text, (1, 2), 0, 100, "margin 8 or 6.35,13")
    if text.replace(" ", "") == "6,35":
        raise Unusable("bad-option", None, "'6,35' could be one margin or two.", "Write 6.35, or 6mm,35mm for two.")
    return lengths[0], lengths[-1]


def _paper(text: str) -> Size:
    size = parse_size(text, PAPER_SIZES)
    if min(size) < 70:
        raise Unusable("bad-option", None, f"Paper of {size} is too small.", "For inches, write it like 8.5x14in.")
    return size


def _players(text: str) -> int | None:
    if text.strip().lower() == "all":
        return None
    if not (text.strip().isdecimal() and len(text) < 9 and int(text) > 0):
        raise Unusable("bad-option", None, f"'{text}' is not a number of players.", "Give a whole number, like 4.")
    return int(text)


PARSERS: dict[str, Callable[[str], Any]] = {
    "paper": _paper,
    "margin": _margin,
    "ink": _one_of("ink", "full", "low"),
    "backs": _one_of("backs", "duplex", "separate", "fold", "none"),
    "flip": _one_of("flip", "long", "short"),
    "back_offset": lambda text: _lengths(text, (2,), -_MOST_OFFSET, _MOST_OFFSET, "back offset 1.5,-0.5"),
    "bleed": lambda text: _lengths(text.replace(",", "."), (1,), 0, BLEED, "bleed 3")[0],
    "players": _players,
    "only": lambda text: tuple(name.strip() for name in text.split(",") if name.strip() not in ("", "all")),
}
