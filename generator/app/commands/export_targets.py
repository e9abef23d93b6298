"""What `export` can make, and which options each target takes. It is quick to load, since --help lists them."""

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from generator.base.diagnostics import COMMAND_LINE, Unusable, listing, located
from generator.base.units import parse_length

if TYPE_CHECKING:
    from generator.app.commands.export import ExportRequest
    from generator.printing.sheets.options import PrintOptions

_MOST_RADIUS = 10  # A larger corner would cut into the 3 mm that text keeps from the edge.
_FOR_ANY_PRINTER = ("margin", "ink", "backs", "flip", "bleed", "marks", "gap")
# What each target takes besides --players and --only, and what to do with what it writes.
TARGETS = {
    "png": (("dpi", "ink", "bleed"), "quantities.csv lists them."),
    "tgc": ((), "Upload them to The Game Crafter, in the numbers that quantities.csv gives."),
    "mpc": ((), "Upload them to MakePlayingCards, in the numbers that quantities.csv gives."),
    "tts": (("dpi", "base_url"), "Copy saved-object.json into Tabletop Simulator's Saves/Saved Objects folder."),
    "screentop": (("dpi",), "Upload each picture as an asset. quantities.csv gives each part's cell and copies."),
    "cut": (
        (*_FOR_ANY_PRINTER, "paper", "back_offset", "scale", "corner_radius"),
        "Open its index.html, which says how to set up the machine, and which outlines go with which sheets.",
    ),
    "pdf": ((*_FOR_ANY_PRINTER, "paper"), "Print it double-sided, at actual size. It says how to make the game."),
    "vtt": ((), "On VirtualTabletop.io, open a room, choose Add game, and upload it."),
    "zip": (_FOR_ANY_PRINTER, "It holds the kit on A4 and on Letter."),
}


def request_for(
    target: str, typed: Mapping[str, Any], for_own_printer: Callable[[dict[str, Any]], "PrintOptions"]
) -> "ExportRequest":
    from generator.app.commands.export import ExportRequest
    from generator.printing.sheets.options import PrintOptions

    given = dict(typed)
    with located(COMMAND_LINE):
        _refuse_unsuited(given, target)
        own: dict[str, Any] = {name: given.pop(name) for name in ("dpi", "base_url") if name in given}
        if "corner_radius" in given:
            own["corner_radius"] = _corner_radius(given.pop("corner_radius"))
        # Only sheets to cut are for your own printer, so only they read printer.yaml.
        chosen = for_own_printer(given) if target == "cut" else PrintOptions().with_typed(given)
        if target == "cut" and "marks" not in chosen.places:
            chosen = chosen.with_typed({"marks": "silhouette"})
        return ExportRequest(target, chosen, **own)


def _corner_radius(text: str) -> float:
    if not 0 <= (radius := parse_length(text)) <= _MOST_RADIUS:
        hint = f"Give 0 to {_MOST_RADIUS} mm. Playing cards have about 3."
        raise Unusable("bad-option", None, f"'{text}' won't do as a corner's radius.", hint)
    return radius


def _refuse_unsuited(given: dict[str, Any], target: str) -> None:
    for name in given:
        if name not in (*TARGETS[target][0], "players", "only", "language"):
            suited = listing(other for other, (names, _) in TARGETS.items() if name in names)
            message = f"--{name.replace('_', '-')} would do nothing with --to {target}."
            raise Unusable("bad-option", None, message, f"It is for: {suited}.")
    if "base_url" in given and not re.fullmatch(r"(https?://[^/\s?#]|file:///)[^\s?#]*", given["base_url"]):
        message = f"'{given['base_url']}' is not the address of a folder."
        raise Unusable("bad-option", None, message, "Write it like https://example.com/my-game/, with no ? or #.")
