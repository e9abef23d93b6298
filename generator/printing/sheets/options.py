"""The print options, as they are typed on the command line or in printer.yaml."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from generator.base.diagnostics import COMMAND_LINE, Place, Unusable, choices
from generator.base.language.codes import required_code
from generator.base.units import PAPER_SIZES, Size, parse_length, parse_size
from generator.graphics.drawing.geometry import IDENTITY, Box, Transform, moved, scaled
from generator.layout.measures import BLEED

PART_MARGIN = 6.35
INK_MARGIN = 5.0
_MOST_OFFSET = 10
_MOST_GAP = 30
_MACHINE_GAP = 3.0
_SCALES = 90, 110
_SCALE = re.compile(r"(\d{1,4}(?:\.\d*)?)\s*(?:%?|/(.+))")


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
    marks: str = "crosses"
    gap: tuple[float, float] | None = None
    """Across and down, as it was given. See `spacing`."""
    scale: tuple[float, float] = (100, 100)
    """Per cent, across and down, that undoes the printer's own error."""
    has_cut_files: bool = False
    language: str | None = None
    """Of a translation."""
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
    def is_for_machine(self) -> bool:
        return self.has_cut_files or self.marks == "silhouette"

    @property
    def spacing(self) -> tuple[float, float]:
        """A machine cuts round each part, so it is given some bleed to stray into."""
        return self.gap or ((_MACHINE_GAP, _MACHINE_GAP) if self.is_for_machine and not self.bleed else (0, 0))

    def for_printer(self, is_reverse: bool) -> Transform:
        """From the paper as it should come out to the PDF's page. It scales about the middle, where drift is read."""
        drift = moved(*self.back_offset) if is_reverse else IDENTITY
        if self.scale == (100, 100):
            return drift
        return drift.then(scaled(self.scale[0] / 100, self.scale[1] / 100, Box(0, 0, *self.paper).centre))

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
        """What `scale` enlarges must still end inside the margins."""
        sides, ends = (
            margin + (side / 2 - margin) * max(0, 1 - 100 / scale)
            for margin, side, scale in zip((sides, ends), self.paper, self.scale, strict=True)
        )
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


def _gap(text: str) -> tuple[float, float]:
    lengths = _lengths(text, (1, 2), 0, _MOST_GAP, "gap 3 or 3,5")
    return lengths[0], lengths[-1]


def _percentage(text: str) -> float:
    """Such as 100.8, or 127/126: the length that was wanted over the one that was measured. Otherwise 0."""
    found = _SCALE.fullmatch(text.strip())
    if not found or not found[2]:
        return float(found[1]) if found else 0
    measured = parse_length(found[2])
    return round(100 * float(found[1]) / measured, 3) if measured else 0


def _scale(text: str) -> tuple[float, float]:
    percentages, (least, most) = [_percentage(part) for part in text.split(",")], _SCALES
    if len(percentages) > 2 or not all(least <= each <= most for each in percentages):
        hint = (
            f"Write it like scale 100.8 or 100.8,99.5, in per cent from {least} to {most}, with a full stop for"
            " decimals. Or write 127/126 for a line of 127 mm that came out as 126."
        )
        raise Unusable("bad-option", None, f"'{text}' won't do as a scale.", hint)
    return percentages[0], percentages[-1]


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
    "marks": _one_of("marks", "crosses", "lines", "none", "silhouette"),
    "gap": _gap,
    "scale": _scale,
    "players": _players,
    "language": required_code,
    "only": lambda text: tuple(name.strip() for name in text.split(",") if name.strip() not in ("", "all")),
}
