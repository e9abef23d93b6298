"""How the text of a key's value is read."""

from collections.abc import Callable
from typing import Any

from generator.base.colours import parse_colour
from generator.base.diagnostics import Problem, choices
from generator.content.quoting.values import Flag, typed
from generator.graphics.drawing.outline import Outline
from generator.graphics.pictures.svg_shapes import path_outline
from generator.layout.measures import parse_measure

_SPELLINGS = {"center": "centre", "cover": "fill", "contain": "fit"}
# Other words for a choice, which are nearer in spelling to a wrong one or to none.
_MEANT = {
    "square": "rect",
    "oval": "ellipse",
    "vertical": "down",
    "horizontal": "across",
    "down": "bottom",
    "up": "top",
}


class OneOf:
    def __init__(self, *names: str) -> None:
        self.names = names

    def __call__(self, text: str) -> str:
        name = text.strip().lower()
        if (name := _SPELLINGS.get(name, name)) not in self.names:
            meant = _MEANT.get(name, "")
            hint = choices(meant if meant in self.names else text, self.names)
            raise Problem("bad-value", None, f"'{text}' is not allowed here.", hint)
        return name


def read_paint(text: str) -> str | None:
    return None if text.strip().lower() == "none" else parse_colour(text)


def read_flag(text: str) -> bool:
    if not isinstance(value := typed(text.strip()), Flag):
        raise Problem("bad-value", None, f"'{text}' must be true or false.", "Write true or false.")
    return bool(value)


def number_in(least: float, most: float, kind: type = float) -> Callable[[str], Any]:
    def parse(text: str) -> Any:
        value = typed(text.strip().replace(",", "."))
        if not isinstance(value, int | float) or not least <= value <= most or kind(value) != value:
            wanted = f"a {'whole ' * (kind is int)}number from {least:g} to {most:g}"
            raise Problem("bad-value", None, f"'{text}' must be {wanted}.", f"Change it to {wanted}.")
        return kind(value)

    return parse


def read_share(text: str) -> float:
    """Like 0.4 or 40%."""
    number = text.strip()
    return float(number_in(0, 100)(number[:-1]) / 100 if number.endswith("%") else number_in(0, 1)(text))


def read_switch_or_colour(text: str) -> tuple[tuple[str, str], ...]:
    """For a shadow or a glow: true gives the usual one."""
    value = typed(text.strip())
    if isinstance(value, Flag) or text.strip().lower() == "none":
        return (("usual", ""),) if isinstance(value, Flag) and value else ()
    return (("colour", parse_colour(text)),)


def read_names(text: str) -> tuple[str, ...]:
    return tuple([name.strip() for name in text.split(",") if name.strip()])


def read_type_size(text: str) -> Any:
    return parse_measure(text, "pt")


def read_path(text: str) -> Outline:
    try:
        return path_outline(text)
    except ValueError:
        raise Problem("bad-value", None, "This is not an SVG path.", "Write it like M0 100 L50 0 L100 100 Z.") from None
