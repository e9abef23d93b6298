"""The keys of a set that say how its ready-made cards lie, and how to tell someone to change them."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Unusable, located
from generator.base.units import CARD_SIZES, Size, parse_length, parse_size
from generator.content.tree import Map, Scalar, Seq, scalar

MOST_BLEED = 20


class SetKeys(NamedTuple):
    name: str
    written: Map

    def text(self, key: str) -> Scalar | None:
        """A list, such as [10, 12], is read as its entries with commas between."""
        value = self.written.get(key)
        if isinstance(value, Seq):
            return scalar(", ".join(map(str, value)), value.place)
        return value if isinstance(value, Scalar) and value != "" else None

    def size(self) -> Size | None:
        if (text := self.text("size")) is None:
            return None
        with located(text.place):
            return parse_size(text, CARD_SIZES)

    def bleed(self) -> float:
        if (text := self.text("bleed")) is None:
            return 0
        with located(text.place):
            if 0 <= (bleed := parse_length(text)) <= MOST_BLEED:
                return bleed
        raise Unusable("bad-value", text.place, f"'bleed' must be 0 to {MOST_BLEED} mm.", "Write it like 3mm.")

    def grid(self) -> tuple[int, int] | None:
        if (text := self.text("grid")) is None:
            return None
        found = re.fullmatch(r"([1-9][0-9]{0,2}) *(?:[x×*,]|by) *([1-9][0-9]{0,2})", text.lower())
        if not found:
            raise Unusable("bad-value", text.place, f"'{text}' is not a grid.", "Write 3x2 for three across, two down.")
        return int(found[1]), int(found[2])

    def lengths(self, key: str) -> tuple[float, float] | None:
        """Across and down. One length serves for both, and a unit at the end serves for both."""
        if (text := self.text(key)) is None:
            return None
        parts = re.split(r" *[,;x×] *| +(?=[0-9.])", text.strip().lower())
        unit = re.search(r'(mm|cm|in|"|pt)$', parts[-1])
        with located(text.place):
            lengths = [parse_length(part, unit[1] if unit else "mm") for part in parts]
        if len(lengths) > 2 or min(lengths) < 0:
            message = f"'{key}' must be one length, or one across and one down, and not '{text}'."
            raise Unusable("bad-value", text.place, message, f"Write it like {key}: 6mm, or {key}: 6x8.5mm.")
        return lengths[0], lengths[-1]

    def pages(self, count: int) -> list[int]:
        """Counted from 1, in the order given."""
        if (text := self.text("pages")) is None:
            return list(range(1, count + 1))
        chosen: list[int] = []
        for part in text.split(","):
            found = re.fullmatch(r" *([0-9]{1,6}) *(?:(-|–|\.\.) *([0-9]{1,6})?)? *", part)
            first, last = (int(found[1]), int(found[3] or (count if found[2] else found[1]))) if found else (0, 0)
            if not 1 <= first <= last <= count or len(chosen) > limits.PDF_PAGES:
                message = f"'{part.strip()}' doesn't name pages of this PDF, which has {count}."
                raise Unusable("bad-value", text.place, message, "Write them like 2-9, or 1, 4-6, or 3- for the rest.")
            chosen += range(first, last + 1)
        return chosen

    def how_to_set(self, keys: Mapping[str, str]) -> str:
        """A folder of pictures or a PDF has no game.yaml to write them in."""
        if self.written.place.file.lower().endswith((".yaml", ".yml")):
            return "give the set " + " and ".join(f"`{key}: {value}`" for key, value in keys.items())
        return "add " + " ".join(f"--set sets.{self.name}.{key}={value}" for key, value in keys.items())


def written_lengths(across: float, down: float, places: int = 2) -> str:
    return f"{round(across, places):g}x{round(down, places):g}mm"


def written_pages(numbers: Iterable[int]) -> str:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def written_size(size: Size) -> str:
    names = (name for name, known in CARD_SIZES.items() if is_about(size, known, 0.05))
    return next(names, written_lengths(*size))


def is_about(size: Size, other: Size, slack: float) -> bool:
    return abs(size.width - other.width) <= slack and abs(size.height - other.height) <= slack
